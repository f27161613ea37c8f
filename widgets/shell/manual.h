#pragma once

#include <QDialog>

class QListWidget;
class QTextBrowser;

namespace mw::ui {

/// The manual, which is compiled in and needs no network.
class Manual : public QDialog {
    Q_OBJECT
public:
    explicit Manual(QWidget* parent);

private:
    void follow(const QUrl& link);
    void showPage(const QString& file, const QString& heading = {});
    void filter(const QString& words);

    QListWidget* pages_;
    QTextBrowser* text_;
};

} // namespace mw::ui
