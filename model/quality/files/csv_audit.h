#pragma once

#include "model/quality/engines/connection.h"
#include "model/quality/files/csv.h"

namespace mw::quality {

/// Reads the file to its end, since DuckDB takes a gzip file that is cut short for a whole one, and throws when it is.
/// Says where a cell in quotes looks like rows that two stray quotes have swallowed; empty when none does.
/// With `areRowsLines`, the file is known to be whole and to have each row on one line, and is not read.
QString auditCsv(const DataFile& data, const CsvLayout& layout, bool areRowsLines, const Budget& budget);

} // namespace mw::quality
