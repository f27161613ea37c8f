#include "model/compat/avro_type.h"

#include "model/compat/recorder.h"

#include <map>

namespace mw::compat {
namespace {

bool isAvroPrimitive(const QString& name) {
    static const QStringList names{"boolean", "int", "long", "float", "double", "bytes", "string"};
    return names.contains(name);
}

QString inAvroNamespace(const QString& space, const QString& name) {
    return space.isEmpty() || name.contains('.') ? name : space + '.' + name;
}

/// An alias without a dot lies in the namespace of its type.
QStringList fullAliases(QStringList aliases, const QString& name) {
    for (QString& alias : aliases)
        alias = inAvroNamespace(name.left(std::max<qsizetype>(0, name.lastIndexOf('.'))), alias);
    return aliases;
}

QString decimalSpelling(double precision, double scale) {
    return QString("decimal(%1,%2)").arg(precision).arg(scale);
}

AvroType avroScalarOf(const Property& property) {
    using enum PhysicalType::Family;
    const QString& written = property.physicalType;
    if (isAvroPrimitive(written))
        return {.kind = written};
    const PhysicalType physical =
        PhysicalType::parse(written.isEmpty() ? logicalTypeName(property.logicalType) : written);
    // Only Avro's own names of times, such as `time-millis`, tell the unit.
    const QString unit = written.contains('-') ? written.section('-', -2) : QString();
    switch (physical.family) {
    case Integer:
        return {.kind = written.isEmpty() || physical.bits * (physical.isUnsigned ? 2 : 1) > 32 ? "long" : "int"};
    case Float:
        return {.kind = physical.bits == 32 ? "float" : "double"};
    case Decimal:
        if (!physical.precision)
            return {};
        return {.kind = "bytes", .logical = decimalSpelling(*physical.precision, physical.scale.value_or(0))};
    case Boolean:
        return {.kind = "boolean"};
    case Date:
        return {.kind = "int", .logical = "date"};
    case Time:
        return {.kind = physical.precision == 3 ? "int" : "long", .logical = unit};
    case Timestamp:
        return {.kind = "long", .logical = unit};
    case Uuid:
        return {.kind = "string", .logical = "uuid"};
    case Text:
        return {.kind = "string"};
    case Binary:
        return {.kind = "bytes"};
    default:
        return {};
    }
}

class AvroTypeBuilder {
public:
    AvroTypePtr ofObject(const SchemaObject& object) {
        const QString space = customProperty(object.node, "avroNamespace").text();
        const QString name = inAvroNamespace(space, object.storedName());
        AvroType record = begin("record", name, customProperty(object.node, "avroTypeAliases"));
        for (const Property& property : object.properties)
            record.fields.push_back(fieldOf(property, nullptr));
        return finish(std::move(record));
    }

private:
    /// Until it is finished, what refers to a named type gets it cut off.
    AvroType begin(const QString& kind, const QString& name, yaml::Node aliases) {
        AvroType type{.kind = kind, .name = name, .aliases = fullAliases(aliases.texts(), name)};
        AvroType stub = type;
        stub.isCutOff = true;
        finish(std::move(stub));
        return type;
    }

    AvroTypePtr finish(AvroType type) {
        auto finished = std::make_shared<const AvroType>(std::move(type));
        if (!finished->name.isEmpty())
            named_[finished->name] = finished;
        return finished;
    }

    AvroField fieldOf(const Property& property, const Property* holder) {
        AvroField field{.name = property.storedName(),
                        .aliases = customProperty(property.node, "avroAliases").texts(),
                        .type = unionOf(property)};
        if (holder && requiresField(*holder, property.name))
            field.type.isNullable = false;
        field.hasDefault = customProperty(property.node, "avroDefault") ||
                           (field.type.isNullable && !customProperty(property.node, "avroNoDefault").isTrue());
        return field;
    }

    AvroUnion unionOf(const Property& property) {
        AvroUnion type;
        if (const yaml::Node written = customProperty(property.node, "avroType"))
            type = unionOf(written);
        else if (property.physicalType != "null")
            type.branches = {typeOf(property)};
        type.isNullable = !property.required && !property.primaryKey;
        type.property = &property;
        return type;
    }

    AvroTypePtr typeOf(const Property& property) {
        const auto named = [&](const char* kind) {
            return begin(kind, customProperty(property.node, "avroName").text(),
                         customProperty(property.node, "avroTypeAliases"));
        };
        const bool hasName = bool(customProperty(property.node, "avroName"));
        const Property* last = property.children.empty() ? nullptr : &property.children.back();
        if (last && last->role != Property::Role::Field)
            return finish({.kind = last->role == Property::Role::Items ? "array" : "map", .inner = unionOf(*last)});
        if (last || (hasName && property.effectiveType() == LogicalType::Object)) {
            AvroType record = named("record");
            record.isCutOff = !last && property.physicalType.isEmpty();
            for (const Property& child : property.children)
                record.fields.push_back(fieldOf(child, &property));
            return finish(std::move(record));
        }
        if (property.physicalType.startsWith("fixed(")) {
            AvroType fixed = named("fixed");
            fixed.size = property.physicalType.section('(', 1).section(')', 0, 0);
            return finish(std::move(fixed));
        }
        if (hasName || property.physicalType == "enum") {
            AvroType choice = named("enum");
            choice.symbols = property.allowedValues().value_or(QStringList());
            choice.hasDefaultSymbol = choice.symbols.contains(customProperty(property.node, "avroEnumDefault").text());
            return finish(std::move(choice));
        }
        return finish(avroScalarOf(property));
    }

    /// From Avro's own notation, in which each definition has its namespace and each reference is a full name.
    AvroUnion unionOf(yaml::Node written) {
        AvroUnion type;
        for (const yaml::Node branch : written.isList() ? written.items() : std::vector{written}) {
            if (branch.kind() == yaml::Kind::Null || branch.text() == "null" || branch["type"].text() == "null")
                type.isNullable = true;
            else
                type.branches.push_back(typeOf(branch));
        }
        return type;
    }

    AvroTypePtr typeOf(yaml::Node written) {
        const QString kind = written.isMap() ? written["type"].text() : written.text();
        if (!written.isMap() && !isAvroPrimitive(kind))
            return named_.contains(kind) ? named_[kind] : finish({.kind = "record", .name = kind, .isCutOff = true});
        const QString name = inAvroNamespace(written["namespace"].text(), written["name"].text());
        AvroType type = begin(kind == "error" ? "record" : kind, name, written["aliases"]);
        type.logical = written["logicalType"].text();
        if (type.logical == "decimal")
            type.logical =
                decimalSpelling(written["precision"].number().value_or(0), written["scale"].number().value_or(0));
        type.size = written["size"].text();
        type.symbols = written["symbols"].texts();
        type.hasDefaultSymbol = type.symbols.contains(written["default"].text());
        if (kind == "array" || kind == "map")
            type.inner = unionOf(written[kind == "array" ? "items" : "values"]);
        for (const yaml::Node field : written["fields"].items())
            type.fields.push_back(
                {field["name"].text(), field["aliases"].texts(), bool(field["default"]), unionOf(field["type"])});
        return finish(std::move(type));
    }

    QHash<QString, AvroTypePtr> named_;
};

class AvroResolver {
public:
    bool readsBranches(const AvroUnion& reader, const AvroUnion& writer) {
        return std::ranges::all_of(writer.branches, [&](const AvroTypePtr& written) {
            return std::ranges::any_of(reader.branches, [&](const AvroTypePtr& own) { return reads(*own, *written); });
        });
    }

private:
    bool reads(const AvroUnion& reader, const AvroUnion& writer) {
        return (reader.isNullable || !writer.isNullable) && readsBranches(reader, writer);
    }

    /// A named type may be used any number of times, so each pair is resolved once.
    bool reads(const AvroType& reader, const AvroType& writer) {
        const std::pair key(&reader, &writer);
        if (!known_.contains(key))
            known_.emplace(key, resolves(reader, writer));
        return known_.at(key);
    }

    bool resolves(const AvroType& reader, const AvroType& writer) {
        if (!reader.logical.isEmpty() && !writer.logical.isEmpty() && reader.logical != writer.logical &&
            !differOnlyInZone(reader.logical, writer.logical))
            return false;
        if (reader.kind != writer.kind)
            return isPromotion(writer.kind, reader.kind);
        if (!avroNamesMatch(reader, writer) || reader.size != writer.size)
            return false;
        if (reader.isCutOff || writer.isCutOff)
            return true;
        const auto isKnown = [&](const QString& symbol) { return reader.symbols.contains(symbol); };
        const auto isFilled = [&](const AvroField& field) {
            const AvroField* source = writer.sourceOf(field);
            return source ? reads(field.type, source->type) : field.hasDefault;
        };
        return (reader.hasDefaultSymbol || std::ranges::all_of(writer.symbols, isKnown)) &&
               std::ranges::all_of(reader.fields, isFilled) && reads(reader.inner, writer.inner);
    }

    static bool differOnlyInZone(const QString& one, const QString& other) {
        return one.section('-', -2) == other.section('-', -2);
    }

    static bool isPromotion(const QString& from, const QString& to) {
        static const QStringList numbers{"int", "long", "float", "double"};
        static const QStringList texts{"string", "bytes"};
        return (numbers.contains(from) && numbers.indexOf(to) > numbers.indexOf(from)) ||
               (texts.contains(from) && texts.contains(to));
    }

    std::map<std::pair<const AvroType*, const AvroType*>, bool> known_;
};

class AvroSpeller {
public:
    QString spell(const AvroUnion& type) {
        std::vector<AvroTypePtr> sorted = type.branches;
        std::ranges::sort(sorted, {}, [](const AvroTypePtr& branch) { return branch->name + ' ' + branch->kind; });
        QStringList branches;
        for (const AvroTypePtr& branch : sorted)
            branches << spell(*branch);
        return branches.isEmpty() ? "null" : branches.join(" | ");
    }

private:
    QString spellWithNull(const AvroUnion& type) { return spell(type) + (type.isNullable ? "?" : ""); }

    QString spell(const AvroType& type) {
        if (type.kind == "array" || type.kind == "map")
            return type.kind + '<' + spellWithNull(type.inner) + '>';
        const QString name = type.name.isEmpty() ? type.kind : type.name;
        if (type.isCutOff || spelled_.contains(&type))
            return name;
        if (!type.name.isEmpty())
            spelled_ << &type;
        QStringList members = type.symbols;
        for (const AvroField& field : type.fields)
            members << field.name + ": " + spellWithNull(field.type);
        return name + (type.size.isEmpty() ? QString() : '(' + type.size + ')') +
               (members.isEmpty() ? QString() : '{' + members.join(", ") + '}') +
               (type.logical.isEmpty() ? QString() : ' ' + type.logical);
    }

    QSet<const AvroType*> spelled_;
};

} // namespace

const AvroField* AvroType::sourceOf(const AvroField& reader) const {
    for (const QString& wanted : QStringList(reader.name) + reader.aliases)
        if (const auto found = std::ranges::find(fields, wanted, &AvroField::name); found != fields.end())
            return &*found;
    return nullptr;
}

AvroTypePtr avroRecordOf(const SchemaObject& object) {
    return AvroTypeBuilder().ofObject(object);
}

bool avroNamesMatch(const AvroType& reader, const AvroType& writer) {
    return reader.name.isEmpty() || writer.name.isEmpty() ||
           reader.name.section('.', -1) == writer.name.section('.', -1) || reader.aliases.contains(writer.name);
}

bool avroBranchesRead(const AvroUnion& reader, const AvroUnion& writer) {
    return AvroResolver().readsBranches(reader, writer);
}

QString avroSpelling(const AvroUnion& type) {
    return AvroSpeller().spell(type);
}

} // namespace mw::compat
