#pragma once

#include <QString>

class QWidget;

namespace mw::ui {

class Workspace;

/// Runs the one rule at `rulePointer`, as it is being edited, and shows its result in a dialog. It uses the data that
/// is chosen on the Quality page, else the contract's first local server. The run is not kept.
void tryRule(Workspace& workspace, const QString& file, const QString& rulePointer, QWidget* parent);

} // namespace mw::ui
