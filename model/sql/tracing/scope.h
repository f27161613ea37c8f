#pragma once

#include "model/sql/tracing/context.h"

namespace mw::sql {

/// One item of a FROM clause.
struct Source {
    QStringList name; ///< its alias, or else the table's name
    RelationPtr relation;
    bool isAliased = false;
    /// Its rows are the items of a list, so its alias is one item and its unnamed columns are members of that.
    bool isList = false;
    /// The other side of a SEMI or ANTI join, which gives no columns.
    bool onlyFilters = false;
};

/// Whether a name may be an alias of the query's own SELECT list.
enum class Aliases { Hidden, AfterColumns, First };

/// What a name stands for.
struct Meaning {
    Origins origins;
    bool isComputed = false;
    bool isFound = true;
};

/// The names that one query can see.
struct Scope {
    const Scope* outer = nullptr;
    /// A subquery in FROM that is not LATERAL sees its neighbours only by their aliases.
    bool seesOuterOnlyQualified = false;
    std::vector<Source> sources;
    /// The columns of USING and NATURAL joins, which stand once for both sides.
    std::vector<Column> shared;
    QHash<QString, RelationPtr> commonTables; ///< by name in lower case
    QHash<QString, Origins> windows;
    QStringList variables; ///< of a lambda
    const Relation* selected = nullptr;

    /// Null when WITH has defined none of that name.
    RelationPtr commonTable(const QString& name) const;
    /// In this scope or an outer one; null when there is none.
    const Source* sourceNamed(const QStringList& qualifier) const;
    /// All that `*` gives.
    Relation star() const;
    /// How many columns a search for a name goes through.
    qsizetype width() const;

    /// The meaning of `a.b.c` as a value.
    Meaning resolve(const QStringList& parts, Aliases aliases, const Dialect& dialect) const;
    /// The known columns that a name could be, where it is not even sure to be a column.
    Origins suspectsFor(const QString& pattern) const;
};

/// A column of one source, whether it is known or not.
Meaning columnOf(const Source& source, const QString& name);

} // namespace mw::sql
