#include "widgets/editor/schema/diagram_pane.h"

#include "model/authoring/diagram.h"
#include "widgets/common/parts.h"

#include <QBoxLayout>
#include <QGraphicsItem>
#include <QGraphicsView>
#include <QLabel>
#include <QMouseEvent>
#include <QStackedWidget>

#include <cmath>

namespace mw::ui {
namespace {

constexpr qreal boxWidth = 230;
constexpr qreal headHeight = 32;
constexpr qreal rowHeight = 24;

QRectF rowOf(const QRectF& box, qsizetype index) {
    return {box.left(), box.top() + headHeight + 4 + qreal(index) * rowHeight, boxWidth, rowHeight};
}

/// One column of boxes a layer; a layer that grows too tall continues beside itself.
std::vector<QRectF> placeTables(const Diagram& diagram) {
    std::vector<QRectF> boxes(diagram.tables.size());
    const qreal tallest = std::max(700.0, 380 * std::sqrt(qreal(boxes.size())));
    qreal x = 0;
    for (int layer = 0; layer <= 5; ++layer) {
        qreal y = 0;
        for (size_t i = 0; i < boxes.size(); ++i) {
            const Diagram::Table& table = diagram.tables[i];
            if (table.layer != layer)
                continue;
            if (y > tallest) {
                x += boxWidth + 40;
                y = 0;
            }
            boxes[i] = {x, y, boxWidth,
                        headHeight + 8 + qreal(table.columns.size() + (table.hiddenColumns > 0 ? 1 : 0)) * rowHeight};
            y = boxes[i].bottom() + 28;
        }
        x += y > 0 ? boxWidth + 64 : 0;
    }
    return boxes;
}

void addText(QGraphicsScene& scene, const QString& text, const QRectF& cell, const QColor& color, Qt::Alignment side,
             qreal room, bool strong = false) {
    QFont font = scene.font();
    font.setWeight(strong ? QFont::DemiBold : QFont::Normal);
    auto* item = scene.addSimpleText(QFontMetricsF(font).elidedText(text, Qt::ElideMiddle, room), font);
    item->setBrush(color);
    item->setToolTip(plainToolTip(text));
    const QSizeF size = item->boundingRect().size();
    item->setPos(side == Qt::AlignLeft ? cell.left() + 10 : cell.right() - 10 - size.width(),
                 cell.center().y() - size.height() / 2);
}

void drawTable(QGraphicsScene& scene, const Diagram::Table& table, const QRectF& box, const QColor& hue) {
    const Colors& colors = theme().colors();
    QPainterPath outline;
    outline.addRoundedRect(box, 8, 8);
    scene.addPath(outline,
                  QPen(table.isOwn ? colors.border : colors.muted, 1, table.isOwn ? Qt::SolidLine : Qt::DashLine),
                  colors.surface);
    scene.addLine(box.left(), box.top() + headHeight, box.right(), box.top() + headHeight,
                  QPen(hue, 2, Qt::SolidLine, Qt::FlatCap));
    addText(scene, table.title, {box.topLeft(), QSizeF(boxWidth, headHeight)}, colors.text, Qt::AlignLeft,
            boxWidth - 20, true);
    qsizetype index = 0;
    for (const Property* column : table.columns) {
        const QRectF cell = rowOf(box, index++);
        addText(scene, column->path, cell, column->primaryKey ? colors.accent : colors.text, Qt::AlignLeft, 135,
                column->primaryKey);
        addText(scene, column->primaryKey ? DiagramPane::tr("key") : logicalTypeLabel(column->effectiveType()), cell,
                colors.muted, Qt::AlignRight, 75);
    }
    if (table.hiddenColumns > 0)
        addText(scene, DiagramPane::tr("and %1 more").arg(table.hiddenColumns), rowOf(box, index), colors.muted,
                Qt::AlignLeft, 200);
}

void drawKey(QGraphicsScene& scene, const QRectF& from, const QRectF& to) {
    const bool forward = to.left() > from.right();
    const QPointF start(from.right(), from.center().y());
    const QPointF end(forward ? to.left() : to.right(), to.center().y());
    const qreal side = forward ? -1 : 1;
    QPainterPath curve(start);
    curve.cubicTo(start + QPointF(44, 0), end + QPointF(side * 44, 0), end);
    curve.addPolygon(QPolygonF({end + QPointF(side * 7, -4), end, end + QPointF(side * 7, 4)}));
    scene.addPath(curve, QPen(theme().colors().accent, 1.5))->setZValue(-1);
}

} // namespace

DiagramPane::DiagramPane(Binding& binding)
    : binding_(binding), view_(new QGraphicsView(&scene_)), pages_(new QStackedWidget) {
    view_->setObjectName("relationshipDiagram");
    view_->setAccessibleName(tr("Relationship diagram"));
    view_->setFrameShape(QFrame::NoFrame);
    view_->setRenderHint(QPainter::Antialiasing);
    view_->setDragMode(QGraphicsView::ScrollHandDrag);
    view_->setTransformationAnchor(QGraphicsView::AnchorUnderMouse);
    view_->viewport()->installEventFilter(this);
    auto* empty = new EmptyState("table", tr("No tables yet"),
                                 tr("The diagram shows a contract's tables and the foreign keys between them."));
    empty->addButton(tr("Go to the schema"),
                     [this] { binding_.workspace().navigator().showPlace({binding_.file().path(), 0, 0, "/schema"}); });
    pages_->addWidget(view_);
    pages_->addWidget(empty);
    QLabel* hint = paragraph(
        tr("Arrows are foreign keys; dashed tables belong to other contracts. Double-click to open, Ctrl and the wheel to zoom."),
        TextStyle::Muted);
    hint->setContentsMargins(12, 0, 12, Theme::gap);
    setLayout(column({pages_, hint}));
    connect(&theme(), &Theme::changed, this, &DiagramPane::refresh);
}

void DiagramPane::refresh() {
    const MeshPtr mesh = binding_.mesh();
    const MeshFile* file = mesh->file(binding_.file().path());
    const Diagram diagram = file != nullptr && file->contract ? diagramOf(*mesh, *file->contract) : Diagram();
    const std::vector<QRectF> boxes = placeTables(diagram);
    const bool wasEmpty = places_.empty();
    scene_.clear();
    places_.clear();
    scene_.setBackgroundBrush(theme().colors().window);
    for (size_t i = 0; i < boxes.size(); ++i) {
        const Diagram::Table& table = diagram.tables[i];
        const Contract* owner = table.target.contract;
        drawTable(scene_, table, boxes[i], theme().domainColor(owner != nullptr ? mesh->domainOf(*owner) : QString()));
        for (size_t row = 0; row < table.columns.size(); ++row)
            places_.emplace_back(rowOf(boxes[i], qsizetype(row)), placeOf(owner->file, table.columns[row]->node));
        if (owner != nullptr)
            places_.emplace_back(boxes[i], placeOf(owner->file, table.target.object->node));
    }
    const auto cellOf = [&](const Diagram::End& end) {
        const auto& columns = diagram.tables[end.table].columns;
        const auto found = std::ranges::find(columns, end.column);
        return rowOf(boxes[end.table], found == columns.end() ? -1 : found - columns.begin());
    };
    for (const auto& [from, to] : diagram.keys)
        drawKey(scene_, cellOf(from), cellOf(to));
    scene_.setSceneRect(scene_.itemsBoundingRect().adjusted(-20, -20, 20, 20));
    pages_->setCurrentIndex(boxes.empty() ? 1 : 0);
    if (wasEmpty)
        fit();
}

void DiagramPane::fit() {
    const QSizeF needed = scene_.sceneRect().size();
    const qreal scale =
        std::clamp(std::min((view_->width() - 4) / needed.width(), (view_->height() - 4) / needed.height()), 0.6, 1.0);
    view_->setTransform(QTransform::fromScale(scale, scale));
}

bool DiagramPane::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize && view_->size() != fittedTo_) {
        fittedTo_ = view_->size();
        fit();
    } else if (event->type() == QEvent::MouseButtonDblClick) {
        const QPointF point = view_->mapToScene(static_cast<QMouseEvent*>(event)->pos());
        if (const auto hit =
                std::ranges::find_if(places_, [&](const auto& place) { return place.first.contains(point); });
            hit != places_.end())
            binding_.workspace().navigator().showPlace(hit->second);
        return true;
    } else if (event->type() == QEvent::Wheel &&
               static_cast<QWheelEvent*>(event)->modifiers().testFlag(Qt::ControlModifier)) {
        const qreal scale = std::clamp(
            view_->transform().m11() * std::pow(1.0015, static_cast<QWheelEvent*>(event)->angleDelta().y()), 0.15, 3.0);
        view_->setTransform(QTransform::fromScale(scale, scale));
        return true;
    }
    return false;
}

} // namespace mw::ui
