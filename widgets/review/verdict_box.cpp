#include "widgets/review/verdict_box.h"

#include "widgets/common/accessible.h"
#include "widgets/common/parts.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

namespace mw::ui {

VerdictBox::VerdictBox() : word_(label({}, TextStyle::Title)), detail_(paragraph({})), line_(row()) {
    setObjectName("verdict");
    setAccessibleRole(this, QAccessible::AlertMessage);
    word_->setObjectName("verdictWord");
    detail_->setObjectName("verdictDetail");
    detail_->setMinimumWidth(1);
    QBoxLayout* text = column({word_, detail_});
    text->setSpacing(2);
    line_->addLayout(text, 1);
    line_->setContentsMargins(44, 10, 12, 12);
    setLayout(line_);
}

void VerdictBox::set(Tone tone, const QString& word, const QString& detail) {
    tone_ = tone;
    word_->setText(word);
    detail_->setText(detail);
    detail_->setVisible(!detail.isEmpty());
    announceChange(this, word + ". " + detail);
    update();
}

void VerdictBox::addButton(QWidget* action) {
    line_->addWidget(action, 0, Qt::AlignVCenter);
}

QString VerdictBox::word() const {
    return word_->text();
}

QString VerdictBox::detail() const {
    return detail_->text();
}

void VerdictBox::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().tint(tone_));
    painter.drawRoundedRect(rect(), 8, 8);
    toneIcon(tone_).paint(&painter, 13, word_->geometry().center().y() - 10, 22, 22);
}

} // namespace mw::ui
