#include "model/base/language.h"
#include "model/base/log.h"
#include "model/base/tr.h"
#include "model/project/job.h"
#include "widgets/shell/main_window.h"
#include "widgets/shell/preferences.h"

#include "model/base/memory.h"
#include "model/cache/folder.h"
#include <QApplication>
#include <QCommandLineParser>

namespace {

int runWindow(const QCommandLineParser& parser) {
    mw::ui::MainWindow window;
    window.showAsLeft();
    if (parser.isSet("demo"))
        window.openDemo();
    else if (!parser.positionalArguments().isEmpty())
        window.openPath(parser.positionalArguments().first());
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv) {
    using namespace mw;
    giveBackLargeBlocks();
    const QApplication application(argc, argv);
    QApplication::setApplicationName("meshwright");
    QApplication::setApplicationVersion(MESHWRIGHT_VERSION);
    QApplication::setDesktopFileName("meshwright");
    QApplication::setWindowIcon(ui::icon("meshwright"));
    installLanguage(qEnvironmentVariable("MESHWRIGHT_LANGUAGE", ui::Preferences().language()));

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"theme", Tr::tr("light, dark or system, for this run only"), "theme"});
    parser.addOption({"demo", Tr::tr("Open the demo")});
    parser.addOption({"verbose", Tr::tr("Tell on stderr what is being done")});
    parser.addOption({"no-cache", Tr::tr("Neither use nor keep what earlier runs have learnt from the files")});
    parser.addPositionalArgument("path", Tr::tr("A repository, folder or file to open"), "[path]");
    parser.process(application);
    if (parser.isSet("verbose"))
        logVerbosely();
    if (parser.isSet("no-cache"))
        cache::switchOff();
    ui::theme().apply(parser.isSet("theme") ? ui::themeModeOf(parser.value("theme")) : ui::Preferences().themeMode());

    const int status = runWindow(parser);
    // The window is gone and its jobs are cancelled. They only read, so one that lingers is not waited for.
    if (!backgroundWorkEndsWithin(std::chrono::milliseconds(300)))
        std::_Exit(status);
    return status;
}
