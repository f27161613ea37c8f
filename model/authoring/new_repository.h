#pragma once

#include <QStringList>

namespace mw {

struct RepositoryExtras {
    bool workflow = false;   ///< a GitHub workflow that runs `check`
    bool hook = false;       ///< a pre-push hook that runs it
    bool codeOwners = false; ///< from the team handles in the settings
};

/// Makes `folder` a Git repository with settings, adding only what is missing. Returns the files that it wrote.
QStringList startRepository(const QString& folder, const RepositoryExtras& extras = {});

} // namespace mw
