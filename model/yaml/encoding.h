#pragma once

#include <QString>

namespace mw::yaml {

/// How a file's bytes differ from the UTF-8 text that is read and edited. A UTF-8 BOM stays in the text.
struct Encoding {
    enum class Charset { Utf8, Utf16LittleEndian, Utf16BigEndian, Windows1252 };
    Charset charset = Charset::Utf8;
    bool carriageReturnsOnly = false;

    static Encoding of(const QByteArray& bytes);
    QByteArray decode(const QByteArray& bytes) const;
    /// Text that Windows-1252 cannot hold stays UTF-8.
    QByteArray encode(const QByteArray& text) const;
    bool operator==(const Encoding&) const = default;
};

/// Qt 6.4 has no decoder for it.
QString fromWindows1252(const QByteArray& bytes);

} // namespace mw::yaml
