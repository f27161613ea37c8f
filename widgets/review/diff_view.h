#pragma once

#include <QWidget>

class QPlainTextEdit;

namespace mw::ui {

/// The lines that differ between two texts, in one column or side by side.
class DiffView : public QWidget {
    Q_OBJECT
public:
    enum class Style { Unified, SideBySide };
    explicit DiffView(Style style);
    void compare(const QByteArray& before, const QByteArray& after);
    /// A unified diff, of one file or several.
    void showDiff(const QString& diff);

private:
    void fill();

    QString diff_;
    QList<QPlainTextEdit*> panes_;
};

} // namespace mw::ui
