#pragma once

#include <QString>

class QWidget;

/// Making, copying and moving a whole contract or product.
namespace mw::ui {

class Workspace;

/// Asks for a template and a name, and opens the new contract or product, unsaved, in the editor.
void newAsset(Workspace& workspace, bool isProduct, QWidget* parent);
void duplicateAsset(Workspace& workspace, const QString& file, QWidget* parent);
void moveAsset(Workspace& workspace, const QString& file, QWidget* parent);

} // namespace mw::ui
