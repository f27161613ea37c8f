#pragma once

#include "model/exchange/import/ddl_cursor.h"

/// From the text of a script to its statements.
namespace mw::exchange {

QString dialectOfScript(const QString& text);
/// The text with blanks for what only a database's client reads: rows to copy, its commands, and other delimiters.
QString withoutClientText(QString text);
std::vector<DdlCursor> statementsOf(const DdlCursor::Script& script, const QString& dialect);
/// The name of the function, procedure or trigger that the statement defines; else empty.
QString routineDefinedBy(const sql::Cursor& statement);

} // namespace mw::exchange
