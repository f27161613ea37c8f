#pragma once

#include <QString>

namespace mw {

/// The path of the DuckDB program, version 1.2 or later: $MESHWRIGHT_DUCKDB, else the one beside the running program,
/// else the one on PATH. Throws, saying how to get it, when there is none.
QString duckDbProgram();

/// Why `duckDbProgram` throws; empty when it does not.
QString duckDbProblem();

} // namespace mw
