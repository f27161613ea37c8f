#include "model/base/tr.h"
#include "model/contract/identity.h"
#include "model/git/checkout.h"
#include "model/git/operations.h"
#include "model/git/transaction.h"
#include "model/git/trees.h"

#include <QFileInfo>

namespace mw::git {
namespace {

Content textIn(const Checkout& version, const QString& path) {
    const bool isFile = version.entries().value(path).isFile();
    return isFile ? Content(version.read(path, std::numeric_limits<int>::max())) : std::nullopt;
}

bool mayHoldAsset(const QString& path) {
    return QStringList{"yaml", "yml", "json"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

bool holdSameAsset(const Content& a, const Content& b) {
    return a && b && isSameAsset(yaml::Document::parse(*a).root(), yaml::Document::parse(*b).root());
}

/// Works the whole merge out beside the working tree, and only then applies it.
class BranchMerger {
public:
    BranchMerger(const Repository& repository, Transaction& transaction, const Choices& choices, const Console& console)
        : repository_(repository.whole()), transaction_(transaction), choices_(choices), console_(console),
          head_(transaction.from().commit) {}

    std::vector<Conflict> merge(const QString& revision) {
        const QString theirs = repository_.requireRevision(revision);
        const QString base = head_.isEmpty() ? QString() : repository_.mergeBase(head_, theirs);
        if (base == theirs)
            return {};
        const bool fastForward = base == head_;
        if (!fastForward || repository_.isBusy())
            requireReadyToCommit(repository_);
        if (repository_.config().isOn("merge.verifysignatures"))
            repository_.change({"verify-commit", theirs}, console_);

        const QString result = fastForward ? theirs : mergedTree(theirs);
        if (conflicts_.empty())
            carryEditsTo(result);
        if (!conflicts_.empty())
            return withAuthors(base.isEmpty() ? theirs : base + ".." + theirs);

        updateWorkingTree(result);
        if (fastForward)
            repository_.change({"update-ref", "-m", "merge " + revision + ": Fast-forward", "HEAD", theirs, head_});
        else
            commitMerge(revision, theirs, result);
        tryGit(repository_.root(), {"hook", "run", "--ignore-missing", "post-merge", "--", "0"}, console_);
        return {};
    }

private:
    Content settle(const QString& path, const Content& base, const Content& ours, const Content& theirs) {
        Merged merged = mergeFile(path, base, ours, theirs, choices_);
        std::ranges::move(merged.conflicts, std::back_inserter(conflicts_));
        return merged.bytes;
    }

    std::vector<Conflict> withAuthors(const QString& theirCommits) {
        QHash<QString, QString> byFile;
        for (Conflict& conflict : conflicts_) {
            if (!byFile.contains(conflict.file)) {
                QStringList authors =
                    repository_.ask({"log", "--no-merges", "--format=%aN", theirCommits, "--", literal(conflict.file)})
                        .split('\n');
                authors.removeDuplicates();
                byFile.insert(conflict.file, authors.mid(0, 3).join(", "));
            }
            conflict.ourAuthor = repository_.config().value("user.name");
            conflict.theirAuthors = byFile[conflict.file];
        }
        return conflicts_;
    }

    QString mergedTree(const QString& theirs) {
        MergedTree merged = mergeCommits(repository_, head_, theirs, choices_, console_);
        conflicts_ = std::move(merged.conflicts);
        return merged.tree;
    }

    /// Unpublished edits to files that the merge changes too. Git would refuse to touch those.
    void carryEditsTo(const QString& result) {
        const Checkout before(repository_, head_, repository_.entries(head_));
        const Checkout after(repository_, result, repository_.entries(result));
        const QStringList changed = repository_.changedFiles() + ignoredFilesInTheWay(before, after);
        const Entries staged = changed.isEmpty() ? Entries() : indexEntries(repository_);
        for (const QString& path : changed) {
            const Entry incoming = after.entries().value(path);
            if (before.entries().value(path) == incoming || edited_.contains(path))
                continue;
            edited_ << path;
            const QFileInfo file(repository_.root() + '/' + path);
            if (file.isSymLink() || file.isDir() || incoming.isLink() || incoming.isSubmodule())
                continue;
            carriedEntries_.insert(path, incoming);
            carryStagedText(path, {before.entries().value(path), staged.value(path), incoming});
            const Content old = textIn(before, path);
            const Content working = workingText(path);
            if (const QString there = working && !incoming.exists() ? movedThere(old, before, after) : QString();
                !there.isEmpty()) {
                edited_ << there;
                carriedEntries_.insert(there, after.entries().value(there));
                swap(there, {}, settle(there, old, working, textIn(after, there)));
                swap(path, working, {});
            } else if (const QString here = !working && incoming.exists() ? movedHere(old, changed, after) : QString();
                       !here.isEmpty()) {
                swap(here, workingText(here), settle(path, old, workingText(here), textIn(after, path)));
            } else {
                swap(path, working, settle(path, old, working, textIn(after, path)));
            }
        }
    }

    /// Git would overwrite them without a word.
    QStringList ignoredFilesInTheWay(const Checkout& before, const Checkout& after) const {
        QStringList paths = differingPaths(before.entries(), after.entries());
        paths.removeIf([&](const QString& path) {
            return before.entries().contains(path) || !QFileInfo(repository_.root() + '/' + path).isFile();
        });
        return paths;
    }

    /// What is staged may be written nowhere else.
    void carryStagedText(const QString& path, const std::array<Entry, 3>& sides) {
        const auto& [base, staged, incoming] = sides;
        if (staged == base || !base.isFile() || !staged.isFile() || !incoming.isFile())
            return;
        const Merged merged =
            mergeFile(path, repository_.blob(base.id), repository_.blob(staged.id), repository_.blob(incoming.id));
        if (merged.conflicts.empty() || workingText(path) != repository_.blob(staged.id))
            restaged_.insert(path, {staged.mode, storeBlob(repository_, merged.bytes.value())});
    }

    Content workingText(const QString& path) const { return readIfThere(repository_.root() + '/' + path); }

    void swap(const QString& path, const Content& from, const Content& to) {
        if (from != to)
            swaps_.push_back({path, from, to});
    }

    /// Where the other side has moved a contract or product to; empty when it has not.
    QString movedThere(const Content& old, const Checkout& before, const Checkout& after) const {
        for (const QString& path : differingPaths(before.entries(), after.entries()))
            if (!before.entries().contains(path) && mayHoldAsset(path) &&
                !QFileInfo::exists(repository_.root() + '/' + path) && holdSameAsset(old, textIn(after, path)))
                return path;
        return {};
    }

    /// The same for a move that is not committed here yet.
    QString movedHere(const Content& old, const QStringList& changed, const Checkout& after) const {
        for (const QString& path : changed)
            if (!after.entries().contains(path) && mayHoldAsset(path) && holdSameAsset(old, workingText(path)))
                return path;
        return {};
    }

    /// Git is told that the edited files have arrived already, and so it leaves them alone.
    void updateWorkingTree(const QString& result) {
        QString start = head_;
        if (start.isEmpty() || !carriedEntries_.isEmpty()) {
            const ScratchIndex index(repository_, head_);
            index.set(carriedEntries_);
            start = index.writeTree();
        }
        transaction_.swapFiles(swaps_);
        transaction_.stage(carriedEntries_);
        transaction_.checkOut(result, edited_, [&] {
            tryGit(repository_.root(), {"update-index", "-q", "--refresh"}, console_);
            repository_.change({"read-tree", "-m", "-u", "--no-recurse-submodules", start, result}, console_);
            if (!head_.isEmpty())
                repository_.change({"update-ref", "ORIG_HEAD", head_});
        });
        transaction_.stage(restaged_);
    }

    void commitMerge(const QString& revision, const QString& theirs, const QString& tree) {
        const bool isRemote = revision.startsWith("refs/remotes/");
        const QString name = revision.startsWith("refs/") ? revision.section('/', 2) : revision;
        const QString message = isRemote ? QString("Merge the updates of '%1'").arg(name.section('/', 1))
                                         : QString("Merge branch '%1'").arg(name);
        const ScratchIndex index(repository_, tree);
        writeFile(repository_.gitFolder() + "/MERGE_HEAD", theirs.toLatin1() + '\n');
        index.run({"hook", "run", "--ignore-missing", "pre-merge-commit"}, console_);
        transaction_.commit(index, tree, message, console_);
    }

    const Repository repository_;
    Transaction& transaction_;
    const Choices& choices_;
    const Console& console_;
    const QString head_;
    QStringList edited_;
    std::vector<FileSwap> swaps_;
    Entries carriedEntries_, restaged_;
    std::vector<Conflict> conflicts_;
};

/// Fetches, then merges the revision that `choose` names.
std::vector<Conflict> fetchAndMerge(const Repository& repository, const std::function<QString()>& choose,
                                    const Choices& choices, const Console& console) {
    std::vector<Conflict> conflicts;
    Transaction::run(repository, Journal::Kind::Merge, [&](Transaction& transaction) {
        if (!repository.config().baseRemote(transaction.from().branch).isEmpty())
            fetch(repository, console);
        conflicts = BranchMerger(repository, transaction, choices, console).merge(choose());
    });
    return conflicts;
}

} // namespace

std::vector<Conflict> pull(const Repository& repository, const Choices& choices, const Console& console) {
    requireRemote(repository);
    if (repository.position().branch.isEmpty())
        requireReadyToCommit(repository);
    const auto upstream = [&] {
        const State state = repository.state();
        if (state.upstream.isEmpty())
            throw Error(
                Tr::tr("%1 is not on the server yet, so it has no updates. Publish it first.").arg(state.branch));
        return "refs/remotes/" + state.upstream;
    };
    return fetchAndMerge(repository, upstream, choices, console);
}

std::vector<Conflict> mergeRevision(const Repository& repository, const QString& revision, const Console& console) {
    std::vector<Conflict> conflicts;
    Transaction::run(repository, Journal::Kind::Merge, [&](Transaction& transaction) {
        conflicts = BranchMerger(repository, transaction, Choices(), console).merge(revision);
    });
    return conflicts;
}

std::vector<Conflict> bringIn(const Repository& repository, const QString& branch, const Choices& choices,
                              const Console& console) {
    const auto newestCopy = [&] {
        const QString copy = "refs/remotes/" + repository.state().remote + '/' + branch;
        return repository.resolve(copy).isEmpty() ? branch : copy;
    };
    return fetchAndMerge(repository, newestCopy, choices, console);
}

} // namespace mw::git
