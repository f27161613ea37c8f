#include "widgets/review/publish_dialog.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/git/operations.h"
#include "widgets/common/parts.h"
#include "widgets/git/file_picker.h"
#include "widgets/git/git_task.h"

#include <QBoxLayout>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScopeGuard>

namespace mw::ui {

std::optional<review::Publication> publishInteractively(Workspace& workspace, const review::Review& review,
                                                        const QString& base, QWidget* parent) {
    workspace.saveAll();
    const MeshPtr known = workspace.mesh();
    std::vector<review::PendingFile> files;
    git::State state;
    runGitTask(parent, Tr::tr("Looking for changes"), [&](const git::Console&) {
        const git::Repository repository = git::Repository::open(known->root());
        files = review::pendingFiles(repository, *Mesh::load(known->root(), known.get()));
        state = repository.state();
    });
    if (!ensureIdentity(parent, workspace.root()))
        return {};

    QDialog dialog(parent);
    dialog.setObjectName("publishDialog");
    dialog.setWindowTitle(Tr::tr("Publish"));
    dialog.resize(640, files.size() > 3 ? 600 : 480);
    auto* picker = new FilePicker(files);
    const QSet<QString> blocking = review.blockingFiles();
    picker->markBlocked(blocking);
    auto* message = new QPlainTextEdit;
    message->setObjectName("commitMessage");
    message->setAccessibleName(Tr::tr("Commit message"));
    message->setTabChangesFocus(true);
    const auto suggest = [&] {
        if (!message->document()->isModified())
            message->setPlainText(review::commitMessage(review, files.empty() ? review.files : picker->chosen()));
    };
    QObject::connect(picker, &QListWidget::itemChanged, &dialog, suggest);
    suggest();
    auto* branch = new QLineEdit;
    branch->setObjectName("publishBranch");
    branch->setAccessibleName(Tr::tr("New branch"));
    branch->setPlaceholderText(state.branch.isEmpty()
                                   ? Tr::tr("Name a new branch, as you are on none")
                                   : Tr::tr("%1, or name a new branch for a pull request").arg(state.branch));

    QStringList versions;
    for (const review::ContractReview& contract : review.contracts)
        if (contract.versionProblem != review::VersionProblem::None && !blocking.contains(contract.after->file))
            versions << Tr::tr("%1 to %2").arg(contract.after->id, contract.requiredVersion.text());
    QString intro = state.remote.isEmpty()
                        ? Tr::tr("The ticked files are checked again and committed. There is no remote to push to.")
                        : Tr::tr("The ticked files are checked again, committed and pushed to %1.").arg(state.remote);
    if (!versions.isEmpty())
        intro +=
            ' ' + Tr::tr("This raises %1.").arg(versions.mid(0, 5).join(", ") + (versions.size() > 5 ? ", …" : ""));
    QLabel* filesTitle =
        label(files.empty() ? Tr::tr("Everything is committed already") : Tr::tr("Files"), TextStyle::Heading);
    QBoxLayout* content =
        column({paragraph(intro, TextStyle::Muted), filesTitle, picker, label(Tr::tr("Message"), TextStyle::Heading),
                message, label(Tr::tr("Branch"), TextStyle::Heading), branch});
    content->setStretchFactor(picker, files.size() > 3 ? 3 : 1);
    content->setStretchFactor(message, 2);

    std::optional<review::Publication> result;
    finishDialog(dialog, content, Tr::tr("Publish"), [&] {
        const auto reload = qScopeGuard([&] { workspace.reload(); });
        review::PublishRequest request{picker->chosen(),
                                       message->document()->isModified() ? message->toPlainText() : QString(), base};
        const QString newBranch = git::branchNameFor(branch->text());
        runGitTask(&dialog, Tr::tr("Publishing"), [&](const git::Console& console) {
            if (const auto repository = git::Repository::open(known->root());
                !newBranch.isEmpty() && newBranch != repository.state().branch)
                git::createBranch(repository, newBranch);
            request.options.cancel = console.cancel;
            result = review::publish(Mesh::load(known->root(), known.get()), request, console);
        });
        if (result->result == review::Publication::Result::Blocked)
            throw Error(Tr::tr("With these files the change is blocked, so nothing was published. %1")
                            .arg(result->review.findings.front().finding.message()));
    });
    picker->setHidden(files.empty());
    return dialog.exec() == QDialog::Accepted ? result : std::nullopt;
}

} // namespace mw::ui
