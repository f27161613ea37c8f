#pragma once

#include "model/lineage/consumers.h"
#include "widgets/common/parts.h"
#include "widgets/common/workspace.h"

class QBoxLayout;
class QLabel;
class QPushButton;

/// The pieces that the pages of the inbox are made of.
namespace mw::ui {

/// A paragraph that a long word of someone else's does not widen.
QLabel* othersText(const QString& text, TextStyle style = TextStyle::Body);
/// A title with a line of facts below it; empty facts are left out.
QBoxLayout* pageHead(const QString& title, QStringList facts);
QBoxLayout* headedSection(const QString& title);
/// The first of them, and how many more there are.
void addLines(QBoxLayout* section, const QStringList& lines);
/// Each with the lines of code by which it is reached, and leading to them or to its page.
void addConsumers(QBoxLayout* section, Workspace& workspace, const std::vector<lineage::Consumer>& consumers,
                  QWidget* parent);
void addButtons(QBoxLayout* section, const QList<QPushButton*>& buttons);

/// So that a long address wraps, too.
QString breakable(QString text);

} // namespace mw::ui
