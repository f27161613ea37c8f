#include "model/quality/engines/login.h"

#include "model/base/files.h"
#include "model/base/json.h"
#include "model/base/tr.h"
#include "model/quality/engines/keychain.h"
#include "model/quality/results/errors.h"

#include <QFile>
#include <QProcessEnvironment>
#include <QStandardPaths>
#include <QUrl>

namespace mw::quality {
namespace {

constexpr int loginsVersion = 1;

QString loginsPath() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/meshwright/logins.json";
}

std::string loginKey(const QString& host, int port) {
    return (host.toLower() + ':' + QString::number(port)).toStdString();
}

Json savedLogins() {
    if (!QFile::exists(loginsPath()))
        return Json::object();
    const Json stored = Json::parse(readFile(loginsPath()).toStdString(), nullptr, false);
    if (!stored.is_object() || stored.value("version", Json()) != loginsVersion ||
        !stored.value("logins", Json()).is_object())
        throw Error(Tr::tr("%1 is damaged, or from a newer Meshwright. Delete it, or upgrade.").arg(loginsPath()));
    return stored["logins"];
}

void storeLogins(const Json& logins) {
    writeFile(loginsPath(), jsonBytes({{"version", loginsVersion}, {"logins", logins}}));
}

std::vector<Login> environmentLogins() {
    const QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    std::vector<Login> logins;
    for (const QString& name : environment.keys()) {
        if (!name.endsWith("_HOST") || !(name.startsWith("MESHWRIGHT_") || name == "DATABRICKS_HOST"))
            continue;
        const auto value = [&](const char* suffix) { return environment.value(name.chopped(4) + suffix); };
        const QString place = value("HOST");
        const QUrl url(place.contains("://") ? place : "//" + place);
        const bool isToken = !value("TOKEN").isEmpty();
        logins.push_back({place.startsWith('/') ? place : url.host(), url.port(0), value("USER"),
                          value(isToken ? "TOKEN" : "PASSWORD"), isToken,
                          url.scheme() == "https" || url.scheme() == "ssl", value("CA_FILE"), value("ODBC"),
                          value("CERT_FILE")});
    }
    if (environment.contains("PGHOST"))
        logins.push_back({environment.value("PGHOST"), environment.value("PGPORT", "5432").toInt(),
                          environment.value("PGUSER"), environment.value("PGPASSWORD")});
    return logins;
}

} // namespace

bool Login::isFor(const QString& otherHost, int otherPort) const {
    return !host.isEmpty() && host.compare(otherHost, Qt::CaseInsensitive) == 0 && (port == 0 || port == otherPort);
}

std::optional<Login> savedLogin(const QString& host, int port) {
    const Json entry = savedLogins().value(loginKey(host, port), Json());
    if (!entry.is_object())
        return std::nullopt;
    return Login{.host = host,
                 .port = port,
                 .user = entry.value("user", QString()),
                 .isToken = entry.value("token", false),
                 .requiresTls = entry.value("tls", false),
                 .caFile = entry.value("caFile", QString()),
                 .odbc = entry.value("odbc", QString()),
                 .clientFile = entry.value("certFile", QString())};
}

std::optional<Login> loginFor(const QString& host, int port, const std::optional<Login>& typed) {
    if (typed && typed->isFor(host, port))
        return typed;
    for (const Login& login : environmentLogins())
        if (login.isFor(host, port))
            return login;
    std::optional<Login> login = savedLogin(host, port);
    if (login && savedLogins()[loginKey(host, port)].value("inKeychain", false))
        login->secret = readSecret(loginKey(host, port));
    return login;
}

void saveLogin(const Login& login) {
    const std::string key = loginKey(login.host, login.port);
    Json logins = savedLogins();
    if (!login.secret.isEmpty())
        writeSecret(key, login.secret);
    const bool inKeychain = !login.secret.isEmpty() || (logins.contains(key) && logins[key].value("inKeychain", false));
    logins[key] = {{"user", login.user},      {"token", login.isToken}, {"tls", login.requiresTls},
                   {"caFile", login.caFile},  {"odbc", login.odbc},     {"certFile", login.clientFile},
                   {"inKeychain", inKeychain}};
    storeLogins(logins);
}

void forgetLogin(const QString& host, int port) {
    const std::string key = loginKey(host, port);
    Json logins = savedLogins();
    if (logins.contains(key) && logins[key].value("inKeychain", false))
        deleteSecret(key);
    logins.erase(key);
    storeLogins(logins);
}

} // namespace mw::quality
