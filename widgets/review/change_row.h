#pragma once

#include "model/review/contract_review.h"
#include "widgets/common/workspace.h"

class QWidget;

namespace mw::ui {

/// A change in words behind its level's icon, with how it stands. Clicking it leads to its place.
QWidget* changeRow(Workspace& workspace, const review::JudgedChange& judged, bool withExplanation);

} // namespace mw::ui
