#pragma once

#include "model/git/program.h"
#include "model/mesh/mesh.h"

namespace mw::requests {

/// Marks one of my requests as withdrawn on the server, and deletes its branch where the server allows that. The change
/// is kept on a local branch, which the returned message names. Throws when the server cannot be told.
QString withdraw(const MeshPtr& like, const QString& name, const QString& note, const git::Console& console = {});

/// My edits from a withdrawn request, on top of what I have written in those files since. Throws when the two conflict.
std::vector<FileChange> mergedIntoMine(const Mesh& working, std::vector<FileChange> edits);

} // namespace mw::requests
