#pragma once

#include "model/git/program.h"
#include "model/review/review.h"

#include <QUrl>

namespace mw::review {

/// A file that differs from the last commit.
struct PendingFile {
    QString path;
    /// A contract, a product, the settings or a record. Other files go only when the user picks them.
    bool suggested = false;
};
std::vector<PendingFile> pendingFiles(const git::Repository& repository, const Mesh& working);

/// A subject and a line for each change, for those of the review's files that are in `files`.
QString commitMessage(const Review& review, const QStringList& files);

struct PublishRequest {
    std::optional<QStringList> files; ///< by default the suggested ones
    QString message;                  ///< by default written from the changes
    QString base;
    Options options;
};

struct Publication {
    enum class Result { Blocked, NothingToDo, Committed, PushFailed, Pushed };
    Result result = Result::Blocked;
    Review review; ///< of what was chosen, with the versions raised
    QStringList files, raised, tags;
    QString message; ///< what happened, and what to do next
    QUrl pullRequest;
};

/// Raises versions as far as needed, checks exactly what would be committed, commits, tags on the base branch, and
/// pushes. A blocked change writes nothing. When the push fails, the commit stays and a later call pushes it.
Publication publish(const MeshPtr& saved, const PublishRequest& request, const git::Console& console = {});

/// The page that proposes the current branch for the base branch; empty on that branch, or for an unknown host.
QUrl pullRequestFor(const git::Repository& repository, const QString& baseBranch);

} // namespace mw::review
