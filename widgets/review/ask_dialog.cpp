#include "widgets/review/ask_dialog.h"

#include "model/git/operations.h"
#include "widgets/common/parts.h"
#include "widgets/common/pickers.h"
#include "widgets/common/task.h"
#include "widgets/git/file_picker.h"
#include "widgets/git/identity_dialog.h"

#include <QDateEdit>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScopeGuard>

namespace mw::ui {
namespace {

using requests::Asking;

/// What the form starts from.
struct Situation {
    QString name;
    /// Of a request that is there already.
    std::optional<requests::Record> record;
    QStringList parties;
    std::vector<review::PendingFile> files;
    /// The subjects of those that the base branch lacks.
    QStringList commits;
};

Situation situationFor(const Asking& asking, const Project& project, const MeshPtr& mesh, const requests::Me& me) {
    const requests::Branches branches(*mesh);
    branches.requireServer();
    const review::Review review = project.review(mesh, {}, {.runQuality = false});
    Situation situation{.name = asking.name.isEmpty() ? branches.checkedOut() : asking.name,
                        .parties = requests::partiesToAsk(review, me),
                        .files = project.pendingFiles(mesh)};
    if (branches.checkedOut().isEmpty() && !branches.baseTip().isEmpty())
        for (const git::Commit& commit :
             branches.repository().commits({"--max-count=8", "HEAD", "--not", branches.baseTip()}))
            situation.commits << commit.subject;
    if (situation.name.isEmpty())
        situation.name = requests::suggestedName(branches, review);
    else
        situation.record = requests::Survey(branches, mesh).named(situation.name).record;
    return situation;
}

requests::Asked send(Workspace& workspace, QWidget* parent, const Asking& asking) {
    if (asking.scope != Asking::Scope::OnlyTerms)
        workspace.saveAll();
    const auto reload = qScopeGuard([&] { workspace.reload(); });
    requests::Asked asked;
    runTask(parent, mw::Tr::tr("Sending the request"),
            [&, project = workspace.project(), like = workspace.mesh()](const git::Console& console) {
                const MeshPtr saved = project.load({.like = like});
                asked = requests::ask(saved, asking, console);
                if (asked.isSent && asking.scope == Asking::Scope::Change)
                    asked.message += ' ' + requests::leaveRequest(requests::Branches(*saved), console);
            });
    return asked;
}

void showAsked(Workspace& workspace, const requests::Asked& asked) {
    workspace.navigator().showRequest(asked.request.name, {asked.message.trimmed(), !asked.isSent});
}

class AskDialog : public QDialog {
public:
    AskDialog(Workspace& workspace, const Asking& asking, const Situation& situation, QWidget* parent)
        : QDialog(parent), workspace_(workspace), scope_(asking.scope), isNew_(!situation.record),
          name_(new QLineEdit(situation.name)), reason_(new QPlainTextEdit(asking.reason)),
          picker_(new FilePicker(situation.files)) {
        const bool joins = scope_ == Asking::Scope::Join;
        const QDate today = QDate::currentDate();
        const QDate known = situation.record ? situation.record->wanted : asking.wanted;
        wanted_ = dayEdit(today, known.isValid() ? known : today.addDays(14));
        setObjectName("askDialog");
        setWindowTitle(joins    ? Tr::tr("Add my edits to the request")
                       : isNew_ ? Tr::tr("Ask the consumers")
                                : Tr::tr("Amend the request"));
        resize(580, 440);
        reason_->setTabChangesFocus(true);
        reason_->setPlaceholderText(isNew_ ? Tr::tr("Why is this change needed? The first line is its title.")
                                           : Tr::tr("What is different now?"));
        auto* form = new QFormLayout;
        form->addRow(paragraph(intro(situation), TextStyle::Muted));
        addField(form, "askReason", isNew_ ? Tr::tr("Reason") : Tr::tr("Note"), reason_, true);
        addField(form, "askWanted", Tr::tr("Wanted on"), wanted_, !joins);
        addField(form, "askName", Tr::tr("Name"), name_, isNew_);
        addField(form, "askFiles", Tr::tr("Files"), picker_, !situation.files.empty());
        picker_->setMaximumHeight(130);
        if (!situation.commits.isEmpty())
            form->addRow(
                paragraph(Tr::tr("These commits of your branch go along: %1.").arg(situation.commits.join("; "))));
        finishDialog(*this, form, isNew_ ? Tr::tr("Send the request") : Tr::tr("Send"), [this] { confirm(); });
        reason_->setFocus();
    }

    requests::Asked asked;

private:
    void addField(QFormLayout* form, const char* name, const QString& text, QWidget* field, bool isShown) {
        field->setObjectName(name);
        field->setAccessibleName(text);
        form->addRow(text, field);
        form->setRowVisible(field, isShown);
    }

    QString intro(const Situation& situation) const {
        if (scope_ == Asking::Scope::Join)
            return Tr::tr("The ticked files go into the request %1, and are published together with it.")
                .arg(situation.name);
        if (!isNew_)
            return Tr::tr("This amends the request %1. An answer stays unless what it was about has changed.")
                .arg(situation.name);
        const QString whom =
            situation.parties.isEmpty()
                ? Tr::tr("No other domain has to agree. Those whom it reaches find it in their inboxes.")
                : Tr::tr("This goes to the inbox of %1.").arg(situation.parties.join(", "));
        return whom + ' ' +
               Tr::tr(
                   "Your edits move into the request, with their versions raised, so you can go on with other work.");
    }

    void confirm() {
        if (isNew_ && reason_->toPlainText().trimmed().isEmpty())
            throw Error(Tr::tr("Give a reason. It is the first thing that the others read."));
        asked = send(workspace_, this,
                     {.scope = scope_,
                      .name = name_->text(),
                      .reason = reason_->toPlainText(),
                      .wanted = wanted_->date(),
                      .files = picker_->chosen(),
                      .mustBeNew = isNew_});
    }

    Workspace& workspace_;
    const Asking::Scope scope_;
    const bool isNew_;
    QLineEdit* name_;
    QPlainTextEdit* reason_;
    QDateEdit* wanted_;
    FilePicker* picker_;
};

} // namespace

void askInteractively(Workspace& workspace, QWidget* parent, const Asking& asking) {
    workspace.collectEdits();
    if (!ensureIdentity(parent, workspace.project()))
        return;
    Situation situation;
    runTask(parent, Tr::tr("Looking for changes"),
            [&, project = workspace.project(), mesh = workspace.meshNow(), me = workspace.me()](const git::Console&) {
                situation = situationFor(asking, project, mesh, me);
            });
    for (const QString& path : workspace.unsavedPaths())
        if (std::ranges::count(situation.files, path, &review::PendingFile::path) == 0)
            situation.files.push_back({.path = path, .suggested = true});
    if (asking.scope == Asking::Scope::Join && situation.files.empty() && situation.commits.isEmpty())
        throw Error(Tr::tr("You have no edits to add. Migrate first, or edit your files."));
    AskDialog dialog(workspace, asking, situation, parent);
    if (dialog.exec() == QDialog::Accepted)
        showAsked(workspace, dialog.asked);
}

void sendRequest(Workspace& workspace, QWidget* parent, const Asking& asking) {
    showAsked(workspace, send(workspace, parent, asking));
}

} // namespace mw::ui
