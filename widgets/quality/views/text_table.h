#pragma once

#include "widgets/common/theme.h"

#include <QAbstractTableModel>
#include <QTreeView>

#include <optional>

namespace mw::ui {

struct TableCell {
    QString text;
    std::optional<Tone> icon;
    /// Drawn in the colours of a failure.
    bool isMarked = false;
    bool isMuted = false;
    bool isAmount = false;
};
using TableRow = std::vector<TableCell>;

/// Rows of plain text, which never change once they are shown.
class TextTableModel : public QAbstractTableModel {
    Q_OBJECT
public:
    using QAbstractTableModel::QAbstractTableModel;
    void setRows(const QStringList& headers, std::vector<TableRow> rows);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : int(rows_.size()); }
    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : int(headers_.size());
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QStringList headers_;
    std::vector<TableRow> rows_;
};

class TextTable : public QTreeView {
    Q_OBJECT
public:
    TextTable(const QString& name, const QString& accessibleName);
    /// Columns fit their text, up to `widest` pixels.
    void setRows(const QStringList& headers, std::vector<TableRow> rows, int widest = 260);
    void setCurrentRow(int row) { setCurrentIndex(model_.index(row, 0)); }
    int currentRow() const { return currentIndex().row(); }

signals:
    void rowChosen(int row);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    TextTableModel model_;
};

} // namespace mw::ui
