#include "model/base/tr.h"
#include "model/exchange/import/readers.h"
#include "model/quality/files/locate.h"

namespace mw::exchange {
namespace {

class AvroSchemaReader {
public:
    AvroSchemaReader(QString path, Draft& draft) : path_(std::move(path)), draft_(draft), expansion_(draft.notes) {}

    void read(yaml::Node root) {
        learnNames(root, {});
        std::vector<Entity> records;
        for (const yaml::Node type : root.isList() ? root.items() : std::vector{root}) {
            if (type["type"].text() == "record")
                records.push_back(readEntity(type));
            else if (!root.isList())
                failAt(path_, type, Tr::tr("This is no Avro record. Import a schema whose type is record."));
        }
        // A file may list the types that its last record uses.
        for (Entity& record : records)
            if (!used_.contains(record.name) || &record == &records.back())
                draft_.entities.push_back(std::move(record));
        draft_.notes += leftOut_.notes();
    }

private:
    Entity readEntity(yaml::Node type) {
        Field record = readType(type, {}, type["name"].text().section('.', -1));
        return {.name = type["name"].text().section('.', -1),
                .physicalType = "record",
                .description = record.description,
                .fields = std::move(record.children),
                .custom = yaml::Value::map({{"avroNamespace", spaceOf(fullName(type, {}))}}),
                .definedAt = {path_, type["name"].position().line}};
    }

    /// Avro matches records, enums and fixed types by their full names.
    Field named(Field field, yaml::Node type, const QString& space, const QString& place) {
        field.custom.set("avroName", fullName(type, space));
        if (type["aliases"])
            leftOut_.add(Tr::tr("the aliases of types"), place);
        if (type["default"])
            field.custom.set("avroEnumDefault", type["default"].value());
        return field;
    }

    static QString fullName(yaml::Node type, const QString& space) {
        const QString name = type["name"].text();
        const QString own = type["namespace"] ? type["namespace"].text() : space;
        return name.contains('.') || own.isEmpty() ? name : own + '.' + name;
    }
    static QString spaceOf(const QString& name) { return name.contains('.') ? name.section('.', 0, -2) : QString(); }

    void learnNames(yaml::Node type, QString space) {
        if (QStringList{"record", "error", "enum", "fixed"}.contains(type["type"].text())) {
            if (type["name"].text().isEmpty())
                failAt(path_, type, Tr::tr("This type has no name. Add one."));
            const QString name = fullName(type, space);
            named_[name] = type;
            space = spaceOf(name);
        }
        for (const yaml::Node field : type["fields"].items())
            learnNames(field["type"], space);
        for (const yaml::Node inner :
             type.isList() ? type.items() : std::vector{type["items"], type["values"], type["type"]})
            if (inner.isMap() || inner.isList())
                learnNames(inner, space);
    }

    Field readUnion(yaml::Node type, const QString& space, const QString& place) {
        std::vector<yaml::Node> branches = type.items();
        const bool isNullable = std::erase_if(branches, [](yaml::Node branch) {
                                    return branch.text() == "null" || branch["type"].text() == "null";
                                }) > 0;
        Field field;
        if (branches.size() == 1)
            field = readType(branches.front(), space, place);
        else
            leftOut_.add(Tr::tr("the types of unions of several"), place);
        field.required = !isNullable;
        return field;
    }

    Field readRecord(yaml::Node type, const QString& name, const QString& place) {
        if (!type["fields"].isList())
            failAt(path_, type, Tr::tr("This record has no list of fields. Add one."));
        Field record{.type = LogicalType::Object, .physicalType = "record", .description = type["doc"].text()};
        for (const yaml::Node entry : type["fields"].items()) {
            if (entry["name"].text().isEmpty() || !entry["type"])
                failAt(path_, entry, Tr::tr("This field lacks its name or its type. Add it."));
            const QString path = place + '.' + entry["name"].text();
            Field& field = record.children.emplace_back(readType(entry["type"], spaceOf(name), path));
            field.name = entry["name"].text();
            field.definedAt = {path_, entry["name"].position().line};
            if (entry["doc"])
                field.description = entry["doc"].text();
            if (entry["default"].kind() != yaml::Kind::Null)
                field.custom.set("avroDefault", entry["default"].value());
            if (entry["aliases"])
                field.custom.set("avroAliases", entry["aliases"].value());
            if (entry["order"])
                leftOut_.add("order", path);
            // With a default, an export puts null last again.
            if (entry["type"].size() == 2 && entry["type"].item(1).text() == "null" && !entry["default"])
                leftOut_.add(Tr::tr("that null comes last in a union"), path);
        }
        return record;
    }

    static std::optional<Field> readLogical(yaml::Node type) {
        const QString logical = type["logicalType"].text();
        if (logical == "decimal" && type["precision"].number())
            return scalarField(
                QString("decimal(%1,%2)").arg(*type["precision"].number()).arg(type["scale"].number().value_or(0)));
        Field field = scalarField(logical);
        return field.type == LogicalType::Unknown ? std::nullopt : std::optional(field);
    }

    Field readPlain(yaml::Node type, const QString& space, const QString& place) {
        const QString kind = type.isMap() ? type["type"].text() : type.text();
        if (const std::optional<Field> logical = readLogical(type)) {
            if (kind == "fixed")
                leftOut_.add(Tr::tr("the encoding as a fixed type"), place);
            return *logical;
        }
        if (type["logicalType"])
            leftOut_.add(Tr::tr("the logical type %1").arg(type["logicalType"].text()), place);
        if (type.isMap() && (kind == "record" || kind == "error"))
            return named(
                expansion_.into(fullName(type, space), [&] { return readRecord(type, fullName(type, space), place); }),
                type, space, place);
        if (kind == "enum")
            return named({.type = LogicalType::String,
                          .physicalType = "enum",
                          .description = type["doc"].text(),
                          .allowed = type["symbols"].texts()},
                         type, space, place);
        if (kind == "array" && type["items"])
            return arrayOf(readType(type["items"], space, place + "[]"));
        if (kind == "map" && type["values"])
            return mapOf(scalarField("string"), readType(type["values"], space, place));
        if (kind == "fixed")
            return named(scalarField("fixed(" + type["size"].text() + ')'), type, space, place);
        if (QStringList{"null", "boolean", "int", "long", "float", "double", "bytes", "string"}.contains(kind))
            return scalarField(kind);
        const QString name = named_.contains(space + '.' + kind) ? space + '.' + kind : kind;
        if (!named_.contains(name))
            failAt(path_, type,
                   Tr::tr("“%1” is no Avro type, and is not defined in this file. Define it here.").arg(kind));
        used_ << name.section('.', -1);
        return readPlain(named_[name], spaceOf(name), place);
    }

    Field readType(yaml::Node type, const QString& space, const QString& place) {
        if (type.isList())
            return readUnion(type, space, place);
        if (type["type"].isMap() || type["type"].isList())
            return readType(type["type"], space, place);
        Field field = readPlain(type, space, place);
        field.required = field.physicalType != "null";
        return field;
    }

    QString path_;
    Draft& draft_;
    Expansion expansion_;
    QHash<QString, yaml::Node> named_;
    QSet<QString> used_;
    LeftOut leftOut_;
};

} // namespace

Draft readAvroSchema(const ImportRequest& request) {
    if (!request.files && quality::formatOfFile(request.source) == quality::FileFormat::Avro)
        return readDataFile(request);
    const yaml::Document document = readTree(request, request.source);
    Draft draft{.customPrefix = "avro"};
    AvroSchemaReader(request.source, draft).read(document.root());
    return draft;
}

} // namespace mw::exchange
