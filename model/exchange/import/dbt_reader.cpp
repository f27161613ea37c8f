#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/exchange/import/dbt.h"
#include "model/exchange/import/ddl_cursor.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace mw::exchange {
namespace {

using yaml::Value;

QStringList scalarTexts(const Json& json) {
    QStringList texts;
    for (const Json& item : json)
        if (item.is_primitive() && !item.is_null())
            texts << dbtText(item);
    return texts;
}

/// The model in `ref('orders')`, `source('shop', 'orders')` or `shop.orders`.
QString referredModel(const QString& reference) {
    static const QRegularExpression call(R"re((?:ref|source)\s*\((?:\s*['"][^'"]*['"]\s*,)?\s*['"]([^'"]+)['"])re");
    const auto match = call.match(reference);
    return match.hasMatch() ? match.captured(1) : reference.section('(', 0, 0).section('.', -1).trimmed().remove('"');
}

QString withoutRawMarks(QString text) {
    return text.remove("{% raw %}").remove("{% endraw %}").trimmed();
}

void addDbtCheck(Entity& entity, const QString& expression, const QString& name) {
    const DdlCursor::Script script(entity.name, expression, *sql::Dialect::named("postgres"));
    addCheckConstraint(entity, DdlCursor(script), name);
}

void applyDbtConstraint(Entity& entity, const Json& constraint, QStringList columns, LeftOut& leftOut) {
    const QString type = dbtText(constraint, "type");
    const QString expression = dbtText(constraint, "expression");
    columns += scalarTexts(dbtMember(constraint, "columns"));
    for (QString& column : columns)
        column = entity.field(column) ? column : column.remove('"').remove('`');
    const bool isKnown =
        !columns.isEmpty() && std::ranges::all_of(columns, [&](const QString& name) { return entity.field(name); });
    if (type == "check" && !expression.isEmpty()) {
        addDbtCheck(entity, expression, dbtText(constraint, "name"));
    } else if (isKnown && type == "not_null") {
        for (const QString& column : std::as_const(columns))
            entity.field(column)->required = true;
    } else if (isKnown && type == "unique") {
        entity.addUnique(columns);
    } else if (isKnown && type == "primary_key") {
        entity.setKey(columns.size() == 1 ? entity.key() + columns : columns);
    } else if (isKnown && type == "foreign_key") {
        QStringList targets = scalarTexts(dbtMember(constraint, "to_columns"));
        if (targets.isEmpty())
            targets = expression.section('(', -1).section(')', 0, 0).remove(' ').split(',');
        entity.foreignKeys.push_back({columns, referredModel(dbtText(constraint, "to") + expression), targets});
    } else {
        leftOut.add(Tr::tr("the constraint %1").arg(type), entity.name);
    }
}

Field dbtColumnType(const QString& spelling, const QString& dialect) {
    try {
        const DdlCursor::Script script({}, spelling, *sql::Dialect::named("postgres"));
        DdlCursor cursor(script);
        return script.tokens.empty() ? Field() : readDdlType(cursor, dialect);
    } catch (const Error&) {
        return {.physicalType = spelling}; // Such as a macro that gives the type.
    }
}

void applyYamlTests(Entity& entity, const Json& owner, const QString& column, LeftOut& leftOut) {
    for (const char* key : {"tests", "data_tests"}) {
        for (const Json& entry : dbtMember(owner, key)) {
            DbtTest test{dbtText(entry), column};
            if (entry.is_object() && !entry.empty()) {
                const bool isSpelledOut = entry.contains("test_name");
                test.name = isSpelledOut ? dbtText(entry, "test_name") : QString::fromStdString(entry.begin().key());
                const Json& body = isSpelledOut ? entry : entry.front();
                test.arguments = dbtMember(body, "arguments").is_object() ? body["arguments"] : body;
                test.config = dbtMember(body, "config").is_object() ? body["config"] : body;
            }
            if (test.column.isEmpty())
                test.column = dbtText(test.arguments, "column_name");
            applyDbtTest(entity, test, leftOut);
        }
    }
}

Draft readDbtProperties(const QString& path) {
    const Json root = Json::parse(yaml::toJson(readTree(path).root().value()).toStdString(), nullptr, false);
    std::vector<const Json*> models;
    for (const char* section : {"models", "seeds", "snapshots"})
        for (const Json& model : dbtMember(root, section))
            models.push_back(&model);
    for (const Json& source : dbtMember(root, "sources"))
        for (const Json& table : dbtMember(source, "tables"))
            models.push_back(&table);
    Draft draft;
    LeftOut leftOut;
    for (const Json* model : models) {
        if (dbtText(*model, "name").isEmpty())
            continue;
        Entity& entity = draft.entities.emplace_back(readDbtModel(*model, {}, leftOut));
        for (const Json& column : dbtMember(*model, "columns"))
            applyYamlTests(entity, column, dbtText(column, "name"), leftOut);
        applyYamlTests(entity, *model, {}, leftOut);
        for (const char* key : {"versions", "freshness"})
            if (model->contains(key))
                leftOut.add(key, entity.name);
    }
    draft.notes = leftOut.notes();
    return draft;
}

} // namespace

Entity readDbtModel(const Json& model, const QString& dialect, LeftOut& leftOut) {
    const Json& config = dbtMember(model, "config");
    Entity entity{.name = dbtText(model, "name"),
                  .physicalType = dbtText(config, "materialized") == "view" ? "view" : "table",
                  .description = withoutRawMarks(dbtText(model, "description")),
                  .tags = scalarTexts(dbtMember(model, "tags")) + scalarTexts(dbtMember(config, "tags"))};
    entity.tags.removeDuplicates();
    for (const QString& name : {dbtText(config, "alias"), dbtText(model, "identifier"), dbtText(model, "alias")})
        entity.physicalName = name.isEmpty() ? entity.physicalName : name;
    for (const Json& column : dbtMember(model, "columns")) {
        const QString name = dbtText(column, "name");
        if (name.isEmpty() || entity.field(name))
            continue;
        Field& field = entity.fields.emplace_back(dbtColumnType(dbtText(column, "data_type"), dialect));
        const Json& settings = dbtMember(column, "config");
        field.name = name;
        field.description = withoutRawMarks(dbtText(column, "description"));
        field.tags = scalarTexts(dbtMember(column, "tags")) + scalarTexts(dbtMember(settings, "tags"));
        field.tags.removeDuplicates();
        field.classification =
            dbtText(dbtMember(dbtMember(settings, "meta").empty() ? column : settings, "meta"), "classification");
    }
    for (const Json& column : dbtMember(model, "columns"))
        for (const Json& constraint : dbtMember(column, "constraints"))
            applyDbtConstraint(entity, constraint, {dbtText(column, "name")}, leftOut);
    for (const Json& constraint : dbtMember(model, "constraints"))
        applyDbtConstraint(entity, constraint, {}, leftOut);
    return entity;
}

void applyDbtTest(Entity& entity, const DbtTest& test, LeftOut& leftOut) {
    static const QRegularExpression columnName(R"(^(\w+|"[^"]+"|`[^`]+`)$)");
    const auto fieldNamed = [&](const QString& written) -> Field* {
        const QString bare = QString(written).remove('"').remove('`');
        if (!entity.field(written) && !entity.field(bare) && written.contains(columnName))
            entity.fields.push_back({.name = bare});
        return entity.field(entity.field(written) ? written : bare);
    };
    const QString name = test.name.section('.', -1);
    const QStringList combination = scalarTexts(dbtMember(test.arguments, "combination_of_columns"));
    const bool isCombination = !combination.isEmpty() && std::ranges::all_of(combination, fieldNamed);
    Field* field = fieldNamed(test.column);
    const bool onlyWarns = dbtText(test.config, "severity").compare("warn", Qt::CaseInsensitive) == 0;
    const auto warn = [&](const char* metric, const Value& arguments = {}) {
        Value rule = Value::map({{"metric", metric}});
        rule.setIfAny("arguments", arguments);
        rule.set("mustBe", Value::number(0));
        rule.set("severity", "warning");
        field->rules.push_back(rule);
    };
    const QStringList values = scalarTexts(dbtMember(test.arguments, "values"));
    if (!dbtText(test.config, "where").isEmpty()) {
        leftOut.add(Tr::tr("tests that apply to some rows only"), entity.name);
    } else if (field && name == "not_null") {
        onlyWarns ? warn("nullValues") : void(field->required = true);
    } else if (field && name == "unique") {
        onlyWarns ? warn("duplicateValues") : void(field->unique = true);
    } else if (field && name == "accepted_values" && !values.isEmpty()) {
        onlyWarns ? warn("invalidValues", Value::map({{"validValues", Value::texts(values)}}))
                  : void(field->allowed = values);
    } else if (field && name == "relationships") {
        entity.foreignKeys.push_back({{field->name},
                                      referredModel(dbtText(test.arguments, "to")),
                                      {dbtText(test.arguments, "field").remove('"')}});
    } else if (field && (name == "accepted_range" || name == "expect_column_values_to_be_between")) {
        const bool isExclusive =
            dbtText(test.arguments, "inclusive") == "false" || dbtText(test.arguments, "strictly") == "true";
        field->type = field->type == LogicalType::Unknown ? LogicalType::Number : field->type;
        for (const auto& [key, bound] :
             {std::pair("min_value", &field->limits.minimum), {"max_value", &field->limits.maximum}})
            if (const QString limit = dbtText(test.arguments, key).remove('\''); !limit.isEmpty())
                *bound = Bound{limit, isExclusive};
    } else if (isCombination) {
        entity.addUnique(combination);
    } else if (name == "expression_is_true") {
        addDbtCheck(entity, (test.column + ' ' + dbtText(test.arguments, "expression")).trimmed(), {});
    } else {
        leftOut.add(Tr::tr("the test %1").arg(test.name), entity.name);
    }
}

Draft readDbt(const ImportRequest& request) {
    const QString path = QFileInfo(request.source).isDir() ? request.source + "/target/manifest.json" : request.source;
    return path.endsWith(".json", Qt::CaseInsensitive) ? importDbtManifest(path, request.access.cancel)
                                                       : readDbtProperties(path);
}

} // namespace mw::exchange
