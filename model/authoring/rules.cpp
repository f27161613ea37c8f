#include "model/authoring/rules.h"

#include "model/authoring/field_edits.h"
#include "model/base/tr.h"
#include "model/contract/column_comparison.h"
#include "model/contract/reader.h"

#include <QLocale>

namespace mw {
namespace {

using yaml::Node;
using yaml::Value;

/// The limit as the start of a sentence: "fewer than 1 %".
QString amountWords(const Threshold& limit, bool percent) {
    const auto number = [&](double value) {
        return QLocale().toString(value, 'g', 12) + (percent ? QString("\u00a0%") : QString());
    };
    const QString forms[] = {Tr::tr("exactly %1"),  Tr::tr("anything but %1"), Tr::tr("more than %1"),
                             Tr::tr("at least %1"), Tr::tr("fewer than %1"),   Tr::tr("at most %1")};
    if (limit.comparison < Comparison::Between)
        return forms[int(limit.comparison)].arg(number(limit.value));
    return (limit.comparison == Comparison::Between ? Tr::tr("between %1 and %2") : Tr::tr("not between %1 and %2"))
        .arg(number(limit.value), number(limit.upper));
}

QString metricSentence(const QualityRule& rule, const QString& subject) {
    const Threshold limit = rule.thresholds.empty() ? Threshold() : rule.thresholds.front();
    const bool none =
        limit.value == 0 && (limit.comparison == Comparison::Equal || limit.comparison == Comparison::LessOrEqual);
    const QString amount = amountWords(limit, rule.percent && rule.metric != Metric::RowCount);
    const QStringList allowed = rule.argument("validValues").texts();
    const QString listed = allowed.mid(0, 6).join(", ") + (allowed.size() > 6 ? ", …" : "");
    const QStringList columns = rule.argument("properties").texts();
    const QString repeated = columns.isEmpty() ? subject : columns.join(" + ");
    switch (rule.metric) {
    case Metric::NullValues:
        return none ? Tr::tr("“%1” is never empty").arg(subject) : Tr::tr("%1 of “%2” are empty").arg(amount, subject);
    case Metric::MissingValues:
        return none ? Tr::tr("“%1” is never missing").arg(subject)
                    : Tr::tr("%1 of “%2” are missing").arg(amount, subject);
    case Metric::InvalidValues:
        if (!allowed.isEmpty())
            return none ? Tr::tr("“%1” is always one of %2").arg(subject, listed)
                        : Tr::tr("%1 of “%2” are other than %3").arg(amount, subject, listed);
        return none ? Tr::tr("“%1” always matches %2").arg(subject, rule.argument("pattern").text())
                    : Tr::tr("%1 of “%2” are invalid").arg(amount, subject);
    case Metric::DuplicateValues:
        return none ? Tr::tr("“%1” never repeats").arg(repeated)
                    : Tr::tr("%1 of “%2” are duplicates").arg(amount, repeated);
    case Metric::RowCount:
        return Tr::tr("“%1” has %2 rows").arg(subject, amount);
    case Metric::Unknown:
        break;
    }
    return Tr::tr("the measurement on “%1” is %2").arg(subject, amount);
}

bool isLimitKey(const QString& key) {
    return key.startsWith("must");
}

/// Sets `type`, and removes the keys that depended on the old one.
void retypeMap(yaml::Editor& editor, const QString& pointer, const standard::Shape& shape, const QString& type) {
    const standard::Edition edition = standard::editionOf(editor.root());
    writeKey(editor, pointer, "type", type.isEmpty() ? Value() : Value(type));
    const yaml::Document bare = yaml::Document::parse(yaml::toYaml(Value::map().setIfAny("type", type)));
    const auto kept = shape.fieldsFor(bare.root(), edition);
    for (const standard::Field* field : shape.possible())
        if (!type.isEmpty() && standard::pickField(kept, field->key, {}, edition) == nullptr)
            editor.remove(yaml::pointerTo(pointer, field->key));
}

} // namespace

QString ruleSentence(Node node) {
    const QualityRule rule = readQualityRule(node);
    Node element = node.parent().parent();
    while (element && !element["name"].isScalar())
        element = element.parent();
    const QString subject = element["name"].text();
    const QString title = (rule.name.isEmpty() ? rule.description : rule.name).simplified();
    QString sentence;
    if (rule.type == QualityType::Library) {
        sentence = metricSentence(rule, subject);
    } else if (const auto comparison = ColumnComparison::in(rule)) {
        sentence = Tr::tr("“%1” is always %2 “%3”")
                       .arg(comparison->left, ColumnComparison::wordsFor(comparison->relation), comparison->right);
    } else if (rule.type == QualityType::Sql) {
        const QString amount =
            amountWords(rule.thresholds.empty() ? Threshold() : rule.thresholds.front(), rule.percent);
        sentence = title.isEmpty() ? Tr::tr("a query on “%1” gives %2").arg(subject, amount)
                                   : Tr::tr("%1: the query gives %2").arg(title, amount);
    } else {
        sentence = !title.isEmpty()                   ? title
                   : rule.type == QualityType::Custom ? Tr::tr("checked by %1").arg(node["engine"].text())
                                                      : Tr::tr("a rule in words");
    }
    return sentence.left(1).toUpper() + sentence.mid(1);
}

QString slaSentence(Node node) {
    const std::vector<Sla> read = readSlas(node);
    if (read.empty())
        return {};
    const Sla& sla = read.front();
    const bool isShare =
        sla.unit == "percent" || (sla.kind == Sla::Kind::Availability && sla.unit.isEmpty() && node["value"].number());
    const QString amount = sla.seconds() && sla.kind != Sla::Kind::Availability
                               ? durationText(*sla.seconds())
                               : (sla.value + ' ' + (isShare ? "%" : sla.unit)).trimmed();
    switch (sla.kind) {
    case Sla::Kind::Latency:
        return Tr::tr("The newest data is at most %1 old").arg(amount);
    case Sla::Kind::Retention:
        return Tr::tr("Data is kept for %1").arg(amount);
    case Sla::Kind::Availability:
        return Tr::tr("Available %1 of the time").arg(amount);
    case Sla::Kind::Frequency:
        return Tr::tr("Updated at intervals of %1").arg(amount);
    case Sla::Kind::EndOfLife:
        return Tr::tr("Delivered until %1").arg(amount);
    case Sla::Kind::EndOfSupport:
        return Tr::tr("Supported until %1").arg(amount);
    default:
        return sla.property + ": " + amount;
    }
}

std::vector<Preset> rulePresets(Node element, standard::Edition edition) {
    const bool forColumn = element.parent().key().utf8() != "schema";
    const bool old = edition < standard::Edition::Odcs31;
    const auto measuring = [&](const char* metric, const char* dimension, const char* comparison, double limit,
                               const Value& arguments = {}) {
        Value rule = Value::map({{old ? "rule" : "metric", metric}});
        for (qsizetype i = 0; old && i < arguments.keys.size(); ++i)
            rule.set(arguments.keys[i], arguments.items[size_t(i)]);
        return rule.setIfAny("arguments", old ? Value() : arguments)
            .set(comparison, Value::number(limit))
            .set("dimension", dimension);
    };
    std::vector<Preset> presets;
    if (forColumn)
        presets = {{Tr::tr("Never empty"), measuring("nullValues", "completeness", "mustBe", 0)},
                   {Tr::tr("Rarely missing"),
                    measuring("missingValues", "completeness", "mustBeLessThan", 1).set("unit", "percent")},
                   {Tr::tr("Only certain values"), measuring("invalidValues", "conformity", "mustBe", 0,
                                                             Value::map({{"validValues", Value::list()}}))},
                   {Tr::tr("Matches a pattern"),
                    measuring("invalidValues", "conformity", "mustBe", 0, Value::map({{"pattern", "^.+$"}}))},
                   {Tr::tr("No duplicates"), measuring("duplicateValues", "uniqueness", "mustBe", 0)}};
    else
        presets = {{Tr::tr("Enough rows"), measuring("rowCount", "completeness", "mustBeGreaterThan", 0)},
                   {Tr::tr("No duplicates across columns"), measuring("duplicateValues", "uniqueness", "mustBe", 0,
                                                                      Value::map({{"properties", Value::list()}}))}};
    if (QStringList others = comparableColumns(element); others.size() > 1) {
        const QString left = others.takeAt(std::max<qsizetype>(others.indexOf(element["name"].text()), 0));
        presets.push_back({Tr::tr("Compare two columns"),
                           Value::map({{"type", "sql"},
                                       {"query", ColumnComparison{.left = left, .right = others.first()}.query()},
                                       {"mustBe", Value::number(0)}})});
    }
    const char* query = forColumn ? "SELECT count(*) FROM {object} WHERE {property} IS NULL"
                                  : "SELECT count(*) FROM {object} WHERE false";
    presets.push_back(
        {Tr::tr("SQL query"), Value::map({{"type", "sql"}, {"query", query}, {"mustBe", Value::number(0)}})});
    presets.push_back({Tr::tr("Words only, not checked"), Value::map({{"type", "text"}})});
    return presets;
}

QStringList argumentKeys(Node rule) {
    switch (readQualityRule(rule).metric) {
    case Metric::InvalidValues:
        return {"validValues", "pattern"};
    case Metric::MissingValues:
        return {"missingValues"};
    case Metric::DuplicateValues:
        return rule.pointer().contains("/properties/") ? QStringList() : QStringList{"properties"};
    default:
        return {};
    }
}

void setLimit(yaml::Editor& editor, const QString& rule, Comparison comparison, const Value& limit) {
    const QString wanted = comparisonKey(comparison);
    const QStringList keys = editor.root().at(rule).value().keys;
    if (const auto first = std::ranges::find_if(keys, isLimitKey); first != keys.end() && !keys.contains(wanted))
        editor.renameKey(yaml::pointerTo(rule, *first), wanted);
    writeKey(editor, rule, wanted, limit);
}

void setRuleType(yaml::Editor& editor, const QString& rule, const QString& type) {
    retypeMap(editor, rule, standard::ruleShape(), type);
    const standard::Edition edition = standard::editionOf(editor.root());
    const Value now = editor.root().at(rule).value();
    const QString metricKey = edition < standard::Edition::Odcs31 ? "rule" : "metric";
    if (type == "library" && now.find(metricKey) == nullptr)
        writeKey(editor, rule, metricKey, rule.contains("/properties/") ? "nullValues" : "rowCount");
    if ((type == "library" || type == "sql") && std::ranges::none_of(now.keys, isLimitKey))
        setLimit(editor, rule, Comparison::Equal, Value::number(0));
}

void setServerType(yaml::Editor& editor, const QString& server, const QString& type) {
    retypeMap(editor, server, *standard::shapeAt(editor.root(), server), type);
}

} // namespace mw
