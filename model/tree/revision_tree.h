#pragma once

#include "model/tree/disk_tree.h"

namespace mw {

/// A commit, or a tree that is about to become one, as a checkout would have it.
class RevisionTree : public FileTree {
public:
    /// Whether data files that Git does not track lie beside it, as in the working tree, or not, as in a fresh clone.
    enum class UntrackedData { Seen, Unseen };

    /// An empty `revision` has no files. Throws when the revision cannot be listed.
    RevisionTree(DiskTreePtr working, const QString& revision, UntrackedData untracked = UntrackedData::Seen);

    QStringList pathsUnder(const QString& folder) const override { return pathsStartingWith(files_.paths(), folder); }
    std::vector<Unread> gaps() const override { return files_.gaps(); }
    Reading read(const QString& path, qint64 most) const override { return files_.read(path, most); }
    void prepare(const QStringList& paths) const override { files_.prepare(paths); }
    std::optional<QString> linkTarget(const QString& path) const override { return files_.linkTarget(path); }
    QByteArray contentId(const QString& path) const override { return files_.entry(path).id; }
    const DiskTree* workingTree() const override { return working_.get(); }
    DataFiles dataFiles() const override;

private:
    DiskTreePtr working_;
    StoredFiles files_;
    std::shared_ptr<DataLayout> data_;
};

/// A revision of the repository that `sibling` belongs to.
TreePtr revisionOf(const FileTree& sibling, const QString& revision,
                   RevisionTree::UntrackedData untracked = RevisionTree::UntrackedData::Seen);

} // namespace mw
