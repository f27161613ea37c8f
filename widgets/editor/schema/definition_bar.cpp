#include "widgets/editor/schema/definition_bar.h"

#include "model/drift/findings.h"
#include "model/mesh/defined_by.h"
#include "widgets/common/parts.h"
#include "widgets/common/task.h"
#include "widgets/review/drift_buttons.h"

#include <QBoxLayout>
#include <QDialog>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace mw::ui {
namespace {

constexpr size_t mostChoices = 2000;

/// The first two rows are no files. Each row has the value for `definedBy` as its data.
QTreeWidget* choiceList(const std::vector<drift::Choice>& choices) {
    auto* list = new QTreeWidget;
    list->setObjectName("definitionChoices");
    list->setHeaderLabels(
        {DefinitionBar::tr("Table or message"), DefinitionBar::tr("Defined in"), DefinitionBar::tr("Kind")});
    styleList(list, DefinitionBar::tr("Definitions"));
    const auto add = [list](const QStringList& cells, const QString& value) {
        auto* item = new QTreeWidgetItem(list, cells);
        item->setData(0, Qt::UserRole, value);
        item->setSizeHint(0, {0, 26});
        item->setFirstColumnSpanned(cells.size() == 1);
    };
    add({DefinitionBar::tr("Find it by its name")}, {});
    add({DefinitionBar::tr("No code in this repository produces it")}, definedByNothing);
    for (const auto& [value, definition] : choices)
        add({definition.table->name.join(u'.'), definition.source->place, drift::formatLabel(definition.format())},
            value);
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    list->setColumnWidth(0, 210);
    list->setTextElideMode(Qt::ElideMiddle);
    return list;
}

void showOnlyMatching(QTreeWidget& list, const QString& words) {
    for (int row = 2; row < list.topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = list.topLevelItem(row);
        item->setHidden(!(item->text(0) + u' ' + item->text(1)).contains(words, Qt::CaseInsensitive));
    }
}

} // namespace

DefinitionBar::DefinitionBar(Binding& binding) : binding_(binding), line_(row()) {
    setObjectName("definitionBar");
    line_->setContentsMargins(Theme::gap, 0, Theme::gap, 6);
    line_->setSpacing(4);
    setLayout(line_);
    connect(&binding.workspace(), &Workspace::meshChanged, this, &DefinitionBar::rebuild);
    rebuild();
}

void DefinitionBar::present(const QString& pointer) {
    const int table = pointer.section(u'/', 2, 2).toInt();
    if (std::exchange(table_, table) != table)
        rebuild();
}

void DefinitionBar::rebuild() {
    clearLayout(line_);
    shown_ = binding_.workspace().mesh();
    const MeshFile* file = shown_->file(binding_.file().path());
    if (!file || !file->contract || size_t(table_) >= file->contract->objects.size())
        return;
    const drift::Held& held = drift::heldAgainstCode(*shown_, *file->contract)[size_t(table_)];
    const drift::SourcePtr& source = held.binding.definition.source;
    auto* standing = new Badge(drift::standingLabel(held.standing()), toneOf(held.standing()));
    standing->setObjectName("codeStanding");
    if (const std::optional<Finding> doubt = drift::doubtAbout(held))
        standing->setToolTip(plainToolTip(doubt->message()));
    line_->addWidget(standing);

    const QString place = source ? source->place : tr("Choose its code…");
    QPushButton* chooser = button(
        fontMetrics().elidedText(place, Qt::ElideLeft, 230).replace(u'&', "&&"),
        [this] { QTimer::singleShot(0, this, &DefinitionBar::choose); }, ButtonStyle::Flat);
    chooser->setObjectName("chooseDefinition");
    chooser->setToolTip(plainToolTip(
        source ? tr("%1 defines %2. Click to choose other code.").arg(place, held.object.object->name) : place));
    chooser->setMinimumWidth(60);
    line_->addWidget(chooser);
    line_->addStretch();
    std::vector<drift::Drift> own = drift::driftOf(*shown_, *file->contract);
    std::erase_if(own, [&](const drift::Drift& one) { return one.difference.target.object != held.object.object; });
    for (QPushButton* mend : driftButtons(binding_.workspace(), shown_, own, this))
        line_->addWidget(mend);
}

void DefinitionBar::choose() {
    const MeshPtr mesh = shown_;
    const SchemaObject& object = mesh->file(binding_.file().path())->contract->objects[size_t(table_)];
    std::vector<drift::Choice> choices;
    if (!attempt(this, [&] {
            runTask(this, tr("Reading the code"),
                    [&](const git::Console&) { choices = drift::choicesFor(*mesh, object, mostChoices); });
        }))
        return;
    QDialog dialog(this);
    dialog.setObjectName("definitionDialog");
    dialog.setWindowTitle(tr("The code of %1").arg(object.name));
    dialog.resize(720, 480);
    auto* filter = new QLineEdit;
    filter->setPlaceholderText(tr("Filter"));
    filter->setAccessibleName(filter->placeholderText());
    QTreeWidget* list = choiceList(choices);
    auto* value = new QLineEdit(customProperty(object.node, definedByProperty).texts().join(", "));
    value->setObjectName("definedBy");
    value->setPlaceholderText(tr("Or type a file, a folder or a pattern"));
    value->setAccessibleName(value->placeholderText());
    list->setCurrentIndex(
        list->model()->match(list->model()->index(0, 0), Qt::UserRole, value->text(), 1, Qt::MatchExactly).value(0));
    connect(filter, &QLineEdit::textChanged, list, [list](const QString& words) { showOnlyMatching(*list, words); });
    connect(list, &QTreeWidget::itemSelectionChanged, value, [list, value] {
        if (const QTreeWidgetItem* item = list->selectedItems().value(0))
            value->setText(item->data(0, Qt::UserRole).toString());
    });
    const auto keep = [&, pointer = object.node.pointer()] {
        const QStringList places = value->text().trimmed().split(", ", Qt::SkipEmptyParts);
        binding_.edit(tr("Choose the code"), [&](yaml::Editor& editor) {
            if (places.isEmpty())
                removeCustomProperty(editor, pointer, definedByProperty);
            else
                setCustomProperty(editor, pointer, definedByProperty,
                                  places.size() == 1 ? yaml::Value(places.front()) : yaml::Value::texts(places));
        });
    };
    QLabel* intro = paragraph(
        tr("A change of this code that takes away what the contract promises is judged as if the contract had been edited."),
        TextStyle::Muted);
    finishDialog(dialog, column({intro, filter, list, value}), tr("Choose"), keep);
    dialog.exec();
}

} // namespace mw::ui
