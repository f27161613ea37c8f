#pragma once

#include "widgets/editor/form/binding.h"

class QPushButton;
class QTreeWidget;

namespace mw::ui {

/// The problems of one file, each leading to its place, with its quick fix.
class ProblemsPanel : public QWidget {
    Q_OBJECT
public:
    explicit ProblemsPanel(Binding& binding);

private:
    void refresh();
    /// Selects the problem on the cursor's line, so that Ctrl+. cures that one.
    void followCursor();
    void showFix();
    const Finding* current() const;

    Binding& binding_;
    int cursorLine_ = -1;
    QPushButton* title_;
    QPushButton* fix_;
    QTreeWidget* list_;
};

} // namespace mw::ui
