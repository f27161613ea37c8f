#pragma once

#include <QDateTime>
#include <QHash>
#include <QStringList>

#include <memory>
#include <optional>

struct git_repository;

namespace mw::git {

/// Where the working tree stands.
struct State {
    QString branch;   ///< empty when HEAD is detached
    QString head;     ///< empty before the first commit
    QString remote;   ///< the branch's own, else `origin`, else the first; empty when there is none
    QString upstream; ///< the branch's copy on the remote, such as `origin/main`, if there is one
    int ahead = 0, behind = 0;
};

struct Commit {
    QString id, author, subject;
    QDateTime time;
    QString path; ///< of the followed file, in this commit
};

/// Reads a repository. Paths are relative to `root`, which may be a folder inside it. One object a thread.
class Repository {
public:
    /// Nothing for a plain folder. Throws when there is a repository that cannot be opened.
    static std::optional<Repository> find(const QString& root);
    /// Throws for a plain folder too.
    static Repository open(const QString& root);

    const QString& root() const { return root_; }
    State state() const;
    bool isShallow() const;
    /// Whether a merge, rebase or the like is half done.
    bool isBusy() const;
    QString config(const QString& key) const;
    QStringList localBranches() const;
    /// Such as `origin/main`.
    QStringList remoteBranches() const;
    /// The branch that the remote's HEAD names; empty when that is not known.
    QString defaultBranchOf(const QString& remote) const;

    /// The commit's id; empty when there is no such revision.
    QString resolve(const QString& revision) const;
    /// The same, but throws when there is none.
    QString requireRevision(const QString& revision) const;
    /// Empty when the known history has none.
    QString mergeBase(const QString& a, const QString& b) const;
    /// The commits that changed a file, newest first and across moves. `mainline` follows first parents only, and so
    /// tells when each change reached the branch.
    std::vector<Commit> history(const QString& revision, const QString& path, bool mainline = false) const;

    /// Each file's blob id.
    QHash<QString, QByteArray> files(const QString& commit) const;
    QByteArray blob(const QByteArray& id) const;
    std::optional<QByteArray> read(const QString& commit, const QString& path) const;
    /// The files that differ between HEAD and the working tree, new ones too.
    QStringList changedFiles() const;

private:
    Repository() = default;
    QStringList branches(bool remote) const;

    std::shared_ptr<git_repository> handle_;
    QString root_;
    QString prefix_; ///< of `root` within the repository, with its slash
};

/// The id that these bytes have as a blob.
QByteArray blobId(const QByteArray& bytes);

} // namespace mw::git
