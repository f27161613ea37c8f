#pragma once

#include "model/mesh/mesh.h"
#include "model/quality/history.h"

namespace mw::catalog {

/// Something that a well-governed contract has and this one lacks.
struct Gap {
    QString advice;
    QString pointer; ///< where to add it; empty for what a run of the checks closes
    int points = 0;  ///< what closing it gains
};

struct Score {
    static constexpr auto topic = "score";
    int percent = 0;
    std::vector<Gap> gaps; ///< the largest first
};

/// How much of what a consumer needs the contract states, and whether its checks were last seen to pass. The file must
/// hold a contract.
Score scoreOf(const MeshFile& file, const std::optional<quality::LastResult>& last);
void noteScore(const MeshFile& file, cache::NoteTaker& notes);

} // namespace mw::catalog
