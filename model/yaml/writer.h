#pragma once

#include "model/yaml/tree.h"

namespace mw::yaml {

/// Spells new values in the manner of the text around them. Lines end in a bare line feed.
struct Writer {
    int mapIndent = 2;
    int listIndent = 2; ///< 0 for lists whose dashes stand under their key
    Style quotes = Style::Plain;
    bool json = false;
    bool paddedBraces = false;
    /// Uses only forms that no neighbouring text can change the meaning of.
    bool cautious = false;

    /// On one line. `inFlow` is for a place inside brackets.
    QByteArray inlined(const Value& value, bool inFlow) const;
    QByteArray key(const QString& name, bool inFlow) const;
    /// In brackets, one entry a line, for a value whose line is indented by `indent`.
    QByteArray spread(const Value& value, const QByteArray& indent, const QByteArray& step) const;
    /// What follows the colon of a key, or the dash of an item, that stands at `column`.
    QByteArray afterKey(const Value& value, int column) const;
    QByteArray afterDash(const Value& value, int column) const;
    /// A collection's entries at `column`; the first line comes without its indentation.
    QByteArray entries(const Value& value, int column) const;
};

/// Header and lines of a `|` or `>` scalar, or nothing when that form cannot hold the text.
std::optional<QByteArray> blockScalar(const QString& text, Style style, int column, int width = 100);

} // namespace mw::yaml
