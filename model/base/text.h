#pragma once

#include <QStringDecoder>

#include <optional>

/// The one way between bytes and text.
namespace mw {

struct TextEncoding {
    /// None is Windows-1252, which is what text that is not Unicode is taken for.
    std::optional<QStringConverter::Encoding> unicode = QStringConverter::Utf8;
    bool hasMark = false;

    /// What the first bytes tell: a byte-order mark, or the zeros of UTF-16 and UTF-32. Otherwise UTF-8.
    static TextEncoding ofStart(QByteArrayView start);
    /// The same, but Windows-1252 when the bytes are not valid UTF-8.
    static TextEncoding of(QByteArrayView bytes);

    bool isUtf8() const { return unicode == QStringConverter::Utf8; }
    /// UTF-16 or UTF-32.
    bool isWide() const { return unicode && !isUtf8(); }
    /// Such as `UTF-16`.
    QString name() const;
    bool operator==(const TextEncoding&) const = default;
};

/// Decodes text that comes in pieces, which may be cut anywhere. A Unicode byte-order mark is dropped.
class TextDecoder {
public:
    explicit TextDecoder(TextEncoding encoding = {});
    /// Whole characters only: the start of a cut one waits for the next piece.
    QString decode(QByteArrayView piece);
    /// Whether some bytes so far were not of this encoding.
    bool hasError() const { return unicode_ && unicode_->hasError(); }

private:
    std::optional<QStringDecoder> unicode_;
    QString held_;
};

QString decodeText(QByteArrayView bytes);
/// With a byte-order mark when the encoding has one. Nothing when the bytes would not read back as this text.
std::optional<QByteArray> encodeText(const QString& text, TextEncoding encoding);

} // namespace mw
