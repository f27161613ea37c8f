#include "model/review/remedies.h"
#include "tests/support/check.h"
#include "tests/support/retailer.h"
#include "tests/support/teams.h"
#include "tests/support/verdicts.h"

#include <QFile>

using namespace mw;
using namespace mw::review;
using namespace mw::test;

namespace {

constexpr auto readerFile = "audit/reader.odps.yaml";

/// The audit domain reads the orders' note, and nobody else does.
struct AuditedShop : Retailer {
    explicit AuditedShop(const QByteArray& settings = {}) : Retailer(settings) {
        subscribe(readerFile, "audit.reader", "note");
        land(400);
    }
    void approveAs(const QString& domain) const { test::approveAs(*this, domain); }
    void giveSunset(const QString& element, int daysAhead) const {
        edit(orders,
             [&](yaml::Editor& editor) { deprecate(editor, element, {QDate::currentDate().addDays(daysAhead)}); });
    }
};

constexpr auto notePointer = "/schema/0/properties/2";

} // namespace

TEST_CASE("The producer moves its own consumer off, and no other domain's", "[review][consent]") {
    const AuditedShop shop;
    shop.subscribe("sales/own.odps.yaml", "sales.own", "note");
    shop.land();
    shop.removeNote();
    shop.subscribe("sales/own.odps.yaml", "sales.own", "id");
    if (GENERATE(false, true))
        shop.subscribe(readerFile, "audit.reader", "id");
    else
        shop.apply({{readerFile, {}}});
    CHECK(consentsOf(reviewOf(shop)) ==
          QStringList{"audit.reader (audit): not approved", "sales.own (sales): moved off"});
    shop.approveAs("audit");
    CHECK(consentsOf(reviewOf(shop)).first() == "audit.reader (audit): moved off");
    CHECK(verdictOf(shop) == Verdict::Pass);
}

TEST_CASE("Claiming a consumer for one's own domain in the same change does not move it off", "[review][consent]") {
    const AuditedShop shop;
    shop.removeNote();
    shop.subscribe(readerFile, "audit.reader", "id");
    shop.replace(readerFile, "domain: audit", "domain: sales");
    CHECK(verdictOf(shop) == Verdict::Blocked);
}

TEST_CASE("CODEOWNERS of the base stands for consent only on a branch that gets a review", "[review][consent]") {
    const AuditedShop shop("domains: {audit: {team: '@shop/audit'}, sales: {team: '@shop/sales'}}\n");
    const auto [owners, isReviewed] =
        GENERATE(table<const char*, bool>({{"/audit/ @shop/audit\n", true},
                                           {"* @shop/sales\n*.odps.yaml @shop/audit\n", true},
                                           {"/audit/ @shop/audit @shop/sales\n", false},
                                           {"/audit/ @shop/audit\n* @shop/sales\n", false},
                                           {"^[Optional]\n/audit/ @shop/audit\n", false},
                                           {"/audit/ @other/audit\n", false},
                                           {"# none\n", false}}));
    INFO(owners);
    shop.write(".github/CODEOWNERS", owners);
    shop.land();
    shop.removeNote();
    shop.subscribe(readerFile, "audit.reader", "id");
    shop.write(".github/CODEOWNERS", "/audit/ @shop/audit\n");
    CHECK(verdictOf(shop) == Verdict::Blocked);
    shop.git({"switch", "-q", "-c", "topic"});
    CHECK(verdictOf(shop) == (isReviewed ? Verdict::Pass : Verdict::Blocked));
}

TEST_CASE("Consumers at the tip of the base branch count, and those that left there do not", "[review][consent]") {
    const AuditedShop shop;
    shop.git({"switch", "-q", "-c", "topic"});
    shop.removeNote();
    shop.commitAll();
    shop.git({"switch", "-q", "main"});
    shop.subscribe(readerFile, "audit.reader", "id");
    shop.subscribe("legal/late.odps.yaml", "legal.late", "note");
    shop.land();
    shop.git({"switch", "-q", "topic"});
    CHECK(consentsOf(reviewOf(shop)) ==
          QStringList{"audit.reader (audit): moved off", "legal.late (legal): not approved"});
    shop.approveAs("legal");
    CHECK(verdictOf(shop) == Verdict::Pass);
}

TEST_CASE("A retired consumer does not count, unless this change retires it", "[review][consent]") {
    const AuditedShop shop;
    shop.replace(readerFile, "status: active", "status: retired");
    const bool wasRetired = GENERATE(false, true);
    if (wasRetired)
        shop.land();
    shop.removeNote();
    CHECK(verdictOf(shop) == (wasRetired ? Verdict::Pass : Verdict::Blocked));
}

TEST_CASE("A draft needs no version and no notice, but the consent of other domains", "[review][consent]") {
    const AuditedShop shop("noticePeriod: P30D\n");
    shop.replace(Retailer::orders, "status: active", "status: draft");
    shop.subscribe("sales/own.odps.yaml", "sales.own", "note");
    shop.land();
    shop.removeNote();
    CHECK(reviewOf(shop).contracts.at(0).changes.at(0).explanation == "It affects audit.reader.");
    shop.approveAs("audit");
    CHECK(reviewOf(shop).verdict() == Verdict::Pass);
}

TEST_CASE("A record is spent once the base branch has had it and its change", "[review][consent]") {
    const AuditedShop shop;
    const QByteArray whole = shop.read(Retailer::orders);
    if (GENERATE(false, true))
        shop.removeNote();
    else
        shop.apply({{Retailer::orders, {}}});
    const Content broken =
        QFile::exists(shop.path(Retailer::orders)) ? Content(shop.read(Retailer::orders)) : Content();
    const std::vector<FileChange> waiver =
        waiversOf(reviewOf(shop), {}, "Once", QDate::currentDate().addYears(1), QDate::currentDate());
    const bool comesAhead = GENERATE(false, true);
    if (comesAhead)
        shop.write(Retailer::orders, whole);
    else
        shop.land();
    shop.apply(waiver);
    shop.land();
    if (comesAhead) {
        shop.apply({{Retailer::orders, broken}});
        CHECK(settlementOf(reviewOf(shop)) == Settlement::Waived);
        shop.land();
    }
    shop.write(Retailer::orders, whole);
    shop.land();
    shop.apply({{Retailer::orders, broken}});
    const Review again = reviewOf(shop);
    CHECK(settlementOf(again) == Settlement::Open);
    CHECK(again.contracts.at(0).changes.at(0).lapsedRecords.size() == 1);
}

TEST_CASE("Without a notice period, a sunset must give 30 days", "[review][consent]") {
    const AuditedShop shop;
    shop.giveSunset(notePointer, -1);
    shop.land();
    shop.removeNote();
    CHECK(verdictOf(shop, 29) == Verdict::Blocked);
    CHECK(consentsOf(reviewOf(shop, 31)) == QStringList{"audit.reader (audit): had notice"});
}

TEST_CASE("The latest sunset that was ever published holds, for the element and around it", "[review][consent]") {
    const AuditedShop shop;
    const QByteArray plain = shop.read(Retailer::orders);
    shop.giveSunset(GENERATE(as<QString>(), notePointer, "/schema/0", ""), 200);
    shop.land(100);
    shop.write(Retailer::orders, plain);
    shop.land(90);
    shop.giveSunset(notePointer, -1);
    shop.land(80);
    shop.removeNote();
    CHECK(verdictOf(shop, 199) == Verdict::Blocked);
    CHECK(verdictOf(shop, 200) == Verdict::Pass);
}

TEST_CASE("A sunset is brought forward with consent", "[review][consent]") {
    const AuditedShop shop;
    shop.giveSunset(notePointer, 200);
    shop.land(100);
    shop.giveSunset(notePointer, -1);
    CHECK(verdictOf(shop) == Verdict::Blocked);
    shop.approveAs("audit");
    shop.land(10);
    shop.removeNote();
    CHECK(settlementOf(reviewOf(shop)) == Settlement::SunsetPassed);
}

TEST_CASE("A link survives a new name that keeps the physical one", "[review][consent]") {
    const AuditedShop shop;
    shop.replace(Retailer::orders, "name: note", "name: remark\n        physicalName: note");
    CHECK(verdictOf(shop) == Verdict::Pass);
    shop.land();
    shop.removeNote();
    CHECK(consentsOf(reviewOf(shop)) == QStringList{"audit.reader (audit): not approved"});
}

TEST_CASE("An approved removal from an old major is published beside the new one", "[review][consent]") {
    const AuditedShop shop;
    shop.write("sales/orders.v2.odcs.yaml", shop.read(Retailer::orders).replace("1.0.0", "2.0.0"));
    shop.land();
    shop.removeNote();
    shop.approveAs("audit");
    CHECK(verdictOf(shop) == Verdict::Pass);
    CHECK(shop.meshwright({"publish"}).exit == 0);
    CHECK(shop.read(Retailer::orders).contains("version: 1.1.0"));
}

TEST_CASE("A dbt model's owner is its group, its meta, CODEOWNERS, its folder, or the producer", "[review][consent]") {
    const auto [keys, file, codeOwners, domain] = GENERATE(table<const char*, const char*, const char*, const char*>({
        {R"("group": "marketing", "meta": {"owner": "Finance team"},)", "models/m.sql", "", "marketing"},
        {R"("config": {"meta": {"owner": "Finance team"}},)", "models/m.sql", "*.sql @shop/marketing", "finance"},
        {"", "models/finance/m.sql", "*.sql @shop/marketing", "marketing"},
        {"", "models/finance/m.sql", "", "finance"},
        {"", "models/m.sql", "", "sales"},
    }));
    const Retailer shop("lineage: {dbt: [target/manifest.json]}\n");
    shop.write("CODEOWNERS", codeOwners);
    shop.write("target/manifest.json", QString(R"({"sources": {"source.s.orders": {"name": "orders", "schema": "shop"}},
        "nodes": {"model.p.m": {"name": "m", "resource_type": "model", "schema": "mart", %1 "original_file_path": "%2",
        "compiled_code": "select note from shop.orders", "depends_on": {"nodes": ["source.s.orders"]}}}})")
                                           .arg(keys, file)
                                           .toUtf8());
    shop.land();
    shop.removeNote();
    CHECK(consentsOf(reviewOf(shop)) == QStringList{QString("mart.m (%1): not approved").arg(domain)});
    approveAs(shop, domain);
    CHECK(verdictOf(shop) == Verdict::Pass);
}

TEST_CASE("Without domains and teams, another folder is another party", "[review][consent]") {
    const Scratch folder;
    const QString file = GENERATE("sales/reader.odps.yaml", "audit/reader.odps.yaml");
    folder.write("sales/a.odcs.yaml", contractText("a", "{name: x}, {name: y}").replace("domain: a\n", ""));
    folder.write(file, productText("r", "{name: in, contractId: a, version: 1.0.0}").replace("domain: r\n", ""));
    folder.commitAll();
    folder.write("sales/a.odcs.yaml", folder.read("sales/a.odcs.yaml").replace(", {name: y}", ""));
    folder.write(file, productText("r", {}).replace("domain: r\n", ""));
    CHECK(verdictOf(folder) == (file.startsWith("sales") ? Verdict::Pass : Verdict::Blocked));
}

TEST_CASE("A job belongs to the domain that keeps its events, and stays tied when a host is named",
          "[review][consent]") {
    const Retailer shop("lineage: {openLineage: [finance/events]}\n");
    shop.write("finance/events/run.json", QByteArray(Retailer::eventReadingNote)
                                              .replace("shop.revenue", "shop.notes")
                                              .replace(R"("h")", R"("snowflake://acme")"));
    shop.write(Retailer::orders,
               shop.read(Retailer::orders) +
                   "servers: [{server: p, type: snowflake, account: acme, database: d, schema: shop}]\n");
    shop.land();
    shop.replace(Retailer::orders, "account: acme", "account: acme, host: acme.snowflake.example");
    CHECK(verdictOf(shop) == Verdict::Pass);
    shop.land();
    shop.removeNote();
    CHECK(consentsOf(reviewOf(shop)) == QStringList{"shop.notes (finance): not approved"});
}

TEST_CASE("Every format gives the chain to a consumer, and why it counts", "[review][consent]") {
    const AuditedShop shop;
    shop.removeNote();
    for (const char* format : {"text", "json", "sarif", "junit", "github", "markdown", "html"}) {
        INFO(format);
        const QByteArray report = shop.meshwright({"check", "--format", format}).out;
        CHECK(report.contains("#orders.note"));
        CHECK(report.contains("audit has not approved"));
    }
}
