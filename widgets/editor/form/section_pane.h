#pragma once

#include "model/authoring/sections.h"
#include "widgets/editor/form/binding.h"

class QScrollArea;

namespace mw::ui {

/// The page for a section of plain fields, or for the one that gathers all quality rules.
Pane* makeSectionPane(Binding& binding, const Section& section);

/// A frameless area that scrolls `content` up and down only.
QScrollArea* scrolled(QWidget* content);

} // namespace mw::ui
