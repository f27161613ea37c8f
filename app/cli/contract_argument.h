#pragma once

#include "app/cli/command.h"

namespace mw::cli {

/// A repository's `meshwright.yaml`; empty when it has none.
yaml::Document settingsDocument(const QString& root);

/// The contract in the file at `path`, with its repository's settings. The rest of the repository is read only when
/// `needsOthers` says so or the contract refers to it. Throws when the file is no contract.
MeshPtr meshAround(const Arguments& arguments, const QString& path, bool needsOthers);
const Contract* contractAt(const Mesh& mesh, const QString& path);

} // namespace mw::cli
