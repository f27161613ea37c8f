#include "model/base/tr.h"
#include "model/exchange/import/dbt.h"
#include "model/exchange/import/ddl_cursor.h"

#include <QRegularExpression>

namespace mw::exchange {
namespace {

/// When a test's configuration lets it fail.
struct Strictness {
    bool onlyWarns = false;
    qint64 tolerated = 0; ///< offending results
};

/// How many results a condition such as `>10` lets pass; nothing for any other form.
std::optional<qint64> toleratedBy(QString condition) {
    static const QRegularExpression above(R"(^>(=?)(\d{1,15})$)");
    condition.remove(' ');
    if (condition.isEmpty() || condition == "!=0" || condition == "<>0")
        return 0;
    const auto match = above.match(condition);
    const qint64 count = match.captured(2).toLongLong() - (match.captured(1).isEmpty() ? 0 : 1);
    return match.hasMatch() && count >= 0 ? std::optional(count) : std::nullopt;
}

/// Nothing when it cannot be told, as where a macro decides.
std::optional<Strictness> strictnessOf(const Json& config) {
    const QString severity = dbtText(config, "severity").toLower();
    const QString counted = dbtText(config, "fail_calc").toLower().remove(' ');
    const bool onlyWarns = severity == "warn";
    const std::optional<qint64> tolerated = toleratedBy(dbtText(config, onlyWarns ? "warn_if" : "error_if"));
    const bool isUnderstood = (onlyWarns || severity.isEmpty() || severity == "error") &&
                              (counted.isEmpty() || counted == "count(*)") && !dbtText(config, "enabled").contains('{');
    if (!isUnderstood || !tolerated || (*tolerated > 0 && !dbtText(config, "limit").isEmpty()))
        return std::nullopt;
    return Strictness{onlyWarns, *tolerated};
}

class TestImport {
public:
    TestImport(Entity& entity, const DbtTest& test, Strictness strictness)
        : entity_(entity), test_(test), strictness_(strictness), name_(test.name.section('.', -1)) {}

    /// Returns whether the contract can say what the test does.
    bool apply() {
        const QStringList combination = dbtTexts(dbtMember(test_.arguments, "combination_of_columns"));
        const bool isCombination = !combination.isEmpty() && std::ranges::all_of(combination, [&](const QString& name) {
            return fieldNamed(name) && entity_.field(name);
        });
        Field* field = fieldNamed(test_.column);
        if (field && name_ == "not_null")
            return isBinding() ? (field->required = true) : addRule(*field, "nullValues");
        // The other tests count values where a contract counts rows, so their tolerances do not carry over.
        if (strictness_.tolerated > 0)
            return false;
        if (field && name_ == "unique")
            return isBinding() ? (field->unique = true) : addRule(*field, "duplicateValues");
        if (field && name_ == "accepted_values")
            return addValues(*field);
        if (field && name_ == "relationships")
            return isBinding() && addRelationship(*field);
        if (field && (name_ == "accepted_range" || name_ == "expect_column_values_to_be_between"))
            return isBinding() && addRange(*field);
        if (isCombination)
            return addCombination(combination);
        return name_ == "expression_is_true" && addExpression();
    }

private:
    bool isBinding() const { return !strictness_.onlyWarns && strictness_.tolerated == 0; }

    Field* fieldNamed(const QString& written) {
        static const QRegularExpression columnName(R"(^(\w+|"[^"]+"|`[^`]+`)$)");
        const QString bare = QString(written).remove('"').remove('`');
        if (Field* known = dbtField(entity_, written))
            return known;
        if (!dbtField(entity_, bare) && written.contains(columnName))
            entity_.fields.push_back({.name = bare});
        return dbtField(entity_, bare);
    }

    bool addRule(Field& field, const char* metric, const yaml::Value& arguments = {}) const {
        yaml::Value rule = yaml::Value::map({{"metric", metric}});
        rule.setIfAny("arguments", arguments);
        rule.set(strictness_.tolerated > 0 ? "mustBeLessOrEqualTo" : "mustBe",
                 yaml::Value::number(double(strictness_.tolerated)));
        if (strictness_.onlyWarns)
            rule.set("severity", "warning");
        field.rules.push_back(rule);
        return true;
    }

    bool addValues(Field& field) const {
        const QStringList values = dbtTexts(dbtMember(test_.arguments, "values"));
        if (values.isEmpty() || !dbtMember(test_.arguments, "values").is_array() || values.join(' ').contains("{{"))
            return false;
        if (!isBinding())
            return addRule(field, "invalidValues", yaml::Value::map({{"validValues", typedValues(field, values)}}));
        field.allowed = values;
        return true;
    }

    bool addRelationship(const Field& field) {
        if (entity_.field(field.name) != &field)
            return false;
        entity_.foreignKeys.push_back({{field.name},
                                       dbtReferredModel(dbtText(test_.arguments, "to")),
                                       {dbtText(test_.arguments, "field").remove('"')}});
        return true;
    }

    bool addRange(Field& field) const {
        const bool isExclusive =
            dbtText(test_.arguments, "inclusive") == "false" || dbtText(test_.arguments, "strictly") == "true";
        field.type = field.type == LogicalType::Unknown ? LogicalType::Number : field.type;
        for (const auto& [key, bound] :
             {std::pair("min_value", &field.limits.minimum), {"max_value", &field.limits.maximum}})
            if (const QString limit = dbtText(test_.arguments, key).remove('\''); !limit.isEmpty())
                *bound = Bound{limit, isExclusive};
        return true;
    }

    bool addCombination(const QStringList& columns) {
        if (!isBinding() && columns.size() == 1)
            return addRule(*entity_.field(columns.first()), "duplicateValues");
        entity_.addUnique(columns);
        if (!isBinding())
            entity_.rules.back().set("severity", "warning");
        return true;
    }

    bool addExpression() {
        const QString condition = (test_.column + ' ' + dbtText(test_.arguments, "expression")).trimmed();
        if (condition.contains("{{"))
            return false;
        if (isBinding()) {
            addCheckConstraint(entity_, condition, {});
            return true;
        }
        entity_.rules.push_back(ruleOfCondition(condition, {}).set("severity", "warning"));
        return true;
    }

    Entity& entity_;
    const DbtTest& test_;
    Strictness strictness_;
    QString name_;
};

} // namespace

void applyDbtTest(Entity& entity, const DbtTest& test, LeftOut& leftOut) {
    const QString place = test.column.isEmpty() ? entity.name : entity.name + '.' + test.column;
    const std::optional<Strictness> strictness = strictnessOf(test.config);
    const bool isPartial = !(dbtText(test.config, "where") + dbtText(test.arguments, "row_condition") +
                             dbtText(test.arguments, "condition"))
                                .isEmpty();
    if (isDbtDisabled(test.config))
        leftOut.add(Tr::tr("tests that are switched off"), place);
    else if (isPartial)
        leftOut.add(Tr::tr("tests that apply to some rows only"), entity.name);
    else if (strictness && TestImport(entity, test, *strictness).apply())
        return;
    else if (!strictness || strictness->onlyWarns || strictness->tolerated > 0)
        leftOut.add(Tr::tr("the test %1 with its severity or tolerance").arg(test.name), place);
    else
        leftOut.add(Tr::tr("the test %1").arg(test.name), entity.name);
}

} // namespace mw::exchange
