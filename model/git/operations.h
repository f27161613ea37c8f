#pragma once

#include "model/git/merge.h"
#include "model/git/repository.h"

/// What changes a repository. Nothing here forces a push, and whatever throws has left the user's work intact.
namespace mw::git {

void clone(const QString& url, const QString& folder, const Console& console = {});
/// The folder name that `git clone` would choose.
QString folderNameFor(const QString& url);
/// That of the remote that holds the base branch; empty when there is none.
QString serverAddress(const Repository& repository);
/// Changes it, or adds the remote `origin`. It is not contacted.
void setServerAddress(const Repository& repository, const QString& url);
/// Throws, with the cause, unless a repository answers there.
void testAddress(const Repository& repository, const QString& url, const Console& console = {});
void requireRemote(const Repository& repository);
/// From the base branch's remote, and from the one that this branch is pushed to.
void fetch(const Repository& repository, const Console& console = {});
/// Every branch with all its history, also into a clone that was made shallow or of one branch.
void fetchEverything(const Repository& repository, const Console& console = {});
void fetchSubmodule(const Repository& repository, const QString& path, const Console& console = {});

/// Whether Git has a name and an address to commit with.
bool hasIdentity(const Repository& repository);
/// Keeps them for this repository. Throws unless both are given.
void setIdentity(const Repository& repository, const QString& name, const QString& address);
/// Throws, with the cure, when a merge is half done, Git lacks the user's name, or HEAD is detached and no new branch
/// is to be started.
void requireReadyToCommit(const Repository& repository, const QString& newBranch = {});

/// What was typed as a branch's name, with hyphens for its spaces.
QString branchNameFor(const QString& typed);
/// Throws when no new branch can have this name.
void requireFreeBranchName(const Repository& repository, const QString& name);
/// Starts a branch here, taking unpublished edits along.
void createBranch(const Repository& repository, const QString& name);
/// Those of the edited files that the branch has otherwise than this one, so that their edits cannot come along.
QStringList editsInTheWay(const Repository& repository, const QString& branch, QStringList edited);
/// A remote's branch, such as `origin/x`, gets a local one. The edits of `discarded` go only if the switch works.
/// Returns the folder in which copies of them are kept.
QString switchBranch(const Repository& repository, const QString& name, const QStringList& discarded = {},
                     const Console& console = {});
/// Puts files back as HEAD has them. Returns the folder in which copies of what they held are kept.
QString discard(const Repository& repository, const QStringList& paths);

/// Fetches, then merges what the branch follows, and carries unpublished edits over, field by field. When conflicts
/// remain that `choices` do not settle, returns them and has changed nothing.
std::vector<Conflict> pull(const Repository& repository, const Choices& choices = {}, const Console& console = {});
/// The same for another branch, in the remote's copy where there is one.
std::vector<Conflict> bringIn(const Repository& repository, const QString& branch, const Choices& choices = {},
                              const Console& console = {});

/// The same for a revision that is here already.
std::vector<Conflict> mergeRevision(const Repository& repository, const QString& revision, const Console& console = {});

/// Pushes exactly these refs, each given as `source:destination`.
Outcome tryPush(const Repository& repository, const QString& remote, const QStringList& options,
                const QStringList& refspecs, const Console& console);
/// Pushes the current branch, and refs given as `source:destination` with it: all at once where the server can, else
/// the branch first.
void push(const Repository& repository, const PushTarget& target, const QStringList& alongside,
          const Console& console = {});
/// A push may have arrived without word of it coming back. This asks the server, and moves the remote's copy of the
/// branch up to the last of our own commits that it has. A server that does not answer changes nothing.
void learnWhetherPushArrived(const Repository& repository, const Console& console = {});

} // namespace mw::git
