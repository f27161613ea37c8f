#include "widgets/shell/main_window.h"

#include "model/base/error.h"
#include "model/mesh/discovery.h"
#include "model/project/file_work.h"
#include "model/release/verification.h"
#include "model/sheets/package.h"
#include "model/tree/disk_tree.h"
#include "widgets/common/open_file.h"
#include "widgets/common/parts.h"
#include "widgets/common/task.h"
#include "widgets/editor/editor_page.h"
#include "widgets/enforce/dialogs.h"
#include "widgets/exchange/dialogs.h"
#include "widgets/review/policy_dialog.h"
#include "widgets/shell/menus.h"
#include "widgets/shell/repository_view.h"
#include "widgets/shell/start_page.h"
#include "widgets/shell/status_figures.h"

#include <QCloseEvent>
#include <QDir>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>

namespace mw::ui {

MainWindow::MainWindow() : stack_(new QStackedWidget), menus_(new Menus(*this)) {
    auto* start = new StartPage(menus_->startActions());
    connect(start, &StartPage::recentChosen, this, &MainWindow::openPath);
    stack_->addWidget(start);
    setCentralWidget(stack_);
    setAcceptDrops(true);
    summary_ = new StatusFigures;
    connect(summary_, &StatusFigures::rowsRequested, this,
            [this](const catalog::Filter& filter) { view_->workspace().navigator().showCatalogRows(filter); });
    connect(summary_, &StatusFigures::findingsRequested, this, [this] { showFindings(view_->workspace(), view_); });
    connect(summary_, &StatusFigures::repositoriesRequested, this,
            [this] { editRepositories(view_->workspace(), view_); });
    statusBar()->addPermanentWidget(summary_);
    statusBar()->setSizeGripEnabled(false);
    showSummary();
    const QSize usual(1440, 900);
    if (!restoreGeometry(Preferences().geometry()))
        resize(usual.boundedTo(screen()->availableSize() * 0.9));
}

void MainWindow::showAsLeft() {
    const bool isCramped = Preferences().geometry().isEmpty() && screen()->availableSize().height() < 1000;
    isCramped ? showMaximized() : show();
}

void MainWindow::openRelease(const QString& path) {
    openBundle(path, view_ == nullptr ? QDir::homePath() : view_->workspace().root(), this);
}

void MainWindow::openPath(const QString& path) {
    // Later, since the window may not be shown yet.
    if (release::isBundle(path))
        return QTimer::singleShot(0, this, [this, path] { openRelease(path); });
    const QFileInfo target(path);
    if (!attempt(this, [&] {
            if (!target.exists())
                throw Error(tr("There is no file or folder %1. Check the path.").arg(path));
        }))
        return;
    const QString root = rootToOpen(path, view_ != nullptr ? view_->workspace().root() : QString());
    if (view_ == nullptr || view_->workspace().root() != root) {
        if (!closeRepository())
            return;
        view_ = new RepositoryView(root, menus_->places(), menus_->search());
        stack_->setCurrentIndex(stack_->addWidget(view_));
        view_->go(view_->currentPage());
        Preferences().addRecent(root);
        Workspace* workspace = &view_->workspace();
        connect(workspace, &Workspace::meshChanged, this, &MainWindow::showSummary);
        connect(&workspace->navigator(), &Navigator::announced, this,
                [this](const QString& message) { statusBar()->showMessage(message, 8000); });
        menus_->rebuild();
        showSummary();
        if (workspace->hasUnsavedEdits())
            statusBar()->showMessage(tr("Unsaved edits from the last run were restored."));
    }
    if (target.isFile())
        view_->go(Page::Editor, QDir(root).relativeFilePath(target.canonicalFilePath()));
}

bool MainWindow::showsDemo(demo::Kind kind) const {
    return view_ != nullptr && view_->workspace().root() == QFileInfo(demo::usualFolder(kind)).canonicalFilePath();
}

void MainWindow::openDemo(demo::Kind kind) {
    const QString folder = demo::usualFolder(kind);
    const auto create = [&] {
        runTask(this, tr("Making the demo"), [kind](const git::Console&) { demo::createUsual(kind); });
    };
    if (!QFileInfo::exists(folder + "/.git") && !attempt(this, create))
        return;
    openPath(folder);
    if (showsDemo() && !Preferences().hasSeenTour())
        startTour();
}

void MainWindow::resetDemo() {
    const demo::Kind kind = showsDemo(demo::Kind::Company) ? demo::Kind::Company : demo::Kind::Retailer;
    if (!confirmLoss(this, tr("Reset the demo?"), tr("All that you changed and published in it is deleted."),
                     tr("Reset")))
        return;
    if (showsDemo(kind)) {
        for (const OpenFile* file : view_->workspace().openFiles())
            view_->workspace().close(file->path());
        view_->go(Page::Catalog);
        closeRepository();
    }
    if (attempt(this, [kind] { demo::removeUsual(kind); }))
        openDemo(kind);
}

void MainWindow::startTour() {
    Preferences().setTourSeen();
    if (!showsDemo())
        openDemo();
    if (showsDemo())
        view_->showTour();
}

bool MainWindow::settleUnsavedEdits() {
    Workspace& workspace = view_->workspace();
    workspace.collectEdits();
    const QStringList unsaved = workspace.unsavedPaths();
    const QStringList atStake = unsaved + workspace.refusedDrafts();
    const int answer = atStake.isEmpty() ? 1
                                         : ask(this, tr("Save your edits before closing?"),
                                               atStake.mid(0, 12).join('\n'), {tr("Save"), tr("Discard")});
    if (answer < 0 || (answer == 0 && !attempt(this, [&] { workspace.saveAll(); })))
        return false;
    Preferences().setLayout(workspace.root(), view_->currentLayout());
    for (const QString& path : unsaved)
        workspace.close(path);
    return true;
}

bool MainWindow::closeRepository() {
    if (view_ == nullptr)
        return true;
    if (!settleUnsavedEdits())
        return false;
    delete std::exchange(view_, nullptr);
    menus_->rebuild();
    showSummary();
    return true;
}

void MainWindow::showSummary() {
    statusBar()->setVisible(view_ != nullptr);
    setWindowTitle(view_ == nullptr ? "Meshwright" : QDir(view_->workspace().root()).dirName() + " – Meshwright");
    if (view_ != nullptr)
        summary_->present(view_->workspace());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    Preferences().setGeometry(saveGeometry());
    event->setAccepted(closeRepository());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->urls().value(0).isLocalFile());
}

void MainWindow::dropEvent(QDropEvent* event) {
    // After the drop has ended, since both ways can ask a question.
    QTimer::singleShot(0, this, [this, path = event->mimeData()->urls().value(0).toLocalFile()] {
        if (release::isBundle(path))
            return openRelease(path);
        if (view_ != nullptr && sheets::isWorkbook(path))
            return openSpreadsheet(view_->workspace(), path, view_->editor().currentPath(), view_);
        if (sheets::isWorkbook(path))
            return void(attempt(
                this, [] { throw Error(tr("Open or create a repository first, and drop the workbook then.")); }));
        const QFileInfo dropped(path);
        const bool isData =
            dropped.isFile() && readCandidate(*DiskTree::unlisted(dropped.path()), dropped.fileName()).isAbsent();
        isData&& view_ != nullptr ? view_->checkDataFile(path) : openPath(path);
    });
}

} // namespace mw::ui
