#include "model/cache/digest.h"

#include <QCryptographicHash>

namespace mw::cache {

Digest Digest::ofBytes(QByteArrayView content) {
    Digest digest;
    const QByteArray whole = QCryptographicHash::hash(content, QCryptographicHash::Blake2b_256);
    std::copy_n(whole.constData(), digest.bytes.size(), digest.bytes.data());
    return digest;
}

} // namespace mw::cache
