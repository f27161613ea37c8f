#pragma once

#include "model/lineage/observed/dataset_matcher.h"
#include "model/lineage/observed/traced_piece.h"

namespace mw::lineage {

struct Linked {
    /// Each piece after those that build what it reads.
    std::vector<std::pair<const Piece*, std::shared_ptr<const TracedPiece>>> traced;
    /// Of the tables that code builds, by name in lower case.
    QHash<QString, Placement> placements;
};

/// Traces all pieces, each with the columns of what it reads, and finds which contracts the tables that they build
/// are. Throws only Cancelled.
Linked link(const std::vector<Piece>& pieces, const DatasetMatcher& matcher);

} // namespace mw::lineage
