#pragma once

#include "model/git/merge.h"
#include "model/git/program.h"
#include "model/git/repository.h"

#include <QUrl>

/// What changes a repository. Nothing here forces a push, and whatever throws has left the user's work intact.
namespace mw::git {

void clone(const QString& url, const QString& folder, const Console& console = {});
/// The folder name that `git clone` would choose.
QString folderNameFor(const QString& url);
/// Names the address `origin`. It is not contacted.
void addRemote(const Repository& repository, const QString& url);
void fetch(const Repository& repository, const Console& console = {});
/// What was typed as a branch's name, with hyphens for its spaces.
QString branchNameFor(const QString& typed);
/// Starts a branch here, taking unpublished edits along.
void createBranch(const Repository& repository, const QString& name);
/// Those of the edited files that the branch has otherwise than this one, so that their edits cannot come along.
QStringList editsInTheWay(const Repository& repository, const QString& branch, QStringList edited);
/// A remote's branch, such as `origin/x`, gets a local one.
void switchBranch(const Repository& repository, const QString& name, const Console& console = {});
/// Puts files back as HEAD has them. Returns the folder in which copies of what they held are kept.
QString discard(const Repository& repository, const QStringList& paths);

/// Throws, with the cure, when HEAD is detached, a merge is half done or Git lacks the user's name.
void requireReadyToCommit(const Repository& repository);
/// Commits exactly these files, whatever else is staged.
void commit(const Repository& repository, const QStringList& paths, const QString& message,
            const Console& console = {});
/// Pushes the current branch to the branch of its name, with these tags, all or nothing.
void push(const Repository& repository, const QStringList& tags, const Console& console = {});

/// Merges a revision into the current branch and carries unpublished edits over, field by field. When conflicts remain
/// that `choices` do not settle, returns them and has changed nothing.
std::vector<Conflict> mergeFrom(const Repository& repository, const QString& revision, const Choices& choices = {},
                                const Console& console = {});
/// Fetches, then merges the branch's copy on the remote.
std::vector<Conflict> pull(const Repository& repository, const Choices& choices = {}, const Console& console = {});

/// The page that opens a pull request on GitHub, GitLab, Bitbucket or Azure DevOps; empty for any other remote.
QUrl pullRequestUrl(const QString& remoteUrl, const QString& branch, const QString& base);

} // namespace mw::git
