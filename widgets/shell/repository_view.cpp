#include "widgets/shell/repository_view.h"

#include "model/base/error.h"
#include "widgets/catalog/catalog_page.h"
#include "widgets/common/parts.h"
#include "widgets/editor/editor_page.h"
#include "widgets/git/branch_bar.h"
#include "widgets/lineage/lineage_page.h"
#include "widgets/quality/quality_page.h"
#include "widgets/review/review_page.h"
#include "widgets/shell/tour.h"

#include <QAction>
#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>

namespace mw::ui {

RepositoryView::RepositoryView(const QString& root, const QList<QAction*>& places, QAction* search)
    : workspace_(root), layout_(Preferences().layoutOf(root)), places_(places), stack_(new QStackedWidget),
      trouble_(new Banner), editor_(&place<EditorPage>(Page::Editor)) {
    content_ = column({trouble_});
    content_->addWidget(stack_, 1);
    QBoxLayout* body = row({makeRail()});
    body->addLayout(content_, 1);
    QBoxLayout* all = column({makeTopBar(search)});
    all->addLayout(body, 1);
    for (QBoxLayout* box : {content_, body, all})
        box->setSpacing(0);
    setLayout(all);

    connect(&workspace_.navigator(), &Navigator::pageRequested, this, &RepositoryView::go);
    connect(&workspace_.navigator(), &Navigator::placeRequested, this, [this](const Place& where) {
        go(Page::Editor);
        attempt(this, [&] { editor_->reveal(where); });
    });
    connect(&workspace_.navigator(), &Navigator::changeGraphRequested, this, [this] {
        go(Page::Lineage);
        place<LineagePage>(Page::Lineage).showChange();
    });
    connect(&workspace_, &Workspace::loadFailed, this,
            [this](const QString& message) { trouble_->set(message, Tone::Bad); });
    connect(&workspace_, &Workspace::meshChanged, trouble_, &QWidget::hide);
    connect(&workspace_, &Workspace::recovered, this, &RepositoryView::showRecovery);

    for (QAction* panel : workspace_.panels().all())
        panel->setChecked(layout_.panels.value(panel->objectName(), panel->isChecked()));
    const bool recovered = workspace_.hasUnsavedEdits();
    editor_->reopen(layout_.openFiles, recovered ? QString() : layout_.currentFile);
    go(recovered ? Page::Editor : layout_.page);
}

RepositoryView::~RepositoryView() {
    // The views hold on to the workspace, which as a member would otherwise go before them.
    workspace_.disconnect();
    workspace_.navigator().disconnect();
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QWidget* RepositoryView::makeTopBar(QAction* search) {
    auto* logo = new QLabel;
    logo->setPixmap(icon("meshwright").pixmap(22));
    QLabel* name = label(QDir(workspace_.root()).dirName(), TextStyle::Heading);
    name->setToolTip(plainToolTip(QDir::toNativeSeparators(workspace_.root())));
    branches_ = new BranchBar(workspace_);
    QPushButton* finder = button(
        tr("Search or run a command") + "     " + search->shortcut().toString(QKeySequence::NativeText),
        [search] { search->trigger(); }, ButtonStyle::Normal, "search");
    finder->setProperty("role", "search");
    auto* bar = new QFrame;
    bar->setProperty("role", "topBar");
    bar->setLayout(row({logo, name, branches_, nullptr, finder}));
    bar->layout()->setContentsMargins(Theme::margin, 6, 12, 6);
    bar->layout()->setSpacing(12);
    return bar;
}

QWidget* RepositoryView::makeRail() {
    QBoxLayout* buttons = column();
    buttons->setContentsMargins(5, Theme::gap, 6, Theme::gap);
    buttons->setSpacing(4);
    for (QAction* action : places_) {
        auto* entry = new QToolButton;
        entry->setDefaultAction(action);
        entry->setObjectName(action->objectName() + "Button");
        entry->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        entry->setIconSize({22, 22});
        entry->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
        entry->setMinimumWidth(56);
        buttons->addWidget(entry);
    }
    buttons->addStretch();
    auto* rail = new QFrame;
    rail->setProperty("role", "rail");
    rail->setLayout(buttons);
    return rail;
}

template <class View>
View& RepositoryView::place(Page page) {
    QWidget*& view = pages_[page];
    if (view == nullptr) {
        view = new View(workspace_);
        stack_->addWidget(view);
        restoreSplitters(view);
    }
    return *static_cast<View*>(view);
}

void RepositoryView::go(Page page, const QString& file, const QString& element) {
    workspace_.collectEdits();
    const auto enter = [&](auto& view) {
        current_ = page;
        places_[int(page)]->setChecked(true);
        // The keyboard goes where it last was in this place, else to the place itself.
        QWidget* last = view.focusWidget();
        stack_->setCurrentWidget(&view);
        (last != nullptr && last->isVisible() ? last : &view)->setFocus();
        if (!file.isEmpty())
            attempt(this, [&] { view.select(file, element); });
    };
    switch (page) {
    case Page::Catalog:
        return enter(place<CatalogPage>(page));
    case Page::Editor:
        return enter(*editor_);
    case Page::Lineage:
        return enter(place<LineagePage>(page));
    case Page::Quality:
        return enter(place<QualityPage>(page));
    case Page::Review:
        return enter(place<ReviewPage>(page));
    }
}

void RepositoryView::visit(Page page) {
    const MeshPtr mesh = workspace_.mesh();
    const MeshFile* edited = current_ == Page::Editor ? mesh->file(editor_->currentPath()) : nullptr;
    const bool follows = edited != nullptr && (page == Page::Lineage ? edited->asset() != nullptr
                                                                     : page == Page::Quality && edited->contract);
    go(page, follows ? edited->path : QString());
}

QList<QAction*> RepositoryView::gitCommands() const {
    return branches_->commands();
}

void RepositoryView::checkDataFile(const QString& path) {
    visit(Page::Quality);
    place<QualityPage>(Page::Quality).checkFile(path);
}

void RepositoryView::runChecks() {
    visit(Page::Quality);
    place<QualityPage>(Page::Quality).run();
}

void RepositoryView::showRecovery(const QString& account) {
    auto* banner = new Banner;
    banner->setObjectName("recovery");
    content_->insertWidget(0, banner);
    banner->set(account, Tone::Warning);
    banner->addButton(tr("Dismiss"), [banner] { banner->deleteLater(); });
    if (!account.contains(stateFolder(workspace_.root())))
        connect(&workspace_.navigator(), &Navigator::serverReached, banner, &QObject::deleteLater);
}

void RepositoryView::showTour() {
    if (tour_)
        return;
    tour_ = new Tour(workspace_);
    content_->insertWidget(0, tour_);
}

void RepositoryView::restoreSplitters(QWidget* within) const {
    for (QSplitter* splitter : within->findChildren<QSplitter*>()) {
        // A panel that is dragged shut would leave nothing to open it by.
        for (int side = 0; side < splitter->count(); ++side)
            splitter->setCollapsible(side, false);
        if (layout_.splitters.contains(splitter->objectName()))
            splitter->restoreState(layout_.splitters[splitter->objectName()]);
    }
}

Layout RepositoryView::currentLayout() const {
    Layout layout{current_, editor_->paths(), editor_->currentPath()};
    // One that was never laid out has no sizes worth keeping.
    for (const QSplitter* splitter : findChildren<QSplitter*>())
        if (!splitter->objectName().isEmpty() && !splitter->testAttribute(Qt::WA_PendingResizeEvent))
            layout.splitters.insert(splitter->objectName(), splitter->saveState());
    for (const QAction* panel : workspace_.panels().all())
        layout.panels.insert(panel->objectName(), panel->isChecked());
    return layout;
}

} // namespace mw::ui
