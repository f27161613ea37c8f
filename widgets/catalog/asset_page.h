#pragma once

#include "widgets/catalog/catalog_model.h"
#include "widgets/common/workspace.h"

#include <QScrollArea>

class QBoxLayout;

namespace mw::ui {

/// A contract or product as a consumer reads it: enough to judge whether to rely on it, and the way to subscribe.
class AssetPage : public QScrollArea {
    Q_OBJECT
public:
    explicit AssetPage(Workspace& workspace);
    void showEntry(const OverviewPtr& overview, const catalog::Entry& entry);
    /// `object.property`. It takes effect with the next `showEntry`.
    void setColumn(const QString& column) { column_ = column; }
    const QString& chosenColumn() const { return column_; }

private:
    QLayout* makeHeader(const catalog::Entry& entry);
    QWidget* makePromises(const Contract& contract);
    QWidget* makePorts(const Product& product);
    QWidget* makeOwner(const Asset& asset);
    QWidget* makeHealth(const catalog::Entry& entry);
    QWidget* makeConsumers(const Contract& contract);
    QWidget* makeVersions(const Contract& contract);
    QWidget* linkTo(const QString& text, const QString& iconName, Page page, const QString& file);

    Workspace& workspace_;
    OverviewPtr overview_;
    QString shownPath_, column_;
    QBoxLayout* sheet_;
    Job history_;
};

} // namespace mw::ui
