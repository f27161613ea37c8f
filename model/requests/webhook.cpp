#include "model/requests/webhook.h"

#include "model/base/escape.h"
#include "model/quality/engines/keychain.h"
#include "model/requests/inbox_report.h"

#include <QEventLoop>
#include <QHostAddress>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>

namespace mw::requests {
namespace {

/// Slack splits a text at 4,000 characters, and Teams refuses a message of more than 28 KB.
constexpr qsizetype longestItem = 1500;
constexpr qsizetype longestMessage = 3500;

std::string keychainKey(const QString& root) {
    return "webhook:" + root.toStdString();
}

QUrl webhookUrl(const QString& address) {
    QUrl url(address.trimmed(), QUrl::StrictMode);
    const bool isLocal = QHostAddress(url.host()).isLoopback() || url.host() == "localhost";
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != "https" && !(url.scheme() == "http" && isLocal)))
        throw Error(Tr::tr("A webhook's address starts with https://. Copy it from Slack or Teams."));
    return url;
}

QString chatText(const Item& item, const Inbox& inbox) {
    QStringList lines = itemLines(item, inbox);
    std::ranges::transform(lines, lines.begin(), plainLine);
    const QString text = Tr::tr("For %1").arg(plainLine(item.domain)) + ": " + lines.join("\n• ");
    return text.size() > longestItem ? text.left(longestItem) + "…" : text;
}

/// Neither form lets a text mention someone or become a link with other words.
Json messageFor(Chat chat, const QStringList& texts) {
    if (chat == Chat::Slack)
        return {{"text", texts.join("\n\n").replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")},
                {"mrkdwn", false},
                {"unfurl_links", false}};
    Json body = Json::array();
    for (const QString& text : texts)
        body.push_back({{"type", "RichTextBlock"}, {"inlines", Json::array({{{"type", "TextRun"}, {"text", text}}})}});
    const Json card{{"type", "AdaptiveCard"}, {"version", "1.2"}, {"body", body}};
    return {{"type", "message"},
            {"attachments",
             Json::array({{{"contentType", "application/vnd.microsoft.card.adaptive"}, {"content", card}}})}};
}

/// Returns when the loop is told to quit, and throws when the work is cancelled.
void runUnlessCancelled(QEventLoop& loop) {
    const Cancel cancel = Cancel::current();
    QTimer watch;
    watch.callOnTimeout([&] {
        if (cancel.requested())
            loop.quit();
    });
    watch.start(30);
    loop.exec();
    cancel.check();
}

void post(const QUrl& url, const Json& message) {
    constexpr int tooManyRequests = 429;
    QEventLoop loop;
    QNetworkAccessManager network;
    QNetworkRequest request(url);
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    request.setTransferTimeout(20'000);
    for (int tries = 1;; ++tries) {
        const QNetworkReply* reply = network.post(request, jsonBytes(message));
        QObject::connect(reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
        runUnlessCancelled(loop);
        const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        if (status / 100 == 2)
            return;
        if (status == 0)
            throw Error(
                Tr::tr("The webhook at %1 cannot be reached. Check the network and its address.").arg(url.host()));
        if (status != tooManyRequests || tries == 3)
            throw Error(Tr::tr("The webhook at %1 answered with status %2. Check its address, and whether it is one of "
                               "Slack or of Teams.")
                            .arg(url.host(), QString::number(status)));
        QTimer::singleShot(std::chrono::seconds(std::clamp(reply->rawHeader("Retry-After").toInt(), 1, 30)), &loop,
                           &QEventLoop::quit);
        runUnlessCancelled(loop);
    }
}

} // namespace

void saveWebhook(const QString& root, const QString& address) {
    webhookUrl(address);
    quality::writeSecret(keychainKey(root), address.trimmed());
}

int postNewItems(const Inbox& inbox, const QString& root, Chat chat) {
    QString address = qEnvironmentVariable("MESHWRIGHT_WEBHOOK");
    if (address.isEmpty())
        address = quality::readSecret(keychainKey(root));
    if (address.isEmpty())
        throw Error(
            Tr::tr("There is no webhook's address. Set MESHWRIGHT_WEBHOOK, or enter it in the inbox's settings."));
    const QUrl url = webhookUrl(address);
    const QSet<QString> posted = Marks::of(root).posted;
    QStringList texts;
    QSet<QString> keys;
    int count = 0;
    const auto flush = [&] {
        if (texts.isEmpty())
            return;
        post(url, messageFor(chat, std::exchange(texts, {})));
        Marks::change(root, [&](Marks& marks) { marks.posted += keys; });
    };
    for (const Item& item : inbox.items) {
        if (item.isDone || posted.contains(item.key))
            continue;
        const QString text = chatText(item, inbox);
        if (texts.join(' ').size() + text.size() > longestMessage)
            flush();
        texts << text;
        keys << item.key;
        ++count;
    }
    flush();
    return count;
}

} // namespace mw::requests
