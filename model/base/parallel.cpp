#include "model/base/parallel.h"

#include "model/base/cancel.h"

#include <QThreadPool>

#include <condition_variable>
#include <mutex>

namespace mw {
namespace {

class SharedLoop {
public:
    SharedLoop(size_t count, const std::function<void(size_t)>& work) : count_(count), work_(work) {}

    void run(size_t helpers) {
        for (size_t i = 0; i < helpers && invite(); ++i) {
        }
        drain();
        std::unique_lock lock(mutex_);
        helperLeft_.wait(lock, [this] { return helping_ == 0; });
        if (failure_)
            std::rethrow_exception(failure_);
    }

private:
    bool invite() {
        const std::scoped_lock lock(mutex_);
        const bool started = QThreadPool::globalInstance()->tryStart([this] { help(); });
        if (started)
            ++helping_;
        return started;
    }

    void help() {
        std::unique_lock lock(mutex_);
        const CancelScope scope(cancel_);
        lock.unlock();
        drain();
        lock.lock();
        --helping_;
        helperLeft_.notify_one();
    }

    void drain() {
        try {
            for (size_t i = next_++; i < count_; i = next_++) {
                cancel_.check();
                work_(i);
            }
        } catch (...) {
            next_ = count_;
            const std::scoped_lock lock(mutex_);
            if (!failure_)
                failure_ = std::current_exception();
        }
    }

    const size_t count_;
    const std::function<void(size_t)>& work_;
    const Cancel cancel_ = Cancel::current();
    std::atomic_size_t next_ = 0;
    std::mutex mutex_;
    std::condition_variable helperLeft_;
    int helping_ = 0;
    std::exception_ptr failure_;
};

} // namespace

void parallelFor(size_t count, const std::function<void(size_t)>& work) {
    constexpr size_t worthAThread = 8;
    const size_t threads = std::min(size_t(QThread::idealThreadCount()), count / worthAThread);
    SharedLoop(count, work).run(std::max<size_t>(threads, 1) - 1);
}

void inParallel(const std::function<void()>& first, const std::function<void()>& second) {
    const std::function<void(size_t)> either = [&](size_t i) { (i == 0 ? first : second)(); };
    SharedLoop(2, either).run(1);
}

} // namespace mw
