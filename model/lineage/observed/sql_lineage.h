#pragma once

#include "model/base/cancel.h"
#include "model/lineage/observed/json_reading.h"

#include <set>

/// Which columns of which tables a SELECT's columns come from.
namespace mw::lineage {

struct ParsedSql {
    Record query;    ///< DuckDB's syntax tree
    QString problem; ///< why there is none
};
/// Parses with one run of DuckDB, which is given the statements as text and runs none of them.
/// Throws only Cancelled.
std::vector<ParsedSql> parseSql(const QStringList& statements, const Cancel& cancel = Cancel::current());

struct SourceColumn {
    int table = 0;
    QString column;
    auto operator<=>(const SourceColumn& other) const {
        return table != other.table ? table <=> other.table : column.compare(other.column, Qt::CaseInsensitive) <=> 0;
    }
    bool operator==(const SourceColumn& other) const { return (*this <=> other) == 0; }
};

struct SqlColumn {
    QString name;
    std::set<SourceColumn> sources;
    bool computed = false;
};

struct SqlRelation {
    std::vector<SqlColumn> columns;
    /// Tables whose further columns, which are not known, pass through under their own names.
    std::vector<int> open;
};

/// A table with these columns, each its own source. Unless it `isComplete`, it may have more.
SqlRelation storedRelation(int table, const QStringList& columns, bool isComplete);

/// What is known of a table, by the parts of its name.
using TableLookup = std::function<SqlRelation(const QStringList& name)>;

struct SqlLineage {
    SqlRelation result;
    /// Read in joins, filters and groupings, where they decide the rows.
    std::set<SourceColumn> indirect;
};
/// Throws, with the reason, when the query cannot be resolved without guessing.
SqlLineage traceSql(const Record& query, const TableLookup& lookUp);

} // namespace mw::lineage
