#include "model/contract/edits.h"
#include "tests/support/check.h"
#include "tests/support/teams.h"

#include <QEventLoop>
#include <QTcpServer>
#include <QTcpSocket>

#include <future>

using namespace mw;
using namespace mw::test;

namespace {

/// Runs `inbox --webhook` against a listener on loopback, which answers each post with the next of these statuses.
struct Posted {
    Output output;
    std::vector<Json> messages;

    Posted(const Scratch& clone, const QString& chat, QList<int> statuses) {
        QTcpServer server;
        REQUIRE(server.listen(QHostAddress::LocalHost));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("MESHWRIGHT_WEBHOOK",
                           QString("http://127.0.0.1:%1/hooks/secret-token").arg(server.serverPort()));
        environment.insert("no_proxy", "127.0.0.1");
        auto command = std::async(std::launch::async, [&] {
            return runProgram(programPath("meshwright"), {"inbox", "--webhook", chat}, clone.path(), environment);
        });
        while (command.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
            if (server.waitForNewConnection(20))
                serve(*server.nextPendingConnection(), statuses.isEmpty() ? 200 : statuses.takeFirst());
        output = command.get();
    }

private:
    void serve(QTcpSocket& client, int status) {
        QByteArray request;
        while (!request.endsWith("\n}\n") && client.waitForReadyRead(5000))
            request += client.readAll();
        messages.push_back(Json::parse(request.mid(request.indexOf("\r\n\r\n")).toStdString()));
        client.write("HTTP/1.0 " + QByteArray::number(status) + " X\r\nRetry-After: 1\r\nContent-Length: 0\r\n\r\n");
        client.waitForBytesWritten(5000);
        client.close();
    }
};

constexpr auto hostileReason = "<!channel> <b>*[x](http://example.com)* @all \x1b[2J";

} // namespace

TEST_CASE_METHOD(Teams,
                 "The inbox has deprecations of what I read with their days left, and the producer sees who stays",
                 "[requests][inbox]") {
    sales.edit(Retailer::orders, [](yaml::Editor& editor) {
        deprecate(editor, "/schema/0/properties/1", {QDate::currentDate().addDays(40), "note"});
        deprecate(editor, "/schema/0/properties/2", {QDate::currentDate().addDays(50)});
    });
    sales.land();
    const Json items = jsonOf(finance, {"inbox"})["items"];
    REQUIRE(items.size() == 1);
    CHECK((items[0]["kind"] == "deprecation" && items[0]["daysLeft"] == 40 && items[0]["request"].is_null()));
    CHECK(inboxOf(marketing).isEmpty());
    const Json producers = jsonOf(sales, {"inbox"});
    CHECK(producers["items"].empty());
    CHECK(producers["stillRead"].at(0)["affected"].at(0)["id"] == "finance.revenue");
    CHECK(producers["stillRead"].at(1)["affected"].empty());
}

TEST_CASE_METHOD(Teams, "A new major stays in the inbox until its reader has moved", "[requests][inbox]") {
    const Scratch logistics;
    SECTION("beside the old") {
        sales.write("sales/orders.v2.odcs.yaml", sales.read(Retailer::orders).replace("1.0.0", "2.0.0"));
    }
    SECTION("in its place") {
        sales.replace(Retailer::orders, "1.0.0", "2.0.0");
    }
    sales.land();
    sales.cloneInto(logistics);
    workFor(logistics, "logistics");
    CHECK(inboxOf(logistics) == QStringList{"new-major sales.orders"});
    CHECK(sales.meshwright({"inbox"}).out.contains("logistics: board"));
    jsonOf(logistics, {"migrate", "logistics.board", "--to", "sales.orders"});
    jsonOf(logistics, {"publish"});
    CHECK(inboxOf(logistics).isEmpty());
    CHECK_FALSE(sales.meshwright({"inbox"}).out.contains("logistics: board"));
}

TEST_CASE_METHOD(Teams, "After a rename has landed, those who still use the old name are told, and can migrate",
                 "[requests][inbox]") {
    sales.replace(Retailer::orders, "id: total\n        name: total", "name: gross");
    jsonOf(sales, {"request", "--name", "drop"});
    approveAll();
    jsonOf(sales, {"publish", "--request", "drop"});
    CHECK(inboxOf(finance) == QStringList{"new-major sales.orders"});
    finance.git({"pull", "-q"});
    CHECK(jsonOf(finance, {"migrate", "finance.revenue", "--to", "sales.orders@2"})["done"]
              .at(0)["message"]
              .get<QString>()
              .contains("Check that it means the same"));
    jsonOf(finance, {"publish"});
    CHECK(inboxOf(finance).isEmpty());
}

TEST_CASE_METHOD(Teams, "A subscription is new for two weeks, and one that asks until it is answered",
                 "[requests][inbox]") {
    sales.subscribe("audit/old.odps.yaml", "audit.old", "id");
    sales.write(
        "audit/asks.odps.yaml",
        productText(
            "audit.asks",
            "{name: in, contractId: sales.orders, version: 1.0.0, customProperties: [{property: status, value: requested}]}"));
    sales.land(20);
    sales.subscribe("audit/new.odps.yaml", "audit.new", "id");
    sales.land();
    const QByteArray listed = sales.meshwright({"inbox"}).out;
    CHECK(inboxOf(sales) == QStringList(2, "subscription sales.orders"));
    CHECK((listed.contains("audit.asks asks to read Orders") && listed.contains("audit.new now reads Orders")));
}

TEST_CASE_METHOD(Teams, "What others wrote stays text in the terminal, in Markdown and in a chat",
                 "[requests][inbox]") {
    sales.removeTotal();
    jsonOf(sales, {"request", "--name", "--x $(y) ..z", "-m", hostileReason});
    CHECK(sales.remote.git({"branch", "--list", "request/*"}) == "request/x-y-z");
    CHECK_FALSE(finance.meshwright({"inbox"}).out.contains('\x1b'));
    CHECK(finance.meshwright({"inbox", "--format", "markdown"})
              .out.contains(R"(\<!channel\> \<b\>\*\[x\](http://example.com)\* @&#8288;all)"));
    const Json slack = Posted(finance, "slack", {}).messages.at(0);
    CHECK(slack["mrkdwn"] == false);
    CHECK(slack["text"].get<QString>().contains("&lt;!channel&gt;"));
    const Json card = Posted(marketing, "teams", {}).messages.at(0)["attachments"].at(0);
    CHECK(card["contentType"] == "application/vnd.microsoft.card.adaptive");
    CHECK(card["content"]["body"].at(0)["inlines"].at(0)["type"] == "TextRun");
}

TEST_CASE_METHOD(Teams, "A webhook carries each item once, tries again, and keeps its address secret",
                 "[requests][inbox]") {
    askToDropTotal();
    const Posted refused(finance, "slack", {404});
    CHECK(refused.output.exit == 2);
    CHECK((refused.output.err.contains("status 404") && !refused.output.err.contains("secret-token")));
    const Posted limited(finance, "slack", {429});
    CHECK((limited.output.exit == 0 && limited.messages.size() == 2));
    CHECK(limited.messages.at(1)["text"].get<QString>().contains("orders.total was removed"));
    CHECK(Posted(finance, "slack", {}).messages.empty());
}
