#pragma once

#include "widgets/common/workspace.h"

#include <QWidget>

namespace mw::ui {

/// A contract's columns, who reads each, and those that nobody was seen to read. `contract` is of `mesh`.
/// `chosen` is the column to begin with, follows the user, and must outlive the card.
QWidget* columnsCard(Workspace& workspace, const MeshPtr& mesh, const Contract& contract, QString& chosen);

} // namespace mw::ui
