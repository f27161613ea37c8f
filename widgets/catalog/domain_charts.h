#pragma once

#include "widgets/catalog/catalog_model.h"

#include <QWidget>

class QBoxLayout;

namespace mw::ui {

/// Score, lifecycle and quality by domain, and the coming sunsets. A click on a bar filters the catalog.
class DomainCharts : public QWidget {
    Q_OBJECT
public:
    DomainCharts();
    void setOverview(OverviewPtr overview);

signals:
    /// Only `domain`, `status` and `quality` are set.
    void filterChosen(const mw::catalog::Filter& filter);
    void sunsetChosen(const QString& file, const QString& element);

private:
    struct Stack;
    void rebuild();
    QWidget* makeChart(const QString& title, const std::vector<Stack>& stacks, int fixedMaximum = 0);
    QWidget* makeTimeline();

    OverviewPtr overview_;
    std::vector<const catalog::DomainSummary*> domains_; ///< as charted, from the bottom up
    QBoxLayout* cards_;
};

} // namespace mw::ui
