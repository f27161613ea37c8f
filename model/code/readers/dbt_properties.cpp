#include "model/code/readers/dbt_folder.h"
#include "model/code/readers/readers.h"
#include "model/sql/script.h"

#include <array>

namespace mw::code {
namespace {

class PropertiesReader {
public:
    explicit PropertiesReader(const jinja::Surroundings& surroundings) : surroundings_(surroundings) {}

    Facts read(yaml::Node root) {
        for (const yaml::Node source : root["sources"].items())
            addSource(source);
        for (const yaml::Node exposure : root["exposures"].items())
            addExposure(exposure);
        for (const yaml::Node snapshot : root["snapshots"].items())
            if (snapshot["relation"])
                addSnapshot(snapshot);
        for (const yaml::Node model : root["semantic_models"].items())
            addSemanticModel(model);
        for (const yaml::Node metric : root["metrics"].items())
            addMetric(metric);
        for (const yaml::Node model : root["models"].items())
            addMetricsOfModel(model);
        for (const char* key : {"on-run-start", "on-run-end"})
            addRunHooks(root[key], key);
        return std::move(facts_);
    }

private:
    QString rendered(yaml::Node node) const { return jinjaValueOf(node, surroundings_).output(); }
    /// `ref('a')`, which is written without braces here.
    QStringList tableCalledFor(yaml::Node call) const {
        return partsOfName(
            jinja::variantsOf(Text(QString("{{ " + call.text() + " }}")), surroundings_).front().string());
    }

    Unit& add(Kind kind, yaml::Node node) {
        QHash<QString, jinja::Value> config;
        addDbtConfig(node, config);
        return facts_.units.emplace_back(Unit{.kind = kind,
                                              .name = node["name"].text(),
                                              .line = node.position().line,
                                              .project = surroundings_.project,
                                              .owner = dbtOwnerOf(config)});
    }

    void addSource(yaml::Node source) {
        const yaml::Node database = source["database"] ? source["database"] : source["project"];
        const yaml::Node schema = source["schema"] ? source["schema"] : source["dataset"];
        for (const yaml::Node table : source["tables"].items()) {
            QStringList parts{rendered(database), rendered(schema ? schema : source["name"]),
                              rendered(table["identifier"] ? table["identifier"] : table["name"])};
            parts.removeAll(QString());
            if (parts.isEmpty() || parts.last().contains(sql::hole))
                parts = parts.mid(0, parts.size() - 1) << table["name"].text();
            facts_.units.push_back(
                {.kind = Kind::TableName,
                 .table = parts,
                 .project = surroundings_.project,
                 .handles = {handleOf(Handle::Source, {source["name"].text(), table["name"].text()})}});
            addFreshness(source, table);
        }
    }

    void addFreshness(yaml::Node source, yaml::Node table) {
        const std::array holders{table, table["config"], source, source["config"]};
        const auto holder =
            std::ranges::find_if(holders, [](yaml::Node node) { return bool(node["loaded_at_field"]); });
        if (holder == holders.end())
            return;
        Selection checked;
        checked.add(scalarText((*holder)["loaded_at_field"]), {});
        Unit& unit = add(Kind::Query, table);
        unit.name = "freshness:" + source["name"].text() + u'.' + unit.name;
        unit.sql = checked.from(handleOf(Handle::Source, {source["name"].text(), table["name"].text()}), unit.line);
    }

    void addRunHooks(yaml::Node hooks, const char* name) {
        if (!hooks)
            return;
        Unit& unit = facts_.units.emplace_back(Unit{Kind::Query, name, hooks.position().line});
        for (const yaml::Node hook : hooks.isList() ? hooks.items() : std::vector{hooks})
            addDbtHook(scalarText(hook), surroundings_, unit);
    }

    void addMetricsOfModel(yaml::Node model) {
        for (const yaml::Node metric : model["metrics"].items()) {
            Unit& unit = add(Kind::DbtMetric, metric);
            unit.handles = {handleOf(Handle::Metric, {unit.name})};
            Selection value;
            value.add(scalarText(metric["expr"] || !metric["agg"] ? metric["expr"] : metric["name"]), unit.name);
            unit.sql = value.from(handleOf(Handle::Model, {model["name"].text()}), unit.line);
        }
    }

    void addExposure(yaml::Node exposure) {
        Unit& unit = add(Kind::DbtExposure, exposure);
        for (const yaml::Node parent : exposure["depends_on"].items())
            unit.wholeReads.push_back({tableCalledFor(parent), parent.position().line});
    }

    void addSnapshot(yaml::Node snapshot) {
        Unit& unit = add(Kind::DbtSnapshot, snapshot);
        unit.table = QStringList(unit.name);
        unit.handles = {handleOf(Handle::Model, {unit.name})};
        unit.sql.appendAt(QString("select * from " + quoted(tableCalledFor(snapshot["relation"]))),
                          snapshot["relation"].position().line);
    }

    void addSemanticModel(yaml::Node model) {
        Unit& unit = add(Kind::DbtSemanticModel, model);
        Selection fields;
        for (const char* section : {"entities", "dimensions", "measures"})
            for (const yaml::Node field : model[section].items())
                fields.add(scalarText(field["expr"] ? field["expr"] : field["name"]), field["name"].text());
        for (const yaml::Node measure : model["measures"].items())
            unit.handles << handleOf(Handle::Measure, {measure["name"].text()});
        unit.sql = fields.from(tableCalledFor(model["model"]), model["model"].position().line);
    }

    void addMetric(yaml::Node metric) {
        Unit& unit = add(Kind::DbtMetric, metric);
        unit.handles = {handleOf(Handle::Metric, {unit.name})};
        if (metric["model"])
            unit.wholeReads.push_back({tableCalledFor(metric["model"]), unit.line});
        addInputs(metric["type_params"], unit);
    }

    static void addInputs(yaml::Node parameters, Unit& metric) {
        for (const auto& [key, value] : parameters.entries()) {
            const bool isMeasure = key.text().endsWith(u"measure");
            if (!isMeasure && !QStringList{"numerator", "denominator", "metrics"}.contains(key.text())) {
                addInputs(value, metric);
                continue;
            }
            for (const yaml::Node input : value.isList() ? value.items() : std::vector{value})
                metric.wholeReads.push_back({handleOf(isMeasure ? Handle::Measure : Handle::Metric,
                                                      {input.isMap() ? input["name"].text() : input.text()}),
                                             input.position().line});
        }
    }

    const jinja::Surroundings& surroundings_;
    Facts facts_;
};

jinja::Value renderedValueOf(const QString& text, const jinja::Surroundings& surroundings) {
    try {
        const QString output = jinja::variantsOf(Text(text), surroundings).front().string().trimmed();
        const bool isTable = kindOfHandle(partsOfName(output)).has_value();
        return isTable ? jinja::Value::ofTable(output) : jinja::Value::ofText(output, true);
    } catch (const sql::TooComplex&) {
        return {};
    }
}

} // namespace

jinja::Value jinjaValueOf(yaml::Node node, const jinja::Surroundings& surroundings) {
    using jinja::Value;
    jinja::Values items;
    for (const yaml::Node item : node.items())
        items.push_back(jinjaValueOf(item, surroundings));
    for (const auto& [key, value] : node.entries())
        items.insert(items.end(), {Value::ofText(key.text()), jinjaValueOf(value, surroundings)});
    if (node.isList() || node.isMap())
        return Value::ofItems(node.isList() ? Value::Kind::List : Value::Kind::Dict, std::move(items));
    if (node.kind() == yaml::Kind::Boolean || node.kind() == yaml::Kind::Number)
        return Value::ofNumber(node.number().value_or(node.isTrue() ? 1 : 0));
    if (!node.isScalar())
        return Value::none();
    return jinja::hasTags(node.text()) ? renderedValueOf(node.text(), surroundings) : Value::ofText(node.text());
}

void addDbtConfig(yaml::Node map, QHash<QString, jinja::Value>& config) {
    static const QStringList wanted{"schema", "target_schema", "alias",     "enabled",  "group",    "meta",
                                    "owner",  "pre_hook",      "post_hook", "pre-hook", "post-hook"};
    for (const yaml::Node holder : {map, map["config"]})
        for (const auto& [key, value] : holder.entries())
            if (const QString name = key.text().remove(u'+'); wanted.contains(name))
                config.insert(name, jinjaValueOf(value));
}

Owner dbtOwnerOf(const QHash<QString, jinja::Value>& config) {
    const auto plain = [](const jinja::Value& value) { return value.isKnown() ? value.text : QString(); };
    const jinja::Value meta = config.value("meta");
    Owner owner{plain(config.value("group"))};
    owner.fillFrom({plain(meta.at("domain"))});
    for (const jinja::Value& named : {config.value("owner"), meta.at("owner")})
        owner.fillFrom({{}, plain(named.items ? named.at("name") : named), plain(named.at("email"))});
    return owner;
}

void addDbtHook(const Text& sql, const jinja::Surroundings& surroundings, Unit& unit) {
    if (looksLikeSql(sql.string()))
        for (const Text& variant : jinja::variantsOf(sql, surroundings))
            unit.sideSql.addStatement(variant);
}

Facts readDbtProperties(yaml::Node root, const jinja::Surroundings& surroundings) {
    return PropertiesReader(surroundings).read(root);
}

} // namespace mw::code
