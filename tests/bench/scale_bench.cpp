#include "model/catalog/overview.h"
#include "model/catalog/search.h"
#include "model/demo/demo.h"
#include "tests/bench/company.h"
#include "tests/bench/window_clock.h"
#include "tests/support/scratch.h"
#include "widgets/shell/main_window.h"
#include "widgets/shell/repository_view.h"

#include <QTreeView>
#include <benchmark/benchmark.h>

namespace mw::bench {
namespace {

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

void demoOnScreen(benchmark::State& state) {
    for ([[maybe_unused]] auto pass : state) {
        demo::removeUsual();
        ui::MainWindow window;
        window.resize(1366, 768);
        const double milliseconds = millisecondsOf([&] {
            window.show();
            window.openDemo();
            spinUntil([&] { return window.findChild<QTreeView*>("catalogTable")->isVisible(); });
            window.repaint();
        });
        state.SetIterationTime(milliseconds / 1000);
    }
}
BENCHMARK(demoOnScreen)->Name("scale/demo")->Iterations(1)->UseManualTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace mw::bench
