#pragma once

#include "model/git/journal.h"

namespace mw::git {

/// Puts the branch, the index and the working files back as they were before the journal's transaction, however far it
/// got. What the user has edited since stays. It can be interrupted and run again. Where later edits overlap with what
/// it would put back, it keeps the earlier text aside and returns that folder.
QString rollBack(const Repository& repository, const Journal& journal);

/// Writes files to a new folder outside the repository, and returns it.
QString keepAside(const Repository& repository, const std::vector<FileSwap>& files);

} // namespace mw::git
