#pragma once

#include "model/requests/sheet.h"
#include "widgets/common/workspace.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QPushButton;
class QScrollArea;
class QStackedWidget;

namespace mw::ui {

class Banner;
class EmptyState;
class InboxActions;
class InboxList;

/// What waits for my domains, and my own requests: a list, and the page of the chosen row.
class InboxPage : public QWidget {
    Q_OBJECT
public:
    explicit InboxPage(Workspace& workspace);
    /// It is about no one contract.
    void select(const QString& /*file*/, const QString& /*element*/) {}
    static lineage::Subject subject() { return {}; }
    void showRequest(const QString& name, const Outcome& outcome);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeHead();
    void present();
    void presentHead();
    void presentEmpty();
    void followList();
    void presentRow();
    void loadRequest();
    void presentRequest(const requests::Sheet& sheet, const QString& failure = {});

    Workspace& workspace_;
    Banner *outcome_, *trouble_;
    InboxActions* actions_;
    QLabel* status_ = nullptr;
    QPushButton *fetch_ = nullptr, *choose_ = nullptr;
    QStackedWidget* body_;
    EmptyState* empty_;
    InboxList* list_;
    QBoxLayout* page_;
    QScrollArea* area_ = nullptr;
    /// The request whose page is shown, which need not have a row.
    QString request_;
    /// Why the last fetch in the background failed.
    QString backgroundFailure_;
    Job job_;
};

} // namespace mw::ui
