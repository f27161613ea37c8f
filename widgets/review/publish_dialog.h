#pragma once

#include "model/review/publish.h"
#include "widgets/common/workspace.h"

namespace mw::ui {

/// Saves, asks which files go and with what message, and publishes. Nothing when the user cancels.
std::optional<review::Publication> publishInteractively(Workspace& workspace,
                                                        std::shared_ptr<const review::Review> review, QWidget* parent);

} // namespace mw::ui
