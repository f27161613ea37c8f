#pragma once

#include "model/contract/finding.h"

#include <QObject>

namespace mw::ui {

enum class Page { Catalog, Editor, Lineage, Quality, Review };

/// How a place leads to another without knowing it: any view calls the methods, and the shell follows the signals.
class Navigator : public QObject {
    Q_OBJECT
public:
    using QObject::QObject;

    /// Opens the editor there.
    void showPlace(Place place);
    /// `file` is a contract or product to select, `element` an `object.property` in it.
    void showPage(Page page, QString file = {}, QString element = {});
    /// The graph of just the working change and what it reaches.
    void showChangeGraph();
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
    void changeGraphRequested();
    void guideRequested();
    void updatesRequested();
    void serverReached();
    void announced(const QString& message);
};

} // namespace mw::ui
