#pragma once

#include "model/compat/mode.h"

#include <span>
#include <string_view>

namespace mw::compat {

/// One kind of change. The id is permanent.
struct ChangeRule {
    const char* id;
    Level forward, backward;
    /// The rule that the opposite change falls under, where judging that backward equals judging this forward.
    const char* mirror;
    const char* purpose;
    /// With `{element}`, `{before}` and `{after}`.
    const char* wording;
};

std::span<const ChangeRule> changeRules();
/// By the part after `compat/`.
const ChangeRule& changeRule(std::string_view name);

} // namespace mw::compat
