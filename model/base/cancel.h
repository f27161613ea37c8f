#pragma once

#include <atomic>
#include <memory>

namespace mw {

/// A request to stop long work. Copies share one flag, and any thread may use them.
class Cancel {
public:
    void request() const { *flag_ = true; }
    bool requested() const { return *flag_; }

private:
    std::shared_ptr<std::atomic_bool> flag_ = std::make_shared<std::atomic_bool>(false);
};

} // namespace mw
