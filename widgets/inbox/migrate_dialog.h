#pragma once

#include "widgets/common/workspace.h"

namespace mw::ui {

/// Shows the edits and what is left, and makes them as one step of Undo, unsaved. Nothing when it is cancelled.
std::optional<requests::Migration> migrateInteractively(Workspace& workspace, const requests::MigrationGoal& goal,
                                                        QWidget* parent);

} // namespace mw::ui
