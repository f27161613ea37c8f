#pragma once

#include "tests/widgets/driver.h"
#include "widgets/lineage/canvas/graph_canvas.h"
#include "widgets/lineage/canvas/matrix_view.h"
#include "widgets/lineage/lineage_page.h"

namespace mw::test {

/// A text as it was really painted, in the widget's pixels.
struct PaintedText {
    QString text;
    double size = 0;
    QRectF box;
};
std::vector<PaintedText> paintedTexts(QWidget& widget);

/// The real window on the lineage page.
class Explorer : public Driver {
public:
    explicit Explorer(const QString& path, const QString& file = {}, const QString& field = {});

    ui::LineagePage& page() { return widget<ui::LineagePage>("lineagePage"); }
    ui::GraphCanvas& canvas() { return widget<ui::GraphCanvas>("graphCanvas"); }
    ui::MatrixView& matrix() { return widget<ui::MatrixView>("domainMatrix"); }
    const lineage::Diagram& diagram() { return canvas().diagram(); }
    /// Once it is there.
    const explore::Answer& answer();
    const lineage::Card& card(const QString& title);

    void find(const QString& text);
    void clickAt(const QPointF& inDiagram);
    /// Its head, or the row with this text.
    void clickCard(const QString& title, const QString& row = {});
    void clickCell(const QString& producer, const QString& consumer);

    /// What the picture on screen has painted, one text a line.
    QString painted();
    /// Text that is too small, cut off or on top of other text, cards that overlap, and a subject out of sight.
    QStringList flaws();

private:
    QWidget& picture();
};

} // namespace mw::test
