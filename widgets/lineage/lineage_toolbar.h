#pragma once

#include "widgets/lineage/canvas/scene_painter.h"

#include <QWidget>

class QActionGroup;
class QBoxLayout;
class QButtonGroup;
class QLineEdit;
class QMenu;
class QPushButton;

namespace mw::ui {

/// Above the graph: where the user is, and every way to go elsewhere. It only shows and asks.
class LineageToolbar : public QWidget {
    Q_OBJECT
public:
    LineageToolbar();
    void present(const MeshPtr& mesh, const lineage::View& view, bool canGoBack, bool canGoForward);
    bool showsMatrix() const;
    report::Overlay overlay() const { return overlay_; }
    void chooseOverlay(report::Overlay overlay);

signals:
    void viewRequested(const mw::lineage::View& view);
    void levelRequested(mw::lineage::View::Level level);
    void found(const QString& key, const QString& field);
    void travelRequested(int steps);
    void overlayChanged();
    void matrixToggled();
    void fitRequested();
    void exportRequested(mw::ui::PictureFormat format);

private:
    QWidget* buildSearch();
    QPushButton* buildOverlayButton();
    QPushButton* buildExportButton();
    void fillFilters(QMenu* menu);
    void showCrumbs();

    MeshPtr mesh_;
    lineage::View view_;
    report::Overlay overlay_ = report::Overlay::Off;
    QActionGroup* overlays_ = nullptr;
    QButtonGroup* levels_;
    QBoxLayout* crumbs_;
    QPushButton *back_, *forward_, *filter_, *matrix_;
};

} // namespace mw::ui
