#pragma once

#include "model/contract/edits.h"
#include "model/tree/file_tree.h"

#include <map>

namespace mw {

/// Another tree with some files replaced, added or deleted, as by edits that are not saved.
class OverlayTree : public FileTree {
public:
    /// With no tree below, the changes are all the files there are. Of two changes of a file, the later counts.
    OverlayTree(const TreePtr& below, const std::vector<FileChange>& changes);

    QStringList pathsUnder(const QString& folder) const override;
    std::vector<Unread> gaps() const override;
    QStringList displacedSubmodules() const override;
    Reading read(const QString& path, qint64 most) const override;
    void prepare(const QStringList& paths) const override;
    std::optional<QString> linkTarget(const QString& path) const override;
    QByteArray contentId(const QString& path) const override;
    std::optional<QStringList> differencesFrom(const FileTree& other) const override;
    const DiskTree* workingTree() const override;
    DataFiles dataFiles() const override;

private:
    bool showsThrough(const QString& path) const { return below_ && !changes_.contains(path); }

    TreePtr below_; ///< never an overlay itself, so that edits do not pile up
    std::map<QString, Content> changes_;
};

} // namespace mw
