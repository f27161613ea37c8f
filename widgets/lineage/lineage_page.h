#pragma once

#include "widgets/common/workspace.h"
#include "widgets/lineage/canvas/scene_painter.h"

#include <QWidget>

class QStackedWidget;
class QTabWidget;

namespace mw::ui {

class EmptyState;
class GraphCanvas;
class ImpactPanel;
class InsightsPanel;
class LineageToolbar;
class MatrixView;

/// The domain map, the product graph and the column trace, with the complete impact list beside them.
class LineagePage : public QWidget {
    Q_OBJECT
public:
    explicit LineagePage(Workspace& workspace, QWidget* parent = nullptr);
    /// Opens on a contract's or product's neighbourhood, or on the trace of its `object.property`.
    void select(const QString& file, const QString& element);
    /// Shows only the working change and what it reaches.
    void showChange();
    const lineage::View& view() const { return trail_[position_]; }
    bool isBusy() const { return job_.isRunning(); }

protected:
    void showEvent(QShowEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void connectCanvas();
    void connectToolbar();
    /// `anchor` is the card that stays put; by default the selected one.
    void go(const lineage::View& view, const QString& anchor = {});
    void travel(int steps);
    void changeLevel(lineage::View::Level level);
    void choose(const QString& key);
    void open(const QString& key);
    void showMenu(const QString& key, const QPoint& position);
    void showPair(const QString& producer, const QString& consumer);
    void refresh();
    void present(const report::ScenePtr& scene);
    void showSelection();
    void exportPicture(PictureFormat format);

    Workspace& workspace_;
    std::vector<lineage::View> trail_{{}};
    int position_ = 0;
    QString selected_, anchor_;
    bool arriving_ = false; ///< from elsewhere, so the next scene is framed anew
    LineageToolbar* toolbar_;
    QStackedWidget* stage_;
    GraphCanvas* canvas_;
    MatrixView* matrix_;
    EmptyState* empty_;
    QTabWidget* side_;
    ImpactPanel* impact_;
    InsightsPanel* subscriptions_;
    Job job_;
};

} // namespace mw::ui
