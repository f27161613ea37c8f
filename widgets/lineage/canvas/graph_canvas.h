#pragma once

#include "widgets/lineage/canvas/scene_painter.h"

#include <QWidget>

namespace mw::ui {

/// Shows a scene, with pan, zoom, selection by mouse and keyboard, a minimap and a legend.
class GraphCanvas : public QWidget {
    Q_OBJECT
public:
    GraphCanvas();

    /// The card `anchor` stays where it is on screen. When the old scene lacks it, or for a `fresh` start, the
    /// new scene is framed around it.
    void setScene(const report::ScenePtr& scene, const QString& anchor, bool fresh = false);
    const report::ScenePtr& scene() const { return scene_; }
    /// Marks a card; `reveal` also brings it into view.
    void setSelection(const QString& key, bool reveal = false);
    const QString& selection() const { return selection_; }
    void fitToView();
    void zoomBy(double factor, const QPointF& around);
    double zoom() const { return zoom_; }
    /// Where a point of the diagram is in this widget.
    QPointF toScreen(const QPointF& point) const { return point * zoom_ + offset_; }

signals:
    /// An empty key is the background.
    void cardChosen(const QString& key);
    void cardOpened(const QString& key);
    /// An empty field is the row "12 more".
    void rowChosen(const QString& key, const QString& field);
    void expandRequested(const QString& key, bool downstream);
    void linkChosen(int link);
    void menuRequested(const QString& key, const QPoint& globalPosition);

protected:
    bool event(QEvent* event) override;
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
    struct Hit {
        int card = -1, row = -1, link = -1;
        std::optional<bool> handle; ///< whether it is the downstream one
    };
    Hit hitAt(const QPointF& position) const;
    QString describe(const Hit& hit) const;
    void frame(double smallestZoom, const QString& anchor);
    void setZoom(double zoom);
    void panTo(const QPointF& offset);
    void step(const QPointF& direction);
    void stepRow(int by);
    void dropPictures();
    const QPixmap& tileAt(const QPoint& tile);
    QRectF minimapBox() const;
    void paintMinimap(QPainter& painter);
    void paintLegend(QPainter& painter);

    report::ScenePtr scene_;
    std::optional<ScenePainter> painter_;
    QString selection_;
    double zoom_ = 1;
    QPoint offset_;
    bool framed_ = false; ///< the user has not moved the view since it was framed
    /// The scene at this zoom in squares, so that panning only copies pixels.
    QHash<QPoint, QPixmap> tiles_;
    QPixmap minimap_;
    QPointF pressedAt_, lastAt_;
    enum class Drag { None, Undecided, Pan, Minimap } drag_ = Drag::None;
};

/// Where a link's edges are declared and what they do, a line each.
QStringList describeLink(const report::Scene& scene, const lineage::Link& link);

} // namespace mw::ui
