#pragma once

#include "model/review/baseline_cache.h"
#include "model/review/contract_review.h"
#include "widgets/common/parts.h"
#include "widgets/common/workspace.h"

class QScrollArea;
class QTreeWidget;
class QTreeWidgetItem;

/// What the views of a change share.
namespace mw::ui {

Tone toneOf(compat::Level level);

/// One for each workspace, so that all its views compare with the same snapshot.
std::shared_ptr<review::BaselineCache> baselinesOf(Workspace& workspace);

/// A flat table with the look of every list.
QTreeWidget* newTable(const QStringList& headings, const QString& name);
/// Each cell has its text as a tooltip too.
QTreeWidgetItem* addTableRow(QTreeWidget* table, const QStringList& cells);
/// Sizes the columns to their content, within reason.
void fitColumns(QTreeWidget* table);
/// A frameless area that scrolls `content` vertically.
QScrollArea* scrolling(QLayout* content);
/// A change in words behind its level's icon, with how it stands. Clicking it leads to its place.
QWidget* changeRow(Workspace& workspace, const review::JudgedChange& judged, bool withExplanation);
/// An icon and wrapping text that leads somewhere when clicked.
QWidget* noteRow(Tone tone, const QString& text, const QString& detail, const std::function<void()>& open);

} // namespace mw::ui
