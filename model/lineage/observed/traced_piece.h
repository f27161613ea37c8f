#pragma once

#include "model/lineage/observed/pieces.h"
#include "model/sql/script.h"

namespace mw::lineage {

/// What a name in SQL stands for.
struct NamedTable {
    QString name; ///< of its dataset; empty when it stands for nothing
    Naming naming = Naming::Written;
    /// False when it is only likely to be that dataset.
    bool isSure = true;
    bool matchesContract = false;
    bool isWrittenByMany = false;
    sql::KnownColumns columns;
    /// A contract or a catalog lists its columns, so that no others matter.
    bool isListed = false;
    bool operator==(const NamedTable&) const = default;
};
using TableResolver = std::function<NamedTable(const QStringList& name)>;

struct TracedPiece {
    ObservationsPtr observations;
    /// The tables that it builds or defines, with their columns.
    std::vector<NamedTable> made;
    /// Why only its tables are known, and not their columns; empty when that is not so.
    QString vagueness;
    /// Why not even that is known.
    QString problem;

    /// All that it rests on besides its unit.
    QString setting;
    std::vector<std::pair<QStringList, NamedTable>> asked;
};

/// It is worked out again only when an answer of `resolve` has changed. Throws only Cancelled.
std::shared_ptr<const TracedPiece> tracePiece(const Piece& piece, const TableResolver& resolve);

} // namespace mw::lineage
