#include "widgets/lineage/canvas/graph_canvas.h"

#include "model/base/tr.h"
#include "widgets/common/parts.h"

#include <QKeyEvent>
#include <QToolTip>

#include <cmath>

namespace mw::ui {

QStringList describeLink(const report::Scene& scene, const lineage::Link& link) {
    const lineage::Graph& graph = scene.graph();
    if (link.edges.empty())
        return {Tr::tr("Dependencies of %1 on %2: %3")
                    .arg(scene.diagram.cards[link.to].title, scene.diagram.cards[link.from].title,
                         QString::number(link.weight))};
    QStringList lines;
    for (const lineage::EdgeId id : link.edges) {
        if (lines.size() == 8)
            return lines << Tr::tr("and %1 more").arg(link.edges.size() - 8);
        const lineage::Edge& edge = graph.edge(id);
        const Place place = graph.declarationOf(edge);
        const auto name = [&](lineage::SlotId slot) {
            return graph.slot(slot).parent < 0 ? graph.nodeAt(slot).title() : graph.fieldName(slot);
        };
        QStringList parts{
            name(edge.from) + " → " + name(edge.to), graph.explanationOf(edge),
            edge.flow ? Tr::tr("Observed in %1")
                            .arg(place.line > 0 ? place.file + ':' + QString::number(place.line) : place.file)
            : edge.isRequested() ? Tr::tr("Requested in %1, line %2").arg(place.file, QString::number(place.line))
                                 : Tr::tr("Declared in %1, line %2").arg(place.file, QString::number(place.line))};
        parts.removeAll(QString());
        lines << parts.join('\n');
    }
    return lines;
}

GraphCanvas::Hit GraphCanvas::hitAt(const QPointF& position) const {
    if (!scene_)
        return {};
    const QPointF point = (position - offset_) / zoom_;
    const lineage::Diagram& diagram = scene_->diagram;
    for (int i = 0; i < int(diagram.cards.size()); ++i) {
        const lineage::Card& card = diagram.cards[i];
        for (const bool down : {false, true})
            if (ScenePainter::handleOf(card, down).contains(point))
                return {.card = i, .handle = down};
        if (!card.box.contains(point))
            continue;
        const int row = int(std::floor((point.y() - card.rowY(0)) / lineage::Card::rowHeight + 0.5));
        return {i, row >= 0 && row < int(card.rows.size()) ? row : -1};
    }
    const double reach = 5 / zoom_;
    QPainterPathStroker stroker;
    stroker.setWidth(2 * reach);
    for (const bool dimmed : {false, true})
        for (int i = 0; i < int(diagram.links.size()); ++i)
            if (const QPainterPath& path = painter_->pathOf(i);
                diagram.links[i].dimmed == dimmed &&
                path.controlPointRect().adjusted(-reach, -reach, reach, reach).contains(point) &&
                stroker.createStroke(path).contains(point))
                return {.link = i};
    return {};
}

QString GraphCanvas::describe(const Hit& hit) const {
    if (hit.link >= 0)
        return describeLink(*scene_, scene_->diagram.links[hit.link]).join("\n\n");
    if (hit.card < 0)
        return {};
    const lineage::Card& card = scene_->diagram.cards[hit.card];
    if (hit.handle)
        return *hit.handle ? tr("Show what else depends on it") : tr("Show what else it depends on");
    if (const lineage::SlotId slot = hit.row < 0 ? -1 : card.rows[hit.row].slot; slot >= 0) {
        const Property* property = scene_->graph().slot(slot).property;
        return (scene_->graph().fieldName(slot) + '\n' + (property ? property->description() : QString())).trimmed();
    }
    QStringList lines{card.title, card.node < 0 ? QString() : scene_->graph().node(card.node).id, card.detail,
                      card.state};
    if (scene_->quality.contains(card.key))
        lines << tr("Quality: %1").arg(scene_->quality[card.key].summary);
    lines.removeAll(QString());
    lines.removeDuplicates();
    return lines.join('\n');
}

bool GraphCanvas::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), plainToolTip(describe(hitAt(help->pos()))), this);
        return true;
    }
    if (event->type() == QEvent::NativeGesture)
        if (const auto* gesture = static_cast<QNativeGestureEvent*>(event);
            gesture->gestureType() == Qt::ZoomNativeGesture)
            zoomBy(1 + gesture->value(), gesture->position());
    return QWidget::event(event);
}

void GraphCanvas::wheelEvent(QWheelEvent* event) {
    // A touchpad scrolls; a wheel zooms.
    if (event->phase() != Qt::NoScrollPhase && !(event->modifiers() & Qt::ControlModifier))
        panTo(offset_ + event->pixelDelta());
    else
        zoomBy(std::pow(1.0015, event->angleDelta().y()), event->position());
}

void GraphCanvas::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton && event->button() != Qt::MiddleButton)
        return event->ignore();
    pressedAt_ = lastAt_ = event->position();
    drag_ = minimapBox().contains(pressedAt_) ? Drag::Minimap : Drag::Undecided;
    if (drag_ == Drag::Minimap)
        mouseMoveEvent(event);
}

void GraphCanvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF at = event->position();
    if (drag_ == Drag::Undecided && (at - pressedAt_).manhattanLength() > 4)
        drag_ = Drag::Pan;
    if (drag_ == Drag::Pan) {
        const QPoint moved = (at - lastAt_).toPoint();
        lastAt_ += moved;
        panTo(offset_ + moved);
        setCursor(Qt::ClosedHandCursor);
    } else if (const QRectF box = minimapBox(); drag_ == Drag::Minimap && !box.isNull()) {
        const QRectF bounds = scene_->diagram.bounds;
        const QPointF point(bounds.x() + (at.x() - box.x()) / box.width() * bounds.width(),
                            bounds.y() + (at.y() - box.y()) / box.height() * bounds.height());
        panTo(QRectF(rect()).center() - point * zoom_);
    } else if (drag_ == Drag::None && scene_) {
        const QPointF point = (at - offset_) / zoom_;
        const bool onCard = std::ranges::any_of(scene_->diagram.cards, [&](const lineage::Card& card) {
            return card.box.contains(point) || ScenePainter::handleOf(card, true).contains(point) ||
                   ScenePainter::handleOf(card, false).contains(point);
        });
        setCursor(onCard ? Qt::PointingHandCursor : Qt::ArrowCursor);
    }
}

void GraphCanvas::mouseReleaseEvent(QMouseEvent* event) {
    unsetCursor();
    if (std::exchange(drag_, Drag::None) != Drag::Undecided || event->button() != Qt::LeftButton || !scene_)
        return;
    const report::ScenePtr scene = scene_;
    const Hit hit = hitAt(event->position());
    if (hit.card < 0)
        return hit.link < 0 ? emit cardChosen({}) : emit linkChosen(hit.link);
    const lineage::Card& card = scene->diagram.cards[hit.card];
    if (hit.handle)
        emit expandRequested(card.key, *hit.handle);
    else if (const lineage::SlotId slot = hit.row < 0 ? -1 : card.rows[hit.row].slot;
             hit.row >= 0 && !card.rows[hit.row].removed)
        emit rowChosen(card.key, slot < 0 ? QString() : scene->graph().fieldName(slot));
    else if (card.kind == lineage::Card::Kind::Fold)
        emit cardOpened(card.key);
    else
        emit cardChosen(card.key);
}

void GraphCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const Hit hit = hitAt(event->position());
        hit.card >= 0 && hit.row < 0 && !hit.handle && event->button() == Qt::LeftButton)
        emit cardOpened(QString(scene_->diagram.cards[hit.card].key));
}

void GraphCanvas::contextMenuEvent(QContextMenuEvent* event) {
    const int card = event->reason() == QContextMenuEvent::Mouse ? hitAt(event->pos()).card
                     : scene_                                    ? scene_->diagram.cardWithKey(selection_)
                                                                 : -1;
    if (card >= 0)
        emit menuRequested(QString(scene_->diagram.cards[card].key), event->globalPos());
}

void GraphCanvas::step(const QPointF& direction) {
    const lineage::Diagram& diagram = scene_->diagram;
    const int current = diagram.cardWithKey(selection_);
    int best = current < 0 ? 0 : -1;
    double bestCost = 0;
    for (int i = 0; current >= 0 && i < int(diagram.cards.size()); ++i) {
        const QPointF way = diagram.cards[i].box.topLeft() - diagram.cards[current].box.topLeft();
        const double along = QPointF::dotProduct(way, direction);
        const double across = (way - direction * along).manhattanLength();
        // Sideways, a card that is linked wins over one that is merely near.
        const bool linked = direction.x() != 0 && std::ranges::any_of(diagram.links, [&](const lineage::Link& link) {
                                return std::minmax(link.from, link.to) == std::minmax(i, current);
                            });
        if (const double cost = along + 3 * across + (linked ? 0 : 1e6); along > 1 && (best < 0 || cost < bestCost)) {
            best = i;
            bestCost = cost;
        }
    }
    if (best < 0)
        return;
    const QString key = diagram.cards[best].key;
    setSelection(key, true);
    emit cardChosen(key);
}

void GraphCanvas::stepRow(int by) {
    const report::ScenePtr scene = scene_;
    const int current = scene->diagram.cardWithKey(selection_);
    if (current < 0)
        return;
    const std::vector<lineage::Row>& rows = scene->diagram.cards[current].rows;
    const auto lit = std::ranges::find_if(rows, [](const lineage::Row& row) { return row.lit && row.depth > 0; });
    for (auto next = (lit == rows.end() ? -1 : lit - rows.begin()) + by; next >= 0 && next < qsizetype(rows.size());
         next += by)
        if (rows[next].depth > 0 && !rows[next].removed)
            return emit rowChosen(QString(selection_),
                                  rows[next].slot < 0 ? QString() : scene->graph().fieldName(rows[next].slot));
}

void GraphCanvas::keyPressEvent(QKeyEvent* event) {
    static const QHash<int, QPointF> directions{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const int key = event->key();
    if (!scene_ || scene_->diagram.cards.empty() || (event->modifiers() & Qt::AltModifier))
        return event->ignore();
    if (directions.contains(key) && (event->modifiers() & Qt::ControlModifier))
        panTo(offset_ - directions[key] * 80);
    else if (directions.contains(key) && (event->modifiers() & Qt::ShiftModifier) && directions[key].x() != 0)
        emit expandRequested(QString(selection_), key == Qt::Key_Right);
    else if (directions.contains(key))
        step(directions[key]);
    else if (key == Qt::Key_PageUp || key == Qt::Key_PageDown)
        stepRow(key == Qt::Key_PageUp ? -1 : 1);
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        emit cardOpened(QString(selection_));
    else if (key == Qt::Key_Escape)
        emit cardChosen({});
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        zoomBy(key == Qt::Key_Minus ? 0.8 : 1.25, QRectF(rect()).center());
    else if (key == Qt::Key_F || key == Qt::Key_0)
        fitToView();
    else
        event->ignore();
}

} // namespace mw::ui
