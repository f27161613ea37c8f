#include "model/quality/engines/child.h"

#include "model/base/tr.h"
#include "model/quality/results/errors.h"

#include <QFile>

#ifdef Q_OS_LINUX
#include <csignal>
#include <sys/prctl.h>
#include <unistd.h>
#endif

namespace mw::quality {
namespace {

/// libpq would take a password, or a file of them, from these and offer it to whichever host a contract names.
QProcessEnvironment withoutDatabaseSecrets() {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& name : environment.keys())
        if (name.startsWith("PG") && name != "PGSSLROOTCERT" && name != "PGSSLMODE")
            environment.remove(name);
    environment.insert("PGPASSFILE", QCoreApplication::applicationFilePath() + "/none");
    return environment;
}

} // namespace

Child::Child(const QString& program, const QStringList& arguments, const QProcessEnvironment& environment, QString name,
             Budget budget, Ending ending)
    : name_(std::move(name)), budget_(std::move(budget)), ending_(ending) {
    process_.setProcessEnvironment(environment);
    if (ending == Ending::Kill) {
        process_.setProcessChannelMode(QProcess::MergedChannels);
#ifdef Q_OS_LINUX
        process_.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
#endif
    } else {
        process_.setStandardErrorFile(QProcess::nullDevice());
    }
    process_.start(program, arguments);
    if (!process_.waitForStarted())
        throw Stopped(Tr::tr("Cannot start %1: %2. Install it again.").arg(program, process_.errorString()));
}

Child::~Child() {
    end();
}

void Child::end() {
    if (ending_ == Ending::CloseInput) {
        process_.closeWriteChannel();
        process_.waitForFinished(5000);
    }
    process_.kill();
    process_.waitForFinished();
}

QByteArray Child::readLine() {
    while (!process_.canReadLine()) {
        if (budget_.isSpent())
            end();
        budget_.check();
        if (process_.state() == QProcess::NotRunning)
            throw Stopped(Tr::tr("%1 ended before it had answered: it was killed, or it crashed. Run again; if it "
                                 "recurs, lower the memory limit.")
                              .arg(name_));
        if (!process_.waitForReadyRead(50))
            watchMemory();
    }
    return process_.readLine();
}

/// An engine's own memory setting is no hard cap.
void Child::watchMemory() {
#ifdef Q_OS_LINUX
    QFile status(QString("/proc/%1/statm").arg(process_.processId()));
    if (!status.open(QIODevice::ReadOnly))
        return;
    const QByteArrayList pages = status.readAll().split(' ');
    const qint64 usedMb = (pages.value(1).toLongLong() - pages.value(2).toLongLong()) * getpagesize() >> 20;
    if (usedMb <= budget_.memoryLimitMb)
        return;
    end();
    throw Stopped(Tr::tr("%1 was stopped at the memory limit of %2 MB. Raise the limit, or check fewer rows.")
                      .arg(name_, QString::number(budget_.memoryLimitMb)));
#endif
}

DataHelper::DataHelper(const Budget& budget)
    : child_(QCoreApplication::applicationDirPath() + "/meshwright-data", {}, withoutDatabaseSecrets(),
             "meshwright-data", budget, Child::Ending::CloseInput) {}

Json DataHelper::ask(const Json& request) {
    child_.write(QByteArray::fromStdString(request.dump()) + '\n');
    Json answer;
    // Drivers may print lines of their own.
    while (!answer.is_object())
        answer = Json::parse(child_.readLine().toStdString(), nullptr, false);
    if (answer.value("fatal", false))
        throw Stopped(answer["error"].get<QString>());
    if (answer.contains("error"))
        throw Error(answer["error"].get<QString>());
    return answer;
}

Row rowOf(const Json& values) {
    Row row;
    for (const Json& value : values) {
        if (value.is_null())
            row.emplace_back();
        else
            row.emplace_back(value.is_string() ? value.get<QString>() : QString::fromStdString(value.dump()));
    }
    return row;
}

} // namespace mw::quality
