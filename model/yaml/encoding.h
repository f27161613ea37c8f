#pragma once

#include "model/base/text.h"

namespace mw::yaml {

/// How a file's bytes differ from the UTF-8 text that is read and edited. A UTF-8 BOM stays in the text.
struct Encoding {
    TextEncoding charset;
    bool carriageReturnsOnly = false;

    static Encoding of(const QByteArray& bytes);
    QByteArray decode(const QByteArray& bytes) const;
    /// Text that Windows-1252 cannot hold stays UTF-8.
    QByteArray encode(const QByteArray& text) const;
    bool operator==(const Encoding&) const = default;
};

} // namespace mw::yaml
