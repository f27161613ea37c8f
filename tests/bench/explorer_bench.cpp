#include "model/demo/demo.h"
#include "tests/bench/window_clock.h"
#include "tests/support/scratch.h"
#include "widgets/common/workspace.h"
#include "widgets/lineage/canvas/graph_canvas.h"
#include "widgets/lineage/lineage_page.h"
#include "widgets/shell/main_window.h"
#include "widgets/shell/repository_view.h"

#include <QScrollBar>
#include <QTest>
#include <benchmark/benchmark.h>

namespace mw::bench {
namespace {

using explore::Topic;

/// The window on the large demo, or on the folder that MESHWRIGHT_COMPANY names.
class CompanyWindow {
public:
    CompanyWindow() {
        QString path = qEnvironmentVariable("MESHWRIGHT_COMPANY");
        if (path.isEmpty())
            demo::createCompany(path = folder_.path());
        window.resize(1920, 1080);
        window.show();
        window.openPath(path);
        spinUntil([&] { return workspace().isLoaded() && workspace().isSettled(); });
    }
    ui::Workspace& workspace() const { return window.view()->workspace(); }
    ui::LineagePage& page() const { return *window.findChild<ui::LineagePage*>(); }

    static void spinUntil(const std::function<bool()>& isDone) {
        while (!isDone())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    /// From the click until it is painted.
    double millisecondsToAnswer(const explore::Question& question) {
        return millisecondsOf([&] {
            workspace().navigator().showAnswer(question);
            spinUntil([&] { return page().answer() != nullptr; });
            QCoreApplication::processEvents();
            window.repaint();
        });
    }

private:
    test::Scratch folder_;

public:
    ui::MainWindow window;
};

void askEachQuestion(benchmark::State& state) {
    CompanyWindow company;
    for ([[maybe_unused]] auto pass : state) {
        state.counters["matrix_ms"] = company.millisecondsToAnswer({});
        state.counters["who_breaks_ms"] = company.millisecondsToAnswer({.topic = Topic::Impact});
        const lineage::Card hub = company.page().answer()->picture.whole.cards.front();
        state.counters["domain_ms"] = company.millisecondsToAnswer({.topic = Topic::Domain, .domain = hub.domain});
        state.counters["where_from_ms"] = company.millisecondsToAnswer({.topic = Topic::Sources});
        state.counters["personal_ms"] = company.millisecondsToAnswer({.topic = Topic::Personal});
        company.workspace().edit(hub.key, {}, [](yaml::Editor& editor) { editor.remove("/schema/0/properties/2"); });
        CompanyWindow::spinUntil([&] { return company.workspace().isSettled(); });
        state.counters["my_change_ms"] = company.millisecondsToAnswer({.topic = Topic::Change});
        company.workspace().close(hub.key);
    }
}
BENCHMARK(askEachQuestion)->Name("explorer/questions")->Iterations(1)->UseRealTime()->Unit(benchmark::kMillisecond);

void unfoldEverything(ui::GraphCanvas& canvas) {
    for (int part = 0; part < canvas.partCount(); ++part)
        if (canvas.partAt(part).name.contains(" folded"))
            canvas.pressPart(part);
}

void panAndZoom(benchmark::State& state) {
    CompanyWindow company;
    company.millisecondsToAnswer({.topic = Topic::Impact});
    auto& canvas = *company.page().findChild<ui::GraphCanvas*>();
    if (state.range(0) == 1)
        unfoldEverything(canvas);
    std::vector<double> frames;
    const auto frame = [&](const std::function<void()>& move) {
        frames.push_back(millisecondsOf([&] {
            move();
            canvas.viewport()->repaint();
        }));
    };
    for ([[maybe_unused]] auto pass : state)
        for (const double factor : {0.96, 1.04}) {
            for (int step = 0; step < (factor < 1 ? 15 : 30); ++step)
                frame([&] { canvas.zoomBy(factor, {600, 400}); });
            QTest::mousePress(canvas.viewport(), Qt::LeftButton, {}, {1000, 800});
            for (int step = 1; step <= 60; ++step)
                frame([&] { QTest::mouseMove(canvas.viewport(), {1000 - 5 * step, 800 - 12 * step}); });
            QTest::mouseRelease(canvas.viewport(), Qt::LeftButton, {}, {700, 80});
        }
    std::ranges::sort(frames);
    state.counters["cards"] = double(canvas.diagram().cards.size());
    state.counters["frame_median_ms"] = frames[frames.size() / 2];
    state.counters["frame_worst_ms"] = frames.back();
}
BENCHMARK(panAndZoom)
    ->Name("explorer/frames")
    ->ArgName("unfolded")
    ->Arg(0)
    ->Arg(1)
    ->Iterations(1)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace mw::bench
