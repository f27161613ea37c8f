#include "widgets/editor/form/list_editor.h"

#include "model/authoring/field_edits.h"
#include "model/authoring/rules.h"
#include "widgets/common/parts.h"
#include "widgets/editor/form/field_editor.h"
#include "widgets/quality/try_rule.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace mw::ui {
namespace {
constexpr int cardsAtOnce = 30;
}

/// A line that sums an item up. Its form is built when it is first opened.
class ItemCard : public QFrame {
public:
    ItemCard(ListEditor& list, int index)
        : list_(list), index_(index), title_(button({}, [this] { setOpen(title_->isChecked()); })) {
        setProperty("role", "card");
        title_->setProperty("role", "disclosure");
        title_->setObjectName("itemTitle");
        title_->setCheckable(true);
        title_->setFocusPolicy(Qt::TabFocus);
        title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        QPushButton* actions = iconButton("more", ListEditor::tr("Move or remove"), {});
        auto* menu = new QMenu(actions);
        menu->addAction(icon("up"), ListEditor::tr("Move up"), [this] { list_.move(index_, index_ - 1); });
        menu->addAction(icon("down"), ListEditor::tr("Move down"), [this] { list_.move(index_, index_ + 1); });
        menu->addAction(icon("remove"), ListEditor::tr("Remove"), [this] { list_.remove(index_); })
            ->setObjectName("removeItem");
        actions->setMenu(menu);
        QBoxLayout* header = row({title_, warning_});
        header->setSpacing(2);
        header->setStretch(0, 1);
        if (&list.shape_ == &standard::ruleShape())
            header->addWidget(iconButton("play", ListEditor::tr("Try this rule on the data"), [this] {
                list_.binding_.workspace().collectEdits();
                tryRule(list_.binding_.workspace(), list_.binding_.file().path(), pointer(), this);
            }));
        header->addWidget(actions);
        body_->setContentsMargins(4, 3, 4, 3);
        body_->setSpacing(0);
        body_->addLayout(header);
        setLayout(body_);
    }

    QString pointer() const { return yaml::pointerTo(list_.pointer_(), index_); }
    bool isOpen() const { return title_->isChecked(); }

    void setOpen(bool open) {
        title_->setChecked(open);
        if (open && form_ == nullptr) {
            form_ = new ShapeForm(list_.binding_, pointer(), list_.shape_, {.compact = list_.compact_});
            form_->setContentsMargins(Theme::gap, 4, Theme::gap, Theme::gap);
            body_->addWidget(form_);
        }
        if (form_ != nullptr)
            form_->setVisible(open);
        refresh();
    }

    void refresh() {
        summary_ = itemSummary(list_.shape_, list_.binding_.root().at(pointer()));
        title_->setIcon(icon(isOpen() ? "chevron-down" : "chevron-right"));
        title_->setToolTip(plainToolTip(summary_));
        title_->setAccessibleName(summary_);
        showTitle();
        const Finding* problem = list_.binding_.problemAt(pointer(), true);
        warning_->setVisible(problem != nullptr);
        if (problem != nullptr) {
            warning_->setPixmap(toneIcon(toneOf(problem->severity)).pixmap(16));
            warning_->setToolTip(plainToolTip(problem->message()));
        }
        if (isOpen())
            form_->setPointer(pointer());
    }

    void reveal(const QString& target) {
        setOpen(true);
        form_->reveal(target);
    }

protected:
    void resizeEvent(QResizeEvent*) override { showTitle(); }

private:
    void showTitle() {
        title_->setText(
            fontMetrics().elidedText(summary_, Qt::ElideRight, std::max(title_->width() - 34, 60)).replace('&', "&&"));
    }

    ListEditor& list_;
    int index_;
    QString summary_;
    QPushButton* title_;
    QLabel* warning_ = new QLabel;
    QBoxLayout* body_ = column();
    ShapeForm* form_ = nullptr;
};

ListEditor::ListEditor(Binding& binding, std::function<QString()> pointer, const standard::Shape& shape, bool compact)
    : binding_(binding), pointer_(std::move(pointer)), shape_(shape), compact_(compact), limit_(cardsAtOnce),
      list_(column()), more_(button(
                           tr("Show more"),
                           [this] {
                               limit_ += cardsAtOnce;
                               refresh();
                           },
                           ButtonStyle::Flat)) {
    QPushButton* adder = button(tr("Add"), {}, ButtonStyle::Flat, "add");
    adder->setObjectName("add:" + pointer_().section('/', -1));
    adder->setAccessibleName(tr("Add: %1").arg(shape.noun.text()));
    if (&shape == &standard::ruleShape()) {
        adder->setMenu(new QMenu(adder));
        adder->setText(tr("Add a rule") + "    ");
        for (const RulePreset& preset : rulePresets(pointer_().contains("/properties/"), binding.edition()))
            adder->menu()->addAction(preset.label, [this, rule = preset.rule] { add(rule); });
    } else {
        connect(adder, &QPushButton::clicked, this, [this] { add(starterItem(shape_, binding_.edition())); });
    }
    list_->setSpacing(6);
    QBoxLayout* all = column();
    all->setSpacing(4);
    all->addLayout(list_);
    all->addLayout(row({adder, more_, nullptr}));
    setLayout(all);
}

void ListEditor::reset() {
    binding_.workspace().collectEdits();
    cards_.clear();
    clearLayout(list_);
    limit_ = cardsAtOnce;
}

void ListEditor::refresh() {
    const int count = binding_.root().at(pointer_()).size();
    const auto shown = size_t(std::min(count, limit_));
    for (; cards_.size() > shown; cards_.pop_back()) {
        cards_.back()->hide();
        cards_.back()->deleteLater();
    }
    while (cards_.size() < shown) {
        list_->addWidget(cards_.emplace_back(new ItemCard(*this, int(cards_.size()))));
        cards_.back()->show();
        followLayoutWithTab(this);
    }
    for (ItemCard* each : cards_)
        each->refresh();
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

void ListEditor::move(int from, int to) {
    if (to < 0 || size_t(to) >= cards_.size() ||
        !binding_.tryEdit(this, tr("Move"), [&](yaml::Editor& editor) { editor.move(pointer_(), from, to); }))
        return;
    const bool wasOpen = cards_[size_t(from)]->isOpen();
    cards_[size_t(from)]->setOpen(cards_[size_t(to)]->isOpen());
    cards_[size_t(to)]->setOpen(wasOpen);
}

void ListEditor::remove(int index) {
    for (auto later = size_t(index); later + 1 < cards_.size(); ++later)
        cards_[later]->setOpen(cards_[later + 1]->isOpen());
    binding_.tryEdit(this, tr("Remove: %1").arg(shape_.noun.text()),
                     [&](yaml::Editor& editor) { removeItem(editor, yaml::pointerTo(pointer_(), index)); });
}

} // namespace mw::ui
