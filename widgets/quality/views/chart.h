#pragma once

#include "model/quality/results/trends.h"
#include "widgets/common/theme.h"

#include <QChartView>

#include <functional>

namespace mw::ui {

/// A Qt chart in the theme's colours. Every label is shown as text.
class QualityChart : public QChartView {
    Q_OBJECT
public:
    explicit QualityChart(const QString& accessibleName);

    struct Series {
        QString name;
        Tone tone = Tone::Accent;
        QList<qreal> values;
    };
    enum class Bars { Upright, StackedSideways };
    void showBars(const QStringList& categories, const std::vector<Series>& series, Bars style = Bars::Upright);
    /// A line over time, with the limits dashed and the marked points in `markTone` under the name `markName`.
    void showTrend(const quality::Trend& trend, const QString& markName, Tone markTone = Tone::Bad);

signals:
    void barClicked(int category);
    void pointClicked(const QDateTime& time);

protected:
    void drawForeground(QPainter* painter, const QRectF& area) override;

private:
    void redraw();
    void drawBars(const QStringList& categories, const std::vector<Series>& series, Bars style);
    void drawTrend(const quality::Trend& trend, const QString& markName, Tone markTone);
    void addAxis(QAbstractAxis* axis, Qt::Alignment side, bool hasGrid);

    std::function<void()> draw_;
};

} // namespace mw::ui
