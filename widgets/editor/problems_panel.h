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
    void showFix();
    const Finding* current() const;

    Binding& binding_;
    QPushButton* title_;
    QPushButton* fix_;
    QTreeWidget* list_;
};

} // namespace mw::ui
