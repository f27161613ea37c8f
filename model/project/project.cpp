#include "model/project/project.h"

#include "model/git/operations.h"
#include "model/git/rollback.h"
#include "model/git/transaction.h"
#include "model/policy/settings.h"
#include "model/project/baseline_cache.h"
#include "model/review/remedies.h"
#include "model/review/sharing.h"
#include "model/review/sides.h"
#include "model/review/tags.h"
#include "model/tree/disk_tree.h"
#include "model/tree/overlay_tree.h"

#include "model/mesh/code_files.h"
#include "model/project/notes.h"
#include "model/results/shelf.h"
#include <QFileInfo>

namespace mw {
namespace {

std::vector<lineage::Consumer> neighboursOf(const Mesh& mesh, const MeshFile& file) {
    const lineage::Graph& graph = lineage::Graph::of(mesh);
    const lineage::SlotId slot = graph.node(graph.nodeOf(file.asset())).slot;
    const auto direction = file.product ? lineage::Direction::Upstream : lineage::Direction::Downstream;
    return lineage::consumersOf(graph, {{slot}, direction});
}

TreePtr withChanges(const TreePtr& tree, const std::vector<FileChange>& changes) {
    return changes.empty() ? tree : std::make_shared<OverlayTree>(tree, changes);
}

/// Raising a version can change what a reader follows. When that stops the change, it is shown so from the start.
review::Review asItWillBePublished(review::Review unraised) {
    if (!unraised.onlyNeedsVersions() || unraised.isIncomplete())
        return unraised;
    const MeshPtr head = unraised.head->with(review::raisedVersions(unraised.contracts, *unraised.head));
    review::Review raised = review::reviewChange(unraised.baseline, head);
    return raised.verdict() == review::Verdict::Pass ? std::move(unraised) : std::move(raised);
}

/// A spent record stays as evidence, so a new one for the same change goes beside it.
QString pathForNew(const git::Repository& repository, const QString& wanted) {
    const QString head = repository.resolve("HEAD");
    QString path = wanted;
    for (int copy = 2; repository.entry(head, path).exists(); ++copy)
        path = wanted.section('.', 0, -2) + QString("-%1.yaml").arg(copy);
    return path;
}

/// A record that Git would not add never reaches CI, and so does not count.
void requireTrackable(const git::Repository& repository, const QString& path) {
    if (git::tryGit(repository.root(), {"check-ignore", "--quiet", "--", path}).exit != 0)
        return;
    const QString rule = repository.ask({"check-ignore", "--verbose", "--", path}).section('\t', 0, 0);
    throw Error(Tr::tr("Git ignores %1, so the record would not count. Take out this rule: %2").arg(path, rule));
}

} // namespace

bool ReviewSheet::showsAnything() const {
    return !review->files.isEmpty() || review->verdict() != review::Verdict::Pass;
}

ReviewSheet::Stage ReviewSheet::stage(bool hasUnsavedEdits) const {
    const bool isPublishable = isOwn && isAsPublished;
    const review::Verdict verdict = isPublishable ? review->verdictOnceRaised() : review->verdict();
    if (verdict != review::Verdict::Pass)
        return verdict == review::Verdict::Blocked ? Stage::Blocked : Stage::Incomplete;
    if (!showsAnything())
        return isPublishable && !unpublished.isEmpty() ? Stage::ReadyToPublish : Stage::NoChanges;
    if (!isPublishable)
        return Stage::Passed;
    const bool isAllThere = !review->blocked() && isPushed && !hasPending && !hasUnsavedEdits;
    return isAllThere ? Stage::Published : Stage::ReadyToPublish;
}

bool ReviewSheet::mayPublishPart() const {
    return review->verdictOnceRaised() != review::Verdict::Pass && review->files.size() > 1;
}

bool ReviewSheet::mayPublish() const {
    if (!isOwn || !isAsPublished)
        return false;
    return review->verdictOnceRaised() == review::Verdict::Pass ? showsAnything() || hasPending
                                                                : hasAnswers || mayPublishPart();
}

struct Project::Shared {
    QString root;
    Listener listener;
    BaselineCache baselines;
};

Project::Project(const QString& root, Listener listener) : shared_(std::make_shared<Shared>()) {
    const QFileInfo folder(root);
    shared_->root = folder.exists() ? folder.canonicalFilePath() : root;
    shared_->listener = std::move(listener);
}

const QString& Project::root() const {
    return shared_->root;
}

bool Project::recover(const git::Repository& repository) const {
    QString account;
    try {
        account = git::recoverInterrupted(repository);
    } catch (const Error& error) {
        Cancel::current().check();
        account = Tr::tr("Interrupted work could not be put right yet. %1").arg(error.message());
    }
    if (!account.isEmpty() && shared_->listener)
        shared_->listener(account);
    return !account.isEmpty();
}

git::Repository Project::repository() const {
    git::Repository repository = git::Repository::open(root());
    recover(repository);
    return repository;
}

MeshPtr Project::load(const Loading& how) const {
    DiskTreePtr disk = how.scope.discovers ? DiskTree::list(root()) : DiskTree::unlisted(root());
    if (const auto& opened = disk->repositoryIfReadable(); opened && recover(*opened))
        disk = DiskTree::list(root());
    if (how.listed)
        how.listed(*disk);
    MeshScope scope = how.scope;
    if (scope.discovers)
        scope.cache = cacheFor(root());
    return buildMesh(withChanges(disk, how.unsaved), how.like.get(), scope);
}

MeshPtr Project::load() const {
    return load(Loading());
}

MeshPtr Project::withEdits(const Mesh& snapshot, const std::vector<FileChange>& unsaved) const {
    return buildMesh(withChanges(workingTreeOf(snapshot.tree()), unsaved), &snapshot);
}

review::Baseline Project::baseline(const MeshPtr& working) const {
    return shared_->baselines.of(working);
}

review::Review Project::review(const MeshPtr& working, const ReviewRange& range, const review::Options& options) const {
    const bool isUsual = range.base.isEmpty() && range.head.isEmpty() && options.pushedTo.isEmpty();
    if (isUsual && workingTreeOf(working->tree())->findRepository())
        return review::reviewChange(baseline(working), working, options);
    return review::reviewRepository(working, range.base, range.head, options);
}

review::Review Project::reviewOfCode(const MeshPtr& working) const {
    const bool hasBase = workingTreeOf(working->tree())->findRepository().has_value();
    return review::reviewChange(hasBase ? baseline(working) : review::Baseline{{}, working}, working,
                                {.runQuality = false});
}

ReviewSheet Project::reviewSheet(const MeshPtr& working, const ReviewRange& range) const {
    const git::Repository repository = review::repositoryOf(*working);
    const git::State state = repository.state();
    const bool tagsWait = !state.push.remote.isEmpty() && !review::WaitingTags(repository).names().isEmpty();
    review::Review judged = review(working, range);
    const bool isAsPublished = range.base.isEmpty() || judged.baseline.tipCommit == baseline(working).tipCommit;
    if (range.head.isEmpty() && isAsPublished)
        judged = asItWillBePublished(std::move(judged));
    const QString baseBranch = judged.baseline.branch;
    const QStringList waiting = review::unpublishedPaths(repository, state, baseBranch);
    return {.review = std::make_shared<const review::Review>(std::move(judged)),
            .branches = repository.localBranches() + repository.remoteBranches(),
            .isOwn = range.head.isEmpty(),
            .isAsPublished = isAsPublished,
            .hasPending = state.ahead > 0 || tagsWait || !repository.changedFiles().isEmpty(),
            .isPushed = !state.pushed.isEmpty(),
            .unpublished = review::describeFiles(*working, waiting),
            .hasAnswers = !state.pushed.isEmpty() && state.push.branch() != baseBranch &&
                          std::ranges::any_of(waiting, isRecordPath),
            .request =
                state.branch.startsWith(requests::branchPrefix) ? requests::withoutPrefix(state.branch) : QString()};
}

std::optional<ReviewSheet> Project::sheetOfEdits(const MeshPtr& working) const {
    if (!workingTreeOf(working->tree())->repositoryIfReadable())
        return std::nullopt;
    const review::Baseline base = baseline(working);
    if (!base.missing && review::differingFiles(*base.mesh, *working).isEmpty() &&
        differingCode(*base.mesh, *working).isEmpty())
        return std::nullopt;
    return reviewSheet(working, {});
}

FileImpact Project::impactOf(const MeshPtr& working, const QString& path) const {
    FileImpact impact{review::reviewContracts(baseline(working), working, {.onlyFile = path})};
    for (const review::ContractReview& contract : impact.review.contracts)
        if (contract.level > (impact.change ? impact.change->level : compat::Level::None))
            impact.change = contract;
    if (const MeshFile* file = working->file(path); !impact.change && file && file->asset())
        impact.neighbours = neighboursOf(*working, *file);
    return impact;
}

FileImpact Project::withOtherBlockers(FileImpact impact, const QString& path) {
    const review::Review whole = review::reviewChange(impact.review.baseline, impact.review.head, {.onlyFile = path});
    impact.otherBlockers.emplace();
    for (const auto& [finding, introduced, blocks, fingerprint] : whole.findings)
        if (blocks && finding.place.file == path && !finding.rule.startsWith("review/version-") &&
            finding.rule != "review/unresolved-breaking-change")
            *impact.otherBlockers << finding.message();
        else if (finding.place.file == path && finding.rule == "review/unplaced-table")
            impact.uncounted << finding.message();
    impact.review.blindSpots = whole.blindSpots;
    return impact;
}

std::vector<review::Revision> Project::historyOf(const Mesh& working, const QString& path) const {
    const Peer* peer = working.peerOf(path);
    const git::Repository repository = peer ? peer->tree->repository() : review::repositoryOf(working);
    std::vector<review::Revision> history =
        review::contractHistory(repository, peer ? peer->commit : "HEAD", pathInRepository(path));
    review::describeRevisions(repository, history, policy::Settings::forFile(working, path).defaults());
    return history;
}

Standing Project::standing(const Mesh& working) const {
    const auto repository = workingTreeOf(working.tree())->findRepository();
    if (!repository)
        return {};
    Standing standing{true, repository->state(), repository->localBranches(), review::baseBranchOf(working)};
    for (const QString& remote : repository->remoteBranches())
        if (!standing.branches.contains(remote.section('/', 1)) && !remote.endsWith(review::answersBranch) &&
            !remote.endsWith(results::branchName))
            standing.branches << remote;
    standing.unpublished = review::unpublishedPaths(*repository, standing.state, standing.baseBranch);
    standing.tagsWait = !standing.state.push.remote.isEmpty() && !review::WaitingTags(*repository).names().isEmpty();
    standing.pullRequest = review::pullRequestFor(*repository, standing.baseBranch);
    return standing;
}

QString Project::revisionText(const Mesh& working, bool hasUnsavedEdits) const {
    const QString name = QFileInfo(root()).fileName();
    const auto repository = workingTreeOf(working.tree())->findRepository();
    const git::State state = repository ? repository->state() : git::State();
    if (state.head.isEmpty())
        return Tr::tr("%1, which has no commit").arg(name);
    const QString text =
        Tr::tr("%1, %2 at %3").arg(name, state.branch.isEmpty() ? "HEAD" : state.branch, state.head.left(7));
    const bool isChanged = hasUnsavedEdits || !repository->changedFiles().isEmpty();
    return isChanged ? Tr::tr("%1, with changes that are not committed").arg(text) : text;
}

QStringList Project::record(const std::vector<FileChange>& records) const {
    const git::Repository opened = repository();
    QStringList paths;
    git::Transaction::run(opened, git::Journal::Kind::Record, [&](git::Transaction& transaction) {
        std::vector<git::FileSwap> swaps;
        for (const FileChange& record : records) {
            const QString& path = paths.emplace_back(pathForNew(opened, record.path));
            requireTrackable(opened, path);
            swaps.push_back({opened.prefix() + path, readIfThere(root() + '/' + path), record.bytes});
        }
        transaction.swapFiles(swaps);
    });
    return paths;
}

QString Project::write(const requests::Migration& migration) const {
    const git::Repository opened = repository();
    std::vector<git::FileSwap> swaps;
    swaps.reserve(migration.changes.size());
    for (const FileChange& change : migration.changes)
        swaps.push_back({opened.prefix() + change.path, migration.textBefore(change.path), change.bytes});
    QString copies = git::keepAside(opened, swaps);
    git::Transaction::run(opened, git::Journal::Kind::Migrate,
                          [&](git::Transaction& transaction) { transaction.swapFiles(swaps); });
    return copies;
}

std::vector<peers::Synced> Project::sync(const git::Console& console, const ReviewRange& range) const {
    const CancelScope scope(console.cancel);
    const DiskTreePtr disk = DiskTree::list(root());
    const MeshPtr working = buildMesh(disk, nullptr, {.discovers = false});
    std::vector<yaml::Document> settings;
    if (const auto repository = disk->findRepository()) {
        const QString head = range.head.isEmpty() ? "HEAD" : range.head;
        const review::BasePoint base = review::findBase(*working, range.base, head, {});
        for (const QString& commit : {base.tipCommit, base.commit, range.head.isEmpty() ? QString() : base.ownCommit})
            if (!commit.isEmpty())
                settings.push_back(review::settingsAt(commit, *working));
    }
    if (const auto& error = working->settings().error())
        throw Error(Tr::tr("%1 cannot be read at line %2. %3")
                        .arg(settingsFileName, QString::number(error->position.line), error->message()));
    settings.push_back(working->settings());
    return peers::sync(settings, *disk, console);
}

void Project::fetchFor(const review::BlindSpot& spot, const git::Console& console) const {
    if (spot.kind == review::BlindSpot::Kind::Submodule)
        git::fetchSubmodule(repository(), spot.place.file.chopped(1), console);
    else if (spot.kind != review::BlindSpot::Kind::Repository)
        git::fetchEverything(repository(), console);
    else if (const QStringList failures = peers::failuresAmong(sync(console)); !failures.isEmpty())
        throw Error(failures.join('\n'));
}

void Project::chooseBaseRemote(const QString& remote) const {
    repository().change({"config", "--", git::baseRemoteSetting, remote});
}

std::vector<review::PendingFile> Project::pendingFiles(const MeshPtr& like) const {
    return review::pendingFiles(*load({.like = like}));
}

review::Preview Project::previewPublication(const MeshPtr& like) const {
    return review::previewOf(*load({.like = like}));
}

review::Publication Project::rehearsePublishing(const review::PublishRequest& request, const MeshPtr& like) const {
    review::PublishRequest cancellable = request;
    cancellable.options.cancel = Cancel::current();
    return review::rehearsePublishing(*load({.like = like}), cancellable);
}

review::Publication Project::publish(const review::PublishRequest& request, const git::Console& console,
                                     const MeshPtr& like) const {
    const CancelScope scope(console.cancel);
    return review::publish(load({.like = like}), request, console);
}

} // namespace mw
