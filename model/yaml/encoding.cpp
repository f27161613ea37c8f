#include "model/yaml/encoding.h"

namespace mw::yaml {

Encoding Encoding::of(const QByteArray& bytes) {
    Encoding encoding{TextEncoding::of(bytes), !bytes.contains('\n') && bytes.contains('\r')};
    // Other tools read wide text only by its mark, so without one the zeros are reported as mistakes.
    if (encoding.charset.isWide() && !encoding.charset.hasMark)
        encoding.charset = bytes.isValidUtf8() ? TextEncoding() : TextEncoding{std::nullopt};
    return encoding;
}

QByteArray Encoding::decode(const QByteArray& bytes) const {
    QByteArray text = charset.isUtf8() ? bytes : TextDecoder(charset).decode(bytes).toUtf8();
    if (carriageReturnsOnly)
        text.replace('\r', '\n');
    return text;
}

QByteArray Encoding::encode(const QByteArray& text) const {
    QByteArray bytes = text;
    if (carriageReturnsOnly)
        bytes.replace('\n', '\r');
    if (charset.isUtf8())
        return bytes;
    return encodeText(QString::fromUtf8(bytes), charset).value_or(bytes);
}

} // namespace mw::yaml
