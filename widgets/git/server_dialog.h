#pragma once

#include "widgets/common/workspace.h"

class QWidget;

namespace mw::ui {

/// Asks for the address of the repository on its server, and tries it before it is kept.
void editServerAddress(Workspace& workspace, QWidget* parent);

} // namespace mw::ui
