#include "widgets/inbox/inbox_settings.h"

#include "model/requests/webhook.h"
#include "widgets/common/parts.h"
#include "widgets/common/task.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace mw::ui {

void editInboxSettings(Workspace& workspace, QWidget* parent) {
    const requests::Marks marks = requests::Marks::of(workspace.root());
    QDialog dialog(parent);
    dialog.setObjectName("inboxSettings");
    dialog.setWindowTitle(Tr::tr("Inbox settings"));
    dialog.setMinimumWidth(520);
    auto* timer = new QComboBox;
    timer->setObjectName("fetchTimer");
    timer->addItem(Tr::tr("Only when I ask"), 0);
    for (const int minutes : {1, 5, 15, 60})
        timer->addItem(Tr::tr("Every %n minute(s)", nullptr, minutes), minutes);
    timer->setCurrentIndex(std::max(0, timer->findData(marks.fetchMinutes)));
    auto* chat = new QComboBox;
    chat->setObjectName("chat");
    chat->addItems({Tr::tr("No chat"), "Slack", "Microsoft Teams"});
    chat->setCurrentIndex(marks.chat ? int(*marks.chat) + 1 : 0);
    auto* address = new QLineEdit;
    address->setEchoMode(QLineEdit::Password);
    address->setPlaceholderText(Tr::tr("As it is in the keychain or MESHWRIGHT_WEBHOOK"));
    address->setEnabled(marks.chat.has_value());
    QObject::connect(chat, &QComboBox::currentIndexChanged, address,
                     [address](int index) { address->setEnabled(index > 0); });

    auto* form = new QFormLayout;
    form->addRow(paragraph(Tr::tr("While this window is open, it can fetch by itself and tell you what has arrived."),
                           TextStyle::Muted));
    form->addRow(Tr::tr("Fetch"), timer);
    form->addRow(paragraph(
        Tr::tr("After each fetch it can post the new items to a chat, for colleagues who do not run Meshwright."),
        TextStyle::Muted));
    form->addRow(Tr::tr("Post to"), chat);
    form->addRow(Tr::tr("Webhook's address"), address);
    finishDialog(dialog, form, Tr::tr("Apply"), [&] {
        if (address->isEnabled() && !address->text().isEmpty())
            runTask(&dialog, dialog.windowTitle(),
                    [root = workspace.root(), secret = address->text()](const git::Console&) {
                        requests::saveWebhook(root, secret);
                    });
        workspace.inbox().changeMarks([&](requests::Marks& changed) {
            changed.fetchMinutes = timer->currentData().toInt();
            changed.chat =
                chat->currentIndex() > 0 ? std::optional(requests::Chat(chat->currentIndex() - 1)) : std::nullopt;
        });
    });
    dialog.exec();
}

} // namespace mw::ui
