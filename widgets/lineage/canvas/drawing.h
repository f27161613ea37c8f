#pragma once

#include "model/lineage/view/diagram.h"
#include "widgets/common/theme.h"

#include <functional>

class QPainter;

/// What the pictures of the explorer share, on screen and on a slide.
namespace mw::ui {

/// No text of a picture is smaller than this many pixels, at any zoom.
constexpr int leastTextSize = 11;

QFont pictureFont(int pixels, QFont::Weight weight = QFont::Normal);
double textWidth(const QString& text, const QFont& font);
/// On one line, and cut short where it does not fit.
void writeIn(QPainter& painter, const QRectF& box, const QString& text, const QFont& font, const QColor& color,
             Qt::Alignment side = Qt::AlignLeft);
void drawIconIn(QPainter& painter, const QRectF& box, const QIcon& picture);
/// Mixed in advance, as opaque colours draw quicker and export alike everywhere.
QColor blend(const QColor& back, const QColor& front, double share);
Tone toneOf(lineage::Mark::Gravity gravity);

struct LegendItem {
    QString text;
    /// Draws the sample into a box; without one there is only the text.
    std::function<void(QPainter&, const QRectF&)> sample;
};
using Legend = std::vector<LegendItem>;
constexpr int legendHeight = 32;
/// On one line, or on two.
void paintLegend(QPainter& painter, const QRectF& strip, const Legend& legend);

/// A picture as it is shown, for a slide.
struct Exhibit {
    QSizeF size; ///< the least that it needs
    std::function<void(QPainter&, const QRectF& area)> paint;
    Legend legend;
};

} // namespace mw::ui
