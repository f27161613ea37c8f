#include "model/review/baseline.h"

#include "model/base/log.h"
#include "model/base/tr.h"
#include "model/policy/settings.h"
#include "model/tree/revision_tree.h"

namespace mw::review {
namespace {

/// A branch in the remote's copy where there is one.
struct NamedCommit {
    QString name, commit;
};

NamedCommit newestCopyOf(const git::Repository& repository, const QString& branch) {
    static const QRegularExpression noPlainBranch("[~^@]|^HEAD$");
    const QString remote = repository.config().baseRemote(repository.position().branch);
    if (!remote.isEmpty() && !branch.contains(noPlainBranch))
        if (const QString commit = repository.resolve("refs/remotes/" + remote + '/' + branch); !commit.isEmpty())
            return {remote + '/' + branch, commit};
    return {branch, repository.resolve(branch)};
}

QString usualBranchOf(const git::Repository& repository) {
    const QString current = repository.position().branch;
    const QString remote = repository.config().baseRemote(current);
    const QStringList local = repository.localBranches();
    const auto exists = [&](const QString& branch) {
        return local.contains(branch) || !repository.refTarget("refs/remotes/" + remote + '/' + branch).isEmpty();
    };
    if (QString named = repository.defaultBranchOf(remote); !named.isEmpty())
        return named;
    for (const char* branch : {"main", "master"})
        if (exists(branch))
            return branch;
    const bool isOnlyBranch = remote.isEmpty() && !current.isEmpty() && local.size() < 2;
    return isOnlyBranch ? current : "main";
}

/// Reads one file, where a whole tree would be listed for nothing.
QString baseBranchSetAt(const git::Repository& repository, const QString& commit, const Mesh& mesh) {
    const git::Entry entry = repository.entry(commit, settingsFileName);
    if (!entry.exists())
        return {};
    const git::Checkout file(repository, commit, {{settingsFileName, entry}});
    const yaml::Document settings =
        entry.isLink() ? buildMesh(revisionOf(mesh.tree(), commit), nullptr, {.discovers = false})->settings()
                       : yaml::Document::parse(file.read(settingsFileName, yaml::maxBytes));
    return settings.root()["baseBranch"].text();
}

[[noreturn]] void throwIncompleteHistory(const QString& base) {
    throw Error(
        Tr::tr(
            "The history is incomplete: this shallow clone does not show where the change left %1. Fetch all branches "
            "with git fetch --unshallow (in GitHub Actions, fetch-depth: 0), or name the base with --base.")
            .arg(base));
}

} // namespace

git::Repository repositoryOf(const Mesh& mesh) {
    return workingTreeOf(mesh.tree())->openRepository();
}

MeshPtr meshAt(const QString& revision, const Mesh& like) {
    return buildMesh(revisionOf(like.tree(), revision), &like);
}

QString baseBranchOf(const Mesh& mesh) {
    const git::Repository repository = repositoryOf(mesh);
    const QString usual = usualBranchOf(repository);
    // The default branch's word comes first, so that a change cannot name itself as its own base.
    const QString published = baseBranchSetAt(repository, newestCopyOf(repository, usual).commit, mesh);
    for (const QString& setting : {published, policy::Settings::of(mesh).baseBranch})
        if (!setting.isEmpty())
            return setting;
    return usual;
}

BasePoint findBase(const Mesh& head, const QString& base, const QString& revision) {
    const git::Repository repository = repositoryOf(head);
    const QString branch = base.isEmpty() ? baseBranchOf(head) : base;
    const NamedCommit tip = newestCopyOf(repository, branch);
    BasePoint point{.branch = branch, .name = tip.name, .tipCommit = tip.commit};
    const QString ours = repository.resolve(revision);
    if (ours.isEmpty())
        return point;

    if (!tip.commit.isEmpty())
        point.commit = repository.mergeBase(tip.commit, ours);
    // A clone of one branch can take that branch for the remote's default, and would then find nothing changed.
    const bool isDoubtful = base.isEmpty() && tip.commit == ours && policy::Settings::of(head).baseBranch.isEmpty() &&
                            branch != "main" && branch != "master";
    if (repository.isShallow() && (point.commit.isEmpty() || isDoubtful))
        throwIncompleteHistory(isDoubtful ? Tr::tr("its base") : point.name);
    if (tip.commit.isEmpty())
        throw Error(Tr::tr("There is no base branch or revision “%1”. Fetch it, or name the base with --base or with "
                           "baseBranch in meshwright.yaml.")
                        .arg(branch));
    if (point.commit.isEmpty())
        throw Error(Tr::tr("This branch has no history in common with %1. Name another base.").arg(point.name));
    qCDebug(logReview) << "base" << point.name << "at" << point.tipCommit << "merge base" << point.commit;
    return point;
}

Baseline loadBaseline(const BasePoint& point, const Mesh& head) {
    Baseline baseline{point, meshAt(point.commit, head)};
    if (point.tipCommit != point.commit)
        baseline.tip = meshAt(point.tipCommit, *baseline.mesh);
    return baseline;
}

} // namespace mw::review
