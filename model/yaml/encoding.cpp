#include "model/yaml/encoding.h"

#include <QStringDecoder>

namespace mw::yaml {
namespace {

/// The bytes 0x80 to 0x9F, where Windows-1252 differs from Latin-1.
constexpr QStringView windowsRow = u"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

QStringConverter::Encoding utf16Of(Encoding::Charset charset) {
    return charset == Encoding::Charset::Utf16LittleEndian ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

} // namespace

QString fromWindows1252(const QByteArray& bytes) {
    QString text = QString::fromLatin1(bytes);
    for (QChar& c : text)
        if (c.unicode() >= 0x80 && c.unicode() < 0xA0)
            c = windowsRow[c.unicode() - 0x80];
    return text;
}

Encoding Encoding::of(const QByteArray& bytes) {
    Encoding encoding;
    if (bytes.startsWith("\xFF\xFE"))
        encoding.charset = Charset::Utf16LittleEndian;
    else if (bytes.startsWith("\xFE\xFF"))
        encoding.charset = Charset::Utf16BigEndian;
    else if (!bytes.isValidUtf8())
        encoding.charset = Charset::Windows1252;
    encoding.carriageReturnsOnly = !bytes.contains('\n') && bytes.contains('\r');
    return encoding;
}

QByteArray Encoding::decode(const QByteArray& bytes) const {
    QByteArray text = bytes;
    if (charset == Charset::Windows1252) {
        text = fromWindows1252(bytes).toUtf8();
    } else if (charset != Charset::Utf8) {
        QStringDecoder decoder(utf16Of(charset), QStringConverter::Flag::ConvertInitialBom);
        text = QString(decoder(bytes)).toUtf8();
    }
    return carriageReturnsOnly ? text.replace('\r', '\n') : text;
}

QByteArray Encoding::encode(const QByteArray& text) const {
    QByteArray bytes = text;
    if (carriageReturnsOnly)
        bytes.replace('\n', '\r');
    if (charset == Charset::Utf8)
        return bytes;
    QString characters = QString::fromUtf8(bytes);
    if (charset != Charset::Windows1252) {
        QStringEncoder encoder(utf16Of(charset), QStringConverter::Flag::WriteBom);
        return encoder(characters);
    }
    for (QChar& c : characters) {
        if (const qsizetype at = c.unicode() < 0x80 ? -1 : windowsRow.indexOf(c); at >= 0)
            c = QChar(char16_t(0x80 + at));
        else if (c.unicode() > 0xFF || (c.unicode() >= 0x80 && c.unicode() < 0xA0))
            return bytes;
    }
    const QByteArray narrow = characters.toLatin1();
    // Bytes that happen to be valid UTF-8 would be read back as other characters.
    return narrow.isValidUtf8() ? bytes : narrow;
}

} // namespace mw::yaml
