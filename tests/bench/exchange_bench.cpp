#include "model/base/json.h"
#include "tests/bench/program_cost.h"

#include <QDir>
#include <benchmark/benchmark.h>

namespace mw::test {
namespace {

/// Each model has 20 described columns and two tests, and its compiled SQL joins two earlier models.
QByteArray syntheticManifest(int models) {
    QByteArrayList nodes;
    const auto add = [&](const QString& id, const Json& node) {
        nodes << '"' + id.toUtf8() + "\": " + QByteArray::fromStdString(node.dump());
    };
    for (int i = 0; i < models; ++i) {
        const QString name = QString("m%1").arg(i);
        Json columns;
        QStringList selected;
        for (int c = 0; c < 20; ++c) {
            const QString column = QString("c%1").arg(c);
            columns[column.toStdString()] = {{"name", column},
                                             {"description", "What this column of " + name + " holds."},
                                             {"data_type", c % 2 ? "varchar(40)" : "bigint"},
                                             {"meta", Json::object()},
                                             {"constraints", Json::array()},
                                             {"tags", Json::array()}};
            selected << (c % 5 == 4 ? QString("coalesce(a.%1, b.%1) as %1") : QString("a.%1")).arg(column);
        }
        const QString sql =
            QString("with a as (select * from db.s.m%1) select %3 from a left join db.s.m%2 b on a.c0 = b.c0")
                .arg(i / 2)
                .arg(i / 3)
                .arg(selected.join(", "));
        const Json parents = i == 0
                                 ? Json::array()
                                 : Json::array({QString("model.p.m%1").arg(i / 2), QString("model.p.m%1").arg(i / 3)});
        add("model.p." + name, {{"name", name},
                                {"database", "db"},
                                {"schema", "s"},
                                {"alias", name},
                                {"config", {{"materialized", "table"}}},
                                {"columns", columns},
                                {"raw_code", sql},
                                {"compiled_code", sql},
                                {"depends_on", {{"nodes", parents}}}});
        for (const char* test : {"unique", "not_null"})
            add("test.p." + name + test, {{"name", name + test},
                                          {"attached_node", "model.p." + name},
                                          {"test_metadata", {{"name", test}, {"kwargs", {{"column_name", "c0"}}}}}});
    }
    return R"({"metadata": {"project_name": "p"}, "nodes": {)" + nodes.join(",\n") + "}}";
}

void measureCommand(benchmark::State& state, const Scratch& folder, const QStringList& arguments,
                    const QString& pattern) {
    ProgramCost cost;
    for ([[maybe_unused]] auto round : state) {
        measureProgram(folder, QStringList(programPath("meshwright")) + arguments, cost);
        state.SetIterationTime(cost.seconds);
    }
    if (QDir(folder.path(pattern.section('/', 0, -2))).entryList({pattern.section('/', -1)}).size() != state.range(0))
        return state.SkipWithError("Files are missing");
    state.counters = {{"cpu_s", cost.cpuSeconds}, {"MB", cost.megabytes}};
}

void importDbtManifest(benchmark::State& state) {
    const Scratch folder;
    folder.write("manifest.json", syntheticManifest(int(state.range(0))));
    measureCommand(state, folder, {"import", "dbt", "manifest.json", "-o", "out/"}, "out/*.yaml");
}

void exportHtmlCatalog(benchmark::State& state) {
    const Scratch folder;
    folder.write("manifest.json", syntheticManifest(int(state.range(0))));
    folder.meshwright({"import", "dbt", "manifest.json", "-o", "mesh/"});
    measureCommand(state, folder, {"export", "html", "mesh", "-o", "site"}, "site/pages/*.svg");
}

BENCHMARK(importDbtManifest)->Arg(5000)->Iterations(1)->UseManualTime()->Unit(benchmark::kSecond);
BENCHMARK(exportHtmlCatalog)->Arg(1000)->Iterations(1)->UseManualTime()->Unit(benchmark::kSecond);

} // namespace
} // namespace mw::test
