#include "widgets/quality/try_rule.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "widgets/common/parts.h"
#include "widgets/common/workspace.h"
#include "widgets/quality/views/check_detail.h"

#include <QBoxLayout>
#include <QDialog>
#include <QFileDialog>
#include <QPushButton>

namespace mw::ui {
namespace {

class TryRuleDialog : public QDialog {
public:
    TryRuleDialog(Workspace& workspace, QString file, QString pointer, QWidget* parent)
        : QDialog(parent), workspace_(workspace), file_(std::move(file)), pointer_(std::move(pointer)) {
        setObjectName("tryRuleDialog");
        setWindowTitle(Tr::tr("Try the rule"));
        setAttribute(Qt::WA_DeleteOnClose);
        resize(820, 440);
        QBoxLayout* buttons = row({button(Tr::tr("Try on a file…"), [this] { chooseFile(); }), nullptr,
                                   button(Tr::tr("Close"), [this] { reject(); }, ButtonStyle::Primary)});
        buttons->setContentsMargins(Theme::margin, 0, Theme::margin, Theme::margin);
        QBoxLayout* all = column();
        all->addWidget(state_, 1);
        all->addWidget(detail_, 1);
        all->addLayout(buttons);
        setLayout(all);
        detail_->clear();
        connect(detail_, &CheckDetail::placeRequested, this, &QDialog::reject);
        connect(&workspace, &QObject::destroyed, this, &QDialog::reject);
        connect(&workspace, &Workspace::meshChanged, this, [this] { startWhenSettled(); });
        workspace.collectEdits();
        startWhenSettled();
    }

private:
    void startWhenSettled() {
        if (!workspace_.isSettled() || std::exchange(hasStarted_, true))
            return;
        QualitySubject subject = qualitySubject(workspace_, file_);
        if (!subject.contract)
            return state_->set(Tr::tr("The rule could not be tried"),
                               Tr::tr("The contract cannot be read. Correct its YAML first."));
        subject.options.rulePointer = pointer_;
        detail_->clear();
        state_->set(Tr::tr("Running the rule…"), {});
        state_->show();
        job_.start(
            [subject](const Cancel& cancel) {
                return quality::runChecks(*subject.mesh, *subject.contract, subject.optionsWith(cancel));
            },
            [this, subject](const quality::RunResult& run) {
                if (run.checks.empty())
                    return state_->set(Tr::tr("The rule could not be tried"), run.problem);
                state_->hide();
                detail_->showCheck(subject, run, run.checks.front(), true);
            });
    }

    void chooseFile() {
        const QualitySubject subject = qualitySubject(workspace_, file_);
        const QString path = QFileDialog::getOpenFileName(this, Tr::tr("Data to try the rule on"), workspace_.root());
        if (path.isEmpty() || !subject.contract)
            return;
        for (const SchemaObject& object : subject.contract->objects)
            if (pointer_.startsWith(object.node.pointer() + '/'))
                workspace_.chosenOptions(file_).data[object.name] = path;
        hasStarted_ = false;
        startWhenSettled();
    }

    Workspace& workspace_;
    QString file_, pointer_;
    bool hasStarted_ = false;
    EmptyState* state_ = new EmptyState("quality", Tr::tr("Running the rule…"), {});
    CheckDetail* detail_ = new CheckDetail;
    Job job_;
};

} // namespace

void tryRule(Workspace& workspace, const QString& file, const QString& rulePointer, QWidget* parent) {
    (new TryRuleDialog(workspace, file, rulePointer, parent))->open();
}

} // namespace mw::ui
