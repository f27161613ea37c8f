#pragma once

#include "model/requests/migration.h"
#include "model/requests/successors.h"

/// The parts of `planMigration`. Each moves one file from one contract to its successor.
namespace mw::requests {

struct Move {
    /// In which the consumers' references mean `from`.
    const Mesh& mesh;
    const Contract& from;
    const Contract& to;
    /// `from` is a past version. A name that `to` still has may then be meant as it is now, and stays.
    bool isPast = false;
    Successors successors{mesh, from, to};

    std::optional<Successor> successorOf(const Target& old) const;
    /// Says that it has none.
    QString whyStuck(const Target& old) const;
};

/// Both give the file's new bytes, if it has to change, and add their notes to `migration`.
Content migrateDeclarations(const Move& move, const MeshFile& file, Migration& migration);
Content migrateCode(const Move& move, const QString& path, const std::vector<lineage::CodeUse>& uses,
                    Migration& migration);

} // namespace mw::requests
