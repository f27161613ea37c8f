#include "model/git/transaction.h"

#include "model/base/assert.h"
#include "model/base/folder_lock.h"
#include "model/base/log.h"
#include "model/base/tr.h"
#include "model/git/rollback.h"

#include <QDirIterator>
#include <QThread>

namespace mw::git {
namespace {

QStringList lockFilesOf(const Repository& repository) {
    QStringList locks;
    const auto collect = [&](const QString& folder, QDirIterator::IteratorFlag depth) {
        for (QDirIterator lock(folder, {"*.lock"}, QDir::Files, depth); lock.hasNext();)
            locks << lock.next();
    };
    collect(repository.gitFolder(), QDirIterator::NoIteratorFlags);
    collect(repository.commonFolder(), QDirIterator::NoIteratorFlags);
    collect(repository.commonFolder() + "/refs", QDirIterator::Subdirectories);
    locks.removeDuplicates();
    return locks;
}

/// A killed Git leaves its locks. Those count as ours that were made in the minute after the journal's last entry, and
/// that no running Git gives up within a second.
void removeOurLocks(const Repository& repository, const QDateTime& lastEntry) {
    for (const QString& lock : lockFilesOf(repository)) {
        const QDateTime made = QFileInfo(lock).lastModified();
        if (made < lastEntry || made > lastEntry.addSecs(60))
            continue;
        const auto isStillThere = [&] { return QFileInfo(lock).lastModified() == made; };
        for (const QDeadlineTimer patience(1000); isStillThere() && !patience.hasExpired();)
            QThread::msleep(20);
        if (isStillThere())
            QFile::remove(lock);
    }
}

void requireUnlockedIndex(const Repository& repository) {
    const QString lock = repository.gitFolder() + "/index.lock";
    // An editor's own Git holds it for a moment now and then.
    for (const QDeadlineTimer patience(300); QFileInfo::exists(lock); QThread::msleep(20))
        if (patience.hasExpired())
            throw Error(Outcome{1, {}, QString("'%1': File exists").arg(lock)}.explanation());
}

bool hasHappened(const Repository& repository, const Journal& journal) {
    const Position now = repository.position();
    if (journal.kind == Journal::Kind::Record || journal.kind == Journal::Kind::Discard)
        return false;
    return now.commit != journal.from.commit || (now.branch != journal.from.branch && now.branch != journal.newBranch);
}

/// A commit from a scratch index leaves the user's behind. What they have staged since stays.
void catchUpIndex(const Repository& repository, const Journal& journal) {
    if (journal.kind != Journal::Kind::Publish || journal.index.isEmpty())
        return;
    const Repository whole = repository.whole();
    const QString head = whole.resolve("HEAD");
    const Entries present = indexEntries(whole);
    Entries committed;
    for (const auto& [path, before] : journal.index.asKeyValueRange())
        if (present.value(path) == before)
            committed.insert(path, whole.entry(head, path));
    setIndexEntries(whole, committed);
}

void forgetMerge(const Repository& repository, const Journal& journal) {
    if (journal.kind == Journal::Kind::Merge && !journal.checksOut.isEmpty() &&
        QFileInfo::exists(repository.gitFolder() + "/MERGE_HEAD"))
        repository.change({"merge", "--quit"});
}

struct Settled {
    bool happened = false;
    QString keptAside;
};

/// When this throws, the journal stays for another try.
Settled settle(const Repository& repository, const Journal& journal) {
    const CancelScope uninterrupted{Cancel()};
    Settled settled{hasHappened(repository, journal)};
    qCDebug(logGit) << "settling a transaction; happened:" << settled.happened;
    forgetMerge(repository, journal);
    if (settled.happened)
        catchUpIndex(repository, journal);
    else
        settled.keptAside = rollBack(repository, journal);
    QFile::remove(Journal::fileIn(repository));
    return settled;
}

QString accountOf(Journal::Kind kind, bool happened) {
    switch (kind) {
    case Journal::Kind::Publish:
        return happened ? Tr::tr("Publish was interrupted after its commit. Nothing is lost; publish again to finish.")
                        : Tr::tr("Publish was interrupted. Your work is as it was before; publish again.");
    case Journal::Kind::Merge:
        return happened ? Tr::tr("Getting updates was interrupted at its very end. It is complete, with your edits.")
                        : Tr::tr("Getting updates was interrupted. Your work is as it was before; get them again.");
    case Journal::Kind::Switch:
        return happened ? Tr::tr("The switch of branches was interrupted at its very end. It is complete.")
                        : Tr::tr("The switch of branches was interrupted. Your work is as it was before.");
    case Journal::Kind::Discard:
        return Tr::tr("Discarding was interrupted. Your edits are as they were before.");
    case Journal::Kind::Migrate:
        return Tr::tr("A migration was interrupted. Your files are as they were before; migrate again.");
    case Journal::Kind::Record:
        break;
    }
    return Tr::tr("An approval or waiver was interrupted, and was not recorded. Record it again.");
}

QString whereCopiesAre(const QString& folder) {
    return Tr::tr("Some files were changed again meanwhile, and were left so. Their earlier text is in %1.")
        .arg(folder);
}

/// The caller holds the lock, so the journal's process is gone.
/// A save gives its new text a name of six more letters for an instant, before that replaces the file.
void removeUnfinishedSaves(const Repository& repository, const Journal& journal) {
    for (const FileSwap& swap : journal.swaps) {
        const QFileInfo file(repository.whole().root() + '/' + swap.path);
        for (const QFileInfo& left :
             file.dir().entryInfoList({file.fileName() + ".??????"}, QDir::Files | QDir::Hidden))
            if (const Content bytes = readIfThere(left.filePath()); bytes == swap.after || bytes == swap.before)
                QFile::remove(left.filePath());
    }
}

QString recoverUnderLock(const Repository& repository) {
    const QFileInfo file(Journal::fileIn(repository));
    if (!file.exists())
        return {};
    const Journal journal = Journal::read(file.filePath());
    removeOurLocks(repository, file.lastModified());
    // Should this be killed too, its own locks are the next to go.
    journal.write(file.filePath());
    removeUnfinishedSaves(repository, journal);
    const Settled settled = settle(repository, journal);
    const bool isElsewhere = journal.kind == Journal::Kind::Publish && settled.happened &&
                             repository.resolve("HEAD^") != journal.from.commit;
    const QString account =
        isElsewhere ? Tr::tr("Publish was interrupted, and the branch has been changed since. Nothing is lost, "
                             "and a version may have been raised already. Review shows what is unpublished.")
                    : accountOf(journal.kind, settled.happened);
    return settled.keptAside.isEmpty() ? account : account + ' ' + whereCopiesAre(settled.keptAside);
}

} // namespace

Transaction::Transaction(const Repository& repository, Journal::Kind kind)
    : repository_(repository), journal_{.kind = kind, .from = repository.position()} {}

void Transaction::run(const Repository& repository, Journal::Kind kind,
                      const std::function<void(Transaction&)>& steps) {
    const FolderLock lock(repository.gitFolder(), FolderLock::Patience::Waits);
    if (!lock.isHeld())
        throw Error(Tr::tr("Another Meshwright is changing this repository. Wait until it is done, and try again."));
    recoverUnderLock(repository);
    if (kind != Journal::Kind::Record)
        requireUnlockedIndex(repository);
    Transaction transaction(repository, kind);
    transaction.save();
    try {
        steps(transaction);
    } catch (const std::exception& failure) {
        const QString copies = settle(repository, transaction.journal_).keptAside;
        if (copies.isEmpty())
            throw;
        const QString note = whereCopiesAre(copies);
        if (const auto* altered = dynamic_cast<const CommitAltered*>(&failure))
            throw CommitAltered(altered->message() + ' ' + note, altered->difference);
        throw Error(QString::fromUtf8(failure.what()) + "\n\n" + note);
    }
    QFile::remove(Journal::fileIn(repository));
}

void Transaction::save() const {
    journal_.write(Journal::fileIn(repository_));
}

void Transaction::swapFiles(const std::vector<FileSwap>& swaps) {
    if (swaps.empty())
        return;
    const size_t earlier = journal_.swaps.size();
    journal_.swaps.insert(journal_.swaps.end(), swaps.begin(), swaps.end());
    save();
    for (size_t done = 0; done < swaps.size(); ++done) {
        try {
            replaceFile(repository_.whole().root() + '/' + swaps[done].path, swaps[done].before, swaps[done].after);
        } catch (const Error&) {
            journal_.swaps.resize(earlier + done);
            throw;
        }
    }
}

void Transaction::rememberIndex(const QStringList& paths) {
    const Entries present = indexEntries(repository_);
    for (const QString& path : paths)
        if (!journal_.index.contains(path))
            journal_.index.insert(path, present.value(path));
    save();
}

void Transaction::stage(const Entries& entries) {
    if (entries.isEmpty())
        return;
    rememberIndex(entries.keys());
    setIndexEntries(repository_, entries);
}

void Transaction::checkOut(const QString& revision, const QStringList& edited, const std::function<void()>& checkout) {
    MW_ASSERT(journal_.checksOut.isEmpty());
    journal_.checksOut = revision;
    journal_.edited = edited;
    save();
    checkout();
}

void Transaction::startBranch(const QString& name) {
    journal_.newBranch = name;
    save();
    repository_.change({"switch", "--no-track", "--create", name});
}

QString Transaction::commit(const ScratchIndex& index, const QString& tree, const QString& message,
                            const Console& console) {
    const Repository whole = repository_.whole();
    if (whole.resolve("HEAD") != journal_.from.commit)
        throw Error(Tr::tr("Another program has moved the branch meanwhile. Look at the change, and try again."));
    if (journal_.kind == Journal::Kind::Publish)
        rememberIndex(differingPaths(whole.entries(journal_.from.commit), whole.entries(tree)));
    index.run({"commit", "--quiet", "--cleanup=whitespace", "--file=-"}, console, message.toUtf8());

    const CancelScope uninterrupted{Cancel()};
    const QString made = whole.resolve("HEAD");
    if (whole.objectId(made + "^{tree}") != tree || whole.resolve(made + '^') != journal_.from.commit)
        takeBack(made, tree);
    save();
    catchUpIndex(whole, journal_);
    return made;
}

void Transaction::takeBack(const QString& commit, const QString& tree) const {
    const Repository whole = repository_.whole();
    const QString ref = "refs/heads/" + whole.position().branch;
    const QString difference = whole.ask({"-c", "core.quotePath=false", "diff-tree", "-r", "--patch", tree, commit});
    if (whole.resolve(commit + '^') != journal_.from.commit)
        throw CommitAltered(
            Tr::tr("A further commit was made meanwhile (“%1”), so nothing was pushed. All commits stay. "
                   "Look at the difference, then try again.")
                .arg(whole.commits({"--max-count=1", commit}).front().subject),
            difference);
    if (journal_.from.commit.isEmpty())
        whole.change({"update-ref", "-d", ref, commit});
    else
        whole.change(
            {"update-ref", "-m", "meshwright: take back an altered commit", ref, journal_.from.commit, commit});
    throw CommitAltered(
        Tr::tr("A Git hook changed the commit after it was checked, so the commit was taken back and nothing was "
               "pushed. Look at the difference, then try again."),
        difference);
}

QString recoverInterrupted(const Repository& repository) {
    if (!QFileInfo::exists(Journal::fileIn(repository)))
        return {};
    const FolderLock lock(repository.gitFolder(), FolderLock::Patience::None);
    return lock.isHeld() ? recoverUnderLock(repository) : QString();
}

} // namespace mw::git
