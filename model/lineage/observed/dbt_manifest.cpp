#include "model/lineage/observed/dbt_manifest.h"

#include "model/code/readers/readers.h"
#include "model/lineage/observed/dbt_project.h"
#include "model/lineage/observed/json_reading.h"

namespace mw::lineage {
namespace {

using code::Handle;

/// dbt repeats `group` and `meta` under `config`, and older and newer versions each fill only one of the two.
code::Owner ownerIn(const Json& details) {
    code::Owner result;
    for (const Json* holder : {&details, &dbtMember(details, "config")}) {
        const Json& meta = dbtMember(*holder, "meta");
        result.fillFrom({dbtText(*holder, "group")});
        result.fillFrom({dbtText(meta, "domain")});
        for (const Json* owner : {&dbtMember(*holder, "owner"), &dbtMember(meta, "owner")})
            result.fillFrom(
                {{}, owner->is_object() ? dbtText(*owner, "name") : dbtText(*owner), dbtText(*owner, "email")});
    }
    return result;
}

std::optional<code::Kind> codeKindOf(DbtNode::Kind kind) {
    switch (kind) {
    case DbtNode::Kind::Source:
    case DbtNode::Kind::Seed:
        return code::Kind::TableName;
    case DbtNode::Kind::Model:
        return code::Kind::DbtModel;
    case DbtNode::Kind::Snapshot:
        return code::Kind::DbtSnapshot;
    case DbtNode::Kind::Exposure:
        return code::Kind::DbtExposure;
    case DbtNode::Kind::SemanticModel:
        return code::Kind::DbtSemanticModel;
    case DbtNode::Kind::Metric:
        return code::Kind::DbtMetric;
    case DbtNode::Kind::Test:
    case DbtNode::Kind::Other:
        break;
    }
    return std::nullopt;
}

code::Text semanticQueryOf(const Json& details, const QStringList& model) {
    code::Selection fields;
    bool hasAny = false;
    for (const char* section : {"entities", "dimensions", "measures"})
        for (const Json& field : dbtMember(details, section)) {
            const QString name = dbtText(field, "name");
            const QString value = dbtText(field, "expr");
            fields.add(code::Text().appendAt(value.isEmpty() ? name : value, 0), name);
            hasAny = true;
        }
    return hasAny ? fields.from(model, 0) : code::Text();
}

QList<QStringList> handlesOf(const DbtNode& node, const Json& details) {
    const QString name = dbtText(details, "name");
    const QString version = dbtText(details, "version");
    QList<QStringList> handles{code::handleOf(Handle::Node, {node.id})};
    if (node.kind == DbtNode::Kind::Source)
        return handles << code::handleOf(Handle::Source, {dbtText(details, "source_name"), name});
    if (node.isTable() && !version.isEmpty())
        handles << code::handleOf(Handle::Model, {name + "_v" + version});
    if (node.isTable() && version == dbtText(details, "latest_version"))
        handles << code::handleOf(Handle::Model, {name});
    return handles;
}

ManifestNode manifestNodeOf(const DbtNode& node, const Json& details, const Json& metadata) {
    ManifestNode result{.id = node.id, .isEphemeral = node.isEphemeral, .sourceDigest = node.sourceDigest};
    result.unit = {.kind = *codeKindOf(node.kind),
                   .name = dbtText(details, "name").isEmpty() ? node.id : dbtText(details, "name"),
                   .line = 0,
                   .table = node.isTable() ? node.relation : QStringList(),
                   .handles = handlesOf(node, details),
                   .owner = ownerIn(details)};
    for (const QString& parent : node.parentIds)
        result.parents << code::handleOf(Handle::Node, {parent});
    if (node.kind == DbtNode::Kind::SemanticModel && !result.parents.isEmpty())
        result.unit.sql = semanticQueryOf(details, result.parents.first());
    else if (dbtText(details, "language") != "python")
        result.unit.sql.appendAt(node.sql, 0);
    if (node.kind == DbtNode::Kind::Exposure)
        result.exposureType = dbtText(details, "type");
    if (const Json& columns = dbtMember(details, "columns"); columns.is_object())
        for (const auto& column : columns.items())
            result.columns << QString::fromStdString(column.key());
    result.columns.sort();
    const QString project = dbtText(metadata, "project_name");
    const QString package = dbtText(details, "package_name");
    if (project.isEmpty() || package.isEmpty() || project == package)
        result.file = dbtText(details, "original_file_path").replace('\\', '/');
    return result;
}

} // namespace

Manifest readDbtManifest(const QByteArray& bytes, const QString& file, const Cancel& cancel) {
    Manifest result;
    try {
        const auto take = [&](const DbtNode& node, const Json& details, const Json& metadata) {
            if (codeKindOf(node.kind))
                result.nodes.push_back(manifestNodeOf(node, details, metadata));
            return false;
        };
        const DbtProject project(bytes, take, cancel);
        for (ManifestNode& node : result.nodes)
            node.unit.dialect = project.dialect();
        std::ranges::sort(result.nodes, {}, &ManifestNode::id);
    } catch (const NotAManifest&) {
        result.nodes.clear();
        // A mistake in the JSON is told as it is for every lineage file.
        const std::vector<PlacedRecord> records = readRecords(bytes, file, result.findings);
        if (result.findings.empty())
            result.findings.push_back(malformed(records.front().place, NotAManifest::reason()));
        result.findings.resize(1);
    }
    return result;
}

QHash<QString, QStringList> readDbtCatalog(const QByteArray& bytes) {
    std::vector<Finding> mistakes;
    QHash<QString, QStringList> tables;
    for (const PlacedRecord& catalog : readRecords(bytes, {}, mistakes))
        for (const char* section : {"sources", "nodes"})
            for (const auto& node : member(catalog.record, section).items()) {
                std::multimap<double, QString> byPlace;
                for (const Record& column : member(node.value(), "columns")) {
                    const Record& place = member(column, "index");
                    if (const QString name = textOf(column, "name"); !name.isEmpty() && !name.contains(u'.'))
                        byPlace.emplace(place.is_number() ? place.get<double>() : 0, name);
                }
                for (const auto& [place, name] : byPlace)
                    tables[QString::fromStdString(node.key())] << name;
            }
    return tables;
}

} // namespace mw::lineage
