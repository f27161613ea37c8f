#include "model/exchange/dbt_update.h"
#include "tests/model/exchange/exchange_check.h"

using namespace mw;
using namespace mw::exchange;
using namespace mw::test;

namespace {

const char* const ordersForDbt = R"(schema:
  - name: orders
    properties:
      - {name: id, logicalType: integer, physicalType: bigint, primaryKey: true}
      - {name: state, logicalType: string, physicalType: text, required: true, enum: [{value: new}, {value: paid}]}
      - {name: total, logicalType: number, physicalType: 'numeric(12,2)'}
      - {name: kind, logicalType: string, enum: [{value: a}]}
  - {name: elsewhere, properties: [{name: a}]})";

DbtUpdate updateIn(ExchangeLab& lab, const QString& target, const QString& dialect = {}) {
    const Contract& contract = lab.load();
    return updateDbtProperties({lab.mesh(), contract, dialect}, lab.path(target));
}

} // namespace

TEST_CASE("Types and tests go into a dbt project's YAML, and all else stays as written", "[exchange][dbt]") {
    const QByteArray before = R"(version: 2  # ours
models:
- name: other
- name: orders
  description: "{{ doc('orders') }}"
  columns:
  - name: ID
    data_type: INT64  # the same
    tests: [unique]
  - name: state
    tests:
    - not_null:
        severity: warn
    - accepted_values:
        values:
        - new  # at first
        - lost
  - name: total
    data_type: float  # wrong
  - name: extra
)";
    ExchangeLab lab;
    lab.contract(ordersForDbt);
    lab.write("dbt/models/shop.yml", QByteArray(before).replace('\n', "\r\n"));
    lab.write("dbt/dbt_packages/p/shop.yml", before);
    const DbtUpdate update = updateIn(lab, "dbt");
    CHECK_MENTIONS(update.difference(lab.path()), "+++ b/dbt/models/shop.yml");
    CHECK_FALSE(lab.read("dbt/models/shop.yml").contains("paid"));
    update.write();
    QByteArray after = before;
    after.replace("[unique]", "[unique, not_null]").replace("float", "numeric(12,2)");
    after.replace("- lost\n", "- paid\n    data_type: text\n");
    after += "  - name: kind\n    tests:\n    - accepted_values:\n        values: [a]\n";
    CHECK(lab.read("dbt/models/shop.yml") == after.replace('\n', "\r\n"));
    for (const char* part : {"the test not_null (orders.state)", "the contract lacks (orders.extra)", "named elsewhere",
                             "physical type; choose a dialect"})
        CHECK_MENTIONS(update.notes.join('\n'), part);
    CHECK(updateIn(lab, "dbt").files.empty());
    CHECK_MENTIONS(updateIn(lab, "dbt", "snowflake").difference(lab.path()), "+    data_type: varchar");
}

TEST_CASE("A dbt file is not written when it is unclear, or has changed since the preview", "[exchange][dbt]") {
    ExchangeLab lab;
    lab.contract(ordersForDbt);
    lab.write("dbt/a.yml", "models: [{name: other}]\n");
    CHECK_MENTIONS(errorOf([&] { updateIn(lab, "dbt"); }), "no dbt model named orders");
    lab.write("dbt/a.yml", "models:\n  - name: [\n");
    CHECK_MENTIONS(errorOf([&] { updateIn(lab, "dbt/a.yml"); }), "a.yml, line");
    lab.write("dbt/a.yml", "models:\n  - {name: fct, config: {alias: orders}}\n");
    const DbtUpdate update = updateIn(lab, "dbt");
    CHECK_MENTIONS(update.files.at(0).after,
                   "data_tests: [not_null, {accepted_values: {arguments: {values: [new, paid]}}}]");
    lab.write("dbt/b.yml", lab.read("dbt/a.yml"));
    CHECK_MENTIONS(errorOf([&] { updateIn(lab, "dbt"); }), "Both");
    lab.write("dbt/a.yml", "# Mine\n");
    CHECK_FALSE(errorOf([&] { update.write(); }).isEmpty());
    CHECK(lab.read("dbt/a.yml") == "# Mine\n");
}

TEST_CASE("Tests that two dbt columns share through an anchor are left, and listed", "[exchange][dbt]") {
    ExchangeLab lab;
    lab.contract("schema: [{name: t, properties: [{name: a, required: true}, {name: b, required: true}]}]");
    lab.write(
        "s.yml",
        "models:\n  - name: t\n    columns:\n      - {name: a, tests: &usual [unique]}\n      - {name: b, tests: *usual}\n");
    const DbtUpdate update = updateIn(lab, "s.yml");
    CHECK(update.files.empty());
    CHECK_MENTIONS(update.notes.join(' '), "YAML anchor (t.a, t.b)");
}
