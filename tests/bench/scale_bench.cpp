#include "model/base/files.h"
#include "model/catalog/overview.h"
#include "model/catalog/search.h"
#include "model/demo/demo.h"
#include "model/lineage/graph.h"
#include "model/review/findings.h"
#include "tests/bench/company.h"
#include "tests/bench/window_clock.h"
#include "tests/support/scratch.h"
#include "widgets/shell/main_window.h"
#include "widgets/shell/repository_view.h"

#include <QProcess>
#include <QThread>
#include <QTreeView>
#include <benchmark/benchmark.h>
#include <yaml-cpp/yaml.h>

namespace mw::bench {
namespace {

void openLintLink(benchmark::State& state) {
    const test::Scratch& folder = generatedCompany(int(state.range(0)));
    for ([[maybe_unused]] auto pass : state) {
        MeshPtr mesh;
        state.SetIterationTime(millisecondsOf([&] {
                                   mesh = Mesh::load(folder.path());
                                   state.counters["findings"] = double(review::meshFindings(*mesh).size());
                                   state.counters["edges"] = double(lineage::Graph::of(*mesh).edges().size());
                               }) /
                               1000);
        state.counters["yaml_load_ms"] = millisecondsOf([&] {
            for (const auto& file : mesh->files())
                benchmark::DoNotOptimize(YAML::Load(readFile(folder.path(file->path)).constData()));
        });
    }
    const test::Output measured =
        test::runProgram("/usr/bin/time", {"-f", "%M", test::programPath("meshwright"), "lint", folder.path()});
    state.counters["lint_peak_MB"] = measured.err.trimmed().split('\n').last().toDouble() / 1024;
}
BENCHMARK(openLintLink)
    ->Name("scale/open")
    ->Arg(1000)
    ->Arg(10'000)
    ->Iterations(1)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

void searchCatalog(benchmark::State& state) {
    const MeshPtr mesh = Mesh::load(generatedCompany(10'000).path());
    const catalog::Overview overview = catalog::Overview::of(mesh, {});
    double worst = 0;
    for ([[maybe_unused]] auto pass : state)
        for (const char* query : {"c", "column_29", "table_9876", "team 7 value", "nowhere"})
            worst = std::max({worst, millisecondsOf([&] { catalog::rowsOf(overview, {query}); }),
                              millisecondsOf([&] { catalog::search(*mesh, query, 60); })});
    state.counters["worst_query_ms"] = worst;
}
BENCHMARK(searchCatalog)->Name("scale/search")->Iterations(1)->Unit(benchmark::kMillisecond);

double millisecondsToCatalog(ui::MainWindow& window, const std::function<void()>& open) {
    window.resize(1366, 768);
    return millisecondsOf([&] {
        window.show();
        open();
        spinUntil([&] { return window.findChild<QTreeView*>("catalogTable")->isVisible(); });
        window.repaint();
    });
}

void windowAtScale(benchmark::State& state) {
    const test::Scratch& folder = generatedCompany(10'000);
    for ([[maybe_unused]] auto pass : state) {
        ui::MainWindow window;
        const StallWatch stalls;
        state.counters["to_catalog_ms"] = millisecondsToCatalog(window, [&] { window.openPath(folder.path()); });
        state.counters["longest_stall_ms"] = stalls.longest();
        ui::Workspace& workspace = window.view()->workspace();
        state.counters["edit_to_problems_ms"] = millisecondsOf([&] {
            workspace.edit("domain1/table_1.odcs.yaml", {},
                           [](yaml::Editor& editor) { editor.set("/name", "Edited"); });
            spinUntil([&] { return workspace.isSettled(); });
        });
        workspace.close("domain1/table_1.odcs.yaml");
    }
}
BENCHMARK(windowAtScale)->Name("scale/window")->Iterations(1)->Unit(benchmark::kMillisecond);

/// The real program, until it has loaded the mesh and read it again after a change on disk.
void windowMemory(benchmark::State& state) {
    const test::Scratch& folder = generatedCompany(10'000);
    for ([[maybe_unused]] auto pass : state) {
        QProcess window;
        window.start(test::programPath("meshwright-gui"), {folder.path()});
        window.waitForStarted();
        const auto told = [&](const char* file) {
            QFile facts(QString("/proc/%1/%2").arg(window.processId()).arg(file));
            return facts.open(QIODevice::ReadOnly) ? facts.readAll() : QByteArray();
        };
        const auto waitUntilIdle = [&] {
            for (QByteArray ticks; std::exchange(ticks, told("stat").split(' ').value(13)) != ticks;)
                QThread::sleep(1);
        };
        waitUntilIdle();
        folder.write("domain2/table_2.odcs.yaml", folder.read("domain2/table_2.odcs.yaml") + "# Changed.\n");
        QThread::sleep(1);
        waitUntilIdle();
        const QByteArray status = told("status");
        state.counters["peak_MB"] =
            status.mid(status.indexOf("VmHWM:") + 6).simplified().split(' ').first().toDouble() / 1024;
        window.kill();
        window.waitForFinished();
    }
}
BENCHMARK(windowMemory)->Name("scale/memory")->Iterations(1)->Unit(benchmark::kMillisecond);

void demoOnScreen(benchmark::State& state) {
    for ([[maybe_unused]] auto pass : state) {
        demo::removeUsual();
        ui::MainWindow window;
        state.SetIterationTime(millisecondsToCatalog(window, [&] { window.openDemo(); }) / 1000);
    }
}
BENCHMARK(demoOnScreen)->Name("scale/demo")->Iterations(1)->UseManualTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace mw::bench
