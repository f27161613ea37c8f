#pragma once

#include "model/requests/inbox.h"

/// The inbox in a chat, for people who do not run the application. The address is a secret: it is never in a file or a
/// message.
namespace mw::requests {

/// Keeps the address for this clone in the system's keychain. Throws unless it is an https address.
void saveWebhook(const QString& root, const QString& address);

/// Posts the items that are not done and were not posted from this clone before, to `MESHWRIGHT_WEBHOOK` or else to the
/// address in the keychain. Gives how many. Throws when that fails; the next call posts the rest.
int postNewItems(const Inbox& inbox, const QString& root, Chat chat);

} // namespace mw::requests
