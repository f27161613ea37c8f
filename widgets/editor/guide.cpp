#include "widgets/editor/guide.h"

#include "model/review/remedies.h"
#include "widgets/common/parts.h"

#include <QBoxLayout>
#include <QPushButton>

namespace mw::ui {

Guide::Guide(Binding& binding) : binding_(binding), banner_(new Banner) {
    for (const auto& breach : binding.company().of(policy::Subject::Contract).breachesIn(binding.root(), {}))
        companyKeys_ << breach.key;
    setObjectName("guide");
    setLayout(column({banner_}));
    layout()->setContentsMargins(Theme::gap, 6, Theme::gap, 6);
}

void Guide::showStep(int index) {
    struct Step {
        QString pointer;
        QString text;
    };
    std::vector<Step> steps{
        {"/schema",
         tr("Which columns does it have? Type their names below, paste them, or read them from a file or table.")},
        {"/slaProperties", tr("What do you promise? Fill in the sentence, and add others if you like.")},
        {"/team/name", tr("Who answers for it, and where can consumers ask?")},
        {"/status",
         tr("Make it active? Then others can rely on it, and you owe them notice of changes. A draft may change freely.")}};
    for (const QString& key : std::as_const(companyKeys_))
        steps.insert(std::prev(steps.end()), {'/' + key, tr("Your company asks for this too.")});
    const int count = int(steps.size());
    banner_->set(tr("Step %1 of %2.").arg(index + 2).arg(count + 1) + "  " + steps[size_t(index)].text, Tone::Accent);
    const auto offer = [this](const char* name, const QString& text, const std::function<void()>& act) {
        QPushButton* offered = banner_->addButton(text, act);
        offered->setObjectName(name);
        return offered;
    };
    if (index > 0)
        offer("guideBack", tr("Back"), [this, index] { showStep(index - 1); });
    if (index + 1 < count) {
        QPushButton* next = offer("guideNext", tr("Next"), [this, index] { showStep(index + 1); });
        next->setShortcut(Qt::CTRL | Qt::Key_Return);
        next->setToolTip(next->shortcut().toString(QKeySequence::NativeText));
        offer("guideEnd", tr("End the guide"), [this] { deleteLater(); });
    } else {
        offer("keepDraft", tr("Keep it a draft"), [this] { finish(Status::Draft); });
        offer("makeActive", tr("Make it active"), [this] { finish(Status::Active); });
    }
    binding_.workspace().collectEdits();
    emit placeWanted(steps[size_t(index)].pointer);
}

void Guide::finish(Status status) {
    if (!binding_.tryEdit(this, tr("Change the status"), review::statusEdit(status)) ||
        !attempt(this, [this] { binding_.file().save(); }))
        return;
    deleteLater();
    binding_.workspace().navigator().showPage(Page::Review, binding_.file().path());
}

} // namespace mw::ui
