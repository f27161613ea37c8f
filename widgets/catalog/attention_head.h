#pragma once

#include "model/catalog/attention.h"
#include "widgets/catalog/catalog_model.h"

#include <QWidget>

class QAbstractButton;
class QLabel;
class QTreeWidget;

namespace mw::ui {

/// Above the catalog's rows: their totals, their worst domains and their coming sunsets. Each figure leads to its rows.
class AttentionHead : public QWidget {
    Q_OBJECT
public:
    AttentionHead();
    void present(const OverviewPtr& overview, const catalog::Filter& filter);

signals:
    void filterChosen(const mw::catalog::Filter& filter);
    /// The same, with the lowest score first.
    void scoreChosen(const mw::catalog::Filter& filter);
    void sunsetChosen(const QString& file, const QString& element);

private:
    class Tile;
    QWidget* makeTotals();
    QWidget* makeWorst();
    QWidget* makeSunsets();
    void showTotals();
    void showWorst();
    void showSunsets();
    void chooseWorst(const QModelIndex& cell);

    OverviewPtr overview_;
    catalog::Filter filter_;
    catalog::Attention attention_;
    QLabel *scope_, *noSunsets_;
    /// One for each figure, and then the score.
    std::vector<Tile*> tiles_;
    QTreeWidget *worst_, *sunsets_;
};

} // namespace mw::ui
