#include "model/compat/diff.h"
#include "tests/support/check.h"
#include "tests/support/retailer.h"

#include <set>

using namespace mw;
using namespace mw::compat;

namespace {

/// Before and after are a contract's properties, or after a `|` its other keys.
struct RuleFixture {
    const char *rule, *levels, *before, *after;
};

// The levels are forward and backward: Breaking, Risky, Safe, Cosmetic.
// clang-format off
const RuleFixture ruleFixtures[] = {
    {"object-removed", "BS", "{name: a}|  - {name: u}", "{name: a}"},
    {"property-removed", "BS", "{name: a}, {name: b}", "{name: a}"},
    {"property-removed", "BS", "{name: a, properties: [{name: b, properties: [{name: c}]}, {name: d}]}", "{name: a, properties: [{name: d}]}"},
    {"renamed", "BB", "{id: x, name: a, primaryKey: true}", "{id: x, name: b, primaryKey: true}"},
    {"renamed", "BB", "{name: a}", "{name: a, physicalName: A_CD}"},
    {"name-changed", "RS", "{name: a}", "{name: b, physicalName: a}"},
    {"object-added", "SS", "{name: a}", "{name: a}|  - {name: u}"},
    {"property-added", "SS", "{name: a}", "{name: a}, {name: b}"},
    {"required-property-added", "SB", "{name: a}", "{name: a}, {name: b, required: true}"},
    {"made-required", "SB", "{name: a}", "{name: a, required: true}"},
    {"unique-added", "SB", "{name: a}", "{name: a, unique: true}"},
    {"made-optional", "BS", "{name: a, required: true}", "{name: a, required: false}"},
    {"unique-dropped", "BS", "{name: a, unique: true}", "{name: a}"},
    {"primary-key-changed", "BB", "{name: a, primaryKey: true}, {name: b}", "{name: a, primaryKey: true}, {name: b, primaryKey: true}"},
    {"type-changed", "BB", "{name: a, logicalType: string, physicalType: text}", "{name: a, logicalType: integer, physicalType: int}"},
    {"type-narrowed", "RB", "{name: a, physicalType: 'decimal(10,2)'}", "{name: a, physicalType: 'decimal(10,4)'}"},
    {"type-widened", "RS", "{name: a, physicalType: varchar(3)}", "{name: a, physicalType: varchar(4)}"},
    {"type-widened", "RS", "{name: a, logicalType: integer}", "{name: a, logicalType: number}"},
    {"value-added", "RS", "{name: a, enum: [{value: x}]}", "{name: a, quality: [{metric: invalidValues, mustBe: 0, arguments: {validValues: [x, y]}}]}"},
    {"value-removed", "RB", "{name: a, quality: [{metric: invalidValues, mustBe: 0, arguments: {validValues: [NO, SE]}}]}",
                            "{name: a, quality: [{metric: invalidValues, mustBe: 0, arguments: {validValues: [SE]}}]}"},
    {"constraint-loosened", "RS", "{name: a, logicalTypeOptions: {maximum: 9}}", "{name: a, logicalTypeOptions: {maximum: 10}}"},
    {"constraint-loosened", "RS", "{name: a, logicalTypeOptions: {pattern: x}}", "{name: a}"},
    {"constraint-tightened", "SB", "{name: a, logicalTypeOptions: {minimum: 0}}", "{name: a, logicalTypeOptions: {exclusiveMinimum: 0}}"},
    {"constraint-tightened", "SB", "{name: a}", "{name: a, logicalTypeOptions: {maxLength: 5}}"},
    {"meaning-changed", "RR", "{name: a, logicalTypeOptions: {pattern: x}}", "{name: a, logicalTypeOptions: {pattern: y}}"},
    {"meaning-changed", "RR", "{name: a, transformLogic: net}", "{name: a, transformLogic: gross}"},
    {"meaning-changed", "RR", "{name: a, physicalType: timestamp}", "{name: a, physicalType: timestamptz}"},
    {"meaning-changed", "RR", "{name: a}|    dataGranularityDescription: day", "{name: a}|    dataGranularityDescription: week"},
    {"wire-number-changed", "BB", "{name: a, customProperties: [{property: protobufNumber, value: 1}]}",
        "{name: a, customProperties: [{property: protobufNumber, value: 2}]}"},
    {"wire-number-reused", "BB", "{name: a, customProperties: [{property: protobufNumber, value: 1}, {property: protobufValues, value: {A: 0}}, {property: protobufReserved, value: [1]}]}",
        "{name: a, customProperties: [{property: protobufNumber, value: 1}, {property: protobufValues, value: {A: 0, B: 1}}]}"},
    {"wire-number-renamed", "RR", "{name: a, customProperties: [{property: protobufNumber, value: 1}, {property: protobufValues, value: {A: 0}}]}",
        "{name: a, customProperties: [{property: protobufNumber, value: 1}, {property: protobufValues, value: {B: 0}}]}"},
    {"wire-number-unreserved", "RR", "{name: a, customProperties: [{property: protobufNumber, value: 1}, {property: protobufValues, value: {A: 0, B: 1}}]}",
        "{name: a, customProperties: [{property: protobufNumber, value: 1}, {property: protobufValues, value: {A: 0}}]}"},
    {"wire-oneof-changed", "BB", "{name: a, customProperties: [{property: protobufNumber, value: 1}, {property: protobufOneof, value: o}]}, {name: b, customProperties: [{property: protobufNumber, value: 2}]}",
        "{name: a, customProperties: [{property: protobufNumber, value: 1}, {property: protobufOneof, value: o}]}, {name: b, customProperties: [{property: protobufNumber, value: 2}, {property: protobufOneof, value: o}]}"},
    {"wire-type-changed", "BB", "{name: a, physicalType: int32, customProperties: [{property: protobufNumber, value: 1}]}",
        "{name: a, physicalType: int32, customProperties: [{property: protobufNumber, value: 1}, {property: protobufType, value: sint32}]}"},
    {"wire-type-widened", "BS", "{name: a, physicalType: int, customProperties: [{property: avroDefault, value: 0}]}",
        "{name: a, physicalType: long, customProperties: [{property: avroDefault, value: 0}]}"},
    {"wire-type-narrowed", "RB", "{name: a, customProperties: [{property: avroType, value: [int, string, boolean]}]}",
        "{name: a, customProperties: [{property: avroType, value: [int, string]}]}"},
    {"wire-meaning-changed", "RR", "{name: a, physicalType: int, customProperties: [{property: avroDefault, value: 0}]}",
        "{name: a, physicalType: int, customProperties: [{property: avroDefault, value: 1}]}"},
    {"wire-detail-changed", "SS", "{name: a, customProperties: [{property: avroAliases, value: [b]}]}",
        "{name: a, customProperties: [{property: avroAliases, value: [b, c]}]}"},
    {"wire-facts-added", "CC", "{name: a}",
        "{name: a, customProperties: [{property: protobufNumber, value: 1}]}"},
    {"wire-facts-removed", "RR", "{name: a, customProperties: [{property: protobufNumber, value: 1}]}",
        "{name: a}"},
    {"quality-removed", "RS", "{name: a, quality: [{metric: nullValues, mustBe: 0}]}", "{name: a}"},
    {"quality-loosened", "RS", "{name: a, quality: [{metric: nullValues, mustBe: 0}]}", "{name: a, quality: [{metric: nullValues, mustBeLessThan: 5}]}"},
    {"quality-loosened", "RS", "{name: a, quality: [{metric: nullValues, mustBe: 0}]}", "{name: a, quality: [{metric: nullValues, mustBe: 0, severity: info}]}"},
    {"quality-added", "SR", "{name: a}", "{name: a}|    quality: [{metric: rowCount, mustBeGreaterThan: 0}]"},
    {"quality-tightened", "SR", "{name: a}|    quality: [{metric: rowCount, mustBeBetween: [1, 9]}]", "{name: a}|    quality: [{metric: rowCount, mustBeBetween: [2, 9]}]"},
    {"quality-changed", "RR", "{name: a, quality: [{type: sql, query: select 1, mustBe: 0}]}", "{name: a, quality: [{type: sql, query: select 2, mustBe: 0}]}"},
    {"sla-weakened", "BS", "|slaProperties: [{property: latency, value: 1, unit: h}, {property: latency, value: 9, unit: h}]",
                           "|slaProperties: [{property: latency, value: 2, unit: h}, {property: latency, value: 9, unit: h}]"},
    {"sla-weakened", "BS", "|slaProperties: [{property: availability, value: 99.9%}]", "|slaProperties: [{property: availability, value: 99%}]"},
    {"sla-weakened", "BS", "|slaProperties: [{property: retention, value: 3, unit: y}]", "|slaProperties: [{property: retention, value: 400, unit: d}]"},
    {"sla-weakened", "BS", "|slaProperties: [{property: endOfLife, value: 2031-01-01}]", "|slaProperties: [{property: endOfLife, value: 2030-01-01}]"},
    {"sla-removed", "BS", "|slaProperties: [{property: latency, value: 4, unit: h}]", ""},
    {"sla-added", "SS", "", "|slaProperties: [{property: latency, value: 4, unit: h}]"},
    {"sla-strengthened", "SS", "|slaProperties: [{property: latency, value: 4, unit: h}]", "|slaProperties: [{property: freshness, value: 1, unit: h}]"},
    {"sunset-brought-forward", "BS", "{name: a, deprecated: true, customProperties: [{property: sunset, value: 2031-01-01}]}",
                                     "{name: a, deprecated: true, customProperties: [{property: sunset, value: 2030-01-01}]}"},
    {"guarantee-weakened", "BS", "|customProperties: [{property: ordering, value: total}]", "|customProperties: [{property: ordering, value: key}]"},
    {"guarantee-weakened", "BS", "|customProperties: [{property: maxLateness, value: PT5M}]", ""},
    {"guarantee-strengthened", "SS", "|customProperties: [{property: delivery, value: atLeastOnce}]", "|customProperties: [{property: delivery, value: exactlyOnce}]"},
    {"status-regressed", "BB", "", "|status: draft"},
    {"status-advanced", "SS", "|status: draft", ""},
    {"governance-weakened", "BB", "", "|customProperties: [{property: compatibility, value: none}]"},
    {"governance-weakened", "BB", "|customProperties: [{property: noticePeriod, value: P30D}]", "|customProperties: [{property: noticePeriod, value: P7D}]"},
    {"governance-strengthened", "SS", "", "|customProperties: [{property: compatibility, value: full-transitive}]"},
    {"deprecated", "SS", "{name: a}", "{name: a, customProperties: [{property: deprecated, value: true}, {property: sunset, value: 2030-01-01}]}"},
    {"deprecated", "SS", "", "|status: deprecated"},
    {"server-added", "SS", "", "|servers: [{server: p, type: local, path: a.csv}]"},
    {"server-detailed", "SS", "|servers: [{server: p, type: snowflake, account: a}]", "|servers: [{server: p, type: snowflake, account: a, warehouse: w}]"},
    {"server-removed", "BB", "|servers: [{server: p, type: local, path: a.csv}]", ""},
    {"server-moved", "BB", "|servers: [{server: p, type: local, path: a.csv}]", "|servers: [{server: p, type: local, path: b.csv}]"},
    {"contract-added", "SS", nullptr, ""},
    {"contract-retired", "BB", "", "|status: retired"},
    {"contract-deleted", "BB", "", nullptr},
    {"access-changed", "RR", "{name: a, classification: public}", "{name: a, classification: restricted}"},
    {"access-changed", "RR", "|roles: [{role: r, access: read}]", "|roles: [{role: r, access: write}]"},
    {"access-changed", "RR", "|description: {usage: any}", "|description: {usage: reports only}"},
    {"documentation-changed", "CC", "{name: a, description: x}", "{name: a, description: y}"},
    {"documentation-changed", "CC", "|team: {name: a}", "|team: {name: b}"},
    {"reordered", "CC", "{name: a}, {name: b}", "{name: b}, {name: a}"},
    {"respelled", "CC", "{name: a, physicalType: 'decimal(6,5)'}", "{name: a, physicalType: 'DECIMAL(6,5)'}"},
    {"respelled", "CC", "|slaProperties: [{property: latency, value: 4, unit: h}]", "|slaProperties: [{property: latency, value: 240, unit: min}]"},
    {"unknown-change", "RR", "{name: a, partitioned: false}", "{name: a, partitioned: true}"},
    {"unknown-change", "RR", "|neverHeardOf: 1", "|neverHeardOf: 2"},
};
// clang-format on

std::vector<Change> changesBetween(const char* before, const char* after, Mode mode) {
    const auto text = [](const QString& side) {
        return test::contractText("c", side.section('|', 0, 0), side.section('|', 1));
    };
    const MeshPtr mesh = test::meshOfTexts({text(before), text(after)});
    REQUIRE(mesh->contracts().size() == 2);
    return diff(before ? mesh->contracts()[0] : nullptr, after ? mesh->contracts()[1] : nullptr, mode);
}

QString rulesIn(const std::vector<Change>& changes) {
    QStringList ids;
    for (const Change& change : changes)
        ids << change.rule->id;
    return ids.join(' ');
}

const ChangeRule& ruleCalled(const QString& name) {
    const auto rule = std::ranges::find(changeRules(), "compat/" + name, &ChangeRule::id);
    REQUIRE(rule != changeRules().end());
    return *rule;
}

} // namespace

TEST_CASE("Each compatibility rule has a fixture that gives exactly it, in every mode", "[compat]") {
    std::set<QString> covered;
    for (const auto& [rule, levels, before, after] : ruleFixtures) {
        INFO(rule << ": " << (before ? before : "-") << " => " << (after ? after : "-"));
        const auto level = [letters = levels](int which) { return Level(QByteArray("-CSRB").indexOf(letters[which])); };
        const Level worse = std::max(level(0), level(1));
        for (const auto& [mode, expected] :
             {std::pair("forward", level(0)), std::pair("backward", level(1)), std::pair("full", worse),
              std::pair("none", std::min(worse, Level::Risky))}) {
            const std::vector<Change> changes = changesBetween(before, after, *Mode::parse(mode));
            CHECK(rulesIn(changes) == QString("compat/") + rule);
            CHECK(worstLevel(changes) == expected);
        }
        covered.insert(QString("compat/") + rule);
    }
    for (const ChangeRule& rule : changeRules())
        CHECK(covered.contains(rule.id));
}

TEST_CASE("A change forward mirrors its opposite backward", "[compat]") {
    for (const RuleFixture& fixture : ruleFixtures)
        if (const char* mirror = ruleCalled(fixture.rule).mirror) {
            INFO(fixture.rule << ": " << fixture.before);
            const std::vector<Change> back = changesBetween(fixture.after, fixture.before, *Mode::parse("backward"));
            CHECK(rulesIn(back) == QString(mirror));
            CHECK(worstLevel(back) == worstLevel(changesBetween(fixture.before, fixture.after, {})));
        }
}

TEST_CASE("A nested change is one change with its whole path", "[compat]") {
    const auto changes = changesBetween(
        "{name: lines, logicalType: array, items: {logicalType: object, properties: [{name: qty, logicalType: string}]}}",
        "{name: lines, logicalType: array, items: {logicalType: object, properties: [{name: qty, logicalType: integer}]}}",
        {});
    REQUIRE(changes.size() == 1);
    CHECK(changes[0].element == "t.lines[].qty");
    CHECK(changes[0].message() == "t.lines[].qty changed type from string to integer.");
    CHECK(requiredBump(changes, {1, 4, 0}) == Bump::Major);
    CHECK(requiredBump(changes, {0, 4, 0}) == Bump::Minor);
    CHECK(requiredBump(changesBetween("", "|status: retired", {}), {1, 0, 0}) == Bump::None);
}
