#pragma once

#include "model/project/project.h"

class QWidget;

namespace mw::ui {

/// Asks for a name and address when Git has none, and keeps them in this repository. False when the user declines.
bool ensureIdentity(QWidget* parent, const Project& project);

} // namespace mw::ui
