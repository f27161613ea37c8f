#pragma once

#include "model/quality/results/result.h"

#include <QWidget>

class QComboBox;
class QGridLayout;

namespace mw::ui {

class QualityChart;

/// Pass rate, row counts, one metric and freshness over the stored runs of a contract.
class TrendsView : public QWidget {
    Q_OBJECT
public:
    TrendsView();
    void showRuns(std::shared_ptr<const std::vector<quality::RunResult>> runs);

signals:
    void runChosen(const QDateTime& started);

private:
    struct Panel {
        QualityChart* chart = nullptr;
        QComboBox* choice = nullptr;
    };
    Panel addPanel(QGridLayout* grid, const char* name, const QString& title);
    void drawCharts();

    std::shared_ptr<const std::vector<quality::RunResult>> runs_;
    Panel passRate_, rowCount_, metric_, freshness_;
};

} // namespace mw::ui
