#pragma once

#include "model/base/memo.h"

#include <vector>

namespace mw {

/// The last few results of work that depends on more than its immutable owner. Any thread may use it.
template <class T>
class Recent {
public:
    using Ptr = std::shared_ptr<const T>;

    /// One that `fits`, else what `make` gives.
    template <class Fits, class Make>
    static Ptr in(const Memo& memo, const Fits& fits, const Make& make) {
        Recent& recent = *memo.get<std::unique_ptr<Recent>>([] { return std::make_unique<Recent>(); });
        const std::scoped_lock lock(recent.mutex_);
        const auto found = std::ranges::find_if(recent.kept_, [&](const Ptr& each) { return fits(*each); });
        Ptr result = found != recent.kept_.end() ? *found : std::make_shared<const T>(make());
        Cancel::current().check();
        std::erase(recent.kept_, result);
        recent.kept_.insert(recent.kept_.begin(), result);
        if (recent.kept_.size() > most)
            recent.kept_.pop_back();
        return result;
    }

private:
    /// For the base, the tip and the change.
    static constexpr size_t most = 3;
    std::mutex mutex_;
    std::vector<Ptr> kept_;
};

} // namespace mw
