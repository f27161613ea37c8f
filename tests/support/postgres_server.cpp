#include "tests/support/postgres_server.h"

#include "model/base/error.h"

#include <QDir>
#include <QStandardPaths>
#include <QTcpServer>
#include <QThread>

#include <csignal>
#include <pwd.h>
#include <unistd.h>

namespace mw::test {
namespace {

QString postgresProgram(const QString& name) {
    QStringList folders;
    for (const QFileInfo& version : QDir("/usr/lib/postgresql").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        folders.prepend(version.filePath() + "/bin");
    return QStandardPaths::findExecutable(name, folders + qEnvironmentVariable("PATH").split(':'));
}

/// PostgreSQL refuses to run as root.
void startUnprivileged(QProcess& process, const QString& name, const QStringList& arguments) {
    if (const passwd* nobody = geteuid() == 0 ? getpwnam("nobody") : nullptr) {
        process.setChildProcessModifier([user = nobody->pw_uid, group = nobody->pw_gid] {
            if (setgid(group) != 0 || setuid(user) != 0)
                _exit(1);
        });
    }
    process.setWorkingDirectory("/");
    process.start(postgresProgram(name), arguments);
}

} // namespace

int freePort() {
    QTcpServer probe;
    probe.listen(QHostAddress::LocalHost);
    return probe.serverPort();
}

bool PostgresServer::isInstalled() {
    return !postgresProgram("initdb").isEmpty();
}

PostgresServer& PostgresServer::shared() {
    static PostgresServer server;
    return server;
}

PostgresServer::PostgresServer() : port_(freePort()) {
    QFile::setPermissions(folder_.path(), QFile::Permissions(0x7777));
    const QString data = folder_.path("data");
    startUnprivileged(process_, "initdb",
                      {"-D", data, "-U", "postgres", "-E", "UTF8", "--locale=C", "--no-sync", "-A", "trust"});
    if (!process_.waitForFinished(120'000) || process_.exitCode() != 0)
        throw Error("initdb failed: " + process_.readAllStandardError());
    QFile rules(data + "/pg_hba.conf");
    if (!rules.open(QIODevice::WriteOnly) ||
        rules.write("host all postgres,guest 127.0.0.1/32 trust\nhost all all 127.0.0.1/32 scram-sha-256\n") < 0)
        throw Error(rules.errorString());
    rules.close();
    process_.setStandardErrorFile(folder_.path("log"));
    startUnprivileged(process_, "postgres",
                      {"-D", data, "-p", QString::number(port_), "-h", "127.0.0.1", "-k", "", "-F"});
    for (int i = 0; i < 600 && !errorOf([&] { sql("SELECT 1"); }).isEmpty(); ++i)
        QThread::msleep(50);
    sql("CREATE ROLE guest LOGIN; CREATE ROLE checker LOGIN IN ROLE pg_read_all_data, pg_write_all_data PASSWORD '" +
        QString(password).replace('\'', "''") + '\'');
}

PostgresServer::~PostgresServer() {
    halt();
    process_.waitForFinished();
}

void PostgresServer::halt() {
    if (process_.processId() > 0)
        kill(pid_t(process_.processId()), SIGQUIT);
}

QString PostgresServer::sql(const QString& statements) const {
    const Output output =
        runProgram(postgresProgram("psql"), {"-h", "127.0.0.1", "-p", QString::number(port_), "-U", "postgres", "-XAtq",
                                             "-v", "ON_ERROR_STOP=1", "-c", statements});
    if (output.exit != 0)
        throw Error(QString::fromUtf8(output.err));
    return QString::fromUtf8(output.out).trimmed();
}

QByteArray PostgresServer::entry(const QByteArray& name, const QByteArray& schema) const {
    return "{server: " + name + ", type: postgres, host: 127.0.0.1, port: " + QByteArray::number(port_) +
           ", database: postgres, schema: " + schema + '}';
}

} // namespace mw::test
