#include "model/demo/demo.h"
#include "tests/model/drift/shop.h"
#include "tests/widgets/driver.h"
#include "widgets/common/parts.h"

#include <QPlainTextEdit>

using namespace mw;

TEST_CASE("In the demo, Review blocks a change of a dbt model by naming the dashboard", "[drift]") {
    const test::Scratch folder;
    demo::create(folder.path());
    folder.git({"switch", "-q", "tidy-delivery-model"});
    CHECK(folder.git({"diff", "--name-only", "main"}) == "logistics/dbt/models/delivery_performance.sql");
    test::Driver user(folder.path());
    user.click("reviewPlaceButton");
    CHECK(user.shows("Carrier scorecard"));
    CHECK(user.shows("The code no longer gives what its contract promises."));
    CHECK(user.widget<ui::Badge>("codeStanding").text() == "drifted");
    user.inDialog([&] { user.click("restoreCode"); },
                  [&] {
                      CHECK(user.widget<QPlainTextEdit>("restoringStatements").toPlainText().endsWith("destination,"));
                      user.click("confirm");
                  });
    user.click("updateFromCode");
    CHECK(user.shows("Choose a way out"));
    CHECK_FALSE(user.text("logistics/delivery-performance.odcs.yaml").contains("name: destination"));
}

TEST_CASE("The editor shows a table's code, lets one choose it, and follows it", "[drift]") {
    const test::CodedShop shop(
        {{"db/purchases.sql", "create table purchases (id int not null, total real, note text);"}});
    test::Driver user(shop.path());
    const auto stands = [&](const QString& text) {
        return test::eventually([&] { return user.widget<ui::Badge>("codeStanding").text() == text; });
    };
    user.edit(test::CodedShop::orders, "Columns");
    CHECK(stands("no definition known"));
    user.inDialog([&] { user.click("chooseDefinition"); },
                  [&] {
                      user.clickRow("definitionChoices", "purchases");
                      user.click("confirm");
                  });
    CHECK(stands("drifted"));
    user.click("updateFromCode");
    CHECK(stands("matches its code"));
    const QByteArray text = user.text(test::CodedShop::orders);
    CHECK(text.contains("db/purchases.sql#purchases"));
    CHECK(text.contains("name: id # never reused"));
    CHECK(text.contains("name: note"));
}

TEST_CASE("A repository with only code offers drafts, and writes none before they are confirmed", "[drift]") {
    const test::Scratch folder;
    folder.write("db/orders.sql", test::ordersTable);
    folder.write("report.sql", "select total from shop.orders");
    folder.commitAll();
    test::Driver user(folder.path());
    user.inDialog([&] { user.click("adopt"); },
                  [&] {
                      CHECK(user.widget<QPlainTextEdit>("adoptDraft").toPlainText().contains("name: total"));
                      CHECK(folder.git({"status", "--short"}).isEmpty());
                      user.click("confirm");
                  });
    CHECK(user.shows("matches"));
    CHECK(folder.read("contracts/orders.odcs.yaml").contains("value: db/orders.sql"));
}
