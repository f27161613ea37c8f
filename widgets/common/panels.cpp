#include "widgets/common/panels.h"

namespace mw::ui {

Panels::Panels()
    : columnDetails(toggle("columnDetailsPanel", tr("Column details"), Qt::Key_D, false)),
      liveImpact(toggle("liveImpactPanel", tr("Live impact"), Qt::Key_I, true)),
      problems(toggle("problemsPanel", tr("List of problems"), Qt::Key_M, true)) {}

QAction* Panels::toggle(const char* name, const QString& text, Qt::Key key, bool isOpen) {
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcut(Qt::CTRL | Qt::SHIFT | key);
    action->setCheckable(true);
    action->setChecked(isOpen);
    return action;
}

} // namespace mw::ui
