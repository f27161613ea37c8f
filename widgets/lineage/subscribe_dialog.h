#pragma once

#include "widgets/common/workspace.h"

namespace mw::ui {

/// Asks which fields a consumer needs, for what and how fresh, and adds the request to its product as an unsaved edit.
/// `field` starts ticked.
void subscribe(Workspace& workspace, const QString& contractFile, QWidget* parent, const QString& field = {});

} // namespace mw::ui
