#pragma once

#include "widgets/common/workspace.h"

#include <QWidget>

namespace mw::ui {

/// A contract's columns, who reads each, and those that nobody was seen to read. `contract` is of `mesh`.
QWidget* columnsCard(Workspace& workspace, const MeshPtr& mesh, const Contract& contract);

} // namespace mw::ui
