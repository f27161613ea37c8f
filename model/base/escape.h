#pragma once

#include <QStringList>

/// Users' text made harmless for where it goes.
namespace mw {

/// One line without control characters, for a terminal or for XML.
QString plainLine(const QString& text);
/// For a table cell or a sentence: no markup, links, HTML or mentions.
QString markdownText(const QString& text);
QString htmlText(const QString& text);

QString markdownRow(QStringList cells);
/// The row of headings and the line under it.
QString markdownHead(const QStringList& cells);
/// `tag` is `td` or `th`.
QString htmlRow(const QStringList& cells, const char* tag);

} // namespace mw
