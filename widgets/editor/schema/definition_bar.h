#pragma once

#include "widgets/editor/form/binding.h"

class QBoxLayout;

namespace mw::ui {

/// Says which code produces a table, and whether the two agree.
class DefinitionBar : public QWidget {
    Q_OBJECT
public:
    explicit DefinitionBar(Binding& binding);
    /// For the table that this pointer lies in.
    void present(const QString& pointer);

private:
    void rebuild();
    void choose();

    Binding& binding_;
    QBoxLayout* line_;
    int table_ = 0;
    MeshPtr shown_;
};

} // namespace mw::ui
