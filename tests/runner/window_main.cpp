#include "tests/runner/runner.h"
#include "tests/support/scratch.h"
#include "widgets/common/theme.h"

#include <QApplication>

int main(int argc, char** argv) {
    mw::test::isolateEnvironment();
    const QApplication application(argc, argv);
    mw::ui::theme().apply(mw::ui::Theme::Mode::Light);
    return mw::test::runTests(argc, argv);
}
