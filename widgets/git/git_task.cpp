#include "widgets/git/git_task.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/git/operations.h"
#include "model/project/job.h"
#include "widgets/common/parts.h"

#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QRegularExpression>
#include <QTimer>

#include <condition_variable>
#include <future>

namespace mw::ui {
namespace {

/// What the working thread and the dialog tell each other.
struct Mailbox {
    std::mutex mutex;
    std::condition_variable answered;
    QString progress;
    std::optional<QString> prompt, answer;
};

class GitTaskDialog : public QDialog {
public:
    GitTaskDialog(QWidget* parent, const QString& title, Mailbox& mailbox, Cancel cancel)
        : QDialog(parent), mailbox_(mailbox), cancel_(std::move(cancel)) {
        setObjectName("gitTask");
        setWindowTitle(title);
        setMinimumWidth(440);
        bar_->setRange(0, 0);
        answer_->setObjectName("gitAnswer");
        answer_->setAccessibleName(Tr::tr("Your answer"));
        proceed_ = button(Tr::tr("Continue"), [this] { reply(answer_->text()); }, ButtonStyle::Primary);
        QBoxLayout* layout = column({label(title, TextStyle::Heading), status_, bar_, answer_});
        layout->setContentsMargins(Theme::margin, Theme::margin, Theme::margin, Theme::margin);
        layout->addLayout(row({nullptr, button(Tr::tr("Cancel"), [this] { reject(); }), proceed_}));
        setLayout(layout);
        proceed_->setDefault(true);
        follow();
    }

    void follow() {
        const std::scoped_lock lock(mailbox_.mutex);
        const bool asks = mailbox_.prompt.has_value();
        status_->setText(mailbox_.prompt.value_or(mailbox_.progress));
        bar_->setVisible(!asks);
        answer_->setVisible(asks);
        proceed_->setVisible(asks);
        if (!asks)
            return;
        static const QRegularExpression harmless("^Username|yes/no");
        answer_->setEchoMode(mailbox_.prompt->contains(harmless) ? QLineEdit::Normal : QLineEdit::Password);
        if (!focusWidget() || focusWidget()->isHidden() || answer_->text().isEmpty())
            answer_->setFocus();
    }

    /// The dialog stays until the work has really stopped.
    void reject() override {
        cancel_.request();
        reply({});
    }

private:
    void reply(const std::optional<QString>& answer) {
        const std::scoped_lock lock(mailbox_.mutex);
        mailbox_.prompt.reset();
        mailbox_.answer = answer;
        mailbox_.answered.notify_all();
        answer_->clear();
    }

    Mailbox& mailbox_;
    Cancel cancel_;
    QLabel* status_ = paragraph({}, TextStyle::Muted);
    QProgressBar* bar_ = new QProgressBar;
    QLineEdit* answer_ = new QLineEdit;
    QPushButton* proceed_ = nullptr;
};

} // namespace

void runGitTask(QWidget* parent, const QString& title, const std::function<void(const git::Console&)>& work) {
    Mailbox mailbox;
    git::Console console{.cancel = Cancel()};
    console.progress = [&](const QString& line) {
        const std::scoped_lock lock(mailbox.mutex);
        mailbox.progress = line;
    };
    console.ask = [&](const QString& prompt) {
        std::unique_lock lock(mailbox.mutex);
        mailbox.prompt = prompt;
        mailbox.answered.wait(lock, [&] { return !mailbox.prompt || console.cancel.requested(); });
        return std::exchange(mailbox.answer, {});
    };
    const auto task = std::make_shared<std::packaged_task<void()>>([&] {
        const CancelScope scope(console.cancel);
        work(console);
    });
    std::future<void> done = task->get_future();
    runInBackground([task] { (*task)(); });
    const auto endsWithin = [&](int ms) {
        return done.wait_for(std::chrono::milliseconds(ms)) == std::future_status::ready;
    };
    if (!endsWithin(100)) {
        GitTaskDialog dialog(parent, title, mailbox, console.cancel);
        QTimer timer;
        QObject::connect(&timer, &QTimer::timeout, &dialog, [&] { endsWithin(0) ? dialog.accept() : dialog.follow(); });
        timer.start(30);
        if (dialog.exec() != QDialog::Accepted)
            dialog.reject();
    }
    done.get();
}

bool ensureIdentity(QWidget* parent, const Project& project) {
    bool isKnown = false;
    runGitTask(parent, Tr::tr("Who is publishing?"),
               [&](const git::Console&) { isKnown = git::hasIdentity(project.repository()); });
    if (isKnown)
        return true;
    QDialog dialog(parent);
    dialog.setObjectName("identityDialog");
    dialog.setWindowTitle(Tr::tr("Who is publishing?"));
    dialog.setMinimumWidth(420);
    auto* name = new QLineEdit;
    auto* address = new QLineEdit;
    auto* form = new QFormLayout;
    form->addRow(
        paragraph(Tr::tr("Git records a name and an address with each change. They are kept for this repository."),
                  TextStyle::Muted));
    form->addRow(Tr::tr("Name"), name);
    form->addRow(Tr::tr("Email"), address);
    finishDialog(dialog, form, Tr::tr("Continue"), [&] {
        runGitTask(&dialog, dialog.windowTitle(),
                   [&, who = name->text(), where = address->text()](const git::Console&) {
                       git::setIdentity(project.repository(), who, where);
                   });
    });
    return dialog.exec() == QDialog::Accepted;
}

} // namespace mw::ui
