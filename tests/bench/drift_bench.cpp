#include "model/drift/findings.h"
#include "model/lineage/rules.h"
#include "model/lint/lint.h"
#include "model/policy/policies.h"
#include "tests/bench/company.h"
#include "tests/bench/window_clock.h"

#include <benchmark/benchmark.h>

namespace mw::bench {
namespace {

/// By turns a table, a dbt model, an Avro record and a Protobuf message, with the 30 columns of its contract.
void writeDefinition(const test::Scratch& folder, int index) {
    const QStringList ends{"sql", "sql", "avsc", "proto"};
    const QStringList members{"column_%1 varchar(40) not null,", "column_%1,",
                              R"({"name": "column_%1", "type": "string"},)", "string column_%1 = 1%1; "};
    const QStringList wholes{"create table table_%1 (%2);", "-- %1\nselect %2 from raw.events",
                             R"({"type": "record", "name": "table_%1", "fields": [%2]})",
                             R"(syntax = "proto3"; message Table%1 { %2 })"};
    const int kind = index % 4;
    QString columns;
    for (int column = 0; column < 30; ++column)
        columns += u'\n' + members[kind].arg(column);
    const QString place = kind == 1 ? "dbt/models" : QString("domain%1").arg(index % 50);
    folder.write(QString("%1/table_%2.%3").arg(place).arg(index).arg(ends[kind]),
                 wholes[kind].arg(index).arg(columns.chopped(1)).toUtf8());
}

void driftOfACompany(benchmark::State& state) {
    const test::Scratch folder;
    test::runProgram("cp", {"-r", generatedCompany(int(state.range(0))).path() + "/.", folder.path()});
    folder.write("dbt/dbt_project.yml", "name: company\n");
    for (int i = 0; i < state.range(0); ++i)
        writeDefinition(folder, i);
    double open = 1e9;
    double held = 1e9;
    for ([[maybe_unused]] auto pass : state) {
        MeshPtr mesh;
        open = std::min(open, millisecondsOf([&] {
                            mesh = Mesh::load(folder.path());
                            lint::lintMesh(*mesh);
                            policy::checkMesh(*mesh);
                            lineage::lineageFindings(*mesh);
                        }));
        held = std::min(held, millisecondsOf([&] { drift::driftFindings(*mesh); }));
        state.counters["matching"] = double(std::ranges::count_if(mesh->contracts(), [&](const Contract* contract) {
            return drift::standingOf(*mesh, *contract) == drift::Standing::Matches;
        }));
        state.SetIterationTime(held / 1000);
    }
    state.counters["open_ms"] = open;
    state.counters["ratio"] = held / open;
}
BENCHMARK(driftOfACompany)
    ->Name("drift/contracts")
    ->Arg(1000)
    ->Iterations(3)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

/// Every tenth makes a table, and the others add, rename and drop its columns. It is timed from the disk.
void replayOfMigrations(benchmark::State& state) {
    const test::Scratch folder;
    folder.write("first.odcs.yaml",
                 "apiVersion: v3.1.0\nkind: DataContract\nid: first\nversion: 1.0.0\nstatus: active\n"
                 "schema:\n  - name: table_0\n    properties: [{name: id}]\n");
    const QStringList steps{"drop column d", "add column c int", "rename column c to d"};
    for (int i = 0; i < state.range(0); ++i) {
        const QString table = QString("table_%1").arg(i / 10);
        folder.write(QString("db/V%1__step.sql").arg(i + 1),
                     (i % 10 == 0 ? "create table " + table + " (id int primary key, name text, made date);"
                                  : "alter table " + table + ' ' + steps[i % 10 % 3] + ';')
                         .toUtf8());
    }
    for ([[maybe_unused]] auto pass : state) {
        const MeshPtr mesh = Mesh::load(folder.path());
        state.counters["matching"] =
            drift::standingOf(*mesh, *mesh->contracts().front()) == drift::Standing::Matches ? 1 : 0;
    }
}
BENCHMARK(replayOfMigrations)
    ->Name("drift/migrations")
    ->Arg(200)
    ->Arg(2000)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace mw::bench
