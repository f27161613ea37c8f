#pragma once

#include "model/quality/results/result.h"

/// What the stored runs of one contract show over time.
namespace mw::quality {

struct TrendPoint {
    QDateTime time;
    double value = 0;
    /// It failed, or it jumped.
    bool isMarked = false;
};

struct Trend {
    QString unit; ///< translated, as the title of an axis
    std::vector<TrendPoint> points;
    std::vector<double> limits; ///< those of the newest run
};

/// The percentage of the checks that were to run which passed or only warned.
Trend passRateTrend(const std::vector<RunResult>& runs);
/// One check's value, against its limits.
Trend checkTrend(const std::vector<RunResult>& runs, const QString& checkId);
/// An object's rows. A step is marked when it is far from the steps before it, by their median deviation.
Trend rowCountTrend(const std::vector<RunResult>& runs, const QString& object);

} // namespace mw::quality
