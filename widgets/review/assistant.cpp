#include "widgets/review/assistant.h"

#include "model/authoring/ways_out.h"
#include "model/base/tr.h"
#include "widgets/common/lists.h"
#include "widgets/common/parts.h"
#include "widgets/common/pickers.h"
#include "widgets/common/task.h"
#include "widgets/review/ask_dialog.h"
#include "widgets/review/notice_dialog.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QDateEdit>
#include <QDialog>
#include <QFormLayout>
#include <QFrame>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QScrollArea>
#include <ranges>

namespace mw::ui {
namespace {

class Assistant : public QDialog {
public:
    Assistant(Workspace& workspace, const HeldReview& held, QWidget* parent)
        : QDialog(parent), workspace_(workspace), held_(held), ways_(held.contract, *held.head, QDate::currentDate()),
          date_(dayEdit(ways_.earliestSunset(), ways_.suggestedSunset())), places_(ways_.dataPlaces()) {
        setObjectName("assistant");
        setWindowTitle(Tr::tr("Change something that others use"));
        QBoxLayout* content =
            column({paragraph(ways_.situation(), TextStyle::Title), paragraph(whoIsAffected(), TextStyle::Muted)});
        content->addLayout(makeOffers());
        content->addLayout(makeQuestions());
        content->addStretch();
        content->setContentsMargins(0, 0, Theme::gap, 0);
        finishDialog(*this, column({scrolling(content)}), Tr::tr("Go this way"), [this] { take(); });
        connect(choice_, &QButtonGroup::idToggled, this, [this] { showQuestions(); });
        choice_->buttons().first()->setChecked(true);
        choice_->buttons().first()->setFocus();
        resize(std::max(720, 250 * int(choice_->buttons().size())), places_.size() > 1 ? 640 : 540);
    }

    WaysOut::Way way() const { return WaysOut::Way(choice_->checkedId()); }
    Deprecation terms() const {
        const bool hasDate = way() != WaysOut::Way::NewMajor || endsOld_->isChecked();
        return {hasDate ? date_->date() : QDate(),
                ways_.needsReplacement() ? replacement_->currentText().trimmed() : QString(),
                reason_->text().trimmed()};
    }

private:
    QString whoIsAffected() const {
        const std::vector<lineage::Consumer> affected = lineage::affectedAmong(held_.contract.consumers);
        QStringList names;
        for (const lineage::Consumer& consumer : affected | std::views::take(8))
            names << consumer.title;
        const QString summary = lineage::consumerSummary(held_.contract.consumers);
        return names.isEmpty() ? summary
                               : summary + ": " + names.join(", ") + (std::ssize(affected) > names.size() ? ", …" : "");
    }

    QLayout* makeOffers() {
        QBoxLayout* offers = row();
        for (const WaysOut::Offer& offer : ways_.offers()) {
            auto* option = new QRadioButton(offer.title);
            option->setObjectName(
                std::array{"keepNameInData", "deprecateInstead", "publishBeside", "askConsent"}[size_t(offer.way)]);
            option->setAccessibleDescription(offer.forConsumers + ' ' + offer.when);
            option->setProperty("textStyle", "heading");
            choice_->addButton(option, int(offer.way));
            offers->addWidget(
                card(column({option, label(Tr::tr("For consumers"), TextStyle::Muted), paragraph(offer.forConsumers),
                             label(Tr::tr("When"), TextStyle::Muted), paragraph(offer.when), nullptr})),
                1);
        }
        return offers;
    }

    void addQuestion(const char* name, const QString& text, QWidget* input) {
        input->setObjectName(name);
        input->setAccessibleName(text);
        questions_->addRow(label(text), input);
    }

    QLayout* makeQuestions() {
        for (WaysOut::DataPlace& place : places_) {
            QLineEdit* line = placeInputs_.emplace_back(new QLineEdit(place.value));
            connect(line, &QLineEdit::textChanged, this,
                    [&place](const QString& text) { place.value = text.trimmed(); });
            addQuestion("dataPlace", place.label, line);
        }
        replacement_->setEditable(true);
        replacement_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        replacement_->addItems(ways_.replacements());
        replacement_->setCurrentIndex(-1);
        replacement_->lineEdit()->setPlaceholderText(Tr::tr("Nothing"));
        addQuestion("replacement", Tr::tr("What to use instead"), replacement_);
        endsOld_->setChecked(true);
        connect(endsOld_, &QCheckBox::toggled, date_, &QWidget::setEnabled);
        questions_->addRow(QString(), endsOld_);
        addQuestion("sunset", Tr::tr("Last day"), date_);
        reason_->setPlaceholderText(Tr::tr("Consumers are shown this."));
        addQuestion("reason", Tr::tr("Reason"), reason_);
        references_->setObjectName("updateReferences");
        questions_->addRow(QString(), references_);
        return questions_;
    }

    void showQuestions() {
        using enum WaysOut::Way;
        for (QLineEdit* line : placeInputs_)
            questions_->setRowVisible(line, way() == NewMajor);
        questions_->setRowVisible(replacement_, ways_.needsReplacement() && way() != NewMajor);
        questions_->setRowVisible(endsOld_, way() == NewMajor);
        for (QWidget* term : {static_cast<QWidget*>(date_), static_cast<QWidget*>(reason_)})
            questions_->setRowVisible(term, way() != KeepNameInData);
        questions_->setRowVisible(references_, way() == AskConsent && ways_.isRename());
        date_->setEnabled(way() != NewMajor || endsOld_->isChecked());
        date_->setMinimumDate(way() == AskConsent ? QDate::currentDate() : ways_.earliestSunset());
        static_cast<QLabel*>(questions_->labelForField(date_))
            ->setText(Tr::tr("Last day, from %1").arg(date_->minimumDate().toString(Qt::ISODate)));
    }

    void take() {
        const WaysOut::Answers answers{terms(), places_, references_->isChecked()};
        std::vector<FileChange> changes;
        runTask(this, windowTitle(), [&, way = way()](const git::Console&) {
            changes = ways_.take(way, answers);
            if (!changes.empty() && changes.front().bytes)
                parsed_ = yaml::Document::parse(*changes.front().bytes);
        });
        // The new text is worked out from a snapshot, and would undo whatever has changed since.
        for (const FileChange& change : changes)
            workspace_.requireAsIn(*held_.head, change.path);
        if (changes.empty())
            return;
        workspace_.buffer(changes.front().path).remember(parsed_);
        workspace_.apply(choice_->checkedButton()->text(), changes);
        if (way() == WaysOut::Way::NewMajor)
            workspace_.navigator().showPage(Page::Review, changes.front().path);
    }

    Workspace& workspace_;
    const HeldReview& held_;
    const WaysOut ways_;
    QButtonGroup* choice_ = new QButtonGroup(this);
    QFormLayout* questions_ = new QFormLayout;
    QComboBox* replacement_ = new QComboBox;
    QDateEdit* date_;
    QLineEdit* reason_ = new QLineEdit;
    QCheckBox* endsOld_ = new QCheckBox(Tr::tr("Tell consumers when the old version ends"));
    QCheckBox* references_ =
        new QCheckBox(Tr::tr("Also propose the new name in their files. They still have to approve."));
    std::vector<WaysOut::DataPlace> places_;
    std::vector<QLineEdit*> placeInputs_;
    yaml::Document parsed_;
};

} // namespace

void assistWithChange(Workspace& workspace, const HeldReview& held, QWidget* parent) {
    Assistant assistant(workspace, held, parent);
    if (assistant.exec() != QDialog::Accepted || assistant.way() != WaysOut::Way::AskConsent)
        return;
    const auto inbox = workspace.inbox().inbox();
    if (inbox && inbox->hasServer && !held.contract.awaited().empty())
        askInteractively(workspace, parent, {.reason = assistant.terms().reason, .wanted = assistant.terms().sunset});
    else if (const auto notices = review::draftNotices(held.contract, *held.head, assistant.terms()); !notices.empty())
        showNotices(notices, parent);
    else
        workspace.navigator().showPage(Page::Review, held.contract.contract().file);
}

} // namespace mw::ui
