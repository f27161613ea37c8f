#include "widgets/common/row_painter.h"

#include <QPainter>

namespace mw::ui {

RowPainter::RowPainter(QPainter& painter, const QStyleOptionViewItem& option, int indent)
    : painter_(painter), option_(option), small_(option.font),
      box_(option.rect.x() + indent, option.rect.y() + padding, option.rect.width() - indent - 8,
           option.fontMetrics.height()) {
    small_.setPixelSize(std::max(12, QFontInfo(option.font).pixelSize() - 1));
    painter.save();
    if (option.state.testFlag(QStyle::State_Selected))
        painter.fillRect(option.rect, theme().colors().selection);
    else if (option.state.testFlag(QStyle::State_MouseOver))
        painter.fillRect(option.rect, theme().colors().window);
}

RowPainter::~RowPainter() {
    painter_.restore();
}

int RowPainter::heightOf(const QStyleOptionViewItem& option, qsizetype lines) {
    return int(lines) * option.fontMetrics.height() + 2 * padding;
}

void RowPainter::write(const QString& text, const QFont& font, const QColor& color, Qt::TextElideMode elide) {
    painter_.setFont(font);
    painter_.setPen(color);
    painter_.drawText(box_, Qt::AlignVCenter | Qt::TextSingleLine,
                      QFontMetrics(font).elidedText(text, elide, box_.width()));
}

void RowPainter::heading(const QString& text, bool isStrong) {
    const bool isOpen = option_.state.testFlag(QStyle::State_Open);
    painter_.drawPixmap(
        box_.left(), box_.center().y() - 6,
        icon(isOpen ? "chevron-down" : "chevron-right").pixmap({13, 13}, painter_.device()->devicePixelRatioF()));
    box_.adjust(16, 0, 0, 0);
    QFont font = isStrong ? option_.font : small_;
    font.setWeight(QFont::DemiBold);
    write(text, font, isStrong ? theme().colors().text : theme().colors().muted, Qt::ElideMiddle);
}

void RowPainter::title(const QString& text, const QString& aside, Tone tone, bool isQuiet, Qt::TextElideMode elide) {
    const QRect whole = box_;
    if (!aside.isEmpty()) {
        box_.setLeft(whole.right() - std::min(QFontMetrics(small_).horizontalAdvance(aside), whole.width() / 2));
        write(aside, small_, theme().color(tone));
        const int iconWidth = tone >= Tone::Good ? 17 : 0;
        if (iconWidth > 0)
            painter_.drawPixmap(box_.left() - iconWidth, box_.center().y() - 6,
                                toneIcon(tone).pixmap({14, 14}, painter_.device()->devicePixelRatioF()));
        box_ = whole.adjusted(0, 0, -box_.width() - iconWidth - 8, 0);
    }
    QFont font = option_.font;
    font.setWeight(isQuiet ? QFont::Normal : QFont::Medium);
    write(text.simplified(), font, isQuiet ? theme().colors().muted : theme().colors().text, elide);
    box_ = whole;
}

void RowPainter::line(const QString& text, Line style) {
    box_.translate(0, box_.height());
    const Colors& colors = theme().colors();
    if (style == Line::Link)
        write(text, small_, colors.accent, Qt::ElideLeft); // The end of a path says most.
    else if (style == Line::Code)
        write(text, Theme::monospace(), colors.text);
    else
        write(text.simplified(), small_, colors.muted);
}

} // namespace mw::ui
