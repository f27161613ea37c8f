#pragma once

#include "model/catalog/overview.h"
#include "model/contract/finding.h"
#include "model/explore/question.h"

#include <QObject>

namespace mw::ui {

enum class Page { Catalog, Editor, Lineage, Quality, Review, Inbox };

/// What came of something that leads to another place.
struct Outcome {
    QString message;
    bool isFailure = false;
};

/// How a place leads to another without knowing it: any view calls the methods, and the shell follows the signals.
class Navigator : public QObject {
    Q_OBJECT
public:
    using QObject::QObject;

    /// Opens the editor there.
    void showPlace(Place place);
    /// `file` is a contract or product to select, `element` an `object.property` in it.
    void showPage(Page page, QString file = {}, QString element = {});
    /// Asks the lineage explorer. `chosen` is the key of a card whose path is lit.
    void showAnswer(explore::Question question, QString chosen = {});
    /// The catalog's rows, and no contract's page. Without a filter, it keeps its own.
    void showCatalogRows(const std::optional<catalog::Filter>& filter = {}) { emit catalogRowsRequested(filter); }
    /// Its page in the inbox, whether it is open or has landed.
    void showRequest(QString name, Outcome outcome = {});
    /// The lineage explorer on a contract, with its tab of subscriptions.
    void showSubscriptions(const QString& file) { emit subscriptionsRequested(QString(file)); }
    /// Starts the guide on the file that the editor shows.
    void startGuide() { emit guideRequested(); }
    /// As the top bar's button does.
    void getUpdates() { emit updatesRequested(); }
    /// Tells the views that the server has just been reached, so that complaints about it are out of date.
    void noteServerReached() { emit serverReached(); }
    /// A line for the status bar.
    void announce(const QString& message);

signals:
    void placeRequested(const mw::Place& place);
    void pageRequested(mw::ui::Page page, const QString& file, const QString& element);
    void answerRequested(const mw::explore::Question& question, const QString& chosen);
    void catalogRowsRequested(const std::optional<mw::catalog::Filter>& filter);
    void requestPageRequested(const QString& name, const mw::ui::Outcome& outcome);
    void subscriptionsRequested(const QString& file);
    void guideRequested();
    void updatesRequested();
    void serverReached();
    void announced(const QString& message);
};

} // namespace mw::ui
