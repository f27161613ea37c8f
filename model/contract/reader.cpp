#include "model/contract/reader.h"

#include "model/base/error.h"
#include "model/base/files.h"
#include "model/base/secrets.h"
#include "model/base/tr.h"
#include "model/contract/older_formats.h"
#include "model/contract/variables.h"

#include <QRegularExpression>

namespace mw {
namespace {

using yaml::Node;

QString foldedWord(const QString& text) {
    QString word = text.toLower();
    word.removeIf([](QChar c) { return !c.isLetterOrNumber(); });
    return word;
}

Metric metricOf(const QString& name) {
    static const QHash<QString, Metric> names{{"nullvalues", Metric::NullValues},
                                              {"nullcount", Metric::NullValues},
                                              {"nullcheck", Metric::NullValues},
                                              {"nullpercent", Metric::NullValues},
                                              {"missingvalues", Metric::MissingValues},
                                              {"missingcount", Metric::MissingValues},
                                              {"missingpercent", Metric::MissingValues},
                                              {"invalidvalues", Metric::InvalidValues},
                                              {"validvalues", Metric::InvalidValues},
                                              {"invalidcount", Metric::InvalidValues},
                                              {"duplicatevalues", Metric::DuplicateValues},
                                              {"duplicatecount", Metric::DuplicateValues},
                                              {"duplicatepercent", Metric::DuplicateValues},
                                              {"rowcount", Metric::RowCount},
                                              {"countcheck", Metric::RowCount}};
    return names.value(foldedWord(name), Metric::Unknown);
}

std::optional<double> limitOf(Node node) {
    return node.kind() == yaml::Kind::Boolean ? std::optional(node.isTrue() ? 1.0 : 0.0) : node.number();
}

/// Names and types repeat from contract to contract, so recent ones share their storage.
QString sharedText(Node node) {
    thread_local std::vector<QString> recent(1024);
    const QString text = meantText(node);
    QString& known = recent[qHash(text) % recent.size()];
    return known == text ? known : known = text;
}

/// Takes the key if it is one that objects and properties share.
bool readElementKey(Element& element, std::string_view key, Node value) {
    if (key == "name")
        element.name = sharedText(value);
    else if (key == "physicalType")
        element.physicalType = sharedText(value);
    else if (key == "physicalName")
        element.physicalName = meantText(value);
    else if (key == "id")
        element.id = meantText(value);
    else if (key == "quality")
        for (const Node entry : value.items())
            element.quality.add(readQualityRule(entry));
    else if (key == "relationships")
        for (const Node entry : value.items())
            element.relationships.add({entry, meantTexts(entry["from"]), meantTexts(entry["to"])});
    else if (key == "deprecated" || key == "customProperties" || key == "status")
        element.hasDeprecation = deprecationOf(element.node).has_value();
    else
        return false;
    return true;
}

bool isPassedThrough(const Property& property) {
    if (!property.sources || property.sources->size() != 1)
        return false;
    const QString logic = property.node["transformLogic"].text().trimmed();
    return logic.isEmpty() ? !property.node["transformDescription"]
                           : ('.' + property.sources->first()).endsWith('.' + logic);
}

void readFields(Node list, const QString& prefix, std::vector<Property>& properties);

Property readProperty(Node node, Property::Role role, const QString& prefix) {
    Property property;
    property.node = node;
    property.role = role;
    Node fields, items, map;
    for (const auto& [keyNode, value] : node.entries()) {
        const std::string_view key = keyNode.utf8();
        if (readElementKey(property, key, value))
            continue;
        if (key == "logicalType")
            property.logicalType = logicalTypeOf(meantText(value));
        else if (key == "required")
            property.required = value.isTrue();
        else if (key == "unique")
            property.unique = value.isTrue();
        else if (key == "primaryKey")
            property.primaryKey = value.isTrue();
        else if (key == "tags")
            property.isTaggedPersonal = hasPersonalTag(node);
        else if (key == "classification")
            property.classification = meantText(value);
        else if (key == "transformSourceObjects" && value.kind() != yaml::Kind::Null)
            property.sources = meantTexts(value);
        else if (key == "properties")
            fields = value;
        else if (key == "items")
            items = value;
        else if (key == "map")
            map = value;
    }
    // Before ODCS 3.2, a map is an object with its key and value in a custom property.
    if (property.logicalType == LogicalType::Object && !fields && !map &&
        customProperty(node, "map")["value"].isMap()) {
        property.logicalType = LogicalType::Map;
        map = customProperty(node, "map");
    }
    property.isPassedThrough = isPassedThrough(property);
    property.path = role != Property::Role::Field ? prefix : prefix.isEmpty() ? property.name : prefix + property.name;
    if (fields)
        readFields(fields, property.path + '.', property.children);
    if (items.isMap())
        property.children.push_back(readProperty(items, Property::Role::Items, property.path + "[]"));
    if (map["key"].isMap())
        property.children.push_back(readProperty(map["key"], Property::Role::MapKey, property.path + "{key}"));
    if (map["value"].isMap())
        property.children.push_back(readProperty(map["value"], Property::Role::MapValue, property.path + "{value}"));
    if (!items && !map)
        property.partsByName = indexByName(property.children);
    return property;
}

void readFields(Node list, const QString& prefix, std::vector<Property>& properties) {
    properties.reserve(size_t(list.size()));
    for (const Node entry : list.items())
        if (entry.isMap())
            properties.push_back(readProperty(entry, Property::Role::Field, prefix));
}

void readOwner(Asset& asset) {
    const Node team = asset.node["team"];
    Node lead;
    for (const Node member : (team.isList() ? team : team["members"]).items()) {
        asset.members.push_back({member["name"].text(), member["username"].text(), member["dateOut"].text()});
        const auto owns = [](Node who) { return who["role"].text().contains("owner", Qt::CaseInsensitive); };
        if (!member["dateOut"].isScalar() && (!lead || (owns(member) && !owns(lead))))
            lead = member;
    }
    for (const Node name : {team["name"], team, customProperty(asset.node, "owner"), lead["name"], lead["username"]})
        if (asset.owner.isEmpty())
            asset.owner = masked(meantText(name));
    const std::vector<Node> channels = asset.node["support"].items();
    for (const Node channel : channels)
        if (asset.contact.isEmpty() && channel["url"].utf8().starts_with("mailto:"))
            asset.contact = meantText(channel["url"]).mid(7);
    if (asset.contact.isEmpty() && lead["username"].text().contains('@'))
        asset.contact = meantText(lead["username"]);
    if (asset.contact.isEmpty() && !channels.empty())
        asset.contact =
            masked(meantText(channels.front()["url"] ? channels.front()["url"] : channels.front()["channel"]));
}

void readAsset(Asset& asset, const yaml::Document& document, const QString& file, Format format) {
    asset.file = file;
    asset.format = format;
    asset.document = restated(document, format);
    const Node node = asset.node = asset.document.root();
    asset.apiVersion =
        Version::parse(node["apiVersion"].text()).value_or(format == Format::Odps ? Version{1, 0} : Version{3, 1});
    asset.id = meantText(node["id"]);
    asset.name = meantText(node["name"]);
    asset.domain = meantText(node["domain"]);
    asset.versionText = meantText(node["version"]);
    asset.version = Version::parse(asset.versionText).value_or(Version());
    asset.status = statusOf(meantText(node["status"]));
    asset.purpose = meantText(node["description"].isMap() ? node["description"]["purpose"] : node["description"]);
    asset.tags = meantTexts(node["tags"]);
    asset.hasDeprecation = deprecationOf(node).has_value();
    readOwner(asset);
}

Server readServer(Node node) {
    Server server{node, meantText(node["server"]), meantText(node["type"])};
    for (const auto& [key, value] : node.entries())
        if (value.isScalar() && node[key.utf8()] == value)
            server.fields.emplace_back(key.text(), value.text());
    return server;
}

InputPort readInput(Node node, std::string_view idKey) {
    InputPort port{node, meantText(node["name"]), meantText(node[idKey]), meantText(node["version"]),
                   meantText(customProperty(node, "purpose"))};
    if (const Node fields = customProperty(node, "fields"); fields.isList())
        port.fields = meantTexts(fields);
    else if (fields.isScalar())
        port.fields = meantText(fields).split(QRegularExpression("\\s*,\\s*"), Qt::SkipEmptyParts);
    // A field that is not known could be any.
    if (port.fields && !variablesWithoutDefault(port.fields->join(' ')).isEmpty())
        port.fields.reset();
    const QString status = meantText(customProperty(node, "status")).trimmed().toLower();
    port.approval = status == "requested"  ? InputPort::Approval::Requested
                    : status == "rejected" ? InputPort::Approval::Rejected
                                           : InputPort::Approval::Approved;
    port.expects = readSlas(customProperty(node, "expects"));
    return port;
}

} // namespace

std::vector<Sla> readSlas(Node list, const QString& defaultElement) {
    using Kind = Sla::Kind;
    static const QHash<QString, Kind> kinds{{"latency", Kind::Latency},
                                            {"ly", Kind::Latency},
                                            {"freshness", Kind::Latency},
                                            {"retention", Kind::Retention},
                                            {"re", Kind::Retention},
                                            {"availability", Kind::Availability},
                                            {"av", Kind::Availability},
                                            {"uptime", Kind::Availability},
                                            {"frequency", Kind::Frequency},
                                            {"fy", Kind::Frequency},
                                            {"endoflife", Kind::EndOfLife},
                                            {"el", Kind::EndOfLife},
                                            {"endofsupport", Kind::EndOfSupport},
                                            {"es", Kind::EndOfSupport},
                                            {"timetodetect", Kind::TimeToRespond},
                                            {"td", Kind::TimeToRespond},
                                            {"timetonotify", Kind::TimeToRespond},
                                            {"tn", Kind::TimeToRespond},
                                            {"timetorepair", Kind::TimeToRespond},
                                            {"tr", Kind::TimeToRespond}};
    std::vector<Sla> slas;
    for (const Node node : list.isMap() ? std::vector{list} : list.items()) {
        const QString property = meantText(node["property"]);
        Sla sla{node,
                kinds.value(foldedWord(property), Kind::Other),
                meantText(node["id"]),
                property,
                meantText(node["value"]),
                meantText(node["unit"])};
        for (const QString& element :
             (node["element"] ? meantTexts(node["element"]).join(',') : defaultElement).split(','))
            if (!element.trimmed().isEmpty())
                sla.elements << element.trimmed();
        slas.push_back(std::move(sla));
    }
    return slas;
}

QualityRule readQualityRule(Node node) {
    QualityRule rule{node,
                     meantText(node["id"]),
                     meantText(node["name"]),
                     meantText(node["description"]),
                     meantText(node["dimension"]),
                     meantText(node["severity"]),
                     node["query"].text()};
    const QString metric = (node["metric"] ? node["metric"] : node["rule"]).text();
    const QString type = meantText(node["type"]).toLower();
    rule.metric = metricOf(metric);
    rule.type = type == "sql" || (type.isEmpty() && node["query"])       ? QualityType::Sql
                : type == "custom" || (type.isEmpty() && node["engine"]) ? QualityType::Custom
                : type == "text" || (type.isEmpty() && metric.isEmpty()) ? QualityType::Text
                                                                         : QualityType::Library;
    const QString unit = meantText(node["unit"]).trimmed().toLower();
    rule.percent = unit.startsWith("percent") || unit == "%" || metric.endsWith("Percent");
    for (int i = 0; i <= int(Comparison::NotBetween); ++i) {
        const auto comparison = Comparison(i);
        const Node limit = node[comparisonKey(comparison)];
        if (comparison < Comparison::Between && limitOf(limit))
            rule.thresholds.push_back({comparison, *limitOf(limit)});
        else if (comparison >= Comparison::Between && limit.item(0).number() && limit.item(1).number())
            rule.thresholds.push_back({comparison, *limit.item(0).number(), *limit.item(1).number()});
    }
    return rule;
}

std::optional<Format> formatOf(Node root) {
    const std::string_view kind = root["kind"].utf8();
    const std::string_view api = root["apiVersion"].utf8();
    if (root["dataContractSpecification"])
        return Format::Dcs;
    if (root["dataProductSpecification"])
        return Format::DataProductSpecification;
    // `group/v1` is a Kubernetes resource that happens to have the same kind.
    if (api.find('/') != std::string_view::npos)
        return std::nullopt;
    if (kind == "DataProduct")
        return Format::Odps;
    if (api.starts_with("v2.") && !root["schema"] && (kind == "DataContract" || root["dataset"]))
        return Format::Odcs2;
    return kind == "DataContract" ? std::optional(Format::Odcs3) : std::nullopt;
}

yaml::Document restated(const yaml::Document& document, Format format) {
    if (isNative(format))
        return document;
    const auto convert = format == Format::Dcs     ? convertDcs
                         : format == Format::Odcs2 ? convertOdcs2
                                                   : convertDataProductSpecification;
    return yaml::Document::derive(convert(document.root()).content, document);
}

std::optional<Contract> readContract(const yaml::Document& document, const QString& file) {
    const auto format = formatOf(document.root());
    if (!format || format == Format::Odps || format == Format::DataProductSpecification)
        return std::nullopt;
    Contract contract;
    readAsset(contract, document, file, *format);
    SchemaObjects::List objects;
    for (const Node node : contract.node["schema"].items()) {
        if (!node.isMap())
            continue;
        SchemaObject& object = objects.emplace_back();
        object.node = node;
        for (const auto& [key, value] : node.entries())
            readElementKey(object, key.utf8(), value);
        readFields(node["properties"], {}, object.properties);
        object.partsByName = indexByName(object.properties);
    }
    contract.objects = SchemaObjects(std::move(objects));
    for (const Node node : contract.node["servers"].items())
        contract.servers.push_back(readServer(node));
    contract.slas = readSlas(contract.node["slaProperties"], meantText(contract.node["slaDefaultElement"]));
    return contract;
}

std::optional<Product> readProduct(const yaml::Document& document, const QString& file) {
    const auto format = formatOf(document.root());
    if (format != Format::Odps && format != Format::DataProductSpecification)
        return std::nullopt;
    Product product;
    readAsset(product, document, file, *format);
    product.type = meantText(product.node["type"] ? product.node["type"] : customProperty(product.node, "type"));
    for (const Node node : product.node["inputPorts"].items())
        product.inputs.push_back(readInput(node, "contractId"));
    for (const Node node : product.node["outputPorts"].items()) {
        OutputPort port{node, meantText(node["name"]), meantText(node["contractId"]), meantText(node["version"])};
        for (const Node input : node["inputContracts"].items())
            port.inputContracts.push_back(readInput(input, "id"));
        product.outputs.push_back(std::move(port));
    }
    return product;
}

yaml::Document loadDocument(const QString& path) {
    yaml::Document document = yaml::Document::parse(readFile(path, yaml::maxBytes));
    if (const auto& error = document.error())
        throw Error(QString("%1:%2: %3").arg(path, QString::number(error->position.line), error->message()));
    return document;
}

Contract loadContract(const QString& path) {
    auto contract = readContract(loadDocument(path), path);
    if (!contract)
        throw Error(Tr::tr("%1 is not a data contract: it lacks the line “kind: DataContract”.").arg(path));
    return std::move(*contract);
}

} // namespace mw
