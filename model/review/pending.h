#pragma once

#include "model/git/repository.h"
#include "model/mesh/mesh.h"

/// What waits to be published.
namespace mw::review {

/// A file that differs from the last commit.
struct PendingFile {
    QString path;
    /// A contract, a product, the settings or a record. Other files go only when the user picks them.
    bool suggested = false;
    /// As it was when it was listed. A large file's size and time stand for its bytes.
    Content seen;
    /// For a submodule, the commit of it that is staged.
    git::Entry submodule;
};
/// `saved` is the working tree's mesh.
std::vector<PendingFile> pendingFiles(const Mesh& saved);

/// The commits that a push to this remote would send besides a new one, newest first.
std::vector<git::Commit> unpushedCommits(const git::Repository& repository, const git::State& state);

/// What the user is shown before publishing, and what Publish then holds the repository to.
struct Preview {
    git::State state;
    QString baseCommit;
    std::vector<PendingFile> files;
    std::vector<git::Commit> earlierCommits;
};
Preview previewOf(const Mesh& saved);

/// How the repository differs from what was shown.
struct Departure {
    QString message;    ///< empty when it does not
    QString difference; ///< of the files, as a unified diff
};
Departure departureFrom(const Preview& shown, const QStringList& chosen, const Mesh& saved, const QString& baseCommit);

} // namespace mw::review
