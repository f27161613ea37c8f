#include "widgets/quality/views/text_table.h"

#include "widgets/common/parts.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace mw::ui {
namespace {

/// The style sheet's rule for items hides the model's background.
class MarkedCellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        if (const QVariant background = index.data(Qt::BackgroundRole); background.isValid())
            painter->fillRect(option.rect.adjusted(0, 1, 0, -1), background.value<QColor>());
        QStyledItemDelegate::paint(painter, option, index);
    }
};

} // namespace

void TextTableModel::setRows(const QStringList& headers, std::vector<TableRow> rows) {
    beginResetModel();
    headers_ = headers;
    rows_ = std::move(rows);
    endResetModel();
}

QVariant TextTableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const TableCell& cell = rows_[index.row()][index.column()];
    switch (role) {
    case Qt::DisplayRole:
        return QString(cell.text).replace('\n', QChar(0x21b5));
    case Qt::ToolTipRole:
        return plainToolTip(cell.text);
    case Qt::DecorationRole:
        return cell.icon ? QVariant(toneIcon(*cell.icon)) : QVariant();
    case Qt::BackgroundRole:
        return cell.isMarked ? QVariant(theme().tint(Tone::Bad)) : QVariant();
    case Qt::ForegroundRole:
        return cell.isMarked  ? QVariant(theme().colors().bad)
               : cell.isMuted ? QVariant(theme().colors().muted)
                              : QVariant();
    case Qt::TextAlignmentRole:
        return int(Qt::AlignVCenter | (cell.isAmount ? Qt::AlignRight : Qt::AlignLeft));
    default:
        return {};
    }
}

QVariant TextTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= headers_.size())
        return {};
    if (role == Qt::TextAlignmentRole && !rows_.empty())
        return data(index(0, section), role);
    return role == Qt::DisplayRole ? QVariant(headers_[section]) : QVariant();
}

TextTable::TextTable(const QString& name, const QString& accessibleName) {
    setObjectName(name);
    styleList(this, accessibleName);
    setModel(&model_);
    setItemDelegate(new MarkedCellDelegate(this));
    header()->setResizeContentsPrecision(100);
}

void TextTable::setRows(const QStringList& headers, std::vector<TableRow> rows, int widest) {
    model_.setRows(headers, std::move(rows));
    for (int i = 0; i < headers.size(); ++i)
        setColumnWidth(i, std::min(widest, std::max(sizeHintForColumn(i), header()->sectionSizeHint(i)) + 12));
}

void TextTable::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTreeView::currentChanged(current, previous);
    if (current.isValid() && current.row() != previous.row())
        emit rowChosen(current.row());
}

} // namespace mw::ui
