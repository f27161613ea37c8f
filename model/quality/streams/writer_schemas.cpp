#include "model/quality/streams/writer_schemas.h"

#include "model/base/text.h"
#include "model/base/tr.h"
#include "model/contract/variables.h"
#include "model/quality/engines/engine.h"
#include "model/quality/engines/trust.h"

#include <QDir>
#include <QRegularExpression>

namespace mw::quality {
namespace {

Json helperJson(const Schema& schema) {
    Json json{{"text", schema.text}, {"references", Json::object()}};
    for (const auto& [name, text] : schema.references.asKeyValueRange())
        json["references"][name.toStdString()] = text;
    return json;
}

/// `schemaFile`, else the schema that the contract is held against.
QString schemaFileOf(const TopicRequest& request) {
    const QString suffix = request.format() == SchemaFormat::Avro ? ".avsc" : ".proto";
    for (const yaml::Node owner : {request.object.node, request.server.node})
        if (const yaml::Node named = customProperty(owner, "schemaFile"))
            return meantText(named);
    for (const yaml::Node owner : {request.object.node, request.contract.node})
        if (const QString path = meantText(customProperty(owner, "definedBy")); path.endsWith(suffix))
            return path;
    return {};
}

/// Imports are looked for beside the file, and in the folders above it.
void addImports(Schema& schema, const QString& text, const QString& folder, const TopicRequest& request) {
    static const QRegularExpression import(R"re(^\s*import\s+(?:public\s+|weak\s+)?"([^"]+)")re",
                                           QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& match : import.globalMatch(text)) {
        const QString name = match.captured(1);
        for (QStringList steps = folder.split('/'); !schema.references.contains(name); steps.removeLast()) {
            if (const Content found = request.readFile(QDir::cleanPath((steps + QStringList(name)).join('/')))) {
                const QString imported = decodeText(*found);
                schema.references[name] = imported;
                addImports(schema, imported, folder, request);
            }
            if (steps.isEmpty())
                break;
        }
    }
}

Json schemaInFile(const TopicRequest& request, const QString& path) {
    const Content content = request.readFile(path);
    if (!content)
        throw Error(Tr::tr("The schema file %1 is not there. Correct its path.").arg(path));
    Schema schema{request.format(), decodeText(*content)};
    if (schema.format == SchemaFormat::Protobuf)
        addImports(schema, schema.text, QFileInfo(path).path(), request);
    Json json = helperJson(schema);
    json["message"] = request.object.name;
    return json;
}

std::unique_ptr<Registry> openRegistry(const TopicRequest& request) {
    const QString written = registryOf(request.server);
    const QUrl address = registryAddress(expandVariables(written));
    const std::optional<Login>& typed = request.options.registryLogin;
    if (!loginFor(address.host(), address.port(), typed))
        requireConsent(request.root, request.options.allowedVariables, variablesUsed(written), written);
    return Registry::open({address.toString(), typed, request.engine.budget()});
}

Json schemaInRegistry(Registry& registry, const QString& name, SchemaFormat format) {
    using enum SchemaId::Kind;
    const SchemaId id{name.startsWith("id:")     ? Number
                      : name.startsWith("guid:") ? Guid
                                                 : GlobalNumber,
                      name.section(':', 1)};
    // No registry counts so high, and one would refuse the question itself.
    const bool isPossible = id.kind != Number || id.value.toInt() > 0;
    const std::optional<Schema> schema = isPossible ? registry.withId(id, format) : std::nullopt;
    if (!schema || schema->format != format)
        return {{"refused", schema ? "format" : "unknown"}};
    Json json = helperJson(*schema);
    json["namesType"] = registry.product() == Registry::Product::Apicurio;
    return json;
}

} // namespace

SchemaFormat TopicRequest::format() const {
    const QString written = withDefaults(serverField(server, "format"));
    if (const std::optional<SchemaFormat> known = schemaFormatNamed(written.isEmpty() ? "json" : written))
        return *known;
    throw Error(Tr::tr("Messages in the format “%1” cannot be read. Only json, avro and protobuf can.").arg(written));
}

bool TopicRequest::isPlainAvro() const {
    const bool namesFile = customProperty(object.node, "schemaFile") || customProperty(server.node, "schemaFile");
    return format() == SchemaFormat::Avro && (namesFile || registryOf(server).isEmpty());
}

Json writerSchemas(const TopicRequest& request, const Json& named) {
    Json schemas = Json::object();
    if (request.format() == SchemaFormat::Json)
        return schemas;
    const QString file = schemaFileOf(request);
    const bool hasRegistry = !registryOf(request.server).isEmpty() && !request.isPlainAvro();
    if (!hasRegistry && file.isEmpty())
        throw Error(
            Tr::tr("%1 can be read only with the schema that it was written with. Give the server “%2” the custom "
                   "property schemaRegistryUrl, or schemaFile for plain messages.")
                .arg(formatLabel(request.format()), request.server.name));
    if (!file.isEmpty() && !(hasRegistry && request.format() == SchemaFormat::Avro))
        schemas[""] = schemaInFile(request, file);
    const std::unique_ptr<Registry> registry = hasRegistry && !named.empty() ? openRegistry(request) : nullptr;
    for (const Json& name : named)
        schemas[name.get<std::string>()] =
            registry ? schemaInRegistry(*registry, name, request.format()) : Json{{"refused", "registry"}};
    return schemas;
}

} // namespace mw::quality
