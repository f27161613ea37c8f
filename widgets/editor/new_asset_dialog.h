#pragma once

class QWidget;

namespace mw::ui {

class Workspace;

/// Asks for a template and a name, and opens the new contract or product, unsaved, in the editor.
void newAsset(Workspace& workspace, bool isProduct, QWidget* parent);

} // namespace mw::ui
