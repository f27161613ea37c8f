#pragma once

#include "widgets/editor/form/binding.h"

class QLabel;
class QLineEdit;
class QMenu;
class QStackedWidget;

namespace mw::ui {

class SchemaGrid;
class ShapeForm;

/// The schema section: the grid with its commands, and beside it every attribute of the current row.
class SchemaPane : public Pane {
    Q_OBJECT
public:
    explicit SchemaPane(Binding& binding);

    void refresh() override;
    void reveal(const QString& pointer) override;
    void startFinding();

private:
    QAction* command(const QString& name, const QString& text, const QString& iconName, const QKeySequence& shortcut,
                     const std::function<void()>& run);
    QLayout* makeToolbar();
    void fillBulkMenu(QMenu* menu);
    void showDetail();
    void addTable();
    void addColumn(bool inside);
    void startNaming(const QString& pointer);
    void removeSelected();
    void moveSelected(bool up);
    void paste();
    void editCell(const QModelIndex& index, const yaml::Value& value);
    /// Gives every selected column this value.
    void setForAll(const QStringList& pointers, const standard::Field& field, const yaml::Value& value);
    /// The selected tables and columns, without the parts of lists and maps.
    QStringList selectedElements() const;

    Binding& binding_;
    SchemaGrid* grid_;
    QLineEdit* filter_;
    QStackedWidget* pages_;
    QLabel* detailTitle_;
    QWidget* detail_;
    std::map<const standard::Shape*, ShapeForm*> forms_;
    ShapeForm* form_ = nullptr;
    QTimer detailPause_;
    bool detailIsStale_ = false;
};

} // namespace mw::ui
