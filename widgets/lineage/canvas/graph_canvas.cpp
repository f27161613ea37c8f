#include "widgets/lineage/canvas/graph_canvas.h"

#include <QPainter>
#include <QResizeEvent>
#include <QScrollBar>

namespace mw::ui {
namespace {
/// Any less, and a line of text would not fit on a card.
constexpr double leastZoom = 0.48, mostZoom = 2.5;
} // namespace

GraphCanvas::GraphCanvas() {
    setObjectName("graphCanvas");
    setAccessibleName(tr("Lineage graph"));
    setAccessibleDescription(tr("Arrow keys move between cards, Page Up and Page Down between the rows of one, and L "
                                "between its links. Enter opens or unfolds, and F fits the view."));
    setFocusPolicy(Qt::StrongFocus);
    setFrameShape(QFrame::NoFrame);
    setMinimumSize(320, 200);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    for (QScrollBar* bar : {horizontalScrollBar(), verticalScrollBar()})
        bar->setSingleStep(24);
    connect(&theme(), &Theme::changed, viewport(), qOverload<>(&QWidget::update));
}

void GraphCanvas::setPicture(std::shared_ptr<const explore::Picture> picture, bool isNew) {
    picture_ = std::move(picture);
    if (isNew) {
        framing_ = {};
        zoom_ = 1;
        horizontalScrollBar()->setValue(0);
        verticalScrollBar()->setValue(0);
    }
    arrange();
}

/// The room does not depend on the scroll bars, so that nothing moves when one appears.
void GraphCanvas::arrange() {
    framing_.room = size() - QSize(0, legendHeight);
    arranged_ = picture_ ? explore::arrange(*picture_, framing_) : lineage::Diagram();
    present();
}

void GraphCanvas::present() {
    painter_ = DiagramPainter(arranged_, zoom_);
    cursor_ = {diagram().cardWithKey(framing_.chosen)};
    spots_.clear();
    for (int i = 0; const lineage::Card& card : diagram().cards) {
        for (int row = -1; row < int(card.rows.size()); ++row)
            spots_.push_back({i, row});
        if (card.moreUpstream + card.moreDownstream > 0)
            spots_.push_back({.card = i, .isHandle = true});
        ++i;
    }
    for (int i = 0; i < int(diagram().links.size()); ++i)
        spots_.push_back({.link = i});
    fitScrollBars();
    viewport()->update();
}

void GraphCanvas::fitScrollBars() {
    const QSizeF beyond = diagram().bounds.size() * scale() - framing_.room;
    const int barWidth = verticalScrollBar()->sizeHint().width();
    horizontalScrollBar()->setRange(0, beyond.width() < 1 ? 0 : int(beyond.width()) + barWidth);
    verticalScrollBar()->setRange(0, beyond.height() < 1 ? 0 : int(beyond.height()) + barWidth);
    horizontalScrollBar()->setPageStep(int(framing_.room.width()));
    verticalScrollBar()->setPageStep(int(framing_.room.height()));
}

void GraphCanvas::resizeEvent(QResizeEvent*) {
    if (framing_.room == QSizeF(size() - QSize(0, legendHeight)))
        return;
    arrange();
    if (!framing_.chosen.isEmpty() && cursor_.card < 0)
        choose(framing_.chosen);
}

QPointF GraphCanvas::toScreen(const QPointF& point) const {
    return point * scale() - QPointF(horizontalScrollBar()->value(), verticalScrollBar()->value());
}

QPointF GraphCanvas::toDiagram(const QPointF& position) const {
    return (position - toScreen({})) / scale();
}

void GraphCanvas::reveal(const QRectF& box) {
    constexpr double air = 12;
    const QRectF shown(toScreen(box.topLeft()), box.size() * scale());
    const auto nudge = [&](QScrollBar* bar, double low, double high, double room) {
        bar->setValue(bar->value() + int(std::min(low - air, std::max(0.0, high + air - room))));
    };
    if (shown.left() < 0 || shown.right() > framing_.room.width())
        nudge(horizontalScrollBar(), shown.left(), shown.right(), framing_.room.width());
    if (shown.top() < 0 || shown.bottom() > framing_.room.height())
        nudge(verticalScrollBar(), shown.top(), shown.bottom(), framing_.room.height());
}

void GraphCanvas::choose(const QString& key) {
    if (!picture_)
        return;
    framing_ = explore::choosing(*picture_, framing_, key);
    arrange();
    if (cursor_.card >= 0)
        reveal(boxOf(cursor_));
}

void GraphCanvas::toggle(const QString& key) {
    if (!framing_.unfolded.remove(key))
        framing_.unfolded << key;
    arrange();
    // What unfolds at the very foot would not be seen at all.
    constexpr double fewLines = 100;
    if (const int fold = diagram().cardWithKey(key);
        fold >= 0 && diagram().cards[fold].isOpen &&
        toScreen(diagram().cards[fold + 1].box.bottomLeft()).y() > framing_.room.height())
        reveal(diagram().cards[fold].box.adjusted(0, 0, 0, fewLines));
}

void GraphCanvas::fitToView() {
    // The headings are not squeezed.
    const double fixed = arranged_.groups.empty() ? 0 : arranged_.groups.front().box.bottom();
    const auto fitting = [&] { return (framing_.room.height() - fixed) / (arranged_.bounds.height() - fixed); };
    if (fitting() < leastZoom) {
        framing_.unfolded.clear();
        arrange();
    }
    zoom_ = std::clamp(fitting(), leastZoom, 1.0);
    present();
}

void GraphCanvas::zoomBy(double factor, const QPointF& around) {
    const QPointF point = toDiagram(around);
    const double before = zoom_;
    // It stops at the usual size on its way through.
    const double wanted = std::clamp(zoom_ * factor, leastZoom, mostZoom);
    zoom_ = (before - 1) * (wanted - 1) < 0 ? 1 : wanted;
    if (std::min(before, zoom_) < 1)
        present();
    fitScrollBars();
    const double squeezed = std::min(zoom_, 1.0) / std::min(before, 1.0);
    horizontalScrollBar()->setValue(int(point.x() * scale() - around.x()));
    verticalScrollBar()->setValue(int(point.y() * squeezed * scale() - around.y()));
    viewport()->update();
}

QRectF GraphCanvas::boxOf(const Spot& spot) const {
    if (spot.link >= 0)
        return painter_.pathOf(spot.link).controlPointRect().adjusted(0, -4, 0, 4);
    const lineage::Card& card = diagram().cards[spot.card];
    if (spot.isHandle)
        return DiagramPainter::handleOf(card, card.moreDownstream > 0);
    return spot.row < 0 ? card.box : DiagramPainter::rowBoxOf(card, spot.row);
}

void GraphCanvas::paintCursor(QPainter& painter) const {
    const QColor accent = theme().colors().accent;
    if (cursor_.link >= 0)
        return painter.strokePath(painter_.pathOf(cursor_.link), QPen(accent, 3.5));
    if (cursor_.card < 0)
        return;
    QColor glow = accent;
    glow.setAlphaF(cursor_.row < 0 ? 0.3F : 1);
    const double outset = cursor_.row < 0 ? 1.5 : -1;
    painter.setPen(QPen(glow, cursor_.row < 0 ? 4 : 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(boxOf(cursor_).adjusted(-outset, -outset, outset, outset), 6, 6);
}

void GraphCanvas::paintEvent(QPaintEvent*) {
    const Colors& colors = theme().colors();
    QPainter painter(viewport());
    const QRectF strip(0, viewport()->height() - legendHeight, viewport()->width(), legendHeight);
    painter.fillRect(viewport()->rect(), colors.window);
    painter.save();
    painter.translate(toScreen({}));
    painter.scale(scale(), scale());
    painter_.paint(painter, QRectF(toDiagram({}), toDiagram(strip.topRight())));
    paintCursor(painter);
    painter.restore();
    painter.fillRect(strip, colors.surface);
    painter.fillRect(QRectF(strip.topLeft(), QSizeF(strip.width(), 1)), colors.border);
    Legend legend = painter_.legend();
    if (framing_.chosen.isEmpty() && std::ranges::any_of(diagram().links, &lineage::Link::isBundled))
        legend.push_back({tr("Choose a card to see its own links.")});
    paintLegend(painter, strip.adjusted(12, 1, -12, 0), legend);
}

Exhibit GraphCanvas::exhibit() const {
    QRectF used;
    for (const lineage::Card& card : diagram().cards)
        used |= card.box.adjusted(-30, -10, 30, 4);
    for (const lineage::Group& heading : diagram().groups)
        used.setTop(std::min(used.top(), heading.box.top()));
    const auto paint = [drawn = painter_, used](QPainter& painter, const QRectF& area) {
        const double grown = std::min({1.3, area.width() / used.width(), area.height() / used.height()});
        painter.translate(area.center());
        painter.scale(grown, grown);
        painter.translate(-used.center());
        drawn.paint(painter, used);
    };
    return {used.size(), paint, painter_.legend()};
}

DrawnParts::Part GraphCanvas::partAt(int index) const {
    const QRectF box = boxOf(spots_[index]);
    return {describe(spots_[index]).replace('\n', ". "), QRectF(toScreen(box.topLeft()), box.size() * scale()).toRect(),
            spots_[index].link >= 0 ? QAccessible::Link : QAccessible::Button};
}

int GraphCanvas::currentPart() const {
    const auto found = std::ranges::find(spots_, cursor_);
    return found == spots_.end() ? -1 : int(found - spots_.begin());
}

void GraphCanvas::pressPart(int index) {
    press(spots_[index]);
}

} // namespace mw::ui
