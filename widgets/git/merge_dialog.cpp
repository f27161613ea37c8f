#include "widgets/git/merge_dialog.h"

#include "model/authoring/field_changes.h"
#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/git/lines.h"
#include "widgets/common/lists.h"
#include "widgets/common/parts.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QDialog>
#include <QFrame>
#include <QGridLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QRadioButton>
#include <QScrollArea>

namespace mw::ui {
namespace {

/// One field that both have changed: the two values with their differing words marked, and a box to combine them in.
class ConflictCard : public QFrame {
public:
    explicit ConflictCard(const git::Conflict& conflict)
        : place_(spokenField(conflict.field.split(" › ", Qt::SkipEmptyParts))) {
        setProperty("role", "card");
        auto* grid = new QGridLayout(this);
        grid->addWidget(
            paragraph(conflict.field.isEmpty() ? Tr::tr("The whole file") : place_.words, TextStyle::Heading), 0, 0, 1,
            2);
        QStringList origin{conflict.file};
        if (conflict.base && !conflict.base->isCollection() && !conflict.field.isEmpty())
            origin << Tr::tr("was: %1").arg(wordsFor(conflict.base).left(200));
        origin.removeAll(QString());
        grid->addWidget(paragraph(origin.join(" · "), TextStyle::Muted), 1, 0, 1, 2);

        const QString them =
            conflict.theirAuthors.isEmpty() ? Tr::tr("Theirs") : Tr::tr("By %1").arg(conflict.theirAuthors);
        const QString me = conflict.ourAuthor.isEmpty() ? Tr::tr("Mine") : Tr::tr("Mine (%1)").arg(conflict.ourAuthor);
        grid->addWidget(addOption("keepMine", me, int(git::Side::Ours)), 2, 0);
        grid->addWidget(addOption("takeTheirs", them, int(git::Side::Theirs)), 2, 1);
        grid->addWidget(marked(wordsFor(conflict.ours), wordsFor(conflict.theirs)), 3, 0);
        grid->addWidget(marked(wordsFor(conflict.theirs), wordsFor(conflict.ours)), 3, 1);
        for (const int side : {0, 1})
            grid->setColumnStretch(side, 1);
        if (canCombine(conflict))
            offerCombining(*grid, conflict);
    }

    std::optional<git::Choice> choice() const {
        if (options_->checkedId() != combineId)
            return options_->checkedId() < 0 ? std::nullopt
                                             : std::optional<git::Choice>(git::Side(options_->checkedId()));
        git::Choice both;
        both.combined = combined_->toPlainText();
        return both;
    }
    QWidget* firstOption() const { return options_->buttons().first(); }

private:
    static constexpr int combineId = 2;

    bool canCombine(const git::Conflict& conflict) const {
        const bool isFreeText = place_.field == nullptr || place_.field->choices.empty();
        return isFreeText && conflict.ours && conflict.theirs && conflict.ours->kind == yaml::Kind::Text &&
               conflict.theirs->kind == yaml::Kind::Text;
    }

    QString wordsFor(const std::optional<yaml::Value>& value) const {
        return value ? spokenValue(*value, place_.field) : Tr::tr("(removed)");
    }

    QRadioButton* addOption(const char* name, const QString& text, int id) {
        auto* option = new QRadioButton(fontMetrics().elidedText(text, Qt::ElideRight, 280).replace('&', "&&"));
        option->setObjectName(name);
        options_->addButton(option, id);
        return option;
    }

    static QLabel* marked(const QString& text, const QString& other) {
        constexpr qsizetype longest = 4000;
        const QString mark =
            "<span style='font-weight:600; background-color:" + theme().colors().selection.name() + "'>";
        QString html;
        for (const git::Word& word : git::wordsAgainst(text.left(longest), other.left(longest)))
            html += word.differs ? mark + word.text.toHtmlEscaped() + "</span>" : word.text.toHtmlEscaped();
        QLabel* value =
            paragraph("<p style='white-space:pre-wrap'>" + html + (text.size() > longest ? " …" : "") + "</p>");
        value->setTextFormat(Qt::RichText);
        value->setAccessibleName(text.left(longest));
        value->setIndent(23);
        value->setAlignment(Qt::AlignTop);
        return value;
    }

    void offerCombining(QGridLayout& grid, const git::Conflict& conflict) {
        QRadioButton* option = addOption("combine", Tr::tr("Combine them"), combineId);
        combined_ = new QPlainTextEdit(
            git::combineWords(conflict.base.value_or(yaml::Value()).text, conflict.ours->text, conflict.theirs->text));
        combined_->setObjectName("combinedText");
        combined_->setAccessibleName(Tr::tr("The combined text"));
        combined_->setTabChangesFocus(true);
        combined_->setFixedHeight(conflict.field.isEmpty() ? 240 : 76);
        grid.addWidget(option, 4, 0, 1, 2);
        grid.addWidget(combined_, 5, 0, 1, 2);
        combined_->hide();
        connect(option, &QRadioButton::toggled, combined_, &QWidget::setVisible);
    }

    SpokenField place_;
    QButtonGroup* options_ = new QButtonGroup(this);
    QPlainTextEdit* combined_ = nullptr;
};

} // namespace

std::optional<git::Choices> chooseSides(const std::vector<git::Conflict>& conflicts, QWidget* parent) {
    QDialog dialog(parent);
    dialog.setObjectName("mergeDialog");
    dialog.setWindowTitle(Tr::tr("Settle conflicts"));
    dialog.resize(760, conflicts.size() > 1 ? 560 : 420);
    QBoxLayout* list = column();
    std::vector<ConflictCard*> cards;
    for (const git::Conflict& conflict : conflicts)
        list->addWidget(cards.emplace_back(new ConflictCard(conflict)));
    list->addStretch();
    QScrollArea* scroll = scrolling(list);

    git::Choices choices;
    const QString intro = Tr::tr(
        "You and someone else have changed these fields. Choose what to keep; everything else merges by itself.");
    finishDialog(dialog, column({paragraph(intro, TextStyle::Muted), scroll}), Tr::tr("Merge"), [&] {
        for (size_t i = 0; i < conflicts.size(); ++i) {
            const std::optional<git::Choice> choice = cards[i]->choice();
            if (!choice) {
                scroll->ensureWidgetVisible(cards[i]);
                cards[i]->firstOption()->setFocus();
                throw Error(
                    Tr::tr("Choose a side for every field. Still open: %1.")
                        .arg(std::ranges::count_if(cards, [](const ConflictCard* card) { return !card->choice(); })));
            }
            choices[conflicts[i].key()] = *choice;
        }
    });
    return dialog.exec() == QDialog::Accepted ? std::optional(choices) : std::nullopt;
}

std::optional<QByteArray> mergeInteractively(const QByteArray& base, const QByteArray& mine, const QByteArray& theirs,
                                             QWidget* parent) {
    const git::Merged merged = git::mergeFile({}, base, mine, theirs);
    if (merged.conflicts.empty())
        return merged.bytes;
    const auto choices = chooseSides(merged.conflicts, parent);
    return choices ? git::mergeFile({}, base, mine, theirs, *choices).bytes : std::nullopt;
}

} // namespace mw::ui
