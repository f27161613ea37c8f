#include "model/git/operations.h"

#include "model/base/tr.h"
#include "model/git/checkout.h"
#include "model/git/rollback.h"
#include "model/git/transaction.h"

#include <QDir>
#include <QRegularExpression>

namespace mw::git {
namespace {

/// The way of the working files back to HEAD.
struct Reversion {
    std::vector<FileSwap> swaps;
    Entries entries;
};

Reversion reversionOf(const Repository& repository, const QStringList& paths) {
    const Repository whole = repository.whole();
    const QString head = whole.resolve("HEAD");
    Reversion reversion;
    for (const QString& path : paths)
        reversion.entries.insert(repository.prefix() + path, repository.entry(head, path));
    Entries files = reversion.entries;
    files.removeIf([](const Entries::iterator& entry) { return !entry->isFile(); });
    const Checkout committed(whole, head, files);
    const QString written = files.isEmpty() ? QString() : committed.writeOut(files.keys());
    for (const QString& path : reversion.entries.keys()) {
        const QFileInfo file(whole.root() + '/' + path);
        if (file.isSymLink() || file.isDir() || reversion.entries[path].isLink())
            throw Error(
                Tr::tr("%1 is a link or a folder, which Meshwright leaves alone. Put it back with Git.").arg(path));
        reversion.swaps.push_back({path, readIfThere(file.filePath()),
                                   files.contains(path) ? Content(readFile(written + '/' + path)) : std::nullopt});
    }
    return reversion;
}

QString discardWithin(Transaction& transaction, const Repository& repository, const QStringList& paths) {
    if (paths.isEmpty())
        return {};
    const Reversion reversion = reversionOf(repository, paths);
    const QString copies = keepAside(repository, reversion.swaps);
    transaction.swapFiles(reversion.swaps);
    transaction.stage(reversion.entries);
    // A deleted file comes back with the permissions that Git keeps for it.
    for (const FileSwap& swap : reversion.swaps)
        if (QFile file(repository.whole().root() + '/' + swap.path); reversion.entries[swap.path].mode == 0100755)
            file.setPermissions(file.permissions() | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther);
    return copies;
}

void requireAddress(const QString& url) {
    if (url.isEmpty())
        throw Error(Tr::tr("Give the address of the repository on your Git server."));
}

} // namespace

void clone(const QString& url, const QString& folder, const Console& console) {
    if (QFileInfo::exists(folder) && !QDir(folder).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot))
        throw Error(Tr::tr("%1 already has files in it. Choose a new or empty folder.").arg(folder));
    runGit({}, {"clone", "--progress", "--", url, folder}, console);
}

QString folderNameFor(const QString& url) {
    static const QRegularExpression ending(R"((/?\.git)?/*$)");
    return safeFileName(url.trimmed().remove(ending).section(QRegularExpression("[/:]"), -1));
}

QString serverAddress(const Repository& repository) {
    const Config config = repository.config();
    return config.value("remote." + config.baseRemote(repository.position().branch) + ".url");
}

void setServerAddress(const Repository& repository, const QString& url) {
    requireAddress(url);
    const QString remote = repository.config().baseRemote(repository.position().branch);
    repository.change(
        {"remote", remote.isEmpty() ? "add" : "set-url", "--", remote.isEmpty() ? "origin" : remote, url});
}

void testAddress(const Repository& repository, const QString& url, const Console& console) {
    requireAddress(url);
    runGit(repository.root(), {"ls-remote", "--", url, "HEAD"}, console);
}

void requireRemote(const Repository& repository) {
    if (repository.config().baseRemote(repository.position().branch).isEmpty())
        throw Error(
            Tr::tr("This repository has no server. Give its address in the Repository menu, or with git remote add."));
}

void fetch(const Repository& repository, const Console& console) {
    requireRemote(repository);
    const Config config = repository.config();
    const QString branch = repository.position().branch;
    QStringList remotes{config.baseRemote(branch), config.pushTarget(branch).remote};
    remotes.removeDuplicates();
    for (const QString& remote : remotes)
        repository.change({"fetch", "--progress", "--prune", "--", remote}, console);
}

void fetchEverything(const Repository& repository, const Console& console) {
    requireRemote(repository);
    const QString remote = repository.config().baseRemote(repository.position().branch);
    repository.change({"remote", "set-branches", "--", remote, "*"});
    const QStringList depth = repository.isShallow() ? QStringList{"--unshallow"} : QStringList();
    repository.change(QStringList{"fetch", "--progress"} + depth + QStringList{"--", remote}, console);
    tryGit(repository.root(), {"remote", "set-head", "--auto", "--", remote}, console);
}

void fetchSubmodule(const Repository& repository, const QString& path, const Console& console) {
    repository.change({"submodule", "update", "--init", "--recursive", "--progress", "--", literal(path)}, console);
}

bool hasIdentity(const Repository& repository) {
    return tryGit(repository.root(), {"var", "GIT_AUTHOR_IDENT"}).exit == 0;
}

void setIdentity(const Repository& repository, const QString& name, const QString& address) {
    if (name.trimmed().isEmpty() || !address.contains('@'))
        throw Error(Tr::tr("Give a name and an email address."));
    repository.change({"config", "--", "user.name", name.trimmed()});
    repository.change({"config", "--", "user.email", address.trimmed()});
}

void requireReadyToCommit(const Repository& repository, const QString& newBranch) {
    if (repository.isBusy())
        throw Error(Tr::tr("A merge or rebase is half done in this repository. Finish or abort it with Git first."));
    if (repository.position().branch.isEmpty() && newBranch.isEmpty())
        throw Error(Tr::tr(
            "You are on no branch (detached HEAD), where a commit would get lost. Start a new branch first; your edits come along."));
    repository.ask({"var", "GIT_AUTHOR_IDENT"});
}

QString branchNameFor(const QString& typed) {
    return typed.simplified().replace(' ', '-');
}

void requireFreeBranchName(const Repository& repository, const QString& name) {
    if (name.startsWith('-') || name == "HEAD" ||
        tryGit(repository.root(), {"check-ref-format", "refs/heads/" + name}).exit != 0)
        throw Error(
            Tr::tr("“%1” cannot be a branch's name. Use letters, digits and hyphens, without spaces.").arg(name));
    if (repository.localBranches().contains(name))
        throw Error(Tr::tr("There is already a branch %1. Switch to it, or choose another name.").arg(name));
}

void createBranch(const Repository& repository, const QString& name) {
    requireFreeBranchName(repository, name);
    Transaction::run(repository, Journal::Kind::Switch,
                     [&](Transaction& transaction) { transaction.startBranch(name); });
}

QStringList editsInTheWay(const Repository& repository, const QString& branch, QStringList edited) {
    const Entries here = repository.entries(repository.resolve("HEAD"));
    const Entries there = repository.entries(repository.requireRevision(branch));
    edited.removeDuplicates();
    edited.removeIf([&](const QString& path) { return here.value(path) == there.value(path); });
    return edited;
}

QString switchBranch(const Repository& repository, const QString& name, const QStringList& discarded,
                     const Console& console) {
    const QStringList local = repository.localBranches();
    const QString own = local.contains(name) ? name : name.section('/', 1);
    const bool exists = local.contains(own);
    const QString ref = exists ? "refs/heads/" + own : "refs/remotes/" + name;
    const QStringList command =
        exists ? QStringList{"switch", "--", own} : QStringList{"switch", "--track", "--create", own, ref};
    QString copies;
    Transaction::run(repository, Journal::Kind::Switch, [&](Transaction& transaction) {
        const QString commit = repository.requireRevision(ref);
        copies = discardWithin(transaction, repository, discarded);
        transaction.checkOut(commit, repository.whole().changedFiles(), [&] { repository.change(command, console); });
    });
    return copies;
}

QString discard(const Repository& repository, const QStringList& paths) {
    QString copies;
    Transaction::run(repository, Journal::Kind::Discard,
                     [&](Transaction& transaction) { copies = discardWithin(transaction, repository, paths); });
    return copies;
}

Outcome tryPush(const Repository& repository, const QString& remote, const QStringList& options,
                const QStringList& refspecs, const Console& console) {
    const QStringList command{
        "-c", "remote." + remote + ".mirror=false", "push", "--porcelain", "--progress", "--no-follow-tags"};
    return tryGit(repository.root(), command + options + QStringList{"--", remote} + refspecs, console);
}

void push(const Repository& repository, const PushTarget& target, const QStringList& alongside,
          const Console& console) {
    const QString branch = repository.position().branch;
    const QStringList refspec{"refs/heads/" + branch + ':' + target.ref};
    const Config config = repository.config();
    // A branch that is pushed to a fork goes on following the shared repository.
    const bool startsFollowing = target.remote == config.baseRemote(branch) && target.ref.startsWith("refs/heads/") &&
                                 (config.upstream(branch).remote.isEmpty() || target.isAmbiguous);
    const auto pushOrThrow = [&](const QStringList& refspecs) {
        if (const Outcome outcome = tryPush(repository, target.remote, {}, refspecs, console); outcome.exit != 0)
            throw Error(outcome.explanation());
    };
    if (alongside.isEmpty()) {
        pushOrThrow(refspec);
    } else if (const Outcome together = tryPush(repository, target.remote, {"--atomic"}, refspec + alongside, console);
               together.err.contains("does not support --atomic")) {
        pushOrThrow(refspec);
        pushOrThrow(alongside);
    } else if (together.exit != 0) {
        throw Error(together.explanation());
    }
    if (startsFollowing) {
        const CancelScope uninterrupted{Cancel()};
        repository.change({"config", "--replace-all", "branch." + branch + ".merge", target.ref});
        repository.change({"config", "--replace-all", "branch." + branch + ".remote", target.remote});
    }
}

void learnWhetherPushArrived(const Repository& repository, const Console& console) {
    const State state = repository.state();
    if (state.push.remote.isEmpty() || state.pushed == state.head)
        return;
    const Outcome listed = tryGit(repository.root(), {"ls-remote", "--", state.push.remote, state.push.ref}, console);
    const QString tip = repository.resolve(QString::fromUtf8(listed.out).section('\t', 0, 0));
    const bool isNewer = !tip.isEmpty() && (state.pushed.isEmpty() || repository.isAncestor(state.pushed, tip));
    if (isNewer && repository.isAncestor(tip, state.head))
        repository.change({"update-ref", state.push.trackingRef(), tip});
}

} // namespace mw::git
