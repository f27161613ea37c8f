#include "model/base/tr.h"
#include "model/compat/recorder.h"

#include <cmath>

namespace mw::compat {
namespace {

/// Greater when `after` admits fewer values.
std::partial_ordering tightnessOf(const std::optional<Bound>& before, const std::optional<Bound>& after,
                                  bool isMinimum) {
    if (!before || !after)
        return after.has_value() <=> before.has_value();
    bool firstIsNumber = false;
    bool secondIsNumber = false;
    const double first = before->value.toDouble(&firstIsNumber);
    const double second = after->value.toDouble(&secondIsNumber);
    if (firstIsNumber != secondIsNumber)
        return std::partial_ordering::unordered;
    // ISO dates and times sort as text.
    const std::partial_ordering rise = firstIsNumber ? second <=> first : after->value.compare(before->value) <=> 0;
    if (rise == 0)
        return after->exclusive <=> before->exclusive;
    return isMinimum ? rise : 0 <=> rise;
}

void recordTightness(const Recorder& changes, std::partial_ordering tightness, const QString& before,
                     const QString& after) {
    if (tightness != 0)
        changes.add(tightness > 0   ? ChangeKind::ConstraintTightened
                    : tightness < 0 ? ChangeKind::ConstraintLoosened
                                    : ChangeKind::MeaningChanged,
                    before, after);
}

void compareBound(const Recorder& changes, const QString& key, const std::optional<Bound>& before,
                  const std::optional<Bound>& after) {
    const auto text = [&](const std::optional<Bound>& bound) {
        return bound ? labelled(bound->exclusive ? "exclusiveM" + key.mid(1) : key, bound->value) : QString();
    };
    recordTightness(changes, tightnessOf(before, after, key.startsWith("min")), text(before), text(after));
}

void compareOptions(const Recorder& changes, const Constraints& a, const Constraints& b) {
    const yaml::Node before = changes.old().property->node["logicalTypeOptions"];
    const yaml::Node after = changes.now().property->node["logicalTypeOptions"];
    const auto record = [&](const char* key, std::partial_ordering tightness) {
        recordTightness(changes, tightness, labelled(key, shown(before[key])), labelled(key, shown(after[key])));
    };
    compareBound(changes, "minimum", a.minimum, b.minimum);
    compareBound(changes, "maximum", a.maximum, b.maximum);
    using Count = std::optional<qint64> Constraints::*;
    const std::pair<const char*, Count> counts[] = {
        {"minLength", &Constraints::minLength},         {"maxLength", &Constraints::maxLength},
        {"minItems", &Constraints::minItems},           {"maxItems", &Constraints::maxItems},
        {"minProperties", &Constraints::minProperties}, {"maxProperties", &Constraints::maxProperties}};
    const auto asBound = [](std::optional<qint64> n) {
        return n ? std::optional(Bound{QString::number(*n)}) : std::nullopt;
    };
    for (const auto& [key, count] : counts)
        compareBound(changes, key, asBound(a.*count), asBound(b.*count));

    const auto divides = [](double step, double number) {
        return std::abs(std::remainder(number, step)) < 1e-9 * step;
    };
    if (!a.multipleOf || !b.multipleOf)
        record("multipleOf", b.multipleOf.has_value() <=> a.multipleOf.has_value());
    else if (const bool tighter = divides(*a.multipleOf, *b.multipleOf), looser = divides(*b.multipleOf, *a.multipleOf);
             tighter || looser)
        record("multipleOf", tighter <=> looser);
    else
        record("multipleOf", std::partial_ordering::unordered);
    record("uniqueItems", b.uniqueItems <=> a.uniqueItems);
    if (a.pattern != b.pattern)
        record("pattern", a.pattern.isEmpty() || b.pattern.isEmpty() ? a.pattern.isEmpty() <=> b.pattern.isEmpty()
                                                                     : std::partial_ordering::unordered);
    const QSet<QString> oldRequired(a.requiredProperties.begin(), a.requiredProperties.end());
    const QSet<QString> newRequired(b.requiredProperties.begin(), b.requiredProperties.end());
    if (!newRequired.contains(oldRequired))
        changes.add(ChangeKind::MadeOptional, labelled("required", shown(before["required"])),
                    labelled("required", shown(after["required"])));
    if (!oldRequired.contains(newRequired))
        changes.add(ChangeKind::MadeRequired, labelled("required", shown(before["required"])),
                    labelled("required", shown(after["required"])));
    for (const char* key : {"format", "timezone", "defaultTimezone"})
        changes.addIfDifferent(ChangeKind::MeaningChanged, before, after, key);
    changes.addIfDifferent(ChangeKind::TypeChanged, before, after, "dimensions");
    changes.compareRest(before, after,
                        {"minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "minLength", "maxLength",
                         "minItems", "maxItems", "minProperties", "maxProperties", "multipleOf", "uniqueItems",
                         "pattern", "required", "format", "timezone", "defaultTimezone", "dimensions"});
}

} // namespace

void compareValueLists(const Recorder& property, const QStringList& before, const QStringList& after) {
    const auto without = [](QStringList values, const QStringList& others) {
        const QSet<QString> known(others.begin(), others.end());
        values.removeIf([&](const QString& value) { return known.contains(value); });
        return values;
    };
    if (const QStringList gone = without(before, after); !gone.isEmpty())
        property.add(ChangeKind::ValueRemoved, gone.join(", "));
    if (const QStringList fresh = without(after, before); !fresh.isEmpty())
        property.add(ChangeKind::ValueAdded, {}, fresh.join(", "));
}

void compareConstraints(const Recorder& property) {
    const Property& before = *property.old().property;
    const Property& after = *property.now().property;
    compareOptions(property, before.constraints(), after.constraints());
    const std::optional<QStringList> oldValues = before.allowedValues();
    const std::optional<QStringList> newValues = after.allowedValues();
    if (oldValues && newValues)
        compareValueLists(property, *oldValues, *newValues);
    else if (oldValues)
        property.add(ChangeKind::ValueAdded, oldValues->join(", "), Tr::tr("any other value"));
    else if (newValues)
        property.add(ChangeKind::ConstraintTightened, {}, labelled("enum", newValues->join(", ")));
}

} // namespace mw::compat
