#include "model/ci/host_api.h"

#include "model/base/error.h"
#include "model/base/escape.h"
#include "model/base/secrets.h"
#include "model/base/tr.h"

#include <QDateTime>
#include <QRegularExpression>

namespace mw::ci {
namespace {

using std::chrono::seconds;

constexpr int mostTries = 4;
constexpr int mostRedirects = 5;
constexpr int mostPages = 500;

/// GitHub answers 403 as well as 429.
bool isRateLimited(const HttpAnswer& answer) {
    if (answer.status != 403)
        return answer.status == 429;
    return answer.headers.contains("retry-after") || answer.headers.value("x-ratelimit-remaining") == "0" ||
           answer.body.toLower().contains("rate limit");
}

/// Nothing when the host does not say.
std::optional<seconds> pauseAskedBy(const HttpAnswer& answer) {
    bool isNumber = false;
    if (const qint64 pause = answer.headers.value("retry-after").toLongLong(&isNumber); isNumber)
        return seconds(std::max<qint64>(pause, 0));
    // GitHub's headers, then GitLab's. Both give the second since 1970 at which the limit ends.
    for (const QByteArray& family : {QByteArray("x-ratelimit-"), QByteArray("ratelimit-")}) {
        const qint64 reset = answer.headers.value(family + "reset").toLongLong();
        if (answer.headers.value(family + "remaining") == "0" && reset > 0)
            return seconds(std::max<qint64>(reset - QDateTime::currentSecsSinceEpoch(), 0) + 1);
    }
    return std::nullopt;
}

/// Empty on the last page.
QUrl nextPageOf(const HttpAnswer& answer) {
    static const QRegularExpression next(R"(<([^>]*)>[^<]*\brel="?next\b)");
    return {next.match(QString::fromUtf8(answer.headers.value("link"))).captured(1)};
}

} // namespace

Json jsonIn(const HttpAnswer& answer) {
    return Json::parse(answer.body.toStdString(), nullptr, false);
}

HostApi::HostApi(PullRequest request, Wait wait) : request_(std::move(request)), wait_(std::move(wait)) {}

HttpCall HostApi::callTo(const QUrl& url) const {
    HttpCall call{.url = url, .silence = seconds(30)};
    call.headers = {{"Authorization", (request_.host == Host::Gitea ? "token " : "Bearer ") + request_.token},
                    {"Accept", request_.host == Host::GitHub ? "application/vnd.github+json" : "application/json"},
                    {"User-Agent", "meshwright/" MESHWRIGHT_VERSION}};
    return call;
}

QUrl HostApi::onThisHost(const QUrl& url) const {
    const QUrl& api = request_.api;
    const int usualPort = api.scheme() == "https" ? 443 : 80;
    if (url.scheme() != api.scheme() || url.host() != api.host() || url.port(usualPort) != api.port(usualPort))
        throw Error(Tr::tr("%1 points to another address than the one that CI names, and the token is not sent there. "
                           "Have the server's public address corrected.")
                        .arg(hostTitle(request_.host)));
    return url;
}

HttpAnswer HostApi::sendFollowing(HttpCall call) {
    HttpAnswer answer = client_.send(call);
    for (int hops = 0; hops < mostRedirects && answer.status / 100 == 3 && answer.headers.contains("location");
         ++hops) {
        call.url = onThisHost(call.url.resolved(QUrl::fromEncoded(answer.headers.value("location"))));
        answer = client_.send(call);
    }
    return answer;
}

HttpAnswer HostApi::sendPatiently(const HttpCall& call) {
    for (int tries = 1;; ++tries) {
        HttpAnswer answer = sendFollowing(call);
        const bool isLimited = isRateLimited(answer);
        // A POST that met a failing gateway may have arrived all the same.
        if (!isLimited && (!answer.isBusy() || call.verb == "POST"))
            return answer;
        const seconds pause = pauseAskedBy(answer).value_or(seconds(isLimited ? 60 : 1) * (1 << (tries - 1)));
        const bool givesUp = tries == mostTries || pause > patience - waited_;
        if (givesUp && isLimited)
            throw Error(Tr::tr("The token has reached %1's rate limit. Run the job again later.")
                            .arg(hostTitle(request_.host)));
        if (givesUp)
            return answer;
        wait_(pause);
        waited_ += pause;
    }
}

HttpAnswer HostApi::send(const QByteArray& verb, const QString& path, const Json& body) {
    HttpCall call = callTo(QUrl(request_.api.toString(QUrl::FullyEncoded) + path));
    call.verb = verb;
    if (!body.is_null()) {
        call.headers["Content-Type"] = "application/json";
        call.body = jsonBytes(body);
    }
    return sendPatiently(call);
}

void HostApi::list(const QString& path, const std::function<void(const Json&)>& take) {
    QUrl page(request_.api.toString(QUrl::FullyEncoded) + path);
    for (int pages = 0; pages < mostPages; ++pages) {
        const HttpAnswer answer = sendPatiently(callTo(page));
        require(answer);
        const Json items = jsonIn(answer);
        if (!items.is_array())
            throw Error(Tr::tr("%1 did not answer with a list. Check whether a proxy stands in front of it.")
                            .arg(hostTitle(request_.host)));
        std::for_each(items.begin(), items.end(), take);
        const QUrl next = nextPageOf(answer);
        if (next.isEmpty() || items.empty())
            return;
        page = onThisHost(page.resolved(next));
    }
    throw Error(Tr::tr("The list of comments has more than %1 pages. Open a new pull request.").arg(mostPages));
}

void HostApi::require(const HttpAnswer& answer) const {
    if (answer.isSuccess())
        return;
    const QString host = hostTitle(request_.host);
    const Json body = jsonIn(answer);
    QString cause = answer.cause();
    if (const QString message = textAt(body, "/message"); !message.isEmpty())
        cause += ": " + message;
    cause = plainLine(masked(cause, {QString::fromLatin1(request_.token)})).left(300);
    if (answer.status == 401)
        throw Error(
            Tr::tr("%1 does not accept the token (%2). Set MESHWRIGHT_COMMENT_TOKEN to a valid one.").arg(host, cause));
    // A host answers 404 for what a token may not see.
    if (answer.status == 403 || answer.status == 404)
        throw Error(Tr::tr("The token may not comment on this pull request (%1). That is usual for one from a fork; "
                           "otherwise give the token the right to write comments.")
                        .arg(cause));
    throw Error(Tr::tr("The call to %1 failed (%2). Run the job again later.").arg(host, cause));
}

std::optional<qint64> numberAt(const Json& json, const char* pointer) {
    const Json::json_pointer place(pointer);
    if (!json.is_object() || !json.contains(place) || !json.at(place).is_number_integer())
        return std::nullopt;
    return json.at(place).get<qint64>();
}

QString textAt(const Json& json, const char* pointer) {
    const Json::json_pointer place(pointer);
    return json.is_object() && json.contains(place) && json.at(place).is_string() ? json.at(place).get<QString>()
                                                                                  : QString();
}

} // namespace mw::ci
