#pragma once

#include <QList>

#include <functional>

class QAction;
class QWidget;

namespace mw::ui {

class Workspace;

/// Import, update from source, export, the HTML catalog and convert. `currentFile` gives the file that the user is at,
/// if any. The actions belong to `parent`, over which their dialogs open.
QList<QAction*> exchangeActions(Workspace& workspace, std::function<QString()> currentFile, QWidget* parent);

} // namespace mw::ui
