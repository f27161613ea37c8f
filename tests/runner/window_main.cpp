#include "tests/runner/runner.h"
#include "tests/support/scratch.h"
#include "widgets/common/theme.h"

#include <QApplication>

#include <cstdio>

int main(int argc, char** argv) {
    mw::test::isolateEnvironment();
    // The offscreen platform remarks on every window that it shows.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString& message) {
        if (!message.startsWith("This plugin does not support"))
            std::fprintf(stderr, "%s\n", qPrintable(message));
    });
    const QApplication application(argc, argv);
    mw::ui::theme().apply(mw::ui::Theme::Mode::Light);
    return mw::test::runTests(argc, argv);
}
