#include "model/base/duckdb_program.h"
#include "model/review/history.h"
#include "model/review/remedies.h"
#include "model/review/review.h"
#include "model/review/taken_away.h"
#include "tests/support/check.h"
#include "tests/support/retailer.h"
#include "tests/support/verdicts.h"

using namespace mw;
using namespace mw::review;
using namespace mw::test;

TEST_CASE("Removing a used column is blocked, and names who breaks", "[review]") {
    const Retailer shop;
    CHECK(!reviewOf(shop).blocked());
    shop.removeTotal();
    if (GENERATE(false, true))
        shop.commitAll("Not pushed, and it counts all the same");
    const Review review = reviewOf(shop);
    CHECK(blockersOf(review).startsWith("review/unresolved-breaking-change"));
    const ContractReview& contract = review.contracts.at(0);
    CHECK(contract.headline() == "Breaking. 2 consumers in 2 domains. Needs 2.0.0");
    CHECK(contract.consumers.at(1).pathText() ==
          "sales.orders#orders.total → finance.revenue#revenue.amount → marketing.forecast");
    CHECK(contract.consumers.at(2).effect == lineage::Consumer::Effect::Unaffected);
    const std::vector<Notice> notices = draftNotices(contract, *review.head);
    REQUIRE(notices.size() == 2);
    CHECK(notices[1].body.contains("- orders.total was removed."));
    CHECK(notices[1].mailUrl().toEncoded().startsWith("mailto:marketing@example.com?subject=Planned%20change"));
}

TEST_CASE("The base shares every unchanged file with the head", "[review]") {
    const Retailer shop;
    shop.write(Retailer::revenue, shop.read(Retailer::revenue).replace("\n", "\r\n"));
    shop.addColumn();
    const Review review = reviewOf(shop);
    CHECK(review.baseline.mesh->file(Retailer::revenue) == review.head->file(Retailer::revenue));
    CHECK(review.files == QStringList{Retailer::orders});
}

TEST_CASE("Versions must rise far enough, and not to one that is taken", "[review]") {
    const Retailer shop;
    shop.git({"switch", "-q", "-c", "topic"});
    shop.git({"mv", Retailer::orders, "moved.yaml"});
    shop.replace("moved.yaml", "kind:", "# A comment.\nkind:");
    CHECK(!reviewOf(shop).blocked());
    shop.git({"reset", "-q", "--hard"});
    shop.addColumn();
    shop.replace(Retailer::orders, "1.0.0", "1.0.1");
    CHECK(blockersOf(reviewOf(shop), true) == "review/version-too-small");
    shop.replace(Retailer::orders, "1.0.1", "1.1.0");
    CHECK(!reviewOf(shop).blocked());
    shop.commitAll();

    shop.git({"switch", "-q", "main"});
    shop.addColumn("other");
    shop.replace(Retailer::orders, "1.0.0", "1.1.0");
    shop.land();
    const Review late = reviewRepository(shop.mesh(), {}, "topic");
    CHECK(blockersOf(late, true) == "review/version-taken");
    CHECK(late.contracts.at(0).requiredVersion.text() == "1.2.0");
}

TEST_CASE("Deprecating instead brings the column back with its comment", "[review]") {
    const Retailer shop("noticePeriod: P30D\n");
    if (GENERATE(false, true))
        shop.removeTotal();
    else
        shop.replace(Retailer::orders, "name: total", "name: gross");
    shop.addColumn();
    shop.apply({deprecateInstead(reviewOf(shop).contracts.at(0), {QDate::currentDate().addDays(30)})});
    const Review review = reviewOf(shop);
    CHECK(review.onlyNeedsVersions());
    CHECK(review.contracts.at(0).level == compat::Level::Safe);
    CHECK(shop.read(Retailer::orders).contains("# Agreed with finance."));
    CHECK(shop.read(Retailer::orders).contains("name: channel"));
    CHECK(deprecationOf(review.head->contractFor("sales.orders")->objects[0].findProperty("total")->node));
}

TEST_CASE("A sunset counts only with due notice from the commit that set it", "[review]") {
    const Retailer shop("noticePeriod: P30D\n");
    shop.edit(Retailer::orders, [](yaml::Editor& editor) {
        deprecate(editor, "/schema/0/properties/1", {QDate::currentDate().addDays(-100)});
    });
    CHECK(std::ranges::count(reviewOf(shop).findings, QString("review/notice-too-short"),
                             [](const auto& f) { return f.finding.rule; }) == 1);
    shop.land(10);
    shop.git({"mv", Retailer::orders, "moved.yaml"});
    shop.land(5);
    shop.git({"mv", "moved.yaml", Retailer::orders});
    shop.removeTotal();
    CHECK(settlementOf(reviewOf(shop, 18)) == Settlement::Open);
    const Review later = reviewOf(shop, 21);
    CHECK(settlementOf(later) == Settlement::SunsetPassed);
    CHECK(later.onlyNeedsVersions());
}

TEST_CASE("A new major version beside the old one needs nobody's consent", "[review]") {
    const Retailer shop;
    const QByteArray original = shop.read(Retailer::orders);
    shop.removeTotal();
    const Review blocked = reviewOf(shop);
    shop.apply(publishBeside(blocked.contracts.at(0), *blocked.head));
    CHECK(shop.read(Retailer::orders) == original);
    CHECK(shop.read("sales/orders.v2.odcs.yaml").contains("version: 2.0.0"));
    const Review review = reviewOf(shop);
    CHECK(settlementOf(review) == Settlement::KeptBeside);
    CHECK(blockersOf(review, true).isEmpty());
}

TEST_CASE("Approvals resolve exactly the change that they were given for", "[review]") {
    const Retailer shop(
        "domains: {finance: {members: [test@example.com]}, marketing: {members: [test@example.com]}}\n");
    shop.replace(Retailer::orders, "logicalType: number", "logicalType: string");
    const Review first = reviewOf(shop);
    const ContractReview& contract = first.contracts.at(0);
    shop.apply({approvalFile(contract.openChanges(), contract.consumers.at(0), {}, {}, QDate::currentDate())});
    CHECK(reviewOf(shop).contracts.at(0).changes.at(0).explanation == "It affects marketing.forecast.");
    FileChange misplaced = approvalFile(contract.openChanges(), contract.consumers.at(1), {}, {}, QDate::currentDate());
    shop.write(QString(misplaced.path).replace("/marketing/", "/sales/"), *misplaced.bytes);
    CHECK(settlementOf(reviewOf(shop)) == Settlement::Open);
    shop.apply({misplaced});
    CHECK(settlementOf(reviewOf(shop)) == Settlement::Agreed);
    shop.replace(Retailer::orders, "total\n        logicalType: string", "total\n        logicalType: boolean");
    CHECK(settlementOf(reviewOf(shop)) == Settlement::Open);
}

TEST_CASE("A waiver holds until it expires", "[review]") {
    const Retailer shop;
    shop.removeTotal();
    const QDate today = QDate::currentDate();
    const Review first = reviewOf(shop);
    CHECK(!test::errorOf([&] {
               waiverFile("sales.orders", coverOf(first.contracts.at(0).openChanges()), " ", today, today);
           }).isEmpty());
    shop.apply({waiverFile("sales.orders", coverOf(first.contracts.at(0).openChanges()), "Legal hold", today.addDays(3),
                           today)});
    CHECK(reviewOf(shop, 3).onlyNeedsVersions());
    CHECK(settlementOf(reviewOf(shop, 4)) == Settlement::Open);
}

TEST_CASE("Where nobody is affected, only a notice period stands in the way", "[review]") {
    const bool notice = GENERATE(false, true);
    const Retailer shop(notice ? "noticePeriod: P30D\n" : "");
    shop.removeNote();
    CHECK(settlementOf(reviewOf(shop)) == (notice ? Settlement::Open : Settlement::NobodyAffected));
}

TEST_CASE("Removing what is certainly used needs resolving in every mode", "[review]") {
    const Retailer shop(GENERATE("compatibility: none\n", "compatibility: backward\n"));
    shop.removeTotal();
    CHECK(settlementOf(reviewOf(shop)) == Settlement::Open);
}

TEST_CASE("Retiring and deleting need consent and no new version", "[review]") {
    const Retailer shop;
    if (GENERATE(false, true))
        shop.edit(Retailer::orders, statusEdit(Status::Retired));
    else
        shop.apply({{Retailer::orders, {}}});
    const Review review = reviewOf(shop);
    CHECK(review.contracts.at(0).requiredBump == Bump::None);
    CHECK(review.contracts.at(0).changes.at(0).waitingFor.size() == 3);
    shop.apply({deprecateInstead(review.contracts.at(0), {QDate::currentDate()})});
    shop.land();
    shop.edit(Retailer::orders, statusEdit(Status::Retired));
    CHECK(settlementOf(reviewOf(shop, 29)) == Settlement::Open);
    CHECK(blockersOf(reviewOf(shop, 31), true).isEmpty());
}

TEST_CASE("A change cannot switch off the rule that it breaks", "[review]") {
    const Retailer shop("baseBranch: main\nnoticePeriod: P30D\nrules: {policy/owner: error}\n");
    shop.git({"switch", "-q", "-c", "topic"});
    shop.write(settingsFileName, "baseBranch: topic\ncompatibility: none\nrules: {policy/owner: off}\n");
    shop.removeNote();
    shop.edit(Retailer::orders, [](yaml::Editor& editor) { editor.remove("/team"); });
    shop.commitAll();
    CHECK(blockersOf(reviewOf(shop)) == "review/unresolved-breaking-change policy/owner");
}

TEST_CASE("Moving to a laxer domain does not escape the old one's rules", "[review]") {
    const Retailer shop("domains: {sales: {rules: {policy/owner: error}}, lax: {rules: {policy/owner: off}}}\n");
    shop.edit(Retailer::orders, [](yaml::Editor& editor) {
        editor.remove("/team");
        editor.set("/domain", "lax");
    });
    CHECK(blockersOf(reviewOf(shop)) == "policy/owner");
}

TEST_CASE("A committed file that Git is told to ignore is not taken for deleted", "[review]") {
    const Retailer shop;
    shop.write(".gitignore", "logistics/\n");
    shop.land();
    CHECK(reviewOf(shop).files.isEmpty());
    shop.write(".gitignore", "logistics/\nsales/\n");
    CHECK(reviewOf(shop).files.isEmpty());
    shop.removeTotal();
    CHECK(settlementOf(reviewOf(shop)) == Settlement::Open);
}

TEST_CASE("Old problems are shown and do not block; new ones do", "[review]") {
    const Retailer shop;
    shop.replace(Retailer::orders, "required: true", "requierd: true");
    shop.land();
    shop.replace(Retailer::orders, "kind:", "# Shifts every line.\nkind:");
    shop.write(settingsFileName, "rules: {policy/support-channel: error}\n");
    const Review review = reviewOf(shop);
    CHECK(!review.blocked());
    CHECK(std::ranges::count(review.findings, Severity::Error, [](const auto& f) { return f.finding.severity; }) == 3);
    shop.write(Retailer::revenue, shop.read(Retailer::revenue) + "broken: [\n");
    CHECK(blockersOf(reviewOf(shop)).startsWith("yaml/"));
}

TEST_CASE("A transitive mode compares with every version of the major", "[review]") {
    const bool transitive = GENERATE(false, true);
    const Retailer shop(transitive ? "compatibility: backward-transitive\n" : "compatibility: backward\n");
    shop.removeNote();
    shop.replace(Retailer::orders, "1.0.0", "1.1.0");
    shop.land();
    shop.edit(Retailer::orders, [](yaml::Editor& e) {
        e.set("/schema/0/properties/-", yaml::Value::map({{"name", "note"}, {"logicalType", "integer"}}));
    });
    const Review review = reviewOf(shop);
    CHECK(review.contracts.at(0).requiredBump == (transitive ? Bump::Major : Bump::Minor));
    CHECK(review.contracts.at(0).changes.at(0).change.message().startsWith("Against 1.0.0:") == transitive);
}

TEST_CASE("A change that stops meeting an expectation is the producer's, in every mode", "[review]") {
    const Retailer shop("compatibility: none\n");
    shop.write("logistics/board.odps.yaml",
               shop.read("logistics/board.odps.yaml") +
                   "      - {property: expects, value: [{property: latency, value: 6, unit: h}]}\n");
    shop.land();
    shop.replace(Retailer::orders, "value: 4", "value: 6");
    CHECK(reviewOf(shop).onlyNeedsVersions());
    shop.replace(Retailer::orders, "value: 6", "value: 7");
    const Review review = reviewOf(shop);
    CHECK(settlementOf(review) == Settlement::Open);
    CHECK(review.contracts.at(0).brokenExpectations.size() == 1);
}

TEST_CASE("Quality blocks when it newly fails, or when a policy needs it and it did not run", "[review]") {
    const Retailer shop("rules: {policy/passing-quality: error}\n");
    shop.addColumn();
    CHECK(blockersOf(reviewOf(shop)) == "policy/passing-quality");
    SKIP_UNLESS(duckDbProblem().isEmpty(), "DuckDB is absent");
    shop.write(settingsFileName, "version: 1\n");
    shop.write("sales/orders.csv", "id,total,note,channel\n,1.5,,web\n");
    shop.write(Retailer::orders, shop.read(Retailer::orders) +
                                     "servers: [{server: sample, type: local, path: orders.csv, format: csv}]\n");
    shop.land();
    shop.addColumn("coupon");
    CHECK(blockersOf(reviewOf(shop)).isEmpty());
    shop.replace(Retailer::orders, "name: coupon", "name: coupon\n        required: true");
    CHECK(blockersOf(reviewOf(shop)) == "review/quality");
    shop.git({"checkout", "."});
    shop.replace(Retailer::orders, "name: note", "name: note\n        required: true");
    CHECK(blockersOf(reviewOf(shop)) == "review/quality");
}

TEST_CASE("History follows a moved file and knows who last changed a column", "[review]") {
    const Retailer shop;
    shop.replace(Retailer::orders, "logicalType: number", "logicalType: integer");
    shop.git({"-c", "user.name=Finance team", "commit", "-qam", "Retype"});
    shop.git({"mv", Retailer::orders, "sales/all orders.yaml"});
    shop.commitAll("Move");
    std::vector<Revision> history =
        contractHistory(git::Repository::open(shop.path("sales")), "HEAD", "all orders.yaml");
    describeRevisions(git::Repository::open(shop.path("sales")), history, {});
    REQUIRE(history.size() == 3);
    CHECK(history[2].commit.path == "orders.odcs.yaml");
    CHECK(lastChangeOf(history, "orders.total")->commit.author == "Finance team");
    CHECK(lastChangeOf(history, "orders.note")->commit.subject == "Start");
}
