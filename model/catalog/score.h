#pragma once

#include "model/mesh/mesh.h"

namespace mw::catalog {

/// Something that a well-governed contract has and this one lacks.
struct Gap {
    QString advice;
    QString pointer; ///< where to add it
    int points;      ///< what closing it gains
};

struct Score {
    int percent = 0;
    std::vector<Gap> gaps; ///< the largest first
};

/// How much of what a consumer needs the contract states. Worked out once a file, which must hold a contract.
const Score& scoreOf(const MeshFile& file);

} // namespace mw::catalog
