#include "model/cache/folder.h"
#include "tests/bench/company.h"
#include "tests/bench/program_cost.h"
#include "tests/bench/window_clock.h"
#include "widgets/review/live_impact_panel.h"
#include "widgets/review/review_page.h"
#include "widgets/shell/main_window.h"
#include "widgets/shell/repository_view.h"

#include <QTreeView>
#include <benchmark/benchmark.h>

namespace mw::bench {
namespace {

/// A third of all contracts derive from its columns.
constexpr auto editedFile = "domain2/table_2.odcs.yaml";

void fillRepository(const test::Scratch& folder, int contracts, int views) {
    test::runProgram("cp", {"-r", generatedCompany(contracts).path() + "/.", folder.path()});
    for (int i = 0; i < views; ++i)
        folder.write(QString("domain%1/sql/view_%2.sql").arg(i % 50).arg(i), generatedView(i));
    folder.git({"init", "-q", "-b", "main"});
    folder.git({"config", "gc.auto", "0"});
    folder.write(".git/info/exclude", "/output\n");
    folder.commitAll();
}

/// Whole processes, in turn.
void reopen(benchmark::State& state) {
    const test::Scratch folder;
    fillRepository(folder, int(state.range(0)), int(state.range(1)));
    const QByteArray published = folder.read(editedFile);
    std::map<std::string, test::ProgramCost> costs;
    const auto measure = [&](const char* name, const QStringList& arguments) {
        test::measureProgram(folder, QStringList{test::programPath("meshwright")} + arguments, costs[name]);
    };
    for ([[maybe_unused]] auto round : state) {
        cache::clear();
        folder.write(editedFile, published);
        measure("lint_uncached", {"lint", "--no-cache"});
        measure("lint_first", {"lint"});
        measure("lint_second", {"lint"});
        folder.write(editedFile, QByteArray(published).replace("name: column_3\n", "name: renamed\n"));
        measure("check_uncached", {"check", "--no-cache"});
        measure("check_edited", {"check"});
        folder.write(editedFile, published + "# Changed.\n");
        measure("lint_edited", {"lint"});
    }
    if (costs["lint_second"].output != costs["lint_uncached"].output ||
        costs["check_edited"].output != costs["check_uncached"].output)
        return state.SkipWithError("The cache has changed an answer.");
    for (const auto& [name, cost] : costs) {
        state.counters[name + "_s"] = cost.seconds;
        state.counters[name + "_MB"] = cost.megabytes;
    }
    state.counters["second_to_first"] = costs["lint_second"].seconds / costs["lint_first"].seconds;
    state.counters["cache_MB"] = double(cache::clear()) / (1 << 20);
}
BENCHMARK(reopen)
    ->Name("reopening/commands")
    ->Args({10'000, 0})
    ->Args({1000, 5000})
    ->Iterations(5)
    ->Unit(benchmark::kSecond);

double millisecondsToOpen(ui::MainWindow& window, const QString& root) {
    window.resize(1366, 768);
    return millisecondsOf([&] {
        window.show();
        window.openPath(root);
        spinUntil([&] { return window.findChild<QTreeView*>("catalogTable")->isVisible(); });
        window.repaint();
    });
}

void reopenWindow(benchmark::State& state) {
    const test::Scratch folder;
    fillRepository(folder, 10'000, 0);
    for ([[maybe_unused]] auto round : state)
        for (const char* name : {"first_ms", "second_ms"}) {
            ui::MainWindow window;
            const StallWatch stalls;
            state.counters[name] = millisecondsToOpen(window, folder.path());
            state.counters["longest_stall_ms"] = std::max<double>(state.counters["longest_stall_ms"], stalls.longest());
        }
}
BENCHMARK(reopenWindow)->Name("reopening/window")->Iterations(1)->Unit(benchmark::kMillisecond);

/// Opens the mesh for the first time, takes a column away that thousands read, and waits for the live impact and
/// Review.
void editAndReview(benchmark::State& state) {
    const test::Scratch folder;
    fillRepository(folder, 10'000, 0);
    for ([[maybe_unused]] auto round : state) {
        ui::MainWindow window;
        millisecondsToOpen(window, folder.path());
        ui::Workspace& workspace = window.view()->workspace();
        window.view()->go(ui::Page::Editor, editedFile);
        state.counters["edit_to_problems_ms"] = millisecondsOf([&] {
            workspace.edit(editedFile, {}, [](yaml::Editor& editor) { editor.remove("/schema/0/properties/3"); });
            spinUntil([&] { return workspace.isSettled(); });
        });
        spinUntil([&] { return window.findChild<ui::LiveImpactPanel*>()->headline().startsWith("Breaking"); });
        state.counters["review_ms"] = millisecondsOf([&] {
            window.view()->go(ui::Page::Review, editedFile);
            spinUntil([&] { return window.findChild<ui::ReviewPage*>()->review() != nullptr; });
        });
        window.repaint();
        backgroundWorkEndsWithin(std::chrono::seconds(60));
        workspace.close(editedFile);
    }
}
BENCHMARK(editAndReview)->Name("reopening/edit")->Iterations(1)->Unit(benchmark::kMillisecond);

/// The same in a process of its own.
void memoryOfEditAndReview(benchmark::State& state) {
    for ([[maybe_unused]] auto round : state) {
        const test::Output measured =
            test::runProgram("/usr/bin/time", {"-f", "%M", QCoreApplication::applicationFilePath(),
                                               "--benchmark_filter=reopening/edit"});
        state.counters["peak_MB"] = measured.err.trimmed().split('\n').last().toDouble() / 1024;
    }
}
BENCHMARK(memoryOfEditAndReview)->Name("reopening/memory")->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace mw::bench
