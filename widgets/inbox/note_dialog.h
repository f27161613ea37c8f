#pragma once

#include <QDate>

#include <functional>

class QWidget;

namespace mw::ui {

/// A text for others to read, and perhaps a day.
struct NoteForm {
    enum class DayChoice { None, Off, On };
    QString title, intro, noteLabel, confirm;
    /// Empty when no day is asked for.
    QString dayLabel;
    QDate earliest, day;
    /// Whether the day can be left out, and whether it is at first.
    DayChoice dayChoice = DayChoice::None;
};

/// `send` gets the dialog, the note and the day, if any. When it throws, the dialog shows why and stays. Enter never
/// confirms. False when it is cancelled.
bool askForNote(QWidget* parent, const NoteForm& form,
                const std::function<void(QWidget*, const QString&, QDate)>& send);

} // namespace mw::ui
