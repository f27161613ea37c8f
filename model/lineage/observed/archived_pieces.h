#pragma once

#include "model/code/archived_unit.h"
#include "model/contract/archived_finding.h"
#include "model/lineage/observed/traced_piece.h"

namespace mw::sql {
MW_ARCHIVED(KnownColumns, names, isComplete)
MW_ARCHIVED(Outline, reads, writes)
} // namespace mw::sql

namespace mw::lineage {

MW_ARCHIVED(Address, space, name)
MW_ARCHIVED(Dataset, addresses, consumerType, isBuilt, naming, owner, kind, title, codeFile, line, columns)
MW_ARCHIVED(Flow, from, to, fromColumn, toColumn, note, certainty, member, isNamed, lines)
MW_ARCHIVED(Observations, origin, file, datasets, flows, findings)
MW_ARCHIVED(NamedTable, name, naming, isSure, matchesContract, isWrittenByMany, columns, isListed)
MW_ARCHIVED(TracedPiece, observations, made, vagueness, problem, setting, asked)
MW_ARCHIVED(ManifestNode, id, unit, parents, columns, exposureType, isEphemeral, file, sourceDigest)
MW_ARCHIVED(Manifest, nodes, findings)

inline const cache::Digest& digestOf(const code::Unit& unit) {
    return unit.memo->get<cache::Digest>([&] { return cache::Digest::of(unit); });
}

} // namespace mw::lineage
