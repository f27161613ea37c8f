#pragma once

#include "model/quality/plan/dataset.h"

/// Finds the exact type for numbers that are held as text or in JSON.
namespace mw::quality {

/// Whether its type depends on the digits that it turns out to have.
bool needsDigits(const Cell& cell, const Dialect& dialect);
/// A condition that a cell of a file has more decimals than it is read with; empty where that cannot be.
QString losesDigits(const Cell& cell);

/// Sizes the numbers of a dataset that has just been opened. The columns of a file go by its census, or else by their
/// first rows, which the scan then confirms. All others take a scan of their own.
void sizeNumbers(Dataset& dataset);
/// Sizes those of the columns that hold numbers by all their cells. Returns whether any is now read differently.
bool measureDigits(Dataset& dataset, const std::vector<size_t>& columns);

} // namespace mw::quality
