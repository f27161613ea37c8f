#include "model/base/tr.h"
#include "model/exchange/export/writers.h"

#include <cmath>

namespace mw::exchange {
namespace {

/// The whole numbers that a threshold lets through, as Great Expectations takes a range; none when it is no range.
std::optional<Json> countRange(const Threshold& limit) {
    const auto above = qint64(std::floor(limit.value)) + 1;
    const auto below = qint64(std::ceil(limit.value)) - 1;
    switch (limit.comparison) {
    case Comparison::Equal:
        return Json{{"min_value", below + 1}, {"max_value", above - 1}};
    case Comparison::Greater:
    case Comparison::GreaterOrEqual:
        return Json{{"min_value", limit.comparison == Comparison::Greater ? above : below + 1}};
    case Comparison::Less:
    case Comparison::LessOrEqual:
        return Json{{"max_value", limit.comparison == Comparison::Less ? below : above - 1}};
    case Comparison::Between:
        return Json{{"min_value", below + 1}, {"max_value", qint64(limit.upper)}};
    default:
        return std::nullopt;
    }
}

/// The share of rows that must be good; none when the rule's limit is no such share.
std::optional<double> goodShare(const QualityRule& rule) {
    const Threshold limit = rule.thresholds.size() == 1 ? rule.thresholds.front() : Threshold{Comparison::NotEqual};
    if (limit.comparison == Comparison::Equal && limit.value == 0)
        return 1;
    if (limit.comparison != Comparison::Less && limit.comparison != Comparison::LessOrEqual)
        return std::nullopt;
    if (rule.percent)
        return std::clamp(1 - limit.value / 100, 0.0, 1.0);
    return countRange(limit)->at("max_value") == 0 ? std::optional(1.0) : std::nullopt;
}

class SuiteWriter {
public:
    SuiteWriter(ExportJob& job, const Entity& entity)
        : job_(job), losses_(job.losses), entity_(entity), isOld_(job.dialect == "0.18") {}

    Json suite() {
        for (const Field& field : entity_.fields)
            addField(field);
        addUnique(entity_.key());
        for (const QualityRule& rule : entity_.object->quality) {
            const std::optional<Json> range = rule.metric == Metric::RowCount && rule.thresholds.size() == 1
                                                  ? countRange(rule.thresholds.front())
                                                  : std::nullopt;
            const QStringList unique = uniqueColumnsOf(rule, *entity_.object);
            if (range)
                add("expect_table_row_count_to_be_between", *range, &rule);
            addUnique(unique);
            if (!unique.isEmpty())
                losses_.keep(rule.node);
        }
        losses_.add(Tr::tr("column types, which Great Expectations names in each backend's own words"), entity_.name);
        losses_.keep(job_.contract.node, "version");
        return {{isOld_ ? "expectation_suite_name" : "name", job_.contract.id + '.' + entity_.name},
                {"expectations", expectations_},
                {"meta", {{"contract_id", job_.contract.id}, {"contract_version", job_.contract.versionText}}}};
    }

private:
    void add(const char* type, const Json& arguments, const QualityRule* rule = nullptr) {
        Json meta = Json::object();
        if (rule) {
            for (const char* key : {"name", "description", "severity"})
                if (rule->node[key])
                    meta[key] = rule->node[key].text();
            losses_.keep(rule->node);
        }
        expectations_.push_back({{isOld_ ? "expectation_type" : "type", type}, {"kwargs", arguments}, {"meta", meta}});
        if (!rule || !rule->onlyWarns())
            return;
        if (!isOld_)
            expectations_.back()["severity"] = rule->severity.trimmed().toLower() == "info" ? "info" : "warning";
        losses_.add(
            isOld_ ? Tr::tr("that a rule only warns, except in meta")
                   : Tr::tr("that a rule only warns, for early releases of version 1, which refuse the key severity"),
            entity_.name);
    }

    void addUnique(const QStringList& columns) {
        if (columns.size() == 1)
            add("expect_column_values_to_be_unique", {{"column", columns.first()}});
        else if (!columns.isEmpty())
            add("expect_compound_columns_to_be_unique", {{"column_list", jsonList(columns)}});
    }

    static Json valueSet(const Field& field, const QStringList& values) {
        Json set = Json::array();
        for (const QString& value : values)
            set.push_back(typedJson(field, value));
        return set;
    }

    void addField(const Field& field) {
        const Constraints& limits = field.limits;
        const auto with = [&](Json more) {
            more["column"] = field.name;
            return more;
        };
        add("expect_column_to_exist", with({}));
        if (field.required)
            add("expect_column_values_to_not_be_null", with({}));
        if (field.unique && entity_.key() != QStringList(field.name))
            addUnique({field.name});
        if (field.property->node["enum"] && field.allowed)
            add("expect_column_values_to_be_in_set", with({{"value_set", valueSet(field, *field.allowed)}}));
        if (!limits.pattern.isEmpty())
            add("expect_column_values_to_match_regex", with({{"regex", limits.pattern}}));
        Json lengths, range;
        for (const auto& [end, length, bound] : {std::tuple(std::string("min"), limits.minLength, limits.minimum),
                                                 {"max", limits.maxLength, limits.maximum}}) {
            if (length)
                lengths[end + "_value"] = *length;
            if (bound)
                range.update({{end + "_value", typedJson(field, bound->value)}, {"strict_" + end, bound->exclusive}});
        }
        if (!lengths.empty())
            add("expect_column_value_lengths_to_be_between", with(lengths));
        if (!range.empty())
            add("expect_column_values_to_be_between", with(range));
        losses_.keep(
            field,
            "required unique primaryKey primaryKeyPosition enum pattern minLength maxLength minimum maximum exclusiveMinimum exclusiveMaximum");
        for (const QualityRule& rule : field.property->quality)
            if (const std::optional<double> share = rule.type == QualityType::Library ? goodShare(rule) : std::nullopt)
                addRule(field, rule, with({{"mostly", *share}}));
    }

    void addRule(const Field& field, const QualityRule& rule, const Json& arguments) {
        const auto addWith = [&](const char* type, const char* key, const Json& value) {
            Json all = arguments;
            all[key] = value;
            add(type, all, &rule);
        };
        if (rule.metric == Metric::NullValues || rule.metric == Metric::MissingValues)
            add("expect_column_values_to_not_be_null", arguments, &rule);
        if (rule.metric == Metric::DuplicateValues)
            add("expect_column_values_to_be_unique", arguments, &rule);
        if (const QStringList missing = rule.argument("missingValues").texts(); !missing.isEmpty())
            addWith("expect_column_values_to_not_be_in_set", "value_set", valueSet(field, missing));
        if (rule.argument("validValues"))
            addWith("expect_column_values_to_be_in_set", "value_set",
                    valueSet(field, rule.argument("validValues").texts()));
        if (rule.argument("pattern"))
            addWith("expect_column_values_to_match_regex", "regex", rule.argument("pattern").text());
    }

    ExportJob& job_;
    Losses& losses_;
    const Entity& entity_;
    bool isOld_;
    Json expectations_ = Json::array();
};

} // namespace

QByteArray writeExpectationSuite(ExportJob& job) {
    Json suites = Json::array();
    for (const Entity& entity : job.entities)
        suites.push_back(SuiteWriter(job, entity).suite());
    return jsonBytes(suites.size() == 1 ? suites.front() : suites);
}

} // namespace mw::exchange
