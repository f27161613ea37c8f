#include "widgets/shell/menus.h"

#include "widgets/common/parts.h"
#include "widgets/editor/editor_page.h"
#include "widgets/enforce/dialogs.h"
#include "widgets/exchange/commands.h"
#include "widgets/git/clone_dialog.h"
#include "widgets/inbox/my_domains.h"
#include "widgets/review/ask_dialog.h"
#include "widgets/review/policy_dialog.h"
#include "widgets/shell/ci_dialog.h"
#include "widgets/shell/command_palette.h"
#include "widgets/shell/main_window.h"
#include "widgets/shell/manual.h"
#include "widgets/shell/new_repository_dialog.h"
#include "widgets/shell/repository_view.h"

#include "model/cache/folder.h"
#include "widgets/common/task.h"
#include <QActionGroup>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>

namespace mw::ui {
namespace {

void emptyCache(QWidget& window) {
    qint64 freed = 0;
    runTask(&window, Menus::tr("Emptying the cache"), [&](const git::Console&) { freed = cache::clear(); });
    const QString size = QLocale().formattedDataSize(freed, 1, QLocale::DataSizeSIFormat);
    QMessageBox box(
        QMessageBox::Information, "Meshwright",
        Menus::tr("The cache is empty, which has freed %1. Each repository is read in full when you next open it.")
            .arg(size),
        QMessageBox::Ok, &window);
    box.setObjectName("cacheEmptied");
    box.exec();
}

void collectCommands(const QMenu* menu, std::vector<PaletteCommand>& commands) {
    for (QAction* action : menu->actions()) {
        if (action->menu() != nullptr)
            collectCommands(action->menu(), commands);
        else if (!action->isSeparator() && action->isEnabled() && action->isVisible())
            commands.push_back({action, menu->menuAction()->iconText()});
    }
}

} // namespace

Menus::Menus(MainWindow& window)
    : QObject(&window), window_(window),
      search_(
          newAction(this, "search", tr("Search or run a command…"), [this] { showPalette(); }, Qt::CTRL | Qt::Key_K)) {
    makeStartActions();
    makePlaces();
    rebuild();
}

void Menus::makeStartActions() {
    const auto add = [this](const QString& name, const QString& text, const QString& tip,
                            const std::function<QString()>& choose, const QKeySequence& shortcut = {}) {
        start_ << newAction(
            this, name, text,
            [this, choose] {
                if (const QString path = choose(); !path.isEmpty())
                    window_.openPath(path);
            },
            shortcut);
        start_.last()->setStatusTip(tip);
    };
    start_ << newAction(this, "openDemo", tr("Open the demo"), [this] { window_.openDemo(); });
    start_.last()->setStatusTip(
        tr("A retail company with seven domains in two repositories. Try anything: nothing leaves this computer."));
    start_ << newAction(this, "openCompanyDemo", tr("Open the large demo"),
                        [this] { window_.openDemo(demo::Kind::Company); });
    start_.last()->setStatusTip(tr("A made-up company of 50 domains, 1,000 contracts and 200 dashboards."));
    add(
        "openFolder", tr("Open a folder…"), tr("A Git repository or a plain folder that holds contracts."),
        [this] { return QFileDialog::getExistingDirectory(&window_, tr("Open a folder")); }, QKeySequence::Open);
    add("clone", tr("Clone a repository…"), tr("Get your company's contracts from its Git server."),
        [this] { return cloneRepository(&window_); });
    add("newRepository", tr("New repository…"), tr("Start from nothing, with sensible rules."),
        [this] { return newRepository(&window_); });
}

void Menus::makePlaces() {
    auto* group = new QActionGroup(this);
    const std::pair<const char*, QString> names[] = {{"catalog", tr("Catalog")}, {"edit", tr("Editor")},
                                                     {"lineage", tr("Lineage")}, {"quality", tr("Quality")},
                                                     {"review", tr("Review")},   {"inbox", tr("Inbox")}};
    for (const auto& [name, text] : names) {
        const int index = int(places_.size());
        QAction* action = newAction(
            this, QString(name) + "Place", text, [this, index] { window_.view()->visit(Page(index)); },
            Qt::CTRL | Qt::Key(Qt::Key_1 + index));
        action->setIcon(icon(name));
        action->setCheckable(true);
        action->setToolTip(text + " (" + action->shortcut().toString(QKeySequence::NativeText) + ')');
        places_ << group->addAction(action);
    }
}

void Menus::rebuild() {
    window_.menuBar()->clear();
    for (QMenu* menu : std::exchange(menus_, {})) {
        // One of its own commands may be running; until it is deleted, its shortcuts must not clash with the new ones.
        for (QAction* action : menu->actions())
            menu->removeAction(action);
        menu->deleteLater();
    }
    const auto addMenu = [this](const QString& title) {
        return menus_.emplace_back(window_.menuBar()->addMenu(title));
    };
    RepositoryView* view = window_.view();
    fillFileMenu(addMenu(tr("&File")));
    if (view != nullptr)
        addMenu(tr("&Edit"))->addActions(view->editor().editCommands());
    fillViewMenu(addMenu(tr("&View")));
    if (view != nullptr) {
        QMenu* repository = addMenu(tr("&Repository"));
        repository->addActions(view->gitCommands());
        repository->addSeparator();
        repository->addAction(tr("Run checks on the data"), Qt::Key_F9, [view] { view->runChecks(); });
        repository->addAction(tr("Review and publish"), [view] { view->go(Page::Review); });
        repository->addAction(tr("Ask the consumers…"),
                              [view] { attempt(view, [view] { askInteractively(view->workspace(), view); }); });
        repository->addAction(tr("My domains…"),
                              [view] { attempt(view, [view] { chooseMyDomains(view->workspace(), view); }); });
        repository->addAction(tr("Policy and rules…"), [view] { editPolicy(view->workspace(), view); });
        repository->addAction(tr("Other repositories…"), [view] { editRepositories(view->workspace(), view); })
            ->setObjectName("otherRepositories");
        repository->addAction(tr("Set up CI…"), [view] { setUpCi(view->workspace(), view); })->setObjectName("setUpCi");
        repository->addAction(tr("Read the files again"), QKeySequence::Refresh,
                              [view] { view->workspace().reload(); });
    }
    QMenu* enforce = addMenu(tr("E&nforce"));
    if (view != nullptr)
        enforce->addActions(enforceActions(view->workspace(), [view] { return view->currentFile(); }, view));
    enforce->addAction(tr("Open a signed release…"), [this] { window_.openRelease({}); });
    fillHelpMenu(addMenu(tr("&Help")));
}

void Menus::fillFileMenu(QMenu* menu) {
    if (RepositoryView* view = window_.view()) {
        menu->addActions(view->editor().fileCommands());
        menu->addSeparator();
        menu->addActions(exchangeActions(view->workspace(), [view] { return view->editor().currentPath(); }, view));
        menu->addSeparator();
    }
    menu->addActions(start_.mid(2));
    QMenu* recent = menu->addMenu(tr("Open recent"));
    for (const QString& root : Preferences().recentRepositories())
        recent->addAction(QString(root).replace('&', "&&"), [this, root] { window_.openPath(root); });
    recent->setEnabled(!recent->isEmpty());
    if (window_.view() != nullptr)
        menu->addAction(tr("Close repository"), [this] { window_.closeRepository(); });
    menu->addSeparator();
    menu->addAction(tr("Quit"), Qt::CTRL | Qt::Key_Q, &window_, &QWidget::close)->setMenuRole(QAction::QuitRole);
}

void Menus::fillViewMenu(QMenu* menu) {
    menu->addAction(search_);
    if (window_.view() != nullptr) {
        menu->addActions(places_);
        menu->addActions(window_.view()->travelCommands());
        menu->addSeparator();
        menu->addActions(window_.view()->workspace().panels().all());
    }
    menu->addSeparator();
    const auto addChoice = [](QMenu* choices, const QString& text, bool chosen, const std::function<void()>& choose) {
        QActionGroup* group =
            choices->isEmpty() ? new QActionGroup(choices) : choices->actions().first()->actionGroup();
        QAction* action = group->addAction(choices->addAction(text, choose));
        action->setCheckable(true);
        action->setChecked(chosen);
    };
    QMenu* themes = menu->addMenu(tr("Appearance"));
    for (const auto& entry : {std::pair{Theme::Mode::System, tr("As the system")},
                              {Theme::Mode::Light, tr("Light")},
                              {Theme::Mode::Dark, tr("Dark")}})
        addChoice(themes, entry.second, theme().mode() == entry.first, [mode = entry.first] {
            Preferences().setThemeMode(mode);
            theme().apply(mode);
        });
    QMenu* languages = menu->addMenu(tr("Language"));
    for (const auto& entry : {std::pair<QString, QString>{"", tr("As the system")},
                              {"en", "English"},
                              {"de", tr("%1 (model-translated)").arg("Deutsch")},
                              {"fr", tr("%1 (model-translated)").arg("Français")}})
        addChoice(languages, entry.second, Preferences().language() == entry.first, [this, code = entry.first] {
            Preferences().setLanguage(code);
            QMessageBox::information(&window_, "Meshwright",
                                     tr("The language changes when you next start Meshwright."));
        });
}

void Menus::fillHelpMenu(QMenu* menu) {
    menu->addAction(tr("Manual"), QKeySequence::HelpContents, [this] { (new Manual(&window_))->show(); });
    menu->addActions(start_.first(2));
    menu->addAction(tr("Take the tour"), [this] { window_.startTour(); });
    menu->addAction(tr("Reset the demo…"), [this] { window_.resetDemo(); });
    menu->addAction(tr("Empty the cache"), [this] { emptyCache(window_); });
    menu->addSeparator();
    menu->addAction(
            tr("About Meshwright"),
            [this] {
                QMessageBox::about(
                    &window_, "Meshwright",
                    tr("Meshwright %1\n\nEdit, check and publish data contracts.\nIt opens a connection only when you ask for one.")
                        .arg(MESHWRIGHT_VERSION));
            })
        ->setMenuRole(QAction::AboutRole);
}

void Menus::showPalette() {
    std::vector<PaletteCommand> commands;
    for (const QMenu* menu : menus_)
        collectCommands(menu, commands);
    std::erase_if(commands, [this](const PaletteCommand& each) { return each.action == search_; });
    (new CommandPalette(window_.view() != nullptr ? &window_.view()->workspace() : nullptr, commands, &window_))
        ->show();
}

} // namespace mw::ui
