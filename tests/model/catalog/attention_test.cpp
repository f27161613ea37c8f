#include "model/catalog/attention.h"
#include "model/quality/results/trends.h"
#include "model/review/findings.h"
#include "tests/support/check.h"
#include "tests/support/retailer.h"
#include "tests/support/tangled_mesh.h"

using namespace mw;
using catalog::Figure;

TEST_CASE("Each figure counts the rows that it leads to, under any search and domain", "[catalog]") {
    std::minstd_rand dice(3);
    const MeshPtr mesh = test::tangledMesh(dice, 60, 6);
    const catalog::Overview overview = catalog::Overview::of(mesh, review::meshFindings(*mesh));
    for (const catalog::Filter& filter :
         {catalog::Filter(), {.query = "c1"}, {.domain = "d2", .kind = catalog::Filter::Kind::Products}}) {
        const catalog::Attention attention = catalog::Attention::of(overview, filter);
        CHECK(attention.total[Figure::Contracts] > 0);
        for (size_t i = 0; i < catalog::figureCount; ++i)
            CHECK(attention.total[Figure(i)] ==
                  int(catalog::rowsOf(overview, catalog::filterFor(Figure(i), filter)).size()));
        CHECK(std::ranges::is_sorted(attention.domains, std::greater(),
                                     [](const auto& each) { return each[Figure::WithProblems]; }));
    }
}

TEST_CASE("The catalog finds a table by its business name, and a column by its classification", "[catalog]") {
    const MeshPtr mesh = test::meshOfTexts({test::contractText("a", "{name: mail, classification: Personal}")
                                                .replace("- name: t", "- businessName: Loyal buyers\n    name: t"),
                                            test::contractText("b", "{name: id, classification: public}")});
    const catalog::Overview overview = catalog::Overview::of(mesh, {});
    CHECK(overview.classifications == QStringList{"personal", "public"});
    CHECK(catalog::rowsOf(overview, {.query = "loyal buyers"}).size() == 1);
    const std::vector<catalog::Row> rows = catalog::rowsOf(overview, {.classification = "personal"});
    REQUIRE(rows.size() == 1);
    CHECK(rows[0].matchedColumn == "t.mail");
}

TEST_CASE("A search that names a contract and a column finds that contract first", "[catalog]") {
    const MeshPtr mesh = test::meshOfTexts({test::contractText("a", "{name: email}", "name: Customers cohorts"),
                                            test::contractText("b", "{name: email}", "name: Customers")});
    const catalog::Overview overview = catalog::Overview::of(mesh, {});
    CHECK(catalog::rowsOf(overview, {.query = "customers email"}).at(0).entry->title() == "Customers");
}

TEST_CASE("Only checks that were last seen to pass earn their points", "[catalog]") {
    const MeshPtr mesh = test::meshOfTexts({test::contractText("a", "{name: id}")});
    const auto score = [&](const std::optional<quality::LastResult>& last) {
        return catalog::scoreOf(*mesh->files()[0], last).percent;
    };
    const int passing = score(quality::LastResult{quality::Outcome::Passed});
    CHECK(score(std::nullopt) == passing - 10);
    CHECK(score(quality::LastResult{quality::Outcome::Incomplete}) == passing - 10);
    CHECK(score(quality::LastResult{.outcome = quality::Outcome::Passed, .stale = true}) == passing - 10);
}

TEST_CASE("A trend of ages has one real unit, also when the promise has changed its own", "[catalog]") {
    const auto runOf = [](double age, double limit, double unitSeconds) {
        return quality::RunResult{.checks = {{.id = "age",
                                              .kind = quality::CheckKind::Latency,
                                              .value = age,
                                              .limits = {limit},
                                              .unitSeconds = unitSeconds}}};
    };
    const quality::Trend trend = quality::checkTrend({runOf(6, 24, 3600), runOf(0.5, 1, 86'400)}, "age");
    CHECK(trend.unit == "Age in hours");
    CHECK(trend.points.at(0).value == 6);
    CHECK(trend.points.at(1).value == 12);
    CHECK(trend.limits == std::vector{24.0});
}
