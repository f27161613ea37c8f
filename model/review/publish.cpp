#include "model/review/publish.h"

#include "model/base/log.h"
#include "model/git/forge.h"
#include "model/git/operations.h"
#include "model/git/transaction.h"
#include "model/review/remedies.h"
#include "model/review/sharing.h"
#include "model/review/steps.h"
#include "model/review/tags.h"
#include "model/tree/revision_tree.h"

namespace mw::review {
namespace {

using Outcome = Publication::Result;

class Publisher {
public:
    Publisher(const Mesh& saved, const PublishRequest& request, const git::Console& console)
        : saved_(saved), request_(request), console_(console), repository_(repositoryOf(saved)),
          state_(repository_.state()), index_(repository_, state_.head), tags_(repository_) {}

    /// `result` is filled as far as it gets, also when a step throws.
    void run(git::Transaction& transaction, Publication& result) {
        stageChosenFiles(result);
        if (hasDeparted(result))
            return;
        const std::vector<git::FileSwap> raises = judgeCommit(result);
        if (result.review.blocked() && !result.sendsOnlyAnswers)
            return conclude(result, Outcome::Blocked,
                            Tr::tr("Blocked, so nothing was published. %1").arg(result.review.nextStep()));
        if (result.review.isIncomplete() && !result.sendsOnlyAnswers)
            return conclude(
                result, Outcome::Incomplete,
                Tr::tr("Incomplete, so nothing was published. %1").arg(result.review.blindSpots.front().phrase.text()));

        result.earlierCommits = unpushedCommits(repository_, state_);
        const Releases releases = landsOnBase_ && hasNews() ? releasesIn(result.review) : Releases();
        const QString commit = commitWith(transaction, raises, releases, result);
        const QStringList made = tag(releases, commit, *result.review.head);
        if (target_.remote.isEmpty())
            return keepHere(made, result);
        if (!hasNews() && waitingRefspecs().isEmpty())
            return conclude(result, Outcome::NothingToDo, Tr::tr("There is nothing to publish."));
        push(commit, result);
    }

    Publication rehearse() {
        Publication result;
        stageChosenFiles(result);
        judgeCommit(result);
        return result;
    }

private:
    /// Gives what the working files need for the versions that were raised.
    std::vector<git::FileSwap> judgeCommit(Publication& result) {
        chooseDestination();
        MeshPtr mesh = meshOfCommit(saved_);
        const Baseline baseline = loadBaseline(judge(*mesh), mesh);
        result.sendsOnlyAnswers = sendsOnlyAnswers();
        std::vector<git::FileSwap> raises =
            result.sendsOnlyAnswers ? std::vector<git::FileSwap>() : raiseVersions(baseline, *mesh, result);
        if (!raises.empty())
            mesh = meshOfCommit(*mesh);
        result.review = reviewChange(baseline, mesh, request_.options);
        return raises;
    }

    bool sendsOnlyAnswers() const {
        return target_.branch() != baseBranch_ && !startsBranch() && !state_.pushed.isEmpty() &&
               areAnswers(git::differingPaths(repository_.entries(state_.pushed), repository_.entries(tree_)));
    }

    static void conclude(Publication& result, Outcome outcome, const QString& message) {
        result.result = outcome;
        result.message = message;
    }

    QString branch() const { return request_.newBranch.isEmpty() ? state_.branch : request_.newBranch; }
    bool startsBranch() const { return branch() != state_.branch; }
    bool needsCommit() const {
        return state_.head.isEmpty() ? hasFiles_ : tree_ != repository_.objectId(state_.head + "^{tree}");
    }
    bool hasNews() const {
        const bool isAhead = startsBranch() || state_.pushed.isEmpty() || state_.ahead > 0;
        return needsCommit() || (!state_.head.isEmpty() && !target_.remote.isEmpty() && isAhead);
    }
    QStringList waitingRefspecs() const { return landsOnBase_ ? tags_.refspecs() : QStringList(); }

    void stageChosenFiles(Publication& result) {
        QStringList fromTop;
        git::Entries submodules;
        for (const PendingFile& file : pendingFiles(saved_)) {
            if (request_.files ? request_.files->contains(file.path) : file.suggested) {
                result.files << file.path;
                if (file.submodule.exists())
                    submodules.insert(repository_.prefix() + file.path, file.submodule);
                else
                    fromTop << repository_.prefix() + file.path;
            } else {
                withheld_.insert(file.path);
            }
        }
        hasFiles_ = !result.files.isEmpty();
        index_.stage(fromTop);
        index_.set(submodules);
    }

    /// Asked once the files are staged, so that no later edit can slip in.
    bool hasDeparted(Publication& result) const {
        if (!request_.shown)
            return false;
        const BasePoint base = findBase(saved_);
        const Departure departure =
            departureFrom(*request_.shown, request_.files.value_or(result.files), saved_, base.tipCommit);
        if (departure.message.isEmpty())
            return false;
        result.difference = departure.difference;
        conclude(result, Outcome::Changed,
                 Tr::tr("Something changed after you saw it, so nothing was published. %1").arg(departure.message));
        return true;
    }

    void chooseDestination() {
        git::requireReadyToCommit(repository_, request_.newBranch);
        if (startsBranch())
            git::requireFreeBranchName(repository_, branch());
        const git::Config config = repository_.config();
        const git::RemoteBranch followed = config.upstream(branch());
        baseBranch_ = baseBranchOf(saved_);
        target_ = config.pushTarget(branch());
        // A branch that was merely started from the base is not meant to land there.
        if (target_.isAmbiguous && followed.branch() != baseBranch_)
            throw Error(Tr::tr("%1 follows %2, which has another name, and Git is not told which of the two to push "
                               "to. Run git config push.default upstream to publish to %2, or git config push.default "
                               "current to publish under the branch's own name.")
                            .arg(branch(), followed.name()));
        landsOnBase_ = target_.branch() == baseBranch_ && target_.remote == config.baseRemote(branch());
    }

    /// The branch that the change will land on, whatever was chosen for comparing.
    BasePoint judge(const Mesh& mesh) const {
        const QString named = QString(request_.base).remove(QRegularExpression("^refs/(heads|remotes)/"));
        const bool isBranch = (repository_.localBranches() + repository_.remoteBranches()).contains(named) ||
                              repository_.remoteBranches().contains(state_.remote + '/' + named);
        const bool isItself = QStringList{branch(), target_.branch(), target_.name()}.contains(named);
        const bool reachesBase = target_.branch() == baseBranch_;
        return findBase(mesh, isBranch && !isItself && !reachesBase ? named : QString(), "HEAD", target_.branch());
    }

    /// As a fresh clone would have it, so that what stays behind does not count.
    MeshPtr meshOfCommit(const Mesh& like) {
        tree_ = index_.writeTree();
        return buildMesh(revisionOf(saved_.tree(), tree_, RevisionTree::UntrackedData::Unseen), &like);
    }

    /// In the commit only. Gives what the working files then need.
    std::vector<git::FileSwap> raiseVersions(const Baseline& baseline, const Mesh& mesh, Publication& result) {
        std::vector<git::FileSwap> raises;
        git::Entries entries;
        Sides sides(baseline, mesh);
        std::vector<ContractReview> contracts = findChanges(sides, request_.options);
        std::erase_if(contracts, [&](const ContractReview& contract) {
            return contract.versionProblem == VersionProblem::None || !mayRewrite(contract.after->file);
        });
        for (const ContractReview& contract : contracts)
            result.raised << contract.after->id + ' ' + contract.requiredVersion.text();
        for (const auto& [file, bytes] : raisedVersions(contracts, mesh)) {
            const QString path = repository_.prefix() + file;
            entries.insert(path,
                           {repository_.entry(tree_, file).mode, git::storeBlob(repository_, bytes.value(), path)});
            if (!result.files.contains(file))
                result.files << file;
        }
        index_.set(entries);
        // A filter can make the working file's text differ from the commit's.
        for (const auto& [file, bytes] : raisedVersions(contracts, saved_))
            raises.push_back({repository_.prefix() + file, saved_.file(file)->document.bytes(), bytes});
        return raises;
    }

    /// Not a file with edits that stay behind, one that is not checked out, or one of a submodule.
    bool mayRewrite(const QString& file) const {
        return !withheld_.contains(file) && saved_.file(file) && workingTreeOf(saved_.tree())->isCheckedOut(file) &&
               repository_.entry(tree_, file).isFile();
    }

    QString commitWith(git::Transaction& transaction, const std::vector<git::FileSwap>& raises,
                       const Releases& releases, const Publication& result) {
        if (startsBranch() && hasNews())
            transaction.startBranch(branch());
        if (!needsCommit())
            return state_.head;
        transaction.swapFiles(raises);
        tags_.promise(releases, tree_);
        const bool hasOwnMessage = !request_.message.trimmed().isEmpty();
        const QString message = hasOwnMessage ? request_.message : commitMessage(result.review, result.files);
        try {
            return transaction.commit(index_, tree_, message, console_);
        } catch (const Error&) {
            if (repository_.resolve("HEAD") == state_.head)
                tags_.withdraw(tree_);
            throw;
        }
    }

    QStringList tag(const Releases& releases, const QString& commit, const Mesh& mesh) const {
        if (!landsOnBase_ || commit.isEmpty())
            return {};
        const QStringList made = tags_.prepare(releases, commit, state_.pushed, console_);
        if (state_.pushed.isEmpty() && !target_.remote.isEmpty()) {
            QStringList ids;
            for (const Contract* contract : mesh.contracts())
                ids << contract->id;
            tags_.addEarlier(ids, commit);
        }
        return made;
    }

    void keepHere(const QStringList& madeTags, Publication& result) const {
        if (landsOnBase_)
            tags_.showHere();
        if (!needsCommit() && madeTags.isEmpty())
            return conclude(result, Outcome::NothingToDo, Tr::tr("There is nothing to publish."));
        result.tags = madeTags;
        conclude(
            result, Outcome::Committed,
            Tr::tr(
                "Published to %1 on this computer only, as this repository has no server. To share it, give the server's address in the Repository menu.")
                .arg(branch()));
    }

    void push(const QString& commit, Publication& result) const {
        try {
            if (repository_.position() != git::Position{branch(), commit})
                throw Error(
                    Tr::tr("Another program has moved the branch meanwhile. Look at the change, and try again."));
            git::push(repository_, target_, waitingRefspecs(), console_);
        } catch (const Error& error) {
            return conclude(
                result, Outcome::PushFailed,
                Tr::tr("Not sent. Your change is kept on this computer, and nothing is lost. %1").arg(error.message()));
        }
        const CancelScope uninterrupted{Cancel()};
        if (landsOnBase_) {
            result.tags = tags_.names();
            tags_.arrived();
        }
        result.pullRequest = pullRequestFor(repository_, result.review.baseline.branch);
        conclude(result, Outcome::Pushed,
                 Tr::tr("Published to %1.")
                     .arg(git::spokenBranch(withoutCredentials(target_.remote) + '/' + target_.branch())));
    }

    const Mesh& saved_;
    const PublishRequest& request_;
    const git::Console& console_;
    const git::Repository repository_;
    const git::State state_;
    const git::ScratchIndex index_;
    const WaitingTags tags_;

    QSet<QString> withheld_;
    bool hasFiles_ = false;
    QString baseBranch_;
    git::PushTarget target_;
    bool landsOnBase_ = false;
    /// What the commit is to hold.
    QString tree_;
};

} // namespace

Releases releasesIn(const Review& review) {
    Releases releases;
    for (const ContractReview& contract : review.contracts) {
        const Contract* after = contract.after;
        if (!after || after->isDraftOrProposed() || !Version::parse(after->versionText))
            continue;
        if (contract.exempt || contract.before->version != after->version)
            releases.insert(versionTag(after->id, after->version), {after->file, after->id + ' ' + after->versionText});
    }
    return releases;
}

Publication publish(const MeshPtr& saved, const PublishRequest& request, const git::Console& console) {
    const CancelScope scope(console.cancel);
    PublishRequest cancellable = request;
    cancellable.options.cancel = console.cancel;
    Publication result;
    try {
        git::Transaction::run(repositoryOf(*saved), git::Journal::Kind::Publish, [&](git::Transaction& transaction) {
            if (!WaitingTags(repositoryOf(*saved)).names().isEmpty())
                git::learnWhetherPushArrived(repositoryOf(*saved), console);
            Publisher(*saved, cancellable, console).run(transaction, result);
        });
    } catch (const git::CommitAltered& altered) {
        result.result = Outcome::Changed;
        result.message = altered.message();
        result.difference = altered.difference;
    }
    return result;
}

Publication rehearsePublishing(const Mesh& saved, const PublishRequest& request) {
    const git::Console console;
    return Publisher(saved, request, console).rehearse();
}

QUrl pullRequestFor(const git::Repository& repository, const QString& baseBranch) {
    const git::Position here = repository.position();
    const git::Config config = repository.config();
    const git::PushTarget target = config.pushTarget(here.branch);
    const bool isBase = target.branch() == baseBranch && target.remote == config.baseRemote(here.branch);
    if (here.branch.isEmpty() || isBase || repository.resolve(target.trackingRef()).isEmpty())
        return {};
    return git::pullRequestUrl(repository.root(), target.remote, target.branch(), baseBranch);
}

} // namespace mw::review
