#pragma once

#include "widgets/editor/schema/schema_model.h"

#include <QTreeView>

namespace mw::ui {

/// The tree grid. It keeps selection, folding, filter, scroll position and an open cell while the document changes
/// under it.
class SchemaGrid : public QTreeView {
    Q_OBJECT
public:
    explicit SchemaGrid(Binding& binding);

    void refresh();
    SchemaModel& rows() { return model_; }
    /// Shows only the rows with this text in a cell, and what they are in.
    void setFilter(const QString& text);
    QString currentPointer() const { return model_.pointerOf(currentIndex()); }
    /// In the order of the file.
    QStringList selectedPointers() const;
    void select(const QStringList& pointers);

signals:
    /// The current row or the selection is another one.
    void chosen();

protected:
    void commitData(QWidget* editor) override;
    void rowsInserted(const QModelIndex& parent, int first, int last) override;
    void dataChanged(const QModelIndex& topLeft, const QModelIndex& bottomRight, const QList<int>& roles) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex& index, const QEvent* event) const override;
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    bool applyFilter(const QModelIndex& parent);
    void unfold(const QModelIndex& index);
    /// Null unless a cell is open.
    QWidget* openCell() const;
    void handInCell(Buffer::Editors then);
    void refreshOpenCell();
    /// Whether the filter hides a row inside this one, while another inside it is selected.
    bool isOnlyAboveMatches(const QModelIndex& index) const;
    void addDraft(std::vector<yaml::Edit>& drafts) const;
    void chooseColumns();
    int usualWidth(int column) const;
    /// The row to turn to when the one at the pointer has gone.
    QModelIndex rowInPlaceOf(const QString& pointer) const;

    Binding& binding_;
    SchemaModel model_;
    QString filter_;
    bool rowsCameOrWent_ = false;
    bool refreshing_ = false;
    bool committing_ = false;
};

} // namespace mw::ui
