#include "model/authoring/sentences.h"

#include "model/authoring/field_edits.h"
#include "model/base/tr.h"
#include "model/contract/column_comparison.h"
#include "model/contract/reader.h"

#include <QRegularExpression>

namespace mw {
namespace {

using yaml::Node;
using yaml::Value;

enum class Measure { Duration, Share, Day, TimeOfDay, Unknown };

Measure measureOf(const QString& property) {
    static const QMap<QString, Measure> known{{"latency", Measure::Duration},
                                              {"freshness", Measure::Duration},
                                              {"frequency", Measure::Duration},
                                              {"retention", Measure::Duration},
                                              {"timeToDetect", Measure::Duration},
                                              {"timeToNotify", Measure::Duration},
                                              {"timeToRepair", Measure::Duration},
                                              {"availability", Measure::Share},
                                              {"timeOfAvailability", Measure::TimeOfDay},
                                              {"generalAvailability", Measure::Day},
                                              {"endOfSupport", Measure::Day},
                                              {"endOfLife", Measure::Day}};
    return known.value(property, Measure::Unknown);
}

Value usualPromise(const QString& property) {
    Value promise = Value::map({{"property", property}});
    switch (measureOf(property)) {
    case Measure::Share:
        return promise.set("value", Value::number(99.5)).set("unit", "percent");
    case Measure::Day:
        return promise.set(
            "value", QDate::currentDate().addYears(property == "generalAvailability" ? 0 : 1).toString(Qt::ISODate));
    case Measure::TimeOfDay:
        return promise.set("value", "09:00");
    default:
        return property == "retention" ? promise.set("value", Value::number(3)).set("unit", "y")
                                       : promise.set("value", Value::number(24)).set("unit", "h");
    }
}

QString promisePattern(Node sla) {
    const QString property = sla["property"].text();
    if (property == "availability" && !QStringList{"", "percent", "%"}.contains(sla["unit"].text()))
        return Tr::tr("Available {value} {unit} of the time");
    const QMap<QString, QString> patterns{
        {"latency", Tr::tr("The newest data is at most {value} {unit} old, going by {element}")},
        {"frequency", Tr::tr("Updated every {value} {unit}")},
        {"retention", Tr::tr("Data is kept for {value} {unit}")},
        {"availability", Tr::tr("Available {value} percent of the time")},
        {"timeOfAvailability", Tr::tr("Each delivery is ready by {value}")},
        {"timeToDetect", Tr::tr("A fault is noticed within {value} {unit}")},
        {"timeToNotify", Tr::tr("Consumers are told of a fault within {value} {unit}")},
        {"timeToRepair", Tr::tr("A fault is repaired within {value} {unit}")},
        {"generalAvailability", Tr::tr("Available from {value}")},
        {"endOfSupport", Tr::tr("Supported until {value}")},
        {"endOfLife", Tr::tr("Delivered until {value}")}};
    return patterns.value(property == "freshness" ? "latency" : property);
}

QString rulePattern(Node node, standard::Edition edition) {
    const QualityRule rule = readQualityRule(node);
    if (ColumnComparison::in(rule))
        return Tr::tr("In every row, {left} is {relation} {right}");
    if (rule.type != QualityType::Library || rule.thresholds.size() != 1 || edition < standard::Edition::Odcs31 ||
        !node["metric"])
        return {};
    const bool allowsNone = rule.thresholds[0].comparison == Comparison::Equal && rule.thresholds[0].value == 0;
    switch (rule.metric) {
    case Metric::NullValues:
        return Tr::tr("“%1” is empty in {mustBe} {unit}");
    case Metric::MissingValues:
        return Tr::tr("“%1” is missing in {mustBe} {unit}");
    case Metric::DuplicateValues:
        return node.pointer().contains("/properties/")
                   ? Tr::tr("“%1” repeats in {mustBe} {unit}")
                   : Tr::tr("The columns {properties} repeat together in {mustBe} {unit}");
    case Metric::InvalidValues:
        if (rule.argument("pattern"))
            return allowsNone && !rule.argument("validValues") ? Tr::tr("“%1” always matches {pattern}") : QString();
        return allowsNone ? Tr::tr("“%1” is always one of {validValues}")
                          : Tr::tr("“%1” is other than {validValues} in {mustBe} {unit}");
    case Metric::RowCount:
        return Tr::tr("“%1” has {mustBe} rows");
    case Metric::Unknown:
        break;
    }
    return {};
}

SentencePart blankFor(const QString& key) {
    using Kind = SentencePart::Kind;
    static const QMap<QString, Kind> special{{"left", Kind::LeftColumn},   {"relation", Kind::Relation},
                                             {"right", Kind::RightColumn}, {"validValues", Kind::Argument},
                                             {"pattern", Kind::Argument},  {"properties", Kind::Argument}};
    return {special.value(key, Kind::Field), key};
}

} // namespace

std::vector<SentencePart> sentenceToFillIn(const standard::Shape& shape, Node item, standard::Edition edition) {
    static const QRegularExpression braces("[{}]");
    const QString pattern = &shape == &standard::slaShape()    ? promisePattern(item)
                            : &shape == &standard::ruleShape() ? rulePattern(item, edition)
                                                               : QString();
    const QString subject = item.parent().parent()["name"].text().simplified().left(60);
    std::vector<SentencePart> parts;
    bool isBlank = false;
    for (const QString& piece : pattern.split(braces))
        if (std::exchange(isBlank, !isBlank))
            parts.push_back(blankFor(piece));
        else if (!piece.trimmed().isEmpty())
            parts.push_back({SentencePart::Kind::Words, piece.trimmed().replace("%1", subject)});
    return parts;
}

std::vector<Preset> promisePresets() {
    std::vector<Preset> presets;
    for (const standard::Choice& choice : standard::slaShape().fields.front().choices)
        presets.push_back({choice.label.text(), usualPromise(choice.value)});
    return presets;
}

std::vector<standard::Choice> unitsFor(Node sla) {
    std::vector<standard::Choice> units = standard::slaShape().find("unit", sla, standard::Edition::Odcs31)->choices;
    if (const Measure measure = measureOf(sla["property"].text()); measure != Measure::Unknown)
        std::erase_if(units, [&](const standard::Choice& unit) {
            return measure != (unit.value == "percent" ? Measure::Share : Measure::Duration);
        });
    return units;
}

void setPromise(yaml::Editor& editor, const QString& sla, const QString& property) {
    const Measure before = measureOf(editor.root().at(sla)["property"].text());
    writeKey(editor, sla, "property", property);
    if (measureOf(property) == before || measureOf(property) == Measure::Unknown)
        return;
    const Value usual = usualPromise(property);
    for (const char* key : {"value", "unit", "element"})
        writeKey(editor, sla, key, usual.find(key) != nullptr ? *usual.find(key) : Value());
}

QStringList comparableColumns(Node element) {
    Node table = element;
    while (table && table.parent().key().utf8() != "schema")
        table = table.parent();
    QStringList names;
    for (const Node column : table["properties"].items())
        if (!column["properties"] && !column["items"])
            names << column[column["physicalName"] ? "physicalName" : "name"].text();
    return names;
}

} // namespace mw
