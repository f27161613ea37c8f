#include "model/lineage/rules.h"
#include "model/lineage/subscriptions.h"
#include "tests/support/check.h"
#include "tests/support/retailer.h"

using namespace mw;
using namespace mw::lineage;
using test::contractText;

namespace {

QString graphRulesOf(const QList<QByteArray>& texts) {
    QStringList ids;
    for (const Finding& finding : lineageFindings(*test::meshOfTexts(texts)))
        if (finding.rule != "lineage/no-consumer")
            ids << finding.rule.section('/', 1) + '@' + finding.place.file;
    return ids.join(' ');
}

QByteArray derivedFromA(const QString& more = {}, const QString& rest = {}) {
    return contractText("b", "{name: y, transformSourceObjects: [a.t.x]" + more + '}', rest);
}

} // namespace

TEST_CASE("The graph tells what no single file shows", "[lineage]") {
    const QByteArray personal = contractText("a", "{name: x, classification: restricted}");
    CHECK(graphRulesOf({personal, derivedFromA()}) == "protection-lost@1.yaml");
    CHECK(graphRulesOf({personal, derivedFromA(", classification: restricted")}).isEmpty());

    const QString latency = "slaProperties: [{property: latency, value: %1, unit: h}]";
    CHECK(graphRulesOf({contractText("a", "{name: x}", latency.arg(4)), derivedFromA({}, latency.arg(1))}) ==
          "fresher-than-source@1.yaml");
    CHECK(graphRulesOf({contractText("a", "{name: x}", latency.arg(4)), derivedFromA({}, latency.arg(4))}).isEmpty());

    CHECK(graphRulesOf({contractText("a", "{name: x, deprecated: true}"), derivedFromA()}) ==
          "deprecated-source@1.yaml");
    CHECK(graphRulesOf({contractText("a", "{name: x}", "status: retired"), derivedFromA()}) == "retired-source@1.yaml");

    const QByteArray text = contractText("a", "{name: x, logicalType: string}");
    CHECK(graphRulesOf({text, derivedFromA(", logicalType: integer")}) == "type-mismatch@1.yaml");
    CHECK(graphRulesOf({text, derivedFromA(", logicalType: integer, transformLogic: length(x)")}).isEmpty());

    const std::vector<Finding> unused = lineageFindings(*test::meshOfTexts({text, derivedFromA()}));
    REQUIRE(unused.size() == 1);
    CHECK(unused[0].message() == "b has no declared consumer.");
}

TEST_CASE("A subscription is requested, judged and answered in the consumer's own file", "[lineage]") {
    const test::Retailer shop;
    const QByteArray before = shop.read(test::Retailer::forecast);
    MeshPtr mesh = shop.mesh();
    shop.edit(test::Retailer::forecast, [&](yaml::Editor& editor) {
        requestSubscription(editor, *mesh->contractFor("sales.orders"), {{"orders.note"}, "Sentiment", 1.0});
    });
    CHECK(shop.read(test::Retailer::forecast).startsWith(before));
    mesh = shop.mesh();
    const Subscription request = subscriptionsOf(*mesh).front();
    CHECK(request.port->approval == InputPort::Approval::Requested);
    CHECK(request.port->fields == QStringList{"orders.note"});
    CHECK(unmetExpectation(*request.contract, request.port->expects.at(0)).text() ==
          "needs latency 1 h, and sales.orders promises latency 4 h");
    CHECK(std::ranges::count(lineageFindings(*mesh), QString("lineage/unmet-expectation"), &Finding::rule) == 1);

    shop.edit(test::Retailer::forecast, [&](yaml::Editor& editor) {
        answerSubscription(editor, request.port->node.pointer(), InputPort::Approval::Approved);
    });
    CHECK(shop.mesh()->product("marketing.forecast")->inputs.at(1).approval == InputPort::Approval::Approved);
}
