#pragma once

#include "model/base/error.h"

#include <atomic>
#include <memory>

namespace mw {

/// What work throws when it stops because it was asked to.
class Cancelled : public Error {
public:
    Cancelled();
};

/// A request to stop long work. Copies share one flag, and any thread may use them.
class Cancel {
public:
    void request() const { *flag_ = true; }
    bool requested() const { return *flag_; }
    /// Throws Cancelled when it was requested.
    void check() const;

    /// That of the innermost CancelScope on this thread; outside of any, one that nobody requests.
    static const Cancel& current();

private:
    std::shared_ptr<std::atomic_bool> flag_ = std::make_shared<std::atomic_bool>(false);
};

/// While it lives, this thread's parallel loops and child processes obey `cancel`, however deep they are called.
class CancelScope {
public:
    explicit CancelScope(Cancel cancel);
    ~CancelScope();
    CancelScope(const CancelScope&) = delete;
    CancelScope& operator=(const CancelScope&) = delete;

private:
    Cancel cancel_;
    const Cancel* outer_;
};

} // namespace mw
