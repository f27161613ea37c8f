#include "widgets/lineage/canvas/matrix_view.h"

#include "widgets/common/parts.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace mw::ui {

MatrixView::MatrixView() {
    setObjectName("domainMatrix");
    setAccessibleName(tr("Suppliers in rows, consumers in columns"));
    setAccessibleDescription(
        tr("Arrow keys move between the cells that are not empty. Enter on a name opens its domain."));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(320, 200);
    connect(&theme(), &Theme::changed, this, qOverload<>(&QWidget::update));
}

void MatrixView::setMatrix(std::shared_ptr<const lineage::DomainMatrix> matrix) {
    matrix_ = std::move(matrix);
    arrange();
}

void MatrixView::resizeEvent(QResizeEvent*) {
    arrange();
}

QRectF MatrixView::area() const {
    return QRectF(rect()).adjusted(8, 4, -8, -legendHeight - 8);
}

void MatrixView::arrange() {
    if (!matrix_)
        return;
    explore::Matrix matrix = explore::orderedMatrix(*matrix_, MatrixPainter::capacityOf(area().size()));
    const auto domains = &explore::Matrix::Line::domains;
    if (!std::ranges::equal(matrix.lines, painter_.matrix().lines, {}, domains, domains))
        cursor_ = hovered_ = std::nullopt;
    parts_.clear();
    for (int row = 0; row < matrix.size(); ++row)
        for (int column = -1; column < matrix.size(); ++column)
            if (column < 0 || matrix.at(row, column) > 0)
                parts_.emplace_back(column, row);
    painter_ = MatrixPainter(std::move(matrix), area());
    update();
}

void MatrixView::paintEvent(QPaintEvent*) {
    const Colors& colors = theme().colors();
    QPainter painter(this);
    painter_.paint(painter, hovered_ ? hovered_ : cursor_);
    if (cursor_) {
        painter.setPen(QPen(colors.text, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(painter_.boxOf(*cursor_), 2, 2);
    }
    const QRectF strip(0, height() - legendHeight, width(), legendHeight);
    painter.fillRect(strip, colors.surface);
    painter.fillRect(QRectF(strip.topLeft(), QSizeF(strip.width(), 1)), colors.border);
    paintLegend(painter, strip.adjusted(12, 1, -12, 0), painter_.legend());
}

Exhibit MatrixView::exhibit() const {
    const explore::Matrix& matrix = painter_.matrix();
    const auto paint = [matrix](QPainter& painter, const QRectF& area) {
        MatrixPainter(matrix, area).paint(painter, {});
    };
    return {area().size(), paint, painter_.legend()};
}

QString MatrixView::describe(const QPoint& cell) const {
    const explore::Matrix& matrix = painter_.matrix();
    if (cell.x() < 0 || cell.y() < 0) {
        const explore::Matrix::Line& line = matrix.lines[std::max(cell.x(), cell.y())];
        return line.title + '\n' + tr("Supplies %L1, uses %L2").arg(line.supplies).arg(line.uses);
    }
    const QString counted = tr("Dependencies of %1 on %2: %3")
                                .arg(matrix.lines[cell.x()].title, matrix.lines[cell.y()].title,
                                     QLocale().toString(matrix.at(cell.y(), cell.x())));
    return matrix.closesCycle(cell.y(), cell.x()) ? counted + '\n' + tr("Closes a cycle") : counted;
}

bool MatrixView::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const std::optional<QPoint> cell = painter_.cellAt(help->pos());
        QToolTip::showText(help->globalPos(), cell ? plainToolTip(describe(*cell)) : QString(), this);
        return true;
    }
    if (event->type() == QEvent::Leave || event->type() == QEvent::Hide) {
        hovered_.reset();
        update();
    }
    return QWidget::event(event);
}

void MatrixView::mouseMoveEvent(QMouseEvent* event) {
    if (std::exchange(hovered_, painter_.cellAt(event->position())) != hovered_)
        update();
    setCursor(hovered_ ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void MatrixView::mouseReleaseEvent(QMouseEvent* event) {
    if (const auto cell = painter_.cellAt(event->position()); cell && event->button() == Qt::LeftButton)
        press(*cell);
}

void MatrixView::moveCursorTo(const QPoint& cell) {
    cursor_ = cell;
    hovered_.reset();
    update();
    announceCurrentPart(this);
}

void MatrixView::press(QPoint cell) {
    moveCursorTo(cell);
    const std::vector<explore::Matrix::Line> lines = painter_.matrix().lines;
    if (cell.x() < 0 || cell.y() < 0)
        emit lineChosen(lines[std::max(cell.x(), cell.y())]);
    else
        emit cellChosen(lines[cell.y()], lines[cell.x()]);
}

void MatrixView::step(const QPoint& direction) {
    const QRect inside(-1, 0, painter_.matrix().size() + 1, painter_.matrix().size());
    for (QPoint cell = cursor_ ? *cursor_ + direction : inside.topLeft(); inside.contains(cell); cell += direction) {
        if (cell.x() < 0)
            return moveCursorTo(cell);
        if (painter_.matrix().at(cell.y(), cell.x()) > 0)
            return press(cell);
    }
}

void MatrixView::keyPressEvent(QKeyEvent* event) {
    static const QHash<int, QPoint> directions{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const int key = event->key();
    if (directions.contains(key) && !event->modifiers().testFlag(Qt::AltModifier))
        step(directions[key]);
    else if (cursor_ && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space))
        press(*cursor_);
    else
        event->ignore();
}

DrawnParts::Part MatrixView::partAt(int index) const {
    return {describe(parts_[index]).replace('\n', ". "), painter_.boxOf(parts_[index]).toRect()};
}

int MatrixView::currentPart() const {
    const auto found = std::ranges::find(parts_, cursor_);
    return found == parts_.end() ? -1 : int(found - parts_.begin());
}

void MatrixView::pressPart(int index) {
    press(parts_[index]);
}

} // namespace mw::ui
