#pragma once

#include "model/explore/picture.h"
#include "widgets/common/accessible_parts.h"
#include "widgets/lineage/canvas/diagram_painter.h"

#include <QAbstractScrollArea>

namespace mw::ui {

/// Shows a picture folded to its own size, with a legend. It unfolds, zooms, and is walked by mouse or keyboard.
class GraphCanvas : public QAbstractScrollArea, public DrawnParts {
    Q_OBJECT
public:
    GraphCanvas();

    /// Unless it `isNew`, what is unfolded and chosen, the zoom and the place stay.
    void setPicture(std::shared_ptr<const explore::Picture> picture, bool isNew);
    /// As it is arranged and zoomed.
    const lineage::Diagram& diagram() const { return painter_.diagram(); }
    /// Lights the card's path, takes it out of its fold and brings it into view.
    void choose(const QString& key);
    const QString& chosen() const { return framing_.chosen; }
    /// What would not fit legibly is folded again.
    void fitToView();
    void zoomBy(double factor, const QPointF& around);
    double zoom() const { return zoom_; }
    /// Where a point of the diagram is in the viewport.
    QPointF toScreen(const QPointF& point) const;
    Exhibit exhibit() const;

    int partCount() const override { return int(spots_.size()); }
    Part partAt(int index) const override;
    int currentPart() const override;
    void pressPart(int index) override;

signals:
    /// By the user. An empty key is the background.
    void cardChosen(const QString& key);
    void cardOpened(const mw::lineage::Card& card);
    void rowOpened(const mw::lineage::Subject& subject);
    void linkChosen(const mw::lineage::Link& link);
    /// The user wants the other side of the subject.
    void turnRequested();
    void filterClicked();
    void menuRequested(const mw::lineage::Card& card, const QPoint& globalPosition);

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// A card, one of its rows, its handle, or a link.
    struct Spot {
        int card = -1, row = -1, link = -1;
        bool isHandle = false;
        bool operator==(const Spot&) const = default;
    };
    void arrange();
    void present();
    void fitScrollBars();
    void reveal(const QRectF& box);
    void toggle(const QString& key);
    double scale() const { return std::max(zoom_, 1.0); }
    QPointF toDiagram(const QPointF& position) const;
    QRectF boxOf(const Spot& spot) const;
    void paintCursor(QPainter& painter) const;

    Spot spotAt(const QPointF& position) const;
    QString describe(const Spot& spot) const;
    void moveCursorTo(const Spot& spot);
    void chooseByUser(const QString& key);
    void click(Spot spot);
    void press(Spot spot);
    void step(const QPointF& direction);
    void stepRow(int by);
    void stepLink(int by);

    std::shared_ptr<const explore::Picture> picture_;
    explore::Framing framing_;
    lineage::Diagram arranged_;
    DiagramPainter painter_;
    std::vector<Spot> spots_;
    Spot cursor_;
    double zoom_ = 1;
    QPointF pressedAt_, lastAt_;
    enum class Drag { None, Undecided, Pan } drag_ = Drag::None;
};

} // namespace mw::ui
