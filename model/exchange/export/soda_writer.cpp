#include "model/base/tr.h"
#include "model/exchange/export/sql_target.h"
#include "model/exchange/export/writers.h"

namespace mw::exchange {
namespace {

using yaml::Value;

QString sodaName(const QString& name) {
    static const QStringList keywords{"and", "between", "change", "d",   "default", "fail",    "for",  "h",
                                      "in",  "last",    "m",      "not", "pass",    "percent", "warn", "with"};
    return isPlainName(name) && !keywords.contains(name) ? SqlTarget::named("duckdb").name(name)
                                                         : '"' + QString(name).replace('"', "\\\"") + '"';
}

/// SodaCL reads a table's name as one word, which can hold dots but no quoted name first or with a space.
QString sodaTable(const QString& name, Losses& losses) {
    const QStringList parts = name.split('.');
    if (parts.size() > 1 && std::ranges::all_of(parts, isPlainName) && !sql::isReserved(parts.first()))
        return SqlTarget::named("duckdb").tableName(name);
    if (parts.size() > 1)
        losses.add(Tr::tr("the schema of a table whose name needs quotes"), name);
    return sodaName(parts.last());
}

QString sodaNames(QStringList names) {
    std::ranges::transform(names, names.begin(), sodaName);
    return '(' + names.join(", ") + ')';
}

/// What must hold; with `inverted`, what must not, as a warning's `when` says it.
QString sodaThreshold(const Threshold& limit, bool inverted) {
    static const QStringList signs{"=", "!=", ">", ">=", "<", "<=", "between", "not between"};
    static const QStringList opposites{"!=", "=", "<=", "<", ">=", ">", "not between", "between"};
    const QString text =
        (inverted ? opposites : signs)[int(limit.comparison)] + ' ' + quality::numberLiteral(limit.value);
    return limit.comparison < Comparison::Between ? text : text + " and " + quality::numberLiteral(limit.upper);
}

class SodaWriter {
public:
    SodaWriter(ExportJob& job, const Entity& entity) : job_(job), losses_(job.losses), entity_(entity) {}

    Value checks() {
        QStringList columns;
        for (const Field& field : entity_.fields)
            columns << field.name;
        if (!columns.isEmpty())
            add("schema",
                Value::map({{"fail", Value::map({{"when required column missing", Value::texts(columns)}})}}));
        if (!entity_.key().isEmpty())
            add("duplicate_count" + sodaNames(entity_.key()) + " = 0");
        for (const Field& field : entity_.fields)
            addField(field);
        for (const QualityRule& rule : entity_.object->quality)
            addRule(rule, nullptr);
        for (const ForeignKey& key : entity_.foreignKeys) {
            add("values in " + sodaNames(key.columns) + " must exist in " + sodaTable(key.target, losses_) + ' ' +
                sodaNames(key.targetColumns));
            losses_.keep(key.relationship->node);
        }
        addFreshness();
        return checks_;
    }

private:
    void add(const QString& line, const Value& settings = {}) {
        checks_.append(settings.isEmpty() ? Value(line) : Value::map({{line, settings}}));
    }

    void addField(const Field& field) {
        const QString column = sodaNames({field.name});
        if (field.required)
            add("missing_count" + column + " = 0");
        if (field.unique && entity_.key() != QStringList(field.name))
            add("duplicate_count" + column + " = 0");
        Value valid = Value::map();
        if (field.property->node["enum"] && field.allowed && !field.allowed->isEmpty())
            valid.set("valid values", typedValues(field, *field.allowed));
        valid.setIfAny("valid regex", field.limits.pattern);
        for (const auto& [key, length] :
             {std::pair("valid min length", field.limits.minLength), {"valid max length", field.limits.maxLength}})
            if (length)
                valid.set(key, Value::number(double(*length)));
        for (const auto& [key, bound, written] : {std::tuple("valid min", field.limits.minimum, "minimum"),
                                                  {"valid max", field.limits.maximum, "maximum"}}) {
            if (bound && !bound->exclusive && typedJson(field, bound->value).is_number()) {
                valid.set(key, Value::plain(bound->value));
                losses_.keep(field, written);
            }
        }
        if (!valid.isEmpty())
            add("invalid_count" + column + " = 0", valid);
        losses_.keep(field, "required unique primaryKey primaryKeyPosition enum pattern minLength maxLength");
        for (const QualityRule& rule : field.property->quality)
            addRule(rule, &field);
    }

    QString ownMetric(const QualityRule& rule, const QString& query, Value& settings) {
        QString name =
            metrics_.take((rule.id.isEmpty() ? rule.name.isEmpty() ? "rule" : rule.name : rule.id).toLower());
        name += sodaName(name) == name ? "" : "_rule";
        settings.set(name + " query", query);
        return name;
    }

    /// Soda counts the values that repeat, and a contract the surplus rows. They agree only on whether there are any.
    QString duplicatesMetric(const QualityRule& rule, const QStringList& columns, Value& settings) {
        if (columns.isEmpty() || (rule.percent && !rule.toleratesNone()))
            return {};
        if (rule.toleratesNone())
            return "duplicate_count" + sodaNames(columns);
        return ownMetric(rule, surplusRowsQuery(SqlTarget::named("duckdb").tableName(entity_.name), columns), settings);
    }

    /// Empty when SodaCL has no such metric.
    QString metricOf(const QualityRule& rule, const Field* field, Value& settings) {
        const SqlTarget& sql = SqlTarget::named("duckdb");
        if (rule.type == QualityType::Sql)
            return ownMetric(rule,
                             filledQuery(rule, sql.tableName(entity_.name), field ? sql.name(field->name) : QString()),
                             settings);
        if (rule.type != QualityType::Library || rule.metric == Metric::Unknown)
            return {};
        if (rule.metric == Metric::RowCount)
            return "row_count";
        if (rule.metric == Metric::DuplicateValues)
            return duplicatesMetric(rule, countedColumnsOf(rule, *entity_.object, field), settings);
        const bool hasCriterion = rule.argument("validValues") || rule.argument("pattern");
        if (!field || (rule.metric == Metric::InvalidValues && (!hasCriterion || allowsNoValue(rule))))
            return {};
        settings.setIfAny("missing values", typedValues(*field, rule.argument("missingValues").texts()));
        settings.setIfAny("valid values", typedValues(*field, rule.argument("validValues").texts()));
        settings.setIfAny("valid regex", rule.argument("pattern").text());
        return (rule.metric == Metric::InvalidValues ? "invalid" : "missing") +
               QString(rule.percent ? "_percent" : "_count") + sodaNames({field->name});
    }

    void addRule(const QualityRule& rule, const Field* field) {
        Value settings = Value::map();
        settings.setIfAny("name", (rule.name.isEmpty() ? rule.description : rule.name).simplified());
        const QString metric = metricOf(rule, field, settings);
        if (metric.isEmpty() || rule.thresholds.size() != 1)
            return;
        const bool warns = rule.onlyWarns();
        if (warns)
            settings.set("warn", "when " + sodaThreshold(rule.thresholds.front(), true));
        add(warns ? metric : metric + ' ' + sodaThreshold(rule.thresholds.front(), false), settings);
        losses_.keep(rule.node);
    }

    void addFreshness() {
        for (const auto& [sla, property, minutes] : freshnessOf(job_.contract, entity_)) {
            add("freshness" + sodaNames({property->storedName()}) + " < " +
                (minutes % 60 == 0 ? QString("%1h").arg(minutes / 60) : QString("%1m").arg(minutes)));
            losses_.keep(sla->node);
        }
    }

    ExportJob& job_;
    Losses& losses_;
    const Entity& entity_;
    Identifiers metrics_;
    Value checks_ = Value::list();
};

} // namespace

QByteArray writeSodaChecks(ExportJob& job) {
    Value file = Value::map();
    for (const Entity& entity : job.entities) {
        const QString header = "checks for " + sodaTable(entity.name, job.losses);
        file.set(header, SodaWriter(job, entity).checks());
        job.losses.add(Tr::tr("column types, which SodaCL names in each database's own words"), entity.name);
    }
    return yaml::toYaml(file);
}

} // namespace mw::exchange
