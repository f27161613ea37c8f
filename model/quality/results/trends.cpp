#include "model/quality/results/trends.h"

#include <cmath>

namespace mw::quality {
namespace {

double medianOf(std::vector<double> values) {
    const auto middle = values.begin() + qsizetype(values.size() / 2);
    std::ranges::nth_element(values, middle);
    return values.empty() ? 0 : *middle;
}

bool isUnusualStep(double step, double before, std::vector<double> earlier) {
    // With little history, only halving or doubling stands out.
    if (earlier.size() < 3)
        return step < -before / 2 || step > before;
    const double usual = medianOf(earlier);
    for (double& other : earlier)
        other = std::abs(other - usual);
    return std::abs(step - usual) > std::max(6 * medianOf(earlier), 0.1 * before);
}

} // namespace

Trend passRateTrend(const std::vector<RunResult>& runs) {
    Trend trend;
    for (const RunResult& run : runs) {
        const int good = run.count(CheckStatus::Passed) + run.count(CheckStatus::Warned);
        const int all = int(run.checks.size()) - run.count(CheckStatus::Skipped);
        trend.points.push_back({run.started, all == 0 ? 0 : 100.0 * good / all, run.outcome() != Outcome::Passed});
    }
    return trend;
}

Trend checkTrend(const std::vector<RunResult>& runs, const QString& checkId) {
    Trend trend;
    for (const RunResult& run : runs) {
        const auto check = std::ranges::find(run.checks, checkId, &CheckResult::id);
        if (check == run.checks.end() || !check->value)
            continue;
        trend.name = check->element + ": " + check->title;
        trend.limits = check->limits;
        trend.points.push_back({run.started, *check->value, check->status != CheckStatus::Passed});
    }
    return trend;
}

Trend rowCountTrend(const std::vector<RunResult>& runs, const QString& object) {
    Trend trend{object};
    std::vector<double> steps;
    for (const RunResult& run : runs) {
        const auto found = std::ranges::find(run.objects, object, &ObjectResult::name);
        // Another server, or a file dropped by hand, is other data and not a jump in this.
        if (found == run.objects.end() || !found->rows || run.server != runs.back().server)
            continue;
        TrendPoint point{run.started, double(*found->rows)};
        if (!trend.points.empty()) {
            const double before = trend.points.back().value;
            point.isMarked = isUnusualStep(point.value - before, before, steps);
            steps.push_back(point.value - before);
        }
        trend.points.push_back(point);
    }
    return trend;
}

} // namespace mw::quality
