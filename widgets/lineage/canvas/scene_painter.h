#pragma once

#include "model/report/scene.h"
#include "widgets/common/theme.h"

#include <QPainterPath>

class QPainter;

namespace mw::ui {

/// Draws a scene in the diagram's coordinates, for the screen and for export alike.
class ScenePainter {
public:
    ScenePainter(report::ScenePtr scene, const QFont& font);

    /// Only what touches `area`. At a small `zoom`, text that could not be read is left out.
    void paint(QPainter& painter, const QRectF& area, double zoom = 1) const;
    const QPainterPath& pathOf(int link) const { return paths_[link]; }
    /// The "+12" beside a card.
    static QRectF handleOf(const lineage::Card& card, bool downstream);
    static QPen penOf(const lineage::Link& link);

private:
    void paintGroup(QPainter& painter, const lineage::Group& group) const;
    void paintLink(QPainter& painter, int index, double zoom) const;
    void paintCard(QPainter& painter, const lineage::Card& card, double zoom) const;
    void paintHead(QPainter& painter, const lineage::Card& card) const;
    void paintRows(QPainter& painter, const lineage::Card& card) const;
    void paintPill(QPainter& painter, const QRectF& box, const QString& text, const QColor& ink,
                   const QColor& fill) const;

    report::ScenePtr scene_;
    QFont title_, small_;
    std::vector<QPainterPath> paths_;
};

enum class PictureFormat { Svg, Png, Pdf, Dot, Mermaid };
QByteArray exportScene(const report::ScenePtr& scene, PictureFormat format, const QFont& font);

} // namespace mw::ui
