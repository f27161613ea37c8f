#include "model/base/text.h"

#include <algorithm>

namespace mw {
namespace {

/// The bytes 0x80 to 0x9F, where Windows-1252 differs from Latin-1. Qt knows it only when it is built with ICU.
constexpr QStringView windowsRow = u"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

bool isInWindowsRow(QChar c) {
    return c.unicode() >= 0x80 && c.unicode() < 0xA0;
}

QString fromWindows1252(QByteArrayView bytes) {
    QString text = QString::fromLatin1(bytes);
    for (QChar& c : text)
        if (isInWindowsRow(c))
            c = windowsRow[c.unicode() - 0x80];
    return text;
}

std::optional<QByteArray> toWindows1252(QString text) {
    for (QChar& c : text) {
        if (c.unicode() <= 0xFF && !isInWindowsRow(c))
            continue;
        const qsizetype at = windowsRow.indexOf(c);
        if (at < 0)
            return std::nullopt;
        c = QChar(char16_t(0x80 + at));
    }
    QByteArray bytes = text.toLatin1();
    // Bytes that happen to be valid UTF-8 would be read back as other characters.
    if (bytes.isValidUtf8() && QString::fromUtf8(bytes) != text)
        return std::nullopt;
    return bytes;
}

/// The first character of wide text without a mark, which shows by the zeros in it; 0 for anything else.
char16_t firstWideCharacter(QByteArrayView start) {
    if (start.size() < 4 || (start[2] != 0 && start[3] != 0))
        return 0;
    const auto first = std::find_if(start.begin(), start.begin() + 3, [](char byte) { return byte != 0; });
    const QChar character = QLatin1Char(*first);
    return character.isPrint() || character.isSpace() ? character.unicode() : 0;
}

} // namespace

TextEncoding TextEncoding::ofStart(QByteArrayView start) {
    if (const auto marked = QStringConverter::encodingForData(start))
        return {marked, true};
    return {QStringConverter::encodingForData(start, firstWideCharacter(start)).value_or(QStringConverter::Utf8)};
}

TextEncoding TextEncoding::of(QByteArrayView bytes) {
    TextEncoding encoding = ofStart(bytes);
    if (encoding.isUtf8() && !bytes.isValidUtf8())
        encoding.unicode.reset();
    return encoding;
}

QString TextEncoding::name() const {
    if (!unicode)
        return "Windows-1252";
    return QString(QStringConverter::nameForEncoding(*unicode)).remove("LE").remove("BE");
}

TextDecoder::TextDecoder(TextEncoding encoding) {
    if (encoding.unicode)
        unicode_.emplace(*encoding.unicode);
}

QString TextDecoder::decode(QByteArrayView piece) {
    if (!unicode_)
        return fromWindows1252(piece);
    QString text = unicode_->decode(piece);
    text.prepend(std::exchange(held_, {}));
    if (!text.isEmpty() && text.back().isHighSurrogate()) {
        held_ = text.back();
        text.chop(1);
    }
    return text;
}

QString decodeText(QByteArrayView bytes) {
    return TextDecoder(TextEncoding::of(bytes)).decode(bytes);
}

std::optional<QByteArray> encodeText(const QString& text, TextEncoding encoding) {
    if (!encoding.unicode)
        return toWindows1252(text);
    const QString marked = encoding.hasMark ? QChar(QChar::ByteOrderMark) + text : text;
    return QByteArray(QStringEncoder(*encoding.unicode).encode(marked));
}

} // namespace mw
