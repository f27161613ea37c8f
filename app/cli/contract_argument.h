#pragma once

#include "app/cli/command.h"

namespace mw::cli {

/// The contract in the file at `path`, with its repository's settings. The rest of the repository is read only when
/// `needsOthers` says so or the contract refers to it. Throws when the file is no contract.
MeshPtr meshAround(const Arguments& arguments, const QString& path, bool needsOthers);
const Contract* contractAt(const Mesh& mesh, const QString& path);

} // namespace mw::cli
