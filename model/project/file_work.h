#pragma once

#include "model/project/project.h"

/// Work on files that are named one by one, as on the command line.
namespace mw {

/// Edits a YAML or JSON file in place. When another writer comes between, it starts again from what that one wrote.
void editFile(const QString& path, const yaml::Edit& edit);

/// The folder that a window opens for `path`. A folder with settings of its own is taken as it is, as `--repo` takes
/// it, and what lies in the open one stays there.
QString rootToOpen(const QString& path, const QString& openRoot);

/// The settings of the project, and nothing else of it.
MeshPtr settingsOf(const Project& project);
/// The same, or where they list other repositories, all that it takes to know the hub's policy too.
MeshPtr policyOf(const Project& project);

/// The contract in the file at `path`, with the project's settings. The rest of the project is read only when
/// `needsOthers` says so or the contract refers to it. Throws when the file is no contract.
MeshPtr meshAround(const Project& project, const QString& path, bool needsOthers);
const Contract* contractAt(const Mesh& mesh, const QString& path);

/// The named files as paths of the project. Throws for one that does not differ from the last commit.
QStringList changedFilesAmong(const Project& project, const QStringList& files);

struct FileComparison {
    compat::Mode mode;
    std::vector<compat::Change> changes;
};
/// In the named mode, by default the one that the two contracts and the project's settings ask for.
FileComparison compareContracts(const Project& project, const Contract& before, const Contract& after,
                                const std::optional<QString>& mode);

/// Paths in it count from the current folder, or from `root` where that was given.
struct LintResult {
    std::vector<Finding> findings;
    QStringList examined;
};
/// Files and folders of any number of projects; with a `root`, of that one.
LintResult lintPaths(const QStringList& paths, const QString& root, const Project::Listener& listener = {});

} // namespace mw
