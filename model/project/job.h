#pragma once

#include "model/base/cancel.h"

#include <QObject>

#include <chrono>
#include <functional>
#include <memory>

namespace mw {

/// Runs work on another thread and hands the result to this object's thread. The newest job wins: starting one cancels
/// the one before and drops its result. Nothing waits for the work, which can outlive this object, so it must capture
/// only values. It runs within a CancelScope.
class Job : public QObject {
    Q_OBJECT
public:
    using QObject::QObject;
    ~Job() override;

    /// `work(const Cancel&)` returns what `done` receives. An Error that it throws becomes `failed`.
    template <class Work, class Done>
    void start(Work work, Done done) {
        using Result = std::invoke_result_t<Work, const Cancel&>;
        const auto result = std::make_shared<std::unique_ptr<Result>>();
        launch([work = std::move(work),
                result](const Cancel& cancel) { *result = std::make_unique<Result>(work(cancel)); },
               [done = std::move(done), result] { done(std::move(**result)); });
    }
    /// Asks the work to stop. What it then returns is still delivered.
    void cancel();
    /// Asks the work to stop and drops its result.
    void abandon();
    bool isRunning() const { return running_; }

signals:
    void runningChanged(bool running);
    void failed(const QString& message);

private:
    struct Run;
    void launch(std::function<void(const Cancel&)> work, std::function<void()> done);
    void letGo();
    void setRunning(bool running);
    Q_INVOKABLE void deliver();

    std::shared_ptr<Run> run_;
    std::function<void()> done_;
    bool running_ = false;
};

/// Starts `work`, which must not throw, on a thread of its own. So no job ever waits behind another.
void runInBackground(std::function<void()> work);

/// For the end of the program: whether all background work has ended within this time.
bool backgroundWorkEndsWithin(std::chrono::milliseconds patience);

} // namespace mw
