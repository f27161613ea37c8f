#include "widgets/inbox/note_dialog.h"

#include "widgets/common/parts.h"
#include "widgets/common/pickers.h"

#include <QCheckBox>
#include <QDateEdit>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QPlainTextEdit>

namespace mw::ui {

bool askForNote(QWidget* parent, const NoteForm& form,
                const std::function<void(QWidget*, const QString&, QDate)>& send) {
    QDialog dialog(parent);
    dialog.setObjectName("noteDialog");
    dialog.setWindowTitle(form.title);
    dialog.resize(520, 280);
    auto* note = new QPlainTextEdit;
    note->setObjectName("note");
    note->setAccessibleName(form.noteLabel);
    note->setTabChangesFocus(true);
    note->setMinimumHeight(70);
    auto* fields = new QFormLayout;
    fields->addRow(paragraph(form.intro, TextStyle::Muted));
    fields->addRow(form.noteLabel, note);
    QDateEdit* day = form.dayLabel.isEmpty() ? nullptr : dayEdit(form.earliest, form.day);
    if (day != nullptr) {
        day->setObjectName("day");
        day->setAccessibleName(form.dayLabel);
        if (form.dayChoice == NoteForm::DayChoice::None) {
            fields->addRow(form.dayLabel, day);
        } else {
            auto* choice = new QCheckBox(form.dayLabel);
            choice->setObjectName("hasDay");
            choice->setChecked(form.dayChoice == NoteForm::DayChoice::On);
            day->setEnabled(choice->isChecked());
            QObject::connect(choice, &QCheckBox::toggled, day, &QWidget::setEnabled);
            fields->addRow(choice, day);
        }
    }
    requireDeliberateClick(finishDialog(dialog, fields, form.confirm, [&] {
        send(&dialog, note->toPlainText(), day != nullptr && day->isEnabled() ? day->date() : QDate());
    }));
    note->setFocus();
    return dialog.exec() == QDialog::Accepted;
}

} // namespace mw::ui
