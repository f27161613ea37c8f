#pragma once

#include "model/base/cancel.h"

#include <QDeadlineTimer>
#include <QProcess>

#include <functional>

namespace mw {

/// What to start, and how.
struct Launch {
    enum class Output {
        Separate,      ///< stdout and stderr are each kept
        Merged,        ///< stderr goes into stdout
        WithoutErrors, ///< stderr is dropped
        Forwarded      ///< it has our own stdin, stdout and stderr
    };
    /// How it is made to stop, also when this program is killed.
    enum class Ending {
        Kill,      ///< it holds nothing that needs tidying
        Terminate, ///< it gets a moment to tidy up, as Git removes its lock files
        CloseInput ///< it gets a moment to notice the end of its input
    };
    QString program;
    QStringList arguments;
    QString folder;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    Output output = Output::Separate;
    Ending ending = Ending::Kill;
};

/// How long to wait for a process. It is stopped when either runs out.
struct Patience {
    Cancel cancel = Cancel::current();
    QDeadlineTimer deadline{QDeadlineTimer::Forever};
    /// Called about every 30 ms while it is silent. What this throws ends the wait.
    std::function<void()> meanwhile;
};

/// The one way to start a child process. It does not outlive this object, which stays on the thread that made it.
/// Nothing here throws: a program that cannot be started is an outcome like any other.
class Process {
public:
    enum class Outcome { Finished, NotStarted, Crashed, Cancelled, TimedOut };
    struct Result {
        Outcome outcome = Outcome::NotStarted;
        int exit = -1; ///< -1 unless it finished
        QByteArray out;
        QByteArray err; ///< when it was not started, the reason

        bool succeeded() const { return exit == 0; }
    };
    /// Starts it, gives it `input`, and waits for its end.
    static Result run(const Launch& launch, const QByteArray& input = {}, const Patience& patience = {});

    explicit Process(const Launch& launch);
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    /// Why it could not be started; empty when it was.
    const QString& startProblem() const { return startProblem_; }
    void write(const QByteArray& bytes);
    /// The next line of its output, with its line end; nothing once it has ended or patience has run out.
    std::optional<QByteArray> readLine(const Patience& patience = {});
    /// What it has written to stderr since the last call. `finish` gives all of it again.
    QByteArray newErrors();
    /// Closes its input and waits for its end.
    Result finish(const Patience& patience = {});
    void stop();

    /// The memory that it holds and shares with no other process; 0 where the system does not tell.
    qint64 privateMegabytes() const;

private:
    bool isRunning() const { return process_.state() != QProcess::NotRunning; }
    /// Stops it, and says why, when patience has run out.
    std::optional<Outcome> giveUp(const Patience& patience);

    QProcess process_;
    Launch::Ending ending_;
    QString startProblem_;
    QByteArray errors_;
};

} // namespace mw
