#include "model/tree/data_files.h"

#include "model/base/glob.h"
#include "model/tree/disk_tree.h"

#include <QDir>

namespace mw {
namespace {

QString asFolder(const QString& path) {
    return path.isEmpty() ? path : path + '/';
}

/// The file itself, or those in the folder of that name.
QStringList storedAt(const StoredFiles& stored, const QString& start) {
    return stored.contains(start) ? QStringList{start} : pathsStartingWith(stored.paths(), asFolder(start));
}

/// Leaves out what a pattern cannot stand for. A Delta table is taken whole, since its log says which files count.
QStringList namedBy(const QString& pattern, QStringList paths) {
    const auto isInLog = [](const QString& path) { return path.contains("_delta_log/"); };
    if (!Glob::hasWildcard(pattern) || std::ranges::any_of(paths, isInLog))
        return paths;
    const Glob file(pattern, Qt::CaseInsensitive);
    const Glob inFolder(pattern + "/**", Qt::CaseInsensitive);
    paths.removeIf([&](const QString& path) {
        return !path.startsWith(pattern) && !file.matches(path) && !inFolder.matches(path);
    });
    return paths;
}

} // namespace

QString DataLayout::locate(const QString& pattern) {
    const std::scoped_lock lock(mutex_);
    const QDir home(tree_.workingTree()->root());
    const QString written = home.relativeFilePath(pattern);
    if (leadsOutside(written))
        return pattern;
    const QString fixed = Glob::fixedPart(written);
    const QString start = tree_.throughLinks(fixed);
    const QString rest = written.mid(fixed.size());
    const QString real = start.isEmpty() && rest.startsWith('/') ? rest.mid(1) : start + rest;
    if (leadsOutside(start))
        return QDir::cleanPath(home.filePath(real));
    if (!needsLayingOut(start))
        return beside_ == Beside::WorkingFiles ? pattern : QDir::cleanPath(home.filePath(real));
    layOut(start, real);
    return QDir::cleanPath(QDir(folder_->path()).canonicalPath() + '/' + real);
}

bool DataLayout::holds(const QString& realPath) {
    const std::scoped_lock lock(mutex_);
    return folder_ && (copies_.contains(realPath) || realPath.startsWith(QDir(folder_->path()).canonicalPath()));
}

/// False when the working tree has just what this tree has there.
bool DataLayout::needsLayingOut(const QString& start) const {
    const DiskTree& working = *tree_.workingTree();
    if (beside_ == Beside::Nothing || !storedAt(stored_, start).isEmpty())
        return true;
    return beside_ == Beside::UntrackedFiles && (working.tracks(start) || working.tracksAnyUnder(asFolder(start)));
}

QStringList DataLayout::workingFilesAt(const QString& start) const {
    const DiskTree& working = *tree_.workingTree();
    QStringList paths;
    if (beside_ != Beside::Nothing)
        paths << working.untrackedUnder(asFolder(start));
    if (beside_ == Beside::WorkingFiles)
        paths << working.pathsUnder(asFolder(start));
    // A stored file or link at the path, or in the place of one of its folders, goes first.
    paths.removeIf([this](QString path) {
        while (!path.isEmpty() && !stored_.contains(path))
            path = path.section('/', 0, -2);
        return !path.isEmpty();
    });
    return paths;
}

void DataLayout::layOut(const QString& start, const QString& pattern) {
    if (!folder_)
        folder_ = std::make_unique<QTemporaryDir>();
    const QDir home(tree_.workingTree()->root());
    QStringList fromGit;
    for (const QString& path : namedBy(pattern, storedAt(stored_, start) + workingFilesAt(start))) {
        if (laidOut_.contains(path))
            continue;
        if (!stored_.contains(path)) {
            link(path, home.filePath(path));
        } else if (stored_.entry(path).isLink()) {
            laidOut_.insert(path);
            link(path, locate(QDir::cleanPath(home.filePath(tree_.throughLinks(path)))));
        } else {
            fromGit << path;
        }
    }
    const QHash<QString, QString> copies = stored_.writeOut(fromGit);
    for (const auto& [path, copy] : copies.asKeyValueRange()) {
        link(path, copy);
        copies_.insert(copy);
    }
}

void DataLayout::link(const QString& path, const QString& target) {
    const QFileInfo place(folder_->filePath(path));
    QDir().mkpath(place.path());
    QFile::link(target, place.filePath());
    laidOut_.insert(path);
}

QString DataFiles::home() const {
    return tree_ ? tree_->workingTree()->root() : QString();
}

QString DataFiles::locate(const QString& pattern) const {
    return layout_ ? layout_->locate(pattern) : pattern;
}

bool DataFiles::isCopy(const QString& realPath) const {
    return layout_ && layout_->holds(realPath);
}

} // namespace mw
