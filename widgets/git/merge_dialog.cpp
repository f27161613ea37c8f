#include "widgets/git/merge_dialog.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "widgets/common/parts.h"

#include <QButtonGroup>
#include <QDialog>
#include <QGridLayout>
#include <QLabel>
#include <QRadioButton>
#include <QScrollArea>

namespace mw::ui {
namespace {

QString conflictValueText(const std::optional<yaml::Value>& value) {
    if (!value)
        return Tr::tr("(removed)");
    const QStringList lines =
        (value->isCollection() ? QString::fromUtf8(yaml::toYaml(*value)) : value->text).trimmed().split('\n');
    return lines.mid(0, 14).join('\n') + (lines.size() > 14 ? "\n…" : "");
}

QFrame* conflictCard(const git::Conflict& conflict, const QStringList& sideLabels, QButtonGroup* choice) {
    auto* grid = new QGridLayout;
    grid->addWidget(paragraph(conflict.field.isEmpty() ? Tr::tr("The whole file") : conflict.field, TextStyle::Heading),
                    0, 0, 1, 2);
    QStringList origin{conflict.file};
    if (conflict.base && !conflict.base->isCollection() && !conflict.field.isEmpty())
        origin << Tr::tr("was: %1").arg(conflict.base->text.left(200));
    origin.removeAll(QString());
    grid->addWidget(paragraph(origin.join(" · "), TextStyle::Muted), 1, 0, 1, 2);
    for (const int side : {0, 1}) {
        auto* option = new QRadioButton(QString(sideLabels[side]).replace('&', "&&"));
        option->setObjectName(side == 0 ? "keepMine" : "takeTheirs");
        choice->addButton(option, side);
        QLabel* value = paragraph(conflictValueText(side == 0 ? conflict.ours : conflict.theirs));
        value->setFont(Theme::monospace());
        value->setIndent(23);
        value->setAlignment(Qt::AlignTop);
        grid->addWidget(option, 2, side);
        grid->addWidget(value, 3, side);
        grid->setColumnStretch(side, 1);
    }
    return card(grid);
}

} // namespace

std::optional<git::Choices> chooseSides(const std::vector<git::Conflict>& conflicts, const QString& myLabel,
                                        const QString& theirLabel, QWidget* parent) {
    QDialog dialog(parent);
    dialog.setObjectName("mergeDialog");
    dialog.setWindowTitle(Tr::tr("Settle conflicts"));
    dialog.resize(720, conflicts.size() > 1 ? 540 : 320);
    QBoxLayout* cards = column();
    std::vector<QButtonGroup*> groups;
    for (const git::Conflict& conflict : conflicts)
        cards->addWidget(conflictCard(conflict, {myLabel, theirLabel}, groups.emplace_back(new QButtonGroup(&dialog))));
    cards->addStretch();
    auto* scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setWidget(new QWidget);
    scroll->widget()->setLayout(cards);

    git::Choices choices;
    const QString intro =
        Tr::tr("Both sides changed these fields. Choose the value to keep; everything else merges by itself.");
    finishDialog(dialog, column({paragraph(intro, TextStyle::Muted), scroll}), Tr::tr("Merge"), [&] {
        for (size_t i = 0; i < conflicts.size(); ++i) {
            if (groups[i]->checkedId() < 0) {
                scroll->ensureWidgetVisible(groups[i]->button(0)->parentWidget());
                groups[i]->button(0)->setFocus();
                throw Error(Tr::tr("Choose a side for every field. Still open: %1.")
                                .arg(std::ranges::count(groups, -1, &QButtonGroup::checkedId)));
            }
            choices[conflicts[i].key()] = git::Side(groups[i]->checkedId());
        }
    });
    return dialog.exec() == QDialog::Accepted ? std::optional(choices) : std::nullopt;
}

std::optional<QByteArray> mergeInteractively(const QByteArray& base, const QByteArray& mine, const QByteArray& theirs,
                                             const QString& myLabel, const QString& theirLabel, QWidget* parent) {
    const git::Merged merged = git::mergeFile({}, base, mine, theirs);
    if (merged.conflicts.empty())
        return merged.bytes;
    const auto choices = chooseSides(merged.conflicts, myLabel, theirLabel, parent);
    return choices ? git::mergeFile({}, base, mine, theirs, *choices).bytes : std::nullopt;
}

} // namespace mw::ui
