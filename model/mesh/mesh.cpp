#include "model/mesh/mesh.h"

#include "model/base/files.h"

#include "model/mesh/references.h"
#include "model/tree/disk_tree.h"
#include "model/tree/overlay_tree.h"

#include <QDir>
#include <QSet>
#include <ranges>

namespace mw {
namespace {

const QString& orderOf(const std::shared_ptr<const MeshFile>& file) {
    return file->path;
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

cache::Digest digestOf(const Reading& reading) {
    const auto& [state, bytes, problem] = reading;
    return cache::Digest::of(state, cache::Digest::ofBytes(bytes), problem);
}

const cache::Digest& Attachment::digest() const {
    return memo.get<cache::Digest>([this] { return digestOf(reading); });
}

Mesh::Mesh(Parts parts, MeshCachePtr cache, Life life)
    : parts_(std::move(parts)), cache_(std::move(cache)), life_(life) {
    if (!parts_.tree)
        parts_.tree = std::make_shared<OverlayTree>(nullptr, std::vector<FileChange>());
    std::erase(parts_.files, nullptr);
    if (!std::ranges::is_sorted(parts_.files, {}, orderOf))
        std::ranges::sort(parts_.files, {}, orderOf);
    repositories_.push_back(this);
    for (const Peer& peer : peers().all) {
        peersByName_.insert(peer.name(), &peer);
        repositories_.push_back(peer.mesh.get());
    }
    for (const Mesh* repository : repositories_)
        allFiles_.insert(allFiles_.end(), repository->files().begin(), repository->files().end());
    for (const auto& file : parts_.files)
        index(*file);
    contracts_ = allContracts_;
    products_ = allProducts_;
    for (const auto& file : allFiles_ | std::views::drop(parts_.files.size()))
        index(*file);

    versions_.remove(QString());
    for (auto& versions : versions_)
        if (versions.size() > 1)
            std::ranges::stable_sort(versions, {}, &Asset::version);
    findPublishers();

    QSet<QString> domains;
    for (const auto& file : allFiles_)
        if (file->asset() != nullptr && !file->asset()->domain.isEmpty())
            domains.insert(file->asset()->domain);
    domains_ = domains.values();
    domains_.sort();
}

void Mesh::index(const MeshFile& file) {
    if (file.contract) {
        allContracts_.push_back(&*file.contract);
        if (!isShadowed(*file.contract))
            versions_[file.contract->id].push_back(allContracts_.back());
    } else if (file.product) {
        allProducts_.push_back(&*file.product);
        if (!productsById_.contains(file.product->id))
            productsById_.insert(file.product->id, allProducts_.back());
    }
}

/// A port that names a contract's very major version claims it ahead of one that only names its id.
void Mesh::findPublishers() {
    for (const bool exact : {true, false})
        for (const Product* product : allProducts_)
            for (const OutputPort& port : product->outputs)
                for (const Contract* contract : versionsOf(port.contractId))
                    if (!publishers_.contains(contract) &&
                        repositoryOfPath(contract->file) == repositoryOfPath(product->file) &&
                        (!exact || contract == contractFor(port.contractId, port.version)))
                        publishers_.insert(contract, product);
}

bool Mesh::isShadowed(const Contract& contract) const {
    const auto versions = peerOf(contract.file) ? versions_.constFind(contract.id) : versions_.cend();
    return versions != versions_.cend() && !isForeign(versions->front()->file);
}

const Peer* Mesh::peerOf(const QString& path) const {
    return peersByName_.isEmpty() ? nullptr : peersByName_.value(repositoryOfPath(path));
}

const Mesh& Mesh::repositoryWith(const QString& path) const {
    const Peer* peer = peerOf(path);
    return peer ? *peer->mesh : *this;
}

const code::File* Mesh::codeFile(const QString& path) const {
    return code::findFile(repositoryWith(path).code(), path);
}

Reading Mesh::read(const QString& path, qint64 most) const {
    const Mesh& holder = repositoryWith(path);
    const bool isThere = repositoryOfPath(path) == holder.parts_.repository;
    Reading reading = isThere ? holder.tree().read(pathInRepository(path), most) : Reading();
    if (store() != nullptr) {
        const cache::Digest digest = digestOf(reading);
        const std::scoped_lock lock(readsMutex_);
        const auto [known, isNew] = reads_.try_emplace({path, most}, digest);
        // The file has changed meanwhile, and results may rest on either text. No reading has this digest.
        if (known->second != digest)
            known->second = {};
    }
    return reading;
}

Mesh::Reads Mesh::reads() const {
    const std::scoped_lock lock(readsMutex_);
    return {reads_.begin(), reads_.end()};
}

MeshPtr Mesh::load(const QString& root, const Mesh* like) {
    return buildMesh(DiskTree::list(root), like);
}

MeshPtr Mesh::with(const std::vector<FileChange>& changes) const {
    std::map<QString, std::vector<FileChange>> byRepository;
    for (const auto& [path, bytes] : changes)
        byRepository[repositoryOfPath(path)].push_back({pathInRepository(path), bytes});
    const auto changed = [&](const Mesh& mesh, const QString& name) {
        return buildMesh(std::make_shared<OverlayTree>(mesh.treePtr(), byRepository[name]), &mesh,
                         {.repository = name});
    };
    MeshPtr own = changed(*this, {});
    if (byRepository.size() == 1)
        return own;
    const auto others = std::make_shared<Peers>(own->peers());
    for (Peer& peer : others->all)
        if (byRepository.contains(peer.name()))
            peer.mesh = changed(*peer.mesh, peer.name());
    Parts parts = own->parts();
    parts.peers = others;
    return std::make_shared<const Mesh>(std::move(parts), cache_);
}

std::shared_ptr<const MeshFile> Mesh::shared(const QString& path) const {
    const Files& among = repositoryWith(path).files();
    const auto found = std::ranges::lower_bound(among, path, {}, orderOf);
    return found != among.end() && (*found)->path == path ? *found : nullptr;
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
    // Settings that list other repositories are a mesh's own, wherever in its repository they lie.
    for (QDir folder(start); !folder.exists(".git") && !folder.isRoot() && folder.exists(); folder.cdUp())
        if (const QFileInfo settings(folder, settingsFileName);
            settings.isFile() && settings.isReadable() &&
            yaml::Document::parse(readStart(settings.filePath(), yaml::maxBytes)).root()[peers::listKey])
            return folder.absolutePath();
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
