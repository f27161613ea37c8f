#pragma once

#include "model/requests/survey.h"

namespace mw::requests {

struct MigrationGoal {
    /// Each a consumer, a product or a domain.
    QStringList consumers;
    /// Each `CONTRACT[@VERSION]`; by default its newest version in force.
    QStringList to;
    /// An open request, in which the contract is as it will be.
    QString request;
};

/// Something that was done or that is left to do.
struct MigrationNote {
    Place place;
    QString text;

    QString line() const { return placeText(place) + ": " + text; }
};

struct Migration {
    /// The snapshot that the edits were worked out from.
    MeshPtr mesh;
    std::vector<FileChange> changes;
    std::vector<MigrationNote> done, left;

    Content textBefore(const QString& path) const;
    /// Of all files, with their names.
    QString diff() const;
};

/// Works out the edits by which consumers follow renames, replacements and a new major version. It writes nothing.
/// Throws when there is no such consumer, contract or request.
Migration planMigration(const MeshPtr& working, const MigrationGoal& goal);

} // namespace mw::requests
