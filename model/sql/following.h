#pragma once

#include "model/sql/script.h"

#include <QMap>

namespace mw::sql {

/// How a stored table has changed. Names are as the data has them.
struct TableChange {
    QString name, newName;
    QStringList columns, newColumns;
    /// From each column that readers should leave to the one that takes its place.
    QMap<QString, QString> successors;
};

struct Splice {
    qsizetype offset = 0, length = 0;
    QString text;
};
QString withSplices(QString text, const std::vector<Splice>& splices);

struct Following {
    /// In the order of the text; none when there is a doubt.
    std::vector<Splice> splices;
    /// Why the parser is not certain; empty when it is.
    QString doubt;
};

/// The edits by which the statements read the table's new names, and give what they gave under the names that they
/// gave. Every edit is traced, and so is the result. Throws only Cancelled.
Following follow(const QString& text, const Dialect& dialect, const TableChange& change);

} // namespace mw::sql
