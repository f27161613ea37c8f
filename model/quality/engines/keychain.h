#pragma once

#include <QString>

/// The system's keychain. It may wait minutes for the user, so none of these is for the window's thread. They obey the
/// current CancelScope, and throw when it cannot be used.
namespace mw::quality {

/// Empty when there is none.
QString readSecret(const std::string& key);
void writeSecret(const std::string& key, const QString& secret);
void deleteSecret(const std::string& key);

} // namespace mw::quality
