#pragma once

#include "model/base/error.h"
#include "model/sql/dialect.h"
#include "model/sql/relation.h"

#include <functional>

/// What the statements of a text read. Positions count the text's characters. Nothing is run, and no mistake in the
/// text is an error: what cannot be followed is a doubt, and the names in it count as possibly read.
namespace mw::sql {

/// What is known of a table's columns. Unless it `isComplete`, it may have more.
struct KnownColumns {
    QStringList names;
    bool isComplete = false;
    bool operator==(const KnownColumns&) const = default;
};
/// Is asked by the parts of a table's name.
using Catalog = std::function<KnownColumns(const QStringList& table)>;

/// A column without which a statement fails or changes.
struct Use {
    Origin origin;
    int offset = -1; ///< where it is named; -1 when it is only implied
    /// In a join, filter, grouping or sorting.
    bool decidesRows = false;
};

struct TableUse {
    int table = 0;
    int offset = 0;
    int starOffset = -1; ///< of a `*` that takes its columns
};

struct Statement {
    enum class Kind {
        Query,
        View,
        Table, ///< made from a query
        Change ///< INSERT, UPDATE, MERGE or DELETE
    };
    Kind kind = Kind::Query;
    int offset = 0;
    QStringList target; ///< the table that it writes
    /// The columns that it gives or writes.
    Relation result;
    /// With those of the temporary tables that it reads.
    std::vector<Use> uses;
    std::vector<TableUse> tables;
    /// Where it could not be followed.
    std::vector<int> doubts;
};

struct Script {
    /// The names of the stored tables that it reads or writes.
    std::vector<QStringList> tables;
    std::vector<Statement> statements;
};

constexpr int deepestNesting = 150;
/// Thrown when brackets nest deeper than that, or the work is out of all proportion to the text.
struct TooComplex : Error {
    TooComplex();
};

/// Besides what the dialects have, `* without (a)` leaves out a column that need not be there. Throws only TooComplex
/// and Cancelled.
Script trace(QStringView text, const Dialect& dialect, const Catalog& catalog);

/// Much quicker, and roughly: the names after FROM and JOIN, and those of the tables that it makes or changes.
struct Outline {
    QList<QStringList> reads, writes;
};
Outline outlineOf(QStringView text, const Dialect& dialect);

/// The text with a column's name changed, wherever it stands as a name and is no function.
QString withColumnRenamed(const QString& text, const QString& from, const QString& to);

} // namespace mw::sql
