#pragma once

#include <QAccessible>

class QWidget;

/// What screen readers are told of the widgets that draw themselves.
namespace mw::ui {

void setAccessibleRole(QWidget* widget, QAccessible::Role role);
/// Gives the widget this name, and has it read out if that is news.
void announceChange(QWidget* widget, const QString& name);
/// Focus that is given to the container goes on to `inner`. Unlike a focus proxy, this makes the container no stop for
/// Tab, which would lead back to `inner` and trap the keyboard.
void passFocusOn(QWidget* container, QWidget* inner);

} // namespace mw::ui
