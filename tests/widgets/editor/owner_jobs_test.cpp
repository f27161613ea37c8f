#include "model/authoring/new_repository.h"
#include "model/base/duckdb_program.h"
#include "tests/support/retailer.h"
#include "tests/widgets/editor/shop.h"
#include "widgets/editor/editor_page.h"
#include "widgets/editor/schema/schema_model.h"

#include <QApplication>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTreeView>
#include <QUrl>

using namespace mw;
using test::Retailer;
using test::Shop;

TEST_CASE("A first contract is guided from its name to the server in at most 15 clicks", "[editor][guide]") {
    SKIP_UNLESS(duckDbProblem().isEmpty(), "DuckDB is absent");
    const test::Scratch folder;
    const test::Scratch server;
    const test::Scratch downloads;
    startRepository(folder.path());
    server.git({"init", "-q", "--bare", "-b", "main"});
    folder.git({"remote", "add", "origin", server.path()});
    QByteArray rows = "Order Id,Customer Email,Full Name,Channel\n";
    for (int i = 0; i < 9; ++i)
        rows +=
            QString("A%1,p%2@example.com,Person %2,%3\n").arg(i).arg(i % 2).arg(i % 3 == 0 ? "shop" : "web").toUtf8();
    test::Driver user(folder.path());

    user.inDialog([&] { user.clickText("New contract"); },
                  [&] {
                      user.type("Web orders\tSales\tWhat was bought online.");
                      user.click("confirm");
                  });
    user.type("note\n");
    user.inDialog([&] { user.click("takeColumns"); },
                  [&] {
                      user.type(downloads.write("export (3).csv", rows));
                      CHECK(user.shows("shop, web"));
                      CHECK_FALSE(user.shown().contains("Person 1"));
                      user.clickRow("draftForm", "Channel", 5);
                      user.click("confirm");
                  });
    user.click("guideNext");
    user.clickInMenu("add:slaProperties", "Retention");
    user.click("guideNext");
    user.type("Sales team");
    user.click("guideNext");
    user.click("makeActive");
    REQUIRE(user.shows("Ready to publish"));
    user.inDialog([&] { user.click("publish"); }, [&] { user.click("confirm"); });
    REQUIRE(user.shows("All published"));
    CHECK(user.clicks <= 15);

    const QByteArray published = server.git({"show", "main:sales/web-orders.odcs.yaml"}).toUtf8();
    const Contract contract = MeshFile::read({}, yaml::Document::parse(published))->contract.value();
    CHECK(QStringList{contract.id, contract.versionText, contract.owner, contract.purpose} ==
          QStringList{"sales.web_orders", "1.0.0", "Sales team", "What was bought online."});
    CHECK(contract.status == Status::Active);
    const SchemaObject& table = contract.objects.at(0);
    CHECK(table.properties.size() == 5);
    CHECK(table.findProperty("Order Id")->primaryKey);
    CHECK(table.findProperty("Full Name")->classification == "personal");
    CHECK(table.findProperty("Customer Email")->classification == "personal");
    CHECK(table.findProperty("Channel")->allowedValues() == QStringList{"shop", "web"});
    CHECK_FALSE(published.contains(".csv"));
}

TEST_CASE("New and Import agree on folder, id and first version", "[editor]") {
    const Retailer shop;
    const test::Scratch elsewhere;
    test::Driver user(shop.path());
    if (GENERATE(false, true)) {
        user.inDialog([&] { user.press(Qt::CTRL | Qt::Key_N); }, [&] { user.type("Web visits\tSales\n"); });
    } else {
        user.inDialog([&] { user.run("importContract"); },
                      [&] {
                          user.type(elsewhere.write("a.sql", "CREATE TABLE web_visits (a int)"));
                          QTest::keyClicks(&user.widget("domain"), "Sales");
                          CHECK(user.shows("Creates sales/web-visits"));
                          user.click("confirm");
                      });
    }
    const yaml::Document made = yaml::Document::parse(user.text("sales/web-visits.odcs.yaml"));
    CHECK(made.root()["id"].text() + ' ' + made.root()["version"].text() + ' ' + made.root()["domain"].text() ==
          "sales.web_visits 1.0.0 sales");
}

TEST_CASE("A contract is duplicated, moved with its data path, and deleted", "[editor]") {
    const Retailer shop;
    shop.write("sales/data/orders.csv", "id,total,note\n");
    shop.write(Retailer::orders, shop.read(Retailer::orders) +
                                     "servers: [{server: s, type: local, path: data/orders.csv, format: csv}]\n");
    shop.land();
    test::Driver user(shop.path());
    user.edit(Retailer::orders, "Basics");
    user.inDialog([&] { user.run("moveFile"); }, [&] { user.type("sales/core/orders.odcs.yaml\n"); });
    CHECK(shop.read("sales/core/orders.odcs.yaml").contains("path: ../data/orders.csv"));
    CHECK(user.window.view()->editor().paths() == QStringList{"sales/core/orders.odcs.yaml"});
    user.settle();
    user.inDialog([&] { user.run("duplicateFile"); }, [&] { user.type("Returns\n"); });
    CHECK(user.text("sales/core/returns.odcs.yaml")
              .contains("id: sales.returns\nname: Returns\nversion: 1.0.0\nstatus: draft"));
    user.edit("sales/core/orders.odcs.yaml", "Basics");
    user.run("deleteFile");
    CHECK(user.shows("Saving deletes this file"));
    CHECK(user.shows("Breaking"));
    user.press(Qt::CTRL | Qt::Key_Z);
    CHECK(user.workspace().unsavedPaths() == QStringList{"sales/core/returns.odcs.yaml"});
}

TEST_CASE("An older format is converted from where its form would be", "[editor]") {
    const test::Scratch folder;
    folder.write(
        "a.yaml",
        "dataContractSpecification: 1.1.0\nid: a\ninfo: {title: A, version: 1.0.0}\nmodels: {t: {fields: {x: {type: text}}}}\n");
    test::Driver user(folder.path("a.yaml"));
    user.inDialog([&] { user.click("convertHere"); },
                  [&] {
                      CHECK(user.shows("written anew"));
                      user.click("confirm");
                  });
    CHECK(user.shows("Basics"));
}

TEST_CASE("The verdict stays in sight while its panel is shut, and the grid has the width", "[editor]") {
    const Retailer shop;
    shop.replace(Retailer::orders, "logicalType: number", "physicalType: decimal(12,2)");
    shop.land();
    test::Driver user(shop.path());
    user.edit(Retailer::orders, "Columns");
    const QTreeView& grid = user.widget<QTreeView>("schemaGrid");
    CHECK(grid.columnWidth(ui::SchemaModel::Description) >= 300);
    user.clickRow("schemaGrid", "total");
    CHECK(grid.currentIndex().siblingAtColumn(ui::SchemaModel::LogicalType).data() == "Number");
    const QWidget& panel = user.widget("liveImpact");
    user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_I);
    CHECK_FALSE(panel.isVisible());
    user.press(Qt::Key_Delete);
    CHECK(user.shows("Breaking. 2 consumers in 2 domains"));
    user.click("verdictChip");
    CHECK(panel.isVisible());
}

TEST_CASE("Rules and promises are sentences to fill in, and need no SQL", "[editor]") {
    SKIP_UNLESS(duckDbProblem().isEmpty(), "DuckDB is absent");
    const test::Scratch folder;
    folder.write("t.csv", "Net Discount,total,channel\n9,10,web\n11,10,fax\n");
    folder.write(
        "a.odcs.yaml",
        test::contractText(
            "a", "{name: Net Discount, logicalType: number}, {name: total, logicalType: number}, {name: channel}",
            "servers: [{server: s, type: local, path: t.csv, format: csv}]\nslaProperties: [{property: latency, value: 4, unit: h}]\n"));
    test::Driver user(folder.path());
    user.edit("a.odcs.yaml", "Quality rules");
    user.clickInMenu("add:quality", "Compare two columns");
    CHECK(user.shows("“Net Discount” is always at most “total”"));
    user.press(Qt::CTRL | Qt::Key_S);
    CHECK(folder.meshwright({"test", "a.odcs.yaml"}).exit == 1);
    user.choose("relation", "different from");
    user.press(Qt::CTRL | Qt::Key_S);
    CHECK(folder.meshwright({"test", "a.odcs.yaml"}).exit == 0);

    user.inDialog([&] { user.click("addColumnRule"); }, [&] { user.type("channel\n"); });
    user.widget("addColumnRule").setFocus();
    user.workspace().edit("a.odcs.yaml", {}, [](yaml::Editor& editor) {
        editor.set("/schema/0/properties/2/quality/0/metric", "invalidValues");
    });
    user.fill("validValues", "web, shop");
    CHECK(user.shows("“channel” is always one of web, shop"));
    user.press(Qt::CTRL | Qt::Key_S);
    CHECK(folder.meshwright({"test", "a.odcs.yaml"}).exit == 1);
}

TEST_CASE_METHOD(Shop, "A unit follows its promise, and a notice period is a number of days", "[editor]") {
    user.edit(file, "Promises");
    user.fill("value", "6");
    CHECK(user.shows("The newest data is at most 6 hours old"));
    user.click("itemTitle");
    user.choose("property", "Availability");
    CHECK(user.shows("Available 99.5 % of the time"));
    user.fill("noticePeriod", "45");
    CHECK(text().contains("value: P45D"));
    CHECK_FALSE(user.shown().contains("P45D"));
}

TEST_CASE("A rename is proposed to 300 consumers without 300 tabs, and undone as one step", "[editor]") {
    const Retailer shop;
    for (int i = 0; i < 300; ++i)
        shop.subscribe(QString("audit/r%1.odps.yaml").arg(i), QString("audit.r%1").arg(i), "note");
    shop.land();
    test::Driver user(shop.path());
    user.edit(Retailer::orders, "Columns");
    user.clickRow("schemaGrid", "note");
    user.type("remark\n");
    user.proposeRenameToConsumers();
    CHECK(user.workspace().unsavedPaths().size() == 301);
    CHECK(user.window.view()->editor().paths().size() == 4);
    CHECK(user.shows("297 further files with unsaved edits."));
    user.workspace().navigator().showPage(ui::Page::Editor, "audit/r0.odps.yaml");
    CHECK(user.text("audit/r0.odps.yaml").contains("orders.remark"));
    user.press(Qt::CTRL | Qt::Key_Z);
    CHECK(user.workspace().unsavedPaths() == QStringList{Retailer::orders});
}

TEST_CASE("A company's field is in the form, in lint and among the catalog's filters", "[editor]") {
    const Retailer shop(
        "forms:\n  contract:\n    hide: [tags]\n    fields: [{key: tier, label: Service tier, choices: [gold, silver], required: true}]\n");
    test::Driver user(shop.path());
    user.edit(Retailer::orders, "Basics");
    CHECK(user.shows("lacks “Service tier”"));
    CHECK(user.window.findChild<QWidget*>("field:tags") == nullptr);
    user.choose("tier", "gold");
    CHECK(user.text(Retailer::orders).contains("property: tier\n    value: gold"));
    CHECK_FALSE(user.shown().contains("lacks “Service tier”"));
    user.press(Qt::CTRL | Qt::Key_1);
    CHECK(user.shows("Revenue"));
    QTest::keyClick(&user.widget("facet:tier"), Qt::Key_Down);
    CHECK(test::eventually([&] { return user.widget<QTreeView>("catalogTable").model()->rowCount() == 1; }));
}

TEST_CASE("A column is linked to a shared definition, and takes its values", "[editor]") {
    const Retailer shop;
    shop.write("terms.odcs.yaml",
               test::contractText("terms", "{name: remark, logicalType: string, description: What the buyer wrote.}"));
    test::Driver user(shop.path());
    user.edit(Retailer::orders, "Columns");
    user.click("showColumnDetails");
    user.clickRow("schemaGrid", "note");
    user.inDialog([&] { user.click("linkDefinition"); }, [&] { user.type("remark\n"); });
    CHECK(user.shows("has departed from its shared definition terms.t.remark in: Description."));
    user.click("takeDefinition");
    CHECK(user.shows("Linked to the shared definition terms.t.remark."));
    CHECK(user.text(Retailer::orders).contains("What the buyer wrote."));
    CHECK(std::ranges::count(user.workspace().findings(), Severity::Error, &Finding::severity) == 0);
}

TEST_CASE("A consumer's page says when a column goes, and a contract's where its data is", "[catalog]") {
    const Retailer shop("noticePeriod: P90D\n");
    shop.edit(Retailer::orders, [](yaml::Editor& editor) {
        deprecate(editor, "/schema/0/properties/0", {QDate::currentDate().addDays(37)});
    });
    shop.write(Retailer::orders,
               shop.read(Retailer::orders) +
                   "servers: [{server: live, type: postgresql, host: db, port: 1, database: shop, schema: public}]\n");
    test::Driver user(shop.path());
    user.workspace().navigator().showPage(ui::Page::Catalog, "logistics/board.odps.yaml");
    CHECK(user.shows("id of Orders goes in 37 days"));
    user.clickText("Open");
    CHECK(user.shows("live: PostgreSQL, db, shop, public"));
    CHECK(user.shows("a notice of 90 days"));
}

TEST_CASE("History restores one field", "[review]") {
    const Retailer shop;
    const QByteArray original = shop.read(Retailer::orders);
    shop.removeNote();
    shop.replace(Retailer::orders, "name: Orders", "name: Sales");
    shop.land();
    test::Driver user(shop.path());
    user.workspace().navigator().showPage(ui::Page::Review, Retailer::orders, "orders.note");
    REQUIRE(user.shows("Last changed by"));
    user.clickRow("commits", "1.0.0");
    CHECK(user.shows("Name\nOrders\nSales"));
    user.clickRow("fieldChanges", "orders › note");
    user.click("restoreField");
    CHECK(user.text(Retailer::orders) == QByteArray(original).replace("name: Orders", "name: Sales"));
}

TEST_CASE("The manual opens offline, and its links lead within it", "[shell]") {
    test::Driver user;
    user.press(Qt::Key_F1);
    auto& text = *user.window.findChild<QTextBrowser*>("manualText");
    CHECK(text.toPlainText().size() > 500);
    emit text.anchorClicked(QUrl("review.md#blind-spots"));
    CHECK(text.textCursor().block().text() == "Blind spots");
}
