#pragma once

#include "model/quality/plan/dataset.h"

/// Finds out how a local file spells its values, where the contract does not say.
namespace mw::quality {

/// The columns whose type rests on their spelling.
std::vector<size_t> parsedColumns(const Dataset& dataset);

/// Reads all of the `suspects` in every known spelling, and gives each the one that fits most of its cells.
/// Returns whether any column is now read differently.
bool surveySpellings(Dataset& dataset, std::vector<size_t> suspects, RunOptions::DateOrder order);

/// The spelling, and so the type, that fits every one of a column's first values; String when none does.
std::vector<Spelling> guessTypes(const Dataset& dataset, const std::vector<size_t>& columns);

/// Gives those of the columns that have no type the one that fits every one of their cells.
void inferTypes(Dataset& dataset, std::vector<size_t> columns, RunOptions::DateOrder order);

/// The results of aggregates over the table, in as few statements as the engine allows.
Row aggregate(Source& source, const QString& prefix, const QStringList& measures, const QString& from);

} // namespace mw::quality
