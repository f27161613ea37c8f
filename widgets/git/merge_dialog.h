#pragma once

#include "model/git/merge.h"

class QWidget;

namespace mw::ui {

/// A form with both values of each conflicting field, to choose from or to combine. Nothing when the user cancels.
std::optional<git::Choices> chooseSides(const std::vector<git::Conflict>& conflicts, QWidget* parent);

/// Merges two edits of one text field by field, and asks only about real conflicts. Nothing when the user cancels.
std::optional<QByteArray> mergeInteractively(const QByteArray& base, const QByteArray& mine, const QByteArray& theirs,
                                             QWidget* parent);

} // namespace mw::ui
