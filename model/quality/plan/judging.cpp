#include "model/base/tr.h"
#include "model/quality/plan/plan.h"

#include <cmath>

namespace mw::quality {
namespace {

/// Sums of doubles differ in their last digits with the order of adding.
bool isSameAmount(double a, double b) {
    return a == b || (std::abs(a - b) <= 1e-12 * std::abs(b) && a != std::round(a));
}

CheckStatus holdAgainst(const Threshold& limit, double value) {
    const bool onLower = isSameAmount(value, limit.value);
    const auto verdict = [](bool holds) { return holds ? CheckStatus::Passed : CheckStatus::Failed; };
    switch (limit.comparison) {
    case Comparison::Equal:
        return verdict(onLower);
    case Comparison::NotEqual:
        return verdict(!onLower);
    case Comparison::Greater:
        return verdict(value > limit.value && !onLower);
    case Comparison::GreaterOrEqual:
        return verdict(value > limit.value || onLower);
    case Comparison::Less:
        return verdict(value < limit.value && !onLower);
    case Comparison::LessOrEqual:
        return verdict(value < limit.value || onLower);
    default:
        if (onLower || isSameAmount(value, limit.upper))
            return CheckStatus::Warned;
        return verdict((value > limit.value && value < limit.upper) == (limit.comparison == Comparison::Between));
    }
}

} // namespace

void judgeNone(CheckResult& result, std::optional<double> value, qint64 rows) {
    const double count = value.value_or(0);
    result.value = count;
    result.limits = {0};
    result.status = count == 0 ? CheckStatus::Passed : CheckStatus::Failed;
    result.measured = count == 0
                          ? Tr::tr("no offending rows")
                          : Tr::tr("%1 offending row(s)", nullptr, int(std::min(count, 1e9))).arg(amountText(count));
    result.message = count == 0 ? Tr::tr("No row breaks this.")
                                : Tr::tr("Broken in %1 of %2 rows. Expected: %3.")
                                      .arg(amountText(count), amountText(double(rows)), result.expected);
}

QString listedValues(const QStringList& values) {
    return values.mid(0, 8).join(", ") + (values.size() > 8 ? ", …" : "");
}

QString thresholdText(const std::vector<Threshold>& thresholds, const QString& unit) {
    QStringList parts;
    for (const Threshold& limit : thresholds) {
        const QString lower = amountText(limit.value) + unit;
        const QString upper = amountText(limit.upper) + unit;
        static const QStringList signs = QString::fromUtf8("= ≠ > ≥ < ≤").split(' ');
        if (limit.comparison == Comparison::Between)
            parts << Tr::tr("between %1 and %2").arg(lower, upper);
        else if (limit.comparison == Comparison::NotBetween)
            parts << Tr::tr("not between %1 and %2").arg(lower, upper);
        else
            parts << signs[int(limit.comparison)] + ' ' + lower;
    }
    return parts.join(", ");
}

void judgeThresholds(CheckResult& result, const std::vector<Threshold>& thresholds, double value, const QString& unit) {
    result.value = value;
    result.status = CheckStatus::Passed;
    result.measured = amountText(value) + unit;
    for (const Threshold& limit : thresholds) {
        result.status = std::max(result.status, holdAgainst(limit, value));
        result.limits.push_back(limit.value);
        if (limit.comparison == Comparison::Between || limit.comparison == Comparison::NotBetween)
            result.limits.push_back(limit.upper);
    }
    result.message = Tr::tr("Measured %1; expected %2.").arg(result.measured, result.expected);
    if (result.status == CheckStatus::Warned)
        result.message +=
            ' ' + Tr::tr("That is exactly on a bound: the standard excludes the bounds, and other tools "
                         "include them. Use mustBeGreaterOrEqualTo and mustBeLessOrEqualTo to include them.");
}

} // namespace mw::quality
