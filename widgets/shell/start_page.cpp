#include "widgets/shell/start_page.h"

#include "widgets/common/parts.h"
#include "widgets/shell/preferences.h"

#include <QAction>
#include <QDir>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace mw::ui {

StartPage::StartPage(const QList<QAction*>& actions) : recent_(new QListWidget) {
    setObjectName("startPage");
    auto* logo = new QLabel;
    logo->setPixmap(icon("meshwright").pixmap(56));
    QBoxLayout* heading = row({logo});
    heading->setSpacing(Theme::margin);
    heading->addLayout(
        column({nullptr, label("Meshwright", TextStyle::Title),
                label(tr("Change a data contract, and know who breaks before you publish."), TextStyle::Muted),
                nullptr}),
        1);

    auto* choices = new QGridLayout;
    choices->setHorizontalSpacing(Theme::margin);
    choices->setVerticalSpacing(12);
    choices->setColumnStretch(1, 1);
    for (int i = 0; i < actions.size(); ++i) {
        QAction* action = actions[i];
        QPushButton* choice = button(
            action->iconText(), [action] { action->trigger(); }, i == 0 ? ButtonStyle::Primary : ButtonStyle::Normal);
        choice->setObjectName(action->objectName() + "Button");
        choice->setAutoDefault(true);
        choices->addWidget(choice, i, 0);
        choices->addWidget(paragraph(action->statusTip(), TextStyle::Muted), i, 1);
    }

    recent_->setObjectName("recentRepositories");
    recent_->setAccessibleName(tr("Recent repositories"));
    recent_->setTextElideMode(Qt::ElideMiddle);
    recent_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(recent_, signal, this, [this](QListWidgetItem* item) {
            if (isVisible())
                emit recentChosen(item->data(Qt::UserRole).toString());
        });
    recentCard_ = card(column({label(tr("Recent repositories"), TextStyle::Heading), recent_}));

    QBoxLayout* middle = column({nullptr});
    middle->setSpacing(Theme::margin + Theme::gap);
    middle->addLayout(heading);
    middle->addWidget(card(choices));
    middle->addWidget(recentCard_);
    middle->addStretch(1);
    middle->setStretch(0, 1);
    auto* holder = new QWidget;
    holder->setLayout(middle);
    holder->setFixedWidth(680);
    setLayout(row({nullptr, holder, nullptr}));
}

void StartPage::showEvent(QShowEvent*) {
    recent_->clear();
    for (const QString& root : Preferences().recentRepositories()) {
        auto* item = new QListWidgetItem(icon("folder"),
                                         QDir(root).dirName() + "   ·   " + QDir::toNativeSeparators(root), recent_);
        item->setData(Qt::UserRole, root);
    }
    recentCard_->setVisible(recent_->count() > 0);
    recent_->setFixedHeight(std::max(recent_->count() * recent_->sizeHintForRow(0), 0) + 4);
}

} // namespace mw::ui
