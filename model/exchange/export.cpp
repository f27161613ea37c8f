#include "model/exchange/export.h"

#include "model/base/error.h"
#include "model/base/log.h"
#include "model/base/tr.h"
#include "model/exchange/export/writers.h"

namespace mw::exchange {

const std::vector<Exporter>& exporters() {
    static const QStringList sqlDialects{"postgres", "duckdb", "trino", "snowflake", "databricks", "spark"};
    static const std::vector<Exporter> all{
        {"sql", Tr::tr("SQL (CREATE TABLE)"), "sql", writeSqlDdl, sqlDialects},
        {"avro", Tr::tr("Avro schema"), "avsc", writeAvroSchema},
        {"confluent", Tr::tr("Confluent Schema Registry requests"), "json", writeConfluentRequests},
        {"apicurio", Tr::tr("Apicurio Registry requests"), "json", writeApicurioRequests},
        {"jsonschema", Tr::tr("JSON Schema"), "schema.json", writeJsonSchema},
        {"protobuf", Tr::tr("Protobuf"), "proto", writeProtobuf},
        {"dbt", Tr::tr("dbt models"), "yml", writeDbtModels, sqlDialects},
        {"sodacl", Tr::tr("SodaCL checks"), "yml", writeSodaChecks},
        {"great-expectations", Tr::tr("Great Expectations suite"), "json", writeExpectationSuite, {"1", "0.18"}},
        {"markdown", Tr::tr("Markdown"), "md", writeMarkdown},
        {"openlineage", Tr::tr("OpenLineage events"), "jsonl", writeOpenLineage, {}, Exporter::Reads::Mesh}};
    return all;
}

const Exporter& exporterNamed(const QString& key) {
    static const QMap<QString, QString> others{{"ddl", "sql"},     {"json-schema", "jsonschema"}, {"proto", "protobuf"},
                                               {"soda", "sodacl"}, {"gx", "great-expectations"},  {"md", "markdown"}};
    QStringList keys;
    for (const Exporter& exporter : exporters()) {
        if (exporter.key == others.value(key.toLower(), key.toLower()))
            return exporter;
        keys << exporter.key;
    }
    throw Error(Tr::tr("“%1” is no format that can be exported. Choose one of: %2, html.").arg(key, keys.join(", ")));
}

Exported exportContract(const Exporter& exporter, const ExportRequest& request) {
    const Contract& contract = request.contract;
    const QString dialect = request.dialect.isEmpty() ? exporter.dialects.value(0) : dialectKey(request.dialect);
    if (!exporter.dialects.isEmpty() && !exporter.dialects.contains(dialect))
        throw Error(Tr::tr("“%1” is no dialect. Choose one of: %2.").arg(dialect, exporter.dialects.join(", ")));
    for (const QString& name : request.objects)
        if (!contract.findObject(name))
            throw Error(Tr::tr("The contract has no object “%1”. Check the name.").arg(name));
    Losses losses;
    ExportJob job{request.mesh, contract, dialect, {}, losses};
    for (const SchemaObject& object : contract.objects)
        if (request.objects.isEmpty() || std::ranges::any_of(request.objects, [&](const QString& name) {
                return contract.findObject(name) == &object;
            }))
            job.entities.push_back(entityOf(request.mesh, contract, object));
    if (job.entities.empty() && exporter.key != "markdown")
        throw Error(Tr::tr("The contract has no schema, so there is nothing to export. Add an object."));
    const QByteArray bytes = exporter.write(job);
    qCDebug(logExchange).noquote() << "The" << exporter.key << "writer made" << bytes.size() << "bytes of"
                                   << contract.file;
    return {bytes, losses.list(contract, job.entities)};
}

} // namespace mw::exchange
