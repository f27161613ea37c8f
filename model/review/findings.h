#pragma once

#include "model/contract/finding.h"
#include "model/mesh/mesh.h"

namespace mw::review {

/// Lint, lineage, drift and policy findings at the repository's severities, by file and line.
std::vector<Finding> meshFindings(const Mesh& mesh);

/// The same before any severity is set or rule switched off. Worked out once a snapshot, and kept in
/// its store under `digestOf` it: so no checker may ask the clock, the environment or `Mesh::tree`.
const std::vector<Finding>& rawFindings(const Mesh& mesh);

} // namespace mw::review
