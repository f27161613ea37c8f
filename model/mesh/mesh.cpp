#include "model/mesh/mesh.h"

#include "model/base/error.h"
#include "model/base/files.h"
#include "model/base/parallel.h"
#include "model/base/tr.h"
#include "model/contract/reader.h"
#include "model/mesh/discovery.h"

#include <QDir>
#include <QSet>

namespace mw {
namespace {

Mesh::Files::const_iterator findFile(const Mesh::Files& files, const QString& path) {
    const auto found =
        std::ranges::lower_bound(files, path, {}, [](const auto& file) -> const QString& { return file->path; });
    return found != files.end() && (*found)->path == path ? found : files.end();
}

/// Null when the bytes are no part of a mesh.
std::shared_ptr<const MeshFile> fileFor(const QString& path, const QByteArray& bytes, const Mesh* previous) {
    yaml::Document document;
    if (previous != nullptr) {
        if (const auto known = findFile(previous->files(), path); known != previous->files().end()) {
            if ((*known)->document.bytes() == bytes)
                return *known;
            document = (*known)->document;
        }
    }
    document = document.reparse(bytes);
    return belongsToMesh(path, document) ? MeshFile::read(path, document) : nullptr;
}

} // namespace

std::shared_ptr<const MeshFile> MeshFile::read(const QString& path, const yaml::Document& document) {
    auto file = std::make_shared<MeshFile>();
    file->path = path;
    file->document = document;
    file->contract = readContract(document, path);
    file->product = readProduct(document, path);
    return file;
}

const Asset* MeshFile::asset() const {
    return contract ? static_cast<const Asset*>(&*contract) : product ? &*product : nullptr;
}

Mesh::Mesh(QString root, Files files, yaml::Document settings)
    : root_(std::move(root)), files_(std::move(files)), settings_(std::move(settings)) {
    std::erase(files_, nullptr);
    const auto byPath = [](const auto& a, const auto& b) { return a->path < b->path; };
    if (!std::ranges::is_sorted(files_, byPath))
        std::ranges::sort(files_, byPath);
    QSet<QString> domains;
    for (const auto& file : files_) {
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

MeshPtr Mesh::load(const QString& root, const Mesh* previous, const Cancel& cancel) {
    if (!QFileInfo(root).isDir())
        throw Error(Tr::tr("There is no folder %1. Open the folder that holds the contracts.").arg(root));
    const QString settingsPath = QDir(root).filePath(settingsFileName);
    const auto settings = QFileInfo(settingsPath).isFile()
                              ? yaml::Document::parse(readFile(settingsPath, yaml::maxBytes))
                              : yaml::Document();
    const QStringList paths = candidateFiles(root, exclusionsOf(settings));
    std::vector<std::optional<QByteArray>> contents(size_t(paths.size()));
    std::atomic_int found = 0;
    parallelFor(contents.size(), [&](size_t i) {
        if (cancel.requested() || found > maxContracts || !(contents[i] = readCandidate(root, paths[qsizetype(i)])))
            return;
        ++found;
        // Unchanged text is not held twice.
        if (const MeshFile* known = previous ? previous->file(paths[qsizetype(i)]) : nullptr;
            known && known->document.bytes() == contents[i])
            contents[i] = known->document.bytes();
    });
    if (found > maxContracts)
        throw Error(
            Tr::tr(
                "%1 holds more than 100,000 contracts. Open a part of it, or list folders under “exclude” in meshwright.yaml.")
                .arg(root));
    Files files(contents.size());
    parallelFor(files.size(), [&](size_t i) {
        if (contents[i] && !cancel.requested())
            // One that could not be read may be a consumer, so it is listed as a problem.
            files[i] = contents[i]->isEmpty() ? MeshFile::read(paths[qsizetype(i)], yaml::Document::parse({}))
                                              : fileFor(paths[qsizetype(i)], *contents[i], previous);
    });
    if (cancel.requested())
        throw Error(Tr::tr("Loading was cancelled."));
    return std::make_shared<const Mesh>(QFileInfo(root).canonicalFilePath(), std::move(files), settings);
}

MeshPtr Mesh::with(const std::vector<FileChange>& changes) const {
    yaml::Document settings = settings_;
    std::map<QString, const FileChange*> latest;
    for (const FileChange& change : changes) {
        if (change.path == settingsFileName)
            settings = change.bytes ? settings_.reparse(*change.bytes) : yaml::Document();
        else
            latest[change.path] = &change;
    }
    const IgnoreRules exclusions = exclusionsOf(settings);
    Files files = files_;
    for (const auto& [path, change] : latest) {
        const bool counts = change->bytes && mayBelongToMesh(path, *change->bytes) && !exclusions.hides(path);
        const auto file = counts ? fileFor(path, *change->bytes, this) : nullptr;
        if (const auto known = findFile(files_, path); known != files_.end())
            files[size_t(known - files_.begin())] = file;
        else
            files.push_back(file);
    }
    return std::make_shared<const Mesh>(root_, std::move(files), settings);
}

const MeshFile* Mesh::file(const QString& path) const {
    const auto found = findFile(files_, path);
    return found == files_.end() ? nullptr : found->get();
}

const Contract* Mesh::contractFor(const QString& id, const QString& version) const {
    const auto versions = versions_.constFind(id);
    if (versions == versions_.cend())
        return nullptr;
    if (const auto wanted = versions->size() > 1 ? Version::parse(version) : std::nullopt)
        for (auto contract = versions->rbegin(); contract != versions->rend(); ++contract)
            if ((*contract)->version.major == wanted->major)
                return *contract;
    return versions->back();
}

const Product* Mesh::publisherOf(const Contract& contract) const {
    return publishers_.value(&contract);
}

QString Mesh::domainOf(const Asset& asset) const {
    const Product* publisher = asset.domain.isEmpty() ? publishers_.value(&asset) : nullptr;
    return publisher != nullptr ? publisher->domain : asset.domain;
}

QString repositoryRootOf(const QString& path) {
    const QFileInfo info(path);
    const QString start = QFileInfo(info.isDir() ? info.absoluteFilePath() : info.absolutePath()).canonicalFilePath();
    for (const char* marker : {".git", settingsFileName}) {
        QDir folder(start);
        do {
            if (folder.exists(marker))
                return folder.absolutePath();
        } while (folder.cdUp());
    }
    return start;
}

} // namespace mw
