#include "model/base/tr.h"
#include "model/compat/recorder.h"
#include "model/compat/type_change.h"
#include "model/contract/limit_order.h"

#include <cmath>

namespace mw::compat {
namespace {

/// A bound, with what is needed to compare it.
struct ReadBound {
    Bound written;
    WrittenLimit limit;
    bool exclusive = false;
};

/// Among whole numbers, "above 0" is read as "at least 1".
std::optional<ReadBound> readBound(const std::optional<Bound>& bound, const Constraints& options, bool isMinimum,
                                   bool isWhole) {
    if (!bound)
        return std::nullopt;
    ReadBound read{*bound, {bound->value, options.format, options.defaultTimezone}, bound->exclusive};
    bool fits = false;
    const qint64 number = bound->value.toInt(&fits);
    if (isWhole && fits && bound->exclusive) {
        read.limit.text = QString::number(number + (isMinimum ? 1 : -1));
        read.exclusive = false;
    }
    return read;
}

/// Greater when `after` admits fewer values.
std::partial_ordering tightnessOf(const std::optional<ReadBound>& before, const std::optional<ReadBound>& after,
                                  bool isMinimum) {
    if (!before || !after)
        return after.has_value() <=> before.has_value();
    const std::partial_ordering rise = compareLimits(after->limit, before->limit);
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

void compareBound(const Recorder& changes, const QString& key, const std::optional<ReadBound>& before,
                  const std::optional<ReadBound>& after) {
    const auto text = [&](const std::optional<ReadBound>& bound) {
        return bound ? labelled(bound->written.exclusive ? "exclusiveM" + key.mid(1) : key, bound->written.value)
                     : QString();
    };
    recordTightness(changes, tightnessOf(before, after, key.startsWith("min")), text(before), text(after));
}

void compareRange(const Recorder& changes, const Constraints& a, const Constraints& b) {
    const bool isWhole = changes.old().property->effectiveType() == LogicalType::Integer &&
                         changes.now().property->effectiveType() == LogicalType::Integer;
    compareBound(changes, "minimum", readBound(a.minimum, a, true, isWhole), readBound(b.minimum, b, true, isWhole));
    compareBound(changes, "maximum", readBound(a.maximum, a, false, isWhole), readBound(b.maximum, b, false, isWhole));
}

void compareCounts(const Recorder& changes, const Constraints& a, const Constraints& b) {
    using Count = std::optional<qint64> Constraints::*;
    const std::pair<QString, Count> counts[] = {
        {"minLength", &Constraints::minLength},         {"maxLength", &Constraints::maxLength},
        {"minItems", &Constraints::minItems},           {"maxItems", &Constraints::maxItems},
        {"minProperties", &Constraints::minProperties}, {"maxProperties", &Constraints::maxProperties}};
    const auto asBound = [](std::optional<qint64> n) {
        return n ? std::optional(ReadBound{{QString::number(*n)}, {QString::number(*n)}}) : std::nullopt;
    };
    for (const auto& [key, count] : counts)
        if (!key.startsWith("min") || (a.*count).value_or(0) != (b.*count).value_or(0))
            compareBound(changes, key, asBound(a.*count), asBound(b.*count));
}

const Property* fieldCalled(const Property& parent, const QString& name) {
    const auto found = std::ranges::find(parent.children, name, &Property::name);
    return found == parent.children.end() ? nullptr : &*found;
}

void compareRequiredFields(const Recorder& changes, const Constraints& a, const Constraints& b) {
    const Property& before = *changes.old().property;
    const Property& after = *changes.now().property;
    const auto text = [](const Property& property) {
        return labelled("required", shown(property.node["logicalTypeOptions"]["required"]));
    };
    const auto becameOptional = [&](const QString& name) {
        const bool isRemoved = fieldCalled(before, name) && !fieldCalled(after, name);
        return !isRemoved && !requiresField(after, name);
    };
    if (std::ranges::any_of(a.requiredProperties, becameOptional))
        changes.add(ChangeKind::MadeOptional, text(before), text(after));
    if (std::ranges::any_of(b.requiredProperties, [&](const QString& name) { return !requiresField(before, name); }))
        changes.add(ChangeKind::MadeRequired, text(before), text(after));
}

/// An option that may name a type of number. Any other change of it is `otherwise`.
void compareNumberOption(const Recorder& changes, yaml::Node before, yaml::Node after, const char* key,
                         ChangeKind otherwise) {
    const TypeChange change = compareNumberFormats(before[key].text(), after[key].text());
    const bool isKnown = change != TypeChange::Same && change != TypeChange::Unclear;
    changes.addIfDifferent(isKnown ? kindOf(change) : otherwise, before, after, key);
}

void compareOptions(const Recorder& changes, const Constraints& a, const Constraints& b) {
    const yaml::Node before = changes.old().property->node["logicalTypeOptions"];
    const yaml::Node after = changes.now().property->node["logicalTypeOptions"];
    const auto record = [&](const char* key, std::partial_ordering tightness) {
        recordTightness(changes, tightness, labelled(key, shown(before[key])), labelled(key, shown(after[key])));
    };
    compareRange(changes, a, b);
    compareCounts(changes, a, b);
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
    compareRequiredFields(changes, a, b);
    const LogicalType type = changes.now().property->effectiveType();
    if (type == LogicalType::Integer || type == LogicalType::Number)
        compareNumberOption(changes, before, after, "format", ChangeKind::MeaningChanged);
    else
        changes.addIfDifferent(ChangeKind::MeaningChanged, before, after, "format");
    compareNumberOption(changes, before, after, "elementType", ChangeKind::UnknownChange);
    for (const char* key : {"timezone", "defaultTimezone"})
        changes.addIfDifferent(ChangeKind::MeaningChanged, before, after, key);
    changes.addIfDifferent(ChangeKind::TypeChanged, before, after, "dimensions");
    changes.compareRest(before, after,
                        {"minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "minLength", "maxLength",
                         "minItems", "maxItems", "minProperties", "maxProperties", "multipleOf", "uniqueItems",
                         "pattern", "required", "format", "timezone", "defaultTimezone", "dimensions", "elementType"});
}

} // namespace

bool requiresField(const Property& parent, const QString& name) {
    const Property* field = fieldCalled(parent, name);
    return (field && field->required) || parent.constraints().requiredProperties.contains(name);
}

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
