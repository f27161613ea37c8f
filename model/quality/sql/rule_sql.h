#pragma once

#include "model/quality/sql/dialect.h"

#include <functional>

/// SQL that someone else wrote, made fit to run.
namespace mw::quality {

/// The SQL name of the data that a table name stands for. Throws when it is not data under test.
using TableResolver = std::function<QString(const QString& name)>;

struct RuleSql {
    QString statement;
    /// Set when the statement only counts the rows of `countedTable` that meet this condition.
    QString condition, countedTable;
};

/// Fills in `{object}`, `{property}` and their common other names.
QString fillPlaceholders(const QString& sql, const Dialect& dialect, const QString& object, const QString& property);

/// Throws unless `sql` is one SELECT that reads only tables that `resolve` knows and, outside a sandbox, calls only
/// functions that are known to have no effects. Comments are dropped.
RuleSql admitSelect(const QString& sql, const Dialect& dialect, const TableResolver& resolve);

/// The same for a condition on rows, which may read no table at all.
QString admitCondition(const QString& condition, const Dialect& dialect);

} // namespace mw::quality
