#include "tests/bench/window_clock.h"
#include "tests/support/retailer.h"
#include "tests/support/scratch.h"
#include "widgets/editor/file_editor.h"
#include "widgets/review/live_impact_panel.h"
#include "widgets/shell/main_window.h"
#include "widgets/shell/repository_view.h"

#include <QAction>
#include <QApplication>
#include <QPushButton>
#include <QTest>
#include <QTimer>
#include <QTreeView>
#include <benchmark/benchmark.h>

namespace mw::bench {
namespace {

QByteArray wideContract() {
    QString text =
        "apiVersion: v3.1.0\nkind: DataContract\nid: wide\nversion: 1.0.0\nstatus: active\nschema:\n  - name: wide\n    properties:\n";
    for (int column = 0; column < 2000; ++column)
        text +=
            QString(
                "      - name: column_%1 # kept\n        logicalType: string\n        physicalType: varchar(40)\n        description: What column %1 holds.\n        required: true\n")
                .arg(column);
    return text.toUtf8();
}

/// The slowest of the keys, each counted until the window has been repainted and is idle.
double slowestKey(QWidget* target, const QList<Qt::Key>& keys) {
    target->setFocus();
    double slowest = 0;
    for (const Qt::Key key : keys) {
        QTest::qWait(250);
        slowest = std::max(slowest, millisecondsOf([&] {
                               QTest::keyClick(target, key);
                               QCoreApplication::processEvents();
                           }));
    }
    return slowest;
}

void editWideContract(benchmark::State& state) {
    const test::Scratch folder;
    const QString path = folder.write("wide.odcs.yaml", wideContract());
    folder.commitAll();
    for ([[maybe_unused]] auto pass : state) {
        ui::MainWindow window;
        window.resize(1366, 768);
        window.show();
        benchmark::DoNotOptimize(QTest::qWaitForWindowActive(&window));
        state.counters["open_ms"] = millisecondsOf([&] {
            window.openPath(path);
            spinUntil([&] { return window.view()->workspace().isLoaded(); });
            window.repaint();
        });
        auto* editor = window.findChild<ui::FileEditor*>();
        auto* impact = window.findChild<ui::LiveImpactPanel*>();
        window.view()->go(ui::Page::Editor, "wide.odcs.yaml", "wide.column_1000");
        QTest::qWait(500);
        window.view()->workspace().panels().columnDetails->setChecked(true);
        QWidget* description = nullptr;
        for (QWidget* field : window.findChildren<QWidget*>("field:description"))
            description = field->isVisible() ? field : description;
        const QString before = impact->headline();
        state.counters["pause_to_impact_ms"] = millisecondsOf([&] {
            QTest::keyClick(description, Qt::Key_A);
            spinUntil([&] { return impact->headline() != before; });
        });
        state.counters["form_key_ms"] = slowestKey(description, {Qt::Key_B, Qt::Key_C, Qt::Key_Backspace});
        {
            const StallWatch stalls;
            QTest::keyClick(description, Qt::Key_D);
            const QDeadlineTimer pause(600);
            spinUntil([&] { return pause.hasExpired(); });
            state.counters["stall_after_pause_ms"] = stalls.longest();
        }
        state.counters["grid_key_ms"] =
            slowestKey(window.findChild<QWidget*>("schemaGrid"),
                       {Qt::Key_Down, Qt::Key_PageDown, Qt::Key_Delete, Qt::Key_Delete, Qt::Key_Up});
        state.counters["show_yaml_ms"] = millisecondsOf([&] { editor->setMode(ui::FileEditor::Mode::Yaml); });
        editor->reveal({"wide.odcs.yaml", 5002, 80});
        state.counters["yaml_key_ms"] =
            slowestKey(window.findChild<QWidget*>("yamlText"),
                       {Qt::Key_A, Qt::Key_Return, Qt::Key_U, Qt::Key_N, Qt::Key_Backspace});
        window.view()->workspace().close("wide.odcs.yaml");
    }
}
BENCHMARK(editWideContract)->Name("authoring/2000_columns")->Iterations(1)->Unit(benchmark::kMillisecond);

/// Each is counted from the key or click until the new text is there, and the window is watched until it has settled.
void editManyColumns(benchmark::State& state) {
    const test::Scratch folder;
    const QString path = folder.write("wide.odcs.yaml", wideContract());
    folder.write("reader.odps.yaml", test::productText("audit.reader", "{name: in, contractId: wide, version: 1.0.0}"));
    folder.commitAll();
    for ([[maybe_unused]] auto pass : state) {
        ui::MainWindow window;
        window.resize(1366, 768);
        window.show();
        benchmark::DoNotOptimize(QTest::qWaitForWindowActive(&window));
        window.openPath(path);
        ui::Workspace& workspace = window.view()->workspace();
        spinUntil([&] { return workspace.isLoaded(); });
        auto* grid = window.findChild<QTreeView*>("schemaGrid");
        const auto measure = [&](const std::string& name, const std::function<void()>& act) {
            QTest::qWait(300);
            const Content before = workspace.buffer("wide.odcs.yaml").content();
            const StallWatch stalls;
            state.counters[name + "_ms"] = millisecondsOf([&] {
                act();
                spinUntil([&] { return workspace.buffer("wide.odcs.yaml").content() != before; });
            });
            const QDeadlineTimer pause(1500);
            spinUntil([&] { return pause.hasExpired(); });
            state.counters[name + "_stall_ms"] = stalls.longest();
        };
        const auto selectColumns = [&] {
            grid->setFocus();
            grid->setCurrentIndex(grid->model()->index(1, 2, grid->model()->index(0, 0)));
            QTest::keyClick(grid, Qt::Key_End, Qt::ShiftModifier);
        };
        const auto tick = [&] {
            grid->model()->setData(grid->currentIndex().siblingAtColumn(2), Qt::Unchecked, Qt::CheckStateRole);
        };
        selectColumns();
        measure("tick", tick);
        measure("undo", [&] { QTest::keyClick(grid, Qt::Key_Z, Qt::ControlModifier); });
        QTest::keyClick(grid, Qt::Key_C, Qt::ControlModifier);
        measure("remove", [&] { QTest::keyClick(grid, Qt::Key_Delete); });
        QTimer confirmer;
        confirmer.callOnTimeout([&] {
            if (QWidget* dialog = QApplication::activeModalWidget(); dialog && dialog->objectName() == "assistant") {
                confirmer.stop();
                QTest::keyClick(dialog, Qt::Key_Return);
            }
        });
        confirmer.start(1);
        measure("deprecate", [&] { window.findChildren<QPushButton*>("waysOut").last()->click(); });
        workspace.open("wide.odcs.yaml").undoStack().setIndex(1);
        measure("paste", [&] { window.findChild<QAction*>("pasteColumns")->trigger(); });
        workspace.close("wide.odcs.yaml");
    }
}
BENCHMARK(editManyColumns)->Name("authoring/bulk")->Iterations(1)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace mw::bench
