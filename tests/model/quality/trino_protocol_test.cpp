#include "model/base/json.h"
#include "model/quality/engines/engine.h"
#include "tests/model/quality/quality_check.h"

#include <QFile>
#include <QSslKey>
#include <QSslServer>
#include <QStandardPaths>

using namespace mw;
using namespace mw::quality;
using namespace mw::test;

namespace {

/// Plays the answers that a real Trino gives only under load or when it is failing.
class ScriptedTrino {
public:
    explicit ScriptedTrino(QTcpServer& server) : server_(server) {
        server.listen(QHostAddress::LocalHost);
        QObject::connect(&server, &QTcpServer::pendingConnectionAvailable, &server, [this] {
            QTcpSocket* socket = server_.nextPendingConnection();
            QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { answer(*socket); });
        });
    }

    void page(Json content, const char* next = nullptr) {
        content["id"] = "q";
        if (next)
            content["nextUri"] = "http://elsewhere.invalid" + std::string(next);
        status(200, QByteArray::fromStdString(content.dump()));
    }
    void status(int code, const QByteArray& body = {}) {
        answers_ << "HTTP/1.1 " + QByteArray::number(code) +
                        " X\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body;
    }
    std::unique_ptr<Connection> connect(const Login& login = {}) const {
        return trinoEngine().connect(
            {.host = "127.0.0.1", .port = server_.serverPort(), .login = login, .hasLogin = true}, {cancel});
    }

    QStringList requests;
    QByteArray heard;
    Cancel cancel;

private:
    void answer(QTcpSocket& socket) {
        const QByteArray bytes = socket.readAll();
        heard += bytes;
        if (!bytes.contains(" HTTP/1.1"))
            return;
        requests << bytes.left(bytes.indexOf(" HTTP/1.1"));
        if (!answers_.isEmpty())
            socket.write(answers_.takeFirst());
        else if (bytes.startsWith("DELETE"))
            socket.write("HTTP/1.1 204 X\r\n\r\n");
        else
            cancel.request();
    }

    QTcpServer& server_;
    QByteArrayList answers_;
};

} // namespace

TEST_CASE("Trino's pages are followed, with retries, on the same server only", "[quality][trino]") {
    QTcpServer server;
    ScriptedTrino trino(server);
    trino.status(503);
    trino.page({}, "/v1/1");
    trino.status(502);
    trino.status(429);
    trino.page({{"data", Json::parse(R"([[1, "a"]])")}}, "/v1/2");
    trino.page({{"data", Json::parse("[[true, null]]")}});
    CHECK(trino.connect({.user = "me"})->query("SELECT 1") == Rows{{"1", "a"}, {"true", std::nullopt}});
    CHECK(trino.requests ==
          QStringList{"POST /v1/statement", "POST /v1/statement", "GET /v1/1", "GET /v1/1", "GET /v1/1", "GET /v1/2"});
    CHECK(trino.heard.toLower().contains("x-trino-user: me"));
}

TEST_CASE("Trino's errors are told, and Cancel deletes the query", "[quality][trino]") {
    QTcpServer server;
    ScriptedTrino trino(server);
    const auto connection = trino.connect();
    const auto failure = [&] { return errorOf([&] { connection->query("SELECT 1"); }); };
    trino.page({{"error", {{"message", "Access Denied"}, {"errorType", "USER_ERROR"}}}});
    CHECK(failure() == "Access Denied");
    trino.status(401);
    CHECK_MENTIONS(failure(), "refused the login");
    trino.status(200, "<html>");
    CHECK_MENTIONS(failure(), "does not answer as Trino");
    trino.page({}, "/v1/7");
    trino.status(500);
    CHECK_MENTIONS(failure(), "lost in mid-query");
    CHECK(trino.requests.last() == "DELETE /v1/7");
    trino.page({}, "/v1/9");
    CHECK_MENTIONS(failure(), "cancelled");
    CHECK(trino.requests.last() == "DELETE /v1/9");
}

TEST_CASE("Trino gets a password or token only over verified TLS", "[quality][trino]") {
    SKIP_UNLESS(!QStandardPaths::findExecutable("openssl").isEmpty() && QSslSocket::supportsSsl(),
                "OpenSSL is not installed");
    const Scratch folder;
    runProgram(
        "openssl",
        QString(
            "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out ca.pem -days 2 -subj /CN=test -addext subjectAltName=IP:127.0.0.1")
            .split(' '),
        folder.path());
    QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
    tls.setLocalCertificate(QSslCertificate(folder.read("ca.pem")));
    tls.setPrivateKey(QSslKey(folder.read("key.pem"), QSsl::Rsa));
    tls.setPeerVerifyMode(QSslSocket::VerifyNone);
    QSslServer server;
    server.setSslConfiguration(tls);
    ScriptedTrino trino(server);
    Login login{.user = "me", .secret = "pw"};
    CHECK_MENTIONS(errorOf([&] { trino.connect(login)->query("SELECT 1"); }), "No secure connection");
    CHECK(trino.heard.isEmpty());
    login.caFile = folder.path("ca.pem");
    for (const bool isToken : {false, true}) {
        login.isToken = isToken;
        trino.page({});
        trino.connect(login)->query("SELECT 1");
        CHECK(trino.heard.contains(isToken ? "Bearer pw" : "Basic bWU6cHc="));
    }
}
