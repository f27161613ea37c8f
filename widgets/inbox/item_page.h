#pragma once

#include "widgets/inbox/inbox_actions.h"
#include "widgets/inbox/inbox_list.h"

class QBoxLayout;

namespace mw::ui {

/// Fills the page of a row that is no request: news, or an answer that is not sent.
void fillItemPage(QBoxLayout* page, InboxActions& actions, const InboxRow& row, const requests::Inbox& inbox);

} // namespace mw::ui
