#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/exchange/import/dbt.h"
#include "model/exchange/import/ddl_cursor.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace mw::exchange {
namespace {

QString withoutRawMarks(QString text) {
    return text.remove("{% raw %}").remove("{% endraw %}").trimmed();
}

/// The fields that a dotted name can go on with: those of an object, or of the objects in a list. Null for a scalar.
std::vector<Field>* membersOf(Field& field) {
    if (field.type == LogicalType::Array && field.children.empty())
        field.children.emplace_back();
    if (field.type == LogicalType::Array)
        return membersOf(field.children.front());
    if (field.type == LogicalType::Unknown)
        field.type = LogicalType::Object;
    return field.type == LogicalType::Object ? &field.children : nullptr;
}

Field* memberNamed(std::vector<Field>& fields, const QString& name) {
    const auto found = std::ranges::find_if(
        fields, [&](const Field& field) { return field.name.compare(name, Qt::CaseInsensitive) == 0; });
    return found == fields.end() ? nullptr : &*found;
}

/// Makes the column, and for a dotted name the objects that it lies in. Null when one of those is a scalar.
Field* placeDbtColumn(Entity& entity, const QStringList& path) {
    Field* field = nullptr;
    for (const QString& name : path) {
        std::vector<Field>* fields = field ? membersOf(*field) : &entity.fields;
        if (!fields)
            return nullptr;
        field = memberNamed(*fields, name);
        if (!field)
            field = &fields->emplace_back(Field{.name = name});
    }
    return field;
}

void applyDbtConstraint(Entity& entity, const Json& constraint, QStringList columns, LeftOut& leftOut) {
    const QString type = dbtText(constraint, "type");
    const QString expression = dbtText(constraint, "expression");
    columns += dbtTexts(dbtMember(constraint, "columns"));
    for (QString& column : columns)
        column = entity.field(column) ? column : column.remove('"').remove('`');
    const bool isKnown =
        !columns.isEmpty() && std::ranges::all_of(columns, [&](const QString& name) { return entity.field(name); });
    if (type == "check" && !expression.isEmpty()) {
        addCheckConstraint(entity, expression, dbtText(constraint, "name"));
    } else if (type == "not_null" && !columns.isEmpty() &&
               std::ranges::all_of(columns, std::bind_front(dbtField, std::ref(entity)))) {
        for (const QString& column : std::as_const(columns))
            dbtField(entity, column)->required = true;
    } else if (isKnown && type == "unique") {
        entity.addUnique(columns);
    } else if (isKnown && type == "primary_key") {
        entity.setKey(columns.size() == 1 ? entity.key() + columns : columns);
    } else if (isKnown && type == "foreign_key") {
        QStringList targets = dbtTexts(dbtMember(constraint, "to_columns"));
        if (targets.isEmpty())
            targets = expression.section('(', -1).section(')', 0, 0).remove(' ').split(',');
        entity.foreignKeys.push_back({columns, dbtReferredModel(dbtText(constraint, "to") + expression), targets});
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

/// The dots of a quoted name belong to it.
QStringList pathOfDbtColumn(const Json& column) {
    const QString name = dbtText(column, "name");
    const QStringList path = name.split('.');
    return dbtText(column, "quote") == "true" || path.contains(QString()) ? QStringList(name) : path;
}

void readDbtColumn(Entity& entity, const Json& column, const QString& dialect, LeftOut& leftOut) {
    const QString name = dbtText(column, "name");
    Field* field = placeDbtColumn(entity, pathOfDbtColumn(column));
    if (!field)
        return leftOut.add(Tr::tr("fields of a column that is not nested"), entity.name + '.' + name);
    const Field type = dbtColumnType(dbtText(column, "data_type"), dialect);
    if (!type.physicalType.isEmpty()) {
        field->takeTypeOf(type);
        field->required = type.required;
    }
    const Json& settings = dbtMember(column, "config");
    field->description = withoutRawMarks(dbtText(column, "description"));
    field->tags = dbtTexts(dbtMember(column, "tags")) + dbtTexts(dbtMember(settings, "tags"));
    field->tags.removeDuplicates();
    field->classification =
        dbtText(dbtMember(dbtMember(settings, "meta").empty() ? column : settings, "meta"), "classification");
}

/// Columns come before the fields in them, which keep the place that the first of them has.
void readDbtColumns(Entity& entity, const Json& columns, const QString& dialect, LeftOut& leftOut) {
    std::multimap<qsizetype, const Json*> byDepth;
    for (const Json& column : columns) {
        const QString name = dbtText(column, "name");
        if (name.isEmpty())
            continue;
        placeDbtColumn(entity, pathOfDbtColumn(column).first(1));
        byDepth.emplace(name.count('.'), &column);
    }
    for (const auto& [depth, column] : byDepth)
        readDbtColumn(entity, *column, dialect, leftOut);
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
                // Older projects write a test's settings beside its arguments.
                test.config = body;
                if (dbtMember(body, "config").is_object())
                    test.config.update(body["config"]);
            }
            if (test.column.isEmpty())
                test.column = dbtText(test.arguments, "column_name");
            applyDbtTest(entity, test, leftOut);
        }
    }
}

Draft readDbtProperties(const ImportRequest& request) {
    const Json root =
        Json::parse(yaml::toJson(readTree(request, request.source).root().value()).toStdString(), nullptr, false);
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
        if (isDbtDisabled(dbtMember(*model, "config"))) {
            leftOut.add(Tr::tr("models that are switched off"), dbtText(*model, "name"));
            continue;
        }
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

QStringList dbtTexts(const Json& json) {
    QStringList texts;
    for (const Json& item : json)
        if (item.is_primitive() && !item.is_null())
            texts << dbtText(item);
    return texts;
}

QString dbtReferredModel(const QString& reference) {
    static const QRegularExpression call(R"re((?:ref|source)\s*\((?:\s*['"][^'"]*['"]\s*,)?\s*['"]([^'"]+)['"])re");
    const auto match = call.match(reference);
    return match.hasMatch() ? match.captured(1) : reference.section('(', 0, 0).section('.', -1).trimmed().remove('"');
}

bool isDbtDisabled(const Json& config) {
    return dbtText(config, "enabled").compare("false", Qt::CaseInsensitive) == 0;
}

Field* dbtField(Entity& entity, const QString& name) {
    if (Field* column = entity.field(name); column || !name.contains('.'))
        return column;
    Field* field = entity.field(name.section('.', 0, 0));
    for (const QString& part : name.split('.').mid(1)) {
        while (field && field->type == LogicalType::Array && !field->children.empty())
            field = &field->children.front();
        field = field ? memberNamed(field->children, part) : nullptr;
    }
    return field;
}

Entity readDbtModel(const Json& model, const QString& dialect, LeftOut& leftOut) {
    const Json& config = dbtMember(model, "config");
    Entity entity{.name = dbtText(model, "name"),
                  .physicalType = dbtText(config, "materialized") == "view" ? "view" : "table",
                  .description = withoutRawMarks(dbtText(model, "description")),
                  .tags = dbtTexts(dbtMember(model, "tags")) + dbtTexts(dbtMember(config, "tags"))};
    entity.tags.removeDuplicates();
    for (const QString& name : {dbtText(config, "alias"), dbtText(model, "identifier"), dbtText(model, "alias")})
        entity.physicalName = name.isEmpty() ? entity.physicalName : name;
    readDbtColumns(entity, dbtMember(model, "columns"), dialect, leftOut);
    for (const Json& column : dbtMember(model, "columns"))
        for (const Json& constraint : dbtMember(column, "constraints"))
            applyDbtConstraint(entity, constraint, {dbtText(column, "name")}, leftOut);
    for (const Json& constraint : dbtMember(model, "constraints"))
        applyDbtConstraint(entity, constraint, {}, leftOut);
    return entity;
}

Draft readDbt(const ImportRequest& request) {
    const QString path = QFileInfo(request.source).isDir() ? request.source + "/target/manifest.json" : request.source;
    return path.endsWith(".json", Qt::CaseInsensitive) ? importDbtManifest(path, request.access.cancel)
                                                       : readDbtProperties(request);
}

} // namespace mw::exchange
