#include "tests/support/check.h"
#include "tests/support/teams.h"

#include <QDate>
#include <QFile>

using namespace mw;
using namespace mw::test;

namespace {

QString dayIn(int days) {
    return QDate::currentDate().addDays(days).toString(Qt::ISODate);
}

} // namespace

TEST_CASE_METHOD(Teams, "Three clones go through request, objection, amendment, approval, migration and publish",
                 "[requests]") {
    finance.write("finance/view.sql", "create view finance.v as\nselect id, total from orders where total > 0;\n");
    finance.commitAll();
    finance.git({"push", "-q"});
    sales.git({"pull", "-q"});
    const QByteArray original = sales.read(Retailer::orders);

    sales.removeTotal();
    const Json asked = jsonOf(sales, {"request", "--name", "total", "-m", "It misleads", "--wanted", dayIn(10)});
    CHECK(asked["request"] == "total");
    CHECK(sales.read(Retailer::orders) == original);
    CHECK(sales.git({"status", "--short", "--branch"}) == "## main...origin/main");
    CHECK(sales.remote.git({"show", "request/total:sales/orders.odcs.yaml"}).contains("version: 2.0.0"));

    const Json item = jsonOf(finance, {"inbox"})["items"].at(0);
    CHECK((item["kind"] == "request" && item["contract"] == "sales.orders" && item["request"] == "total"));
    CHECK(item["daysLeft"] == 10);
    CHECK(item["lines"].at(0) == "orders.total was removed.");
    CHECK(QString::fromStdString(item["affected"].dump()).contains(R"("file":"finance/view.sql","line":2)"));
    finance.write("finance/scratch.txt", "mine");
    const QString work = finance.git({"status", "--short"}) + finance.git({"for-each-ref", "refs/heads"});
    jsonOf(finance, {"object", "--request", "total", "--reason", "We book revenue from it"});
    CHECK(finance.git({"status", "--short"}) + finance.git({"for-each-ref", "refs/heads"}) == work);
    CHECK(inboxOf(finance).isEmpty());
    CHECK(inboxOf(sales) == QStringList{"answer sales.orders"});
    CHECK(stances("total") == "finance objecting, marketing waiting");
    CHECK(jsonOf(sales, {"publish", "--request", "total"}, 1)["result"] == "blocked");

    sales.git({"switch", "-q", "request/total"});
    sales.write(Retailer::orders, QByteArray(original).replace("name: total", "name: gross"));
    jsonOf(sales, {"request", "-m", "Renamed instead"});
    sales.git({"switch", "-q", "main"});
    CHECK(stances("total") == "finance waiting, marketing waiting");
    CHECK(inboxOf(finance) == QStringList{"request sales.orders"});

    CHECK(jsonOf(finance, {"migrate", "finance", "--to", "sales.orders", "--request", "total"})["files"].size() == 2);
    jsonOf(finance, {"request", "--name", "total", "--join"});
    approveAll("total");
    CHECK(stances("total") == "finance approved, marketing approved");
    const Json landed = jsonOf(sales, {"publish", "--request", "total"});
    CHECK(landed["result"] == "pushed");
    CHECK(sales.remote.git({"tag", "--points-at", "main"}).contains("sales.orders/v2.0.0"));
    CHECK(published("finance/view.sql").contains("select id, gross as total from orders where gross > 0"));
    CHECK(published(Retailer::revenue).contains("sales.orders.orders.gross"));
    CHECK(sales.remote.git({"branch", "--format=%(refname:short)"}) == "main");
    CHECK(sales.git({"branch", "--format=%(refname:short)"}) == "main");
    CHECK(sales.read(Retailer::orders).contains("name: gross"));
    CHECK(sales.meshwright({"lint"}).exit == 0);
    CHECK(inboxOf(finance).isEmpty());
    CHECK(jsonOf(sales, {"publish", "--request", "total"})["result"] == "nothingToDo");
}

TEST_CASE_METHOD(Teams, "An amendment voids only the answers whose part changed", "[requests]") {
    const Scratch audit;
    sales.subscribe("audit/reader.odps.yaml", "audit.reader", "note");
    sales.land();
    sales.cloneInto(audit);
    workFor(audit, "audit");
    sales.replace(Retailer::orders, "note\n        logicalType: string", "note\n        logicalType: integer");
    askToDropTotal();
    approveAll();
    jsonOf(audit, {"approve", "--request", "drop"});
    CHECK(stances() == "audit approved, finance approved, marketing approved");

    sales.removeNote();
    jsonOf(sales, {"request", "--name", "drop"});
    CHECK(stances() == "audit waiting, finance approved, marketing approved");
    CHECK(sales.meshwright({"publish", "--request", "drop"}).exit == 1);
    // What was last fetched is all that an approval agrees to.
    CHECK(jsonOf(audit, {"approve", "--request", "drop"}, 1)["result"] == "changed");
    jsonOf(audit, {"approve", "--request", "drop"});
    jsonOf(sales, {"publish", "--request", "drop"});
    CHECK((!published(Retailer::orders).contains("note") && !published(Retailer::orders).contains("total")));
}

TEST_CASE_METHOD(Teams, "Two requests on one contract both land, each with its own version", "[requests]") {
    sales.subscribe("finance/notes.odps.yaml", "finance.notes", "note");
    sales.land();
    askToDropTotal();
    sales.removeNote();
    const QString second = jsonOf(sales, {"request"})["request"];
    CHECK(second == "orders-note-change");
    approveAll();
    jsonOf(finance, {"approve", "--request", second});
    CHECK(jsonOf(sales, {"publish", "--request", "drop"})["tags"].at(0) == "sales.orders/v2.0.0");
    CHECK(jsonOf(sales, {"publish", "--request", second})["tags"].at(0) == "sales.orders/v3.0.0");
}

TEST_CASE_METHOD(Teams, "A consumer that appears meanwhile is asked", "[requests]") {
    askToDropTotal();
    approveAll();
    sales.subscribe("audit/reader.odps.yaml", "audit.reader", "total");
    sales.land();
    const Json stopped = jsonOf(sales, {"publish", "--request", "drop"}, 1);
    CHECK(stopped["message"].get<QString>().contains("It waits for audit."));
    const Scratch audit;
    sales.cloneInto(audit);
    workFor(audit, "audit");
    CHECK(inboxOf(audit) == QStringList{"request sales.orders"});
    jsonOf(audit, {"approve", "--request", "drop"});
    jsonOf(sales, {"publish", "--request", "drop"});
}

TEST_CASE_METHOD(Teams, "The producer's own consumer is asked only when the request does not mend it", "[requests]") {
    sales.subscribe("sales/own.odps.yaml", "sales.own", "note");
    sales.land();
    sales.removeNote();
    const bool mends = GENERATE(true, false);
    if (mends)
        sales.subscribe("sales/own.odps.yaml", "sales.own", "id");
    jsonOf(sales, {"request", "--name", "drop"});
    CHECK(stances() == (mends ? "" : "sales waiting"));
    if (!mends)
        jsonOf(sales, {"approve", "--request", "drop"});
    jsonOf(sales, {"publish", "--request", "drop"});
}

TEST_CASE_METHOD(Teams, "A later day holds, also after the approval", "[requests]") {
    askToDropTotal();
    approveAll();
    jsonOf(finance, {"object", "--request", "drop", "--until", dayIn(30)});
    CHECK(stances() == "finance delaying, marketing approved");
    jsonOf(sales, {"request", "--name", "drop", "--no-edits", "--wanted", dayIn(30)});
    CHECK(stances() == "finance waiting, marketing approved");
    jsonOf(finance, {"approve", "--request", "drop"});
    CHECK(stances() == "finance approved, marketing approved");
    CHECK(jsonOf(sales, {"publish", "--request", "drop"}, 1)["message"].get<QString>().contains("only from " +
                                                                                                dayIn(30)));
    jsonOf(finance, {"approve", "--request", "drop", "--not-before", dayIn(0)});
    jsonOf(sales, {"publish", "--request", "drop"});
}

TEST_CASE_METHOD(Teams, "An objection blocks, also in check and beside a waiver", "[requests]") {
    sales.removeTotal();
    REQUIRE(sales.meshwright({"waive", "--reason", "Urgent", "--expires", dayIn(3)}).exit == 0);
    jsonOf(sales, {"request", "--name", "drop"});
    CHECK(sales.meshwright({"check", "--head", "origin/request/drop"}).exit == 0);
    jsonOf(finance, {"object", "--request", "drop", "--reason", "No"});
    CHECK(sales.meshwright({"publish", "--request", "drop"}).exit == 1);
    const Output checked = sales.meshwright({"check", "--head", "origin/request/drop"});
    CHECK(checked.exit == 1);
    CHECK(checked.out.contains("review/objection"));
}

TEST_CASE_METHOD(Teams, "An edit of another domain's contract takes that domain's approval", "[requests]") {
    finance.write(Retailer::orders, finance.read(Retailer::orders).replace("value: 4", "value: 2"));
    jsonOf(finance, {"request", "--name", "quicker"});
    CHECK(inboxOf(sales) == QStringList{"request sales.orders"});
    CHECK(finance.meshwright({"publish", "--request", "quicker"}).exit == 1);
    CHECK(finance.meshwright({"approve", "sales", "--request", "quicker"}).err.contains("not for sales"));
    workFor(finance, "sales");
    finance.git({"config", "user.email", "finance@example.com"});
    CHECK(finance.meshwright({"approve", "--request", "quicker"}).err.contains("would not count"));
    jsonOf(sales, {"approve", "--request", "quicker"});
    jsonOf(finance, {"publish", "--request", "quicker"});
}

TEST_CASE_METHOD(Teams, "A withdrawn request leaves the inbox, and its change is kept", "[requests]") {
    if (GENERATE(false, true))
        sales.remote.git({"config", "receive.denyDeletes", "true"});
    askToDropTotal();
    jsonOf(finance, {"object", "--request", "drop", "--reason", "No"});
    CHECK(inboxOf(marketing).size() == 1);
    CHECK(finance.meshwright({"request", "--name", "drop", "--withdraw"}).exit == 2);
    jsonOf(sales, {"request", "--name", "drop", "--withdraw"});
    CHECK(inboxOf(marketing) == QStringList{"withdrawal sales.orders"});
    CHECK(marketing.meshwright({"approve", "--request", "drop"}).exit == 2);
    CHECK(sales.git({"diff", "--name-only", "main", "withdrawn/drop"}) == Retailer::orders);
}

TEST_CASE_METHOD(Teams, "Another's request is not amended by taking its name", "[requests]") {
    askToDropTotal();
    finance.write(Retailer::revenue, finance.read(Retailer::revenue) + "# Ours\n");
    CHECK(finance.meshwright({"request", "--name", "drop"}).err.contains("a request of sales"));
    finance.write(Retailer::forecast, finance.read(Retailer::forecast) + "# Theirs\n");
    CHECK(finance.meshwright({"request", "--name", "drop", "--join"}).err.contains("not a file of your domains"));
    CHECK(finance.git({"status", "--short"}).count('M') == 2);
}

TEST_CASE_METHOD(Teams, "The hook that refuses a blocked push lets requests and answers through", "[requests]") {
    for (const Scratch* clone : std::initializer_list<const Scratch*>{&sales, &finance})
        REQUIRE(clone->meshwright({"init", "--hook"}).exit == 0);
    QFile::remove(sales.path(settingsFileName));
    askToDropTotal();
    approveAll();
    jsonOf(sales, {"publish", "--request", "drop"});
}

TEST_CASE("Requests work in a subfolder, from a clone of one branch", "[requests]") {
    const Teams teams;
    const Retailer& sales = teams.sales;
    sales.write("mesh/meshwright.yaml", "version: 1\n");
    sales.git({"mv", "sales", "finance", "marketing", "logistics", "mesh"});
    sales.land();
    const Scratch narrow;
    narrow.git({"clone", "-q", "--single-branch", sales.remote.path(), "."});
    workFor(narrow, "finance");
    sales.replace("mesh/sales/orders.odcs.yaml", "logicalType: number", "logicalType: string");
    jsonOf(sales, {"request", "--repo", "mesh", "--name", "drop"});
    CHECK(jsonOf(narrow, {"inbox", "--repo", "mesh"})["items"].size() == 1);
    jsonOf(narrow, {"approve", "--repo", "mesh", "--request", "drop"});
    teams.marketing.git({"pull", "-q"});
    jsonOf(teams.marketing, {"approve", "--repo", "mesh", "--request", "drop"});
    jsonOf(sales, {"publish", "--repo", "mesh", "--request", "drop"});
    CHECK(teams.published("mesh/.meshwright/requests/drop.yaml").startsWith("version: 1\n"));
}

TEST_CASE("whoami suggests, sets and is overridden", "[requests]") {
    const Retailer shop("domains: {logistics: {members: [TEST@example.com]}}\n");
    shop.write("CODEOWNERS", "/marketing/ test@example.com\n");
    shop.replace(Retailer::revenue, "name: Finance team", "members: [{username: test@example.com}]");
    const Json unset = jsonOf(shop, {"whoami"});
    CHECK((unset["name"] == "Test Team" && unset["email"] == "test@example.com" && unset["domains"].empty()));
    CHECK(unset["suggested"] == Json{"finance", "logistics", "marketing"});
    CHECK(shop.meshwright({"inbox"}).err.contains("whoami"));
    CHECK(shop.meshwright({"whoami", "--domain", "slaes"}).err.contains("finance, logistics, marketing, sales"));
    CHECK(jsonOf(shop, {"whoami", "--domain", "Sales", "--domain", "finance"})["domains"] == Json{"sales", "finance"});
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("MESHWRIGHT_DOMAIN", "marketing");
    CHECK(
        runProgram(programPath("meshwright"), {"whoami"}, shop.path(), environment).out.contains("domains: marketing"));
    CHECK(jsonOf(shop, {"whoami", "--domain", ""})["domains"].empty());
}
