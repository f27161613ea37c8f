#pragma once

#include "model/project/project.h"

class QWidget;

namespace mw::ui {

/// Runs `work` on another thread behind a dialog that shows its progress, can cancel it, and asks what Git or SSH want
/// to know. Returns when it is done, and throws what it threw.
void runGitTask(QWidget* parent, const QString& title, const std::function<void(const git::Console&)>& work);

/// Asks for a name and address when Git has none, and keeps them in this repository. False when the user declines.
bool ensureIdentity(QWidget* parent, const Project& project);

} // namespace mw::ui
