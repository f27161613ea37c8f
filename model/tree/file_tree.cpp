#include "model/tree/file_tree.h"

#include "model/tree/disk_tree.h"

#include <QDir>

namespace mw {

Content Reading::content() const {
    if (!isRead() && !isAbsent())
        throw Error(problem);
    return isRead() ? Content(bytes) : std::nullopt;
}

std::optional<QStringList> FileTree::differencesFrom(const FileTree& other) const {
    return this == &other ? std::optional(QStringList()) : std::nullopt;
}

QString FileTree::throughLinks(const QString& path) const {
    constexpr int mostLinks = 40;
    const DiskTree* disk = workingTree();
    const auto fromRoot = [&](const QString& any) {
        const QString clean = QDir::cleanPath(any);
        return disk && QDir::isAbsolutePath(clean) ? QDir(disk->root()).relativeFilePath(clean) : clean;
    };
    const auto targetOf = [&](const QString& step) {
        const auto target = linkTarget(step);
        return target || !disk || disk->tracks(step) ? target : disk->linkTarget(step);
    };
    QString real = fromRoot(path);
    int followed = 0;
    for (qsizetype end = 0; end < real.size() && !leadsOutside(real) && followed < mostLinks;) {
        end = real.indexOf('/', end + 1);
        if (end < 0)
            end = real.size();
        if (const auto target = targetOf(real.left(end))) {
            real = fromRoot(QDir(QFileInfo(real.left(end)).path()).filePath(*target) + real.mid(end));
            end = 0;
            ++followed;
        }
    }
    return real == "." ? QString() : real;
}

QStringList FileTree::pathsWithUntracked(const QString& folder) const {
    QString real = throughLinks(folder);
    if (!real.isEmpty())
        real += '/';
    QStringList paths = pathsUnder(real);
    if (const DiskTree* disk = workingTree())
        paths << disk->untrackedUnder(real);
    for (QString& path : paths)
        path.replace(0, real.size(), folder);
    paths.sort();
    paths.removeDuplicates();
    return paths;
}

Reading FileTree::readWithUntracked(const QString& path, qint64 most) const {
    const QString real = throughLinks(path);
    const Reading own = read(real, most);
    const DiskTree* disk = workingTree();
    return own.isAbsent() && disk && !disk->tracks(real) ? disk->read(real, most) : own;
}

bool FileTree::isTaken(const QString& path) const {
    return !readWithUntracked(path, 0).isAbsent() || linkTarget(path) || !pathsUnder(path + '/').isEmpty();
}

QStringList pathsStartingWith(const QStringList& sorted, const QString& folder) {
    if (folder.isEmpty())
        return sorted;
    const auto first = std::lower_bound(sorted.begin(), sorted.end(), folder);
    const auto end = std::partition_point(first, sorted.end(), [&](const QString& p) { return p.startsWith(folder); });
    return {first, end};
}

bool leadsOutside(const QString& path) {
    return path == ".." || path.startsWith("../") || QDir::isAbsolutePath(path);
}

} // namespace mw
