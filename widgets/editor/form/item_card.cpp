#include "widgets/editor/form/item_card.h"

#include "model/authoring/field_edits.h"
#include "widgets/common/parts.h"
#include "widgets/editor/form/field_editor.h"
#include "widgets/editor/form/sentence_row.h"
#include "widgets/quality/try_rule.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace mw::ui {

ItemCard::ItemCard(Binding& binding, const QString& pointer, const standard::Shape& shape, bool compact)
    : binding_(binding), place_(binding.file().document(), pointer), shape_(shape), compact_(compact),
      title_(button({}, [this] { setOpen(title_->isChecked()); })), warning_(new QLabel),
      header_(row({title_, warning_})), body_(column()) {
    setProperty("role", "card");
    title_->setProperty("role", "disclosure");
    title_->setObjectName("itemTitle");
    title_->setCheckable(true);
    title_->setFocusPolicy(Qt::TabFocus);
    QPushButton* actions = iconButton("more", tr("Move or remove"), {});
    auto* menu = new QMenu(actions);
    menu->addAction(icon("up"), tr("Move up"), [this] { moveBy(-1); });
    menu->addAction(icon("down"), tr("Move down"), [this] { moveBy(1); });
    menu->addAction(icon("remove"), tr("Remove"), [this] { remove(); })->setObjectName("removeItem");
    actions->setMenu(menu);
    header_->setSpacing(2);
    if (&shape == &standard::ruleShape())
        header_->addWidget(iconButton("play", tr("Try this rule on the data"), [this] {
            binding_.workspace().collectEdits();
            tryRule(binding_.workspace(), binding_.file().path(), this->pointer().value_or(QString()), this);
        }));
    header_->addWidget(actions);
    body_->setContentsMargins(4, 3, 4, 3);
    body_->setSpacing(0);
    body_->addLayout(header_);
    setLayout(body_);
}

void ItemCard::setOpen(bool open) {
    title_->setChecked(open);
    if (open && form_ == nullptr && pointer()) {
        form_ = new ShapeForm(binding_, *pointer(), shape_, {.compact = compact_});
        form_->setContentsMargins(Theme::gap, 4, Theme::gap, Theme::gap);
        body_->addWidget(form_);
    }
    if (form_ != nullptr)
        form_->setVisible(open);
    refresh();
}

void ItemCard::refresh() {
    const std::optional<QString> item = pointer();
    if (!item)
        return;
    summary_ = itemSummary(shape_, binding_.root().at(*item));
    title_->setIcon(icon(title_->isChecked() ? "chevron-down" : "chevron-right"));
    title_->setToolTip(plainToolTip(summary_));
    title_->setAccessibleName(summary_);
    showSentence(*item);
    showTitle();
    showProblem(*item);
    if (title_->isChecked()) {
        form_->setExcept(sentence_ != nullptr ? sentence_->keys() : QStringList());
        form_->refresh();
    }
}

void ItemCard::showSentence(const QString& item) {
    const std::vector<SentencePart> parts =
        compact_ ? std::vector<SentencePart>() : sentenceToFillIn(shape_, binding_.root().at(item), binding_.edition());
    // A blank that is emptied on the way to a new value must not vanish under the cursor.
    const bool isInUse = sentence_ != nullptr && sentence_->isAncestorOf(window()->focusWidget());
    if (sentence_ != nullptr && !isInUse && sentence_->parts() != parts) {
        sentence_->hide();
        std::exchange(sentence_, nullptr)->deleteLater();
    }
    if (sentence_ == nullptr && !parts.empty()) {
        header_->insertWidget(1, sentence_ = new SentenceRow(binding_, item, shape_, parts), 1);
        followLayoutWithTab(this);
    }
    header_->setStretch(0, sentence_ != nullptr ? 0 : 1);
    title_->setSizePolicy(sentence_ != nullptr ? QSizePolicy::Fixed : QSizePolicy::Ignored, QSizePolicy::Fixed);
    if (sentence_ != nullptr) {
        sentence_->show();
        sentence_->refresh();
    }
}

void ItemCard::showTitle() {
    const QString text = fontMetrics().elidedText(summary_, Qt::ElideRight, std::max(title_->width() - 34, 60));
    title_->setText(sentence_ != nullptr ? QString() : QString(text).replace('&', "&&"));
}

void ItemCard::showProblem(const QString& item) {
    const Finding* problem = binding_.problemAt(item, true);
    warning_->setVisible(problem != nullptr);
    if (problem == nullptr)
        return;
    warning_->setPixmap(toneIcon(toneOf(problem->severity)).pixmap(16));
    warning_->setToolTip(plainToolTip(problem->message()));
    warning_->setAccessibleName(problem->message());
}

void ItemCard::reveal(const QString& target) {
    const QString key = target.mid(pointer().value_or(target).size()).section('/', 1, 1);
    if (sentence_ != nullptr && (key.isEmpty() || sentence_->keys().contains(key)))
        return sentence_->reveal(target);
    setOpen(true);
    form_->reveal(target);
}

void ItemCard::leave() {
    for (ShapeForm* form : findChildren<ShapeForm*>())
        form->leave();
}

void ItemCard::moveBy(int step) {
    binding_.tryEdit(this, tr("Move"), [&](yaml::Editor& editor) {
        const yaml::Node item = editor.root().at(pointer().value_or("/-"));
        editor.move(item.parent().pointer(), item.index(), item.index() + step);
    });
}

void ItemCard::remove() {
    binding_.tryEdit(this, tr("Remove: %1").arg(shape_.noun.text()), [&](yaml::Editor& editor) {
        if (pointer())
            removeItems(editor, {*pointer()});
    });
}

} // namespace mw::ui
