#include "model/compat/protobuf_type.h"

#include <QRegularExpression>

namespace mw::compat {
namespace {

/// A property, or an element of `protobufEntry`, which has the same facts as its keys.
struct ProtoSource {
    const Property* property = nullptr;
    yaml::Node entry;

    yaml::Node fact(std::string_view key) const { return property ? customProperty(property->node, key) : entry[key]; }
    QString name() const { return property ? property->storedName() : entry["name"].text(); }
    QString physicalType() const { return property ? property->physicalType : entry["type"].text(); }
    bool isList() const {
        return property ? !property->children.empty() && property->children.front().role == Property::Role::Items
                        : physicalType() == "array" && entry["members"].size() == 1;
    }
    std::vector<ProtoSource> members() const {
        std::vector<ProtoSource> all;
        for (const yaml::Node member : entry["members"].items())
            all.push_back({.entry = member});
        if (property)
            for (const Property& child : property->children)
                all.push_back({.property = &child});
        return all;
    }
};

QString protoScalarOf(const QString& written) {
    using enum PhysicalType::Family;
    if (written == "float" || written == "double" || written == "enum")
        return written;
    const PhysicalType physical = PhysicalType::parse(written);
    switch (physical.family) {
    case Integer:
        return (physical.isUnsigned ? "uint" : "int") + QString(physical.bits > 32 ? "64" : "32");
    case Float:
        return physical.bits == 32 ? "float" : "double";
    case Boolean:
        return "bool";
    case Binary:
        return "bytes";
    case Text:
    case Uuid:
        return "string";
    case Timestamp:
        return "google.protobuf.Timestamp";
    default:
        return {};
    }
}

ProtoField protoFieldOf(const ProtoSource& source);

/// The key and value of a map; none for any other type.
std::vector<ProtoField> protoEntryOf(const ProtoSource& source) {
    static const QRegularExpression plainMap(R"(^map<(\w+), *(\w+)>$)");
    std::vector<ProtoField> entry;
    for (const yaml::Node part : source.fact("protobufEntry").items())
        entry.push_back(protoFieldOf({.entry = part}));
    if (entry.empty() && source.property && source.property->effectiveType() == LogicalType::Map)
        std::ranges::transform(source.members(), std::back_inserter(entry), protoFieldOf);
    if (const auto spelled = plainMap.match(source.physicalType()); entry.empty() && spelled.hasMatch())
        for (const int part : {1, 2})
            entry.push_back({.type = {.kind = protoScalarOf(spelled.captured(part))}});
    if (entry.size() != 2)
        return {};
    entry[0].name = "key";
    entry[0].number = "1";
    entry[1].name = "value";
    entry[1].number = "2";
    return entry;
}

ProtoType protoTypeOf(const ProtoSource& source) {
    ProtoType type{.reserved = ProtoReservations(source.fact("protobufReserved")), .property = source.property};
    const QString physical = source.physicalType();
    const QString given = source.fact("protobufType").text();
    const bool isObject =
        source.property ? source.property->effectiveType() == LogicalType::Object : physical.isEmpty();
    std::ranges::transform(source.members(), std::back_inserter(type.members), protoFieldOf);
    if (const yaml::Node values = source.fact("protobufValues"); values.isMap()) {
        type.kind = "enum";
        for (const auto& [name, number] : values.entries())
            type.members.push_back({.name = name.text(), .number = number.text()});
    } else if (physical == "struct" || !type.members.empty()) {
        type.kind = given == "group" ? given : "message";
    } else if (isObject && physical.isEmpty()) {
        type.kind = "message";
        type.cutOffName = given;
    } else if (!given.isEmpty()) {
        type.kind = given;
    } else if (physical.isEmpty() && source.property) {
        const LogicalType logical = source.property->logicalType;
        type.kind = protoScalarOf(logical == LogicalType::Integer  ? "bigint"
                                  : logical == LogicalType::Number ? "double"
                                                                   : logicalTypeName(logical));
    } else {
        type.kind = protoScalarOf(physical);
    }
    return type;
}

ProtoField protoFieldOf(const ProtoSource& source) {
    ProtoField field{.name = source.name(),
                     .number = source.fact("protobufNumber").text(),
                     .oneof = source.fact("protobufOneof").text(),
                     .defaultValue = source.fact("protobufDefault"),
                     .property = source.property};
    if (std::vector<ProtoField> entry = protoEntryOf(source); !entry.empty()) {
        field.label = ProtoField::Label::Repeated;
        field.type = {.kind = "message", .members = std::move(entry)};
    } else if (source.physicalType().startsWith("map<")) {
        field.label = ProtoField::Label::Repeated;
        field.type = {.kind = "message", .cutOffName = source.physicalType()};
    } else if (source.isList()) {
        field.label = ProtoField::Label::Repeated;
        field.type = protoTypeOf(source.members().front());
    } else {
        if (source.fact("protobufLabel").text() == "required")
            field.label = ProtoField::Label::Required;
        field.type = protoTypeOf(source);
    }
    return field;
}

} // namespace

ProtoReservations::ProtoReservations(yaml::Node list) {
    static const QRegularExpression numbers(R"(^(-?\d{1,10})(?: to (-?\d{1,10}|max))?$)");
    for (const QString& entry : list.texts()) {
        const QRegularExpressionMatch match = numbers.match(entry);
        const QString last = match.captured(match.lastCapturedIndex());
        if (match.hasMatch())
            ranges_.push_back({match.captured(1).toLongLong(), last == "max" ? INT32_MAX : last.toLongLong(), entry});
        else
            names_ << entry;
    }
    std::ranges::sort(ranges_, {}, &Range::first);
}

bool ProtoReservations::covers(qint64 first, qint64 last) const {
    for (const Range& range : ranges_)
        if (range.first <= first && first <= range.last)
            first = range.last + 1;
    return first > last;
}

bool ProtoReservations::hasNumber(const QString& number) const {
    bool isNumber = false;
    const int value = number.toInt(&isNumber);
    return isNumber && covers(value, value);
}

QStringList ProtoReservations::notIn(const ProtoReservations& other) const {
    QStringList lacking;
    for (const Range& range : ranges_)
        if (!other.covers(range.first, range.last))
            lacking << range.text;
    for (const QString& name : names_)
        if (!other.names_.contains(name))
            lacking << name;
    return lacking;
}

ProtoType protoMessageOf(const SchemaObject& object) {
    ProtoType message{.kind = "message",
                      .reserved = ProtoReservations(customProperty(object.node, "protobufReserved"))};
    for (const Property& property : object.properties)
        message.members.push_back(protoFieldOf({.property = &property}));
    return message;
}

ProtoFit protoFitOf(const ProtoType& before, const ProtoType& after) {
    static const QList<QStringList> compatible{{"int32", "uint32", "int64", "uint64", "bool"},
                                               {"int32", "uint32", "int64", "uint64", "enum"},
                                               {"sint32", "sint64"},
                                               {"fixed32", "sfixed32"},
                                               {"fixed64", "sfixed64"},
                                               {"string", "bytes"}};
    static const QList<std::pair<QString, QString>> widenings{
        {"int32", "int64"}, {"uint32", "uint64"}, {"uint32", "int64"}, {"sint32", "sint64"}};
    // Of a type that is not known, only the contract's own rules can say anything.
    if (before.kind == after.kind || before.kind.isEmpty() || after.kind.isEmpty())
        return ProtoFit::Same;
    if (widenings.contains(std::pair(before.kind, after.kind)))
        return ProtoFit::Widened;
    const auto hasBoth = [&](const QStringList& kinds) {
        return kinds.contains(before.kind) && kinds.contains(after.kind);
    };
    const bool isMessageAsBytes =
        (before.isMessage() && after.kind == "bytes") || (before.kind == "bytes" && after.isMessage());
    return isMessageAsBytes || std::ranges::any_of(compatible, hasBoth) ? ProtoFit::Lossy : ProtoFit::Unreadable;
}

bool isLengthDelimited(const ProtoType& type) {
    return type.isMessage() || type.kind == "string" || type.kind == "bytes";
}

} // namespace mw::compat
