#pragma once

#include "model/review/pending.h"
#include "model/review/review.h"
#include "model/review/tags.h"

#include <QUrl>

namespace mw::review {

/// A subject and a line for each change, for those of the review's files that are in `files`.
QString commitMessage(const Review& review, const QStringList& files);

/// The versions that a change brings.
Releases releasesIn(const Review& review);

struct PublishRequest {
    std::optional<QStringList> files; ///< by default the suggested ones
    QString message;                  ///< by default written from the changes
    /// Another branch that a proposal is meant for. What lands on the base branch is always judged against that.
    QString base;
    Options options;
    /// Started for the change, if it is published.
    QString newBranch;
    /// What the user saw. Publish stops when the repository is no longer so.
    std::optional<Preview> shown;
};

struct Publication {
    enum class Result { Blocked, NothingToDo, Committed, PushFailed, Pushed, Changed, Incomplete, Protected };
    Result result = Result::Blocked;
    Review review; ///< of what was chosen, with the versions raised
    QStringList files, raised, tags;
    QString message; ///< what happened, and what to do next
    QUrl pullRequest;
    /// The local commits that went along with the new one.
    std::vector<git::Commit> earlierCommits;
    /// For Changed: from what was checked or shown to what would have gone, as a unified diff.
    QString difference;
    /// Only approvals and waivers go, to a proposal that the server has already. They go whatever its verdict.
    bool sendsOnlyAnswers = false;
};

/// Raises versions as far as needed, judges the very commit that would be pushed, makes it, tags it on the base branch,
/// and pushes it where `git push` would. Unless the commit is made, everything stays as it was. When the push fails,
/// the commit stays and a later call pushes it. `saved` is the working tree's mesh.
Publication publish(const MeshPtr& saved, const PublishRequest& request, const git::Console& console = {});

/// What `publish` would act on, as far as the review. Branch, index and files stay as they are.
Publication rehearsePublishing(const Mesh& saved, const PublishRequest& request);

/// The page that proposes the current branch for the base branch; empty on that branch, or for an unknown host.
QUrl pullRequestFor(const git::Repository& repository, const QString& baseBranch);

} // namespace mw::review
