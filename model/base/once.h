#pragma once

#include <atomic>
#include <functional>
#include <mutex>

namespace mw {

/// Work that is put off until its result is first wanted, by any thread. After an exception it is tried again.
class Once {
public:
    Once() = default;
    explicit Once(std::function<void()> work) : work_(std::move(work)), isDone_(false) {}

    bool isDone() const { return isDone_.load(std::memory_order_acquire); }
    void run() const {
        if (!isDone())
            runNow();
    }

private:
    void runNow() const {
        const std::scoped_lock lock(mutex_);
        if (isDone())
            return;
        work_();
        work_ = nullptr;
        isDone_.store(true, std::memory_order_release);
    }

    mutable std::mutex mutex_;
    mutable std::function<void()> work_;
    mutable std::atomic_bool isDone_ = true;
};

} // namespace mw
