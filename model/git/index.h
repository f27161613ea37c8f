#pragma once

#include "model/git/repository.h"

#include <QTemporaryDir>

namespace mw::git {

/// A line of `git ls-files --stage`.
struct StagedEntry {
    QString path;
    Entry entry;
    int stage = 0; ///< 1 to 3 for the sides of a conflict
};
StagedEntry stagedEntryIn(QStringView line);

/// Stores the bytes and gives their id. With a path from the top, they go through that file's clean filter.
QByteArray storeBlob(const Repository& repository, const QByteArray& bytes, const QString& path = {});

/// Sets entries as `git update-index -z --index-info` reads them. One that does not exist removes its path.
QByteArray indexInfo(const Entries& entries);
/// What the user's index holds, by paths from the top of the working tree. Unmerged paths are left out.
Entries indexEntries(const Repository& repository);
/// Sets those entries of the user's index, by paths from the top, and leaves the others.
void setIndexEntries(const Repository& repository, const Entries& entries);

/// An index of our own, in which a commit is put together while the user's stays as it is. Paths are from the top of
/// the working tree.
class ScratchIndex {
public:
    /// Starts with what a commit or tree holds; empty for an empty id.
    ScratchIndex(const Repository& repository, const QString& revision);

    /// Takes the working files as they are now, through the user's filters.
    void stage(const QStringList& paths) const;
    void set(const Entries& entries) const;
    QString writeTree() const;
    /// Runs a command at the top of the working tree with this index in the place of the user's.
    QByteArray run(const QStringList& arguments, const Console& console = {}, const QByteArray& input = {}) const;

private:
    QString file() const { return folder_.filePath("index"); }

    QString top_;
    QTemporaryDir folder_;
};

/// The submodules that the user's index has at another commit than HEAD has, by their paths from the root.
Entries stagedSubmodules(const Repository& repository);

} // namespace mw::git
