#include "model/demo/demo.h"
#include "tests/widgets/driver.h"

#include <QAbstractButton>

using namespace mw;

TEST_CASE("The whole loop: see who breaks, undo, add a column, publish", "[end_to_end]") {
    const test::Scratch folder;
    demo::create(folder.path());
    const QString orders = "sales/orders.odcs.yaml";
    const auto onRemote = [&](const QStringList& arguments) {
        return folder.git(QStringList{"--git-dir=.git/demo-remote.git"} + arguments);
    };
    const QString before = onRemote({"rev-parse", "main"});
    test::Driver user(folder.path());

    user.clickRow("catalogTable", "Orders");
    user.click("editAsset");
    user.clickRow("schemaGrid", "order_total");
    user.press(Qt::Key_Delete);
    CHECK(user.shows("Breaking"));
    CHECK(user.shows("marketing.revenue_forecast"));
    CHECK(user.shows("Marketing data team"));
    user.click("reviewPlaceButton");
    CHECK(user.shows("Blocked"));

    user.click("editPlaceButton");
    user.press(Qt::CTRL | Qt::Key_Z);
    CHECK(user.text(orders) == folder.read(orders));
    user.clickRow("schemaGrid", "gift_note");
    user.click("addColumnButton");
    user.type("coupon\n");
    user.click("showColumnDetails");
    user.settle();
    user.fill("description", "The voucher that was used.");
    CHECK(user.shows("1.2.0"));

    user.click("reviewPlaceButton");
    REQUIRE(test::eventually(
        [&] { return user.widget<QAbstractButton>("publish").isEnabled() && !user.shown().contains("Blocked"); }));
    user.inDialog([&] { user.click("publish"); }, [&] { user.click("confirm"); });
    REQUIRE(test::eventually([&] { return onRemote({"rev-parse", "main"}) != before; }));
    CHECK(onRemote({"rev-parse", "sales.orders/v1.2.0^{commit}"}) == onRemote({"rev-parse", "main"}));
    CHECK(onRemote({"diff", "-U0", before, "main"}).split('\n').filter(QRegularExpression("^[+-][^+-]")) ==
          QStringList{"-version: 1.1.0", "+version: 1.2.0", "+      - name: coupon", "+        logicalType: string",
                      "+        description: The voucher that was used."});
    CHECK(test::eventually(
        [&] { return user.text(orders).contains("version: 1.2.0") && !user.workspace().hasUnsavedEdits(); }));
}

TEST_CASE("In a public repository, removing a trade's price names the candle columns made from it",
          "[end_to_end][shared]") {
    const QString source = test::sharedPath("corpus/contracts/rjdscott__k2-market-data-platform");
    SKIP_UNLESS(!source.isEmpty(), "the shared corpus is not beside the checkout");
    const test::Scratch folder;
    REQUIRE(test::runProgram("cp", {"-R", "--no-preserve=mode", source + "/.", folder.path()}).exit == 0);
    folder.commitAll();
    test::Driver user(folder.path());
    user.edit("contracts/market-analytics/canonical-trades/trades.odcs.yaml", "Columns");
    user.clickRow("schemaGrid", "price");
    user.press(Qt::Key_Delete);
    CHECK(user.shows("Breaking"));
    for (const char* column : {"ohlcv_1m", "open", "high", "low", "close", "quote_volume"})
        CHECK(user.shows(column));
}
