#pragma once

#include "model/quality/engines/census.h"
#include "model/quality/engines/connection.h"
#include "model/quality/files/locate.h"

namespace mw::quality {

/// Files of UTF-8 that are not packed, each with its header on the first line.
struct CsvFiles {
    std::vector<DataFile> files;
    char separator = ',';
    size_t columns = 0;
};

/// Looks at every cell, on all cores. Gives nothing where readers could disagree on the cells; see `StrictRows`.
std::optional<Census> takeCensus(const CsvFiles& csv, const Budget& budget);

} // namespace mw::quality
