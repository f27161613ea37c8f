#include "model/base/glob.h"
#include "model/quality/sources/servers.h"
#include "model/review/steps.h"

#include <QDir>

namespace mw::review {
namespace {

/// The files of the head that the base lacks, or has otherwise.
QStringList newFiles(const Sides& sides) {
    const FileTree& base = sides.base.tree();
    const FileTree& head = sides.head.tree();
    std::optional<QSet<QString>> editedOnDisk;
    const auto isEditedOnDisk = [&](const QString& path) {
        if (!editedOnDisk) {
            const git::Repository repository = repositoryOf(sides.head);
            const QStringList paths =
                repository.changedFiles() + git::differingPaths(repository.entries(sides.baseline.commit),
                                                                repository.entries(repository.resolve("HEAD")));
            editedOnDisk.emplace(paths.begin(), paths.end());
        }
        return editedOnDisk->contains(path);
    };
    QStringList paths = head.pathsUnder({});
    paths.removeIf([&](const QString& path) {
        if (sides.head.file(path))
            return true;
        const QByteArray id = head.contentId(path);
        return id.isEmpty() ? !isEditedOnDisk(path) : id == base.contentId(path);
    });
    return paths;
}

/// The same files under the names that links give them too, and all that a new link leads to.
QStringList withLinkedNames(const FileTree& tree, QStringList paths) {
    QStringList linked;
    for (const QString& link : paths.isEmpty() ? QStringList() : tree.pathsUnder({})) {
        if (!tree.linkTarget(link))
            continue;
        const QString target = tree.throughLinks(link);
        const bool isNew = std::ranges::binary_search(paths, link);
        if (std::ranges::binary_search(paths, target))
            linked << link;
        for (const QString& path : isNew ? tree.pathsUnder(target + '/') : pathsStartingWith(paths, target + '/'))
            linked << link + path.mid(target.size());
    }
    paths << linked;
    paths.sort();
    return paths;
}

/// A path counts from the contract's folder or from the root, and may name a folder, a pattern or a table's name.
bool readsAnyOf(const Contract& contract, const Server& server, const QStringList& sortedPaths) {
    static const QRegularExpression hole(R"(\$?\{[^}]*\})");
    const QString written = (server.field("path").isEmpty() ? server.field("database") : server.field("path"))
                                .replace('\\', '/')
                                .replace(hole, "*");
    if (written.isEmpty())
        return false;
    return std::ranges::any_of(QStringList{contract.file + "/../" + written, written}, [&](const QString& unclean) {
        const QString pattern = QDir::cleanPath(unclean);
        const QStringList near = pathsStartingWith(sortedPaths, Glob::fixedPart(pattern));
        return std::ranges::any_of(near, [&](const QString& path) {
            return Glob(pattern).matches(path) || Glob(pattern + "/**").matches(path);
        });
    });
}

} // namespace

void findNewData(const Sides& sides, Review& review) {
    if (!sides.hasHistory())
        return;
    std::optional<QStringList> paths;
    for (const Contract* contract : sides.head.contracts()) {
        const auto server = std::ranges::find_if(contract->servers, quality::isLocalServer);
        if (server == contract->servers.end())
            continue;
        if (!paths)
            paths = withLinkedNames(sides.head.tree(), newFiles(sides));
        if (!readsAnyOf(*contract, *server, *paths))
            continue;
        const auto known = std::ranges::find(review.contracts, contract, &ContractReview::after);
        const MeshFile* before = sides.base.file(contract->file);
        if (known != review.contracts.end()) {
            known->hasNewData = true;
        } else if (before && before->contract) {
            review.contracts.push_back({.before = &*before->contract,
                                        .after = contract,
                                        .hasNewData = true,
                                        .requiredVersion = contract->version});
            review.files << contract->file;
        }
    }
}

} // namespace mw::review
