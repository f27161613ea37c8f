#include "model/quality/engines/keychain.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/quality/engines/child.h"

namespace mw::quality {
namespace {

QString askKeychain(const char* action, const std::string& key, const QString& secret = {}) {
    try {
        DataHelper helper({.cancel = Cancel::current(), .timeLimit = std::chrono::seconds(120)});
        return helper.ask({{"do", action}, {"key", key}, {"secret", secret}}).value("secret", QString());
    } catch (const Error& error) {
        throw Error(Tr::tr("The system keychain cannot be used (%1). Unlock it, or give the secret in the environment.")
                        .arg(error.message()));
    }
}

} // namespace

QString readSecret(const std::string& key) {
    return askKeychain("readSecret", key);
}

void writeSecret(const std::string& key, const QString& secret) {
    askKeychain("writeSecret", key, secret);
}

void deleteSecret(const std::string& key) {
    askKeychain("deleteSecret", key);
}

} // namespace mw::quality
