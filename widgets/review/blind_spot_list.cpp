#include "widgets/review/blind_spot_list.h"

#include "widgets/common/lists.h"
#include "widgets/review/remedy_buttons.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace mw::ui {

QWidget* blindSpotList(Workspace& workspace, const review::Review& review, BlindSpots which, Qt::Orientation cures,
                       QWidget* owner) {
    const bool counting = which == BlindSpots::Counting;
    const int most = counting ? 3 : 30;
    QBoxLayout* all = column();
    int count = 0;
    for (const review::BlindSpot& spot : review.blindSpots) {
        if (spot.counts != counting || ++count > most)
            continue;
        QWidget* note = noteRow(counting ? Tone::Warning : Tone::Neutral, spot.phrase.text(), {}, {});
        QBoxLayout* line = cures == Qt::Horizontal ? row({note}) : column({note});
        line->setStretch(0, cures == Qt::Horizontal ? 1 : 0);
        for (QPushButton* cure : cureButtons(workspace, review, spot, owner))
            line->addWidget(cure);
        all->addLayout(line);
    }
    if (count > most)
        all->addWidget(
            label(Tr::tr("and %1 more, which the exported report lists").arg(count - most), TextStyle::Muted));
    auto* list = new QWidget;
    list->setObjectName("blindSpots");
    list->setLayout(all);
    return list;
}

} // namespace mw::ui
