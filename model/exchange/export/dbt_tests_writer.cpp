#include "model/exchange/export/dbt_tests_writer.h"

#include "model/exchange/export/writers.h"

namespace mw::exchange {
namespace {

/// dbt puts the values between quotes as they are, and renders them twice.
std::optional<WrittenDbtTest> acceptedValuesTest(const QStringList& values) {
    if (values.isEmpty() || std::ranges::any_of(values, [](const QString& value) {
            return holdsJinja(value) || value.contains('\'') || value.contains('(');
        }))
        return std::nullopt;
    return WrittenDbtTest{"accepted_values", yaml::Value::map({{"values", yaml::Value::texts(values)}})};
}

/// Only `not_null` counts rows as a contract does, so no other test can take a tolerance over.
std::optional<WrittenDbtTest> tolerantTest(const QualityRule& rule) {
    const Threshold limit = rule.thresholds.size() == 1 ? rule.thresholds.front() : Threshold();
    const bool isCeiling = limit.comparison == Comparison::Less || limit.comparison == Comparison::LessOrEqual;
    if (rule.metric != Metric::NullValues || rule.percent || !isCeiling)
        return std::nullopt;
    const QString breach = (limit.comparison == Comparison::Less ? ">=" : ">") + quality::numberLiteral(limit.value);
    yaml::Value config = yaml::Value::map({{"warn_if", breach}});
    if (!rule.onlyWarns())
        config.set("error_if", breach);
    return WrittenDbtTest{"not_null", {}, config};
}

std::optional<WrittenDbtTest> testOfRule(const QualityRule& rule) {
    if (rule.type != QualityType::Library)
        return std::nullopt;
    if (!rule.toleratesNone())
        return tolerantTest(rule);
    if (rule.metric == Metric::NullValues)
        return WrittenDbtTest{"not_null"};
    if (rule.metric == Metric::DuplicateValues)
        return WrittenDbtTest{"unique"};
    if (rule.metric == Metric::InvalidValues && !rule.argument("pattern"))
        return acceptedValuesTest(rule.argument("validValues").texts());
    return std::nullopt;
}

} // namespace

QString withoutJinja(QString text) {
    if (!text.contains("{{") && !text.contains("{%") && !text.contains("{#"))
        return text;
    return "{% raw %}" + text.replace("endraw", "end raw") + "{% endraw %}";
}

bool holdsJinja(const QString& text) {
    return withoutJinja(text) != text;
}

QString dbtModelName(const QString& table) {
    return Identifiers().take(table.section('.', -1));
}

yaml::Value WrittenDbtTest::entry(bool isFlat) const {
    yaml::Value body = isFlat ? arguments : yaml::Value::map().setIfAny("arguments", arguments);
    body.setIfAny("config", config);
    return body.isEmpty() ? yaml::Value(name) : yaml::Value::map({{name, body}});
}

std::vector<WrittenDbtTest> dbtTestsOf(const Entity& entity, const Field& field, const SqlTarget& target,
                                       Losses& losses) {
    std::vector<WrittenDbtTest> tests;
    // Most warehouses do not enforce keys, so these are also tests.
    if (field.unique || entity.key() == QStringList(field.name))
        tests.push_back({"unique"});
    if (const auto listed = acceptedValuesTest(field.allowed.value_or(QStringList()))) {
        tests.push_back(*listed);
        losses.keepAllowed(field);
    }
    for (const ForeignKey& key : entity.foreignKeys) {
        if (key.columns == QStringList(field.name) && !holdsJinja(key.targetColumns.first())) {
            tests.push_back({"relationships", yaml::Value::map({{"to", "ref('" + dbtModelName(key.target) + "')"},
                                                                {"field", target.name(key.targetColumns.first())}})});
            losses.keep(key.relationship->node);
        }
    }
    for (const QualityRule& rule : field.property->quality) {
        std::optional<WrittenDbtTest> test = testOfRule(rule);
        // dbt refuses two tests of one name and the same arguments on a column.
        if (!test || std::ranges::any_of(tests, [&](const WrittenDbtTest& other) {
                return other.name == test->name && other.arguments == test->arguments;
            }))
            continue;
        if (rule.onlyWarns())
            test->config.set("severity", "warn");
        tests.push_back(*test);
        losses.keep(rule.node);
    }
    return tests;
}

} // namespace mw::exchange
