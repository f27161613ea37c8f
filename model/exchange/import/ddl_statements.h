#pragma once

#include "model/exchange/import/ddl_database.h"

/// The statements that a replay follows. Each takes a cursor behind the words that name the statement, and throws at
/// a mistake.
namespace mw::exchange {

/// What stands between CREATE and the kind of object.
struct CreateOptions {
    bool replaces = false, isUnique = false, isView = false;
};

void createDdlTable(ReplayedDatabase& database, DdlCursor cursor, const CreateOptions& options);
void createDdlType(ReplayedDatabase& database, DdlCursor cursor);
void createDdlUniqueIndex(ReplayedDatabase& database, DdlCursor cursor);
void alterDdlTable(ReplayedDatabase& database, DdlCursor cursor);

/// Adds columns and constraints, as the bracket of a CREATE TABLE lists them.
void readDdlDefinitions(ReplayedDatabase& database, ReplayedTable& table, const DdlCursor& list);
/// Gives the column the type that stands here.
void readDdlColumnType(const ReplayedDatabase& database, ReplayedColumn& column, DdlCursor& cursor);
/// Reads what follows a column's type; without a column, a constraint of the table.
void readDdlConstraints(ReplayedDatabase& database, ReplayedTable& table, ReplayedColumn* column, DdlCursor cursor);
bool startsDdlConstraint(const DdlCursor& cursor);
/// Adds the columns of the table that is named here, as LIKE does.
void copyDdlColumns(ReplayedDatabase& database, ReplayedTable& table, DdlCursor& cursor);

/// Why a statement was not applied.
QString unknownTableReason();
QString unknownColumnReason();
QString unknownFormReason();

} // namespace mw::exchange
