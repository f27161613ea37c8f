#pragma once

#include "widgets/lineage/canvas/drawing.h"

#include <QPainterPath>

namespace mw::ui {

/// Draws an arranged diagram in its own coordinates, for the screen and for export alike.
class DiagramPainter {
public:
    /// Below 1, `squeeze` moves the cards closer and leaves them only their names, at the usual size.
    explicit DiagramPainter(lineage::Diagram diagram = {}, double squeeze = 1);

    const lineage::Diagram& diagram() const { return diagram_; }
    /// Only what touches `area`.
    void paint(QPainter& painter, const QRectF& area) const;
    Legend legend() const;

    const QPainterPath& pathOf(int link) const { return paths_[link]; }
    /// The "+12" beside the subject.
    static QRectF handleOf(const lineage::Card& card, bool downstream);
    static QRectF rowBoxOf(const lineage::Card& card, int row);
    /// The number on a link between domains.
    QRectF weightBoxOf(const lineage::Link& link) const;

private:
    void paintLink(QPainter& painter, int index) const;
    void paintCard(QPainter& painter, const lineage::Card& card) const;
    void paintLine(QPainter& painter, const lineage::Card& card) const;
    void paintHead(QPainter& painter, const lineage::Card& card) const;
    void paintRow(QPainter& painter, const lineage::Card& card, int index) const;
    void paintPill(QPainter& painter, const QRectF& box, const QString& text, const QColor& ink) const;

    lineage::Diagram diagram_;
    std::vector<QPainterPath> paths_;
    QFont title_ = pictureFont(13, QFont::DemiBold), body_ = pictureFont(12), small_ = pictureFont(leastTextSize);
};

} // namespace mw::ui
