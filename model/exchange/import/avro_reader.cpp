#include "model/base/tr.h"
#include "model/exchange/import/avro_names.h"
#include "model/exchange/import/readers.h"
#include "model/quality/files/locate.h"
#include <QDirIterator>

namespace mw::exchange {
namespace {

/// The files that are called as the type is, in any spelling.
std::vector<yaml::Document> schemasCalled(const ImportRequest& request, const QString& type) {
    QStringList paths = request.otherSchemas;
    if (!request.files)
        for (QDirIterator file(QFileInfo(request.source).path(), {"*.avsc"}, QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();)
            paths << file.next();
    std::vector<yaml::Document> documents;
    for (const QString& path : std::as_const(paths))
        if (foldedName(QFileInfo(path).completeBaseName().section('.', -1)) == foldedName(type))
            documents.push_back(readTree(request, path));
    return documents;
}

class AvroSchemaReader {
public:
    AvroSchemaReader(const ImportRequest& request, yaml::Node root, Draft& draft)
        : path_(request.source), root_(root), draft_(draft), expansion_(draft.notes),
          names_(path_, root, std::bind_front(schemasCalled, std::cref(request))) {}

    void read() {
        std::vector<Entity> records;
        for (const yaml::Node type : root_.isList() ? root_.items() : std::vector{root_}) {
            if (type["type"].text() == "record")
                records.push_back(readEntity(type));
            else if (!root_.isList())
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
        yaml::Value custom = yaml::Value::map({{"avroNamespace", AvroNames::spaceOf(AvroNames::fullName(type, {}))}});
        if (type["aliases"])
            custom.set("avroTypeAliases", type["aliases"].value());
        return {.name = type["name"].text().section('.', -1),
                .physicalType = "record",
                .description = record.description,
                .fields = std::move(record.children),
                .custom = custom,
                .definedAt = {path_, type["name"].position().line}};
    }

    /// Avro matches records, enums and fixed types by their full names.
    static Field named(Field field, yaml::Node type, const QString& space) {
        field.custom.set("avroName", AvroNames::fullName(type, space));
        if (type["aliases"])
            field.custom.set("avroTypeAliases", type["aliases"].value());
        if (type["default"])
            field.custom.set("avroEnumDefault", type["default"].value());
        return field;
    }

    /// For a type of which a contract's own keys would lose a part.
    Field keptWhole(Field field, yaml::Node type, const QString& space, const QString& place) {
        if (std::optional<yaml::Value> whole = names_.standalone(type, space, around_))
            field.custom.set("avroType", std::move(*whole));
        else
            leftOut_.add(Tr::tr("the members of a union or map that is too large or names types of other files"),
                         place);
        return field;
    }

    Field readUnion(yaml::Node type, const QString& space, const QString& place) {
        std::vector<yaml::Node> branches = type.items();
        const bool isNullable = std::erase_if(branches, [](yaml::Node branch) {
                                    return branch.text() == "null" || branch["type"].text() == "null";
                                }) > 0;
        Field field =
            branches.size() == 1 ? readType(branches.front(), space, place) : keptWhole({}, type, space, place);
        field.required = !isNullable;
        return field;
    }

    Field readRecord(yaml::Node type, const QString& name, const QString& place) {
        if (!type["fields"].isList())
            failAt(path_, type, Tr::tr("This record has no list of fields. Add one."));
        Field record{.type = LogicalType::Object, .physicalType = "record", .description = type["doc"].text()};
        around_ << name;
        for (const yaml::Node entry : type["fields"].items()) {
            if (entry["name"].text().isEmpty() || !entry["type"])
                failAt(path_, entry, Tr::tr("This field lacks its name or its type. Add it."));
            const QString path = place + '.' + entry["name"].text();
            Field& field = record.children.emplace_back(readType(entry["type"], AvroNames::spaceOf(name), path));
            field.name = entry["name"].text();
            if (!names_.isOfOtherFile(name))
                field.definedAt = {path_, entry["name"].position().line};
            if (entry["doc"])
                field.description = entry["doc"].text();
            if (entry["default"].kind() != yaml::Kind::Null)
                field.custom.set("avroDefault", entry["default"].value());
            else if (!entry["default"] && !field.required)
                field.custom.set("avroNoDefault", yaml::Value::boolean(true));
            if (entry["aliases"])
                field.custom.set("avroAliases", entry["aliases"].value());
            if (entry["order"])
                leftOut_.add("order", path);
            // With a default, an export puts null last again.
            if (entry["type"].size() == 2 && entry["type"].item(1).text() == "null" && !entry["default"])
                leftOut_.add(Tr::tr("that null comes last in a union"), path);
        }
        around_.removeLast();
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
        if (const std::optional<Field> logical = readLogical(type))
            return kind == "fixed" ? keptWhole(*logical, type, space, place) : *logical;
        if (type["logicalType"])
            leftOut_.add(Tr::tr("the logical type %1").arg(type["logicalType"].text()), place);
        if (type.isMap() && (kind == "record" || kind == "error"))
            return named(expansion_.into(AvroNames::fullName(type, space),
                                         [&] { return readRecord(type, AvroNames::fullName(type, space), place); }),
                         type, space);
        if (kind == "enum")
            return named({.type = LogicalType::String,
                          .physicalType = "enum",
                          .description = type["doc"].text(),
                          .allowed = type["symbols"].texts()},
                         type, space);
        if (kind == "array" && type["items"])
            return arrayOf(readType(type["items"], space, place + "[]"));
        if (kind == "map" && type["values"])
            return keptWhole(mapOf(scalarField("string"), readType(type["values"], space, place)), type, space, place);
        if (kind == "fixed")
            return named(scalarField("fixed(" + type["size"].text() + ')'), type, space);
        if (AvroNames::isPrimitive(kind))
            return scalarField(kind);
        const auto [name, definition] = names_.find(type, space);
        used_ << name.section('.', -1);
        return readPlain(definition, AvroNames::spaceOf(name), place);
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
    yaml::Node root_;
    Draft& draft_;
    Expansion expansion_;
    AvroNames names_;
    QStringList around_; ///< the records that are being read
    QSet<QString> used_;
    LeftOut leftOut_;
};

} // namespace

Draft readAvroSchema(const ImportRequest& request) {
    if (!request.files && quality::formatOfFile(request.source) == quality::FileFormat::Avro)
        return readDataFile(request);
    const yaml::Document document = readTree(request, request.source);
    Draft draft{.customPrefix = "avro"};
    AvroSchemaReader(request, document.root(), draft).read();
    return draft;
}

} // namespace mw::exchange
