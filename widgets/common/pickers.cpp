#include "widgets/common/pickers.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/tree/file_tree.h"
#include "widgets/common/parts.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QCalendarWidget>
#include <QComboBox>
#include <QDateEdit>
#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QLineEdit>
#include <QTextCharFormat>

namespace mw::ui {
namespace {

struct DurationUnit {
    double seconds;
    const char* pattern;
};
constexpr DurationUnit durationUnits[] = {{86'400, "P%1D"}, {3600, "PT%1H"}, {60, "PT%1M"}, {1, "PT%1S"}};

} // namespace

QDateEdit* dayEdit(QDate earliest, QDate suggested) {
    auto* edit = new QDateEdit(suggested);
    edit->setMinimumDate(earliest);
    edit->setDisplayFormat("yyyy-MM-dd");
    edit->setCalendarPopup(true);
    for (const auto& [name, picture] :
         {std::pair("qt_calendar_prevmonth", "back"), {"qt_calendar_nextmonth", "forward"}})
        if (auto* turner = edit->calendarWidget()->findChild<QAbstractButton*>(name))
            turner->setIcon(icon(picture));
    edit->calendarWidget()->setMinimumSize(300, 230);
    QTextCharFormat weekend;
    weekend.setForeground(theme().colors().muted);
    for (const Qt::DayOfWeek day : {Qt::Saturday, Qt::Sunday})
        edit->calendarWidget()->setWeekdayTextFormat(day, weekend);
    return edit;
}

DurationInput::DurationInput(const QString& name) : amount_(new QLineEdit), unit_(new QComboBox) {
    amount_->setAccessibleName(name);
    unit_->setAccessibleName(tr("Unit"));
    unit_->addItems({tr("days"), tr("hours"), tr("minutes"), tr("seconds")});
    setLayout(row({amount_, unit_}));
    connect(amount_, &QLineEdit::textEdited, this, &DurationInput::edited);
    connect(unit_, &QComboBox::activated, this, &DurationInput::edited);
}

void DurationInput::setText(const QString& text) {
    const std::optional<double> seconds = durationSeconds(text);
    int unit = 0;
    while (seconds && unit + 1 < unit_->count() && std::fmod(*seconds, durationUnits[unit].seconds) != 0)
        ++unit;
    unit_->setCurrentIndex(unit);
    amount_->setText(seconds ? QString::number(*seconds / durationUnits[unit].seconds, 'g', 12) : text);
}

QString DurationInput::text() const {
    bool isNumber = false;
    const double amount = amount_->text().replace(',', '.').toDouble(&isNumber);
    return isNumber ? QString(durationUnits[unit_->currentIndex()].pattern).arg(amount, 0, 'g', 12)
                    : amount_->text().trimmed();
}

QString chooseFileWithin(QWidget* parent, const QString& root, const QString& from) {
    const QString chosen = QFileDialog::getOpenFileName(parent, Tr::tr("Choose a file"), from);
    if (chosen.isEmpty())
        return {};
    const QString real = QFileInfo(chosen).canonicalFilePath();
    if (leadsOutside(QDir(root).relativeFilePath(real)))
        throw Error(
            Tr::tr("%1 lies outside the repository, where nobody else could find it. Copy it in first.").arg(chosen));
    return QDir(from).relativeFilePath(real);
}

} // namespace mw::ui
