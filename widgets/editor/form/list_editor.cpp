#include "widgets/editor/form/list_editor.h"

#include "model/authoring/field_edits.h"
#include "model/authoring/rules.h"
#include "widgets/common/parts.h"
#include "widgets/editor/form/field_editor.h"
#include "widgets/editor/form/item_card.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>

namespace mw::ui {
namespace {

constexpr int cardsAtOnce = 30;

} // namespace

ListEditor::ListEditor(Binding& binding, std::function<QString()> pointer, const standard::Shape& shape, bool compact)
    : binding_(binding), pointer_(std::move(pointer)), shape_(shape), compact_(compact), limit_(cardsAtOnce),
      list_(column()), more_(button(tr("Show more"), [this] { showMore(); }, ButtonStyle::Flat)) {
    list_->setSpacing(6);
    QBoxLayout* all = column();
    all->setSpacing(4);
    all->addLayout(list_);
    all->addLayout(row({makeAdder(), more_, nullptr}));
    setLayout(all);
}

QPushButton* ListEditor::makeAdder() {
    QPushButton* adder = button(tr("Add: %1").arg(shape_.noun.text()), {}, ButtonStyle::Flat, "add");
    adder->setObjectName("add:" + pointer_().section('/', -1));
    const bool addsRules = &shape_ == &standard::ruleShape();
    if (!addsRules && &shape_ != &standard::slaShape()) {
        connect(adder, &QPushButton::clicked, this, [this] { add(starterItem(shape_, binding_.edition())); });
        return adder;
    }
    auto* menu = new QMenu(adder);
    adder->setMenu(menu);
    adder->setText((addsRules ? tr("Add a rule") : tr("Add a promise")) + "    ");
    connect(menu, &QMenu::aboutToShow, this, [this, menu, addsRules] {
        menu->clear();
        const yaml::Node owner = binding_.root().at(yaml::parentPointer(pointer_()));
        for (const Preset& preset : addsRules ? rulePresets(owner, binding_.edition()) : promisePresets())
            menu->addAction(preset.label, [this, item = preset.item] { add(item); });
    });
    return adder;
}

void ListEditor::showMore() {
    limit_ += cardsAtOnce;
    refresh();
}

void ListEditor::reset() {
    for (ItemCard* card : std::vector(cards_))
        card->leave();
    cards_.clear();
    clearLayout(list_);
    limit_ = cardsAtOnce;
}

void ListEditor::refresh() {
    const QString list = pointer_();
    const int count = binding_.root().at(list).size();
    std::vector<ItemCard*> cards(size_t(std::min(count, limit_)));
    for (ItemCard* card : cards_) {
        const QString item = card->pointer().value_or(QString());
        const size_t index =
            yaml::parentPointer(item) == list && !item.isEmpty() ? item.section('/', -1).toUInt() : cards.size();
        if (index < cards.size() && cards[index] == nullptr) {
            cards[index] = card;
        } else {
            list_->removeWidget(card);
            card->hide();
            card->deleteLater();
        }
    }
    for (int index = 0; ItemCard * &card : cards) {
        if (card == nullptr)
            card = new ItemCard(binding_, yaml::pointerTo(list, index), shape_, compact_);
        if (list_->indexOf(card) != index) {
            list_->removeWidget(card);
            list_->insertWidget(index, card);
            card->show();
            followLayoutWithTab(this);
        }
        card->refresh();
        ++index;
    }
    cards_ = cards;
    more_->setVisible(count > limit_);
}

void ListEditor::reveal(const QString& pointer) {
    const int index = isWithin(pointer, pointer_()) ? pointer.mid(pointer_().size()).section('/', 1, 1).toInt() : 0;
    limit_ = std::max(limit_, index + 1);
    refresh();
    if (size_t(index) < cards_.size())
        cards_[size_t(index)]->reveal(pointer);
}

void ListEditor::add(const yaml::Value& item) {
    if (binding_.tryEdit(this, tr("Add: %1").arg(shape_.noun.text()),
                         [&](yaml::Editor& editor) { addItem(editor, pointer_(), item); }))
        reveal(yaml::pointerTo(pointer_(), binding_.root().at(pointer_()).size() - 1));
}

} // namespace mw::ui
