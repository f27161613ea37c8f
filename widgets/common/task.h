#pragma once

#include "model/git/program.h"

class QWidget;

namespace mw::ui {

/// Runs `work` on another thread, and returns when it is done or throws what it threw. Meanwhile the window is drawn
/// and takes no input. Longer work gets a dialog that shows its progress, can cancel it, and asks what Git or SSH want
/// to know.
void runTask(QWidget* parent, const QString& title, const std::function<void(const git::Console&)>& work);

} // namespace mw::ui
