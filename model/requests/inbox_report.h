#pragma once

#include "model/base/json.h"
#include "model/requests/inbox.h"

/// The inbox and its requests in writing. What others wrote stays text in each form.
namespace mw::requests {

/// Its title and day, then what changes, whom of mine it reaches and where, and the discussion. No line has markup.
QStringList itemLines(const Item& item, const Inbox& inbox);

QByteArray inboxText(const Inbox& inbox);
QByteArray inboxMarkdown(const Inbox& inbox);
Json inboxJson(const Inbox& inbox);
Json requestJson(const Request& request);

} // namespace mw::requests
