#pragma once

#include "model/mesh/mesh.h"

#include <random>

namespace mw::test {

/// Contracts `d<domain>.c<number>` with the columns `t.f0` to `t.f3`, tied by sources and foreign keys, also in cycles,
/// and products that read and publish them. Many read the first contract.
MeshPtr tangledMesh(std::minstd_rand& dice, int contracts, int domains);

} // namespace mw::test
