#include "widgets/review/publish_dialog.h"

#include "model/base/log.h"
#include "model/git/operations.h"
#include "widgets/common/parts.h"
#include "widgets/common/task.h"
#include "widgets/git/file_picker.h"
#include "widgets/git/identity_dialog.h"
#include "widgets/git/updates.h"
#include "widgets/review/diff_view.h"

#include <QBoxLayout>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScopeGuard>

namespace mw::ui {
namespace {

QString introFor(const review::Review& review, const git::State& state) {
    const QSet<QString> blocking = review.blockingFiles();
    QStringList versions;
    for (const review::ContractReview& contract : review.contracts)
        if (contract.versionProblem != review::VersionProblem::None && !blocking.contains(contract.after->file))
            versions << Tr::tr("%1 to %2").arg(contract.after->id, contract.requiredVersion.text());
    if (versions.size() > 5)
        versions = versions.mid(0, 5) << "…";
    QStringList sentences;
    if (state.push.remote.isEmpty())
        sentences << Tr::tr(
            "The ticked files are checked again and published on this computer only, as there is no server.");
    else
        sentences << Tr::tr("The ticked files are checked again and sent to %1.")
                         .arg(git::spokenBranch(withoutCredentials(state.push.remote) + '/' + state.push.branch()));
    if (!versions.isEmpty())
        sentences << Tr::tr("This raises %1.").arg(versions.join(", "));
    return sentences.join(' ');
}

QListWidget* commitList(const std::vector<git::Commit>& commits) {
    auto* list = new QListWidget;
    list->setObjectName("earlierCommits");
    list->setAccessibleName(Tr::tr("Earlier changes that go along"));
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const git::Commit& commit : commits)
        list->addItem(commit.subject + "  ·  " + commit.author + ", " + commit.time.date().toString(Qt::ISODate));
    list->ensurePolished();
    list->setFixedHeight(list->sizeHintForRow(0) * std::min(list->count(), 3) + 2 * list->frameWidth() + 2);
    return list;
}

/// What has arrived, or why that is not known.
struct Updates {
    QString words;
    Tone tone = Tone::Accent;
};

/// Nothing when the user gives up on a conflict. A server that does not answer stops nothing yet.
std::optional<Updates> updatesBeforePublishing(Workspace& workspace, QWidget* parent) {
    const auto catchUp = [](const git::Repository& repository, const git::Choices& choices,
                            const git::Console& console) {
        const git::State state = repository.state();
        if (!state.upstream.isEmpty())
            return git::pull(repository, choices, console);
        if (!state.remote.isEmpty())
            git::fetch(repository, console);
        return repository.state().upstream.isEmpty() ? std::vector<git::Conflict>()
                                                     : git::pull(repository, choices, console);
    };
    try {
        const std::optional<QString> arrived = mergeUpdates(workspace, catchUp, parent);
        return arrived ? std::optional(Updates{*arrived}) : std::nullopt;
    } catch (const Cancelled&) {
        return std::nullopt;
    } catch (const Error& error) {
        return Updates{Tr::tr("There may be updates that you do not have. %1").arg(error.message()), Tone::Warning};
    }
}

class PublishDialog : public QDialog {
public:
    PublishDialog(Workspace& workspace, const review::Review& review, review::Preview preview, const Updates& updates,
                  QWidget* parent)
        : QDialog(parent), workspace_(workspace), review_(review), preview_(std::move(preview)),
          picker_(new FilePicker(preview_.files)) {
        setObjectName("publishDialog");
        setWindowTitle(Tr::tr("Publish"));
        resize(640, preview_.files.size() > 3 || !preview_.earlierCommits.empty() ? 640 : 540);
        picker_->markBlocked(review.blockingFiles());
        message_->setObjectName("commitMessage");
        message_->setAccessibleName(Tr::tr("Message"));
        message_->setTabChangesFocus(true);
        connect(picker_, &QListWidget::itemChanged, this, [this] {
            suggestMessage();
            judgeChoice();
        });
        connect(branch_, &QLineEdit::textEdited, this, &PublishDialog::judgeChoice);
        connect(&judging_, &Job::failed, this,
                [this](const QString& message) { verdict_->set(message, Tone::Warning); });
        verdict_->setObjectName("publishVerdict");
        suggestMessage();
        branch_->setObjectName("publishBranch");
        branch_->setAccessibleName(Tr::tr("New branch"));
        branch_->setPlaceholderText(
            preview_.state.branch.isEmpty()
                ? Tr::tr("Name a new branch, as you are on none")
                : Tr::tr("%1, or name a new branch for a pull request").arg(preview_.state.push.branch()));
        finishDialog(*this, content(), Tr::tr("Publish"), [this] { publish(); });
        picker_->setHidden(preview_.files.empty());
        if (!updates.words.isEmpty())
            news_->set(updates.words, updates.tone);
        judgeChoice();
    }

    std::optional<review::Publication> publication;

private:
    QBoxLayout* content() const {
        const QString filesTitle = preview_.files.empty() ? Tr::tr("No file has changed since") : Tr::tr("Files");
        QBoxLayout* all = column({news_, verdict_, paragraph(introFor(review_, preview_.state), TextStyle::Muted),
                                  label(filesTitle, TextStyle::Heading), picker_});
        if (!preview_.earlierCommits.empty()) {
            all->addWidget(
                label(Tr::tr("%n earlier change(s) going along", nullptr, int(preview_.earlierCommits.size())),
                      TextStyle::Heading));
            all->addWidget(commitList(preview_.earlierCommits));
        }
        all->addWidget(label(Tr::tr("Message"), TextStyle::Heading));
        all->addWidget(message_, 2);
        all->addWidget(label(Tr::tr("Branch"), TextStyle::Heading));
        all->addWidget(branch_);
        all->setStretchFactor(picker_, preview_.files.size() > 3 ? 3 : 1);
        return all;
    }

    void suggestMessage() const {
        if (!message_->document()->isModified())
            message_->setPlainText(
                review::commitMessage(review_, preview_.files.empty() ? review_.files : picker_->chosen()));
    }

    void judgeChoice() {
        verdict_->set(Tr::tr("Checking the ticked files…"), Tone::Neutral);
        const review::PublishRequest request{.files = picker_->chosen(),
                                             .newBranch = git::branchNameFor(branch_->text())};
        judging_.start([project = workspace_.project(), like = workspace_.mesh(),
                        request](const Cancel&) { return project.rehearsePublishing(request, like); },
                       [this](const review::Publication& rehearsed) { showVerdict(rehearsed); });
    }

    void showVerdict(const review::Publication& rehearsed) {
        const review::Review& chosen = rehearsed.review;
        if (rehearsed.sendsOnlyAnswers && chosen.verdict() != review::Verdict::Pass)
            return verdict_->set(Tr::tr("Only your answer is sent. The change itself cannot land yet."), Tone::Accent);
        const review::Verdict verdict = chosen.verdict();
        QStringList sentences;
        if (verdict == review::Verdict::Pass)
            sentences << Tr::tr("Passed.");
        else if (verdict == review::Verdict::Blocked)
            sentences << Tr::tr("Blocked: %1").arg(chosen.findings.front().finding.message());
        else
            sentences << Tr::tr("Incomplete: %1").arg(chosen.blindSpots.front().phrase.text());
        const bool needsMore = verdict != review::Verdict::Pass && review_.verdictOnceRaised() == review::Verdict::Pass;
        if (needsMore)
            sentences << Tr::tr("The whole change passes, so it needs a file that is not ticked.");
        verdict_->set((sentences << chosen.coverage.text()).join(' '),
                      std::array{Tone::Good, Tone::Bad, Tone::Warning}[size_t(verdict)]);
        if (needsMore)
            verdict_->addButton(Tr::tr("Tick all"), [this] { QTimer::singleShot(0, picker_, &FilePicker::tickAll); })
                ->setObjectName("tickAll");
        else if (verdict != review::Verdict::Pass)
            verdict_->addButton(Tr::tr("Back to Review"), [this] { reject(); });
        growToFit(*this);
    }

    void publish() {
        judging_.abandon();
        const auto reload = qScopeGuard([this] { workspace_.reload(); });
        const review::PublishRequest request{.files = picker_->chosen(),
                                             .message = message_->document()->isModified() ? message_->toPlainText()
                                                                                           : QString(),
                                             .newBranch = git::branchNameFor(branch_->text()),
                                             .shown = preview_};
        runTask(this, Tr::tr("Publishing"),
                [&, project = workspace_.project(), like = workspace_.mesh()](const git::Console& console) {
                    publication = project.publish(request, console, like);
                });
        using enum review::Publication::Result;
        if (publication->result != Incomplete && publication->result != Blocked)
            return;
        showVerdict(*publication);
        throw Error(Tr::tr("Nothing was published."));
    }

    Workspace& workspace_;
    const review::Review& review_;
    const review::Preview preview_;
    FilePicker* picker_;
    QPlainTextEdit* message_ = new QPlainTextEdit;
    QLineEdit* branch_ = new QLineEdit;
    Banner* news_ = new Banner;
    Banner* verdict_ = new Banner;
    Job judging_;
};

void showDifference(const review::Publication& stopped, QWidget* parent) {
    QDialog dialog(parent);
    dialog.setObjectName("differenceDialog");
    dialog.setWindowTitle(Tr::tr("Nothing was published"));
    dialog.resize(760, 480);
    auto* lines = new DiffView(DiffView::Style::Unified);
    lines->showDiff(stopped.difference);
    QPushButton* close = button(Tr::tr("Close"), [&dialog] { dialog.accept(); }, ButtonStyle::Primary);
    QBoxLayout* all = column({paragraph(stopped.message), lines});
    all->setStretchFactor(lines, 1);
    all->addLayout(row({nullptr, close}));
    all->setContentsMargins(Theme::margin, Theme::margin, Theme::margin, Theme::margin);
    dialog.setLayout(all);
    close->setDefault(true);
    dialog.exec();
}

} // namespace

std::optional<review::Publication> publishInteractively(Workspace& workspace,
                                                        std::shared_ptr<const review::Review> review, QWidget* parent) {
    workspace.saveAll();
    if (!ensureIdentity(parent, workspace.project()))
        return {};
    const std::optional<Updates> updates = updatesBeforePublishing(workspace, parent);
    if (!updates)
        return {};
    review::Preview preview;
    runTask(parent, Tr::tr("Looking for changes"),
            [&, project = workspace.project(), like = workspace.mesh()](const git::Console&) {
                preview = project.previewPublication(like);
                if (review->head != like || preview.baseCommit != review->baseline.tipCommit ||
                    preview.state.head != review->baseline.ownCommit)
                    review = project.reviewSheet(project.load({.like = like}), {}).review;
            });
    PublishDialog dialog(workspace, *review, std::move(preview), *updates, parent);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    if (!dialog.publication->difference.isEmpty())
        showDifference(*dialog.publication, parent);
    return dialog.publication;
}

} // namespace mw::ui
