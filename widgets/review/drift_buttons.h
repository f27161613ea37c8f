#pragma once

#include "model/drift/mending.h"
#include "widgets/common/theme.h"
#include "widgets/common/workspace.h"

class QPushButton;

namespace mw::ui {

Tone toneOf(drift::Standing standing);

/// The two ways to mend drift, as far as they apply. It points into `mesh` and `base`.
QList<QPushButton*> driftButtons(Workspace& workspace, const MeshPtr& mesh, const std::vector<drift::Drift>& drift,
                                 QWidget* parent, const MeshPtr& base = {});

} // namespace mw::ui
