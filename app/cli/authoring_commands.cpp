#include "app/cli/command.h"
#include "model/authoring/new_repository.h"
#include "model/base/error.h"
#include "model/base/json.h"
#include "model/base/tr.h"
#include "model/contract/reader.h"
#include "model/demo/demo.h"
#include "model/report/findings.h"

#include <QDir>

namespace mw::cli {
namespace {

using Count = Parameter::Count;

Exit runLint(const Arguments& arguments) {
    const QStringList paths = arguments.has("PATH") ? arguments.values("PATH") : QStringList(arguments.repository());
    const auto [findings, examined] =
        lintPaths(paths, arguments.has("--repo") ? arguments.repository() : QString(), printNote);
    if (examined.isEmpty() && findings.empty())
        printNote(Tr::tr("No contracts or products were found there."));
    const QString shownFrom = arguments.has("--repo") ? arguments.repository() : QDir::current().canonicalPath();
    print(report::writeFindings(findings, report::formatOf(arguments.value("--format"), shownFrom), "lint", examined));
    return std::ranges::count(findings, Severity::Error, &Finding::severity) > 0 ? Exit::Found : Exit::Passed;
}

Exit reportAbsent(const Arguments& arguments) {
    printNote(Tr::tr("%1 has nothing at %2.").arg(arguments.value("FILE"), arguments.value("POINTER")));
    return Exit::CouldNotRun;
}

Exit runGet(const Arguments& arguments) {
    const yaml::Document document = loadDocument(arguments.value("FILE"));
    const yaml::Node node = document.root().at(arguments.value("POINTER"));
    if (!node)
        return reportAbsent(arguments);
    if (arguments.has("--json") || arguments.wantsJson())
        print(yaml::toJson(node.value()));
    else if (node.isScalar())
        printLine(node.text());
    else
        print(yaml::toYaml(node.value()));
    return Exit::Passed;
}

Exit runSet(const Arguments& arguments) {
    yaml::Value value = arguments.value("VALUE");
    if (arguments.has("--json")) {
        // Read as YAML, which JSON is part of, so that numbers keep their spelling.
        const yaml::Document json = yaml::Document::parse(value.text.toUtf8());
        if (!Json::accept(value.text.toStdString()) || json.error())
            throw Error(Tr::tr("The value is not JSON. Put text in double quotes, or leave out --json."));
        value = json.root().value();
    }
    editFile(arguments.value("FILE"), [&](yaml::Editor& editor) { editor.set(arguments.value("POINTER"), value); });
    return Exit::Passed;
}

Exit runUnset(const Arguments& arguments) {
    bool wasThere = false;
    editFile(arguments.value("FILE"), [&](yaml::Editor& editor) {
        wasThere = bool(editor.root().at(arguments.value("POINTER")));
        if (wasThere)
            editor.remove(arguments.value("POINTER"));
    });
    return wasThere ? Exit::Passed : reportAbsent(arguments);
}

Exit runInit(const Arguments& arguments) {
    const QString folder = arguments.has("DIR") ? arguments.value("DIR") : ".";
    const ci::SetUpReport done =
        startRepository(folder, {.host = ci::Host(ci::hostKeys().indexOf(arguments.value("--host"))),
                                 .workflow = arguments.has("--ci"),
                                 .schedule = arguments.has("--schedule"),
                                 .codeOwners = arguments.has("--codeowners"),
                                 .hook = arguments.has("--hook"),
                                 .source = {arguments.value("--source"), arguments.value("--pin")}});
    if (QDir(done.top) != QDir::current())
        printLine(Tr::tr("In the repository %1:").arg(QDir::toNativeSeparators(done.top)));
    for (const QString& line : done.lines())
        printLine(line);
    std::ranges::for_each(done.failures, printNote);
    return done.failures.isEmpty() ? Exit::Passed : Exit::CouldNotRun;
}

Exit runDemo(const Arguments& arguments) {
    if (arguments.has("--company")) {
        demo::createCompany(arguments.value("DIR"));
    } else {
        demo::create(arguments.value("DIR"));
        demo::addQualityHistory(arguments.value("DIR"));
        demo::addSignedRelease(arguments.value("DIR"));
    }
    printLine(Tr::tr("The demo is in %1. Open it with: meshwright %1").arg(arguments.value("DIR")));
    return Exit::Passed;
}

} // namespace

std::vector<Command> authoringCommands() {
    const Parameter file{"FILE", Tr::tr("A YAML or JSON file"), Count::Required};
    const Parameter pointer{"POINTER", Tr::tr("A JSON Pointer, such as /schema/0/name; the step - adds to a list"),
                            Count::Required};
    return {{"init",
             Tr::tr("Start a repository of contracts"),
             {{"DIR", Tr::tr("Its folder; by default the current one")},
              {"--ci", Tr::tr("Add a CI workflow that checks pull requests"), Count::Flag},
              {"--schedule", Tr::tr("Add a CI workflow that checks the data every night and shares the results"),
               Count::Flag},
              {"--host", Tr::tr("The Git host that these files are for"), Count::Optional, ci::hostKeys()},
              {"--source", Tr::tr("Where CI gets Meshwright: OWNER/NAME or address of its source, or of a .tar.gz")},
              {"--pin", Tr::tr("The tag or commit of that source, or the SHA-256 of that package")},
              {"--hook", Tr::tr("Add a hook that checks before each push"), Count::Flag},
              {"--codeowners", Tr::tr("Write CODEOWNERS from the teams in meshwright.yaml"), Count::Flag}},
             runInit},
            {"demo",
             Tr::tr("Create the demo repository"),
             {{"DIR", Tr::tr("A new or empty folder"), Count::Required},
              {"--company", Tr::tr("Make the large one, of 50 domains and 1,000 contracts"), Count::Flag}},
             runDemo},
            {"lint",
             Tr::tr("Find mistakes in contracts and products"),
             {{"PATH", Tr::tr("Files or folders; by default the whole repository"), Count::Many},
              formatParameter(report::styleKeys()),
              repoParameter()},
             runLint},
            {"get",
             Tr::tr("Print one value of a file"),
             {file, pointer, {"--json", Tr::tr("Print it as JSON"), Count::Flag}, formatParameter({"json"})},
             runGet},
            {"set",
             Tr::tr("Change one value and leave the rest of the file as it is"),
             {file,
              pointer,
              {"VALUE", Tr::tr("The new value, as text"), Count::Required},
              {"--json", Tr::tr("Read the value as JSON"), Count::Flag}},
             runSet},
            {"unset", Tr::tr("Remove one value and leave the rest of the file as it is"), {file, pointer}, runUnset}};
}

} // namespace mw::cli
