#include "model/review/baseline.h"

#include "model/base/error.h"
#include "model/base/parallel.h"
#include "model/base/tr.h"
#include "model/git/lines.h"
#include "model/mesh/discovery.h"
#include "model/policy/settings.h"

namespace mw::review {
namespace {

/// A working file may have CRLF where its blob has LF.
struct BlobIds {
    QByteArray exact, normalised;
};

const BlobIds& blobIdsOf(const MeshFile& file) {
    return file.memo.get<BlobIds>([&] {
        QByteArray bytes = file.document.bytes();
        const QByteArray exact = git::blobId(bytes);
        return BlobIds{exact, bytes.contains('\r') ? git::blobId(bytes.replace("\r\n", "\n")) : exact};
    });
}

QString remoteCopyOf(const git::Repository& repository, const QString& remote, const QString& branch) {
    const bool exists = !remote.isEmpty() && branch != "HEAD" && !branch.contains(QRegularExpression("[~^@]")) &&
                        !repository.resolve("refs/remotes/" + remote + '/' + branch).isEmpty();
    return exists ? remote + '/' + branch : branch;
}

[[noreturn]] void throwIncompleteHistory(const QString& base) {
    throw Error(
        Tr::tr(
            "The history is incomplete: this shallow clone does not show where the change left %1. Fetch all branches "
            "with git fetch --unshallow (in GitHub Actions, fetch-depth: 0), or name the base with --base.")
            .arg(base));
}

} // namespace

bool mayHoldContract(const QString& path) {
    return mayBelongToMesh(path, "kind: DataContract\n");
}

MeshPtr meshAt(const git::Repository& repository, const QString& commit, const Mesh& like) {
    QHash<QString, QByteArray> blobs = repository.files(commit);
    parallelFor(like.files().size(), [&](size_t i) { blobIdsOf(*like.files()[i]); });
    std::vector<FileChange> changes{{settingsFileName, repository.read(commit, settingsFileName)}};
    blobs.remove(settingsFileName);
    for (const auto& file : like.files()) {
        const QByteArray id = blobs.take(file->path);
        if (id.isEmpty())
            changes.push_back({file->path, {}});
        else if (id != blobIdsOf(*file).exact && id != blobIdsOf(*file).normalised)
            changes.push_back({file->path, git::withLineEndsOf(repository.blob(id), file->document.bytes())});
    }
    // By that revision's own rules, so that newly ignoring a contract counts as deleting it.
    IgnoreRules ignored;
    ignored.add({"node_modules/"});
    QStringList paths = blobs.keys();
    paths.sort();
    for (const QString& path : paths)
        if (path == ".gitignore" || path.endsWith("/.gitignore"))
            ignored.add(QString::fromUtf8(repository.blob(blobs[path])).split('\n'),
                        path.left(path.lastIndexOf('/') + 1));
    for (const QString& path : paths)
        if (mayHoldContract(path) && !ignored.hides(path))
            changes.push_back({path, repository.blob(blobs[path])});
    return like.with(changes);
}

QString baseBranchOf(const git::Repository& repository, const Mesh& mesh) {
    const git::State state = repository.state();
    const auto commitOf = [&](const QString& branch) {
        return repository.resolve(remoteCopyOf(repository, state.remote, branch));
    };
    QString usual = repository.defaultBranchOf(state.remote);
    if (usual.isEmpty())
        usual = commitOf("main").isEmpty() && !commitOf("master").isEmpty() ? "master" : "main";
    if (commitOf(usual).isEmpty() && state.remote.isEmpty() && !state.branch.isEmpty() &&
        repository.localBranches().size() < 2)
        usual = state.branch;
    // The default branch's word comes first, so that a change cannot name itself as its own base.
    const yaml::Document published =
        yaml::Document::parse(repository.read(commitOf(usual), settingsFileName).value_or(QByteArray()));
    for (const QString& setting : {published.root()["baseBranch"].text(), policy::Settings::of(mesh).baseBranch})
        if (!setting.isEmpty())
            return setting;
    return usual;
}

Baseline loadBaseline(const git::Repository& repository, const Mesh& head, const QString& base,
                      const QString& revision) {
    Baseline baseline;
    baseline.branch = base.isEmpty() ? baseBranchOf(repository, head) : base;
    baseline.name = remoteCopyOf(repository, repository.state().remote, baseline.branch);
    const QString tip = repository.resolve(baseline.name);
    const QString ours = repository.resolve(revision);
    if (!ours.isEmpty()) {
        // A clone of one branch can take that branch for the remote's default, and would then find nothing changed.
        const bool doubtful = base.isEmpty() && tip == ours && policy::Settings::of(head).baseBranch.isEmpty() &&
                              !QStringList{"main", "master"}.contains(baseline.branch);
        baseline.commit = tip.isEmpty() ? QString() : repository.mergeBase(tip, ours);
        if (repository.isShallow() && (baseline.commit.isEmpty() || doubtful))
            throwIncompleteHistory(doubtful ? Tr::tr("its base") : baseline.name);
        if (tip.isEmpty())
            throw Error(
                Tr::tr("There is no base branch or revision “%1”. Fetch it, or name the base with --base or with "
                       "baseBranch in meshwright.yaml.")
                    .arg(baseline.branch));
        if (baseline.commit.isEmpty())
            throw Error(Tr::tr("This branch has no history in common with %1. Name another base.").arg(baseline.name));
    }
    baseline.mesh = meshAt(repository, baseline.commit, head);
    if (tip != baseline.commit)
        baseline.tip = meshAt(repository, tip, *baseline.mesh);
    return baseline;
}

} // namespace mw::review
