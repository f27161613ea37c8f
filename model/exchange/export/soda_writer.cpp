#include "model/base/tr.h"
#include "model/exchange/export/sql_target.h"
#include "model/exchange/export/writers.h"
#include "model/mesh/references.h"

#include <cmath>

namespace mw::exchange {
namespace {

using yaml::Value;

QString sodaName(const QString& name) {
    return isPlainName(name) ? SqlTarget::named("duckdb").name(name) : '"' + QString(name).replace('"', "\\\"") + '"';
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

Value sodaValues(const Field& field, const QStringList& texts) {
    Value list = Value::list();
    for (const QString& text : texts)
        list.append(typedJson(field, text).is_string() ? Value(text) : Value::plain(text));
    return list;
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
            add("values in " + sodaNames(key.columns) + " must exist in " + sodaName(key.target) + ' ' +
                sodaNames(key.targetColumns));
            losses_.keep(key.relationship->node);
        }
        for (const Sla& sla : job_.contract.slas)
            addFreshness(sla);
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
        if (field.property->node["enum"])
            valid.set("valid values", sodaValues(field, *field.allowed));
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

    /// Empty when SodaCL has no such metric.
    QString metricOf(const QualityRule& rule, const Field* field, Value& settings) {
        QStringList columns = field ? QStringList(field->name) : QStringList();
        for (const QString& name : rule.argument("properties").texts())
            columns << (entity_.object->findProperty(name) ? entity_.object->findProperty(name)->storedName() : name);
        const QString counted = (rule.percent ? "_percent" : "_count") + sodaNames(columns);
        if (rule.type == QualityType::Sql) {
            QString name =
                metrics_.take((rule.id.isEmpty() ? rule.name.isEmpty() ? "rule" : rule.name : rule.id).toLower());
            settings.set(name + " query",
                         filledQuery(rule, sodaName(entity_.name), field ? sodaName(field->name) : QString()));
            return name;
        }
        if (rule.type != QualityType::Library || rule.metric == Metric::Unknown)
            return {};
        if (rule.metric == Metric::RowCount)
            return "row_count";
        if (rule.metric == Metric::DuplicateValues)
            return columns.isEmpty() ? QString() : "duplicate" + counted;
        if (!field)
            return {};
        settings.setIfAny("missing values", sodaValues(*field, rule.argument("missingValues").texts()));
        settings.setIfAny("valid values", sodaValues(*field, rule.argument("validValues").texts()));
        settings.setIfAny("valid regex", rule.argument("pattern").text());
        return (rule.metric == Metric::InvalidValues ? "invalid" : "missing") + counted;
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

    void addFreshness(const Sla& sla) {
        for (const QString& element : sla.kind == Sla::Kind::Latency && sla.seconds() ? sla.elements : QStringList()) {
            const Resolution found = resolveWithin(job_.contract, element);
            if (!found.unique() || found.unique()->object != entity_.object || !found.unique()->property)
                continue;
            const auto minutes = qint64(std::ceil(*sla.seconds() / 60));
            add("freshness" + sodaNames({found.unique()->property->storedName()}) + " < " +
                (minutes % 60 == 0 ? QString("%1h").arg(minutes / 60) : QString("%1m").arg(minutes)));
            losses_.keep(sla.node);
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
        file.set("checks for " + sodaName(entity.name), SodaWriter(job, entity).checks());
        job.losses.add(Tr::tr("column types, which SodaCL names in each database's own words"), entity.name);
    }
    return yaml::toYaml(file);
}

} // namespace mw::exchange
