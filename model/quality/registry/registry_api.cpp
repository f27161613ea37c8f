#include "model/quality/registry/registry_api.h"

#include "model/base/error.h"
#include "model/base/escape.h"
#include "model/base/secrets.h"
#include "model/base/tr.h"
#include "model/quality/results/errors.h"

namespace mw::quality {
namespace {

constexpr int mostAttempts = 4;
constexpr qsizetype longestAnswer = 64 << 20;
constexpr qsizetype mostReferences = 1000;

/// The statuses at which Confluent's own client tries again, and a connection that broke off.
bool mayPass(const HttpAnswer& answer) {
    return answer.isBusy() || answer.status == 408 || answer.status == 500 ||
           (answer.status == 0 && !answer.isTlsFailure);
}

QByteArray authorizationOf(const Login& login) {
    return login.isToken ? "Bearer " + login.secret.toUtf8()
                         : "Basic " + (login.user + ':' + login.secret).toUtf8().toBase64();
}

} // namespace

RegistryApi::RegistryApi(const RegistryAccess& access)
    : address_(registryAddress(access.url)), base_(address_.toString(QUrl::FullyEncoded)), budget_(access.budget) {
    login_ = loginFor(address_.host(), address_.port(), access.login).value_or(Login());
    const bool needsTls = login_.requiresTls || (!login_.secret.isEmpty() && !isThisComputer(address_.host()));
    if (needsTls && address_.scheme() != "https")
        throw Error(Tr::tr("Your login for %1 is sent only over TLS. Start the address with https://.")
                        .arg(address_.authority()));
}

QString RegistryApi::Answer::words() const {
    for (const char* key : {"message", "title", "detail"})
        if (json.is_object() && json.value(key, Json()).is_string())
            return plainLine(json[key].get<QString>()).left(2000);
    return {};
}

RegistryApi::Answer RegistryApi::tryOnce(const Call& call) {
    QByteArray body;
    HttpCall request{.verb = call.verb,
                     .url = QUrl::fromEncoded((base_ + call.path).toUtf8()),
                     .headers = {{"Accept", "application/json, */*"}},
                     .body = call.body,
                     .caFile = login_.caFile,
                     .clientFile = login_.clientFile,
                     .silence = std::chrono::seconds(20),
                     .givesUp = [this] { return budget_.isSpent(); }};
    request.sink = [&](const QByteArray& piece) {
        if ((body += piece).size() > longestAnswer)
            throw Error(Tr::tr("The registry's answer is larger than 64 MB. Check the address."));
    };
    if (!call.body.isEmpty())
        request.headers["Content-Type"] = call.contentType;
    if (!login_.secret.isEmpty())
        request.headers["Authorization"] = authorizationOf(login_);
    Answer answer{client_.send(request)};
    budget_.check();
    answer.body.prepend(body);
    answer.json = Json::parse(answer.body.toStdString(), nullptr, false);
    if (answer.json.is_discarded())
        answer.json = nullptr;
    return answer;
}

RegistryApi::Answer RegistryApi::send(const Call& call) {
    Answer answer = tryOnce(call);
    for (int attempt = 1; attempt < mostAttempts && mayPass(answer); ++attempt) {
        budget_.wait(answer.pause(std::chrono::milliseconds(100 << attempt)));
        answer = tryOnce(call);
    }
    // Both kinds explain a refusal in JSON. Any other 404 is that of some other server.
    if (!answer.isSuccess() && !(call.expected.contains(answer.status) && answer.json.is_object()))
        refuse(answer);
    return answer;
}

void RegistryApi::refuse(const Answer& answer) const {
    const QString host = address_.authority();
    const QString words = masked(answer.words(), login_.secret.isEmpty() ? QStringList() : QStringList(login_.secret));
    if (answer.isTlsFailure)
        throw Error(Tr::tr("TLS with the registry at %1 failed (%2). For a private certificate, give its CA file "
                           "with your login.")
                        .arg(host, answer.failure));
    if (answer.status == 0)
        throw Error(Tr::tr("The registry at %1 cannot be reached (%2). Check the address and your network.")
                        .arg(host, answer.failure));
    if (answer.status == 401 && login_.secret.isEmpty())
        throw Error(Tr::tr("The registry at %1 wants a login. Give one under Login in the window, or set "
                           "MESHWRIGHT_REGISTRY_HOST to %1, with _USER and _PASSWORD, or _TOKEN.")
                        .arg(host));
    if (answer.status == 401 || answer.status == 403)
        throw Error(Tr::tr("The registry at %1 has refused this login (%2). Check it and its rights. %3")
                        .arg(host, answer.cause(), words)
                        .trimmed());
    if (answer.status / 100 == 3)
        throw Error(Tr::tr("%1 points to another address, which is not followed. Give the registry's own.").arg(host));
    if (answer.status == 404 && !answer.json.is_object())
        refuseAsNoRegistry();
    const QString wording = mayPass(answer) ? Tr::tr("The registry at %1 keeps failing (%2). Try again later. %3")
                                            : Tr::tr("The registry at %1 has refused (%2). %3");
    throw Error(wording.arg(host, answer.cause(), words).trimmed());
}

void RegistryApi::refuseAsNoRegistry() const {
    throw Error(Tr::tr("%1 does not answer as a Confluent-compatible registry or Apicurio 3 does. Check the address.")
                    .arg(base_));
}

QString pathPart(const QString& text) {
    return QString::fromLatin1(QUrl::toPercentEncoding(text));
}

QString typeWord(SchemaFormat format) {
    return formatKey(format).toUpper();
}

SchemaFormat formatOfType(const QString& word) {
    if (const std::optional<SchemaFormat> format = schemaFormatNamed(word))
        return *format;
    throw Error(Tr::tr("The registry holds it as %1. Only Avro, Protobuf and JSON Schema can be read.").arg(word));
}

QMap<QString, QString> followLinks(std::vector<SchemaLink> links,
                                   const std::function<LinkedSchema(const QString& path)>& fetch) {
    QMap<QString, QString> texts;
    for (size_t i = 0; i < links.size(); ++i) {
        const SchemaLink link = links[i];
        if (texts.contains(link.name))
            continue;
        if (texts.size() == mostReferences)
            throw Error(Tr::tr("The schema refers to more than %1 others, which is too many.").arg(mostReferences));
        try {
            const auto [text, further] = fetch(link.path);
            texts[link.name] = text;
            links.insert(links.end(), further.begin(), further.end());
        } catch (const Stopped&) {
            throw;
        } catch (const Error& error) {
            throw Error(Tr::tr("The schema refers to “%1”, which cannot be had. %2").arg(link.name, error.message()));
        }
    }
    return texts;
}

} // namespace mw::quality
