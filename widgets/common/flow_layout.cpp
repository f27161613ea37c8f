#include "widgets/common/flow_layout.h"

namespace mw::ui {

FlowLayout::FlowLayout() {
    setContentsMargins({});
    setSpacing(6);
}

QList<QRect> FlowLayout::places(int width) const {
    const QMargins margins = contentsMargins();
    QList<QRect> all;
    QPoint next(margins.left(), margins.top());
    qsizetype lineStart = 0;
    int lineHeight = 0;
    const auto endLine = [&] {
        for (; lineStart < all.size(); ++lineStart)
            all[lineStart].translate(0, (lineHeight - all[lineStart].height()) / 2);
        next = {margins.left(), next.y() + std::exchange(lineHeight, 0) + spacing()};
    };
    for (const QLayoutItem* item : items_) {
        const QSize size = item->isEmpty() ? QSize(0, 0) : item->sizeHint();
        if (lineHeight > 0 && next.x() + size.width() > width - margins.right())
            endLine();
        all << QRect(next, size);
        next.rx() += item->isEmpty() ? 0 : size.width() + spacing();
        lineHeight = std::max(lineHeight, size.height());
    }
    endLine();
    return all;
}

int FlowLayout::heightForWidth(int width) const {
    int bottom = 0;
    for (const QRect& place : places(width))
        bottom = std::max(bottom, place.y() + place.height());
    return bottom + contentsMargins().bottom();
}

QSize FlowLayout::minimumSize() const {
    QSize largest(0, 0);
    for (const QLayoutItem* item : items_)
        largest = largest.expandedTo(item->sizeHint());
    return largest.grownBy(contentsMargins());
}

void FlowLayout::setGeometry(const QRect& area) {
    QLayout::setGeometry(area);
    const QList<QRect> all = places(area.width());
    for (qsizetype i = 0; i < items_.size(); ++i)
        items_[i]->setGeometry(all[i].translated(area.topLeft()));
}

} // namespace mw::ui
