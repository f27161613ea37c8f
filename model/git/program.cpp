#include "model/git/program.h"

#include "model/base/error.h"
#include "model/base/tr.h"

#include <QEventLoop>
#include <QLocalServer>
#include <QLocalSocket>
#include <QProcess>
#include <QRegularExpression>
#include <QUuid>

namespace mw::git {
namespace {

struct Diagnosis {
    const char* symptom;
    const char* advice;
};

// clang-format off
constexpr Diagnosis diagnoses[] = {
    {R"(tell me who you are|identity unknown|empty ident|no (email|name) was given|unable to auto-detect email)",
     QT_TRANSLATE_NOOP("mw::Tr", "Git does not know who you are. Set your name and address (git config --global user.name, and user.email), then try again.")},
    {R"(\.lock': File exists)",
     QT_TRANSLATE_NOOP("mw::Tr", "The repository is locked by another Git program, or by one that crashed. If none is running, delete the lock file named below and try again.")},
    {R"(Authentication failed|could not read (Username|Password)|Permission denied \(|error: 40[13])",
     QT_TRANSLATE_NOOP("mw::Tr", "The server did not accept your credentials. Check your user name, password or key, and your access to the repository.")},
    {R"(\[rejected\].*already exists)",
     QT_TRANSLATE_NOOP("mw::Tr", "Someone else has published this version. Pull, then publish again.")},
    {R"(non-fast-forward|fetch first)",
     QT_TRANSLATE_NOOP("mw::Tr", "The server has newer commits on this branch. Pull, then publish again.")},
    {R"(\[remote rejected\])",
     QT_TRANSLATE_NOOP("mw::Tr", "The server refused the push. Do what it asks below, or publish from a branch of your own.")},
    {R"(does not appear to be a git repository|[Rr]epository .*(not found|does not exist))",
     QT_TRANSLATE_NOOP("mw::Tr", "There is no repository at that address. Check the address and your access.")},
    {R"(hung up unexpectedly|unexpected disconnect|RPC failed|Connection reset|Empty reply|Broken pipe|early EOF)",
     QT_TRANSLATE_NOOP("mw::Tr", "The connection to the server was lost. Check the network and try again.")},
    {R"(Could not resolve|Failed to connect|Connection refused|timed out|unable to access|Could not read from remote)",
     QT_TRANSLATE_NOOP("mw::Tr", "The server cannot be reached. Check the network and the remote's address.")},
    {R"(would be overwritten)",
     QT_TRANSLATE_NOOP("mw::Tr", "You have unpublished edits in files that this would replace. Publish or discard them first.")},
    {R"(failed to sign|gpg failed|Couldn't load public key)",
     QT_TRANSLATE_NOOP("mw::Tr", "The commit could not be signed. Check your signing key (git config user.signingkey).")},
    {R"(failed to push some refs)",
     QT_TRANSLATE_NOOP("mw::Tr", "A pre-push hook refused the push. Do what it asks below and try again.")},
};
// clang-format on

/// Serves one prompt from meshwright-askpass: a line of Base64 each way.
void answerPrompt(QLocalSocket& socket, const Console& console) {
    while (!socket.canReadLine())
        if (!socket.waitForReadyRead(5000))
            return;
    if (const auto answer = console.ask(QString::fromUtf8(QByteArray::fromBase64(socket.readLine())).trimmed())) {
        socket.write(answer->toUtf8().toBase64() + '\n');
        socket.waitForBytesWritten(5000);
    }
}

QProcessEnvironment environmentFor(const Console& console, QLocalServer& prompts) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    // The diagnoses know Git's English.
    environment.insert("LANGUAGE", "en");
    prompts.setSocketOptions(QLocalServer::UserAccessOption);
    if (!console.ask || !prompts.listen("meshwright-" + QUuid::createUuid().toString(QUuid::Id128)))
        return environment;
    const QString helper = QCoreApplication::applicationDirPath() + "/meshwright-askpass";
    environment.insert("MESHWRIGHT_PROMPTS", prompts.fullServerName());
    environment.insert("GIT_ASKPASS", helper);
    environment.insert("SSH_ASKPASS", helper);
    environment.insert("SSH_ASKPASS_REQUIRE", "force");
    environment.insert("GIT_TERMINAL_PROMPT", "0");
    return environment;
}

} // namespace

QString Outcome::explanation() const {
    static const QRegularExpression secret(R"((://)[^/@\s]+@)");
    static const QRegularExpression noise(
        R"(^(hint: |Done$|To \S+$|(remote: )?\w+( \w+)?: +\d+(% |, done)|Total \d|Delta compression))");
    QStringList lines =
        QString(err + '\n' + QString::fromUtf8(out)).replace(secret, "\\1").split(QRegularExpression("[\r\n]"));
    for (QString& line : lines)
        line = line.simplified();
    lines.removeIf([](const QString& line) { return line.isEmpty() || line.contains(noise); });
    const QString said = lines.mid(0, 20).join('\n');
    for (const Diagnosis& diagnosis : diagnoses)
        if (said.contains(QRegularExpression(diagnosis.symptom)))
            return Tr::tr(diagnosis.advice) + "\n\n" + said;
    return (Tr::tr("Git, or one of its hooks, refused. Do what it asks and try again.") + "\n\n" + said).trimmed();
}

Outcome tryGit(const QString& folder, const QStringList& arguments, const Console& console, const QByteArray& input) {
    // Gives a thread that Qt did not start the event dispatcher that sockets need.
    const QEventLoop dispatcher;
    QLocalServer prompts;
    QProcess git;
    git.setWorkingDirectory(folder);
    git.setProcessEnvironment(environmentFor(console, prompts));
    git.start("git", arguments);
    if (!git.waitForStarted())
        throw Error(Tr::tr("Cannot start Git: %1. Install the git package.").arg(git.errorString()));
    git.write(input);
    git.closeWriteChannel();
    QByteArray errors;
    while (!git.waitForFinished(30) && git.state() != QProcess::NotRunning) {
        if (prompts.isListening() && prompts.waitForNewConnection(0))
            answerPrompt(*std::unique_ptr<QLocalSocket>(prompts.nextPendingConnection()), console);
        const QByteArray news = git.readAllStandardError();
        errors += news;
        if (console.progress && !news.trimmed().isEmpty())
            console.progress(QString::fromUtf8(news).trimmed().section(QRegularExpression("[\r\n]"), -1));
        if (console.cancel.requested()) {
            // Asked politely, Git removes its lock files.
            git.terminate();
            if (!git.waitForFinished(2000))
                git.kill();
            throw Error(Tr::tr("Cancelled. Your work is as it was."));
        }
    }
    return {git.exitStatus() == QProcess::NormalExit ? git.exitCode() : -1, git.readAllStandardOutput(),
            QString::fromUtf8(errors + git.readAllStandardError())};
}

QByteArray runGit(const QString& folder, const QStringList& arguments, const Console& console,
                  const QByteArray& input) {
    const Outcome outcome = tryGit(folder, arguments, console, input);
    if (outcome.exit != 0)
        throw Error(outcome.explanation());
    return outcome.out;
}

QString literal(const QString& path) {
    return ":(literal)" + path;
}

} // namespace mw::git
