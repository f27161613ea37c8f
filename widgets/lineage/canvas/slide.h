#pragma once

#include "widgets/lineage/canvas/drawing.h"

namespace mw::ui {

struct Slide {
    QString title, summary;
    QString stamp; ///< date and revision
    Exhibit exhibit;
};
enum class SlideFormat { Svg, Png, Pdf };
/// At 16 to 9. Only a picture that is too tall even for a large screen makes it taller, as its text never shrinks.
QByteArray writeSlide(const Slide& slide, SlideFormat format);

} // namespace mw::ui
