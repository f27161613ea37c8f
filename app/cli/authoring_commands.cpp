#include "app/cli/command.h"
#include "model/authoring/new_repository.h"
#include "model/base/error.h"
#include "model/base/files.h"
#include "model/base/json.h"
#include "model/base/tr.h"
#include "model/contract/reader.h"
#include "model/demo/demo.h"
#include "model/report/findings.h"
#include "model/review/findings.h"

#include <QDir>
#include <QSet>

namespace mw::cli {
namespace {

using Count = Parameter::Count;

/// What `lint` was asked about in one repository.
struct LintScope {
    QStringList folders; ///< relative, each ending in a slash; empty text is the whole repository
    QStringList files;
};

/// A file given by name is judged even where discovery would pass it over.
MeshPtr meshIncluding(const QString& root, const QStringList& named, bool alone) {
    const MeshPtr found =
        alone ? std::make_shared<const Mesh>(root, Mesh::Files(), yaml::Document()) : Mesh::load(root);
    Mesh::Files files = found->files();
    for (const QString& path : named)
        if (found->file(path) == nullptr && path != settingsFileName)
            files.push_back(
                MeshFile::read(path, yaml::Document::parse(readStart(QDir(root).filePath(path), yaml::maxBytes + 1))));
    return files.size() == found->files().size()
               ? found
               : std::make_shared<const Mesh>(found->root(), files, found->settings());
}

Exit runLint(const Arguments& arguments) {
    std::map<QString, LintScope> scopes;
    for (const QString& path : arguments.has("PATH") ? arguments.values("PATH") : QStringList(arguments.repository())) {
        const QFileInfo target(
            QFileInfo::exists(path) || !arguments.has("--repo") ? path : QDir(arguments.repository()).filePath(path));
        if (!target.exists())
            throw Error(Tr::tr("There is no file or folder %1. Check the path.").arg(path));
        const QString root = arguments.repository(target.canonicalFilePath());
        const QString relative = QDir(root).relativeFilePath(target.canonicalFilePath());
        target.isDir() ? scopes[root].folders << (relative == "." ? QString() : relative + '/')
                       : scopes[root].files << relative;
    }
    std::vector<Finding> findings;
    QStringList examined;
    for (auto& entry : scopes) {
        LintScope& scope = entry.second;
        scope.files.removeDuplicates();
        const QSet<QString> named(scope.files.begin(), scope.files.end());
        const auto isAsked = [&](const QString& path) {
            return named.contains(path) ||
                   std::ranges::any_of(scope.folders, [&](const QString& folder) { return path.startsWith(folder); });
        };
        // Paths are written from the current folder, so that a terminal or an editor can open them.
        const auto shown = [&](const QString& path) {
            const QString absolute = QDir(entry.first).filePath(path);
            const QString near = QDir::current().relativeFilePath(absolute);
            return arguments.has("--repo") ? path : near.startsWith("../../") ? absolute : near;
        };
        // Files that merely lie in the same folder somewhere else, such as among downloads, are no mesh.
        const QDir root(entry.first);
        const bool alone = scope.folders.isEmpty() && !arguments.has("--repo") && !root.exists(".git") &&
                           !root.exists(settingsFileName) && root != QDir::current();
        const MeshPtr mesh = meshIncluding(entry.first, scope.files, alone);
        for (const auto& file : mesh->files())
            if (isAsked(file->path))
                examined << shown(file->path);
        for (Finding& finding : review::meshFindings(*mesh)) {
            if (!isAsked(finding.place.file))
                continue;
            finding.place.file = shown(finding.place.file);
            findings.push_back(std::move(finding));
        }
    }
    if (examined.isEmpty() && findings.empty())
        printNote(Tr::tr("No contracts or products were found there."));
    print(report::writeFindings(findings, report::styleOf(arguments.value("--format")), "lint", examined));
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
    if (arguments.has("--json") || arguments.value("--format") == "json")
        print(yaml::toJson(node.value()));
    else if (node.isScalar())
        printLine(node.text());
    else
        print(yaml::toYaml(node.value()));
    return Exit::Passed;
}

Exit editFile(const QString& path, const yaml::Document& document, const yaml::Edit& edit) {
    yaml::Editor editor(document);
    edit(editor);
    if (editor.bytes() != document.bytes())
        writeFile(path, editor.bytes());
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
    const QString path = arguments.value("FILE");
    return editFile(path, loadDocument(path),
                    [&](yaml::Editor& editor) { editor.set(arguments.value("POINTER"), value); });
}

Exit runUnset(const Arguments& arguments) {
    const yaml::Document document = loadDocument(arguments.value("FILE"));
    if (!document.root().at(arguments.value("POINTER")))
        return reportAbsent(arguments);
    return editFile(arguments.value("FILE"), document,
                    [&](yaml::Editor& editor) { editor.remove(arguments.value("POINTER")); });
}

Exit runInit(const Arguments& arguments) {
    const QString folder = arguments.has("DIR") ? arguments.value("DIR") : ".";
    const QStringList written = startRepository(
        folder, {arguments.has("--ci"), arguments.has("--hook"), arguments.has("--codeowners"),
                 arguments.value("--host") == "gitlab" ? review::CiHost::GitLab : review::CiHost::GitHub});
    for (const QString& path : written)
        printLine(Tr::tr("Wrote %1").arg(path));
    if (written.isEmpty())
        printLine(Tr::tr("Everything was there already."));
    return Exit::Passed;
}

Exit runDemo(const Arguments& arguments) {
    demo::create(arguments.value("DIR"));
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
              {"--host", Tr::tr("The Git host that these files are for"), Count::Optional, {"github", "gitlab"}},
              {"--hook", Tr::tr("Add a hook that checks before each push"), Count::Flag},
              {"--codeowners", Tr::tr("Write CODEOWNERS from the teams in meshwright.yaml"), Count::Flag}},
             runInit},
            {"demo",
             Tr::tr("Create the demo repository"),
             {{"DIR", Tr::tr("A new or empty folder"), Count::Required}},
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
