#pragma once

#include "model/review/review.h"

namespace mw::review {

/// The head's lint, lineage and policy findings, each marked as new or old. The settings of base and head both apply,
/// so a change cannot switch off the rule that it breaks. A finding is old when the base has one with the same rule,
/// subject and identifying arguments; each of the base's counts once.
std::vector<ReviewFinding> compareFindings(const Mesh& base, const Mesh& head);

} // namespace mw::review
