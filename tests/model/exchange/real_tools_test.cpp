#include "model/exchange/dbt_update.h"
#include "tests/model/exchange/exchange_check.h"

using namespace mw;
using namespace mw::exchange;
using namespace mw::test;

namespace {

/// The first Python that has the module: of those in MESHWRIGHT_TEST_PYTHONS, then Debian's.
QString pythonWith(const QString& module) {
    const QStringList named = qEnvironmentVariable("MESHWRIGHT_TEST_PYTHONS").split(':', Qt::SkipEmptyParts);
    for (const QString& python : named + QStringList("/usr/bin/python3"))
        if (runProgram(python, {"-c", "import importlib.util as u, sys; sys.exit(not u.find_spec('" + module + "'))"})
                .exit == 0)
            return python;
    return {};
}

/// The lines that the script prints after `> `. No tool sends its statistics.
QStringList resultsOf(const QString& python, const Scratch& folder, const QString& script) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("HOME", folder.path());
    environment.insert("DO_NOT_TRACK", "1");
    environment.insert("OTEL_SDK_DISABLED", "true");
    for (const char* name : {"SODA_CORE_TELEMETRY_ENABLED", "GE_USAGE_STATS", "GX_ANALYTICS_ENABLED"})
        environment.insert(name, "false");
    folder.write(".soda/config.yml", "send_anonymous_usage_stats: false\n");
    const Output output = runProgram(python, {"-c", script}, folder.path(), environment);
    CAPTURE(output.out, output.err);
    REQUIRE(output.exit == 0);
    QStringList lines;
    for (const QString& line : QString(output.out).split('\n'))
        if (line.startsWith("> "))
            lines << line.mid(2);
    return lines;
}

const char* const checkedBySoda = R"(
servers: [{server: lab, type: duckdb, database: d, schema: main}]
slaProperties: [{property: latency, value: 4, unit: h, element: t.placed}]
schema:
  - {name: p, properties: [{name: id, logicalType: integer, physicalType: integer}]}
  - name: t
    quality:
      - {metric: rowCount, mustBeBetween: [3, 9]}
      - {metric: rowCount, mustNotBeBetween: [20, 30]}
      - {metric: duplicateValues, arguments: {properties: [id, last]}, mustBe: 0}
      - {type: sql, query: 'SELECT count(*) FROM {object} WHERE id > 50', mustBe: 0, severity: warning}
    properties:
      - {name: id, logicalType: integer, physicalType: integer, primaryKey: true, logicalTypeOptions: {minimum: 1}}
      - {name: last, logicalType: string, required: true, enum: [{value: a}, {value: b}]}
      - {name: e mail, logicalType: string, logicalTypeOptions: {pattern: '@', minLength: 2}, quality: [{metric: duplicateValues, mustBeLessThan: 2}]}
      - {name: parent, logicalType: integer, relationships: [{to: p.id}], quality: [{metric: nullValues, mustBeLessThan: 50, unit: percent}]}
      - {name: placed, logicalType: timestamp})";

/// Prints what `verdict` says of good data, and of each way to spoil it.
const char* const spoiledInTurn = R"py(
import duckdb, os
for change in ["id = id", "id = 99 WHERE id = 1", "id = 2 WHERE id = 1", "id = 0 WHERE id = 1", "last = NULL", "last = 'c'",
               "\"e mail\" = 'a@'", "\"e mail\" = 'none' WHERE id = 3", "parent = 7", "parent = NULL", "placed = '2020-01-01'"]:
    if os.path.exists("d.duckdb"):
        os.remove("d.duckdb")
    with duckdb.connect("d.duckdb") as database:
        database.execute("""CREATE TABLE p AS SELECT 1 AS id; CREATE TABLE t AS SELECT *, now()::timestamp AS placed FROM
            (VALUES (1, 'a', 'a@', 1), (2, 'b', 'a@', 1), (3, 'a', 'c@', NULL)) v(id, last, "e mail", parent); UPDATE t SET """ + change)
    print(">", verdict()))py";

QStringList sodaVerdicts() {
    return QStringList{"pass", "warn"} + QStringList(9, "fail");
}

} // namespace

TEST_CASE("Soda Core 4 runs the exported contract, and fails the data that breaks ours", "[exchange][tools]") {
    const QString python = pythonWith("soda_duckdb");
    SKIP_UNLESS(!python.isEmpty(), "Soda Core 4 is not installed");
    ExchangeLab lab;
    lab.contract(checkedBySoda);
    lab.write("soda.yml", lab.exported("soda-contract", {}, {"t"}));
    lab.write("source.yml", "type: duckdb\nname: lab\nconnection: {database: d.duckdb}\n");
    CHECK(resultsOf(python, lab,
                    QString(R"(
from soda_core.contracts import verify_contract_locally
def verdict():
    result = verify_contract_locally(data_source_file_path="source.yml", contract_file_path="soda.yml")
    return result.get_errors_str() if result.has_errors else "fail" if result.is_failed else "warn" if result.is_warned else "pass")") +
                        spoiledInTurn) == sodaVerdicts());
}

TEST_CASE("Soda Core 3 runs the exported checks, and fails the data that breaks the contract", "[exchange][tools]") {
    const QString python = pythonWith("soda.data_sources.duckdb_data_source");
    SKIP_UNLESS(!python.isEmpty(), "Soda Core 3 is not installed");
    ExchangeLab lab;
    lab.contract(checkedBySoda);
    lab.write("soda.yml", lab.exported("sodacl", {}, {"t"}));
    CHECK(resultsOf(python, lab,
                    QString(R"(
from soda.scan import Scan
def verdict():
    with duckdb.connect("d.duckdb") as database:
        scan = Scan()
        scan.add_duckdb_connection(database)
        scan.set_data_source_name("duckdb")
        scan.add_sodacl_yaml_file("soda.yml")
        status = scan.execute()
    return ["pass", "warn", "fail"][status] if status < 3 else scan.get_error_logs_text().replace("\n", " "))") +
                        spoiledInTurn) == sodaVerdicts());
}

TEST_CASE("dbt's own parser takes exported models and edited ones, with their tests", "[exchange][tools]") {
    const QString python = pythonWith("dbt.parser");
    SKIP_UNLESS(!python.isEmpty(), "dbt is not installed");
    ExchangeLab lab;
    lab.contract(QByteArray(awkwardSchema) +
                 "      - {name: n, quality: [{metric: nullValues, mustBeLessThan: 5, severity: warning}]}");
    lab.write("new.yml", lab.exported("dbt"));
    const Contract& contract = lab.load();
    updateDbtProperties({lab.mesh(), contract, "postgres"},
                        lab.write("old.yml", "models:\n  - name: customers\n  - name: orders\n"))
        .write();
    CHECK(resultsOf(python, lab, R"(
import argparse, yaml, dbt.cli.main
from dbt.flags import set_from_args
from dbt.contracts.graph.unparsed import UnparsedModelUpdate
from dbt.parser.generic_test_builders import TestBuilder
set_from_args(argparse.Namespace(require_generic_test_arguments_property=True), None)
for path in "new.yml", "old.yml":
    names = []
    for entry in yaml.safe_load(open(path))["models"]:
        entry.update(original_file_path=path, yaml_key="models", package_name="p")
        UnparsedModelUpdate.validate(entry)
        model = UnparsedModelUpdate.from_dict(entry)
        for column in model.columns:
            for test in column.data_tests:
                built = TestBuilder({test: {}} if isinstance(test, str) else test, model, "p", {}, column.name)
                names.append(":".join([built.name, *sorted(set(built.args) - {"model", "column_name"}), *sorted(built.config)]))
    print(">", *sorted(set(names))))") ==
          QStringList{"accepted_values:values not_null:severity:warn_if relationships:field:to unique",
                      "accepted_values:values not_null not_null:severity:warn_if relationships:field:to unique"});
}

TEST_CASE("Great Expectations loads the exported suite and knows each expectation", "[exchange][tools]") {
    const QString python = pythonWith("great_expectations");
    SKIP_UNLESS(!python.isEmpty(), "Great Expectations is not installed");
    ExchangeLab lab;
    lab.contract(awkwardSchema);
    lab.write("0.json", lab.exported("gx", "0.18", {"orders"}));
    lab.write("1.json", lab.exported("gx", "1", {"orders"}));
    CHECK(resultsOf(python, lab, R"(
import json, great_expectations as gx
from great_expectations.core import ExpectationSuite
written = json.load(open(gx.__version__[0] + ".json"))
count = len(written["expectations"])
suite = ExpectationSuite(**written)
if gx.__version__[0] == "0":
    for expectation in suite.expectations:
        gx.expectations.registry.get_expectation_impl(expectation.expectation_type)(expectation)
print(">", count > 10 and len(suite.expectations) == count))") == QStringList{"True"});
}
