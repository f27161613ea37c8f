#include "tests/model/exchange/exchange_check.h"

#include "model/lint/lint.h"

namespace mw::test {

const char* const awkwardSchema = R"(
domain: sales
slaProperties: [{property: latency, value: 4, unit: h, element: orders.placed}]
schema:
  - name: customers
    properties: [{name: id, logicalType: integer, physicalType: bigint, primaryKey: true}]
  - name: orders
    description: "It's \\ {{ odd }}\n<b>text</b>"
    tags: ['tier:gold']
    quality:
      - {metric: rowCount, mustBeGreaterThan: 0}
      - {type: sql, query: 'SELECT count(*) FROM {object} WHERE amount > 5000', mustBe: 0, severity: warning}
    properties:
      - {name: order, logicalType: string, physicalType: varchar(8), primaryKey: true, primaryKeyPosition: 1, description: The order's code}
      - {name: line no, logicalType: integer, physicalType: int, primaryKey: true, primaryKeyPosition: 2, logicalTypeOptions: {minimum: 1}}
      - {name: customer, logicalType: integer, physicalType: bigint, relationships: [{to: customers.id}], transformSourceObjects: [customers.id]}
      - {name: brand, physicalName: BRAND_CD, logicalType: string, classification: restricted, logicalTypeOptions: {pattern: '^[A-Z]+$'}}
      - {name: amount, logicalType: number, physicalType: 'decimal(12,2)', required: true}
      - name: state
        logicalType: string
        quality: [{metric: invalidValues, arguments: {validValues: [new, paid]}, mustBe: 0}]
      - {name: 'Libellé "x"', logicalType: string}
      - {name: placed, logicalType: timestamp}
      - {name: counts, logicalType: object, physicalType: 'map<string,int>'}
      - name: lines
        logicalType: array
        items:
          logicalType: object
          properties: [{name: sku, logicalType: string, required: true}, {name: select, logicalType: array, items: {logicalType: date}}]
)";

bool hasPythonModule(const QString& name) {
    static QHash<QString, bool> known;
    if (!known.contains(name))
        known[name] = runProgram("/usr/bin/python3", {"-c", "import " + name}).exit == 0;
    return known[name];
}

QString officialSchemaErrors(const QByteArray& contract) {
    const QString schema = sharedPath("standards/odcs/schema/odcs-json-schema-v3.1.0.json");
    if (schema.isEmpty() || !hasPythonModule("jsonschema"))
        return {};
    const Scratch folder;
    folder.write("c.json", yaml::toJson(yaml::Document::parse(contract).root().value()));
    // Old versions of the validator misjudge `unevaluatedProperties`, which the lint covers.
    const Output output = runProgram("/usr/bin/python3",
                                     {"-c", R"(
import json, jsonschema, sys
schema = json.loads(open(sys.argv[1]).read().replace('"unevaluatedProperties"', '"$comment2"'))
for error in jsonschema.Draft201909Validator(schema).iter_errors(json.load(open("c.json"))):
    print(list(error.path), error.message[:200]))",
                                      schema},
                                     folder.path());
    return output.exit == 0 ? output.out : QByteArray("The validator failed: " + output.err);
}

const Contract& ExchangeLab::import(const QString& format, const QString& name, const QByteArray& text,
                                    const QString& dialect) {
    const exchange::ImportRequest request{
        .source = text.isNull() ? path(name) : write(name, text), .dialect = dialect, .id = "c", .folder = path()};
    const exchange::Imported imported =
        exchange::writeContracts(exchange::readSource(exchange::importerNamed(format), request), request);
    notes = imported.notes.join('\n');
    write("c.yaml", *imported.files.at(0).bytes);
    const Contract& contract = load();
    for (const Finding& finding : lint::lintMesh(mesh()))
        if (finding.severity == Severity::Error && finding.place.file == "c.yaml")
            FAIL_CHECK(finding.message().toStdString());
    return contract;
}

QByteArray ExchangeLab::exported(const QString& format, const QString& dialect, const QStringList& objects) {
    const Contract& contract = load();
    const exchange::Exported result =
        exchange::exportContract(exchange::exporterNamed(format), {mesh(), contract, dialect, objects});
    notes = result.losses.join('\n');
    return result.bytes;
}

QStringList ExchangeLab::outline() {
    CHECK(officialSchemaErrors(read("c.yaml")) == QString());
    QStringList lines;
    for (const SchemaObject& object : load().objects) {
        for (const Property* property : object.allProperties()) {
            QStringList words{object.name + '.' + property->path, logicalTypeName(property->logicalType),
                              property->physicalType};
            for (const char* flag : {"required", "unique", "primaryKey", "partitioned"})
                words << (property->node[flag].isTrue() ? flag : "");
            for (const auto& [key, value] : property->node["logicalTypeOptions"].entries())
                words << key.text() + '=' + value.text();
            words << property->allowedValues().value_or(QStringList()).join('|');
            for (const Relationship& relationship : property->relationships)
                words << "->" + relationship.to.join(',');
            words << (property->sources ? "<-" + property->sources->join(',') : "")
                  << (property->description().isEmpty() ? "" : '#' + property->description());
            words.removeAll(QString());
            lines << words.join(' ');
        }
    }
    return lines;
}

Output ExchangeLab::python(const QString& code) const {
    return runProgram("/usr/bin/python3", {"-c", code}, path());
}

} // namespace mw::test
