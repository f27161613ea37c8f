#pragma once

#include "model/base/cancel.h"

#include <map>
#include <mutex>
#include <typeindex>

namespace mw {

/// Results worked out from an immutable owner, once each and from any thread.
class Memo {
public:
    /// The T that `make` gave on the first call for this T. What cancelled work gives is not kept: it may be partial.
    template <class T, class Make>
    const T& get(const Make& make) const {
        Slot& slot = slotFor(typeid(T));
        const std::scoped_lock lock(slot.mutex);
        if (!slot.value) {
            auto made = std::make_shared<const T>(make());
            Cancel::current().check();
            slot.value = std::move(made);
        }
        return *static_cast<const T*>(slot.value.get());
    }

private:
    struct Slot {
        std::mutex mutex;
        std::shared_ptr<const void> value;
    };
    Slot& slotFor(std::type_index type) const {
        const std::scoped_lock lock(mutex_);
        return slots_[type];
    }
    mutable std::mutex mutex_;
    mutable std::map<std::type_index, Slot> slots_;
};

} // namespace mw
