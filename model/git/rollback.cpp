#include "model/git/rollback.h"

#include "model/git/checkout.h"
#include "model/git/index.h"
#include "model/git/lines.h"
#include "model/git/merge.h"

#include <QDir>

namespace mw::git {
namespace {

/// Whether Git wrote this file from `version`, wholly or, when it was killed, as far as the end of some block.
bool comesFrom(const QByteArray& working, const Checkout& version, const QString& path) {
    constexpr qsizetype block = 4096;
    if (!version.entries().value(path).isFile())
        return false;
    const QByteArray whole = withLineEndsOf(version.read(path, std::numeric_limits<int>::max()), working);
    return working == whole || (working.size() % block == 0 && whole.startsWith(working));
}

class Rollback {
public:
    Rollback(const Repository& repository, const Journal& journal)
        : repository_(repository.whole()), journal_(journal) {}

    std::vector<FileSwap> run() {
        leaveNewBranch();
        if (!journal_.checksOut.isEmpty())
            undoCheckout();
        std::vector<FileSwap> stuck;
        for (const FileSwap& swap : journal_.swaps)
            if (!swapBack(swap))
                stuck.push_back(swap);
        restoreIndex(journal_.index);
        return stuck;
    }

private:
    QString fileAt(const QString& path) const { return repository_.root() + '/' + path; }

    void leaveNewBranch() const {
        if (journal_.newBranch.isEmpty())
            return;
        const Position& from = journal_.from;
        if (repository_.position().branch == journal_.newBranch) {
            if (from.branch.isEmpty())
                repository_.change({"update-ref", "--no-deref", "HEAD", from.commit});
            else
                repository_.change({"symbolic-ref", "HEAD", "refs/heads/" + from.branch});
        }
        const QString ref = "refs/heads/" + journal_.newBranch;
        if (!from.commit.isEmpty() && repository_.refTarget(ref) == from.commit)
            repository_.change({"update-ref", "-d", ref, from.commit});
    }

    /// Entries that are right already are not set again, so that they keep their flags and times.
    void restoreIndex(Entries wanted) const {
        if (wanted.isEmpty())
            return;
        const Entries present = indexEntries(repository_);
        wanted.removeIf([&](const Entries::iterator& entry) { return present.value(entry.key()) == entry.value(); });
        setIndexEntries(repository_, wanted);
    }

    void undoCheckout() const {
        const Checkout before(repository_, journal_.from.commit, repository_.entries(journal_.from.commit));
        const Checkout after(repository_, journal_.checksOut, repository_.entries(journal_.checksOut));
        Entries touched;
        for (const QString& path : differingPaths(before.entries(), after.entries()))
            touched.insert(path, before.entries().value(path));
        for (const QString& path : journal_.edited)
            touched.remove(path);
        restoreIndex(touched);

        QStringList differing = repository_.changedFiles();
        differing.removeIf([&](const QString& path) { return !touched.contains(path); });
        after.prepare(differing);
        QStringList restored;
        for (const QString& path : differing) {
            const QFileInfo file(fileAt(path));
            const bool holdsText = file.isFile() && !file.isSymLink();
            const QByteArray working = holdsText ? readFile(file.filePath()) : QByteArray();
            if (holdsText && !comesFrom(working, after, path) && !comesFrom(working, before, path))
                continue;
            if (touched[path].exists())
                restored << path;
            else if (QFile::remove(file.filePath()))
                QDir(repository_.root()).rmpath(QFileInfo(path).path());
        }
        if (!restored.isEmpty())
            repository_.change({"checkout-index", "--force", "--index", "-z", "--stdin"}, {}, nulSeparated(restored));
        if (repository_.config().isOn("core.sparsecheckout"))
            tryGit(repository_.root(), {"sparse-checkout", "reapply"});
    }

    bool swapBack(const FileSwap& swap) const {
        const Content now = readIfThere(fileAt(swap.path));
        if (now == swap.before)
            return true;
        Content restored = swap.before;
        if (now != swap.after) {
            const Merged merged = mergeFile(swap.path, swap.after, now, swap.before);
            if (!now || !merged.conflicts.empty())
                return false;
            restored = merged.bytes;
        }
        replaceFile(fileAt(swap.path), now, restored);
        return true;
    }

    Repository repository_;
    const Journal& journal_;
};

} // namespace

QString rollBack(const Repository& repository, const Journal& journal) {
    std::vector<FileSwap> stuck = Rollback(repository, journal).run();
    std::erase_if(stuck, [](const FileSwap& swap) { return !swap.before; });
    return stuck.empty() ? QString() : keepAside(repository, stuck);
}

QString keepAside(const Repository& repository, const std::vector<FileSwap>& files) {
    const QString folder =
        stateFolder(repository.root()) + "/kept/" + QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmmss-zzz");
    for (const FileSwap& file : files) {
        const bool isInside = file.path.startsWith(repository.prefix());
        if (file.before)
            writeFile(folder + '/' + (isInside ? file.path.mid(repository.prefix().size()) : file.path), *file.before);
    }
    return folder;
}

} // namespace mw::git
