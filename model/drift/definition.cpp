#include "model/drift/definition.h"

#include "model/contract/reader.h"
#include "model/exchange/import/odcs_writer.h"

namespace mw::drift {

QString formatKey(Format format) {
    return QStringList{"model", "migrations", "ddl", "avro", "protobuf", "jsonSchema", "openApi"}.at(int(format));
}

QString formatLabel(Format format) {
    return QStringList{Tr::tr("Model"), Tr::tr("Migrations"), "SQL", "Avro", "Protobuf", "JSON Schema", "OpenAPI"}.at(
        int(format));
}

Place placeOf(const exchange::SourceLine& line) {
    return {line.file, line.line, line.line > 0 ? 1 : 0};
}

QString schemaOf(const QStringList& name) {
    const QString schema = name.value(name.size() - 2).toLower();
    return exchange::isDefaultSchema(schema) ? QString() : schema;
}

const exchange::Field* fieldNamed(const std::vector<exchange::Field>& fields, const QString& name, Format format) {
    const auto firstThat = [&](const auto& fits) {
        const auto found = std::ranges::find_if(fields, fits, &exchange::Field::name);
        return found == fields.end() ? nullptr : &*found;
    };
    if (const exchange::Field* exact = firstThat([&](const QString& own) { return own == name; }))
        return exact;
    // A Protobuf field has a second name in JSON, and SQL folds case. The others compare letter by letter.
    if (format == Format::Protobuf)
        return firstThat([folded = foldedName(name)](const QString& own) { return foldedName(own) == folded; });
    return isSql(format) ? firstThat([&](const QString& own) { return own.compare(name, Qt::CaseInsensitive) == 0; })
                         : nullptr;
}

std::shared_ptr<const Contract> contractOf(const Table& table) {
    exchange::Draft draft{.entities = {table.entity}};
    const yaml::Value text = yaml::Value::map({{"apiVersion", "v3.1.0"},
                                               {"kind", "DataContract"},
                                               {"id", "definition"},
                                               {"version", "1.0.0"},
                                               {"status", "active"},
                                               {"schema", yaml::Value::list(exchange::odcsObjects(draft, false))}});
    std::optional<Contract> contract = readContract(yaml::Document::parse(yaml::toYaml(text)), {});
    return contract && !contract->objects.empty() ? std::make_shared<const Contract>(std::move(*contract)) : nullptr;
}

} // namespace mw::drift
