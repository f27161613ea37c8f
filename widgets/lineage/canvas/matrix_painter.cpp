#include "widgets/lineage/canvas/matrix_painter.h"

#include "model/base/tr.h"

#include <QPainter>

#include <cmath>

namespace mw::ui {
namespace {

/// The distance of two names that do not touch.
constexpr double namePitch = 13;
constexpr double longestName = 132, nameGap = 6;

QColor cellColor(bool closesCycle, bool isOwn, double share) {
    const Colors& colors = theme().colors();
    const QColor ink = closesCycle ? colors.lens : isOwn ? colors.muted : colors.accent;
    return blend(colors.surface, ink, 0.25 + 0.75 * share);
}

} // namespace

int MatrixPainter::capacityOf(const QSizeF& room) {
    const double across = (room.width() - 2 * longestName) / namePitch;
    const double down = (room.height() - longestName) / (namePitch / 2);
    return std::max(3, int(std::min(across, down)));
}

MatrixPainter::MatrixPainter(explore::Matrix matrix, const QRectF& area) : matrix_(std::move(matrix)) {
    const double count = std::max(matrix_.size(), 1);
    const bool isRoomy = area.height() / (count + 3) >= 22;
    font_ = pictureFont(isRoomy ? 13 : leastTextSize);
    double widestTitle = 0;
    double widestTotal = 0;
    for (const explore::Matrix::Line& line : matrix_.lines) {
        widestTitle = std::max(widestTitle, textWidth(line.title, font_));
        widestTotal = std::max(widestTotal, textWidth(QString::number(std::max(line.supplies, line.uses)), font_));
    }
    nameWidth_ = std::clamp(widestTitle + widestTotal + 3 * nameGap, 110.0, isRoomy ? 200 : longestName);
    isUpright_ = isRoomy && std::min(120.0, (area.width() - nameWidth_) / count) >= widestTitle + 10;
    headHeight_ = isUpright_ ? 44 : std::min(nameWidth_, longestName);
    const double rowPitch = std::min(56.0, (area.height() - headHeight_) / count);
    isStaggered_ = rowPitch < namePitch;
    const double names = nameWidth_ * (isStaggered_ ? 2 : 1);
    pitch_ = {std::min(isUpright_ ? 120.0 : 56.0, (area.width() - names) / count), rowPitch};
    const QSizeF spare = area.size() - pitch_ * count - QSizeF(names, headHeight_);
    grid_ = {area.topLeft() + QPointF(nameWidth_ + spare.width() / 2, headHeight_ + spare.height() * 0.4),
             pitch_ * count};
}

QRectF MatrixPainter::boxOf(const QPoint& cell) const {
    const auto edge = [](double start, double pitch, int index) { return std::round(start + pitch * index); };
    QRectF box(
        QPointF(edge(grid_.left(), pitch_.width(), cell.x()), edge(grid_.top(), pitch_.height(), cell.y())),
        QPointF(edge(grid_.left(), pitch_.width(), cell.x() + 1), edge(grid_.top(), pitch_.height(), cell.y() + 1)));
    if (cell.y() < 0)
        box.setTop(box.bottom() - headHeight_);
    if (cell.x() >= 0)
        return box;
    const double overlap = isStaggered_ ? pitch_.height() / 2 : 0;
    return {isNamedRight(cell.y()) ? std::round(grid_.right()) : box.right() - nameWidth_, box.top() - overlap,
            nameWidth_, box.height() + 2 * overlap};
}

std::optional<QPoint> MatrixPainter::cellAt(const QPointF& point) const {
    std::optional<int> column, row;
    for (int i = 0; i < matrix_.size(); ++i) {
        if (boxOf({-1, i}).contains(point))
            return QPoint(-1, i);
        if (boxOf({i, -1}).contains(point))
            return QPoint(i, -1);
        const QRectF diagonal = boxOf({i, i});
        column = point.x() >= diagonal.left() && point.x() < diagonal.right() ? i : column;
        row = point.y() >= diagonal.top() && point.y() < diagonal.bottom() ? i : row;
    }
    return column && row ? std::optional(QPoint(*column, *row)) : std::nullopt;
}

void MatrixPainter::paintBands(QPainter& painter, const std::optional<QPoint>& marked) const {
    const Colors& colors = theme().colors();
    const int last = matrix_.size() - 1;
    painter.fillRect(boxOf({0, 0}) | boxOf({last, last}), colors.surface);
    for (int i = 0; i <= last && isStaggered_; i += 2)
        painter.fillRect(boxOf({0, i}) | boxOf({last, i}), blend(colors.surface, colors.sunken, 0.7));
    if (marked && marked->y() >= 0)
        painter.fillRect(boxOf({0, marked->y()}) | boxOf({last, marked->y()}), colors.selection);
    if (marked && marked->x() >= 0)
        painter.fillRect(boxOf({marked->x(), 0}) | boxOf({marked->x(), last}), colors.selection);
    const QRectF all = boxOf({0, 0}) | boxOf({last, last});
    for (int i = 0; i <= last + 1; ++i) {
        const QPointF corner = boxOf({i, i}).topLeft();
        const QColor rule = i == 0 || i > last ? colors.border : colors.sunken;
        painter.fillRect(QRectF(corner.x(), all.top(), 1, all.height() + 1), rule);
        if (!isStaggered_ || i == 0 || i > last)
            painter.fillRect(QRectF(all.left(), corner.y(), all.width(), 1), rule);
    }
}

void MatrixPainter::paintCells(QPainter& painter) const {
    const Colors& colors = theme().colors();
    const double most = std::log(std::max(2, std::ranges::max(matrix_.counts)));
    for (int row = 0; row < matrix_.size(); ++row)
        for (int column = 0; column < matrix_.size(); ++column) {
            const int count = matrix_.at(row, column);
            if (count == 0)
                continue;
            const QRectF box = boxOf({column, row}).adjusted(1, 1, 0, 0);
            const QString number = QString::number(count);
            const bool hasNumber = !isStaggered_ && textWidth(number, font_) <= box.width() + 2;
            const double share = std::log(count) / most;
            painter.fillRect(
                box, cellColor(matrix_.closesCycle(row, column), row == column, isStaggered_ ? share : share * 0.35));
            if (hasNumber)
                writeIn(painter, box.adjusted(-2, 0, 2, 0), number, font_, colors.text, Qt::AlignHCenter);
        }
    painter.setPen(QPen(colors.text, 1));
    painter.setBrush(Qt::NoBrush);
    for (const auto& [first, end] : matrix_.clusters)
        painter.drawRect((boxOf({first, first}) | boxOf({end - 1, end - 1})).translated(0.5, 0.5));
}

/// The total stands next to the grid.
void MatrixPainter::paintName(QPainter& painter, const QRectF& box, int line, int total, bool isMarked,
                              bool endsAtGrid) const {
    const Colors& colors = theme().colors();
    const QString number = QString::number(total);
    const double taken = std::max(textWidth(number, font_), textWidth("000", font_)) + nameGap;
    const Qt::Alignment side = endsAtGrid ? Qt::AlignRight : Qt::AlignLeft;
    const QRectF inside = box.adjusted(endsAtGrid ? 0 : 4, 0, endsAtGrid ? -4 : 0, 0);
    writeIn(painter, inside, number, font_, colors.muted, side);
    writeIn(painter, inside.adjusted(endsAtGrid ? 0 : taken, 0, endsAtGrid ? -taken : 0, 0), matrix_.lines[line].title,
            font_, isMarked ? colors.accent : colors.text, side);
}

void MatrixPainter::paintNames(QPainter& painter, const QPoint& marked) const {
    const Colors& colors = theme().colors();
    for (int i = 0; i < matrix_.size(); ++i) {
        const explore::Matrix::Line& line = matrix_.lines[i];
        paintName(painter, boxOf({-1, i}), i, line.supplies, marked.y() == i, !isNamedRight(i));
        const QRectF head = boxOf({i, -1});
        if (isUpright_) {
            writeIn(painter, head.adjusted(0, 0, 0, -22), line.title, font_,
                    marked.x() == i ? colors.accent : colors.text, Qt::AlignHCenter);
            writeIn(painter, head.adjusted(0, 18, 0, -4), QString::number(line.uses), font_, colors.muted,
                    Qt::AlignHCenter);
            continue;
        }
        painter.save();
        painter.translate(head.bottomLeft());
        painter.rotate(-90);
        paintName(painter, {0, 0, head.height(), head.width()}, i, line.uses, marked.x() == i, false);
        painter.restore();
    }
    const QFont caption = pictureFont(leastTextSize, QFont::DemiBold);
    const QRectF corner(grid_.left() - nameWidth_, grid_.top() - 44, nameWidth_ - nameGap, 20);
    writeIn(painter, corner, Tr::tr("Consumers") + " →", caption, colors.muted, Qt::AlignRight);
    writeIn(painter, corner.translated(0, 18), Tr::tr("Suppliers") + " ↓", caption, colors.muted, Qt::AlignRight);
}

void MatrixPainter::paint(QPainter& painter, const std::optional<QPoint>& marked) const {
    if (matrix_.size() == 0)
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    paintBands(painter, marked);
    paintCells(painter);
    paintNames(painter, marked.value_or(QPoint(-1, -1)));
}

Legend MatrixPainter::legend() const {
    const auto swatch = [share = isStaggered_ ? 0.7 : 0.3](const QString& text, bool closesCycle, bool isOwn) {
        return LegendItem{text, [=](QPainter& painter, const QRectF& box) {
                              painter.fillRect(box.adjusted(6, 2, 0, -2), cellColor(closesCycle, isOwn, share));
                          }};
    };
    Legend legend{swatch(Tr::tr("Dependencies; the stronger, the more"), false, false),
                  swatch(Tr::tr("Closes a cycle"), true, false), swatch(Tr::tr("Within a domain"), false, true)};
    if (!matrix_.clusters.empty())
        legend.push_back({Tr::tr("Cluster"), [](QPainter& painter, const QRectF& box) {
                              painter.setPen(QPen(theme().colors().text, 1));
                              painter.setBrush(Qt::NoBrush);
                              painter.drawRect(box.adjusted(6.5, 2.5, -0.5, -2.5));
                          }});
    legend.push_back({Tr::tr("The number beside a name is its total.")});
    return legend;
}

} // namespace mw::ui
