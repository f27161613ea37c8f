#pragma once

#include <QString>

class QWidget;

namespace mw::ui {

/// Asks for an address and a folder, and clones. Returns the new repository's root; empty when the user cancels.
QString cloneRepository(QWidget* parent);

} // namespace mw::ui
