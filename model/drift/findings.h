#pragma once

#include "model/drift/difference.h"

namespace mw::drift {

/// At the contract and in the code, with the edit that makes the contract follow.
Finding findingOf(const Difference& difference);
/// That the code of an object is not certain, cannot be read, or shows only a part; nothing when all is well.
std::optional<Finding> doubtAbout(const Held& held);
/// Of all contracts. None is an error: only a review can tell that drift is new.
std::vector<Finding> driftFindings(const Mesh& mesh);

} // namespace mw::drift
