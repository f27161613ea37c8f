#include "model/project/file_work.h"

#include "model/contract/reader.h"
#include "model/git/index.h"
#include "model/policy/settings.h"
#include "model/review/findings.h"

#include <QDir>

namespace mw {
namespace {

QString pathWithin(const QString& root, const QString& path) {
    return QDir(root).relativeFilePath(QFileInfo(path).canonicalFilePath());
}

/// What `lint` was asked about in one project.
struct LintScope {
    QStringList folders; ///< relative, each ending in a slash; empty text is the whole project
    QSet<QString> files;

    bool includes(const QString& path) const {
        return files.contains(path) ||
               std::ranges::any_of(folders, [&](const QString& folder) { return path.startsWith(folder); });
    }
};

std::map<QString, LintScope> scopesByRoot(const QStringList& paths, const QString& givenRoot) {
    std::map<QString, LintScope> scopes;
    for (const QString& path : paths) {
        const bool isFromHere = QFileInfo::exists(path) || givenRoot.isEmpty();
        const QFileInfo target(isFromHere ? path : QDir(givenRoot).filePath(path));
        if (!target.exists())
            throw Error(Tr::tr("There is no file or folder %1. Check the path.").arg(path));
        const QString root = givenRoot.isEmpty() ? repositoryRootOf(target.canonicalFilePath()) : givenRoot;
        const QString relative = pathWithin(root, target.filePath());
        if (target.isDir())
            scopes[root].folders << (relative == "." ? QString() : relative + '/');
        else
            scopes[root].files << relative;
    }
    return scopes;
}

/// Files that merely lie in the same folder somewhere else, such as among downloads, are no mesh.
bool areLooseFiles(const QDir& root, const LintScope& scope) {
    return scope.folders.isEmpty() && !root.exists(".git") && !root.exists(settingsFileName) && root != QDir::current();
}

/// What makes a path of the project one that a terminal or an editor can open.
class FromCurrentFolder {
public:
    explicit FromCurrentFolder(const QString& root)
        : root_(root), current_(QDir::current()), isRoot_(current_ == root_) {}

    QString operator()(const QString& path) const {
        if (isRoot_ && !leadsOutside(path) && !path.isEmpty())
            return path;
        const QString absolute = root_.filePath(path);
        const QString near = current_.relativeFilePath(absolute);
        return near.startsWith("../../") ? absolute : near;
    }

private:
    QDir root_, current_;
    bool isRoot_;
};

} // namespace

void editFile(const QString& path, const yaml::Edit& edit) {
    for (int triesLeft = 100;; --triesLeft) {
        const yaml::Document document = loadDocument(path);
        yaml::Editor editor(document);
        edit(editor);
        try {
            if (editor.bytes() != document.bytes())
                replaceFile(path, document.bytes(), editor.bytes());
            return;
        } catch (const FileChanged&) {
            if (triesLeft == 0)
                throw;
        }
    }
}

QString rootToOpen(const QString& path, const QString& openRoot) {
    const QString target = QFileInfo(path).canonicalFilePath();
    if (QFileInfo(QDir(target), settingsFileName).isFile())
        return target;
    const QString around = repositoryRootOf(path);
    const bool isInOpenOne =
        !openRoot.isEmpty() && target.startsWith(openRoot + '/') && around == repositoryRootOf(openRoot);
    return isInOpenOne ? openRoot : around;
}

MeshPtr settingsOf(const Project& project) {
    return project.load({.scope = {.discovers = false}});
}

MeshPtr policyOf(const Project& project) {
    const MeshPtr settings = settingsOf(project);
    return settings->settings().root()[peers::listKey] ? project.load() : settings;
}

MeshPtr meshAround(const Project& project, const QString& path, bool needsOthers) {
    const QByteArray text = loadContract(path).document.bytes();
    const bool refersToOthers =
        text.contains("relationships") || text.contains("references") || text.contains("reconciliation");
    return project.load({.scope = {{pathWithin(project.root(), path)}, needsOthers || refersToOthers}});
}

const Contract* contractAt(const Mesh& mesh, const QString& path) {
    return &mesh.file(pathWithin(mesh.dataFiles().home(), path))->contract.value();
}

QStringList changedFilesAmong(const Project& project, const QStringList& files) {
    const QStringList changed =
        project.repository().changedFiles() + git::stagedSubmodules(project.repository()).keys();
    QStringList paths;
    for (const QString& file : files) {
        const QString fromHere = QDir(project.root()).relativeFilePath(QFileInfo(file).absoluteFilePath());
        if (!changed.contains(fromHere) && !changed.contains(file))
            throw Error(
                Tr::tr("%1 is no changed file of this repository. Name files that git status lists.").arg(file));
        paths << (changed.contains(fromHere) ? fromHere : file);
    }
    return paths;
}

FileComparison compareContracts(const Project& project, const Contract& before, const Contract& after,
                                const std::optional<QString>& mode) {
    const MeshPtr mesh = policyOf(project);
    const policy::Settings& settings = policy::Settings::of(*mesh);
    const auto chosen = mode ? compat::Mode::parse(*mode) : settings.modeOf(before).with(settings.modeOf(after));
    if (!chosen)
        throw Error(Tr::tr("There is no mode “%1”. Use %2.").arg(*mode, compat::Mode::keys().join(", ")));
    return {*chosen, compat::diff(&before, &after, *chosen, settings.defaults())};
}

LintResult lintPaths(const QStringList& paths, const QString& root, const Project::Listener& listener) {
    LintResult result;
    for (const auto& [folder, scope] : scopesByRoot(paths, root)) {
        const FromCurrentFolder fromCurrentFolder(folder);
        const auto shown = [&](const QString& path) { return root.isEmpty() ? fromCurrentFolder(path) : path; };
        const bool discovers = !root.isEmpty() || !areLooseFiles(QDir(folder), scope);
        const MeshPtr mesh = Project(folder, listener).load({.scope = {scope.files.values(), discovers}});
        for (const auto& file : mesh->files())
            if (scope.includes(file->path))
                result.examined << shown(file->path);
        for (Finding& finding : review::meshFindings(*mesh)) {
            if (!scope.includes(finding.place.file))
                continue;
            finding.place.file = shown(finding.place.file);
            result.findings.push_back(std::move(finding));
        }
    }
    return result;
}

} // namespace mw
