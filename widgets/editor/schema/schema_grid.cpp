#include "widgets/editor/schema/schema_grid.h"

#include "model/authoring/field_edits.h"
#include "widgets/common/parts.h"

#include <QAbstractItemDelegate>
#include <QComboBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QPointer>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

#include <array>

namespace mw::ui {
namespace {

/// The value that a cell's editor holds; nothing while it is untouched.
std::optional<QString> typedInto(const QWidget* editor) {
    const auto* box = qobject_cast<const QComboBox*>(editor);
    if (const auto* line = qobject_cast<const QLineEdit*>(editor))
        return line->isModified() ? std::optional(line->text()) : std::nullopt;
    const int known = box->findText(box->currentText(), Qt::MatchFixedString);
    const QString value = known >= 0 ? box->itemData(known).toString() : box->currentText();
    return value != box->property("opened") && (known >= 0 || box->isEditable()) ? std::optional(value) : std::nullopt;
}

/// Offers the standard's choices in the cells that have some.
class ChoiceDelegate : public QStyledItemDelegate {
public:
    ChoiceDelegate(Binding& binding, SchemaModel& model, QObject* parent)
        : QStyledItemDelegate(parent), binding_(binding), model_(model) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override {
        const standard::Field& field = *model_.fieldOf(index);
        if (field.choices.empty()) {
            auto* line = static_cast<QLineEdit*>(QStyledItemDelegate::createEditor(parent, option, index));
            line->setMaxLength(1 << 24);
            line->setAccessibleName(field.label.text());
            connect(line, &QLineEdit::textEdited, &binding_.file(), &Buffer::drafted);
            return line;
        }
        auto* box = new QComboBox(parent);
        connect(box, &QComboBox::currentTextChanged, &binding_.file(), &Buffer::drafted);
        box->setEditable(!field.strictIn.has(binding_.edition()));
        box->setInsertPolicy(QComboBox::NoInsert);
        box->setMaxVisibleItems(12);
        box->setAccessibleName(field.label.text());
        for (const standard::Choice& choice : field.choices)
            if (choice.editions.has(binding_.edition()))
                box->addItem(choice.label.isEmpty() ? choice.value : choice.label.text(), choice.value);
        box->view()->setMinimumWidth(150);
        auto* self = const_cast<ChoiceDelegate*>(this);
        connect(box->view(), &QAbstractItemView::pressed, self, [self, box](const QModelIndex& picked) {
            box->setCurrentIndex(picked.row());
            box->hidePopup();
            emit self->commitData(box);
            emit self->closeEditor(box);
        });
        return box;
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        auto* box = qobject_cast<QComboBox*>(editor);
        if (box == nullptr)
            return QStyledItemDelegate::setEditorData(editor, index);
        box->setProperty("opened", index.data(Qt::EditRole));
        box->setCurrentIndex(box->findData(index.data(Qt::EditRole)));
        if (box->currentIndex() < 0)
            box->setEditText(index.data(Qt::EditRole).toString());
    }

    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override {
        if (const std::optional<QString> typed = typedInto(editor))
            model->setData(index, *typed);
    }

private:
    Binding& binding_;
    SchemaModel& model_;
};

QList<int> rowNumbersTo(QModelIndex index) {
    QList<int> numbers;
    for (; index.isValid(); index = index.parent())
        numbers.prepend(index.row());
    return numbers;
}

} // namespace

SchemaGrid::SchemaGrid(Binding& binding) : binding_(binding), model_(binding) {
    setObjectName("schemaGrid");
    setModel(&model_);
    styleList(this, tr("Tables and columns"));
    setRootIsDecorated(true);
    setExpandsOnDoubleClick(false);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    setItemDelegate(new ChoiceDelegate(binding, model_, this));
    setContextMenuPolicy(Qt::ActionsContextMenu);
    header()->setMinimumSectionSize(36);
    // The last one takes what is left.
    setColumnWidth(SchemaModel::ColumnCount - 1, 50);
    for (int column = 0; column < SchemaModel::ColumnCount - 1; ++column)
        setColumnWidth(column, usualWidth(column));
    for (const auto signal : {&QAbstractItemModel::rowsInserted, &QAbstractItemModel::rowsRemoved})
        connect(&model_, signal, this, [this] { rowsCameOrWent_ = true; });
    const auto announce = [this] {
        if (!refreshing_)
            emit chosen();
    };
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, announce);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, announce);
    connect(&binding.file(), &Buffer::draftsDue, this, &SchemaGrid::handInCell);
    connect(&binding.file(), &Buffer::draftsWanted, this, &SchemaGrid::addDraft);
}

QWidget* SchemaGrid::openCell() const {
    return state() == EditingState ? indexWidget(currentIndex()) : nullptr;
}

void SchemaGrid::handInCell(Buffer::Editors then) {
    const QPointer editor = openCell();
    if (!editor || committing_)
        return;
    commitData(editor);
    auto* line = qobject_cast<QLineEdit*>(editor.data());
    if (line != nullptr && then == Buffer::Editors::StayOpen)
        line->setModified(line->text().trimmed() != currentIndex().data(Qt::EditRole));
    else if (editor)
        closeEditor(editor, QAbstractItemDelegate::NoHint);
}

/// One that holds nothing of its user's shows what the document says.
void SchemaGrid::refreshOpenCell() {
    auto* line = qobject_cast<QLineEdit*>(openCell());
    const QString text = currentIndex().data(Qt::EditRole).toString();
    if (line != nullptr && !line->isModified() && line->text().trimmed() != text.trimmed())
        line->setText(text);
}

/// A cell whose row goes away is not written to the row that takes its place.
void SchemaGrid::commitData(QWidget* editor) {
    if (refreshing_ || committing_)
        return;
    const QScopedValueRollback once(committing_, true);
    QTreeView::commitData(editor);
}

void SchemaGrid::addDraft(std::vector<yaml::Edit>& drafts) const {
    const std::optional<QString> typed = openCell() != nullptr ? typedInto(openCell()) : std::nullopt;
    if (typed)
        drafts.emplace_back([pointer = currentPointer(), field = model_.fieldOf(currentIndex()),
                             text = typed->trimmed()](yaml::Editor& editor) {
            writeField(editor, pointer, *field, text.isEmpty() ? yaml::Value() : yaml::Value(text));
        });
}

void SchemaGrid::refresh() {
    const QScopedValueRollback quiet(refreshing_, true);
    const QPersistentModelIndex current = currentIndex();
    const QString pointer = currentPointer();
    const int column = std::max(current.column(), 0);
    setAutoScroll(false);
    model_.refresh();
    if (std::exchange(rowsCameOrWent_, false)) {
        if (!filter_.isEmpty())
            applyFilter({});
        if (!current.isValid())
            selectionModel()->setCurrentIndex(rowInPlaceOf(pointer).siblingAtColumn(column),
                                              QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    }
    refreshOpenCell();
    chooseColumns();
    setAutoScroll(true);
}

QModelIndex SchemaGrid::rowInPlaceOf(const QString& pointer) const {
    QModelIndex next = model_.indexAt(pointer);
    // After the last of a list is removed, its neighbour is nearer than its parent.
    if (model_.pointerOf(next) != pointer && model_.rowCount(next) > 0)
        next = model_.index(model_.rowCount(next) - 1, 0, next);
    return next.isValid() ? next : model_.index(0, 0);
}

void SchemaGrid::rowsInserted(const QModelIndex& parent, int first, int last) {
    QTreeView::rowsInserted(parent, first, last);
    const bool areItsFirstRows = model_.rowCount(parent) == last - first + 1;
    if (areItsFirstRows)
        expand(parent);
    for (int row = first; row <= last; ++row)
        unfold(model_.index(row, 0, parent));
}

/// What is being typed into a cell must not be replaced by the document's value.
void SchemaGrid::dataChanged(const QModelIndex& topLeft, const QModelIndex& bottomRight, const QList<int>& roles) {
    if (state() == EditingState)
        viewport()->update();
    else
        QTreeView::dataChanged(topLeft, bottomRight, roles);
}

void SchemaGrid::unfold(const QModelIndex& index) {
    if (model_.hasChildren(index))
        expand(index);
    for (int row = 0; row < model_.rowCount(index); ++row)
        unfold(model_.index(row, 0, index));
}

void SchemaGrid::setFilter(const QString& text) {
    filter_ = text.trimmed();
    applyFilter({});
}

bool SchemaGrid::applyFilter(const QModelIndex& parent) {
    bool any = false;
    for (int row = 0; row < model_.rowCount(parent); ++row) {
        const QModelIndex index = model_.index(row, 0, parent);
        bool matches = applyFilter(index) || filter_.isEmpty();
        for (const char* key : {"name", "physicalName", "logicalType", "physicalType", "classification", "description"})
            matches = matches || model_.nodeOf(index)[key].text().contains(filter_, Qt::CaseInsensitive);
        if (isRowHidden(row, parent) == matches)
            setRowHidden(row, parent, !matches);
        any = any || matches;
    }
    return any;
}

bool SchemaGrid::isOnlyAboveMatches(const QModelIndex& index) const {
    bool hidesAny = false;
    bool selectsAny = false;
    for (int row = 0; !filter_.isEmpty() && row < model_.rowCount(index); ++row) {
        const QModelIndex inner = model_.index(row, 0, index);
        hidesAny = hidesAny || isRowHidden(row, index) || isOnlyAboveMatches(inner);
        selectsAny = selectsAny || (!isRowHidden(row, index) && selectionModel()->isSelected(inner));
    }
    return hidesAny && selectsAny;
}

QStringList SchemaGrid::selectedPointers() const {
    std::map<QList<int>, QString> ordered;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            if (const QModelIndex index = model_.index(row, 0, range.parent());
                !isRowHidden(row, range.parent()) && !isOnlyAboveMatches(index))
                ordered[rowNumbersTo(index)] = model_.pointerOf(index);
    QStringList pointers;
    for (const auto& [numbers, pointer] : ordered)
        pointers << pointer;
    return pointers;
}

void SchemaGrid::select(const QStringList& pointers) {
    QItemSelection wanted;
    for (const QString& pointer : pointers)
        if (const QModelIndex index = model_.indexAt(pointer); index.isValid())
            wanted.select(index, index);
    if (wanted.isEmpty())
        return;
    selectionModel()->setCurrentIndex(wanted.first().topLeft(), QItemSelectionModel::NoUpdate);
    selectionModel()->select(wanted, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    scrollTo(currentIndex());
}

void SchemaGrid::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && state() != EditingState)
        edit(currentIndex(), AllEditTriggers, nullptr);
    else
        QTreeView::keyPressEvent(event);
}

/// Left and right go through the cells of a row, and so does Tab while editing.
QModelIndex SchemaGrid::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) {
    const QModelIndex current = currentIndex();
    const int step = action == MoveRight || action == MoveNext      ? 1
                     : action == MoveLeft || action == MovePrevious ? -1
                                                                    : 0;
    const bool unfolds =
        action == MoveRight && current.column() == 0 && model_.rowCount(current) > 0 && !isExpanded(current);
    for (int column = current.column() + step;
         step != 0 && !unfolds && column >= 0 && column < SchemaModel::ColumnCount; column += step)
        if (!isColumnHidden(column) && (action == MoveLeft || action == MoveRight ||
                                        current.siblingAtColumn(column).flags().testFlag(Qt::ItemIsEditable))) {
            viewport()->update();
            return current.siblingAtColumn(column);
        }
    return action == MoveNext ? indexBelow(current.siblingAtColumn(0)) : QTreeView::moveCursor(action, modifiers);
}

/// Working on a cell of one of several selected rows keeps them selected, so that the change goes to all.
QItemSelectionModel::SelectionFlags SchemaGrid::selectionCommand(const QModelIndex& index, const QEvent* event) const {
    const bool plain = event != nullptr && event->isInputEvent() &&
                       static_cast<const QInputEvent*>(event)->modifiers() == Qt::NoModifier;
    const bool sameRow = event != nullptr && (event->type() != QEvent::KeyPress ||
                                              index.siblingAtColumn(0) == currentIndex().siblingAtColumn(0));
    if (plain && sameRow && index.column() > 0 && selectionModel()->isSelected(index))
        return QItemSelectionModel::NoUpdate;
    return QTreeView::selectionCommand(index, event);
}

void SchemaGrid::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QTreeView::drawRow(painter, option, index);
    if (hasFocus() && index.siblingAtColumn(0) == currentIndex().siblingAtColumn(0)) {
        painter->setPen(theme().colors().accent);
        painter->drawRect(visualRect(currentIndex()).adjusted(0, 0, -1, -1));
    }
}

void SchemaGrid::resizeEvent(QResizeEvent* event) {
    chooseColumns();
    QTreeView::resizeEvent(event);
}

/// The details have every attribute, so the less used columns give way to the description.
void SchemaGrid::chooseColumns() {
    constexpr int roomForDescription = 320;
    int room = width() - roomForDescription - columnWidth(SchemaModel::Name) - columnWidth(SchemaModel::LogicalType);
    for (const auto column : {SchemaModel::Required, SchemaModel::Key, SchemaModel::Classification,
                              SchemaModel::PhysicalType, SchemaModel::Unique}) {
        const auto stance =
            binding_.company().stanceOn(binding_.edition(), "/schema/0/properties/0", SchemaModel::keyOf(column));
        const bool isWanted = stance != policy::CompanyForms::Stance::Hidden;
        room -= isWanted ? usualWidth(column) : 0;
        setColumnHidden(column, !isWanted || (room < 0 && column > SchemaModel::Key));
    }
}

int SchemaGrid::usualWidth(int column) const {
    const int heading =
        fontMetrics().horizontalAdvance(model_.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
    return std::max(std::array{200, 132, 0, 0, 0, 110, 110, 0}[size_t(column)], heading + 26);
}

} // namespace mw::ui
