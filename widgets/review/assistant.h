#pragma once

#include "widgets/review/remedy_buttons.h"

namespace mw::ui {

/// Sets the ways out of a breaking change side by side, asks what the chosen one needs, and takes it.
void assistWithChange(Workspace& workspace, const HeldReview& held, QWidget* parent);

} // namespace mw::ui
