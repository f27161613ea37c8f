#include "model/contract/summary.h"

#include "model/contract/reader.h"

namespace mw {
namespace {

/// Gives the nodes their document.
struct SummaryUnpacker : Unpacker {
    SummaryUnpacker(QByteArrayView packed, yaml::Document nodesOf) : Unpacker(packed), document(std::move(nodesOf)) {}
    yaml::Document document;
};

void transfer(SummaryUnpacker& unpacker, yaml::Node& node) {
    int serial = -1;
    transfer(unpacker, serial);
    node = unpacker.document.nodeNumbered(serial);
}

struct SummaryPacker : Packer {};

void transfer(SummaryPacker& packer, yaml::Node& node) {
    packer.number(quint64(node.serial()));
}

/// A struct with a base cannot be taken apart as MW_ARCHIVED does. So its members are given, in order.
template <class Base, class Derived, class... Members>
void transferDerived(Archive auto& archive, Derived& whole, Members&... members) {
    static_assert(
        requires { Derived{Base(), members...}; } && !requires { Derived{Base(), members..., {}}; },
        "every member must be transferred");
    transferAll(archive, static_cast<Base&>(whole), members...);
}

/// These two have notes of their own.
void transfer(SummaryPacker&, yaml::Document&) {}
void transfer(SummaryUnpacker& unpacker, yaml::Document& document) {
    document = unpacker.document;
}
void transfer(SummaryPacker&, SchemaObjects&) {}
void transfer(SummaryUnpacker&, SchemaObjects&) {}

} // namespace

MW_ARCHIVED(Version, first, second, third, preRelease)
MW_ARCHIVED(Threshold, comparison, value, upper)
MW_ARCHIVED(QualityRule, node, id, name, description, dimension, severity, query, type, metric, thresholds, percent)
MW_ARCHIVED(Relationship, node, from, to)
MW_ARCHIVED(Element, node, id, name, physicalName, physicalType, quality, relationships, partsByName, hasDeprecation)
MW_ARCHIVED(Sla, node, kind, id, property, value, unit, elements)
MW_ARCHIVED(Server, node, name, type, fields)
MW_ARCHIVED(TeamMember, name, username, dateOut)
MW_ARCHIVED(Asset, file, document, node, format, apiVersion, id, name, domain, versionText, purpose, version, status,
            tags, owner, contact, members, hasDeprecation)
MW_ARCHIVED(InputPort, node, name, contractId, version, purpose, fields, approval, expects)
MW_ARCHIVED(OutputPort, node, name, contractId, version, inputContracts)

void transfer(Archive auto& archive, Property& property) {
    transferDerived<Element>(archive, property, property.role, property.logicalType, property.required, property.unique,
                             property.primaryKey, property.isTaggedPersonal, property.isPassedThrough, property.path,
                             property.classification, property.sources, property.children);
}

void transfer(Archive auto& archive, SchemaObject& object) {
    transferDerived<Element>(archive, object, object.properties);
}

void transfer(Archive auto& archive, Contract& contract) {
    transferDerived<Asset>(archive, contract, contract.objects, contract.servers, contract.slas);
}

void transfer(Archive auto& archive, Product& product) {
    transferDerived<Asset>(archive, product, product.type, product.inputs, product.outputs);
}

namespace {

template <class Kind>
std::optional<Kind> assetFrom(const std::optional<QByteArray>& packed, const yaml::Document& written) {
    if (!packed)
        return std::nullopt;
    SummaryUnpacker unpacker(*packed, written);
    Format format = Format::Odcs3;
    transfer(unpacker, format);
    if (!isNative(format))
        unpacker.document =
            yaml::Document::deferred([written] { return written.copyOfBytes(); },
                                     [written, format](const QByteArray&) { return restated(written, format); });
    Kind asset;
    transfer(unpacker, asset);
    return asset;
}

} // namespace

void summarise(const Contract& contract, cache::NoteTaker& notes) {
    notes.addBytes("contract", pack<SummaryPacker>(contract.format, contract));
    notes.addBytes("objects", pack<SummaryPacker>(contract.objects.all()));
}

void summarise(const Product& product, cache::NoteTaker& notes) {
    notes.addBytes("product", pack<SummaryPacker>(product.format, product));
}

std::optional<Contract> contractFrom(const cache::Notes& notes, const yaml::Document& document) {
    std::optional<Contract> contract = assetFrom<Contract>(notes.bytesOn("contract"), document);
    if (!contract)
        return contract;
    contract->objects = SchemaObjects([notes, nodesOf = contract->document] {
        const QByteArray packed = notes.bytesOn("objects").value();
        SummaryUnpacker unpacker(packed, nodesOf);
        SchemaObjects::List objects;
        transfer(unpacker, objects);
        return objects;
    });
    return contract;
}

std::optional<Product> productFrom(const cache::Notes& notes, const yaml::Document& document) {
    return assetFrom<Product>(notes.bytesOn("product"), document);
}

} // namespace mw
