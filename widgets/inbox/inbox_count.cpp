#include "widgets/inbox/inbox_count.h"

#include <QApplication>
#include <QEvent>

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusMessage>
#endif

namespace mw::ui {
namespace {

/// By the Desktop Notifications Specification, whose body may hold markup and whose summary may not.
void notifyDesktop([[maybe_unused]] const QString& summary, [[maybe_unused]] const QString& body) {
#ifdef QT_DBUS_LIB
    const QString service = "org.freedesktop.Notifications";
    QDBusMessage call = QDBusMessage::createMethodCall(service, "/org/freedesktop/Notifications", service, "Notify");
    call << QString("Meshwright") << 0U << QString("org.meshwright.Meshwright") << summary << body.toHtmlEscaped()
         << QStringList() << QVariantMap() << -1;
    if (!qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS"))
        QDBusConnection::sessionBus().send(call);
#endif
}

} // namespace

InboxCount::InboxCount(Workspace& workspace, QWidget& button) : QLabel(&button), workspace_(workspace) {
    setObjectName("inboxCount");
    setProperty("role", "count");
    setAlignment(Qt::AlignCenter);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    button.installEventFilter(this);
    connect(&workspace.inbox(), &LiveInbox::changed, this, &InboxCount::refresh);
    connect(&workspace.inbox(), &LiveInbox::arrived, this, &InboxCount::tellOf);
}

void InboxCount::refresh() {
    constexpr int mostShown = 99;
    const auto inbox = workspace_.inbox().inbox();
    const int count = inbox ? inbox->count() : 0;
    const bool isInDoubt = !inbox || !inbox->unsent.empty() || !inbox->problems.isEmpty();
    setText(count > mostShown ? QString::number(mostShown) + '+' : count > 0 ? QString::number(count) : "!");
    setVisible(count > 0 || isInDoubt);
    parentWidget()->setAccessibleDescription(inbox ? tr("%n item(s) waiting", nullptr, count)
                                                   : workspace_.inbox().failure());
    place();
}

void InboxCount::place() {
    adjustSize();
    move(std::min(parentWidget()->width() / 2 + 6, parentWidget()->width() - width()), 2);
}

bool InboxCount::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

void InboxCount::tellOf(const std::vector<requests::Item>& items) {
    constexpr size_t mostNamed = 4;
    QStringList titles;
    for (size_t i = 0; i < std::min(items.size(), mostNamed); ++i)
        titles << items[i].title;
    const QString summary = tr("%n new item(s) in your inbox", nullptr, int(items.size()));
    workspace_.navigator().announce(summary + ": " + titles.first());
    if (workspace_.inbox().inbox()->marks.fetchMinutes == 0)
        return;
    notifyDesktop(summary, titles.join('\n'));
    QApplication::alert(window());
}

} // namespace mw::ui
