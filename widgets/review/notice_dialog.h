#pragma once

#include "model/review/remedies.h"

class QWidget;

namespace mw::ui {

/// Shows each owner's notice, to edit, to copy or to open as mail.
void showNotices(std::vector<review::Notice> notices, QWidget* parent);

} // namespace mw::ui
