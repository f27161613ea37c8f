#pragma once

#include "model/git/index.h"
#include "model/git/journal.h"

namespace mw::git {

/// Thrown when the branch does not end in the commit that was asked for.
class CommitAltered : public Error {
public:
    CommitAltered(const QString& message, QString changes) : Error(message), difference(std::move(changes)) {}
    /// From what was asked for to what the hook made of it, as a unified diff.
    QString difference;
};

/// One change of a repository that finishes, or leaves everything as it was. What it is about to do is first written to
/// a journal. It has happened once HEAD has moved; until then a failure rolls it back, and after a kill the next
/// `recoverInterrupted` does. The user's edits never leave the working tree on the way.
class Transaction {
public:
    /// Runs `steps` while no other transaction runs in this working tree, and throws what they throw.
    static void run(const Repository& repository, Journal::Kind kind, const std::function<void(Transaction&)>& steps);

    /// Where HEAD stood at the start.
    const Position& from() const { return journal_.from; }

    /// Replaces working files, by paths from the top. Throws FileChanged when one is not as `before` says.
    void swapFiles(const std::vector<FileSwap>& swaps);
    /// Sets entries of the user's index.
    void stage(const Entries& entries);
    /// Runs `checkout`, in which Git rewrites the working files to this commit or tree, leaving out the `edited` ones.
    void checkOut(const QString& revision, const QStringList& edited, const std::function<void()>& checkout);
    /// Starts a branch at HEAD and moves to it.
    void startBranch(const QString& name);
    /// Commits `index`, which holds `tree`, with the user's hooks and signing, and brings the user's index up to date.
    /// Throws CommitAltered when the commit holds anything else. Returns its id.
    QString commit(const ScratchIndex& index, const QString& tree, const QString& message, const Console& console);

private:
    Transaction(const Repository& repository, Journal::Kind kind);
    void rememberIndex(const QStringList& paths);
    /// Only a commit that a hook has altered. Further ones may be the user's own, and stay.
    [[noreturn]] void takeBack(const QString& commit, const QString& tree) const;
    void save() const;

    Repository repository_;
    Journal journal_;
};

/// Finishes or rolls back a transaction whose process was killed, and says in a sentence what came of it. Empty when
/// there was none, or when it still runs.
QString recoverInterrupted(const Repository& repository);

} // namespace mw::git
