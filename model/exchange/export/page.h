#pragma once

#include "model/contract/contract.h"

/// A contract or product as headings, paragraphs and tables of plain text, for Markdown and for the HTML catalog.
namespace mw::exchange {

struct Section {
    QString heading, text;
    QStringList columns;
    QList<QStringList> rows;
};

/// The lines of a text, each with its indentation. Joined, a list would be one item, and a comment would swallow a
/// query.
QStringList linesOf(const QString& text);

/// Everything that the file says: what has no place of its own is told as key and value.
std::vector<Section> sectionsOf(const Contract& contract, const std::vector<const SchemaObject*>& objects);
std::vector<Section> sectionsOf(const Product& product);

} // namespace mw::exchange
