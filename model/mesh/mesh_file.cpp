#include "model/mesh/mesh_file.h"

#include "model/base/log.h"
#include "model/contract/reader.h"
#include "model/contract/summary.h"
#include "model/git/repository.h"

namespace mw {
namespace {

constexpr auto textTopic = "text";

struct TextDigest {
    static constexpr auto topic = "digest";
    cache::Digest digest;
};
MW_ARCHIVED(TextDigest, digest)

/// A working file may have CRLF where its blob has LF.
struct BlobIds {
    static constexpr auto topic = "blobs";
    QByteArray exact, normalised;
};
MW_ARCHIVED(BlobIds, exact, normalised)

BlobIds blobIdsOf(QByteArray bytes) {
    const QByteArray exact = git::blobId(bytes);
    return {exact, bytes.contains('\r') ? git::blobId(bytes.replace("\r\n", "\n")) : QByteArray()};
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

void MeshFile::takeNotes(const cache::Digest& ofText, cache::NoteTaker& taker) const {
    taker.add(TextDigest{ofText});
    contract ? summarise(*contract, taker) : summarise(product.value(), taker);
    taker.add(blobIdsOf(document.bytes()));
    taker.addBytes(textTopic, document.bytes());
}

std::shared_ptr<const MeshFile> MeshFile::fromNotes(const QString& path, const cache::Notes& notes) {
    auto file = std::make_shared<MeshFile>();
    file->path = path;
    file->notes = notes;
    const auto parse = [path](const QByteArray& bytes) {
        qCDebug(logCache) << "parsing" << path;
        return yaml::Document::parse(bytes);
    };
    file->document = yaml::Document::deferred([notes] { return notes.bytesOn(textTopic).value(); }, parse);
    file->contract = contractFrom(notes, file->document);
    if (!file->contract)
        file->product = productFrom(notes, file->document);
    return file;
}

const Asset* MeshFile::asset() const {
    return contract ? static_cast<const Asset*>(&*contract) : product ? &*product : nullptr;
}

cache::Digest MeshFile::digest() const {
    return notedOr<TextDigest>([this] { return TextDigest{cache::Digest::ofBytes(document.bytes())}; }).digest;
}

bool MeshFile::isBlob(const QByteArray& id) const {
    const BlobIds ids = notedOr<BlobIds>([this] { return blobIdsOf(document.bytes()); });
    return !id.isEmpty() && (id == ids.exact || id == ids.normalised);
}

} // namespace mw
