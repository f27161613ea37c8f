#pragma once

#include "model/quality/plan/dataset.h"

/// Types for the columns that neither the contract nor the data's format gives one.
namespace mw::quality {

/// The spelling, and so the type, that fits every one of a column's first values; String when none does.
std::vector<Spelling> guessTypes(const Dataset& dataset, const std::vector<size_t>& columns);

/// Gives those of the columns that have no type the one that fits every one of their cells.
void inferTypes(Dataset& dataset, std::vector<size_t> columns, RunOptions::DateOrder order);

} // namespace mw::quality
