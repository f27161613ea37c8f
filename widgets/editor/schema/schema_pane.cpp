#include "widgets/editor/schema/schema_pane.h"

#include "model/authoring/field_edits.h"
#include "model/authoring/schema_edits.h"
#include "model/base/error.h"
#include "widgets/common/parts.h"
#include "widgets/editor/form/section_pane.h"
#include "widgets/editor/form/shape_form.h"
#include "widgets/editor/schema/schema_grid.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>
#include <QStackedWidget>

namespace mw::ui {

SchemaPane::SchemaPane(Binding& binding)
    : binding_(binding), grid_(new SchemaGrid(binding)), filter_(new QLineEdit), pages_(new QStackedWidget),
      detailTitle_(paragraph({}, TextStyle::Heading)), detail_(new QWidget) {
    auto* left = new QWidget;
    QBoxLayout* stack = column();
    stack->setSpacing(0);
    stack->addLayout(makeToolbar());
    stack->addWidget(grid_);
    left->setLayout(stack);
    detail_->setObjectName("columnDetail");
    QBoxLayout* details = column({detailTitle_});
    details->addStretch(1);
    detail_->setLayout(details);
    detail_->layout()->setContentsMargins(14, 12, 14, 12);
    auto* splitter = new QSplitter;
    splitter->setObjectName("schemaSplitter");
    splitter->addWidget(left);
    splitter->addWidget(scrolled(detail_));
    splitter->widget(1)->setMinimumWidth(250);
    splitter->setCollapsible(0, false);
    splitter->setStretchFactor(0, 1);
    splitter->setSizes({520, 280});
    auto* empty =
        new EmptyState("table", tr("No tables yet"),
                       tr("The schema lists the tables, topics or files that you deliver, and their columns."));
    empty->addButton(tr("Add a table"), [this] { addTable(); });
    pages_->addWidget(splitter);
    pages_->addWidget(empty);
    setLayout(column({pages_}));
    setFocusProxy(grid_);

    // Holding an arrow key runs through rows faster than their forms are worth filling.
    detailPause_.setSingleShot(true);
    detailPause_.setInterval(25);
    connect(&detailPause_, &QTimer::timeout, this, &SchemaPane::showDetail);
    connect(grid_, &SchemaGrid::chosen, &detailPause_, qOverload<>(&QTimer::start));
    connect(&grid_->rows(), &SchemaModel::editRequested, this, &SchemaPane::editCell);
}

QAction* SchemaPane::command(const QString& name, const QString& text, const QString& iconName,
                             const QKeySequence& shortcut, const std::function<void()>& run) {
    QAction* action = newAction(this, name, text, run, shortcut);
    action->setIcon(icon(iconName));
    action->setShortcutContext(Qt::WidgetShortcut);
    grid_->addAction(action);
    return action;
}

QLayout* SchemaPane::makeToolbar() {
    QAction* add = command("addColumn", tr("Add a column"), "add", Qt::Key_Insert, [this] { addColumn(false); });
    command("addField", tr("Add a field inside"), "add", Qt::CTRL | Qt::SHIFT | Qt::Key_Return,
            [this] { addColumn(true); });
    command("addTable", tr("Add a table"), "table", {}, [this] { addTable(); });
    QAction* remove =
        command("removeColumn", tr("Remove"), "remove", QKeySequence::Delete, [this] { removeSelected(); });
    QAction* up = command("moveUp", tr("Move up"), "up", Qt::ALT | Qt::Key_Up, [this] { moveSelected(true); });
    QAction* down =
        command("moveDown", tr("Move down"), "down", Qt::ALT | Qt::Key_Down, [this] { moveSelected(false); });
    command("copyColumns", tr("Copy as spreadsheet rows"), "copy", QKeySequence::Copy,
            [this] { QApplication::clipboard()->setText(copyColumns(binding_.root(), selectedElements())); });
    command("pasteColumns", tr("Paste rows from a spreadsheet"), "paste", QKeySequence::Paste, [this] { paste(); });
    auto* bulk = new QMenu(tr("Set for all selected"), this);
    fillBulkMenu(bulk);
    grid_->addAction(bulk->menuAction());

    const auto buttonFor = [](QAction* action, const QString& iconName) {
        return iconButton(iconName, action->text() + " (" + action->shortcut().toString(QKeySequence::NativeText) + ')',
                          [action] { action->trigger(); });
    };
    QPushButton* adder = button(tr("Column"), [add] { add->trigger(); }, ButtonStyle::Normal, "add");
    adder->setObjectName("addColumnButton");
    adder->setAccessibleName(add->text());
    QPushButton* more = iconButton("more", tr("More commands"), {});
    more->setMenu(new QMenu(more));
    more->menu()->addActions(grid_->actions());
    filter_->setObjectName("schemaFilter");
    filter_->setPlaceholderText(tr("Filter"));
    filter_->setAccessibleName(tr("Filter the columns"));
    filter_->setClearButtonEnabled(true);
    connect(filter_, &QLineEdit::textChanged, grid_, &SchemaGrid::setFilter);
    QBoxLayout* bar =
        row({adder, buttonFor(remove, "remove"), buttonFor(up, "up"), buttonFor(down, "down"), more, filter_});
    bar->setSpacing(4);
    bar->setContentsMargins(Theme::gap, Theme::gap, Theme::gap, Theme::gap);
    return bar;
}

void SchemaPane::fillBulkMenu(QMenu* menu) {
    for (const char* key : {"logicalType", "required", "unique", "classification", "criticalDataElement"}) {
        const standard::Field* field = standard::propertyShape().find(key, {}, binding_.edition());
        QMenu* values = menu->addMenu(field->label.text());
        const auto offer = [&](const QString& text, const yaml::Value& value) {
            values->addAction(text, [this, field, value] { setForAll(selectedElements(), *field, value); });
        };
        for (const standard::Choice& choice : field->choices)
            if (choice.editions.has(binding_.edition()))
                offer(choice.label.text(), choice.value);
        if (field->type == standard::Type::Boolean) {
            offer(tr("Yes"), yaml::Value::boolean(true));
            offer(tr("No"), yaml::Value::boolean(false));
        }
    }
}

void SchemaPane::refresh() {
    grid_->refresh();
    pages_->setCurrentIndex(grid_->rows().rowCount() > 0 ? 0 : 1);
    detailIsStale_ = true;
    detailPause_.start();
}

void SchemaPane::showDetail() {
    detailPause_.stop();
    const QString pointer = grid_->currentPointer();
    const standard::Shape* shape = pointer.isEmpty() || !binding_.root().at(pointer).isMap()
                                       ? nullptr
                                       : standard::shapeAt(binding_.root(), pointer);
    const qsizetype selected = grid_->selectedPointers().size();
    detailTitle_->setText(selected > 1
                              ? tr("%1 rows are selected. A change in the grid goes to all of them.").arg(selected)
                          : shape != nullptr ? shape->noun.text()
                                             : QString());
    ShapeForm* wanted = nullptr;
    if (shape != nullptr && selected <= 1) {
        ShapeForm*& form = forms_[shape];
        if (form == nullptr) {
            form =
                new ShapeForm(binding_, pointer, *shape, {.except = {"properties", "items", "map"}, .compact = true});
            static_cast<QBoxLayout*>(detail_->layout())->insertWidget(1, form);
        }
        wanted = form;
    }
    const bool same =
        !std::exchange(detailIsStale_, false) && wanted == form_ && (wanted == nullptr || wanted->pointer() == pointer);
    if (form_ != nullptr && form_ != wanted)
        form_->hide();
    form_ = wanted;
    if (form_ != nullptr && !same) {
        form_->setPointer(pointer);
        form_->show();
    }
}

void SchemaPane::reveal(const QString& pointer) {
    filter_->clear();
    grid_->select({pointer});
    showDetail();
    if (form_ != nullptr && pointer.size() > form_->pointer().size())
        form_->reveal(pointer);
    else
        grid_->setFocus();
}

void SchemaPane::startFinding() {
    filter_->setFocus();
}

QStringList SchemaPane::selectedElements() const {
    QStringList pointers = grid_->selectedPointers();
    pointers.removeIf([](const QString& pointer) { return !pointer.back().isDigit(); });
    return pointers;
}

void SchemaPane::startNaming(const QString& pointer) {
    filter_->clear();
    grid_->select({pointer});
    grid_->setFocus();
    grid_->edit(grid_->currentIndex());
}

void SchemaPane::addTable() {
    QString added;
    if (binding_.tryEdit(this, tr("Add a table"), [&](yaml::Editor& editor) { added = addObject(editor); }))
        startNaming(added);
}

void SchemaPane::addColumn(bool inside) {
    grid_->setFocus();
    QString added;
    if (grid_->currentIndex().isValid() && binding_.tryEdit(this, tr("Add a column"), [&](yaml::Editor& editor) {
            const Insertion place = insertionAt(editor.root(), grid_->currentPointer(), inside);
            if (inside && !isWithin(place.list, grid_->currentPointer()))
                throw Error(tr("A column of this type has no fields. Make it a group of fields first."));
            added = mw::addColumn(editor, place);
        }))
        startNaming(added);
}

void SchemaPane::removeSelected() {
    const QStringList elements = selectedElements();
    const QString what = elements.size() == 1 ? tr("Remove %1").arg(binding_.root().at(elements.first())["name"].text())
                                              : tr("Remove columns");
    binding_.tryEdit(this, what, [&](yaml::Editor& editor) { removeElements(editor, elements); });
    grid_->setFocus();
}

void SchemaPane::moveSelected(bool up) {
    QStringList moved;
    if (binding_.tryEdit(this, tr("Move"),
                         [&](yaml::Editor& editor) { moved = moveElements(editor, selectedElements(), up); }))
        grid_->select(moved);
}

void SchemaPane::paste() {
    int count = 0;
    if (grid_->currentIndex().isValid() && binding_.tryEdit(this, tr("Paste columns"), [&](yaml::Editor& editor) {
            count = pasteColumns(editor, insertionAt(editor.root(), grid_->currentPointer(), false),
                                 QApplication::clipboard()->text());
        }))
        binding_.workspace().navigator().announce(tr("Rows pasted: %1").arg(count));
}

void SchemaPane::editCell(const QModelIndex& index, const yaml::Value& value) {
    const QString pointer = grid_->rows().pointerOf(index);
    const standard::Field* field = grid_->rows().fieldOf(index);
    const QStringList selected = grid_->selectedPointers();
    const bool goesToAll = selected.contains(pointer) && grid_->rows().roleOf(index) == SchemaModel::Role::Field;
    const QStringList pointers = goesToAll ? selectedElements() : QStringList(pointer);
    // Once the cell's editor has closed, since the edit may reset the model or ask a question.
    QTimer::singleShot(0, this, [this, pointer, pointers, field, value, isName = index.column() == SchemaModel::Name] {
        if (isName)
            binding_.rename(this, pointer, value.text);
        else
            setForAll(pointers, *field, value);
    });
}

void SchemaPane::setForAll(const QStringList& pointers, const standard::Field& field, const yaml::Value& value) {
    binding_.tryEdit(this, tr("Change %1").arg(field.label.text()), [&](yaml::Editor& editor) {
        for (const QString& pointer : pointers) {
            const bool isTable = yaml::parentPointer(pointer) == "/schema";
            if (isTable && standard::objectShape().find(field.key, {}, binding_.edition()) != &field)
                continue;
            field.key == std::string_view("logicalType") ? retype(editor, pointer, value.text)
                                                         : writeField(editor, pointer, field, value);
        }
    });
}

} // namespace mw::ui
