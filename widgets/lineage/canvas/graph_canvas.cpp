#include "widgets/lineage/canvas/graph_canvas.h"

#include "widgets/common/accessible.h"
#include "widgets/common/parts.h"

#include <QAccessible>
#include <QPainter>
#include <QResizeEvent>

#include <cmath>

namespace mw::ui {
namespace {
constexpr int tileSize = 192;
constexpr int legendHeight = 30;
} // namespace

GraphCanvas::GraphCanvas() {
    setObjectName("graphCanvas");
    setAccessibleRole(this, QAccessible::Graphic);
    setAccessibleName(tr("Lineage graph"));
    setAccessibleDescription(tr(
        "Arrow keys move between cards, Enter opens one, Page Up and Page Down trace its columns, and F fits the view."));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(320, 200);
    connect(&theme(), &Theme::changed, this, &GraphCanvas::dropPictures);
}

void GraphCanvas::dropPictures() {
    tiles_.clear();
    minimap_ = {};
    update();
}

void GraphCanvas::setScene(const report::ScenePtr& scene, const QString& anchor, bool fresh) {
    const int before = scene_ && !fresh ? scene_->diagram.cardWithKey(anchor) : -1;
    const int after = scene->diagram.cardWithKey(anchor);
    const QPointF place = before < 0 ? QPointF() : toScreen(scene_->diagram.cards[before].box.topLeft());
    const bool sameShape = scene_ && scene_->diagram.bounds == scene->diagram.bounds;
    scene_ = scene;
    painter_.emplace(scene, font());
    dropPictures();
    if (before >= 0 && after >= 0 &&
        QRectF(rect()).adjusted(-lineage::Card::usualWidth, -lineage::Card::headHeight, 0, 0).contains(place)) {
        offset_ = (place - scene->diagram.cards[after].box.topLeft() * zoom_).toPoint();
        framed_ = framed_ && sameShape;
    } else if (!sameShape || fresh) {
        frame(after < 0 ? 0.3 : 0.7, anchor);
    }
}

void GraphCanvas::frame(double smallestZoom, const QString& anchor) {
    if (!scene_ || scene_->diagram.cards.empty())
        return;
    const QRectF bounds = scene_->diagram.bounds;
    const QRectF room(0, 0, width(), height() - legendHeight);
    setZoom(std::clamp(std::min(room.width() / bounds.width(), room.height() / bounds.height()), smallestZoom, 1.0));
    const int card = scene_->diagram.cardWithKey(anchor);
    const QPointF wanted = card < 0
                               ? bounds.center()
                               : scene_->diagram.cards[card].box.topLeft() + QPointF(lineage::Card::usualWidth / 2, 80);
    // As near the anchor as it can be without showing empty space beside a graph that does not fit.
    const auto centre = [&](double point, double low, double high, double size) {
        return (high - low) * zoom_ <= size + 1 ? (low + high) / 2
                                                : std::clamp(point, low + size / 2 / zoom_, high - size / 2 / zoom_);
    };
    panTo(room.center() - QPointF(centre(wanted.x(), bounds.left(), bounds.right(), room.width()),
                                  centre(wanted.y(), bounds.top(), bounds.bottom(), room.height())) *
                              zoom_);
    framed_ = true;
}

void GraphCanvas::fitToView() {
    frame(0.02, {});
    framed_ = false;
}

void GraphCanvas::setZoom(double zoom) {
    if (std::exchange(zoom_, zoom) != zoom)
        tiles_.clear();
}

void GraphCanvas::zoomBy(double factor, const QPointF& around) {
    const QPointF point = (around - offset_) / zoom_;
    setZoom(std::clamp(zoom_ * factor, 0.02, 3.0));
    panTo(around - point * zoom_);
}

void GraphCanvas::panTo(const QPointF& offset) {
    offset_ = offset.toPoint();
    framed_ = false;
    update();
}

void GraphCanvas::setSelection(const QString& key, bool reveal) {
    selection_ = key;
    update();
    const int card = scene_ && reveal ? scene_->diagram.cardWithKey(key) : -1;
    if (card < 0)
        return;
    const QRectF head(toScreen(scene_->diagram.cards[card].box.topLeft()),
                      QSizeF(lineage::Card::usualWidth, lineage::Card::headHeight) * zoom_);
    if (!QRectF(rect().adjusted(0, 0, 0, -legendHeight)).contains(head))
        panTo(offset_ + QRectF(rect()).center() - head.center());
}

void GraphCanvas::resizeEvent(QResizeEvent*) {
    if (framed_)
        frame(selection_.isEmpty() ? 0.3 : 0.7, selection_);
}

const QPixmap& GraphCanvas::tileAt(const QPoint& tile) {
    QPixmap& pixmap = tiles_[tile];
    if (!pixmap.isNull() && pixmap.devicePixelRatio() == devicePixelRatioF())
        return pixmap;
    const int pixels = int(std::ceil(tileSize * devicePixelRatioF()));
    pixmap = QPixmap(pixels, pixels);
    pixmap.setDevicePixelRatio(devicePixelRatioF());
    pixmap.fill(theme().colors().window);
    QPainter painter(&pixmap);
    painter.translate(-tile * tileSize);
    painter.scale(zoom_, zoom_);
    painter_->paint(painter, QRectF(QPointF(tile) * tileSize / zoom_, QSizeF(tileSize, tileSize) / zoom_), zoom_);
    return pixmap;
}

void GraphCanvas::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (!scene_) {
        painter.fillRect(rect(), theme().colors().window);
        return;
    }
    const auto tileOf = [](int pixel) { return int(std::floor(double(pixel) / tileSize)); };
    const QRect visible(QPoint(tileOf(-offset_.x()), tileOf(-offset_.y())),
                        QPoint(tileOf(width() - offset_.x()), tileOf(height() - offset_.y())));
    const QRect nearby = visible.adjusted(-1, -1, 1, 1);
    if (tiles_.size() > 3 * nearby.width() * nearby.height())
        tiles_.removeIf([&](const auto& tile) { return !nearby.contains(tile.key()); });
    for (int y = visible.top(); y <= visible.bottom(); ++y)
        for (int x = visible.left(); x <= visible.right(); ++x)
            painter.drawPixmap(QPoint(x, y) * tileSize + offset_, tileAt({x, y}));
    // One more tile a frame, just out of sight, so that a pan does not have to draw a whole row of them at once.
    for (int i = 0; i < nearby.width() * nearby.height(); ++i) {
        if (const QPoint tile = nearby.topLeft() + QPoint(i % nearby.width(), i / nearby.width());
            !tiles_.contains(tile)) {
            tileAt(tile);
            break;
        }
    }

    painter.setRenderHint(QPainter::Antialiasing);
    if (const int card = scene_->diagram.cardWithKey(selection_); card >= 0) {
        const lineage::Card& chosen = scene_->diagram.cards[card];
        const double radius = (chosen.kind == lineage::Card::Kind::Consumer ? 16 : 8) * zoom_ + 2;
        QRegion around(rect());
        for (const bool down : {false, true})
            if (const QRectF handle = ScenePainter::handleOf(chosen, down); !handle.isNull())
                around -= QRectF(toScreen(handle.topLeft()), handle.size() * zoom_).toRect();
        if (scene_->marks.contains(chosen.key))
            around -= QRectF(toScreen(chosen.box.topRight() + QPointF(-84, -9)), QSizeF(76, 17) * zoom_).toRect();
        painter.setClipRegion(around);
        painter.setPen(QPen(theme().colors().accent, 2));
        painter.drawRoundedRect(
            QRectF(toScreen(chosen.box.topLeft()), chosen.box.size() * zoom_).adjusted(-2, -2, 2, 2), radius, radius);
        painter.setClipping(false);
    }
    paintMinimap(painter);
    paintLegend(painter);
}

QRectF GraphCanvas::minimapBox() const {
    const QRectF bounds = scene_ ? scene_->diagram.bounds : QRectF();
    const QRectF shown(toScreen(bounds.topLeft()), bounds.size() * zoom_);
    if (!scene_ || scene_->diagram.cards.empty() || QRectF(rect()).adjusted(-30, -30, 30, 30).contains(shown))
        return {};
    const QSizeF size = bounds.size().scaled(170, 110, Qt::KeepAspectRatio).expandedTo({40, 30});
    return {QPointF(width() - size.width() - 12, height() - legendHeight - size.height() - 12).toPoint(),
            size.toSize()};
}

void GraphCanvas::paintMinimap(QPainter& painter) {
    const QRectF box = minimapBox();
    if (box.isNull())
        return;
    const QRectF bounds = scene_->diagram.bounds;
    const QTransform shrink = QTransform::fromScale(box.width() / bounds.width(), box.height() / bounds.height())
                                  .translate(-bounds.x(), -bounds.y());
    if (minimap_.isNull()) {
        minimap_ = QPixmap((box.size() * devicePixelRatioF()).toSize());
        minimap_.setDevicePixelRatio(devicePixelRatioF());
        minimap_.fill(theme().colors().surface);
        QPainter small(&minimap_);
        small.setOpacity(0.6);
        for (const lineage::Card& card : scene_->diagram.cards)
            small.fillRect(shrink.mapRect(card.box).adjusted(0, 0, 0.5, 0.5), theme().domainColor(card.domain));
    }
    painter.drawPixmap(box.topLeft(), minimap_);
    painter.setPen(theme().colors().border);
    painter.drawRect(box.adjusted(-0.5, -0.5, 0.5, 0.5));
    painter.setPen(QPen(theme().colors().accent, 1.5));
    painter.drawRect(
        shrink.mapRect(QRectF(-QPointF(offset_) / zoom_, QSizeF(size()) / zoom_)).translated(box.topLeft()) & box);
}

void GraphCanvas::paintLegend(QPainter& painter) {
    using lineage::Link;
    const Colors& colors = theme().colors();
    const QRectF strip(0, height() - legendHeight, width(), legendHeight);
    painter.fillRect(strip, colors.surface);
    painter.fillRect(QRectF(strip.topLeft(), QSizeF(width(), 1)), colors.border);
    QFont small = font();
    small.setPixelSize(11);
    painter.setFont(small);
    double x = 12;
    const auto write = [&](const QString& text) {
        painter.setPen(colors.muted);
        painter.drawText(strip.adjusted(x, 0, 0, 0), Qt::AlignVCenter, text);
        x += painter.fontMetrics().horizontalAdvance(text) + 14;
    };
    if (scene_->diagram.simpleLayout)
        write(tr("Simple layout: Graphviz gave none in time."));
    if (!scene_->matrix.domains.isEmpty())
        return write(tr(
            "An arrow points from producer to consumer, and counts dependencies. Double-click a domain to open it."));
    const std::pair<Link, QString> entries[] = {
        {{.style = Link::Style::Certain}, tr("Declared")},    {{.style = Link::Style::Possible}, tr("Possible")},
        {{.style = Link::Style::Observed}, tr("Observed")},   {{.style = Link::Style::ForeignKey}, tr("Foreign key")},
        {{.style = Link::Style::Publishes}, tr("Publishes")}, {{.inCycle = true}, tr("Cycle")}};
    for (const auto& [sample, text] : entries) {
        painter.setPen(ScenePainter::penOf(sample));
        painter.drawLine(QPointF(x, strip.center().y()), QPointF(x + 24, strip.center().y()));
        x += 29;
        write(text);
    }
    painter.setPen(QPen(colors.muted, 1, Qt::DashLine));
    painter.drawRoundedRect(QRectF(x, strip.center().y() - 5.5, 20, 11), 3, 3);
    x += 25;
    write(tr("No contract"));
}

} // namespace mw::ui
