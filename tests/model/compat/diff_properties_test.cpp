#include "model/compat/diff.h"
#include "tests/support/check.h"
#include "tests/support/retailer.h"

#include <QDirIterator>
#include <rapidcheck.h>

using namespace mw;

namespace {

const QByteArray everyConstruct = test::contractText(
    "c",
    "{name: a, logicalType: string, physicalType: varchar(9), required: true, primaryKey: true, primaryKeyPosition: 1, classification: pii,"
    " logicalTypeOptions: {maxLength: 9, pattern: x, format: uuid}, enum: [{value: x, label: X}, {value: y}], tags: [t]},"
    "{name: b, logicalType: array, items: {name: i, logicalType: object, properties: [{name: q, logicalType: number, unique: true,"
    " logicalTypeOptions: {minimum: 1, multipleOf: 2}, transformSourceObjects: [s.x], relationships: [{to: t.a}]}]}},"
    "{name: m, logicalType: map, map: {key: {logicalType: string}, value: {logicalType: date}}}",
    "    quality: [{id: r, metric: rowCount, mustBeBetween: [1, 9], severity: error, schedule: daily}, {type: sql, query: select 1, mustBe: 1}]\n"
    "slaProperties: [{property: latency, value: 4, unit: h, element: t.a, driver: analytics}]\n"
    "servers: [{server: p, type: postgres, host: h, port: 5432, environment: prod, roles: [{role: r}]}]\n"
    "description: {purpose: p, usage: u, customProperties: [{property: k, value: v}]}\nroles: [{role: r, access: read}]\n"
    "customProperties: [{property: ordering, value: key}, {property: compatibility, value: full}, {property: own, value: {a: [1]}}]");

void collectValues(yaml::Value& value, std::vector<yaml::Value*>& all) {
    all.push_back(&value);
    for (yaml::Value& item : value.items)
        collectValues(item, all);
}

compat::Level levelBetween(const yaml::Value& before, const yaml::Value& after) {
    const MeshPtr mesh = test::meshOfTexts({yaml::toYaml(before), yaml::toYaml(after)});
    return mesh->contracts().size() < 2
               ? compat::Level::Breaking
               : compat::worstLevel(compat::diff(mesh->contracts()[0], mesh->contracts()[1], {}));
}

} // namespace

TEST_CASE("No change of content is invisible", "[compat]") {
    const yaml::Value original = yaml::Document::parse(everyConstruct).root().value();
    CHECK(rc::check([&] {
        yaml::Value changed = original;
        for (int edits = *rc::gen::inRange(1, 4); edits > 0; --edits) {
            std::vector<yaml::Value*> all;
            collectValues(changed, all);
            yaml::Value& target = *all[*rc::gen::resize(100, rc::gen::inRange<size_t>(0, all.size()))];
            if (!target.isCollection())
                target = yaml::Value::plain(*rc::gen::element<const char*>("7", "other", "true", "false", "null"));
            else if (target.kind == yaml::Kind::Map && *rc::gen::arbitrary<bool>())
                target.set("novel", "x");
            else if (target.kind == yaml::Kind::Map && !target.keys.isEmpty())
                target.remove(QString(target.keys.last()));
            else if (!target.items.empty())
                target.items.pop_back();
        }
        changed.set("version", *original.find("version"));
        RC_ASSERT((levelBetween(original, changed) == compat::Level::None) == (original == changed));
    }));
}

TEST_CASE("Changing any one value is seen", "[compat]") {
    const yaml::Value original = yaml::Document::parse(everyConstruct).root().value();
    yaml::Value changed = original;
    std::vector<yaml::Value*> all;
    collectValues(changed, all);
    for (yaml::Value* value : all)
        if (!value->isCollection() && value != changed.find("version")) {
            const yaml::Value kept = std::exchange(*value, "something else");
            INFO(kept.text.toStdString());
            CHECK(levelBetween(original, changed) != compat::Level::None);
            *value = kept;
        }
}

TEST_CASE("A real contract against itself, however it is laid out, is no change", "[compat]") {
    SKIP_UNLESS(!test::sharedPath("corpus").isEmpty(), "the shared corpus is absent");
    int compared = 0;
    for (const char* folder : {"corpus/contracts", "standards"}) {
        const MeshPtr mesh = Mesh::load(test::sharedPath(folder));
        for (const Contract* contract : mesh->contracts()) {
            INFO(contract->file.toStdString());
            const auto again = MeshFile::read(
                "again.json", yaml::Document::parse(yaml::toYaml(mesh->file(contract->file)->document.root().value())));
            CHECK(compat::diff(contract, &*again->contract, *compat::Mode::parse("full")).empty());
            ++compared;
        }
    }
    CHECK(compared > 50);
}
