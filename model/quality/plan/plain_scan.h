#pragma once

#include "model/quality/plan/plan.h"

namespace mw::quality {

/// By the measure's SQL.
using MeasuredValues = QHash<QString, std::optional<QString>>;

/// Judging each cell's text in SQL takes a third longer than letting DuckDB convert it. So where a census has found
/// columns plain throughout, the measures are taken with those converted, which gives the same values. `oddCells` are
/// those of the measures that gather a column's odd cells. Gives nothing where this way cannot be taken.
std::optional<MeasuredValues> scanPlainly(const Plan& plan, QStringList measures,
                                          const std::map<size_t, QString>& oddCells);

} // namespace mw::quality
