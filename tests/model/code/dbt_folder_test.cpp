#include "model/base/json.h"
#include "model/lineage/consumers.h"
#include "model/lineage/sightings.h"
#include "tests/support/check.h"
#include "tests/support/code_mesh.h"

using namespace mw;
using namespace mw::test;

namespace {

MeshPtr dbtProjectWith(QMap<QString, QByteArray> files) {
    files.insert("fin/dbt_project.yml", "name: fin\nvars: {wanted: [id, total], src: \"{{ source('s', 'o') }}\"}\n"
                                        "models: {fin: {mart: {+group: finance}}}\n");
    files.insert("fin/models/sources.yml", "sources:\n- name: s\n  database: \"{{ env_var('DB') }}\"\n  schema: shop\n"
                                           "  tables: [{name: o, identifier: orders}]\n");
    files.insert("fin/macros/m.sql",
                 "{% macro cents(column, by=100) %}{{ column }} * {{ by }}{% endmacro %}\n"
                 "{% macro names() %}{{ return(adapter.dispatch('names')()) }}{% endmacro %}\n"
                 "{% macro default__names() %}{% set l = [] %}{% do l.append('note') %}{{ return(l) }}{% endmacro %}");
    return meshWithCode(files);
}

QStringList reachedFrom(const Mesh& mesh, const QString& column) {
    QStringList names;
    for (const lineage::Consumer& consumer : lineage::affectedAmong(
             lineage::consumersOf(lineage::Graph::of(mesh), {{lineage::findSubject(mesh, "shop.orders#" + column)}})))
        names << consumer.id + (consumer.effect == lineage::Consumer::Effect::Possible ? "?" : "");
    names.sort();
    return names;
}

QByteArray manifestCompiledFrom(const QString& source, const QString& compiled) {
    const Json model{
        {"name", "m"},        {"schema", "mart"},          {"original_file_path", "models/m.sql"},
        {"raw_code", source}, {"compiled_code", compiled}, {"depends_on", {{"nodes", {"source.fin.s.o"}}}}};
    return jsonBytes({{"sources", {{"source.fin.s.o", {{"name", "orders"}, {"schema", "shop"}}}}},
                      {"nodes", {{"model.fin.m", model}}}});
}

} // namespace

TEST_CASE("A dbt model is read without being compiled", "[code]") {
    const std::pair<const char*, const char*> models[] = {
        {"{{ config(materialized='table') }}\n{# note #}\nselect id from FROM", "id@3"},
        {"select {% for c in var('wanted') %}{{ c }} as x_{{ c }}{{ ',' if not loop.last }}{% endfor %} from FROM",
         "id@1 total@1"},
        {"select\n{% if var('x', false) %} id {% elif target.name == 'a' %}\n note {% else %}{% if is_incremental() %} status {% else %} total"
         "{% endif %}{% endif %} as v from FROM",
         "id@2 status@3 total@3 note@3"},
        {"select id {% if false %}, note {% endif %} from {{ var('src') }}", "id@1"},
        {"select\n{{ cents('total') }} as c, {{ fin.names() | join(', ') }} from FROM", "total@2 note@2"},
        {"select {{ dbt_utils.generate_surrogate_key(['id', 'status']) }} as k from FROM", "id?@1 status?@1"},
        {"select {{ dbt_utils.star(source('s', 'o'), except=['note', 'Ship City', 'gone']) }} from FROM",
         "id@1 status@1 total@1"},
        {"{{ dbt_utils.deduplicate(relation=source('s', 'o'), partition_by='id') }}", "*?@1"},
        {"{% set q %}select distinct status from FROM{% endset %}\n{% set r = run_query(q) %}select 1", "status@2"},
        {"{{ a_package.union_data(table_identifier='o') }}", "*?@1"},
        {"select id, {{ a_package.stamp() }} from FROM", "id@1"},
        {"select total from {{ adapter.get_relation(database='dw', schema='shop', identifier='orders') }}", "total@1"},
        {"{{ config(post_hook=['delete from x using shop.orders o where o.total > 0']) }} select 1", "total@1"},
        {"{{ config(enabled=false) }} select id from FROM", ""},
        {"{% snapshot s %}\nselect note from FROM{% endsnapshot %}", "note@2"},
        {"{% macro again() %}{{ again() }}{% endmacro %}select id, {{ again() }} from FROM", "id@1"},
    };
    for (const auto& [model, reads] : models) {
        INFO(model);
        CHECK(readsOfOrders(*dbtProjectWith(
                  {{"fin/models/m.sql", QByteArray(model).replace("FROM", "{{ source('s', 'o') }}")}})) == reads);
    }
}

TEST_CASE("A column is followed through models to their exposures, metrics and dashboards", "[code]") {
    const MeshPtr mesh = dbtProjectWith(
        {{"fin/models/stg.sql", "select * from {{ source('s', 'o') }}"},
         {"fin/models/mart/revenue.sql", "select id, total as amount from {{ ref('stg') }}"},
         {"fin/models/mart/more.yml",
          "exposures: [{name: board, depends_on: [\"ref('revenue')\"]}]\n"
          "semantic_models: [{name: r, model: \"ref('revenue')\", measures: [{name: sum, expr: amount}]}]\n"
          "metrics: [{name: sales, type_params: {measure: sum}}]\n"},
         {"bi/v.lkml", "view: v { sql_table_name: analytics.revenue ;; dimension: amount {} }"}});
    CHECK(reachedFrom(*mesh, "total") ==
          QStringList{"bi/v.lkml:v?", "board?", "fin:revenue", "fin:stg", "metric:sales?", "semantic_model:r"});
    CHECK(reachedFrom(*mesh, "note") == QStringList{"fin:stg"});
    const lineage::Graph& graph = lineage::Graph::of(*mesh);
    CHECK(graph.node(graph.nodeWithKey("external:fin:revenue")).domain == "finance");
}

TEST_CASE("A model is a contract's table by its name, unless it reads that table or has other columns", "[code]") {
    const auto reachedWith = [](const QByteArray& orders) {
        return reachedFrom(*dbtProjectWith({{"fin/models/orders.sql", orders},
                                            {"fin/models/top.sql", "select total from {{ ref('orders') }}"}}),
                           "total");
    };
    CHECK(reachedWith("select id, status, total, note from raw.events") == QStringList{"fin:top"});
    CHECK(reachedWith("select * from {{ source('s', 'o') }}") == QStringList{"fin:orders", "fin:top"});
    CHECK(reachedWith("select total from raw.purchases").isEmpty());
}

TEST_CASE("A manifest counts for a model only while it was compiled from its text", "[code]") {
    const QString source = "select {{ pkg.pick('id',\n 'total') }} from {{ source('s', 'o') }}";
    const auto readsWith = [&](const QString& file) {
        return readsOfOrders(*dbtProjectWith(
            {{settingsFileName, "lineage: {dbt: [fin/target/manifest.json]}"},
             {"fin/target/manifest.json", manifestCompiledFrom(source, "select total from shop.orders")},
             {"fin/models/m.sql", file.toUtf8()}}));
    };
    CHECK(readsWith(QString(source).replace("\n", "\r\n") + "\r\n") == "total@2");
    CHECK(readsWith("select note from {{ source('s', 'o') }}") == "note@1");
}

TEST_CASE("Tables that match nothing, or not firmly, are listed and can be mapped", "[code]") {
    const QMap<QString, QByteArray> files{{"a.sql", "select total from legacy.sales_rows"},
                                          {"b.sql", "select * from orders"},
                                          {"c.sql", "select note from shop_dev.orders"}};
    const auto under = [&](const QByteArray& settings) {
        return meshWithCode(files)->with({{settingsFileName, settings}});
    };
    QStringList listed;
    const MeshPtr plain = under("version: 1\n");
    for (const lineage::Sighting& sighting : lineage::sightingsOf(*plain))
        listed << sighting.table + ": " + sighting.explanation();
    CHECK(listed == QStringList{"orders: May be shop.orders; not counted, as neither schema nor column is named",
                                "shop_dev.orders: Not taken for shop.orders, which has its name",
                                "legacy.sales_rows: No contract has this table"});
    yaml::Editor settings(plain->settings());
    lineage::mapTable(settings, "legacy.sales_rows", "shop.orders");
    CHECK(readsOfOrders(*under(settings.bytes())) == "total@1");
    CHECK(readsOfOrders(*under("lineage: {names: {shop: [shop_dev]}}")) == "note@1");
    CHECK(lineage::Evidence::of(*under("lineage: {tables: {a.b: gone}}")).findings.at(0).rule ==
          "lineage/unplaced-table");
}

TEST_CASE("An edit of one file leaves what the others show as it was", "[code]") {
    const MeshPtr before =
        meshWithCode({{"a.sql", "select total from shop.orders"}, {"b.sql", "select id from shop.orders"}});
    const MeshPtr after = before->with({{"b.sql", QByteArray("select note from shop.orders")}});
    CHECK(lineage::Evidence::of(*before).observations.at(0) == lineage::Evidence::of(*after).observations.at(0));
    CHECK(readsOfOrders(*after) == "total@1 note@1");
}
