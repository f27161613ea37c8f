#include "tests/support/check.h"
#include "tests/support/code_mesh.h"
#include "tests/support/verdicts.h"

#include <QFile>
#include <nlohmann/json.hpp>

using namespace mw;
using namespace mw::review;
using namespace mw::test;

namespace {

/// The orders and some code on main, and a branch on which the total is removed.
class Warehouse : public Scratch {
public:
    explicit Warehouse(const QMap<QString, QByteArray>& code) {
        write(settingsFileName, "domains: {finance: {}}\n");
        write(orders, ordersInWarehouse());
        for (const auto& [path, text] : code.asKeyValueRange())
            write(path, text);
        commitAll();
        git({"switch", "-qc", "change"});
        write(orders, ordersInWarehouse().replace("      - {name: total, logicalType: number}\n", ""));
    }
    bool warns(const char* rule) const {
        return std::ranges::any_of(reviewOf(*this).findings,
                                   [&](const ReviewFinding& found) { return found.finding.rule == rule; });
    }
    static constexpr auto orders = "shop/orders.odcs.yaml";
};

const QByteArray readsTotal = "select id,\n  total\nfrom dw.shop.orders";
const QByteArray readsId = "select id from dw.shop.orders";

} // namespace

TEST_CASE("Code that reads a removed column blocks, and is named with its line", "[review][code]") {
    const Warehouse shop({{"finance/report.sql", readsTotal}, {"finance/other.sql", readsId}});
    CHECK(consentsOf(reviewOf(shop)) == QStringList{"finance/report.sql (finance): not approved"});
    const Output output = shop.meshwright({"check", "--format", "json"});
    CHECK(output.exit == 1);
    CHECK(nlohmann::json::parse(output.out.toStdString())["contracts"][0]["affected"][0]["evidence"].dump() ==
          R"([{"file":"finance/report.sql","line":2}])");
    CHECK(reviewOf(shop).coverage.text().contains("2 code files"));
}

TEST_CASE("The producer's own code is mended in the same change, and another domain's is not", "[review][code]") {
    const QString path = GENERATE("shop/report.sql", "nobody/report.sql", "finance/report.sql");
    const Warehouse shop({{path, readsTotal}});
    CHECK(verdictOf(shop) == Verdict::Blocked);
    SECTION("by an edit") {
        shop.write(path, readsId);
    }
    SECTION("by deleting it") {
        QFile::remove(shop.path(path));
    }
    CHECK(verdictOf(shop) == (path.startsWith("finance") ? Verdict::Blocked : Verdict::Pass));
}

TEST_CASE("Code does not move off by being hidden, or edited elsewhere", "[review][code]") {
    const QByteArray text = GENERATE(QByteArray(readsTotal), QByteArray("select {{ m('total') }} from shop.orders"));
    const Warehouse shop({{"shop/report.sql", text}});
    SECTION("a comment") {
        shop.write("shop/report.sql", "-- Looked at.\n" + text);
    }
    SECTION("settings") {
        shop.write(settingsFileName, GENERATE("lineage: {code: []}", "exclude: ['*.sql']",
                                              "lineage: {tables: {dw.shop.orders: none, shop.orders: none}}"));
    }
    SECTION("ignoring it") {
        shop.git({"rm", "-q", "--cached", "shop/report.sql"});
        shop.write(".gitignore", "*.sql\n");
    }
    SECTION("damaging it") {
        shop.write("shop/report.sql", QByteArray("ab\0\0\0\1", 6));
    }
    SECTION("deleting the contract") {
        QFile::remove(shop.path(Warehouse::orders));
        shop.write("shop/report.sql", "-- Looked at.\n" + text);
    }
    CHECK(verdictOf(shop) == Verdict::Blocked);
}

TEST_CASE("A view that drops the column does not move its own readers off", "[review][code]") {
    const Warehouse shop({{"shop/v.sql", "create view stage.v as select id, total from shop.orders"},
                          {"finance/report.sql", "select total from stage.v"}});
    shop.write("shop/v.sql", "create view stage.v as select id, 0 as total from shop.orders");
    CHECK(verdictOf(shop) == Verdict::Pass);
    shop.write("shop/v.sql", GENERATE("create view stage.v as select id from shop.orders", "select 1"));
    CHECK(consentsOf(reviewOf(shop)).contains("finance/report.sql (finance): not approved"));
}

TEST_CASE("Deleting a dashboard's export does not move it off", "[review][code]") {
    const Warehouse shop(
        {{"shop/set.yaml", "table_name: orders\nschema: shop\ncolumns: [{column_name: total}]\ndatabase_uuid: 1"}});
    QFile::remove(shop.path("shop/set.yaml"));
    CHECK(verdictOf(shop) == Verdict::Blocked);
}

TEST_CASE("Code counts as the base branch has it now", "[review][code]") {
    const bool readsAtTip = GENERATE(false, true);
    const Warehouse shop({{"finance/report.sql", readsAtTip ? readsId : readsTotal}});
    shop.commitAll();
    shop.git({"switch", "-q", "main"});
    shop.write("finance/report.sql", readsAtTip ? readsTotal : readsId);
    shop.commitAll();
    shop.git({"switch", "-q", "change"});
    CHECK(verdictOf(shop) == (readsAtTip ? Verdict::Blocked : Verdict::Pass));
}

TEST_CASE("Code that cannot be read is a blind spot only if it names the table", "[review][code]") {
    CHECK(verdictOf(Warehouse({{"n.ipynb", "{\"cells\": [\"from shop.orders"}})) == Verdict::Incomplete);
    CHECK(verdictOf(Warehouse({{"n.ipynb", "{\"cells\": [\"from shop.stock"}})) == Verdict::Pass);
    CHECK(verdictOf(Warehouse({{"dump.sql", QByteArray(9 << 20, ' ') + readsId}})) == Verdict::Incomplete);
}

TEST_CASE("A table without its schema counts where the column is named, and otherwise warns", "[review][code]") {
    CHECK(verdictOf(Warehouse({{"finance/a.sql", "select total from orders"}})) == Verdict::Blocked);
    const Warehouse star({{"finance/a.sql", "select * from orders"}});
    CHECK(verdictOf(star) == Verdict::Pass);
    CHECK(star.warns("review/unplaced-table"));
}

TEST_CASE("Code cannot be taken out of sight ahead of the change that breaks it", "[review][code]") {
    const Warehouse shop({{"finance/a.sql", readsTotal}, {"finance/guessed.sql", "select note from orders"}});
    shop.write(Warehouse::orders, ordersInWarehouse());
    shop.write(settingsFileName, "lineage: {code: ['!a.sql']}");
    CHECK(blockersOf(reviewOf(shop)) == "review/reader-hidden");
    shop.write(settingsFileName, "lineage: {tables: {dw.shop.orders: none}}");
    CHECK(blockersOf(reviewOf(shop)) == "review/link-lost");
    shop.write(settingsFileName, "lineage: {tables: {orders: none}}");
    CHECK(verdictOf(shop) == Verdict::Pass);
    CHECK(shop.warns("review/unplaced-table"));
}

TEST_CASE("Each script that fills a shared table answers for itself", "[review][code]") {
    const Warehouse shop({{"aaa/load.sql", "insert into audit.log (v) select total from shop.orders"},
                          {"finance/load.sql", "insert into audit.log (v) select total from shop.orders"}});
    CHECK(consentsOf(reviewOf(shop)).contains("finance/load.sql (finance): not approved"));
}
