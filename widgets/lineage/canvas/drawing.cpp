#include "widgets/lineage/canvas/drawing.h"

#include <QApplication>
#include <QPaintEngine>
#include <QPainter>

#include <cmath>

namespace mw::ui {

namespace {

/// Names of tables differ at both ends, but for dbt's, which share what comes before two underscores.
Qt::TextElideMode elisionOf(const QString& text) {
    if (text.contains(' '))
        return Qt::ElideRight;
    return text.contains("__") ? Qt::ElideLeft : Qt::ElideMiddle;
}

} // namespace

QFont pictureFont(int pixels, QFont::Weight weight) {
    QFont font = QApplication::font();
    font.setPixelSize(std::max(pixels, leastTextSize));
    font.setWeight(weight);
    // Hinted text changes its width with the zoom, and would overrun its card.
    font.setHintingPreference(QFont::PreferVerticalHinting);
    return font;
}

double textWidth(const QString& text, const QFont& font) {
    return std::ceil(QFontMetricsF(font).horizontalAdvance(text)) + 1;
}

void writeIn(QPainter& painter, const QRectF& box, const QString& text, const QFont& font, const QColor& color,
             Qt::Alignment side) {
    if (text.isEmpty() || box.width() < 6)
        return;
    const QFontMetricsF metrics(font);
    const QString shown = metrics.elidedText(text.simplified(), elisionOf(text), box.width());
    const double spare = side == Qt::AlignLeft ? 0 : box.width() - metrics.horizontalAdvance(shown);
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(QPointF(box.left() + (side == Qt::AlignHCenter ? spare / 2 : spare),
                             std::round(box.center().y() + metrics.capHeight() / 2)),
                     shown);
}

void drawIconIn(QPainter& painter, const QRectF& box, const QIcon& picture) {
    if (painter.paintEngine()->type() != QPaintEngine::Raster)
        return picture.paint(&painter, box.toRect());
    const double scale = painter.deviceTransform().m11();
    const QPixmap pixmap = picture.pixmap((box.size() * scale).toSize(), 1.0);
    painter.drawPixmap(QRectF(box.topLeft().toPoint(), box.size()), pixmap, pixmap.rect());
}

QColor blend(const QColor& back, const QColor& front, double share) {
    const auto mix = [&](int a, int b) { return int(a + (b - a) * share); };
    return {mix(back.red(), front.red()), mix(back.green(), front.green()), mix(back.blue(), front.blue())};
}

Tone toneOf(lineage::Mark::Gravity gravity) {
    return std::array{Tone::Accent, Tone::Good, Tone::Warning, Tone::Bad}[size_t(gravity)];
}

void paintLegend(QPainter& painter, const QRectF& strip, const Legend& legend) {
    constexpr double sampleWidth = 22, lineHeight = 14;
    const QFont font = pictureFont(leastTextSize);
    const auto widthOf = [&](const LegendItem& item) {
        return (item.sample ? sampleWidth + 4 : 0) + textWidth(item.text, font);
    };
    double needed = 0;
    for (const LegendItem& item : legend)
        needed += widthOf(item) + 14;
    QPointF at(strip.left(), strip.center().y() - (needed - 14 > strip.width() ? lineHeight : lineHeight / 2));
    painter.setRenderHint(QPainter::Antialiasing);
    for (const LegendItem& item : legend) {
        if (at.x() + widthOf(item) > strip.right() && at.x() > strip.left())
            at = {strip.left(), at.y() + lineHeight};
        if (item.sample)
            item.sample(painter, {at, QSizeF(sampleWidth, lineHeight)});
        writeIn(painter,
                QRectF(at, QSizeF(widthOf(item), lineHeight)).adjusted(item.sample ? sampleWidth + 4 : 0, 0, 0, 0),
                item.text, font, theme().colors().muted);
        at.rx() += widthOf(item) + 14;
    }
}

} // namespace mw::ui
