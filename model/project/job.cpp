#include "model/project/job.h"

#include <QDeadlineTimer>
#include <QScopeGuard>

#include <mutex>
#include <optional>
#include <thread>

namespace mw {
namespace {
std::atomic_int backgroundThreads = 0;
} // namespace

/// What the two threads share. The outcome passes under this lock and not through Qt's event queue, whose locks
/// ThreadSanitizer cannot see.
struct Job::Run {
    const Cancel cancel;
    std::mutex mutex;
    Job* listener = nullptr;
    bool ended = false;
    std::optional<QString> failure;
};

Job::~Job() {
    letGo();
}

void Job::letGo() {
    if (const std::shared_ptr<Run> run = std::exchange(run_, nullptr)) {
        run->cancel.request();
        const std::scoped_lock lock(run->mutex);
        run->listener = nullptr;
    }
    done_ = nullptr;
}

void Job::cancel() {
    if (run_)
        run_->cancel.request();
}

void Job::abandon() {
    letGo();
    setRunning(false);
}

void Job::setRunning(bool running) {
    if (std::exchange(running_, running) != running)
        emit runningChanged(running);
}

void Job::launch(std::function<void(const Cancel&)> work, std::function<void()> done) {
    letGo();
    run_ = std::make_shared<Run>();
    run_->listener = this;
    done_ = std::move(done);
    runInBackground([run = run_, work = std::move(work)] {
        std::optional<QString> failure;
        try {
            const CancelScope scope(run->cancel);
            work(run->cancel);
        } catch (const std::exception& error) {
            failure = QString::fromUtf8(error.what());
        }
        const std::scoped_lock lock(run->mutex);
        run->ended = true;
        run->failure = std::move(failure);
        if (run->listener != nullptr)
            QMetaObject::invokeMethod(run->listener, "deliver", Qt::QueuedConnection);
    });
    setRunning(true);
}

void Job::deliver() {
    const std::shared_ptr<Run> run = run_;
    if (!run)
        return;
    std::unique_lock lock(run->mutex);
    // The call may stem from a run that a newer one has replaced since.
    if (!run->ended)
        return;
    lock.unlock();
    run_.reset();
    const std::function<void()> done = std::exchange(done_, nullptr);
    setRunning(false);
    if (run->failure)
        emit failed(*run->failure);
    else
        done();
}

void runInBackground(std::function<void()> work) {
    ++backgroundThreads;
    std::thread([work = std::move(work)]() mutable {
        // Made first, so that it is counted out only after Qt has let go of the thread.
        thread_local const auto countOut = qScopeGuard([] { --backgroundThreads; });
        std::exchange(work, nullptr)();
    }).detach();
}

bool backgroundWorkEndsWithin(std::chrono::milliseconds patience) {
    for (const QDeadlineTimer deadline(patience); backgroundThreads > 0 && !deadline.hasExpired();)
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    return backgroundThreads == 0;
}

} // namespace mw
