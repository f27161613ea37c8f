#pragma once

#include "model/lineage/observed/dataset_matcher.h"
#include "model/lineage/observed/pieces.h"

#include <deque>

namespace mw::lineage {

/// All that the lineage files and the code of a mesh show. It points into the mesh.
class Evidence {
public:
    /// Worked out once a snapshot, from what earlier snapshots have left with the files.
    static const Evidence& of(const Mesh& mesh);

    std::vector<ObservationsPtr> observations;
    /// Without the code that has nothing to do with any contract.
    std::vector<const Observations*> connected;
    /// Of the repository that was opened.
    std::vector<Finding> findings;
    std::vector<UnreadCode> unreadCode;
    int codeFiles = 0;
    /// The lineage files that are read, and show anything.
    QSet<QString> tellingFiles;

    /// A table that a dbt or SQLMesh model of the repository that was opened builds.
    struct Model {
        QString name; ///< of its dataset
        QStringList table;
        /// Its code where that is in the mesh, else the manifest.
        QString file;
        /// The manifest or the file that its columns were read from.
        QString evidence;
        QStringList columns;
        bool hasAllColumns = false;
        code::Owner owner;
    };
    std::vector<Model> models;
    /// Of the tables that code builds from others, by name in lower case.
    QHash<QString, Placement> built;

    struct Placed {
        /// The same for all names of one dataset.
        QString name;
        Placement placement;
    };
    /// Of a dataset in `observations`.
    const Placed& placed(const Dataset& dataset) const { return placed_[indexes_.value(&dataset)]; }

private:
    friend class EvidenceBuilder;
    std::deque<Placed> placed_;
    QHash<const Dataset*, size_t> indexes_;
};

struct LineageFileState {
    std::vector<Finding> findings;
    bool isEmpty = true;
};
LineageFileState stateOf(const Attachment& file, const LineageSource& source, const cache::Store* store);

} // namespace mw::lineage
