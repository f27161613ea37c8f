#pragma once

#include "model/lineage/observed/dbt_manifest.h"
#include "model/mesh/mesh.h"

namespace mw::lineage {

/// A unit of code as it counts in one mesh, from its own file or from a manifest. It points into the mesh.
struct Piece {
    const code::Unit* unit = nullptr;
    const ManifestNode* node = nullptr;
    Origin origin = Origin::Code;
    QString evidence; ///< the file that it was read from
    QString codeFile;
    /// Of its dataset, and the parts by which a contract or other code may know that.
    QString name;
    QStringList table;
    QList<QStringList> handles;
    /// From the manifest's catalog.
    QStringList listedColumns;
    /// The file that a manifest's node was compiled from, in which its lines are looked up.
    const code::File* source = nullptr;
    const sql::Dialect* dialect = nullptr;
    /// Only the views that it leaves behind count.
    bool runsOnlyOnce = false;
    /// That of the mesh.
    const cache::Store* store = nullptr;

    QString repository() const { return repositoryOfPath(evidence); }
};

/// A code file that was not read, or not all of it.
struct UnreadCode {
    Place place;
    QString problem;
};

struct Pieces {
    std::vector<Piece> all;
    std::vector<UnreadCode> unread;
    int codeFiles = 0;
    /// Keeps the units alive.
    std::vector<code::FactsPtr> facts;
};

/// Of a model that a manifest and a file both describe, the manifest counts if it was compiled from that very text.
Pieces piecesOf(const Mesh& mesh);
const Manifest& manifestIn(const Attachment& file, const cache::Store* store);

} // namespace mw::lineage
