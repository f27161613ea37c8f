#pragma once

#include <QKeySequence>
#include <QObject>

#include <functional>

class QAction;
class QMenu;

namespace mw::ui {

class MainWindow;

/// The window's own commands, and the menu bar that holds them together with those of the open repository's views.
class Menus : public QObject {
    Q_OBJECT
public:
    explicit Menus(MainWindow& window);

    /// Fills the menu bar for what is open now.
    void rebuild();
    const QList<QAction*>& startActions() const { return start_; }
    /// One action a Page, in order.
    const QList<QAction*>& places() const { return places_; }
    QAction* search() const { return search_; }

private:
    void makeStartActions();
    void makePlaces();
    void fillFileMenu(QMenu* menu);
    void fillViewMenu(QMenu* menu);
    void fillHelpMenu(QMenu* menu);
    void showPalette();

    MainWindow& window_;
    QList<QAction*> start_, places_;
    QAction* search_;
    QList<QMenu*> menus_;
};

} // namespace mw::ui
