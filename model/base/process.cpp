#include "model/base/process.h"

#include "model/base/log.h"

#include <QFile>

#ifdef Q_OS_LINUX
#include <csignal>
#include <sys/prctl.h>
#include <unistd.h>
#endif

namespace mw {
namespace {

constexpr int pollMilliseconds = 30;

void routeOutput(QProcess& process, Launch::Output output) {
    switch (output) {
    case Launch::Output::Separate:
        break;
    case Launch::Output::Merged:
        process.setProcessChannelMode(QProcess::MergedChannels);
        break;
    case Launch::Output::WithoutErrors:
        process.setStandardErrorFile(QProcess::nullDevice());
        break;
    case Launch::Output::Forwarded:
        process.setProcessChannelMode(QProcess::ForwardedChannels);
        process.setInputChannelMode(QProcess::ForwardedInputChannel);
        break;
    }
}

void endWithThisProgram([[maybe_unused]] QProcess& process, [[maybe_unused]] Launch::Ending ending) {
#ifdef Q_OS_LINUX
    if (ending == Launch::Ending::CloseInput)
        return;
    const int signal = ending == Launch::Ending::Kill ? SIGKILL : SIGTERM;
    process.setChildProcessModifier([signal, parent = getpid()] {
        prctl(PR_SET_PDEATHSIG, signal);
        if (getppid() != parent)
            _exit(1);
    });
#endif
}

} // namespace

Process::Result Process::run(const Launch& launch, const QByteArray& input, const Patience& patience) {
    Process process(launch);
    process.write(input);
    return process.finish(patience);
}

Process::Process(const Launch& launch) : ending_(launch.ending) {
    qCDebug(logProcess).noquote() << launch.program << withoutCredentials(launch.arguments.join(' ')).left(300);
    process_.setWorkingDirectory(launch.folder);
    process_.setProcessEnvironment(launch.environment);
    routeOutput(process_, launch.output);
    endWithThisProgram(process_, launch.ending);
    process_.start(launch.program, launch.arguments);
    if (!process_.waitForStarted())
        startProblem_ = process_.errorString();
}

Process::~Process() {
    stop();
}

void Process::write(const QByteArray& bytes) {
    if (isRunning() && !bytes.isEmpty())
        process_.write(bytes);
}

std::optional<QByteArray> Process::readLine(const Patience& patience) {
    while (!process_.canReadLine()) {
        if (!isRunning() || giveUp(patience))
            return std::nullopt;
        if (!process_.waitForReadyRead(pollMilliseconds) && patience.meanwhile)
            patience.meanwhile();
    }
    return process_.readLine();
}

QByteArray Process::newErrors() {
    if (process_.processChannelMode() != QProcess::SeparateChannels)
        return {};
    const QByteArray news = process_.readAllStandardError();
    errors_ += news;
    return news;
}

Process::Result Process::finish(const Patience& patience) {
    if (!startProblem_.isEmpty())
        return {.outcome = Outcome::NotStarted, .err = startProblem_.toUtf8()};
    process_.closeWriteChannel();
    while (isRunning()) {
        if (const auto reason = giveUp(patience))
            return {.outcome = *reason};
        if (!process_.waitForFinished(pollMilliseconds) && patience.meanwhile)
            patience.meanwhile();
    }
    newErrors();
    Result result{.outcome = Outcome::Crashed, .out = process_.readAllStandardOutput(), .err = errors_};
    if (process_.exitStatus() == QProcess::NormalExit) {
        result.outcome = Outcome::Finished;
        result.exit = process_.exitCode();
    }
    return result;
}

std::optional<Process::Outcome> Process::giveUp(const Patience& patience) {
    const bool cancelled = patience.cancel.requested();
    if (!cancelled && !patience.deadline.hasExpired())
        return std::nullopt;
    stop();
    return cancelled ? Outcome::Cancelled : Outcome::TimedOut;
}

void Process::stop() {
    if (!isRunning())
        return;
    if (ending_ == Launch::Ending::Terminate) {
        process_.terminate();
        process_.waitForFinished(2000);
    } else if (ending_ == Launch::Ending::CloseInput) {
        process_.closeWriteChannel();
        process_.waitForFinished(5000);
    }
    process_.kill();
    process_.waitForFinished();
}

qint64 Process::privateMegabytes() const {
#ifdef Q_OS_LINUX
    QFile status(QString("/proc/%1/statm").arg(process_.processId()));
    if (status.open(QIODevice::ReadOnly)) {
        const QByteArrayList pages = status.readAll().split(' ');
        const qint64 resident = pages.value(1).toLongLong();
        const qint64 shared = pages.value(2).toLongLong();
        return (resident - shared) * getpagesize() >> 20;
    }
#endif
    return 0;
}

} // namespace mw
