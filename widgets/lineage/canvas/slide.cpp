#include "widgets/lineage/canvas/slide.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

#include <cmath>

namespace mw::ui {
namespace {

constexpr QMarginsF aroundExhibit(32, 84, 32, 62);

QSize slideSizeFor(const Exhibit& exhibit) {
    const QSizeF needed = exhibit.size.grownBy(aroundExhibit);
    const double width = std::max({1280.0, needed.width(), std::min(needed.height(), 1200.0) * 16 / 9});
    const int units = int(std::ceil(width / 16));
    return {units * 16, std::max(units * 9, int(std::ceil(needed.height())))};
}

void paintSlide(QPaintDevice& device, const Slide& slide, const QSize& size, double scale) {
    const Colors& colors = theme().colors();
    QPainter painter(&device);
    painter.scale(scale, scale);
    const QRectF page({}, size);
    const QRectF area = page.marginsRemoved(aroundExhibit);
    painter.fillRect(page, colors.window);
    writeIn(painter, {area.left(), 20, area.width(), 32}, slide.title, pictureFont(24, QFont::DemiBold), colors.text);
    writeIn(painter, {area.left(), 54, area.width(), 20}, slide.summary, pictureFont(14), colors.muted);
    paintLegend(painter, {area.left(), area.bottom() + 4, area.width(), legendHeight}, slide.exhibit.legend);
    writeIn(painter, {area.left(), page.bottom() - 26, area.width(), 16}, slide.stamp, pictureFont(leastTextSize),
            colors.muted);
    slide.exhibit.paint(painter, area);
}

} // namespace

QByteArray writeSlide(const Slide& slide, SlideFormat format) {
    const QSize size = slideSizeFor(slide.exhibit);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (format == SlideFormat::Svg) {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setSize(size);
        svg.setViewBox(QRect({}, size));
        svg.setResolution(96);
        paintSlide(svg, slide, size, 1);
    } else if (format == SlideFormat::Pdf) {
        // As wide as a slide of 13.33 inches.
        const double points = 960.0 / size.width();
        QPdfWriter pdf(&buffer);
        pdf.setTitle(slide.title);
        pdf.setResolution(72);
        pdf.setPageLayout(
            {QPageSize(QSizeF(size) * points, QPageSize::Point, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
        paintSlide(pdf, slide, size, points);
    } else {
        constexpr double mostPixels = 60e6;
        const double scale = std::min(2.0, std::sqrt(mostPixels / size.width() / size.height()));
        QImage image(size * scale, QImage::Format_RGB32);
        paintSlide(image, slide, size, scale);
        image.save(&buffer, "PNG");
    }
    return buffer.data();
}

} // namespace mw::ui
