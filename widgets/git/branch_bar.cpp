#include "widgets/git/branch_bar.h"

#include "model/base/error.h"
#include "model/review/publish.h"
#include "widgets/common/parts.h"
#include "widgets/git/file_picker.h"
#include "widgets/git/git_task.h"
#include "widgets/git/merge_dialog.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScopeGuard>

namespace mw::ui {
namespace {

/// A dialog that asks for one line of text.
struct LineQuestion {
    const char* objectName;
    QString title, intro, fieldName, example, confirmText;
    int width;

    void ask(QWidget* parent, const std::function<void(const QString&)>& confirm) const {
        QDialog dialog(parent);
        dialog.setObjectName(objectName);
        dialog.setWindowTitle(title);
        dialog.setMinimumWidth(width);
        auto* line = new QLineEdit;
        line->setAccessibleName(fieldName);
        line->setPlaceholderText(example);
        finishDialog(dialog, column({paragraph(intro, TextStyle::Muted), line}), confirmText,
                     [&] { confirm(line->text()); });
        dialog.exec();
    }
};

} // namespace

BranchBar::BranchBar(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace),
      branch_(button({}, [] {}, ButtonStyle::Normal, "git-branch")), menu_(new QMenu(this)), distance_(new Badge) {
    addCommand("newBranch", tr("New branch…"), [this] { newBranch(); });
    addCommand("switchBranch", tr("Switch branch…"), [this] { branch_->showMenu(); });
    fetch_ = addCommand("fetch", tr("Fetch"), [this] { fetch(); });
    pull_ = addCommand("pull", tr("Pull"), [this] { merge(tr("Pulling"), git::pull); });
    update_ = addCommand("updateFromBase", tr("Bring in the base branch's changes"), [this] {
        merge(tr("Merging"), [base = standing_.baseBranch](const git::Repository& repository,
                                                           const git::Choices& choices, const git::Console& console) {
            return git::bringIn(repository, base, choices, console);
        });
    });
    pullRequest_ = addCommand("openPullRequest", tr("Open a pull request"),
                              [this] { QDesktopServices::openUrl(standing_.pullRequest); });
    addRemote_ = addCommand("addRemote", tr("Add a remote…"), [this] { addRemote(); });
    addCommand("discard", tr("Discard unpublished edits…"), [this] { discardEdits(); });

    branch_->setObjectName("branchButton");
    branch_->setMenu(menu_);
    distance_->setObjectName("aheadBehind");
    fetchButton_ = iconButton("refresh", tr("Fetch: see what is new on the server"), [this] { fetch_->trigger(); });
    pullButton_ = iconButton("git-pull", tr("Pull: bring it into this branch"), [this] { pull_->trigger(); });
    setLayout(row({branch_, distance_, fetchButton_, pullButton_}));
    connect(menu_, &QMenu::aboutToShow, this, &BranchBar::fillMenu);
    connect(&workspace_, &Workspace::repositoryChanged, this, &BranchBar::refresh);
    connect(&job_, &Job::failed, this, [this](const QString& message) {
        present({});
        branch_->setText(tr("Git cannot read this folder"));
        branch_->setToolTip(plainToolTip(message));
    });
    present({});
    branch_->setText({});
    if (workspace_.isLoaded())
        refresh();
}

QAction* BranchBar::addCommand(const char* name, const QString& text, const std::function<void()>& run) {
    QAction* action = newAction(this, name, text, [this, run] { attempt(this, run); });
    commands_ << action;
    return action;
}

void BranchBar::refresh() {
    job_.start(
        [project = workspace_.project(), mesh = workspace_.mesh()](const Cancel&) { return project.standing(*mesh); },
        [this](const Standing& standing) { present(standing); });
}

void BranchBar::present(const Standing& standing) {
    standing_ = standing;
    const git::State& state = standing.state;
    const QString name = !standing.isRepository   ? tr("Not in Git")
                         : state.branch.isEmpty() ? tr("No branch (at %1)").arg(state.head.left(7))
                                                  : state.branch;
    branch_->setText(fontMetrics().elidedText(name, Qt::ElideMiddle, 240).replace('&', "&&") + "  ");
    branch_->setAccessibleName(tr("Branch: %1").arg(name));
    branch_->setToolTip(standing.isRepository ? QString() : tr("Run git init in this folder to review and publish."));
    branch_->setEnabled(standing.isRepository);

    QStringList words;
    if (state.ahead > 0)
        words << tr("%1 ahead").arg(state.ahead);
    if (state.behind > 0)
        words << tr("%1 behind").arg(state.behind);
    if (state.pushed.isEmpty() && !state.branch.isEmpty())
        words << (state.remote.isEmpty() ? tr("no remote") : tr("not pushed"));
    distance_->set(words.join(", "), state.ahead + state.behind > 0 ? Tone::Accent : Tone::Neutral);
    distance_->setVisible(!words.isEmpty());

    for (QAction* command : commands_)
        command->setEnabled(standing.isRepository);
    addRemote_->setVisible(standing.isRepository && state.remote.isEmpty());
    fetch_->setEnabled(!state.remote.isEmpty());
    pull_->setEnabled(!state.remote.isEmpty() && !state.branch.isEmpty());
    update_->setEnabled(!state.branch.isEmpty() && state.branch != standing.baseBranch);
    pullRequest_->setEnabled(!standing.pullRequest.isEmpty());
    fetchButton_->setVisible(fetch_->isEnabled());
    pullButton_->setVisible(pull_->isEnabled());
}

void BranchBar::fillMenu() {
    menu_->clear();
    for (QAction* command : commands_)
        if (command->objectName() != "switchBranch")
            menu_->addAction(command);
    menu_->addSeparator();
    for (const QString& branch : standing_.branches) {
        QAction* action = menu_->addAction(QString(branch).replace('&', "&&"), this,
                                           [this, branch] { attempt(this, [&] { switchTo(branch); }); });
        action->setIcon(branch == standing_.state.branch ? icon("check", Tone::Accent) : icon("git-branch"));
    }
}

void BranchBar::change(const QString& title,
                       const std::function<void(const git::Repository&, const git::Console&)>& work) {
    const auto reload = qScopeGuard([this] { workspace_.reload(); });
    runGitTask(this, title, [&, project = workspace_.project()](const git::Console& console) {
        work(project.repository(), console);
    });
}

void BranchBar::newBranch() {
    const LineQuestion question{.objectName = "newBranchDialog",
                                .title = tr("New branch"),
                                .intro = tr("A branch holds one change until it is merged. Your edits come along."),
                                .fieldName = tr("Name of the branch"),
                                .example = tr("add-discount-code"),
                                .confirmText = tr("Create"),
                                .width = 420};
    question.ask(this, [this](const QString& name) {
        change(tr("Creating the branch"), [&](const git::Repository& repository, const git::Console&) {
            git::createBranch(repository, git::branchNameFor(name));
        });
    });
}

void BranchBar::switchTo(const QString& branch) {
    if (branch == standing_.state.branch)
        return;
    workspace_.collectEdits();
    QStringList inTheWay = workspace_.unsavedPaths();
    runGitTask(this, tr("Looking for edits"), [&, project = workspace_.project()](const git::Console&) {
        const git::Repository repository = project.repository();
        inTheWay = git::editsInTheWay(repository, branch, inTheWay + repository.changedFiles());
    });
    if (!inTheWay.isEmpty()) {
        const QString files = inTheWay.mid(0, 10).join('\n') + (inTheWay.size() > 10 ? "\n…" : "");
        if (ask(this, tr("Your edits to these files cannot come along, as %1 changes them too.").arg(branch),
                files + "\n\n" + tr("Publish them first, or discard them. Copies are kept outside the repository."),
                {tr("Discard and switch")}) != 0)
            return;
    } else if (workspace_.hasUnsavedEdits() &&
               ask(this, tr("Save your edits and switch?"),
                   tr("Edits that are not published come along to the other branch."), {tr("Save and switch")}) != 0) {
        return;
    }
    workspace_.saveAll();
    QString copies;
    change(tr("Switching"), [&](const git::Repository& repository, const git::Console& console) {
        copies = git::switchBranch(repository, branch, inTheWay, console);
    });
    if (!copies.isEmpty())
        workspace_.navigator().announce(tr("Discarded. Copies are in %1.").arg(copies));
}

void BranchBar::fetch() {
    change(tr("Fetching"), git::fetch);
    workspace_.navigator().announce(tr("Fetched from %1.").arg(standing_.state.remote));
}

void BranchBar::merge(const QString& title, const Merge& how) {
    workspace_.saveAll();
    if (standing_.state.ahead > 0 && !ensureIdentity(this, workspace_.project()))
        return;
    for (git::Choices choices;;) {
        std::vector<git::Conflict> conflicts;
        change(title, [&](const git::Repository& repository, const git::Console& console) {
            conflicts = how(repository, choices, console);
        });
        const auto chosen =
            conflicts.empty() ? std::nullopt : chooseSides(conflicts, tr("Keep mine"), tr("Take theirs"), this);
        if (!chosen) {
            workspace_.navigator().announce(conflicts.empty() ? tr("This branch is up to date.")
                                                              : tr("Nothing was merged."));
            return;
        }
        choices.insert(*chosen);
    }
}

void BranchBar::discardEdits() {
    workspace_.saveAll();
    std::vector<review::PendingFile> files;
    runGitTask(this, tr("Looking for edits"),
               [&, project = workspace_.project(), like = workspace_.mesh()](const git::Console&) {
                   files = project.pendingFiles(like);
               });
    if (files.empty()) {
        workspace_.navigator().announce(tr("There are no unpublished edits."));
        return;
    }
    QDialog dialog(this);
    dialog.setObjectName("discardDialog");
    dialog.setWindowTitle(tr("Discard unpublished edits"));
    dialog.resize(520, 340);
    auto* picker = new FilePicker(files);
    finishDialog(
        dialog,
        column({paragraph(tr("The ticked files go back to the last commit. Copies are kept outside the repository."),
                          TextStyle::Muted),
                picker}),
        tr("Discard"), [&] { discard(picker->chosen()); });
    dialog.exec();
}

void BranchBar::discard(const QStringList& paths) {
    QString copies;
    change(tr("Discarding"),
           [&](const git::Repository& repository, const git::Console&) { copies = git::discard(repository, paths); });
    workspace_.navigator().announce(tr("Discarded. Copies are in %1.").arg(copies));
}

void BranchBar::addRemote() {
    const LineQuestion question{
        .objectName = "remoteDialog",
        .title = tr("Add a remote"),
        .intro = tr("Create an empty repository on your Git server, and paste its address. Publish then pushes there."),
        .fieldName = tr("Address"),
        .example = "https://git.example.com/data/contracts.git",
        .confirmText = tr("Add"),
        .width = 480};
    question.ask(this, [this](const QString& address) {
        change(tr("Add a remote"), [&](const git::Repository& repository, const git::Console&) {
            git::addRemote(repository, address.trimmed());
        });
    });
}

void BranchBar::pull() {
    pull_->trigger();
}

} // namespace mw::ui
