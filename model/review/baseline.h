#pragma once

#include "model/git/repository.h"
#include "model/mesh/mesh.h"

namespace mw::review {

/// What a change is compared with.
struct Baseline {
    QString branch; ///< such as `main`
    QString name;   ///< what stands for it, such as `origin/main`
    QString commit; ///< the merge base; empty before the first commit and in a plain folder
    MeshPtr mesh;
    /// The base branch as it is now, if it has moved on since the merge base.
    MeshPtr tip;
};

/// A revision's mesh. Only the files whose content `like` does not have are parsed; the others are shared with it.
MeshPtr meshAt(const git::Repository& repository, const QString& commit, const Mesh& like);

/// Whether a file of this name could be a contract or product at all.
bool mayHoldContract(const QString& path);

/// The setting, else the remote's default branch, else `main`.
QString baseBranchOf(const git::Repository& repository, const Mesh& mesh);

/// The merge base of `revision` with `base`, by default the base branch, in the remote's copy where there is one.
/// Throws when it cannot be known, as in a shallow clone; it never guesses.
Baseline loadBaseline(const git::Repository& repository, const Mesh& head, const QString& base = {},
                      const QString& revision = "HEAD");

} // namespace mw::review
