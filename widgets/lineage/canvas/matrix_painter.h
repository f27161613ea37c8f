#pragma once

#include "model/explore/matrix.h"
#include "widgets/lineage/canvas/drawing.h"

#include <QPoint>

namespace mw::ui {

/// Draws a matrix into an area. A cell is a point of column and row, where -1 is the name of the other.
class MatrixPainter {
public:
    MatrixPainter() = default;
    /// Rows that are too close for their names have them on the left and on the right in turn.
    MatrixPainter(explore::Matrix matrix, const QRectF& area);
    /// The most lines whose names can be read in this room.
    static int capacityOf(const QSizeF& room);

    const explore::Matrix& matrix() const { return matrix_; }
    /// The row and the column of `marked` stand out.
    void paint(QPainter& painter, const std::optional<QPoint>& marked) const;
    Legend legend() const;
    QRectF boxOf(const QPoint& cell) const;
    std::optional<QPoint> cellAt(const QPointF& point) const;

private:
    bool isNamedRight(int row) const { return isStaggered_ && row % 2 == 1; }
    void paintBands(QPainter& painter, const std::optional<QPoint>& marked) const;
    void paintCells(QPainter& painter) const;
    void paintName(QPainter& painter, const QRectF& box, int line, int total, bool isMarked, bool endsAtGrid) const;
    void paintNames(QPainter& painter, const QPoint& marked) const;

    explore::Matrix matrix_;
    QRectF grid_;
    QSizeF pitch_;
    double nameWidth_ = 0, headHeight_ = 0;
    bool isStaggered_ = false, isUpright_ = false;
    QFont font_;
};

} // namespace mw::ui
