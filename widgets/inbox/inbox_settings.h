#pragma once

#include "widgets/common/workspace.h"

namespace mw::ui {

/// How often the inbox is fetched, and to which chat its new items go.
void editInboxSettings(Workspace& workspace, QWidget* parent);

} // namespace mw::ui
