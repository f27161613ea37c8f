#pragma once

#include "model/mesh/mesh.h"

namespace mw {

/// The cache of the repository at `root`, which takes the notes of every layer. Null when it is switched off.
MeshCachePtr cacheFor(const QString& root);

} // namespace mw
