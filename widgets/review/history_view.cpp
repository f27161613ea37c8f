#include "widgets/review/history_view.h"

#include "model/authoring/whole_contract.h"
#include "model/git/lines.h"
#include "model/policy/settings.h"
#include "model/review/remedies.h"
#include "widgets/common/lists.h"
#include "widgets/review/diff_view.h"
#include "widgets/review/field_history.h"
#include "widgets/review/landed_requests.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>
#include <QTabWidget>
#include <QTreeWidget>

namespace mw::ui {

HistoryView::HistoryView(Workspace& workspace)
    : workspace_(workspace), contracts_(new QComboBox), columns_(new QComboBox), note_(paragraph({}, TextStyle::Muted)),
      commits_(
          newTable({tr("Version"), tr("Change"), tr("Date"), tr("Author"), tr("Message")}, tr("Published changes"))),
      heading_(label({}, TextStyle::Heading)),
      restore_(button(tr("Restore this whole version"), [this] { attempt(this, [this] { restore(); }); })),
      fields_(new FieldHistory(workspace)), diff_(new DiffView(DiffView::Style::SideBySide)) {
    setObjectName("history");
    for (const auto& [combo, name] : {std::pair(contracts_, tr("Contract")), std::pair(columns_, tr("Column"))}) {
        combo->setAccessibleName(name);
        combo->setMinimumWidth(240);
        combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    }
    columns_->setObjectName("historyColumn");
    note_->setObjectName("historyNote");
    commits_->setObjectName("commits");
    commits_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    restore_->setObjectName("restoreRevision");
    restore_->setToolTip(tr("Puts this content into the editor, as an edit that you can undo"));

    QBoxLayout* top = row({contracts_, columns_});
    top->addWidget(note_, 1);
    top->addWidget(requests_ = new LandedRequests(workspace));
    top->setContentsMargins(Theme::margin, 10, Theme::margin, 10);
    auto* views = new QTabWidget;
    views->addTab(fields_, tr("Fields"));
    views->addTab(diff_, tr("Text"));
    auto* corner = new QWidget;
    corner->setLayout(row({heading_, restore_}));
    corner->layout()->setContentsMargins(0, 2, Theme::margin, 2);
    views->setCornerWidget(corner);
    auto* split = new QSplitter(Qt::Vertical);
    split->addWidget(commits_);
    split->addWidget(views);
    split->setChildrenCollapsible(false);
    split->setSizes({220, 340});
    QBoxLayout* all = column();
    all->setSpacing(0);
    all->addLayout(top);
    all->addWidget(split, 1);
    setLayout(all);

    connect(contracts_, &QComboBox::activated, this, [this] { select(contracts_->currentData().toString(), {}); });
    connect(columns_, &QComboBox::activated, this, [this] {
        element_ = columns_->currentData().toString();
        findLastChange();
    });
    connect(commits_, &QTreeWidget::itemSelectionChanged, this, &HistoryView::presentSelection);
    connect(&workspace_, &Workspace::repositoryChanged, this, &HistoryView::load);
    connect(&workspace_, &Workspace::meshChanged, this, [this] {
        if (contracts_->count() == 0)
            load();
    });
    connect(&job_, &Job::failed, note_, &QLabel::setText);
}

void HistoryView::select(const QString& file, const QString& element) {
    file_ = file;
    element_ = element;
    load();
}

void HistoryView::showEvent(QShowEvent*) {
    load();
}

void HistoryView::listContracts() {
    const MeshPtr mesh = workspace_.mesh();
    contracts_->clear();
    for (const Contract* contract : mesh->contracts())
        contracts_->addItem(contract->title() + ' ' + contract->versionText, contract->file);
    if (file_.isEmpty() && !workspace_.buffers().empty())
        file_ = workspace_.buffers().back()->path();
    contracts_->setCurrentIndex(std::max(0, contracts_->findData(file_)));
    file_ = contracts_->currentData().toString();
    columns_->clear();
    columns_->addItem(tr("Who last changed a column?"));
    if (const MeshFile* file = mesh->file(file_))
        for (const SchemaObject& object : file->contract->objects)
            for (const Property* property : object.allProperties())
                columns_->addItem(object.name + '.' + property->path, object.name + '.' + property->path);
    columns_->setMinimumWidth(std::max(240, fontMetrics().horizontalAdvance(columns_->itemText(0)) + 48));
    columns_->setCurrentIndex(std::max(0, columns_->findData(element_)));
}

void HistoryView::load() {
    if (!isVisible())
        return;
    listContracts();
    requests_->showFor(file_);
    // Restore must never put one contract's past into another.
    if (std::exchange(historyFile_, file_) != file_) {
        commits_->clear();
        history_.clear();
        presentSelection();
    }
    if (file_.isEmpty())
        return note_->setText(tr("There are no contracts here yet."));
    job_.start([project = workspace_.project(), mesh = workspace_.mesh(),
                file = file_](const Cancel&) { return project.historyOf(*mesh, file); },
               [this](std::vector<review::Revision> history) {
                   commits_->clear();
                   history_ = std::move(history);
                   presentHistory();
               });
}

void HistoryView::presentHistory() {
    for (const review::Revision& revision : history_) {
        const compat::Level level = compat::worstLevel(revision.changes);
        const bool first = !revision.changes.empty() && revision.changes.front().is(compat::ChangeKind::ContractAdded);
        QTreeWidgetItem* item = addTableRow(
            commits_, {revision.contract() ? revision.contract()->versionText : QString(),
                       first ? tr("New") : compat::levelLabel(level), revision.commit.time.date().toString(Qt::ISODate),
                       revision.commit.author, revision.commit.subject});
        item->setIcon(1, toneIcon(toneOf(level)));
        item->setToolTip(
            4, plainToolTip(revision.commit.id.left(10) + ' ' + revision.commit.path + '\n' + revision.commit.subject));
    }
    fitColumns(commits_);
    commits_->setCurrentItem(commits_->topLevelItem(0));
    presentSelection();
    findLastChange();
}

void HistoryView::findLastChange() {
    const review::Revision* last = element_.isEmpty() ? nullptr : review::lastChangeOf(history_, element_);
    if (!last)
        return note_->setText(history_.empty() ? tr("This file has not been published yet.")
                                               : tr("Select two rows to compare them."));
    note_->setText(
        tr("Last changed by %1 on %2.").arg(last->commit.author, last->commit.time.date().toString(Qt::ISODate)));
    commits_->setCurrentItem(commits_->topLevelItem(int(last - history_.data())), 0,
                             QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

std::vector<int> HistoryView::selectedRows() const {
    std::vector<int> rows;
    for (const QModelIndex& index : commits_->selectionModel()->selectedRows())
        rows.push_back(index.row());
    std::ranges::sort(rows);
    return rows;
}

void HistoryView::presentSelection() {
    const std::vector<int> rows = selectedRows();
    restore_->setVisible(rows.size() == 1);
    const MeshFile* newer = rows.empty() ? nullptr : history_[rows.front()].file.get();
    const MeshFile* older = rows.empty()      ? nullptr
                            : rows.size() > 1 ? history_[rows.back()].file.get()
                                              : history_[rows.front()].before.get();
    QStringList versions;
    for (const MeshFile* file : {older, newer})
        if (file && file->contract)
            versions << file->contract->versionText;
    heading_->setText(versions.join(" → "));
    const yaml::Document before = older ? older->document : yaml::Document();
    const yaml::Document after = newer ? newer->document : yaml::Document();
    diff_->compare(before.bytes(), after.bytes());
    fields_->present(file_, before, after);
}

void HistoryView::restore() {
    const review::Revision& revision = history_[selectedRows().front()];
    const MeshPtr mesh = workspace_.meshNow();
    const MeshFile* current = mesh->file(file_);
    yaml::Editor editor(yaml::Document::parse(
        git::withLineEndsOf(revision.file->document.bytes(), current ? current->document.bytes() : QByteArray())));
    // Old content is a new change: the version stays, and Publish raises it.
    if (current && current->contract && revision.contract())
        review::versionFix(*revision.contract(), current->contract->version).apply(editor);
    if (revision.contract() && revision.contract()->isNative() && revision.file->path != file_)
        repointData(editor, *mesh, revision.file->path, file_);
    workspace_.apply(tr("Restore"), {{file_, editor.bytes()}});
    workspace_.navigator().showPlace({file_});
}

} // namespace mw::ui
