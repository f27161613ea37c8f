#include "model/mesh/mesh.h"

#include "model/contract/reader.h"
#include "model/mesh/references.h"
#include "model/tree/disk_tree.h"
#include "model/tree/overlay_tree.h"

#include <QDir>
#include <QSet>

namespace mw {
namespace {

auto orderOf(const std::shared_ptr<const MeshFile>& file) {
    return std::tie(file->repository, file->path);
}

} // namespace

bool isRecordPath(const QString& path) {
    return (path.startsWith(approvalsFolder) || path.startsWith(waiversFolder)) &&
           (path.endsWith(".yaml") || path.endsWith(".yml"));
}

Line lineOf(const Version& version) {
    return {version.major, version.major == 0 ? version.minor : 0};
}

bool isInForce(const Asset& asset) {
    return !asset.isDraftOrProposed() && asset.status != Status::Retired;
}

std::shared_ptr<const MeshFile> MeshFile::read(const QString& path, const yaml::Document& document,
                                               const QString& repository) {
    auto file = std::make_shared<MeshFile>();
    file->repository = repository;
    file->path = path;
    file->document = document;
    file->contract = readContract(document, path);
    file->product = readProduct(document, path);
    return file;
}

const Asset* MeshFile::asset() const {
    return contract ? static_cast<const Asset*>(&*contract) : product ? &*product : nullptr;
}

Mesh::Mesh(Parts parts) : parts_(std::move(parts)) {
    if (!parts_.tree)
        parts_.tree = std::make_shared<OverlayTree>(nullptr, std::vector<FileChange>());
    std::erase(parts_.files, nullptr);
    if (!std::ranges::is_sorted(parts_.files, {}, orderOf))
        std::ranges::sort(parts_.files, {}, orderOf);
    QSet<QString> domains;
    for (const auto& file : parts_.files) {
        if (file->asset() != nullptr && !file->asset()->domain.isEmpty())
            domains.insert(file->asset()->domain);
        if (file->contract) {
            contracts_.push_back(&*file->contract);
            versions_[file->contract->id].push_back(contracts_.back());
        } else if (file->product) {
            products_.push_back(&*file->product);
            if (!productsById_.contains(file->product->id))
                productsById_.insert(file->product->id, products_.back());
        }
    }
    versions_.remove(QString());
    for (auto& versions : versions_)
        if (versions.size() > 1)
            std::ranges::stable_sort(versions, {}, &Asset::version);
    // A port that names a contract's very major version claims it ahead of one that only names its id.
    for (const bool exact : {true, false})
        for (const Product* product : products_)
            for (const OutputPort& port : product->outputs)
                for (const Contract* contract : versionsOf(port.contractId))
                    if (!publishers_.contains(contract) &&
                        (!exact || contract == contractFor(port.contractId, port.version)))
                        publishers_.insert(contract, product);
    domains_ = domains.values();
    domains_.sort();
}

MeshPtr Mesh::load(const QString& root, const Mesh* like) {
    return buildMesh(DiskTree::list(root), like);
}

MeshPtr Mesh::with(const std::vector<FileChange>& changes) const {
    return buildMesh(std::make_shared<OverlayTree>(parts_.tree, changes), this);
}

std::shared_ptr<const MeshFile> Mesh::shared(const FileId& id) const {
    const auto wanted = std::tie(id.repository, id.path);
    const auto found = std::ranges::lower_bound(parts_.files, wanted, {}, orderOf);
    return found != parts_.files.end() && orderOf(*found) == wanted ? *found : nullptr;
}

const Contract* Mesh::contractFor(const QString& id, const QString& version) const {
    const auto versions = versions_.constFind(id);
    if (versions == versions_.cend())
        return nullptr;
    const auto wanted = versions->size() > 1 ? Version::parse(version) : std::nullopt;
    if (!wanted)
        return versions->back();
    const auto lineOfContract = [](const Contract* contract) { return lineOf(*contract); };
    const auto first = std::ranges::lower_bound(*versions, lineOf(*wanted), {}, lineOfContract);
    if (first == versions->end())
        return versions->back();
    return *std::prev(std::ranges::upper_bound(*versions, lineOf(**first), {}, lineOfContract));
}

std::vector<const Contract*> Mesh::linesOf(const QString& id) const {
    std::vector<const Contract*> lines;
    for (const Contract* contract : versions_.value(id)) {
        if (!lines.empty() && lineOf(*lines.back()) == lineOf(*contract))
            lines.pop_back();
        lines.push_back(contract);
    }
    std::ranges::stable_sort(lines, {}, [](const Contract* contract) {
        return std::pair(!isInForce(*contract), contract->status == Status::Retired);
    });
    return lines;
}

const Contract* Mesh::followedBy(const InputPort& port) const {
    const auto versions = versions_.constFind(port.contractId);
    if (versions == versions_.cend() || versions->size() == 1 || Version::parse(port.version))
        return contractFor(port.contractId, port.version);
    const std::vector<const Contract*> lines = linesOf(port.contractId);
    const auto hasFields = [&](const Contract* contract) {
        return std::ranges::all_of(port.fields.value_or(QStringList()), [&](const QString& field) {
            return !resolveWithin(*contract, field).matches.empty();
        });
    };
    const auto fitting = std::ranges::find_if(lines, hasFields);
    return fitting == lines.end() ? lines.front() : *fitting;
}

const Product* Mesh::publisherOf(const Contract& contract) const {
    return publishers_.value(&contract);
}

QString Mesh::domainOf(const Asset& asset) const {
    const Product* publisher = asset.domain.isEmpty() ? publishers_.value(&asset) : nullptr;
    return publisher != nullptr ? publisher->domain : asset.domain;
}

QString repositoryRootOf(const QString& path, const QString& fallback) {
    const QFileInfo info(path);
    const QString start = QFileInfo(info.isDir() ? info.absoluteFilePath() : info.absolutePath()).canonicalFilePath();
    for (const char* marker : {".git", settingsFileName}) {
        QDir folder(start);
        do {
            if (folder.exists(marker))
                return folder.absolutePath();
        } while (folder.cdUp());
    }
    return !fallback.isEmpty() && start.startsWith(fallback + '/') ? fallback : start;
}

} // namespace mw
