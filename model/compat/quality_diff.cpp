#include "model/base/tr.h"
#include "model/compat/recorder.h"

#include <cmath>
#include <limits>

namespace mw::compat {
namespace {

/// The measurements that a rule accepts. The second of each pair settles ties between open and closed ends.
struct Accepted {
    std::pair<double, int> low{-std::numeric_limits<double>::infinity(), 0};
    std::pair<double, int> high{std::numeric_limits<double>::infinity(), 0};
    QStringList holes;
};

/// Of a count, "fewer than 1" says what "at most 0" does.
Accepted amongWholeNumbers(Accepted range) {
    const auto [low, lowIsOpen] = range.low;
    const auto [high, highIsOpen] = range.high;
    range.low = {lowIsOpen != 0 ? std::floor(low) + 1 : std::ceil(low), 0};
    range.high = {highIsOpen != 0 ? std::ceil(high) - 1 : std::floor(high), 0};
    return range;
}

Accepted acceptedBy(const QualityRule& rule) {
    Accepted range;
    if (rule.type == QualityType::Library)
        range.low = {0, 0};
    const auto from = [&](double value, int open) { range.low = std::max(range.low, {value, open}); };
    const auto upTo = [&](double value, int open) { range.high = std::min(range.high, {value, -open}); };
    for (const auto& [comparison, value, upper] : rule.thresholds) {
        using enum Comparison;
        if (comparison == NotEqual || comparison == NotBetween)
            range.holes << QString("%1 %2").arg(value, 0, 'g', 17).arg(upper, 0, 'g', 17);
        if (comparison == Equal || comparison == Greater || comparison == GreaterOrEqual || comparison == Between)
            from(value, comparison == Greater || comparison == Between ? 1 : 0);
        if (comparison == Equal || comparison == Less || comparison == LessOrEqual || comparison == Between)
            upTo(comparison == Between ? upper : value, comparison == Less || comparison == Between ? 1 : 0);
    }
    if (rule.type != QualityType::Library || rule.metric == Metric::Unknown)
        return range;
    // ODCS 3.0 lets a rule leave out its limit.
    if (rule.thresholds.empty() && rule.metric == Metric::RowCount)
        from(0, 1);
    else if (rule.thresholds.empty())
        upTo(0, 0);
    return rule.percent ? range : amongWholeNumbers(range);
}

/// The arguments but the list of valid values, which is compared as allowed values.
QString argumentsOf(const QualityRule& rule) {
    QStringList parts;
    for (const char* key : {"pattern", "missingValues", "properties"})
        parts << labelled(key, shown(rule.argument(key)));
    return parts.join(' ').simplified();
}

QString ruleText(const QualityRule& rule) {
    const QString metric = rule.node["metric"].text() + rule.node["rule"].text();
    QStringList parts{metric.isEmpty() && rule.query.isEmpty() ? rule.name + ' ' + rule.description
                                                               : metric + rule.query,
                      argumentsOf(rule)};
    for (const Threshold& threshold : rule.thresholds)
        parts << labelled(comparisonKey(threshold.comparison), shown(rule.node[comparisonKey(threshold.comparison)]));
    parts << (rule.percent ? "%" : "") << (rule.onlyWarns() ? Tr::tr("(warns only)") : QString());
    return parts.join(' ').simplified();
}

/// Whether the rule is nothing but the property's list of allowed values.
bool statesAllowedValues(const QualityRule& rule, const Property* property) {
    const yaml::Node values = rule.argument("validValues");
    return property && values && argumentsOf(rule).isEmpty() && acceptedBy(rule).high.first <= 0 &&
           property->allowedValues() == values.texts();
}

void compareRule(const Recorder& changes, const QualityRule& before, const QualityRule& after) {
    const Accepted a = acceptedBy(before);
    const Accepted b = acceptedBy(after);
    const yaml::Node oldValues = before.argument("validValues");
    const yaml::Node newValues = after.argument("validValues");
    const bool looser =
        b.low < a.low || b.high > a.high || (after.onlyWarns() && !before.onlyWarns()) || (oldValues && !newValues);
    const bool tighter =
        b.low > a.low || b.high < a.high || (before.onlyWarns() && !after.onlyWarns()) || (newValues && !oldValues);
    const bool queryDiffers = before.query.simplified() != after.query.simplified();
    const bool onlyFollowsRenames =
        queryDiffers && followingRenames(changes, before.query).simplified() == after.query.simplified();
    if (onlyFollowsRenames)
        changes.add(ChangeKind::Respelled, before.query, after.query, after.node);
    const bool otherMeaning =
        before.type != after.type || before.metric != after.metric || a.holes != b.holes ||
        before.percent != after.percent || argumentsOf(before) != argumentsOf(after) ||
        (queryDiffers && !onlyFollowsRenames) ||
        (before.metric == Metric::Unknown && before.node["metric"].text() != after.node["metric"].text());
    if (otherMeaning || looser || tighter)
        changes.add(otherMeaning || (looser && tighter) ? ChangeKind::QualityChanged
                    : looser                            ? ChangeKind::QualityLoosened
                                                        : ChangeKind::QualityTightened,
                    ruleText(before), ruleText(after), after.node);
    if (oldValues && newValues)
        compareValueLists(changes, oldValues.texts(), newValues.texts());
    for (const char* key : {"name", "dimension"})
        changes.addIfDifferent(ChangeKind::DocumentationChanged, before.node, after.node, key);
    changes.compareRest(before.node["arguments"], after.node["arguments"],
                        {"pattern", "missingValues", "properties", "validValues"});
    // clang-format off
    changes.compareRest(before.node, after.node,
                        {"name", "dimension", "type", "metric", "rule", "query", "unit", "severity", "arguments",
                         "validValues", "pattern", "missingValues", "properties", "mustBe", "mustNotBe",
                         "mustBeGreaterThan", "mustBeGreaterOrEqualTo", "mustBeLessThan", "mustBeLessOrEqualTo",
                         "mustBeBetween", "mustNotBeBetween"});
    // clang-format on
}

/// A rule of ODCS 3.0 that later libraries lack, which converting keeps as the implementation of a custom rule.
yaml::Node keptRule(const QualityRule& rule) {
    return rule.node["engine"].text() == "odcs-3.0" ? rule.node["implementation"] : yaml::Node();
}

/// The same for such a rule and for its conversion; empty for any other.
QString unconvertedText(const QualityRule& rule) {
    if (rule.metric != Metric::Unknown || (!rule.node["rule"] && !keptRule(rule)))
        return {};
    QStringList parts;
    for (const yaml::Node source : {rule.node, keptRule(rule)})
        for (const auto& [key, value] : source.entries())
            if (!QStringList{"type", "engine", "implementation", "customProperties"}.contains(key.text()))
                parts << labelled(key.text(), shown(value));
    for (const yaml::Node custom : rule.node["customProperties"].items())
        parts << labelled(custom["property"].text(), shown(custom["value"]));
    parts.sort();
    return parts.join('\n');
}

} // namespace

void compareQuality(const Recorder& element, const Element& before, const Element& after) {
    const auto kind = [](const QualityRule& r) { return QString("%1 %2 ").arg(int(r.type)).arg(int(r.metric)); };
    const auto measure = [&](const QualityRule& r) { return kind(r) + r.query.simplified() + argumentsOf(r); };
    const auto direction = [&](const QualityRule& r) {
        return measure(r) + (r.thresholds.empty() ? "" : comparisonKey(r.thresholds.front().comparison));
    };
    const Pairing<QualityRule> pairing = pairUp<QualityRule>(
        before.quality.all(), after.quality.all(),
        {[](const QualityRule& r) { return r.id; }, [](const QualityRule& r) { return shown(r.node); }, unconvertedText,
         [](const QualityRule& r) { return r.name; }, ruleText, direction, measure, kind});
    for (const QualityRule* gone : pairing.removed)
        if (!statesAllowedValues(*gone, element.old().property))
            element.add(ChangeKind::QualityRemoved, ruleText(*gone));
    for (const auto& [old, now] : pairing.pairs)
        if (const QString text = unconvertedText(*old);
            !keptRule(*now) || text.isEmpty() || text != unconvertedText(*now))
            compareRule(element, *old, *now);
    for (const QualityRule* fresh : pairing.added)
        if (!statesAllowedValues(*fresh, element.now().property))
            element.add(ChangeKind::QualityAdded, {}, ruleText(*fresh), fresh->node);
    if (pairing.reordered)
        element.add(ChangeKind::Reordered, {}, Tr::tr("quality rules"));
}

} // namespace mw::compat
