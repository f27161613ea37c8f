#pragma once

#include "model/git/program.h"
#include "model/mesh/mesh.h"

namespace mw::requests {

/// Marks one of my requests as withdrawn on the server, and deletes its branch where the server allows that. The change
/// is kept on a local branch, which the returned message names. Throws when the server cannot be told.
QString withdraw(const MeshPtr& like, const QString& name, const QString& note, const git::Console& console = {});

} // namespace mw::requests
