#include "model/authoring/field_changes.h"
#include "model/authoring/rename.h"
#include "model/authoring/ways_out.h"
#include "model/authoring/whole_contract.h"
#include "model/catalog/facts.h"
#include "model/mesh/naming.h"
#include "model/project/project.h"
#include "tests/support/check.h"
#include "tests/support/retailer.h"
#include "tests/support/verdicts.h"

#include <QRegularExpression>
#include <ranges>

using namespace mw;
using namespace mw::test;
using Way = WaysOut::Way;

TEST_CASE("Each way out of a rename or removal lets the change pass, and edits no other team's file", "[authoring]") {
    const Retailer shop;
    shop.replace(Retailer::orders, "- id: total\n        name: total", "- name: total");
    shop.land();
    const bool renames = GENERATE(false, true);
    renames ? shop.replace(Retailer::orders, "name: total", "name: gross") : shop.removeTotal();
    const review::Review blocked = reviewOf(shop);
    const WaysOut ways(blocked.contracts.at(0), *blocked.head, QDate::currentDate());
    CHECK(ways.situation() == (renames ? "You are renaming total to gross." : "You are removing total."));
    REQUIRE(ways.offers().size() == (renames ? 4 : 3));
    CHECK(ways.offers().back().when.contains("Finance team"));
    for (const WaysOut::Offer& offer : ways.offers()) {
        const std::vector<FileChange> changes =
            ways.take(offer.way, {{ways.suggestedSunset(), "note", "Net is clearer."}, ways.dataPlaces()});
        CHECK(std::ranges::all_of(changes, [](const FileChange& change) { return change.path.startsWith("sales/"); }));
        const MeshPtr mesh = blocked.head->with(changes);
        INFO(offer.title.toStdString());
        CHECK((review::reviewChange(blocked.baseline, mesh).verdictOnceRaised() == review::Verdict::Pass) ==
              (offer.way != Way::AskConsent));
        const auto endings = catalog::endingsFor(*mesh, *mesh->contractFor("finance.revenue"), QDate::currentDate(), 5);
        if (offer.way == Way::Deprecate)
            CHECK(endings.at(0).text.contains(
                QRegularExpression(QString("^total of Orders goes in 37 days, on .*. Use %1. Net is clearer.$")
                                       .arg(renames ? "gross" : "note"))));
        if (offer.way == Way::NewMajor) {
            CHECK(endings.at(0).text.startsWith("Orders 1.0.0 goes in 37 days"));
            CHECK(mesh->contractFor("sales.orders", "2.0.0")->objects[0].storedName() == "orders_v2");
        }
    }
}

TEST_CASE("Many removed columns come back as deprecated, each with its comment", "[authoring]") {
    const Retailer shop;
    QByteArray columns;
    for (int i = 0; i < 30; ++i)
        columns += "      - name: c" + QByteArray::number(i) + " # kept\n        logicalType: string\n";
    const QByteArray slim = shop.read(Retailer::orders);
    shop.replace(Retailer::orders, "      - name: note\n", columns + "      - name: note\n");
    shop.land();
    shop.write(Retailer::orders, slim);
    const review::Review review = reviewOf(shop);
    const QByteArray text = review::deprecateInstead(review.contracts.at(0), {QDate(2099, 1, 1)}).bytes.value();
    CHECK(text.count("# kept") == 30);
    CHECK(text.count("2099-01-01") == 30);
}

TEST_CASE("History holds each commit against its own parent, and one field can be restored", "[authoring]") {
    const Retailer shop;
    shop.git({"switch", "-q", "-c", "topic"});
    shop.replace(Retailer::orders, "logicalType: number", "logicalType: integer");
    shop.commitAll("Retype");
    shop.git({"switch", "-q", "main"});
    shop.replace(Retailer::orders, "name: Orders", "name: Sales");
    shop.commitAll("Retitle");
    shop.git({"merge", "-q", "-m", "Merge", "topic"});
    const MeshPtr mesh = shop.mesh();
    const std::vector<review::Revision> history = Project(shop.path()).historyOf(*mesh, Retailer::orders);
    REQUIRE(history.size() == 4);
    CHECK(history.front().file->document.bytes() == shop.read(Retailer::orders));
    CHECK(review::lastChangeOf(history, "orders.total")->commit.subject == "Retype");
    for (const review::Revision& revision : history | std::views::take(3)) {
        const std::vector<FieldChange> changes =
            fieldChanges(revision.before->document.root(), revision.file->document.root());
        REQUIRE(changes.size() == 1);
        const bool retitles = revision.commit.subject == "Retitle";
        CHECK(changes[0].field + ": " + changes[0].before + " > " + changes[0].after ==
              (retitles ? "Name: Orders > Sales" : "orders › total › Type: Number > Whole number"));
        CHECK(withFieldRestored(changes[0], revision.before->document, revision.file->document,
                                shop.read(Retailer::orders)) ==
              shop.read(Retailer::orders)
                  .replace(retitles ? "name: Sales\n" : "integer", retitles ? "name: Orders\n" : "number"));
    }
}

TEST_CASE("When both names are kept, rules and promises stay with the column that consumers read", "[authoring]") {
    const test::Retailer shop;
    shop.replace(
        test::Retailer::orders, "    properties:\n",
        "    quality: [{type: sql, mustBe: 0, query: 'SELECT count(*) FROM {object} WHERE total < 0'}]\n    properties:\n");
    shop.replace(test::Retailer::orders, "    unit: h\n", "    unit: h\n    element: orders.total\n");
    shop.land();
    shop.apply({withRenamed(*shop.mesh(), test::Retailer::orders, "/schema/0/properties/1", "gross")});
    const review::Review renamed = test::reviewOf(shop);
    const WaysOut ways(renamed.contracts.at(0), *renamed.head, QDate::currentDate());
    shop.apply(ways.take(WaysOut::Way::Deprecate, {{ways.suggestedSunset()}}));
    const QByteArray text = shop.read(test::Retailer::orders);
    for (const char* part : {"WHERE total < 0", "element: orders.total", "name: gross", "value: gross"})
        CHECK(text.contains(part));
    CHECK(test::reviewOf(shop).contracts.at(0).level < compat::Level::Risky);
}

TEST_CASE("A file that foreign keys name keeps its name when it moves", "[authoring]") {
    const test::Retailer shop;
    shop.write(
        "stock/items.yaml",
        test::contractText("stock.items",
                           "{name: a, relationships: [{to: 'sales/orders.odcs.yaml#/schema/orders/properties/id'}]}"));
    shop.land();
    const MeshPtr mesh = shop.mesh();
    const MeshFile& orders = *mesh->file(test::Retailer::orders);
    CHECK(test::errorOf([&] {
              movedTo(*mesh, orders, "sales/purchases.yaml");
          }).startsWith("stock/items.yaml would lose track"));
    CHECK(movedTo(*mesh, orders, "archive").path == "archive/orders.odcs.yaml");
    shop.git({"mv", test::Retailer::orders, "sales/purchases.yaml"});
    CHECK(test::blockersOf(test::reviewOf(shop)).contains("review/link-lost"));
}

TEST_CASE("A new contract goes into the folder that holds all of its domain's", "[authoring]") {
    const MeshPtr mesh = Mesh().with({{"d/sales/a/x.yaml", test::contractText("sales.a", "{name: c}")},
                                      {"d/sales/b/x.yaml", test::contractText("sales.b", "{name: c}")}});
    CHECK(suggestedPath(*mesh, "sales", "New", false) == "d/sales/new.odcs.yaml");
}
