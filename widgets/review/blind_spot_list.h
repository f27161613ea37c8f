#pragma once

#include "model/review/review.h"
#include "widgets/common/workspace.h"

namespace mw::ui {

enum class BlindSpots { Counting, Harmless };

/// What a review did not see, each with its cure beside or below it. Dialogs belong to `owner`, which outlives it.
QWidget* blindSpotList(Workspace& workspace, const review::Review& review, BlindSpots which, Qt::Orientation cures,
                       QWidget* owner);

} // namespace mw::ui
