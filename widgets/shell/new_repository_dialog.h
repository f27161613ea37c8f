#pragma once

#include <QString>

class QWidget;

namespace mw::ui {

/// Asks where to start a repository and starts it. Returns its folder, or nothing when cancelled.
QString newRepository(QWidget* parent);

} // namespace mw::ui
