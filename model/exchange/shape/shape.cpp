#include "model/exchange/shape/shape.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/mesh/references.h"
#include "model/quality/plan/cell.h"

#include <QRegularExpression>

namespace mw::exchange {
namespace {

using Family = PhysicalType::Family;

void setPaths(Field& field, const QString& path) {
    field.path = path;
    for (Field& child : field.children)
        setPaths(child, field.type == LogicalType::Object ? path + '.' + child.name : path + "[]");
}

std::optional<QStringList> bindingValuesOf(const Property& property) {
    if (property.node["enum"].isList())
        return property.allowedValues();
    for (const QualityRule& rule : property.quality)
        if (rule.metric == Metric::InvalidValues && rule.argument("validValues").isList() && rule.toleratesNone() &&
            !rule.onlyWarns())
            return rule.argument("validValues").texts();
    return std::nullopt;
}

Field fieldOf(const Contract& contract, const Property& property) {
    Field field = fieldOfType(quality::StoredType::parse(property.physicalType));
    const LogicalType type = quality::judgedType(contract, property);
    if (!property.children.empty()) {
        field.children.clear();
        for (const Property& child : property.children)
            field.children.push_back(fieldOf(contract, child));
        const Property::Role role = property.children.front().role;
        field.type = role == Property::Role::Field   ? LogicalType::Object
                     : role == Property::Role::Items ? LogicalType::Array
                                                     : LogicalType::Map;
    } else if (type == LogicalType::Vector) {
        field = arrayOf(scalarField("float"));
        field.children.front().required = true;
    } else if (type != LogicalType::Unknown && !(type == LogicalType::Object && field.type == LogicalType::Map)) {
        field.children.resize(field.type == type ? field.children.size() : 0);
        field.type = type;
    }
    if (field.type == LogicalType::Array || field.type == LogicalType::Map)
        field.children.resize(field.type == LogicalType::Array ? 1 : 2);
    field.name = property.storedName();
    field.physicalType = property.physicalType;
    field.description = property.description().trimmed();
    field.required = property.required || property.primaryKey;
    field.unique = property.unique;
    field.limits = property.constraints();
    field.allowed = bindingValuesOf(property);
    field.tags = property.node["tags"].texts();
    field.classification = property.classification;
    field.sources = property.sources;
    if (property.node["partitioned"].isTrue())
        field.partitionPosition = std::max(1, int(property.node["partitionKeyPosition"].number().value_or(1)));
    field.property = &property;
    for (Field& child : field.children)
        child.required =
            child.required || (child.property && field.limits.requiredProperties.contains(child.property->name));
    return field;
}

void addForeignKey(Entity& entity, const Mesh& mesh, const Contract& contract, const Relationship& relationship,
                   QStringList columns, const QStringList& to) {
    ForeignKey key{.relationship = &relationship};
    for (const QString& from : columns.isEmpty() ? relationship.from : QStringList()) {
        const Resolution found = resolveReference(mesh, contract, from);
        if (found.unique() && found.unique()->property)
            columns << found.unique()->property->storedName();
    }
    for (const QString& reference : to) {
        const Resolution found = resolveReference(mesh, contract, reference);
        if (!found.unique() || !found.unique()->property)
            return;
        key.target = found.unique()->object->storedName();
        key.targetColumns << found.unique()->property->storedName();
        key.isInContract = found.unique()->contract == &contract;
    }
    key.columns = columns;
    if (!columns.isEmpty() && columns.size() == to.size())
        entity.foreignKeys.push_back(key);
}

} // namespace

PhysicalType Field::physical() const {
    const PhysicalType written = PhysicalType::parse(physicalType);
    const bool isWhole = written.family == Family::Decimal && type == LogicalType::Integer;
    const bool isOpaque = written.family == Family::Json || written.family == Family::Binary;
    if (written.family != Family::Unknown &&
        (logicalTypeOf(written.family) == type || isWhole || isOpaque || type == LogicalType::Unknown))
        return written;
    static const QMap<QString, QString> formats{{"i8", "tinyint"},  {"i16", "smallint"},  {"i32", "int"},
                                                {"u8", "utinyint"}, {"u16", "usmallint"}, {"u32", "uinteger"},
                                                {"u64", "ubigint"}, {"i128", "hugeint"},  {"u128", "uhugeint"},
                                                {"f32", "real"},    {"uuid", "uuid"},     {"binary", "binary"}};
    static const QMap<LogicalType, QString> usual{
        {LogicalType::Integer, "bigint"}, {LogicalType::Number, "double"}, {LogicalType::Unknown, "string"}};
    PhysicalType implied = PhysicalType::parse(formats.value(limits.format, usual.value(type, logicalTypeName(type))));
    implied.withTimeZone = limits.timezone.value_or(false);
    return implied;
}

QString Field::typeSpelling() const {
    static const QRegularExpression plain("^\\w+$");
    QStringList parts;
    for (const Field& child : children)
        parts << (type != LogicalType::Object  ? QString()
                  : child.name.contains(plain) ? child.name + ':'
                                               : '`' + QString(child.name).replace('`', "``") + "`:") +
                     child.typeSpelling();
    if (parts.isEmpty())
        return PhysicalType::parse(physicalType).family == Family::Unknown ? physical().name : physicalType;
    return (type == LogicalType::Object ? "struct" : logicalTypeName(type)) + '<' + parts.join(',') + '>';
}

void Field::takeTypeOf(const Field& other) {
    type = other.type;
    physicalType = other.physicalType;
    children = other.children;
    limits.maxLength = other.limits.maxLength;
    allowed = other.allowed;
}

yaml::Node Field::customProperty(std::string_view key) const {
    return property ? mw::customProperty(property->node, key) : yaml::Node();
}

Field scalarField(const QString& physicalType) {
    return fieldOfType(quality::StoredType::parse(physicalType));
}

Field fieldOfType(const quality::StoredType& type) {
    Field field{.type = type.logicalType(), .physicalType = type.spelling};
    for (const quality::StoredType& child : type.children) {
        field.children.push_back(fieldOfType(child));
        field.children.back().name = type.fieldNames.value(qsizetype(field.children.size()) - 1);
    }
    if (!field.children.empty())
        field.physicalType = type.family == Family::Struct ? "struct" : logicalTypeName(field.type);
    return field;
}

yaml::Value typedValues(const Field& field, const QStringList& texts) {
    const bool isText =
        field.type != LogicalType::Integer && field.type != LogicalType::Number && field.type != LogicalType::Boolean;
    yaml::Value list = yaml::Value::list();
    for (const QString& text : texts)
        list.append(isText ? yaml::Value(text) : yaml::Value::plain(text));
    return list;
}

Field arrayOf(Field item) {
    return {.type = LogicalType::Array, .physicalType = "array", .children = {std::move(item)}};
}

Field mapOf(Field key, Field value) {
    return {.type = LogicalType::Map, .physicalType = "map", .children = {std::move(key), std::move(value)}};
}

Field* Entity::field(const QString& fieldName) {
    for (const Qt::CaseSensitivity cases : {Qt::CaseSensitive, Qt::CaseInsensitive})
        for (Field& candidate : fields)
            if (candidate.name.compare(fieldName, cases) == 0)
                return &candidate;
    return nullptr;
}

QStringList Entity::key() const {
    QMap<int, QString> byPosition;
    for (const Field& candidate : fields)
        if (candidate.keyPosition > 0)
            byPosition[candidate.keyPosition] = candidate.name;
    return byPosition.values();
}

void Entity::setKey(const QStringList& names) {
    for (Field& each : fields)
        each.keyPosition = 0;
    for (qsizetype i = 0; i < names.size(); ++i) {
        Field* part = field(names[i]);
        if (!part)
            throw Error(
                Tr::tr("The primary key of “%1” names “%2”, which is no column. Correct it.").arg(name, names[i]));
        part->keyPosition = int(i) + 1;
        part->required = true;
    }
}

void Entity::addUnique(const QStringList& names) {
    QStringList known;
    for (const QString& each : names) {
        if (!field(each))
            throw Error(Tr::tr("A unique key of “%1” names “%2”, which is no column. Correct it.").arg(name, each));
        known << field(each)->name;
    }
    using yaml::Value;
    if (known.size() == 1)
        field(known.first())->unique = true;
    else if (!known.isEmpty())
        rules.push_back(Value::map({{"metric", "duplicateValues"},
                                    {"arguments", Value::map({{"properties", Value::texts(known)}})},
                                    {"mustBe", Value::number(0)}}));
}

Entity entityOf(const Mesh& mesh, const Contract& contract, const SchemaObject& object) {
    Entity entity{.name = object.storedName(),
                  .physicalType = object.physicalType,
                  .description = object.description().trimmed(),
                  .tags = object.node["tags"].texts(),
                  .object = &object};
    const std::vector<const Property*> key = object.primaryKey();
    for (const Property& property : object.properties) {
        Field& field = entity.fields.emplace_back(fieldOf(contract, property));
        setPaths(field, object.name + '.' + property.name);
        if (const auto position = std::ranges::find(key, &property); position != key.end())
            field.keyPosition = int(position - key.begin()) + 1;
        for (const Relationship& relationship : property.relationships)
            for (const QString& to : relationship.to)
                addForeignKey(entity, mesh, contract, relationship, {field.name}, {to});
    }
    for (const Relationship& relationship : object.relationships)
        addForeignKey(entity, mesh, contract, relationship, {}, relationship.to);
    return entity;
}

bool holdSameValues(const PhysicalType& one, const PhysicalType& other) {
    const auto facts = [](const PhysicalType& type) {
        return std::tuple(type.family, type.family == Family::Unknown ? type.name : QString(), type.bits,
                          type.isUnsigned, type.length, type.family == Family::Decimal ? type.precision : std::nullopt,
                          type.scale, type.withTimeZone);
    };
    return facts(one) == facts(other);
}

bool isPlainName(const QString& name) {
    static const QRegularExpression plain("^[A-Za-z_][A-Za-z0-9_]*\\z");
    return name.contains(plain);
}

QString foldedName(const QString& name) {
    return name.toLower().removeIf([](QChar c) { return !c.isLetterOrNumber(); });
}

QString dialectKey(const QString& written) {
    return written.toLower().replace("postgresql", "postgres");
}

QString someOf(QStringList names) {
    names.removeDuplicates();
    const QString listed = names.mid(0, 5).join(", ");
    return names.size() <= 5 ? listed : Tr::tr("%1 and %2 more").arg(listed, QString::number(names.size() - 5));
}

} // namespace mw::exchange
