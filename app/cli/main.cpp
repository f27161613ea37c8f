#include "app/cli/reference.h"
#include "model/base/error.h"
#include "model/base/language.h"
#include "model/base/log.h"
#include "model/base/process.h"
#include "model/base/tr.h"

#include "model/cache/folder.h"
#include <CLI/CLI.hpp>
#include <QFileInfo>

namespace mw::cli {
namespace {

/// A flag that stands before or after any command, and that the window takes too.
struct Switch {
    QString name, help;
    void (*apply)();
};

std::vector<Switch> commonSwitches() {
    return {
        {"--verbose", Tr::tr("Tell on stderr what is being done"), logVerbosely},
        {"--no-cache", Tr::tr("Neither use nor keep what earlier runs have learnt from the files"), cache::switchOff}};
}

std::vector<Command> allCommands() {
    std::vector<Command> all;
    for (const auto group : {authoringCommands, lineageCommands, reviewCommands, requestCommands, syncCommands,
                             qualityCommands, exchangeCommands, driftCommands, streamCommands, releaseCommands})
        std::ranges::move(group(), std::back_inserter(all));
    for (Command& command : all)
        for (const Switch& each : commonSwitches())
            command.parameters.push_back({each.name, each.help, Parameter::Count::Flag});
    all.push_back(referenceCommand(all));
    return all;
}

void declareParameter(CLI::App& parser, const Parameter& parameter, Arguments& arguments) {
    const std::string name = parameter.name.toStdString();
    const std::string help = parameter.help.toStdString();
    if (parameter.count == Parameter::Count::Flag) {
        parser.add_flag_callback(name, [&] { arguments.given[parameter.name] = {}; }, help);
        return;
    }
    const auto store = [&](const CLI::results_t& values) {
        QStringList& given = arguments.given[parameter.name];
        given.clear();
        for (const std::string& value : values)
            given << QString::fromStdString(value);
        return true;
    };
    CLI::Option* option = parser.add_option(name, store, help);
    option->required(parameter.count == Parameter::Count::Required);
    if (parameter.count == Parameter::Count::Many && parameter.name.startsWith('-'))
        option->take_all();
    else if (parameter.count == Parameter::Count::Many)
        option->expected(0, CLI::detail::expected_max_vector_size)->allow_extra_args();
    if (parameter.choices.isEmpty())
        return;
    std::vector<std::string> choices;
    for (const QString& choice : parameter.choices)
        choices.push_back(choice.toStdString());
    option->check(CLI::IsMember(choices));
    arguments.given[parameter.name] = {parameter.choices.first()};
}

Exit startWindow(const QStringList& arguments) {
    const QString program = QCoreApplication::applicationDirPath() + "/meshwright-gui";
    // The window may hold unsaved work, so it must not be killed along with this program.
    const Process::Result window = Process::run({.program = program,
                                                 .arguments = arguments,
                                                 .output = Launch::Output::Forwarded,
                                                 .ending = Launch::Ending::CloseInput});
    if (window.outcome == Process::Outcome::NotStarted)
        throw Error(Tr::tr("Cannot start %1. Install it beside this program, or see meshwright --help.").arg(program));
    return window.succeeded() ? Exit::Passed : Exit::CouldNotRun;
}

Exit dispatch(int argc, char** argv) {
    const std::vector<Command> commands = allCommands();
    const QStringList given = QCoreApplication::arguments().mid(1);
    const std::vector<Switch> switches = commonSwitches();
    QStringList words = given;
    while (std::ranges::count(switches, words.value(0), &Switch::name) > 0)
        words.removeFirst();
    const bool isCommand = std::ranges::count(commands, words.value(0), &Command::name) > 0;
    if (words.isEmpty() || (words.size() == 1 && !isCommand && QFileInfo::exists(words.first())))
        return startWindow(given);

    CLI::App parser(Tr::tr("Edit, check and publish data contracts. With a folder, a file or nothing, opens the "
                           "window.\nExit status: 0 passed, 1 something was found or blocked, 2 could not run.")
                        .toStdString(),
                    "meshwright");
    parser.set_version_flag("--version", "meshwright " MESHWRIGHT_VERSION);
    for (const Switch& each : switches)
        parser.add_flag_callback(each.name.toStdString(), each.apply, each.help.toStdString());
    parser.require_subcommand(1);
    std::map<QString, Arguments> arguments;
    for (const Command& command : commands) {
        CLI::App* subparser = parser.add_subcommand(command.name.toStdString(), command.help.toStdString());
        for (const Parameter& parameter : command.parameters)
            declareParameter(*subparser, parameter, arguments[command.name]);
    }
    if (!isCommand && !words.first().startsWith('-'))
        throw Error(Tr::tr("“%1” is no command, folder or file. See meshwright --help.").arg(words.first()));
    try {
        parser.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return parser.exit(error) == 0 ? Exit::Passed : Exit::CouldNotRun;
    }
    const QString name = QString::fromStdString(parser.get_subcommands().front()->get_name());
    for (const Switch& each : switches)
        if (arguments[name].has(each.name))
            each.apply();
    return std::ranges::find(commands, name, &Command::name)->run(arguments[name]);
}

} // namespace
} // namespace mw::cli

int main(int argc, char** argv) {
    // Where no locale is set, as in most CI containers, Qt 6.5 and later would lecture on every call.
    static const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            if (!message.startsWith("Detected locale"))
                usual(type, context, message);
        });
    int qtArgc = argc;
    const QCoreApplication application(qtArgc, argv);
    mw::installLanguage(qEnvironmentVariable("MESHWRIGHT_LANGUAGE"));
    try {
        return int(mw::cli::dispatch(argc, argv));
    } catch (const std::exception& error) {
        mw::cli::printNote("meshwright: " + QString::fromUtf8(error.what()));
        return int(mw::cli::Exit::CouldNotRun);
    }
}
