#pragma once

#include "model/base/cancel.h"

#include <QStringList>

namespace mw {

/// The path of the DuckDB program: $MESHWRIGHT_DUCKDB, else the one beside the running program, else the one on PATH.
/// Throws, saying how to get it, when there is none. It is not run, so its version is not known.
QString duckDbProgram();

/// Why `duckDbProgram` throws; empty when it does not. Quick enough for the window's thread.
QString duckDbAbsence();

/// Why DuckDB cannot be used: it is absent, does not run, or is older than 1.2. Empty when it can, or on cancelling.
/// This runs it, so ask only once it has failed. Setting `allowed_paths` fails in every version that is too old.
QString duckDbProblem(const Cancel& cancel = Cancel::current());

/// The arguments that make it read statements from its input and print bare results, whatever the user's settings.
QStringList duckDbBatchArguments();

} // namespace mw
