#include "widgets/review/notice_dialog.h"

#include "model/base/tr.h"
#include "widgets/common/parts.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QDesktopServices>
#include <QDialog>
#include <QPlainTextEdit>
#include <QPushButton>

namespace mw::ui {

void showNotices(std::vector<review::Notice> notices, QWidget* parent) {
    QDialog dialog(parent);
    dialog.setObjectName("noticeDialog");
    dialog.setWindowTitle(Tr::tr("Notify the owners"));
    dialog.resize(680, 480);
    auto* owner = new QComboBox;
    owner->setAccessibleName(Tr::tr("Owner"));
    auto* text = new QPlainTextEdit;
    text->setAccessibleName(Tr::tr("Notice"));
    QObject::connect(owner, &QComboBox::currentIndexChanged, &dialog,
                     [&](int i) { text->setPlainText(notices[i].body); });
    for (const review::Notice& notice : notices)
        owner->addItem(notice.contact.isEmpty() ? notice.owner : notice.owner + " · " + notice.contact);
    const auto current = [&]() -> review::Notice& { return notices[owner->currentIndex()]; };
    QObject::connect(text, &QPlainTextEdit::textChanged, &dialog, [&] { current().body = text->toPlainText(); });
    QPushButton* copy = button(
        Tr::tr("Copy"), [&] { QApplication::clipboard()->setText(current().subject + "\n\n" + current().body); },
        ButtonStyle::Normal, "copy");
    copy->setObjectName("copyNotice");
    QBoxLayout* layout = column({owner, text});
    layout->setContentsMargins(Theme::margin, Theme::margin, Theme::margin, Theme::margin);
    layout->addLayout(row({copy,
                           button(
                               Tr::tr("Open as mail"), [&] { QDesktopServices::openUrl(current().mailUrl()); },
                               ButtonStyle::Normal, "review-mail"),
                           nullptr, button(Tr::tr("Close"), [&] { dialog.accept(); })}));
    dialog.setLayout(layout);
    dialog.exec();
}

} // namespace mw::ui
