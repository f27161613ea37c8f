#pragma once

#include <QString>

/// Users' text made harmless for where it goes.
namespace mw::report {

/// One line without control characters, for a terminal or for XML.
QString plainLine(const QString& text);
/// For a table cell or a sentence: no markup, links, HTML or mentions.
QString markdownText(const QString& text);
QString htmlText(const QString& text);

} // namespace mw::report
