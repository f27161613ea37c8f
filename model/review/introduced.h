#pragma once

#include "model/review/review.h"

namespace mw::review {

/// The head's lint, lineage and policy findings, each marked as new or old. The settings of base and head both apply,
/// so a change cannot switch off the rule that it breaks.
std::vector<ReviewFinding> compareFindings(const Mesh& base, const Mesh& head);

} // namespace mw::review
