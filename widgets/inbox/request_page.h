#pragma once

#include "widgets/inbox/inbox_actions.h"

class QBoxLayout;

namespace mw::ui {

/// Fills the page of a request: where it stands, what it asks of me, who has said what, and the discussion.
/// The sheet may have only the request so far; `failure` says why it will get no more.
void fillRequestPage(QBoxLayout* page, InboxActions& actions, const requests::Sheet& sheet, const QString& failure);

} // namespace mw::ui
