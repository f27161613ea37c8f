#include "model/base/language.h"
#include "tests/support/scratch.h"
#include "widgets/common/theme.h"

#include "model/base/memory.h"
#include <QApplication>
#include <QLoggingCategory>
#include <benchmark/benchmark.h>

int main(int argc, char** argv) {
    mw::giveBackLargeBlocks();
    mw::test::isolateEnvironment();
    QLoggingCategory::setFilterRules("default.warning=false"); // The offscreen platform remarks on every window.
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    mw::installLanguage("en");
    mw::ui::theme().apply(mw::ui::Theme::Mode::Light);
    benchmark::RunSpecifiedBenchmarks();
}
