#include "model/mesh/learning.h"

#include "model/mesh/discovery.h"

namespace mw {
namespace {

using cache::Digest;

void addAttachments(Packer& packer, const std::vector<AttachmentPtr>& files) {
    packInto(packer, files.size());
    for (const AttachmentPtr& file : files)
        packInto(packer, file->path, file->digest());
}

void addPeers(Packer& packer, const Peers& peers) {
    packInto(packer, peers.ownName, peers.ownNamedBy, peers.all.size());
    for (const Peer& peer : peers.all)
        packInto(packer, peer.name(), peer.listedBy, peer.ownLine, peer.state, peer.problem, peer.commit, peer.isHub,
                 peer.settings.bytes(), digestOf(*peer.mesh));
}

} // namespace

std::shared_ptr<const MeshFile> meshFileOf(const QString& path, const yaml::Document& document) {
    return belongsToMesh(pathInRepository(path), document) ? MeshFile::read(path, document) : nullptr;
}

FileLearner::FileLearner(const MeshCache& cache, const Mesh::Parts& parts) : cache_(cache), frameParts_(parts) {
    QByteArrayList settings{parts.settings.bytes()};
    for (const Peer& peer : parts.peers->all)
        if (peer.isHub)
            settings << peer.settings.bytes();
    settings_ = Digest::of(settings);
}

std::shared_ptr<const MeshFile> FileLearner::fileOf(const QString& path, const QByteArray& bytes) const {
    const Digest text = Digest::ofBytes(bytes);
    const Digest key = Digest::of(path, text, settings_);
    if (const std::optional<cache::Slice> notes = cache_.store.findBytes(cache::Book::Files, key))
        return MeshFile::fromNotes(path, cache::Notes(*notes));
    std::shared_ptr<const MeshFile> parsed = meshFileOf(path, yaml::Document::parse(bytes));
    if (!parsed || !parsed->canBeNoted())
        return parsed;
    cache::NoteTaker taker;
    parsed->takeNotes(text, taker);
    cache_.takeNotes(*memo_.get<MeshPtr>([this] { return std::make_shared<const Mesh>(frameParts_); }), *parsed, taker);
    const QByteArray notes = taker.finish();
    cache_.store.putBytes(cache::Book::Files, key, notes);
    // What was parsed is let go, so that a first opening holds no more than a later one.
    return MeshFile::fromNotes(path, cache::Notes({notes}));
}

Digest digestOf(const Mesh& mesh) {
    // A new part does not compile until it is named here. Records and what is unread are judged by no cached checker.
    const auto& [tree, files, settings, records, lineage, unread, misnamedSettings, code, peers, repository] =
        mesh.parts();
    Packer packer;
    packInto(packer, repository, settings.bytes(), misnamedSettings, files.size(), code.size(), lineage.size());
    for (const auto& file : files)
        packInto(packer, file->path, file->digest());
    for (const code::FilePtr& file : code)
        packInto(packer, file->path, file->id, file->use.isSearched, file->use.mayDefine,
                 file->facts ? file->facts->problem : QString());
    for (const LineageSource& source : lineage) {
        addAttachments(packer, source.files);
        addAttachments(packer, source.catalogs);
    }
    addPeers(packer, *peers);
    return Digest::ofBytes(packer.packed);
}

bool readsTheSame(const Mesh& mesh, const Mesh::Reads& reads) {
    return std::ranges::all_of(reads, [&](const auto& read) {
        const auto& [path, most] = read.first;
        return digestOf(mesh.read(path, most)) == read.second;
    });
}

} // namespace mw
