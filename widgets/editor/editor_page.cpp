#include "widgets/editor/editor_page.h"

#include "model/contract/reader.h"
#include "model/mesh/references.h"
#include "widgets/common/accessible.h"
#include "widgets/common/parts.h"
#include "widgets/editor/asset_dialogs.h"
#include "widgets/editor/file_editor.h"
#include "widgets/editor/my_contracts.h"
#include "widgets/editor/other_edits.h"
#include "widgets/review/live_impact_panel.h"

#include <QAction>
#include <QBoxLayout>
#include <QFileInfo>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>
#include <QTabWidget>

namespace mw::ui {

EditorPage::EditorPage(Workspace& workspace)
    : workspace_(workspace), tabs_(new QTabWidget), pages_(new QStackedWidget), impact_(new LiveImpactPanel(workspace)),
      others_(new OtherEdits(workspace)) {
    tabs_->setObjectName("files");
    tabs_->setTabsClosable(true);
    tabs_->setMovable(true);
    tabs_->tabBar()->setAccessibleName(tr("Open files"));
    auto* splitter = new QSplitter;
    splitter->setObjectName("editorSplitter");
    splitter->addWidget(tabs_);
    splitter->addWidget(impact_);
    for (const int side : {0, 1})
        splitter->setCollapsible(side, false);
    tabs_->setCornerWidget(makeVerdict());
    const QAction* panel = workspace.panels().liveImpact;
    impact_->setVisible(panel->isChecked());
    connect(panel, &QAction::toggled, impact_, &QWidget::setVisible);
    splitter->setStretchFactor(0, 1);
    splitter->setSizes({990, 300});
    auto* empty = new EmptyState(
        "edit", tr("No file is open"),
        tr("Here you write contracts and products in forms, and see at once who a change would affect."));
    empty->addButton(tr("New contract…"), [this] { newAsset(workspace_, false, this); });
    empty->addButton(tr("Browse the catalog"), [this] { workspace_.navigator().showPage(Page::Catalog); });
    empty->addBelow(new MyContracts(workspace));
    pages_->addWidget(empty);
    pages_->addWidget(splitter);
    setLayout(column({others_, pages_}));
    layout()->setSpacing(0);
    makeAssetCommands();
    makeFileCommands();
    makeEditCommands();

    connect(tabs_, &QTabWidget::tabCloseRequested, this, &EditorPage::closeTab);
    connect(tabs_, &QTabWidget::currentChanged, this, [this](int index) {
        workspace_.collectEdits();
        undo_.setActiveStack(index >= 0 ? &editorAt(index)->file().undoStack() : nullptr);
        refreshTabs();
    });
    connect(impact_, &LiveImpactPanel::undoRequested, this, [this] { travel(true); });
    connect(&workspace.navigator(), &Navigator::guideRequested, this,
            [this] { editorAt(tabs_->currentIndex())->startGuide(); });
    connect(&workspace, &Workspace::fileOpened, this, &EditorPage::watch);
    connect(&workspace, &Workspace::fileClosing, this, [this](const OpenFile* file) {
        const int index = int(paths().indexOf(file->path()));
        const std::unique_ptr<FileEditor> editor(editorAt(index));
        tabs_->removeTab(index);
        pause_.start();
    });
    // One action can change hundreds of files.
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &EditorPage::refreshTabs);
    constexpr int mostRecovered = 8;
    for (OpenFile* file : workspace.openFiles()) {
        watch(file);
        if (tabs_->count() < mostRecovered || file->hasConflict())
            tabOf(*file);
    }
    refreshTabs();
}

/// In sight also while the panel is shut.
QWidget* EditorPage::makeVerdict() {
    QPushButton* verdict = button({}, [this] { workspace_.panels().liveImpact->toggle(); });
    verdict->setObjectName("verdictChip");
    verdict->setProperty("role", "disclosure");
    verdict->setToolTip(tr("Opens or shuts Live impact"));
    connect(impact_, &LiveImpactPanel::judged, verdict, [verdict](Tone tone, const QString& headline) {
        verdict->setIcon(toneIcon(tone));
        verdict->setText(verdict->fontMetrics().elidedText(headline, Qt::ElideRight, 440).replace('&', "&&"));
        announceChange(verdict, headline);
    });
    return verdict;
}

void EditorPage::showEvent(QShowEvent*) {
    impact_->refresh();
}

EditorPage::~EditorPage() {
    tabs_->disconnect(this);
}

QAction* EditorPage::command(const QString& name, const QString& text, const QKeySequence& shortcut,
                             const std::function<void()>& run, bool needsFile) {
    QAction* action = newAction(this, name, text, run, shortcut);
    if (needsFile)
        needingFile_ << action;
    return action;
}

void EditorPage::makeAssetCommands() {
    const auto onCurrent = [this](void (*act)(Workspace&, const QString&, QWidget*)) {
        return [this, act] { attempt(this, [&] { act(workspace_, currentPath(), this); }); };
    };
    const auto remove = [this] {
        workspace_.navigator().showPage(Page::Editor);
        workspace_.apply(tr("Delete the file"), {{currentPath(), std::nullopt}});
    };
    assetCommands_ = {command("duplicateFile", tr("Duplicate this file…"), {}, onCurrent(duplicateAsset)),
                      command("moveFile", tr("Move this file…"), {}, onCurrent(moveAsset)),
                      command("deleteFile", tr("Delete this file"), {}, remove)};
}

void EditorPage::makeFileCommands() {
    const auto save = [this] {
        if (attempt(this, [this] { workspace_.saveAll(); }))
            workspace_.navigator().announce(tr("Saved."));
    };
    fileCommands_ = {
        command(
            "newContract", tr("New contract…"), QKeySequence::New, [this] { newAsset(workspace_, false, this); },
            false),
        command(
            "newProduct", tr("New product…"), Qt::CTRL | Qt::SHIFT | Qt::Key_N,
            [this] { newAsset(workspace_, true, this); }, false),
        command("save", tr("Save all"), QKeySequence::Save, save),
        command("closeTab", tr("Close file"), Qt::CTRL | Qt::Key_W, [this] { closeTab(tabs_->currentIndex()); })};
    fileCommands_ << assetCommands_;
}

void EditorPage::makeEditCommands() {
    const auto inEditor = [this](auto act) {
        return [this, act] {
            workspace_.navigator().showPage(Page::Editor);
            act(*editorAt(tabs_->currentIndex()));
        };
    };
    const auto showAs = [&](FileEditor::Mode mode) {
        return inEditor([mode](FileEditor& editor) { editor.setMode(mode); });
    };
    QAction* undo = command("undo", tr("Undo"), QKeySequence::Undo, [this] { travel(true); });
    QAction* redo = command("redo", tr("Redo"), {}, [this] { travel(false); });
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    connect(&undo_, &QUndoGroup::undoTextChanged, undo,
            [undo](const QString& step) { undo->setText(step.isEmpty() ? tr("Undo") : tr("Undo: %1").arg(step)); });
    connect(&undo_, &QUndoGroup::redoTextChanged, redo,
            [redo](const QString& step) { redo->setText(step.isEmpty() ? tr("Redo") : tr("Redo: %1").arg(step)); });
    QAction* find = command("find", tr("Find in this file"), QKeySequence::Find,
                            inEditor([](FileEditor& editor) { editor.startFinding(); }));
    // The other places have a search of their own on the same key.
    find->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    addAction(find);
    editCommands_ = {
        undo,
        redo,
        find,
        command("showForm", tr("Show as form"), Qt::ALT | Qt::Key_1, showAs(FileEditor::Mode::Form)),
        command("showYaml", tr("Show as YAML"), Qt::ALT | Qt::Key_2, showAs(FileEditor::Mode::Yaml)),
        command("showDiagram", tr("Show as diagram"), Qt::ALT | Qt::Key_3, showAs(FileEditor::Mode::Diagram))};
}

void EditorPage::travel(bool back) {
    workspace_.collectEdits();
    back ? undo_.undo() : undo_.redo();
}

FileEditor* EditorPage::editorAt(int index) const {
    return static_cast<FileEditor*>(tabs_->widget(index));
}

void EditorPage::watch(OpenFile* file) {
    connect(file, &OpenFile::contentChanged, &pause_, qOverload<>(&QTimer::start));
    connect(file, &OpenFile::stateChanged, this, [this, file] {
        if (file->hasConflict())
            tabOf(*file);
        pause_.start();
    });
    connect(file, &OpenFile::edited, this, [this, file] {
        FileEditor& editor = tabOf(*file);
        // What another view has just changed is what Undo should take back.
        if (!isVisible())
            tabs_->setCurrentWidget(&editor);
    });
}

FileEditor& EditorPage::tabOf(OpenFile& file) {
    if (FileEditor* known = editorAt(int(paths().indexOf(file.path()))))
        return *known;
    undo_.addStack(&file.undoStack());
    auto* editor = new FileEditor(workspace_, file, assetCommands_);
    tabs_->addTab(editor, {});
    refreshTabs();
    return *editor;
}

void EditorPage::refreshTabs() {
    for (int i = 0; i < tabs_->count(); ++i) {
        const OpenFile& file = editorAt(i)->file();
        const QString text = QFileInfo(file.path()).fileName().replace('&', "&&") + (file.isModified() ? " •" : "");
        if (tabs_->tabText(i) != text)
            tabs_->setTabText(i, text);
        tabs_->setTabToolTip(i, plainToolTip(file.path()));
        if (tabs_->tabIcon(i).isNull() == file.hasConflict())
            tabs_->setTabIcon(i, file.hasConflict() ? toneIcon(Tone::Warning) : QIcon());
    }
    pages_->setCurrentIndex(tabs_->count() > 0 ? 1 : 0);
    impact_->setFile(currentPath());
    others_->refresh(paths());
    for (QAction* action : needingFile_)
        action->setEnabled(tabs_->count() > 0);
}

void EditorPage::closeTab(int index) {
    workspace_.collectEdits();
    OpenFile& file = editorAt(index)->file();
    QStringList refusals;
    emit file.refusalsWanted(refusals);
    if (!refusals.isEmpty() &&
        !confirmLoss(this, tr("Close without what could not be taken?"), refusals.join('\n'), tr("Close")))
        return;
    const int answer = file.isModified()
                           ? ask(this, tr("Save your edits before closing?"), file.path(), {tr("Save"), tr("Discard")})
                           : 1;
    if (answer == 1 || (answer == 0 && attempt(this, [&] { file.save(); })))
        workspace_.close(file.path());
}

FileEditor& EditorPage::show(const QString& path) {
    FileEditor& editor = tabOf(workspace_.open(path));
    tabs_->setCurrentWidget(&editor);
    return editor;
}

void EditorPage::select(const QString& file, const QString& element) {
    FileEditor& editor = show(file);
    const auto contract = element.isEmpty() ? std::nullopt : readContract(editor.file().document(), file);
    if (const Resolution found = contract ? resolveWithin(*contract, element) : Resolution(); !found.matches.empty()) {
        const Target& target = found.matches.front();
        editor.reveal(placeOf(file, target.property != nullptr ? target.property->node : target.object->node));
    }
}

void EditorPage::reveal(const Place& place) {
    show(place.file).reveal(place);
}

void EditorPage::reopen(const QStringList& files, const QString& current) {
    for (const QString& path : files)
        if (const QFileInfo file(workspace_.root() + '/' + path);
            file.isFile() && file.isReadable() && file.size() <= yaml::maxBytes)
            tabOf(workspace_.open(path));
    tabs_->setCurrentIndex(std::max(int(paths().indexOf(current)), 0));
}

QStringList EditorPage::paths() const {
    QStringList all;
    for (int i = 0; i < tabs_->count(); ++i)
        all << editorAt(i)->file().path();
    return all;
}

lineage::Subject EditorPage::subject() const {
    const FileEditor* editor = editorAt(tabs_->currentIndex());
    return {currentPath(), editor != nullptr ? editor->currentColumn() : QString()};
}

QString EditorPage::currentPath() const {
    return paths().value(tabs_->currentIndex());
}

} // namespace mw::ui
