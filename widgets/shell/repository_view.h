#pragma once

#include "widgets/common/workspace.h"
#include "widgets/shell/preferences.h"

#include <QPointer>
#include <QWidget>

class QBoxLayout;
class QStackedWidget;

namespace mw::ui {

class Banner;
class BranchBar;
class EditorPage;

/// One open repository: the top bar, the rail and the five places. A place is built when it is first visited.
class RepositoryView : public QWidget {
    Q_OBJECT
public:
    /// `places` holds one action a Page, in order; `search` opens the command palette.
    RepositoryView(const QString& root, const QList<QAction*>& places, QAction* search);
    ~RepositoryView() override;

    Workspace& workspace() { return workspace_; }
    EditorPage& editor() { return *editor_; }
    QList<QAction*> gitCommands() const;
    Page currentPage() const { return current_; }
    void go(Page page, const QString& file = {}, const QString& element = {});
    /// As the rail does: Lineage and Quality turn to the file that was just being edited.
    void visit(Page page);
    /// Checks a data file against the contract at hand.
    void checkDataFile(const QString& path);
    /// Runs the checks of the contract at hand.
    void runChecks();
    /// Starts the tour above the places, unless it is running.
    void showTour();
    Layout currentLayout() const;

private:
    /// Stays until the server is next reached, or until it is dismissed if it says where copies of the user's text are.
    void showRecovery(const QString& account);
    QWidget* makeTopBar(QAction* search);
    QWidget* makeRail();
    template <class View>
    View& place(Page page);
    void restoreSplitters(QWidget* within) const;

    Workspace workspace_;
    Layout layout_;
    QList<QAction*> places_;
    QStackedWidget* stack_;
    Banner* trouble_;
    std::map<Page, QWidget*> pages_;
    EditorPage* editor_;
    BranchBar* branches_ = nullptr;
    QBoxLayout* content_ = nullptr;
    QPointer<QWidget> tour_;
    Page current_ = Page::Catalog;
};

} // namespace mw::ui
