#include "model/lineage/impact_list.h"
#include "tests/support/code_mesh.h"
#include "tests/widgets/driver.h"

#include <QFileInfo>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTabWidget>

using namespace mw;

namespace {

struct CodedShop : test::Scratch {
    static constexpr auto orders = "shop/orders.odcs.yaml";
    CodedShop() {
        write(orders, test::ordersInWarehouse());
        write("finance/report.sql", "-- <b>Monthly</b>\nselect id,\n  sum(total)\nfrom dw.shop.orders");
        write("finance/old.sql", "select note from legacy.orders");
        commitAll();
    }
};

QStringList markedWords(test::Driver& user) {
    const auto& code = user.widget<QPlainTextEdit>("codeText");
    REQUIRE(test::eventually([&] { return !code.extraSelections().isEmpty(); }));
    QStringList words;
    for (const QTextEdit::ExtraSelection& mark : code.extraSelections())
        if (mark.cursor.hasSelection())
            words << mark.cursor.selectedText() + '@' + QString::number(mark.cursor.blockNumber() + 1);
    return words;
}

} // namespace

TEST_CASE("Deleting a column shows the line of code that breaks, before saving", "[window][code]") {
    const CodedShop shop;
    const test::Scratch outside;
    qputenv("VISUAL", outside.writeScript("code", "echo \"$@\" > \"$0.new\" && mv \"$0.new\" \"$0.said\"").toUtf8());
    test::Driver user(shop.path());
    user.edit(CodedShop::orders, "Columns");
    user.clickRow("schemaGrid", "total");
    user.press(Qt::Key_Delete);
    user.settle();
    REQUIRE(user.shows("Who is affected"));
    CHECK(user.shows("finance/report.sql:3"));
    user.clickRow("liveConsumers", "report.sql");
    CHECK(markedWords(user) == QStringList{"total@3"});
    CHECK(user.widget<QPlainTextEdit>("codeText").toPlainText().contains("<b>Monthly</b>"));
    user.click("openInMyEditor");
    REQUIRE(test::eventually([&] { return QFileInfo::exists(outside.path("code.said")); }));
    CHECK(outside.read("code.said").endsWith("/finance/report.sql:3\n"));
    qunsetenv("VISUAL");
}

TEST_CASE("Code that may read a deleted column, and is not counted, is named beside the verdict", "[window][code]") {
    const CodedShop shop;
    test::Driver user(shop.path());
    user.edit(CodedShop::orders, "Columns");
    user.clickRow("schemaGrid", "note");
    user.press(Qt::Key_Delete);
    CHECK(user.shows("finance/old.sql:1 reads legacy.orders, which could not be matched to shop.orders"));
}

TEST_CASE("The catalog shows who reads each column, and follows code on disk", "[window][code]") {
    const CodedShop shop;
    test::Driver user(shop.path());
    user.workspace().navigator().showPage(ui::Page::Catalog, CodedShop::orders);
    CHECK(user.shows("Nobody was seen to read status, note, Ship City. Searched 1 contract, 0 products, 2 code files"));
    shop.write("finance/report.sql", "select status\nfrom shop.orders");
    REQUIRE(user.shows("Nobody was seen to read id, total, note, Ship City."));
    user.clickRow("assetColumns", "status");
    user.clickRow("columnReaders", "report.sql", int(lineage::Listed::Order::Reading));
    CHECK(markedWords(user) == QStringList{"status@1"});
}

TEST_CASE("One action maps a table that matches no contract", "[window][code]") {
    const CodedShop shop;
    test::Driver user(shop.path());
    user.workspace().navigator().showPage(ui::Page::Lineage, CodedShop::orders);
    QTabBar* tabs = user.widget<QTabWidget>("lineageSide").tabBar();
    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(1).center());
    user.click("showTables");
    REQUIRE(user.shows("Not taken for shop.orders"));
    user.click("mapTable");
    REQUIRE(user.shows("Mapped to shop.orders"));
    CHECK(user.text(settingsFileName) == "version: 1\nlineage:\n  tables:\n    legacy.orders: shop.orders\n");
    CHECK(test::readsOfOrders(*user.workspace().mesh()) == "id@2 total@3 note@1");
    user.click("unmapTable");
    CHECK(user.shows("Not taken for shop.orders"));
}
