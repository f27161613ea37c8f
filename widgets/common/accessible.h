#pragma once

#include <QAccessible>

class QWidget;

/// What screen readers are told of the widgets that draw themselves.
namespace mw::ui {

void setAccessibleRole(QWidget* widget, QAccessible::Role role);
/// Gives the widget this name, and has it read out if that is news.
void announceChange(QWidget* widget, const QString& name);

} // namespace mw::ui
