// The checker beside one query, fused by hand, that measures the same 25 things. Both run as programs, turn and turn
// about, and the best run of each counts. The data is made here, with faults planted in it.
#include "model/base/duckdb_program.h"
#include "model/base/json.h"
#include "tests/bench/program_cost.h"
#include "tests/support/data_lab.h"
#include "tests/support/postgres_server.h"

#include <QRegularExpression>
#include <benchmark/benchmark.h>

namespace mw::test {
namespace {

constexpr auto parcelSchema = R"(
schema:
  - name: parcels
    quality:
      - {metric: rowCount, mustBeGreaterThan: 1000}
      - {metric: duplicateValues, arguments: {properties: [sender, booked]}, mustBe: 0}
      - {type: sql, query: 'SELECT count(*) FROM {object} WHERE due < CAST(booked AS DATE)', mustBe: 0}
    properties:
      - {name: code, logicalType: string, required: true, unique: true, logicalTypeOptions: {pattern: '^PCL-[0-9]{9}$'}}
      - {name: sender, logicalType: integer, required: true, logicalTypeOptions: {minimum: 1}}
      - name: contact
        logicalType: string
        logicalTypeOptions: {pattern: '^[a-z0-9]+@[a-z]+\.[a-z]+$', maxLength: 60}
        quality: [{metric: missingValues, arguments: {missingValues: [unknown]}, mustBe: 0}]
      - name: stage
        logicalType: string
        required: true
        quality: [{metric: invalidValues, arguments: {validValues: [booked, sorted, underway, arrived, returned]}, mustBe: 0}]
      - {name: land, logicalType: string, logicalTypeOptions: {minLength: 2, maxLength: 2}}
      - {name: size, logicalType: string, quality: [{metric: invalidValues, arguments: {validValues: [S, M, L, XL]}, mustBe: 0}]}
      - {name: grams, logicalType: number, required: true, logicalTypeOptions: {minimum: 0, maximum: 30000}}
      - {name: pieces, logicalType: integer, logicalTypeOptions: {minimum: 1, maximum: 50}}
      - {name: rebate, logicalType: number, quality: [{metric: nullValues, mustBe: 0}]}
      - {name: depot, logicalType: string, quality: [{metric: invalidValues, arguments: {pattern: '^DEP-[0-9]{6}$'}, mustBe: 0}]}
      - {name: booked, logicalType: timestamp, required: true}
      - {name: due, logicalType: date, required: true}
)";

constexpr auto parcelRows = R"(
SELECT 'PCL-' || lpad(CAST(i - (i % 70001 = 5)::INT AS TEXT), 9, '0') AS code,
  CASE WHEN i % 60013 <> 1 THEN i * 7919 % 400009 + 1 END AS sender,
  CASE WHEN i % 997 = 2 THEN NULL WHEN i % 30011 = 3 THEN 'unknown' ELSE 'team' || i * 104729 % 1999993 || '@example.com' END AS contact,
  CASE WHEN i % 45007 = 4 THEN 'lost' ELSE (ARRAY['booked', 'sorted', 'underway', 'arrived', 'returned'])[i * 31 % 5 + 1] END AS stage,
  (ARRAY['AT', 'BE', 'CH', 'DK', 'FI', 'NO', 'PL'])[i * 17 % 7 + 1] AS land, (ARRAY['S', 'M', 'L', 'XL'])[i * 13 % 4 + 1] AS size,
  CAST(CASE WHEN i % 110017 = 6 THEN -100 ELSE i * 15485863 % 2999999 END AS FLOAT8) / 100 AS grams,
  CASE WHEN i % 210011 = 7 THEN 51 ELSE i * 7 % 50 + 1 END AS pieces,
  CASE WHEN i % 11 > 0 THEN CAST(i % 40 AS FLOAT8) / 100 END AS rebate,
  'DEP-' || lpad(CAST(i * 611953 % 99991 AS TEXT), 6, '0') AS depot,
  TIMESTAMP '2024-01-01' + i * INTERVAL '5 seconds' AS booked,
  CAST(TIMESTAMP '2024-01-01' + i * INTERVAL '5 seconds' AS DATE) + CAST(CASE WHEN i % 410009 = 8 THEN -1 ELSE i % 5 END AS INT) AS due
FROM generate_series(1::BIGINT, ROWS) AS series(i))";

/// By check id: a condition to count, or after `=` an aggregate.
const std::vector<std::pair<std::string, QString>> handFused{
    {".code/required", "code IS NULL"},
    {".code/pattern", "NOT MATCHES(code, '^PCL-[0-9]{9}$')"},
    {".code/unique", "=count(code) - count(DISTINCT code)"},
    {".sender/required", "sender IS NULL"},
    {".sender/minimum", "sender < 1"},
    {".contact/pattern", R"(NOT MATCHES(contact, '^[a-z0-9]+@[a-z]+\.[a-z]+$'))"},
    {".contact/maxLength", "length(contact) > 60"},
    {".contact/missingValues", "contact IS NULL OR contact = 'unknown'"},
    {".stage/required", "stage IS NULL"},
    {".stage/invalidValues", "stage NOT IN ('booked', 'sorted', 'underway', 'arrived', 'returned')"},
    {".land/minLength", "length(land) < 2"},
    {".land/maxLength", "length(land) > 2"},
    {".size/invalidValues", "size NOT IN ('S', 'M', 'L', 'XL')"},
    {".grams/required", "grams IS NULL"},
    {".grams/minimum", "grams < 0"},
    {".grams/maximum", "grams > 30000"},
    {".pieces/minimum", "pieces < 1"},
    {".pieces/maximum", "pieces > 50"},
    {".rebate/nullValues", "rebate IS NULL"},
    {".depot/invalidValues", "NOT MATCHES(depot, '^DEP-[0-9]{6}$')"},
    {".booked/required", "booked IS NULL"},
    {".due/required", "due IS NULL"},
    {"/sql", "due < CAST(booked AS DATE)"},
    {"/rowCount", "=count(*)"},
    {"/duplicateValues", "=count(*) - count(DISTINCT (sender, booked))"}};

QString handFusedQuery(const QString& countForm, const QString& matches, const QString& from) {
    QStringList measures;
    for (const auto& [id, sql] : handFused)
        measures << (sql.startsWith('=') ? sql.mid(1) : countForm.arg(sql));
    return "SELECT " + measures.join(", ").replace("MATCHES", matches) + " FROM " + from;
}

/// The same with the quicker forms that the checker uses in DuckDB.
QString quickDuckDbQuery(const QString& from) {
    const QString digit = "[0-9]";
    return handFusedQuery("count_if(%1)", "regexp_matches", from)
        .replace("regexp_matches(code, '^PCL-[0-9]{9}$')", "(code GLOB 'PCL-" + digit.repeated(9) + "')")
        .replace("regexp_matches(depot, '^DEP-[0-9]{6}$')", "(depot GLOB 'DEP-" + digit.repeated(6) + "')")
        .replace(QRegularExpression(R"((\w+) NOT IN \(([^)]*)\))"), "NOT list_contains([\\2], \\1)");
}

QByteArray countsOf(const QByteArray& report) {
    const Json json = Json::parse(report.toStdString());
    QByteArrayList counts;
    for (const auto& [id, sql] : handFused)
        for (const Json& check : json.at("checks"))
            if (check["id"] == "parcels" + id)
                counts << QByteArray::fromStdString(check["value"].dump());
    return counts.join(',');
}

QStringList checkerCommand() {
    return {programPath("meshwright"), "test", "c.yaml", "--server", "data", "--format", "json"};
}

void compareWith(benchmark::State& state, const DataLab& lab, const QStringList& baselineCommand) {
    ProgramCost ours, baseline;
    for ([[maybe_unused]] auto round : state) {
        measureProgram(lab, baselineCommand, baseline);
        measureProgram(lab, checkerCommand(), ours);
        state.SetIterationTime(ours.seconds);
    }
    if (countsOf(ours.output) != baseline.output)
        return state.SkipWithError("The counts differ from the baseline's");
    state.counters = {{"ours_s", ours.seconds},
                      {"baseline_s", baseline.seconds},
                      {"ratio", ours.seconds / baseline.seconds},
                      {"cpu_ratio", ours.cpuSeconds / baseline.cpuSeconds},
                      {"ours_MB", ours.megabytes},
                      {"baseline_MB", baseline.megabytes}};
}

void writeParcels(const DataLab& lab, qint64 rows, const QString& file) {
    lab.duckDb("COPY (" + QString(parcelRows).replace("ROWS", QString::number(rows)) + ") TO '" + file + '\'');
    lab.contract("servers: [{server: data, type: local, path: " + file.toUtf8() + "}]" + parcelSchema);
}

void qualityOnFile(benchmark::State& state, const QString& file) {
    if (!duckDbProblem().isEmpty())
        return state.SkipWithError("DuckDB is not installed");
    const DataLab lab;
    writeParcels(lab, state.range(0), file);
    const QString from =
        file.endsWith(".csv")
            ? "read_csv('p.csv', header = true, auto_detect = false, columns = {code: 'TEXT', sender: 'BIGINT', contact: 'TEXT', stage: 'TEXT', "
              "land: 'TEXT', size: 'TEXT', grams: 'DOUBLE', pieces: 'BIGINT', rebate: 'DOUBLE', depot: 'TEXT', booked: 'TIMESTAMP', due: 'DATE'})"
            : "'p.parquet'";
    compareWith(state, lab, {duckDbProgram(), "-csv", "-noheader", "-c", quickDuckDbQuery(from)});
}

void qualityOnPostgres(benchmark::State& state) {
    if (!PostgresServer::isInstalled())
        return state.SkipWithError("PostgreSQL is not installed");
    const PostgresServer server;
    server.sql("CREATE TABLE parcels AS " + QString(parcelRows).replace("ROWS", QString::number(state.range(0))));
    server.sql("VACUUM ANALYZE");
    const DataLab lab;
    lab.contract("servers: [" + server.entry("data") + ']' + parcelSchema);
    qputenv("MESHWRIGHT_BENCH_HOST", "127.0.0.1");
    qputenv("MESHWRIGHT_BENCH_USER", "postgres");
    compareWith(state, lab,
                {"psql", "-h", "127.0.0.1", "-p", QString::number(server.port()), "-U", "postgres", "-XAtF,", "-c",
                 handFusedQuery("count(*) FILTER (WHERE %1)", "textregexeq", "parcels")});
    state.counters.erase("cpu_ratio");
}

/// False, with the benchmark marked as failed, when the run was incomplete.
bool measureChecker(benchmark::State& state, const DataLab& lab, ProgramCost& cost) {
    measureProgram(lab, checkerCommand(), cost);
    const bool isComplete = cost.output.contains("\"problem\": null");
    if (!isComplete)
        state.SkipWithError("The run was incomplete");
    return isComplete;
}

void qualityWithin2GB(benchmark::State& state, const QString& file) {
    if (!duckDbProblem().isEmpty())
        return state.SkipWithError("DuckDB is not installed");
    const DataLab small, large;
    writeParcels(small, state.range(0) / 10, file);
    writeParcels(large, state.range(0), file);
    runProgram("sync", {});
    ProgramCost tenth, whole;
    for ([[maybe_unused]] auto round : state) {
        if (!measureChecker(state, small, tenth) || !measureChecker(state, large, whole))
            break;
        state.SetIterationTime(whole.seconds);
    }
    state.counters = {{"ours_s", whole.seconds},
                      {"tenth_s", tenth.seconds},
                      {"ratio", whole.seconds / tenth.seconds},
                      {"ours_MB", whole.megabytes}};
}

void qualityWithBadCell(benchmark::State& state) {
    if (!duckDbProblem().isEmpty())
        return state.SkipWithError("DuckDB is not installed");
    const DataLab clean, spoilt;
    writeParcels(clean, state.range(0), "p.csv");
    spoilt.write("c.yaml", clean.read("c.yaml"));
    spoilt.write("p.csv",
                 clean.read("p.csv") +
                     "PCL-999999999,1,a@b.c,booked,AT,S,heavy,1,0.1,DEP-000001,2024-01-01 00:00:00,2024-01-01\n");
    ProgramCost without, with;
    for ([[maybe_unused]] auto round : state) {
        if (!measureChecker(state, clean, without) || !measureChecker(state, spoilt, with))
            break;
        state.SetIterationTime(with.seconds);
    }
    if (!with.output.contains("One of them holds"))
        return state.SkipWithError("The bad cell was not found");
    state.counters = {{"bad_s", with.seconds}, {"clean_s", without.seconds}, {"ratio", with.seconds / without.seconds}};
}

void qualityOnWideTable(benchmark::State& state) {
    if (!duckDbProblem().isEmpty())
        return state.SkipWithError("DuckDB is not installed");
    QStringList values, properties;
    for (int i = 0; i < state.range(0); ++i) {
        values << QString("(i + %1) % 100 AS c%1").arg(i);
        properties
            << QString("{name: c%1, logicalType: integer, required: true, logicalTypeOptions: {maximum: 98}}").arg(i);
    }
    const DataLab lab;
    lab.duckDb("COPY (SELECT " + values.join(", ") + " FROM range(10000) r(i)) TO 'w.csv'");
    lab.contract("servers: [{server: data, type: local, path: w.csv}]\nschema: [{name: w, properties: [" +
                 properties.join(", ").toUtf8() + "]}]");
    ProgramCost cost;
    for ([[maybe_unused]] auto round : state)
        if (measureChecker(state, lab, cost))
            state.SetIterationTime(cost.seconds);
    state.counters = {{"cpu_s", cost.cpuSeconds}, {"ours_MB", cost.megabytes}};
}

BENCHMARK_CAPTURE(qualityOnFile, csv, "p.csv")
    ->Arg(5'000'000)
    ->Iterations(10)
    ->UseManualTime()
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(qualityOnFile, parquet, "p.parquet")
    ->Arg(5'000'000)
    ->Iterations(10)
    ->UseManualTime()
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(qualityWithin2GB, parquet, "p.parquet")
    ->Arg(50'000'000)
    ->Iterations(3)
    ->UseManualTime()
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(qualityWithin2GB, csv, "p.csv")
    ->Arg(50'000'000)
    ->Iterations(3)
    ->UseManualTime()
    ->Unit(benchmark::kSecond);
BENCHMARK(qualityWithBadCell)->Arg(5'000'000)->Iterations(3)->UseManualTime()->Unit(benchmark::kSecond);
BENCHMARK(qualityOnWideTable)->Arg(2000)->Iterations(1)->UseManualTime()->Unit(benchmark::kSecond);
BENCHMARK(qualityOnPostgres)->Arg(100'000)->Arg(1'000'000)->Iterations(3)->UseManualTime()->Unit(benchmark::kSecond);

} // namespace
} // namespace mw::test
