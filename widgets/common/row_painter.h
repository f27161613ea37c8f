#pragma once

#include "widgets/common/theme.h"

#include <QStyleOptionViewItem>

class QPainter;

namespace mw::ui {

/// Draws one row of a narrow list, line by line.
class RowPainter {
public:
    static constexpr int padding = 4;

    /// Begins with the background.
    RowPainter(QPainter& painter, const QStyleOptionViewItem& option, int indent);
    ~RowPainter();
    RowPainter(const RowPainter&) = delete;
    RowPainter& operator=(const RowPainter&) = delete;

    static int heightOf(const QStyleOptionViewItem& option, qsizetype lines);
    /// A row that opens and shuts what is below it.
    void heading(const QString& text, bool isStrong);
    /// With a word at the right, which has an icon if its tone is a verdict.
    void title(const QString& text, const QString& aside, Tone tone, bool isQuiet = false,
               Qt::TextElideMode elide = Qt::ElideMiddle);
    enum class Line { Plain, Link, Code };
    void line(const QString& text, Line style = Line::Plain);

private:
    void write(const QString& text, const QFont& font, const QColor& color, Qt::TextElideMode elide = Qt::ElideRight);

    QPainter& painter_;
    const QStyleOptionViewItem& option_;
    QFont small_;
    QRect box_;
};

} // namespace mw::ui
