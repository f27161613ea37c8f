#pragma once

#include "model/git/repository.h"
#include "model/mesh/mesh.h"

namespace mw::review {

/// Where a change left its base branch.
struct BasePoint {
    QString branch;    ///< such as `main`
    QString name;      ///< what stands for it, such as `origin/main`
    QString commit;    ///< the merge base; empty before the first commit and in a plain folder
    QString tipCommit; ///< the base branch as it is now
    bool operator==(const BasePoint&) const = default;
};

/// What a change is compared with.
struct Baseline : BasePoint {
    MeshPtr mesh;
    /// The base branch as it is now, if it has moved on since the merge base.
    MeshPtr tip;
};

/// The repository that a mesh's working tree is in. Throws for a plain folder.
git::Repository repositoryOf(const Mesh& mesh);

/// A revision of the repository of `like`. Only the files whose content `like` does not have are parsed.
MeshPtr meshAt(const QString& revision, const Mesh& like);

/// The setting, else the remote's default branch, else `main`.
QString baseBranchOf(const Mesh& mesh);

/// The merge base of `revision` with `base`, by default the base branch, in the remote's copy where there is one.
/// Throws when it cannot be known, as in a shallow clone; it never guesses.
BasePoint findBase(const Mesh& head, const QString& base = {}, const QString& revision = "HEAD");

Baseline loadBaseline(const BasePoint& point, const Mesh& head);

} // namespace mw::review
