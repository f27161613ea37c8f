#pragma once

#include <QUrl>

namespace mw::git {

/// The page that opens a pull request from `branch` into `base`, on the forge that `remote` is pushed to: GitHub,
/// GitLab, Bitbucket, Azure DevOps, Gitea or Forgejo. Empty for any other remote. It never holds credentials.
///
/// Runs `git` and `ssh -G` in the working folder, so call it from a job. Neither contacts the server. Throws only when
/// Git cannot be started.
QUrl pullRequestUrl(const QString& folder, const QString& remote, const QString& branch, const QString& base);

} // namespace mw::git
