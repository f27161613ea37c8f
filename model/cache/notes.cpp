#include "model/cache/notes.h"

#include "model/base/assert.h"

#include <zstd.h>

namespace mw::cache {
namespace {

constexpr char asItIs = 'p';
constexpr char compressed = 'z';

} // namespace

QByteArray shrunk(const QByteArray& bytes) {
    constexpr qsizetype worthCompressing = 700;
    if (bytes.size() < worthCompressing)
        return asItIs + bytes;
    thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    const size_t room = ZSTD_compressBound(size_t(bytes.size()));
    QByteArray result(qsizetype(room) + 1, compressed);
    const size_t size =
        ZSTD_compressCCtx(context.get(), result.data() + 1, room, bytes.data(), size_t(bytes.size()), 1);
    MW_ASSERT(ZSTD_isError(size) == 0);
    return result.first(qsizetype(size) + 1);
}

QByteArray restored(QByteArrayView shrunk) {
    const QByteArrayView body = shrunk.sliced(1);
    if (shrunk.front() == asItIs)
        return body.toByteArray();
    thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    const size_t size = ZSTD_getFrameContentSize(body.data(), size_t(body.size()));
    MW_ASSERT(size < ZSTD_CONTENTSIZE_ERROR);
    QByteArray bytes(qsizetype(size), Qt::Uninitialized);
    const size_t written = ZSTD_decompressDCtx(context.get(), bytes.data(), size, body.data(), size_t(body.size()));
    MW_ASSERT(written == size);
    return bytes;
}

void NoteTaker::addBytes(QByteArrayView topic, const QByteArray& bytes) {
    packer_.bytes(topic);
    packer_.bytes(shrunk(bytes));
}

std::optional<QByteArray> Notes::bytesOn(QByteArrayView topic) const {
    for (Unpacker unpacker(packed_.view); !unpacker.isAtEnd();) {
        QByteArrayView name, note;
        unpacker.bytes(name);
        unpacker.bytes(note);
        if (name == topic)
            return restored(note);
    }
    return std::nullopt;
}

} // namespace mw::cache
