#pragma once

#include "model/git/merge.h"
#include "widgets/common/workspace.h"

class QWidget;

namespace mw::ui {

using Merge =
    std::function<std::vector<git::Conflict>(const git::Repository&, const git::Choices&, const git::Console&)>;

/// Saves, merges, and asks only about real conflicts. Returns what has arrived in words, which are empty when nothing
/// has; nothing when the user gives up. Throws what the merge throws.
std::optional<QString> mergeUpdates(Workspace& workspace, const Merge& how, QWidget* parent);

} // namespace mw::ui
