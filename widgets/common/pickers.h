#pragma once

#include "model/contract/types.h"

#include <QWidget>

class QComboBox;
class QDateEdit;
class QLineEdit;

/// Inputs that forms and dialogs share.
namespace mw::ui {

/// A day, with a calendar to pick it from.
QDateEdit* dayEdit(QDate earliest, QDate suggested);

/// A length of time as a number and a unit.
class DurationInput : public QWidget {
    Q_OBJECT
public:
    explicit DurationInput(const QString& name);

    /// As a file has it. What is no duration is shown as it is.
    void setText(const QString& text);
    /// For a file; empty when nothing is typed, and as typed when that is no number.
    QString text() const;
    QLineEdit* amount() const { return amount_; }

signals:
    void edited();

private:
    QLineEdit* amount_;
    QComboBox* unit_;
};

/// Lets the user choose a file inside `root`, and gives its path from the folder `from`. Empty when none is chosen.
/// Throws for a file outside, whose path would mean nothing to anyone else.
QString chooseFileWithin(QWidget* parent, const QString& root, const QString& from);

} // namespace mw::ui
