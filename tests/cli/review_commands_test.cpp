#include "model/base/files.h"
#include "model/base/json.h"
#include "tests/support/check.h"
#include "tests/support/retailer.h"

#include <QDate>
#include <QXmlStreamReader>

using namespace mw;
using test::Retailer;

namespace {

Json reviewJsonOf(const Retailer& shop, const QStringList& arguments, int exit) {
    const test::Output output = shop.meshwright(arguments + QStringList{"--format", "json"});
    INFO(output.err.toStdString());
    REQUIRE(output.exit == exit);
    return Json::parse(output.out.toStdString());
}

} // namespace

TEST_CASE("diff exits 1 on a breaking change, in the mode asked for", "[cli]") {
    const Retailer shop;
    shop.write("old.txt", shop.read(Retailer::orders));
    CHECK(reviewJsonOf(shop, {"diff", "old.txt", Retailer::orders}, 0)["level"] == "none");
    shop.removeTotal();
    const Json json = reviewJsonOf(shop, {"diff", "old.txt", Retailer::orders}, 1);
    CHECK(json["requiredBump"] == "major");
    CHECK(json["changes"][0]["element"] == "orders.total");
    CHECK(reviewJsonOf(shop, {"diff", "old.txt", Retailer::orders, "--mode", "backward"}, 0)["level"] == "safe");
    CHECK(shop.meshwright({"diff", "old.txt", Retailer::orders, "--mode", "sideways"}).exit == 2);
    CHECK(shop.meshwright({"diff", "absent.yaml", Retailer::orders}).exit == 2);
}

TEST_CASE("impact and lineage answer in every format", "[cli]") {
    const Retailer shop;
    const Json json = reviewJsonOf(shop, {"impact", "sales.orders@1#orders.total"}, 0);
    CHECK(json["affected"][1]["id"] == "marketing.forecast");
    CHECK(json["affected"][1]["distance"] == 2);
    CHECK(json["unaffected"][0]["id"] == "logistics.board");
    CHECK(reviewJsonOf(shop, {"impact", "marketing.forecast", "--upstream"}, 0)["affected"][1]["fields"][0] ==
          "orders.total");
    CHECK(shop.meshwright({"impact", "sales.orders", "--format", "csv"}).out.count('\n') == 4);
    CHECK(shop.meshwright({"impact", "nothing"}).exit == 2);
    CHECK(reviewJsonOf(shop, {"lineage"}, 0)["edges"].size() == 3);
    CHECK(reviewJsonOf(shop, {"lineage", "finance.revenue"}, 0)["nodes"].size() == 3);
    for (const auto& [format, start] :
         {std::pair("dot", "digraph"), std::pair("mermaid", "flowchart LR"), std::pair("svg", "<svg")})
        CHECK(shop.meshwright({"lineage", "--format", format}).out.startsWith(start));
}

TEST_CASE("check gives one verdict in every format, with users' text as text", "[cli]") {
    const Retailer shop;
    shop.replace(Retailer::orders, "name: total", R"(name: "<script>|\n::error::x")");
    const auto report = [&](const char* format) {
        const test::Output output = shop.meshwright({"check", "--format", format});
        CHECK(output.exit == 1);
        return output.out;
    };
    const Json json = reviewJsonOf(shop, {"check"}, 1);
    CHECK(json["verdict"] == "blocked");
    CHECK(json["contracts"][0]["affected"][1]["domain"] == "marketing");
    CHECK(Json::parse(report("sarif").toStdString())["runs"][0]["results"][0]["locations"][0]["physicalLocation"]
                                                    ["region"]["startLine"] == 5);
    QXmlStreamReader junit(report("junit"));
    int failures = 0;
    while (!junit.atEnd())
        failures += junit.readNext() == QXmlStreamReader::StartElement && junit.name() == u"failure" ? 1 : 0;
    CHECK(!junit.hasError());
    CHECK(failures >= 2);
    CHECK(report("github").startsWith("::error file=sales/orders.odcs.yaml,line=5"));
    for (const char* format : {"github", "text"})
        CHECK(!report(format).contains("\n::error::x"));
    CHECK(report("markdown").contains(R"(\<script\>\|)"));
    const QByteArray html = report("html");
    CHECK((html.contains("<svg") && html.contains("marketing.forecast")));
    CHECK((!html.contains("<script") && !html.contains("http")));
}

TEST_CASE("A blocked change is approved, waived and published from the command line", "[cli]") {
    const Retailer shop;
    shop.removeTotal();
    CHECK(shop.meshwright({"publish"}).exit == 1);
    CHECK(shop.meshwright({"approve", "logistics.board"}).exit == 2);
    CHECK(shop.meshwright({"approve", "finance.revenue"}).exit == 0);
    CHECK(shop.meshwright({"publish"}).exit == 1);
    CHECK(shop.meshwright({"waive", "--reason", "Agreed by phone", "--expires",
                           QDate::currentDate().addDays(1).toString(Qt::ISODate)})
              .exit == 0);
    CHECK(reviewJsonOf(shop, {"publish", "-m", "Drop the total"}, 0)["tags"][0] == "sales.orders/v2.0.0");
    CHECK(shop.remote.git({"log", "-1", "--format=%s", "--name-only"}).count(".meshwright/") == 2);
    CHECK(shop.meshwright({"check"}).exit == 0);
    CHECK(shop.meshwright({"check", "--base", "main~1", "--head", "main"}).exit == 0);
    CHECK(shop.meshwright({"check", "--base", "nowhere"}).exit == 2);
    CHECK(test::Scratch().meshwright({"check"}).err.contains("not in a Git repository"));
}

TEST_CASE("--verbose tells the steps on stderr, and leaves the report as it is", "[cli]") {
    const Retailer shop;
    shop.removeTotal();
    const test::Output quiet = shop.meshwright({"check"});
    CHECK(quiet.err == "");
    for (const QStringList& arguments : {QStringList{"--verbose", "check"}, QStringList{"check", "--verbose"}}) {
        const test::Output verbose = shop.meshwright(arguments);
        CHECK(verbose.out == quiet.out);
        CHECK(verbose.err.contains("ls-files"));
        CHECK(verbose.err.contains("blocked: true"));
    }
}

TEST_CASE("The manual's rule page lists exactly the rules", "[cli]") {
    const QByteArray page = readFile(test::sourcePath("docs/rules.md"));
    CHECK(page.mid(page.indexOf("## yaml")) == test::Scratch().meshwright({"rules", "--format", "markdown"}).out);
}
