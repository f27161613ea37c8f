#pragma once

#include <QAction>
#include <QFrame>
#include <QPointer>

#include <functional>

class QLineEdit;
class QTreeWidget;

namespace mw::ui {

class Workspace;

struct PaletteCommand {
    QPointer<QAction> action;
    QString menu;
};

/// Ctrl+K: one box that finds contracts, columns and commands. It deletes itself when it closes.
class CommandPalette : public QFrame {
    Q_OBJECT
public:
    /// `workspace` is null on the start page.
    CommandPalette(Workspace* workspace, std::vector<PaletteCommand> commands, QWidget* window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showMatches(const QString& query);
    void addResult(const QIcon& picture, const QString& title, const QString& detail, const std::function<void()>& run);
    void runCurrent();

    Workspace* workspace_;
    std::vector<PaletteCommand> commands_;
    QLineEdit* query_;
    QTreeWidget* results_;
    std::vector<std::function<void()>> runs_;
};

} // namespace mw::ui
