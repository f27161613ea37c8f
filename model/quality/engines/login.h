#pragma once

#include <QString>

#include <optional>

namespace mw::quality {

/// How the user gets into one server. A contract can only name a host; whether there is a login for that host, and
/// what it holds, is the user's own setting.
struct Login {
    QString host;
    int port = 0; ///< 0 is any
    QString user;
    QString secret;
    bool isToken = false;
    bool requiresTls = false;
    QString caFile;
    /// A data source name, or a connection string without the secret. With it, any engine is reached through ODBC.
    QString odbc;
    /// For Kafka and registries: the PEM file with the user's own certificate and key.
    QString clientFile;

    bool isFor(const QString& otherHost, int otherPort) const;
};

// The keychain may wait minutes for the user, so `loginFor`, `saveLogin` and `forgetLogin` are not for the window's
// thread. They obey the current CancelScope.

/// The typed one if it is for this server, else from the environment, else from the saved logins and the system
/// keychain. Throws when the keychain refuses.
std::optional<Login> loginFor(const QString& host, int port, const std::optional<Login>& typed = {});

/// A saved login without its secret.
std::optional<Login> savedLogin(const QString& host, int port);
/// The secret goes to the system keychain and the rest to the user's settings. Throws, having saved nothing, when
/// there is a secret and no keychain.
void saveLogin(const Login& login);
void forgetLogin(const QString& host, int port);

} // namespace mw::quality
