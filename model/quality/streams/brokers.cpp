#include "model/quality/streams/brokers.h"

#include "model/base/http.h"
#include "model/base/secrets.h"
#include "model/base/tr.h"
#include "model/contract/variables.h"
#include "model/quality/engines/engine.h"
#include "model/quality/engines/trust.h"
#include "model/quality/results/errors.h"

#include <QRegularExpression>

namespace mw::quality {
namespace {

constexpr int usualBrokerPort = 9092;
constexpr int usualPatienceSeconds = 10;

struct Bootstrap {
    std::vector<BrokerAddress> addresses;
    std::optional<Login> login;
};

/// With a login, only the brokers that it is for. Else a contract could list a stranger's beside them.
Bootstrap bootstrapOf(const Server& server, const RunOptions& options) {
    Bootstrap trusted;
    for (const BrokerAddress& address : brokersOf(server)) {
        const std::optional<Login> login = loginFor(address.host, address.port, options.login);
        if (!trusted.login)
            trusted.login = login;
        if (login && login->user == trusted.login->user && login->secret == trusted.login->secret)
            trusted.addresses.push_back(address);
    }
    return trusted.login ? trusted : Bootstrap{brokersOf(server)};
}

QString mechanismOf(const Server& server, const Login& login) {
    const QString written = withDefaults(serverField(server, "saslMechanism")).trimmed().toUpper();
    if (login.isToken)
        return "OAUTHBEARER";
    if (!QStringList{"", "PLAIN", "SCRAM-SHA-256", "SCRAM-SHA-512"}.contains(written))
        throw Error(Tr::tr("The saslMechanism “%1” cannot be used with a password. Write PLAIN, SCRAM-SHA-256 or "
                           "SCRAM-SHA-512, or log in with a token.")
                        .arg(written));
    return written.isEmpty() ? "PLAIN" : written;
}

Json connectionTo(const Server& server, const Bootstrap& bootstrap) {
    const Login login = bootstrap.login.value_or(Login());
    const QString mechanism = login.secret.isEmpty() ? QString() : mechanismOf(server, login);
    // A secret never travels in the clear, and with SCRAM it does not travel at all.
    const bool sendsSecret = !mechanism.isEmpty() && !mechanism.startsWith("SCRAM");
    bool usesTls = login.requiresTls || !login.caFile.isEmpty() || !login.clientFile.isEmpty();
    QStringList addresses;
    for (const BrokerAddress& address : bootstrap.addresses) {
        addresses << address.text();
        usesTls = usesTls || address.asksForTls || (sendsSecret && !isThisComputer(address.host));
    }
    Json settings{{"bootstrap.servers", addresses.join(',')},
                  {"security.protocol", QString(mechanism.isEmpty() ? "" : "sasl_") + (usesTls ? "ssl" : "plaintext")}};
    if (!login.caFile.isEmpty())
        settings["ssl.ca.location"] = login.caFile;
    if (!login.clientFile.isEmpty())
        settings.update({{"ssl.certificate.location", login.clientFile}, {"ssl.key.location", login.clientFile}});
    if (!mechanism.isEmpty())
        settings["sasl.mechanism"] = mechanism;
    if (!mechanism.isEmpty() && !login.isToken)
        settings.update({{"sasl.username", login.user}, {"sasl.password", login.secret}});
    const int patience = qEnvironmentVariableIntValue("MESHWRIGHT_BROKER_TIMEOUT");
    Json connection{{"settings", settings}, {"patience", 1000 * (patience > 0 ? patience : usualPatienceSeconds)}};
    if (!mechanism.isEmpty() && login.isToken)
        connection["token"] = login.secret;
    return connection;
}

} // namespace

bool isKafka(const Server& server) {
    return server.type.compare("kafka", Qt::CaseInsensitive) == 0;
}

const Server& kafkaServerOf(const Contract& contract, const QString& name) {
    for (const Server& server : contract.servers)
        if (isKafka(server) && (name.isEmpty() || server.name == name))
            return server;
    throw Error(name.isEmpty() ? Tr::tr("The contract has no server of type kafka. Add one.")
                               : Tr::tr("The contract has no Kafka server “%1”. Check the name.").arg(name));
}

QString topicOf(const Contract& contract, const SchemaObject& object) {
    QString topic = meantText(customProperty(object.node, "topic"));
    for (const Server& server : contract.servers)
        if (topic.isEmpty() && isKafka(server) && contract.objects.size() == 1)
            topic = withDefaults(serverField(server, "topic"));
    return topic.isEmpty() ? object.storedName() : topic;
}

Subject subjectOf(const Contract& contract, const SchemaObject& object) {
    const QString name = meantText(customProperty(object.node, "subject"));
    const QString group = meantText(customProperty(object.node, "registryGroup"));
    return {name.isEmpty() ? topicOf(contract, object) + "-value" : name, group.isEmpty() ? contract.domain : group};
}

QString registryOf(const Server& server) {
    return serverField(server, "schemaRegistryUrl").trimmed();
}

std::chrono::seconds spanNamed(const QString& written) {
    const double seconds = durationSeconds(written).value_or(0);
    if (seconds < 1)
        throw Error(mw::Tr::tr("“%1” is no span of time. Write a number and a unit, such as 2h.").arg(written));
    // No message is older than the count of time itself.
    return std::chrono::seconds(qint64(std::min(seconds, double(QDateTime::currentSecsSinceEpoch() - 1))));
}

QString BrokerAddress::text() const {
    return (host.contains(':') ? '[' + host + ']' : host) + ':' + QString::number(port);
}

std::vector<BrokerAddress> brokersOf(const Server& server) {
    static const QRegularExpression separator(R"([,\s]+)");
    const int port = expandVariables(serverField(server, "port")).toInt();
    std::vector<BrokerAddress> addresses;
    for (const QString& written : expandVariables(serverField(server, "host")).split(separator, Qt::SkipEmptyParts)) {
        // SASL_SSL is no scheme of an address, so it is taken off by hand.
        const QUrl url("//" + written.section("://", -1));
        if (url.host().isEmpty() || !url.userInfo().isEmpty())
            throw Error(
                Tr::tr("The host of the server “%1” is no list of brokers. Write host:port, with commas between "
                       "several.")
                    .arg(server.name));
        addresses.push_back(
            {url.host(), url.port(port > 0 ? port : usualBrokerPort), written.contains("ssl://", Qt::CaseInsensitive)});
    }
    if (addresses.empty())
        throw Error(Tr::tr("The server “%1” has no host. Add one.").arg(server.name));
    return addresses;
}

bool hasBrokerLogin(const Server& server, const RunOptions& options) {
    return bootstrapOf(server, options).login.has_value();
}

Brokers::Brokers(const QString& root, const Server& server, const RunOptions& options, const Budget& budget)
    : helper_(budget), shownHost_(serverField(server, "host")) {
    const Bootstrap bootstrap = bootstrapOf(server, options);
    if (!bootstrap.login)
        requireConsent(root, options.allowedVariables, variablesUsed(shownHost_ + serverField(server, "port")),
                       shownHost_);
    connection_ = connectionTo(server, bootstrap);
    secret_ = bootstrap.login.value_or(Login()).secret;
}

Json Brokers::ask(const char* action, const QString& topic, Json request) {
    request.update(connection_);
    request.update({{"do", action}, {"topic", topic}});
    try {
        return helper_.ask(request);
    } catch (const Stopped&) {
        throw;
    } catch (const Error& error) {
        throw Error(explain(secret_.isEmpty() ? error.message() : masked(error.message(), {secret_}), topic));
    }
}

QString Brokers::explain(const QString& complaint, const QString& topic) const {
    const auto says = [&](const char* pattern) {
        return complaint.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
    };
    if (says("unknown topic|invalid topic"))
        return Tr::tr("%1 has no topic “%2”. Name it in the table's custom property “topic”.").arg(shownHost_, topic);
    if (says("authorization failed"))
        return Tr::tr("Your login may not read the topic “%1” (%2). Ask for the right to describe and read it.")
            .arg(topic, complaint);
    if (says(R"(ssl handshake|certificate|ssl\.\w+\.location)"))
        return Tr::tr("TLS with %1 failed (%2). For a private certificate, give its CA file with your login.")
            .arg(shownHost_, complaint);
    if (!secret_.isEmpty() && says("authentication|sasl [a-z]"))
        return Tr::tr("%1 has refused the login (%2). Check it, and the server's saslMechanism.")
            .arg(shownHost_, complaint);
    return Tr::tr("The topic “%1” at %2 cannot be read (%3). Check the host, and whether it needs TLS or a login.")
        .arg(topic, shownHost_, complaint);
}

} // namespace mw::quality
