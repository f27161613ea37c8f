#include "widgets/common/accessible.h"

#include <QAccessibleWidget>
#include <QEvent>
#include <QWidget>

namespace mw::ui {
namespace {

constexpr auto roleProperty = "accessibleRole";

QAccessibleInterface* interfaceFor(const QString&, QObject* object) {
    const QVariant role = object->isWidgetType() ? object->property(roleProperty) : QVariant();
    return role.isValid() ? new QAccessibleWidget(static_cast<QWidget*>(object), QAccessible::Role(role.toInt()))
                          : nullptr;
}

} // namespace

void setAccessibleRole(QWidget* widget, QAccessible::Role role) {
    QAccessible::installFactory(interfaceFor);
    widget->setProperty(roleProperty, int(role));
}

void announceChange(QWidget* widget, const QString& name) {
    if (widget->accessibleName() == name)
        return;
    widget->setAccessibleName(name);
    QAccessibleEvent alert(widget, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void passFocusOn(QWidget* container, QWidget* inner) {
    class Passer : public QObject {
    public:
        using QObject::QObject;
        bool eventFilter(QObject*, QEvent* event) override {
            if (event->type() == QEvent::FocusIn)
                static_cast<QWidget*>(parent())->setFocus();
            return false;
        }
    };
    container->installEventFilter(new Passer(inner));
}

} // namespace mw::ui
