#pragma once

#include "widgets/common/accessible_parts.h"
#include "widgets/lineage/canvas/matrix_painter.h"

#include <QWidget>

namespace mw::ui {

/// The matrix of the domains, as large as it is itself. Every cell and name can be chosen, by mouse or keyboard.
class MatrixView : public QWidget, public DrawnParts {
    Q_OBJECT
public:
    MatrixView();
    void setMatrix(std::shared_ptr<const lineage::DomainMatrix> matrix);
    const MatrixPainter& drawn() const { return painter_; }
    Exhibit exhibit() const;

    int partCount() const override { return int(parts_.size()); }
    Part partAt(int index) const override;
    int currentPart() const override;
    void pressPart(int index) override;

signals:
    void cellChosen(const mw::explore::Matrix::Line& producers, const mw::explore::Matrix::Line& consumers);
    void lineChosen(const mw::explore::Matrix::Line& line);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF area() const;
    void arrange();
    QString describe(const QPoint& cell) const;
    void moveCursorTo(const QPoint& cell);
    void press(QPoint cell);
    void step(const QPoint& direction);

    std::shared_ptr<const lineage::DomainMatrix> matrix_;
    MatrixPainter painter_;
    /// The name of each row, followed by its cells that are not empty.
    std::vector<QPoint> parts_;
    std::optional<QPoint> cursor_, hovered_;
};

} // namespace mw::ui
