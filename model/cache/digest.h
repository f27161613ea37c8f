#pragma once

#include "model/base/archive.h"

#include <array>

namespace mw::cache {

/// Stands for some bytes. Nobody can make others with the same one, so a contract cannot pose as an earlier text.
struct Digest {
    std::array<char, 24> bytes{};

    static Digest ofBytes(QByteArrayView content);
    template <class... Values>
    static Digest of(const Values&... values) {
        return ofBytes(pack(values...));
    }
    bool operator==(const Digest&) const = default;
};

inline size_t qHash(const Digest& digest, size_t seed = 0) {
    return qHashBits(digest.bytes.data(), digest.bytes.size(), seed);
}

template <Archive A>
void transfer(A& archive, Digest& digest) {
    QByteArrayView view(digest.bytes.data(), qsizetype(digest.bytes.size()));
    archive.bytes(view);
    if constexpr (A::reads)
        std::copy_n(view.data(), std::min(size_t(view.size()), digest.bytes.size()), digest.bytes.data());
}

} // namespace mw::cache
