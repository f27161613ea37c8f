#pragma once

#include "model/contract/finding.h"
#include "model/mesh/mesh.h"

#include <span>

namespace mw::lint {

/// What can be told from one file alone: `yaml/`, `standard/` and most `contract/` rules. Worked out once a file.
const std::vector<Finding>& lintFile(const MeshFile& file);
void takeNotes(const MeshFile& file, cache::NoteTaker& notes);

/// The findings of every file, plus duplicate ids and dangling or ambiguous references between files.
std::vector<Finding> lintMesh(const Mesh& mesh);

constexpr auto sharedIdRule = "contract/id-in-two-repositories";
std::span<const Rule> rules();

} // namespace mw::lint
