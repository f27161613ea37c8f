#pragma once

#include <QWidget>

class QListWidget;

namespace mw::ui {

/// What the window shows while no repository is open.
class StartPage : public QWidget {
    Q_OBJECT
public:
    /// One button an action; the first is the suggested one. An action's status tip explains it.
    explicit StartPage(const QList<QAction*>& actions);

signals:
    void recentChosen(const QString& root);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QListWidget* recent_;
    QWidget* recentCard_;
};

} // namespace mw::ui
