#include "model/lineage/what_if.h"
#include "tests/support/check.h"
#include "tests/support/retailer.h"

#include <rapidcheck.h>

#include <set>

using namespace mw;
using namespace mw::lineage;
using test::contractText;
using test::productText;

namespace {

/// Such as "b certain 1, c possible 2, d unaffected".
QString impactText(const MeshPtr& mesh, const QString& subject, Direction direction = Direction::Downstream) {
    QStringList lines;
    for (const Consumer& consumer : consumersOf(Graph::of(*mesh), {{findSubject(*mesh, subject)}, direction}))
        lines << consumer.id + ' ' + effectLabel(consumer.effect) +
                     (consumer.route.empty() ? QString() : QString(" %1").arg(consumer.distance));
    return lines.join(", ");
}

QString portOn(const QString& contract, const QString& custom = {}, const QString& version = "1.0.0") {
    return QString("{name: in, contractId: %1, version: %3, customProperties: [%2]}").arg(contract, custom, version);
}

const QByteArray twoColumns = contractText("a", "{name: x}, {name: y}");

} // namespace

TEST_CASE("Every way of declaring a dependency gives its certainty", "[lineage]") {
    const MeshPtr mesh = test::meshOfTexts(
        {twoColumns, contractText("column", "{name: c, transformSourceObjects: [a.t.x]}"),
         contractText("key", "{name: c, relationships: [{to: a.t.x}]}"),
         contractText("table", "{name: c, transformSourceObjects: [a.t]}"),
         productText("fields", portOn("a", "{property: fields, value: [t.x]}")),
         productText("other", portOn("a", "{property: fields, value: [t.y]}")), productText("port", portOn("a")),
         productText("asked", portOn("a", "{property: fields, value: [t.x]}, {property: status, value: requested}")),
         productText("refused", portOn("a", "{property: status, value: rejected}"))});
    CHECK(
        impactText(mesh, "a#t.x") ==
        "column certain 1, fields certain 1, key possible 1, table possible 1, port possible 1, asked possible 1, other unaffected");
    CHECK(
        impactText(mesh, "a") ==
        "column certain 1, table certain 1, fields certain 1, other certain 1, port certain 1, key possible 1, asked possible 1");
    CHECK(directConsumers(Graph::of(*mesh), {{findSubject(*mesh, "a")}}).size() == 7);
}

TEST_CASE("A product passes a change on only where its outputs do not name their sources", "[lineage]") {
    const auto withOutput = [](const char* columns) {
        return test::meshOfTexts({twoColumns, contractText("out", columns),
                                  productText("p", portOn("a"), "{name: o, contractId: out, version: 1.0.0}"),
                                  productText("board", portOn("out", "{property: fields, value: [t.d]}"))});
    };
    const MeshPtr declared =
        withOutput("{name: c, transformSourceObjects: [a.t.x]}, {name: d, transformSourceObjects: []}");
    CHECK(impactText(declared, "a#t.x") == "out certain 1, p certain 1");
    CHECK(impactText(declared, "a#t.y") == "out unaffected, p unaffected");
    CHECK(impactText(declared, "board", Direction::Upstream) == "out certain 1");
    const MeshPtr partly = withOutput("{name: c, transformSourceObjects: [a.t.x]}, {name: d}");
    CHECK(impactText(partly, "a#t.y") == "out possible 1, p possible 1, board possible 2");
    CHECK(impactText(partly, "board", Direction::Upstream) == "out certain 1, p possible 1, a possible 2");
}

TEST_CASE("Cycles end, list each once, and are marked", "[lineage]") {
    const MeshPtr mesh = test::meshOfTexts({contractText("a", "{name: x, transformSourceObjects: [b.t.x]}"),
                                            contractText("b", "{name: x, transformSourceObjects: [a.t.x]}"),
                                            contractText("c", "{name: x, transformSourceObjects: [c.t.x]}")});
    const Graph& graph = Graph::of(*mesh);
    CHECK(impactText(mesh, "a#t.x") == "b certain 1");
    CHECK(consumersOf(graph, {{findSubject(*mesh, "a#t.x")}}).front().inCycle);
    CHECK(impactText(mesh, "c#t.x").isEmpty());
    CHECK(std::ranges::count(graph.edges(), true, &Edge::inCycle) == 3);
}

TEST_CASE("A struct and its fields reach each other's consumers", "[lineage]") {
    const MeshPtr mesh = test::meshOfTexts({contractText("a", "{name: s, properties: [{name: p}, {name: q}]}"),
                                            productText("part", portOn("a", "{property: fields, value: [t.s.p]}")),
                                            productText("whole", portOn("a", "{property: fields, value: [t.s]}"))});
    CHECK(impactText(mesh, "a#t.s") == "part certain 1, whole certain 1");
    CHECK(impactText(mesh, "a#t.s.q") == "whole certain 1, part unaffected");
}

TEST_CASE("Ports follow their major version, and unknown sources are external", "[lineage]") {
    const MeshPtr mesh = test::meshOfTexts(
        {twoColumns, contractText("a", "{name: x, transformSourceObjects: [erp.raw.id]}", {}, "2.1.0"),
         productText("old", portOn("a", {}, "1")), productText("new", portOn("a", {}, "2.0.0"))});
    CHECK(impactText(mesh, "a@1") == "old certain 1");
    CHECK(impactText(mesh, "a") == "new certain 1");
    CHECK(impactText(mesh, "erp.raw#id") == "a certain 1, new possible 2");
    CHECK(test::errorOf([&] { findSubject(*mesh, "a@3"); }) == "a has no version 3. It has 1.0.0, 2.1.0.");
    CHECK(test::errorOf([&] { findSubject(*mesh, "a#t.nothing"); }).contains("has no “t.nothing”"));
}

TEST_CASE("Impact is never truncated, and its path explains it", "[lineage]") {
    QList<QByteArray> chain{contractText("c0", "{name: x}")};
    for (int i = 1; i <= 300; ++i)
        chain << contractText(QString("c%1").arg(i),
                              QString("{name: x, transformSourceObjects: [c%1.t.x]}").arg(i - 1));
    const MeshPtr mesh = test::meshOfTexts(chain);
    const std::vector<Consumer> consumers = consumersOf(Graph::of(*mesh), {{findSubject(*mesh, "c0#t.x")}});
    REQUIRE(consumers.size() == 300);
    CHECK(consumers.back().distance == 300);
    CHECK(consumers[1].pathText() == "c0#t.x → c1#t.x → c2#t.x");
}

TEST_CASE("A delay spares only those whose need for freshness still holds", "[lineage]") {
    const auto needs = [](int hours) {
        return portOn("a", QString("{property: expects, value: [{property: latency, value: %1, unit: h}]}").arg(hours));
    };
    const MeshPtr mesh =
        test::meshOfTexts({contractText("a", "{name: x}", "slaProperties: [{property: latency, value: 4, unit: h}]"),
                           productText("patient", needs(24)), productText("hurried", needs(6))});
    const std::vector<Consumer> consumers =
        whatIf(Graph::of(*mesh), impactOf(Graph::of(*mesh), findSubject(*mesh, "a#t.x"), {Scenario::Kind::Late}),
               {Scenario::Kind::Late, {}, 3});
    REQUIRE(consumers.size() == 2);
    CHECK(consumers[0].id == "hurried");
    CHECK(consumers[0].remark == "Needs data within 6 hours; it would be 7 hours old");
    CHECK(consumers[1].effect == Consumer::Effect::Unaffected);
}

TEST_CASE("Impact agrees with a naive search on random graphs", "[lineage]") {
    constexpr int contracts = 7;
    constexpr int columns = 3;
    CHECK(rc::check([] {
        // A source is a column, or with the number `columns` a whole object.
        struct Arc {
            int from, fromColumn, to, toColumn;
        };
        const auto below = [](int limit) { return *rc::gen::resize(100, rc::gen::inRange(0, limit)); };
        std::vector<Arc> arcs(below(30));
        std::map<std::pair<int, int>, QStringList> sources;
        for (Arc& arc : arcs) {
            arc = {below(contracts), below(columns + 1), below(contracts), below(columns)};
            sources[{arc.to, arc.toColumn}]
                << QString("c%1.t").arg(arc.from) +
                       (arc.fromColumn < columns ? QString(".f%1").arg(arc.fromColumn) : "");
        }
        QList<QByteArray> texts;
        for (int c = 0; c < contracts; ++c) {
            QStringList properties;
            for (int f = 0; f < columns; ++f)
                properties
                    << QString("{name: f%1, transformSourceObjects: [%2]}").arg(f).arg(sources[{c, f}].join(", "));
            texts << contractText(QString("c%1").arg(c), properties.join(", "));
        }
        const auto distances = [&](bool onlyColumns) {
            std::map<std::pair<int, int>, int> reached{{{0, 0}, 0}};
            for (int round = 0; round < contracts * columns; ++round)
                for (const Arc& arc : arcs)
                    for (const auto& [at, distance] : std::map(reached))
                        if (at.first == arc.from &&
                            (at.second == arc.fromColumn || (!onlyColumns && arc.fromColumn == columns))) {
                            int& known = reached.try_emplace({arc.to, arc.toColumn}, 99).first->second;
                            known = std::min(known, distance + (arc.from == arc.to ? 0 : 1));
                        }
            return reached;
        };
        std::map<std::string, std::tuple<bool, int, std::set<std::string>>> expected, actual;
        for (const bool certain : {true, false})
            for (const auto& [at, distance] : distances(certain)) {
                auto& [isCertain, nearest, fields] =
                    expected.try_emplace("c" + std::to_string(at.first), certain, 99, std::set<std::string>())
                        .first->second;
                nearest = isCertain == certain ? std::min(nearest, distance) : nearest;
                fields.insert("t.f" + std::to_string(at.second));
            }
        const MeshPtr mesh = test::meshOfTexts(texts);
        for (const Consumer& consumer :
             affectedAmong(consumersOf(Graph::of(*mesh), {{findSubject(*mesh, "c0#t.f0")}}))) {
            std::set<std::string> fields;
            for (const QString& field : consumer.fields)
                fields.insert(field.toStdString());
            actual[consumer.id.toStdString()] = {consumer.effect == Consumer::Effect::Certain, consumer.distance,
                                                 fields};
        }
        expected.erase("c0");
        RC_ASSERT(actual == expected);
    }));
}

TEST_CASE("Removing price from real trades names the candle columns", "[lineage]") {
    const QString folder = test::sharedPath("corpus/contracts/rjdscott__k2-market-data-platform");
    SKIP_UNLESS(!folder.isEmpty(), "the shared corpus is absent");
    const MeshPtr mesh = Mesh::load(folder);
    const auto consumers =
        consumersOf(Graph::of(*mesh), {{findSubject(*mesh, "market-analytics.canonical-trades.trades#price")}});
    REQUIRE(!consumers.empty());
    CHECK(consumers.front().id.contains("candles"));
    CHECK(consumers.front().fields.filter(".high").size() == 1);
}

TEST_CASE("A member of a plainly copied struct reaches its namesake alone", "[lineage]") {
    const auto meshWith = [](const QString& more) {
        const QString members = "logicalType: object, properties: [{name: mail}, {name: city}]";
        return test::meshOfTexts(
            {contractText("a", "{name: s, " + members + '}'),
             contractText("b", "{name: c, transformSourceObjects: [a.t.s], " + members + more + '}'),
             productText("town", portOn("b", "{property: fields, value: [t.c.city]}")),
             productText("all", portOn("b", "{property: fields, value: [t.c]}"))});
    };
    CHECK(impactText(meshWith(""), "a#t.s.mail") == "b certain 1, all certain 2");
    CHECK(impactText(meshWith(""), "a#t.s") == "b certain 1, town certain 2, all certain 2");
    CHECK(impactText(meshWith(", transformLogic: shuffle(s)"), "a#t.s.mail") ==
          "b certain 1, town certain 2, all certain 2");
}

TEST_CASE("A long route is told without its middle, and only a very long one is so as data", "[lineage][growth]") {
    QByteArrayList texts{contractText("c0", "{name: x}")};
    for (int i = 1; i < 60; ++i)
        texts << contractText(QString("c%1").arg(i),
                              QString("{name: x, transformSourceObjects: [c%1.t.x]}").arg(i - 1));
    const MeshPtr mesh = test::meshOfTexts(texts);
    const std::vector<Consumer> consumers = consumersOf(Graph::of(*mesh), {{findSubject(*mesh, "c0#t.x")}});
    Json json;
    addConsumersJson(json, consumers);
    const Json &whole = json["affected"][48], &cut = json["affected"][58];
    CHECK((whole["path"].size() == 50 && !whole.contains("stopsLeftOut")));
    CHECK(cut["stopsLeftOut"] == 11);
    CHECK((cut["path"][3] == "c3#t.x" && cut["path"][4] == "c15#t.x" && cut["path"].back() == "c59#t.x"));
    CHECK(consumerCells(consumers.at(58)).join(' ').contains("c3#t.x → 11 more → c15#t.x"));
    CHECK(consumers.at(10).pathText().remove("#t.x") == "c0 → c1 → c2 → c3 → 5 more → c9 → c10 → c11");
    CHECK(consumers.at(6).pathText().remove("#t.x") == "c0 → c1 → c2 → c3 → c4 → c5 → c6 → c7");
}
