#pragma once

#include "model/mesh/attachments.h"

namespace mw {

/// The part of `buildMesh` that reads code. `contracts` are the files that are none.
code::Files codeFilesIn(const FileTree& tree, const yaml::Document& settings, const Mesh::Files& contracts,
                        const Reuse& reuse);

/// The code files that only one of the two has, or that differ.
QStringList differingCode(const Mesh& one, const Mesh& other);

} // namespace mw
