#include "model/compat/wire_diff.h"

namespace mw::compat {
namespace {

enum class WireFormat { None, Avro, Protobuf };

QString nameOfFormat(WireFormat format) {
    return format == WireFormat::Avro ? "Avro" : "Protobuf";
}

WireFormat formatOfFact(const QString& name) {
    static const QSet<QString> avro{"avroNamespace", "avroName",        "avroDefault",     "avroNoDefault",
                                    "avroAliases",   "avroTypeAliases", "avroEnumDefault", "avroType"};
    static const QSet<QString> protobuf{"protobufPackage",  "protobufNumber", "protobufType",
                                        "protobufOneof",    "protobufValues", "protobufLabel",
                                        "protobufReserved", "protobufEntry",  "protobufDefault"};
    return avro.contains(name) ? WireFormat::Avro : protobuf.contains(name) ? WireFormat::Protobuf : WireFormat::None;
}

bool carriesFacts(const Element& element, const std::vector<Property>& children, WireFormat format) {
    const auto isOfFormat = [&](yaml::Node entry) { return formatOfFact(entry["property"].text()) == format; };
    return std::ranges::any_of(element.node["customProperties"].items(), isOfFormat) ||
           std::ranges::any_of(children,
                               [&](const Property& child) { return carriesFacts(child, child.children, format); });
}

/// Mostly one or none, but a contract may describe both encodings of its data.
QList<WireFormat> wireFormatsOf(const SchemaObject& object) {
    QList<WireFormat> formats;
    for (const WireFormat format : {WireFormat::Avro, WireFormat::Protobuf})
        if (carriesFacts(object, object.properties, format))
            formats << format;
    return formats;
}

void recordFactsComingOrGoing(const Recorder& object, WireFormat format, bool areGained) {
    object.withdrawFromObject(ChangeKind::WireDetailChanged);
    recordLoneFacts(object, nameOfFormat(format), areGained);
}

void compareInFormat(const Recorder& object, WireFormat format) {
    if (format == WireFormat::Avro)
        return compareAvro(object);
    // Every import writes the package. Without it, that a field names no encoding or oneof says nothing.
    const bool wasImported = bool(customProperty(object.old().object->node, "protobufPackage"));
    const bool isImported = bool(customProperty(object.now().object->node, "protobufPackage"));
    if (wasImported != isImported)
        recordFactsComingOrGoing(object, format, isImported);
    compareProtobuf(object, wasImported != isImported);
}

void compareEncodings(const Recorder& object) {
    const QList<WireFormat> before = wireFormatsOf(*object.old().object);
    const QList<WireFormat> after = wireFormatsOf(*object.now().object);
    if (before.size() == 1 && after.size() == 1 && before != after) {
        object.withdrawFromObject(ChangeKind::WireDetailChanged);
        return object.addOnWire(ChangeKind::WireTypeChanged, nameOfFormat(before.first()), nameOfFormat(after.first()));
    }
    for (const WireFormat format : {WireFormat::Avro, WireFormat::Protobuf}) {
        if (before.contains(format) && after.contains(format))
            compareInFormat(object, format);
        else if (before.contains(format) || after.contains(format))
            recordFactsComingOrGoing(object, format, after.contains(format));
    }
}

/// The new object that reads the data of one whose name is gone: the only one, or one with that name as an alias.
const SchemaObject* successorOf(const SchemaObject& gone, const Pairing<SchemaObject>& pairing) {
    if (pairing.pairs.empty() && pairing.removed.size() == 1 && pairing.added.size() == 1)
        return pairing.added.front();
    for (const SchemaObject* fresh : pairing.added)
        for (const QString& alias : customProperty(fresh->node, "avroTypeAliases").texts())
            if (alias.section('.', -1) == gone.storedName())
                return fresh;
    return nullptr;
}

} // namespace

bool isWireFact(const QString& name) {
    return formatOfFact(name) != WireFormat::None;
}

void compareWire(const Recorder& contract) {
    const Contract* before = contract.old().contract;
    const Contract* after = contract.now().contract;
    const Pairing<SchemaObject> pairing = pairObjects(*before, *after);
    for (const auto& [old, now] : pairing.pairs)
        compareEncodings(contract.at({before, old}, {after, now}));
    for (const SchemaObject* gone : pairing.removed) {
        const SchemaObject* fresh = successorOf(*gone, pairing);
        if (fresh && wireFormatsOf(*gone) == wireFormatsOf(*fresh))
            compareEncodings(contract.at({before, gone}, {after, fresh}));
    }
}

Recorder atProperties(const Recorder& holder, const Property* old, const Property* now) {
    return atLoneProperty(holder, old ? old : holder.old().property, now ? now : holder.now().property);
}

Recorder atLoneProperty(const Recorder& holder, const Property* old, const Property* now) {
    return holder.at({holder.old().contract, holder.old().object, old},
                     {holder.now().contract, holder.now().object, now});
}

void confirmOnWire(const Recorder& element, ChangeKind kind, const QString& before, const QString& after) {
    element.withdraw({ChangeKind::WireDetailChanged});
    if (!element.claimForWire(kind))
        element.addOnWire(kind, before, after);
}

void excuseAddition(const Recorder& holder, const Property& fresh) {
    const Recorder changes = atLoneProperty(holder, nullptr, &fresh);
    if (changes.withdraw({ChangeKind::RequiredPropertyAdded}))
        changes.addOnWire(ChangeKind::PropertyAdded, {}, nameAndType(fresh));
}

void recordLoneFacts(const Recorder& element, const QString& format, bool areGained) {
    element.withdraw({ChangeKind::WireDetailChanged});
    if (areGained)
        element.add(ChangeKind::WireFactsAdded, {}, format);
    else
        element.add(ChangeKind::WireFactsRemoved, format);
}

void withdrawTypeChanges(const Recorder& property) {
    property.withdraw({ChangeKind::TypeChanged, ChangeKind::TypeNarrowed, ChangeKind::TypeWidened});
}

} // namespace mw::compat
