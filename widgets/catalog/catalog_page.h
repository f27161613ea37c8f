#pragma once

#include "widgets/catalog/catalog_model.h"
#include "widgets/common/workspace.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QStackedWidget;
class QTreeView;

namespace mw::ui {

class AssetPage;
class Banner;
class CompanyFacets;
class DomainCharts;
class EmptyState;

/// The home view: everything in the repository, with search, facets and charts, and a page for each entry.
class CatalogPage : public QWidget {
    Q_OBJECT
public:
    explicit CatalogPage(Workspace& workspace);
    void select(const QString& file, const QString& element);

protected:
    void focusInEvent(QFocusEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeBrowser();
    QLayout* makeFacets();
    void makeTable();
    void rebuild();
    void adopt(catalog::Overview overview);
    void fillFacets();
    catalog::Filter filter() const;
    void setFilter(const catalog::Filter& filter);
    void showRows();
    void showSelected();
    void openRow(const QModelIndex& index);

    Workspace& workspace_;
    OverviewPtr overview_;
    bool stale_ = true;
    QString selected_;
    CatalogModel* model_;
    QStackedWidget *pages_, *results_;
    QListWidget* domains_;
    QLineEdit* query_;
    QComboBox *kind_, *status_, *quality_, *tag_, *owner_;
    QLabel* advice_;
    Banner* trouble_;
    CompanyFacets* companyFacets_ = nullptr;
    DomainCharts* charts_;
    QTreeView* table_;
    AssetPage* details_;
    Job job_;
};

} // namespace mw::ui
