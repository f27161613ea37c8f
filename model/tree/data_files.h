#pragma once

#include "model/tree/stored_files.h"

#include <QSet>

namespace mw {

/// Puts a tree's data files on disk as they are asked for: copies from Git's objects, and links to working files.
class DataLayout {
public:
    /// What counts besides the stored files.
    enum class Beside { Nothing, UntrackedFiles, WorkingFiles };
    DataLayout(const FileTree& tree, const StoredFiles& stored, Beside beside)
        : tree_(tree), stored_(stored), beside_(beside) {}

    QString locate(const QString& pattern);
    bool holds(const QString& realPath);

private:
    bool needsLayingOut(const QString& start) const;
    QStringList workingFilesAt(const QString& start) const;
    void layOut(const QString& start, const QString& pattern);
    void link(const QString& path, const QString& target);

    const FileTree& tree_;
    const StoredFiles& stored_;
    const Beside beside_;
    std::recursive_mutex mutex_;
    std::unique_ptr<QTemporaryDir> folder_;
    QSet<QString> laidOut_, copies_;
};

/// The one way from a checker to the disk. Data files are too large to pass through memory, so an engine reads them by
/// path; this gives the paths at which they are as their tree has them. Any thread may use it.
class DataFiles {
public:
    /// Those of a mesh that is on no disk.
    DataFiles() = default;
    DataFiles(TreePtr tree, std::shared_ptr<DataLayout> layout) : tree_(std::move(tree)), layout_(std::move(layout)) {}

    /// The working tree's folder. Paths in contracts count from it, and runs and permissions are kept under its name.
    QString home() const;
    /// Turns an absolute path or pattern into the one at which the tree's files are. One outside `home` stays as it is.
    /// Throws when Git cannot write them out.
    QString locate(const QString& pattern) const;
    /// Whether a canonical path is that of a copy which `locate` has made.
    bool isCopy(const QString& realPath) const;

private:
    TreePtr tree_;
    std::shared_ptr<DataLayout> layout_;
};

} // namespace mw
