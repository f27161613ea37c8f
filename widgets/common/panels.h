#pragma once

#include <QAction>

namespace mw::ui {

/// The editor's panels that can be shut. Each is a command that is ticked while its panel is open.
class Panels : public QObject {
    Q_OBJECT
public:
    Panels();
    QList<QAction*> all() const { return {columnDetails, liveImpact, problems}; }

    QAction* const columnDetails;
    QAction* const liveImpact;
    QAction* const problems;

private:
    QAction* toggle(const char* name, const QString& text, Qt::Key key, bool isOpen);
};

} // namespace mw::ui
