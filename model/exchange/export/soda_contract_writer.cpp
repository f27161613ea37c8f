#include "model/base/tr.h"
#include "model/exchange/export/sql_target.h"
#include "model/exchange/export/writers.h"

#include <QRegularExpression>

/// The contracts of Soda Core 4.
namespace mw::exchange {
namespace {

using yaml::Value;

Value sodaLimit(const Threshold& limit) {
    static const QStringList keys{"must_be",
                                  "must_not_be",
                                  "must_be_greater_than",
                                  "must_be_greater_than_or_equal",
                                  "must_be_less_than",
                                  "must_be_less_than_or_equal"};
    const Value lower = Value::number(limit.value);
    const Value upper = Value::number(limit.upper);
    // A value on a bound fails no rule of a contract.
    if (limit.comparison == Comparison::Between)
        return Value::map(
            {{"must_be_between", Value::map({{"greater_than_or_equal", lower}, {"less_than_or_equal", upper}})}});
    if (limit.comparison == Comparison::NotBetween)
        return Value::map(
            {{"must_be_not_between", Value::map({{"less_than_or_equal", lower}, {"greater_than_or_equal", upper}})}});
    return Value::map({{keys[int(limit.comparison)], lower}});
}

/// Soda fills these in wherever they stand.
bool holdsSodaVariable(const Value& value) {
    static const QRegularExpression variable(R"(\$\{ *[a-z]+\.\w+ *\})");
    return value.text.contains(variable) || std::ranges::any_of(value.items, holdsSodaVariable);
}

/// The checks of a column or a dataset.
class SodaChecks {
public:
    /// Returns whether Soda would read it as it is written.
    bool add(const QString& type, Value settings = {}) {
        if (holdsSodaVariable(settings))
            return false;
        // Soda tells checks of one type apart by their qualifiers.
        if (const int count = ++counts_[type]; count > 1)
            settings.set("qualifier", QString::number(count));
        list.append(Value::map({{type, settings.isEmpty() ? Value() : settings}}));
        return true;
    }

    Value list = Value::list();

private:
    QHash<QString, int> counts_;
};

class SodaContractWriter {
public:
    SodaContractWriter(ExportJob& job, const Entity& entity)
        : job_(job), losses_(job.losses), entity_(entity), sql_(SqlTarget::named("duckdb")) {}

    Value contract() {
        checks_.add("schema", Value::map({{"allow_extra_columns", Value::boolean(true)},
                                          {"allow_other_column_order", Value::boolean(true)}}));
        Value columns = Value::list();
        for (const Field& field : entity_.fields)
            columns.append(column(field));
        if (entity_.key().size() > 1)
            checks_.add("duplicate", Value::map({{"columns", Value::texts(entity_.key())}}));
        for (const QualityRule& rule : entity_.object->quality)
            addRule(checks_, rule, nullptr);
        for (const auto& [sla, property, minutes] : freshnessOf(job_.contract, entity_)) {
            const Value limit =
                Value::map({{"unit", "minute"}, {"must_be_less_than_or_equal", Value::number(double(minutes))}});
            if (checks_.add("freshness", Value::map({{"column", property->storedName()}, {"threshold", limit}})))
                losses_.keep(sla->node);
        }
        Value file = Value::map({{"dataset", datasetOf(entity_.name)}});
        describe(file, entity_.description, entity_.object->node);
        file.set("checks", checks_.list);
        file.set("columns", columns);
        return file;
    }

private:
    /// The database and the schema, as far as they are known, and the table.
    QStringList placeOf(const QString& table) const {
        QStringList parts;
        for (const char* key : {"project", "catalog", "database", "dataset", "schema"})
            if (const QString part =
                    job_.contract.servers.empty() ? QString() : serverValue(job_.contract.servers.front(), key);
                !part.isEmpty() && !part.contains("${"))
                parts << part;
        return parts.mid(0, std::max<qsizetype>(0, parts.size() - table.count('.'))) + table.split('.');
    }

    QString datasetOf(const QString& table) {
        const QString server = job_.contract.servers.empty() ? QString() : job_.contract.servers.front().name;
        QStringList parts = QStringList(server.isEmpty() ? "data_source" : server) + placeOf(table);
        if (server.isEmpty() || parts.size() == 2)
            losses_.add(
                Tr::tr("where the dataset lies; complete its name with Soda's data source, database and schema"),
                table);
        for (QString& part : parts) {
            const QString written = part;
            losses_.renamed(written, part.replace('/', '_'));
        }
        return parts.join('/');
    }

    QString tableInSql() const { return sql_.tableName(placeOf(entity_.name).join('.')); }

    void describe(Value& owner, const QString& description, yaml::Node element) {
        if (holdsSodaVariable(description))
            return;
        owner.setIfAny("description", description);
        losses_.keep(element, "description");
    }

    /// Soda compares the database's own name of the type, so only a physical type can be given.
    void addType(Value& column, const Field& field) {
        const PhysicalType physical = PhysicalType::parse(field.physicalType);
        static const QRegularExpression arguments(R"(\s*\([^)]*\))");
        const bool isKnown = !field.isNested() && !field.physicalType.isEmpty();
        if (isKnown)
            column.set("data_type", QString(field.physicalType).remove(arguments));
        if (isKnown && physical.length && physical.family == PhysicalType::Family::Text)
            column.set("character_maximum_length", Value::number(*physical.length));
        if (!isKnown || physical.precision)
            losses_.add(Tr::tr("the type %1").arg(field.typeSpelling()), field.path);
    }

    Value column(const Field& field) {
        Value column = Value::map({{"name", field.name}});
        addType(column, field);
        describe(column, field.description, field.property->node);
        SodaChecks checks;
        if (field.required)
            checks.add("missing");
        if (field.unique || entity_.key() == QStringList(field.name))
            checks.add("duplicate");
        losses_.keep(field, "required unique primaryKey primaryKeyPosition");
        addValidity(checks, field);
        addBounds(checks, field);
        addReferences(checks, field);
        for (const QualityRule& rule : field.property->quality)
            addRule(checks, rule, &field);
        column.setIfAny("checks", checks.list);
        return column;
    }

    static Value formatOf(const QString& pattern) {
        return pattern.isEmpty() ? Value() : Value::map({{"name", "pattern"}, {"regex", pattern}});
    }

    void addValidity(SodaChecks& checks, const Field& field) {
        const bool hasList = field.property->node["enum"] && field.allowed && !field.allowed->isEmpty();
        Value valid = Value::map();
        if (hasList)
            valid.set("valid_values", typedValues(field, *field.allowed));
        valid.setIfAny("valid_format", formatOf(field.limits.pattern));
        for (const auto& [key, length] :
             {std::pair("valid_min_length", field.limits.minLength), {"valid_max_length", field.limits.maxLength}})
            if (length)
                valid.set(key, Value::number(double(*length)));
        if (!valid.isEmpty() && checks.add("invalid", valid))
            losses_.keep(field, hasList ? "enum pattern minLength maxLength" : "pattern minLength maxLength");
    }

    void addBounds(SodaChecks& checks, const Field& field) {
        for (const auto& [bound, key, breach, written] :
             {std::tuple(field.limits.minimum, "valid_min", " <= ", "minimum exclusiveMinimum"),
              {field.limits.maximum, "valid_max", " >= ", "maximum exclusiveMaximum"}}) {
            if (!bound || !typedJson(field, bound->value).is_number())
                continue;
            if (bound->exclusive)
                checks.add("failed_rows", Value::map({{"expression", sql_.name(field.name) + breach + bound->value}}));
            else
                checks.add("invalid", Value::map({{key, Value::plain(bound->value)}}));
            losses_.keep(field, written);
        }
    }

    void addReferences(SodaChecks& checks, const Field& field) {
        for (const ForeignKey& key : entity_.foreignKeys) {
            // Another contract's table may lie on another server.
            if (key.columns != QStringList(field.name) || !key.isInContract)
                continue;
            const Value target =
                Value::map({{"dataset", datasetOf(key.target)}, {"column", key.targetColumns.first()}});
            if (checks.add("invalid", Value::map({{"valid_reference_data", target}})))
                losses_.keep(key.relationship->node);
        }
    }

    /// The type of the check that counts what the rule does; empty when there is none.
    QString typeOf(const QualityRule& rule, const Field* field, Value& settings) const {
        if (rule.type == QualityType::Sql) {
            settings.set("query", filledQuery(rule, tableInSql(), field ? sql_.name(field->name) : QString()));
            return "metric";
        }
        if (rule.type != QualityType::Library || rule.metric == Metric::Unknown)
            return {};
        if (rule.metric == Metric::RowCount)
            return field ? QString() : "row_count";
        if (rule.metric == Metric::DuplicateValues)
            return duplicatesType(rule, field, settings);
        if (!field)
            return {};
        if (rule.metric != Metric::InvalidValues) {
            settings.setIfAny("missing_values", typedValues(*field, rule.argument("missingValues").texts()));
            return "missing";
        }
        if (allowsNoValue(rule))
            return {};
        settings.setIfAny("valid_values", typedValues(*field, rule.argument("validValues").texts()));
        settings.setIfAny("valid_format", formatOf(rule.argument("pattern").text()));
        return settings.find("valid_values") || settings.find("valid_format") ? "invalid" : QString();
    }

    /// Soda's percentage leaves NULLs out, and its count over several columns takes them for values.
    QString duplicatesType(const QualityRule& rule, const Field* field, Value& settings) const {
        const QStringList columns = countedColumnsOf(rule, *entity_.object, field);
        if (columns.isEmpty() || (rule.percent && !rule.toleratesNone()))
            return {};
        if (field && columns.size() == 1)
            return "duplicate";
        settings.set("query", surplusRowsQuery(tableInSql(), columns));
        return "metric";
    }

    void addRule(SodaChecks& checks, const QualityRule& rule, const Field* field) {
        Value settings = Value::map();
        settings.setIfAny("name", (rule.name.isEmpty() ? rule.description : rule.name).simplified());
        const QString type = typeOf(rule, field, settings);
        if (type.isEmpty() || rule.thresholds.size() != 1)
            return;
        Value threshold = sodaLimit(rule.thresholds.front());
        if (rule.percent && (type == "missing" || type == "invalid"))
            threshold.set("metric", "percent");
        if (rule.onlyWarns())
            threshold.set("level", "warn");
        if (checks.add(type, settings.set("threshold", threshold)))
            losses_.keep(rule.node);
    }

    ExportJob& job_;
    Losses& losses_;
    const Entity& entity_;
    const SqlTarget& sql_;
    SodaChecks checks_;
};

} // namespace

QByteArray writeSodaContract(ExportJob& job) {
    QByteArrayList documents;
    for (const Entity& entity : job.entities)
        documents << yaml::toYaml(SodaContractWriter(job, entity).contract());
    if (documents.size() > 1)
        job.losses.add(Tr::tr("one file for each dataset, as Soda needs it; cut at each ---, or export one object"),
                       job.contract.id);
    return documents.join("---\n");
}

} // namespace mw::exchange
