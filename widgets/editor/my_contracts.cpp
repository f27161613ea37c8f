#include "widgets/editor/my_contracts.h"

#include "widgets/common/parts.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace mw::ui {

MyContracts::MyContracts(Workspace& workspace) : workspace_(workspace) {
    setObjectName("myContracts");
    setLayout(column());
    layout()->setSpacing(0);
    connect(&workspace, &Workspace::meshChanged, this, &MyContracts::refresh);
    connect(&workspace.inbox(), &LiveInbox::meChanged, this, &MyContracts::refresh);
}

void MyContracts::showEvent(QShowEvent*) {
    refresh();
}

void MyContracts::refresh() {
    constexpr int most = 8;
    if (!isVisible())
        return;
    clearLayout(layout());
    const MeshPtr mesh = workspace_.mesh();
    const auto add = [this](QWidget* widget) {
        static_cast<QBoxLayout*>(layout())->addWidget(widget, 0, Qt::AlignHCenter);
    };
    for (const Contract* contract : mesh->contracts()) {
        if (layout()->count() > most || !workspace_.me().owns(mesh->domainOf(*contract)))
            continue;
        if (layout()->count() == 0)
            add(label(tr("Your contracts"), TextStyle::Muted));
        const QString title =
            fontMetrics().elidedText(contract->title() + ' ' + contract->versionText, Qt::ElideMiddle, 400);
        add(button(
            QString(title).replace('&', "&&"),
            [this, file = contract->file] { workspace_.navigator().showPage(Page::Editor, file); }, ButtonStyle::Flat,
            "contract"));
    }
}

} // namespace mw::ui
