// What a request may do to another domain's files and words, and what that domain is told.
#include "model/requests/withdrawing.h"
#include "tests/support/check.h"
#include "tests/support/teams.h"

#include <QFile>

using namespace mw;
using namespace mw::test;

namespace {

constexpr auto view = "finance/view.sql";
const QByteArray viewText = "create view finance.v as\nselect id, total, note from sales.orders;\n";

struct TeamsWithCode : Teams {
    TeamsWithCode() {
        sales.write(view, viewText);
        sales.land();
        for (const Scratch* clone : {&finance, &marketing})
            clone->git({"pull", "-q"});
    }
};

} // namespace

TEST_CASE_METHOD(TeamsWithCode, "An edit of another domain's code asks that domain again", "[requests]") {
    askToDropTotal();
    approveAll();
    SECTION("an edit") {
        sales.write(view, "create view finance.v as select note as total from sales.orders;\n");
    }
    SECTION("a deletion") {
        QFile::remove(sales.path(view));
    }
    CHECK(sales.meshwright({"request", "--name", "drop"}).out.contains(view));
    CHECK(stances() == "finance waiting, marketing approved");
    CHECK(finance.meshwright({"inbox"}).out.contains("Your code in finance/view.sql is"));
    CHECK(jsonOf(sales, {"publish", "--request", "drop"}, 1)["result"] == "blocked");
    CHECK(finance.meshwright({"approve", "--request", "drop"}).out.contains("Your code in finance/view.sql is"));
    CHECK(jsonOf(sales, {"publish", "--request", "drop"})["result"] == "pushed");
}

TEST_CASE_METHOD(Teams, "An objection stands against the same change by any way, until the request is withdrawn",
                 "[requests]") {
    askToDropTotal();
    SECTION("an earlier state of the request, with its approvals") {
        approveAll();
        sales.git({"fetch", "-q"});
        sales.git({"merge", "-q", "origin/request/drop"});
    }
    SECTION("a waiver") {
        sales.removeTotal();
        sales.replace(Retailer::orders, "1.0.0", "2.0.0");
        REQUIRE(sales.meshwright({"waive", "--reason", "Urgent", "--expires", "2999-01-01"}).exit == 0);
    }
    CHECK(sales.meshwright({"check"}).exit == 0);
    jsonOf(finance, {"object", "--request", "drop", "--reason", "We need it"});
    sales.git({"fetch", "-q"});
    const Output checked = sales.meshwright({"check"});
    CHECK(checked.exit == 1);
    CHECK(checked.out.contains("We need it"));
    CHECK(jsonOf(sales, {"publish"}, 1)["result"] == "blocked");
    jsonOf(sales, {"request", "--name", "drop", "--withdraw"});
    CHECK(sales.meshwright({"check"}).exit == 0);
}

TEST_CASE_METHOD(TeamsWithCode, "A withdrawal is told with its note, and loses none of the edits that joined",
                 "[requests]") {
    askToDropTotal();
    const QByteArray edited = QByteArray(viewText).replace("total, ", "");
    finance.write(view, edited);
    finance.write("finance/scratch.sql", "select 1");
    CHECK(finance.meshwright({"request", "--name", "drop", "--join"}).out.contains("Not in it: finance/scratch.sql."));
    CHECK(sales.meshwright({"inbox"}).out.contains("added the edits of finance"));
    jsonOf(sales, {"request", "--name", "drop", "--withdraw", "-m", "Not this year"});

    const Json item = jsonOf(finance, {"inbox"})["items"].at(0);
    CHECK(item["kind"] == "withdrawal");
    CHECK(item["lines"][0].get<QString>().endsWith("Not this year"));
    const QString commit = item["lines"][1].get<QString>().section("commit ", 1).section(':', 0, 0);
    CHECK(finance.git({"show", commit + ':' + view}) == edited.trimmed());

    finance.write(view, "-- Since then.\n" + viewText);
    CHECK(requests::mergedIntoMine(*Mesh::load(finance.path()), {{view, edited}}).at(0).bytes.value() ==
          "-- Since then.\n" + edited);
    finance.write(view, QByteArray(viewText).replace("id, ", ""));
    CHECK(errorOf([&] {
              requests::mergedIntoMine(*Mesh::load(finance.path()), {{view, edited}});
          }).contains("same part"));
}

TEST_CASE_METHOD(Teams, "A domain that a request does not reach cannot add to it", "[requests]") {
    askToDropTotal();
    workFor(marketing, "logistics");
    marketing.write("logistics/new.sql", "select 1");
    CHECK(marketing.meshwright({"request", "logistics/new.sql", "--name", "drop", "--join"})
              .err.contains("does not reach your domains"));
}

TEST_CASE_METHOD(TeamsWithCode, "Code that has followed only one of two renames is still told, and migrates",
                 "[requests]") {
    for (const auto& [old, now] : {std::pair<QByteArray, QByteArray>("total", "gross"), {"note", "remark"}}) {
        sales.replace(Retailer::orders, "name: " + old, "name: " + now);
        jsonOf(sales, {"request", "--name", now});
        for (const Scratch* clone : {&finance, &marketing})
            clone->meshwright({"approve", "--request", now});
        jsonOf(sales, {"publish", "--request", now});
    }
    finance.git({"fetch", "-q"});
    CHECK(finance.meshwright({"migrate", "finance", "--to", "sales.orders"}).err.contains("Get updates first."));
    finance.git({"pull", "-q"});
    finance.write(view, QByteArray(viewText).replace("note", "remark as note"));
    finance.commitAll();
    finance.git({"push", "-q"});
    CHECK(finance.meshwright({"inbox"}).out.contains(view));
    finance.meshwright({"migrate", "finance", "--to", "sales.orders"});
    CHECK(finance.read(view).contains("select id, gross as total, remark as note from"));
}

TEST_CASE_METHOD(TeamsWithCode, "Code is not moved to a replacement of another type", "[requests]") {
    sales.addColumn("spelled_out");
    sales.edit(Retailer::orders, [](yaml::Editor& editor) {
        deprecate(editor, "/schema/0/properties/1", {QDate(2999, 1, 1), "spelled_out"});
    });
    sales.land();
    CHECK(sales.meshwright({"migrate", "finance", "--to", "sales.orders"})
              .out.contains("which is of another type (string)"));
    CHECK(sales.read(view) == viewText);
}

TEST_CASE_METHOD(TeamsWithCode, "An objection to an edit of code stands when that is published by itself",
                 "[requests]") {
    const QByteArray edited = QByteArray(viewText).replace("total", "2 * total as total");
    sales.write(view, edited);
    jsonOf(sales, {"request", "--name", "double"});
    jsonOf(finance, {"object", "--request", "double", "--reason", "It is ours"});
    sales.git({"fetch", "-q"});
    sales.write(view, edited);
    CHECK(jsonOf(sales, {"publish"}, 1)["result"] == "blocked");
}
