#pragma once

#include "model/contract/finding.h"

namespace mw::policy {

/// What `model/drift` finds. They stand here because the settings may give them other severities.
std::span<const Rule> driftRules();

} // namespace mw::policy
