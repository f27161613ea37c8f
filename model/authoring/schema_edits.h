#pragma once

#include "model/yaml/editor.h"

/// Edits to a contract's tables and columns. An element is named by its pointer.
namespace mw {

/// Adds an empty table with a name that is free. Returns its pointer.
QString addObject(yaml::Editor& editor);

/// Where a column goes that is added at an element: after a column, inside a table, or with `inside`, into a group.
struct Insertion {
    QString list;
    int index;
};
Insertion insertionAt(yaml::Node root, const QString& element, bool inside);

/// Adds a text column with a name that is free. Returns its pointer.
QString addColumn(yaml::Editor& editor, const Insertion& place);
/// In any order; an element inside another that goes is fine.
void removeElements(yaml::Editor& editor, const QStringList& elements);
/// Moves elements of one list by one place. Returns their new pointers.
QStringList moveElements(yaml::Editor& editor, const QStringList& elements, bool up);

/// Sets the logical type. Constraints and a physical type that contradict it go; what a list or map needs is started.
/// Throws rather than drop nested fields.
void retype(yaml::Editor& editor, const QString& property, const QString& logicalType);

/// Adds a column for each row of cells copied from a spreadsheet; a name that exists is updated instead. A header row
/// says what the cells mean; without one they are name, type, description and required. Returns the number of rows.
int pasteColumns(yaml::Editor& editor, const Insertion& place, const QString& cells);
/// The same cells, with a header row, for the elements.
QString copyColumns(yaml::Node root, const QStringList& elements);

} // namespace mw
