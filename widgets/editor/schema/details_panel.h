#pragma once

#include "widgets/editor/form/shape_form.h"

namespace mw::ui {

class Banner;
class ColumnReaders;

/// Every attribute of one table or column, with the shared definition that it follows.
class DetailsPanel : public QWidget {
    Q_OBJECT
public:
    explicit DetailsPanel(Binding& binding);

    /// `selected` is how many rows are; with several it shows no form.
    void present(const QString& pointer, qsizetype selected);
    void reveal(const QString& pointer);

private:
    ShapeForm* formFor(const QString& pointer);
    void showDefinition();
    void takeDefinition();
    void link(bool toOne);

    Binding& binding_;
    QLabel* title_;
    Banner* definition_;
    QPushButton* link_;
    QPushButton* unlink_;
    QPushButton* take_;
    ColumnReaders* readers_;
    std::map<const standard::Shape*, ShapeForm*> forms_;
    ShapeForm* form_ = nullptr;
    /// What the definition was looked up in.
    MeshPtr mesh_;
    /// The link, in that snapshot.
    yaml::Node written_;
};

} // namespace mw::ui
