#include "model/base/text.h"
#include "model/lineage/observed/evidence.h"
#include "tests/support/check.h"
#include "tests/support/code_mesh.h"

using namespace mw;
using namespace mw::test;

namespace {

struct CodeSample {
    const char* path;
    const char* text;
    const char* reads;
};

const CodeSample codeSamples[] = {
    {"a.sql", "-- total\nselect id\nfrom dw.shop.orders\nwhere status = 'note'", "id@2 status@4"},
    {"a.sql", "select count(*) from shop.orders", ""},
    {"a.sql", "select total from archive.orders", ""},
    {"a.sql", "select total from orders", "total?@1"},
    {"a.sql", "select * from orders", ""},
    {"a.sql", "create table shop.orders (id int, total int); insert into shop.orders select 1, 2", ""},
    {"a.sql", "delete from shop.orders\nwhere total > 0", "total@2"},
    {"a.sql", "update shop.orders set note = 'x' where status = 1", "status@1"},
    {"a.sql", "insert into shop.orders (id) values (1) returning total", "total?@1"},
    {"a.sql", "alter table shop.orders add total int; create index i on shop.orders (note)", ""},
    {"a.sql", "select id, {{ params.more }} from shop.orders", "id@1 status?@1 total?@1 note?@1 Ship City?@1"},
    {"a.sql", "select 1 from shop.orders where id between 1 and ${last} and total in (${some})", "id@1 total@1"},
    {"a.sql", "select total from {db}.{schema}.orders", "total?@1"},
    {"a.sql", "select total from <% db %>.shop.orders", "total@1"},
    {"a.sql", "select total from identifier(:catalog || '.shop.orders')", "total@1"},
    {"a.sql", "select total from `dw.shop.orders*`", "total@1"},
    {"a.sql", "set t = 'shop.orders';\nselect total from identifier($t)", "total?@2"},
    {"a.sql", "select * from openquery(dw, 'select total from shop.orders')", "total@1"},
    {"a.sql", "declare @s text = N'select total ' + N'from shop.orders'", "total?@1"},
    {"a.sql", "create trigger t on shop.orders after insert as\ninsert into x select total from inserted", "total?@2"},
    {"a.sql", "select id /* to do\n, total from shop.orders", "id@1 total@2"},
    {"a.sql", "/*!50001 create view v as select total from shop.orders */", "total@1"},
    {"a.py", "cols = ['id', 'total']\nq = f\"select {', '.join(cols)} from shop.orders\"", "id?@2 total?@2"},
    {"a.py", "p = ['select id from shop.orders']\np.append('where total > 0')", "id@1 total?@2"},
    {"a.py", "if x:\n  T = 'shop.orders'\nelse:\n  T = 'shop.other'\nrun(f'select total from {T}')", "total?@5"},
    {"a.py", "spark.table('shop.orders').select('id').orderBy('total')", "id?@1 total?@1"},
    {"a.py", "frame = spark.read.jdbc(url, 'shop.orders')\nframe['total']", "total?@2"},
    {"a.py", "T = 'shop.orders'\nframe.select('total').write.saveAsTable(T)", ""},
    {"n.ipynb",
     R"({"cells": [{"cell_type": "code", "metadata": {"language": "sql"}, "source": "select id from shop.orders"}]})",
     "id@1"},
    {"v.lkml", "view: v { sql_table_name: -- if prod -- shop.orders\n -- if dev -- dev.orders ;; dimension: id {} }",
     "id@2"},
    {"v.lkml", "constant: T { value: \"shop.orders\" }\nview: v { sql_table_name: @{T} ;; dimension: id {} }", "id@2"},
    {"v.lkml", "datagroup: g { sql_trigger: select max(total) from shop.orders ;; }", "total@1"},
    {"model/o.js",
     "cube(`o`, {sql: `select * from ${DB}.shop.orders`,\n measures: {t: {sql: (CUBE) => `${CUBE}.total`}}})",
     "total@2"},
    {"a.SQL", "select total from ${db}.shop.orders where status > '{{ ds }}'", "status@1 total@1"},
    {"a.sql", "create function f() returns int as $$\nselect total from shop.orders $$", "total@2"},
    {"m.sql", "MODEL (name finance.m, dialect duckdb);\nselect id, @clean(note) as n\nfrom shop.orders",
     "id@2 note?@2"},
    {"a.py",
     "\"\"\"Select note from shop.orders.\"\"\"\nT = 'shop.orders'\nq = (f\"select id, \"\n  f\"total from {T}\")",
     "id@3 total@4"},
    {"a.py", "q = 'select id from shop.orders'\nq += ' where status = %s'", "id@1 status@2"},
    {"a.py", "spark.table('dw.shop.orders').where(F.col('status') == 1).select('id')", "id?@1 status?@1"},
    {"a.py", "spark.table('dw.shop.orders').select(wanted)", "*?@1"},
    {"a.py", "\npd.read_sql_table('orders', engine, schema='shop')", "*?@2"},
    {"a.py", "for name in ['shop.orders']:\n    spark.read.table(name)", "*?@1"},
    {"n.py",
     "# Databricks notebook source\n# MAGIC %md\n# MAGIC select note from shop.orders\n\n# COMMAND ----------\n\n"
     "# MAGIC %sql\n# MAGIC select total\n# MAGIC from shop.orders",
     "total@8"},
    {"n.sql",
     "-- Databricks notebook source\nselect id from shop.orders\n\n-- COMMAND ----------\n\n-- MAGIC %python\n"
     "-- MAGIC spark.sql('select note from shop.orders')",
     "id@2 note@7"},
    {"n.ipynb", R"({"cells": [
 {"cell_type": "markdown", "source": ["select note from shop.orders"]},
 {"cell_type": "code", "outputs": [{"text": ["select status from shop.orders"]}], "source": [
  "%%sql result <<\n",
  "select id,\n",
  " total from shop.orders"]}]})",
     "id@5 total@6"},
    {"v.view.lkml",
     "view: v {\n sql_table_name: `dw.shop.orders` ;;\n dimension: id {}\n # note\n"
     " measure: t { sql: ${TABLE}.total + ${id} ;; filters: [id: \"]\"] }\n}",
     "id@3 total@5"},
    {"v.lkml",
     "view: v { derived_table: { sql:\n select {% if a %} id {% else %} note {% endif %} from shop.orders ;; } }",
     "id@2 note@2"},
    {"v.lkml",
     "view: v { sql_table_name: shop.orders ;; }\nview: +v { dimension: s { sql: ${TABLE}.status ;; } }\n"
     "explore: v { sql_always_where: v.total > 0 ;; }",
     "status@2 total?@3"},
    {"t.tmdl",
     "table 'My orders'\n\tcolumn City\n\t\tsourceColumn: Ship City\n\tpartition p = m\n\t\tsource =\n\t\t\t\tlet\n"
     "\t\t\t\t S = Sql.Database(Server, \"dw\"),\n\t\t\t\t T = S{[Schema=\"shop\",Item=\"orders\"]}[Data],\n"
     "\t\t\t\t F = Table.SelectRows(T, each [status] = \"x\")\n\t\t\t\tin F",
     "status?@9 Ship City?@3"},
    {"t.tmdl",
     "table t\n\tcolumn total\n\t\tsourceColumn: total\n\tpartition p = entity\n\t\tsource\n\t\t\tentityName: orders\n\t\t\tschemaName: shop",
     "total@3"},
    {"model.bim", R"x({"model": {"tables": [{"name": "t", "partitions": [{"source": {"type": "m", "expression": [
 "let",
 " S = Value.NativeQuery(Db, \"select note#(lf)from shop.orders\")",
 "in S"]}}]}]}})x",
     "note@3"},
    {"w.twb", R"(<workbook><datasources><datasource name='d'><connection class='postgres' dbname='dw'>
<relation name='o' table='[shop].[orders]' type='table'/>
<metadata-records><metadata-record><remote-name>total</remote-name><local-name>[Sum]</local-name><parent-name>[o]</parent-name></metadata-record>
<metadata-record><remote-name>note</remote-name><local-name>[note]</local-name><parent-name>[o]</parent-name></metadata-record></metadata-records>
</connection></datasource></datasources><worksheets><worksheet name='s'><datasource-dependencies datasource='d'>
<column name='[Sum]'/></datasource-dependencies></worksheet></worksheets></workbook>)",
     "total@6"},
    {"d.tds",
     "<datasource><connection class='postgres'>\n<relation name='q' type='text'>select id\nfrom shop.orders where total &gt;&gt; 1</relation>"
     "</connection></datasource>",
     "id@2 total@3"},
    {"card.yaml",
     "name: c\ndataset_query:\n  query:\n    source-table: [Warehouse, shop, orders]\n"
     "    aggregation: [[sum, [field, [Warehouse, shop, orders, total], null]]]\nserdes/meta: [{model: Card}]",
     "total@5"},
    {"card.yaml",
     "name: c\ndataset_query:\n  stages:\n  - native: |\n      select id from shop.orders\n      [[where status = {{s}}]]\n"
     "serdes/meta: [{model: Card}]",
     "id@5 status@6"},
    {"set.yaml",
     "table_name: v\nsql: select * from shop.orders\ncolumns:\n- column_name: id\nmetrics:\n- {metric_name: m, expression: sum(total)}\n"
     "database_uuid: 1",
     "id@4 total@6"},
    {"cube.yml",
     "cubes:\n- name: o\n  sql: select * from shop.orders\n  dimensions:\n  - {name: s, sql: '{CUBE}.status'}\n"
     "- name: p\n  sql_table: other.t\n  joins:\n  - {name: o, sql: '{CUBE}.k = {o}.id'}",
     "id@9 status@5"},
    {"model/o.js",
     "cube(`o`, {\n sqlTable: `shop.orders`,\n // sql: `note`\n measures: {\n  t: { sql: `${CUBE}.total`, type: `sum` } } });",
     "total@5"},
};

QString unreadIn(const QMap<QString, QByteArray>& files) {
    QStringList paths;
    const MeshPtr mesh = meshWithCode(files);
    for (const lineage::UnreadCode& unread : lineage::Evidence::of(*mesh).unreadCode)
        paths << unread.place.file;
    return paths.join(' ');
}

} // namespace

TEST_CASE("Each kind of code file shows the columns that it reads, and their lines", "[code]") {
    for (const auto& [path, text, reads] : codeSamples) {
        INFO(text);
        CHECK(readsOfOrders(*meshWithCode({{path, text}})) == reads);
        CHECK(unreadIn({{path, text}}) == "");
    }
}

TEST_CASE("Code reads the same however it was saved", "[code]") {
    for (const auto& [path, text, reads] : codeSamples) {
        INFO(text);
        const QByteArray windows = "\xEF\xBB\xBF" + QByteArray(text).replace("\n", "\r\n");
        CHECK(readsOfOrders(*meshWithCode({{path, windows}})) == reads);
        CHECK(readsOfOrders(*meshWithCode({{path, *encodeText(text, {QStringConverter::Utf16LE, true})}})) == reads);
    }
}

TEST_CASE("Code that is cut off anywhere is read as far as it goes, or is said to be unread", "[code]") {
    for (const auto& [path, text, reads] : codeSamples)
        for (qsizetype length = 0; length < qsizetype(qstrlen(text)); length += 7)
            CHECK_NOTHROW(readsOfOrders(*meshWithCode({{path, QByteArray(text, length)}})));
    CHECK(unreadIn({{"a.ipynb", "{\"cells\": ["},
                    {"b.lkml", "view: v { sql: open"},
                    {"c.sql", QByteArray("select\0\0\0\x01 1", 12)},
                    {"d.sql", QByteArray(9 << 20, ' ')},
                    {"e.twb", "<workbook>"},
                    {"f.yml", "cubes: [\n"},
                    {"g.sql", QByteArray("{% if a %}").repeated(100)},
                    {"h.sql", "select " + QByteArray(1000, '(')}}) ==
          "a.ipynb b.lkml c.sql d.sql e.twb f.yml g.sql h.sql");
}

TEST_CASE("Tests, packages and build output are searched only when the settings say so", "[code]") {
    const QByteArray query = "select total from shop.orders";
    for (const char* path :
         {"tests/a.sql", "x/dbt_packages/p/models/a.sql", "x/target/a.sql", "Docs/a.sql", ".venv/a.sql"})
        CHECK(readsOfOrders(*meshWithCode({{path, query}})) == "");
    CHECK(readsOfOrders(*meshWithCode({{"x/models/vendor/a.sql", query}})) == "total@1");
    const auto under = [&](const QByteArray& setting, const char* path) {
        return readsOfOrders(*meshWithCode({{path, query}, {settingsFileName, "lineage: {code: " + setting + "}"}}));
    };
    CHECK(under("[tests/]", "tests/a.sql") == "total@1");
    CHECK(under("[tests/]", "a.sql") == "");
    CHECK(under("[]", "a.sql") == "");
    CHECK(under("['!old/']", "a.sql") == "total@1");
    CHECK(under("['!old/']", "old/a.sql") == "");
}

TEST_CASE("A table's name is followed from the module that holds it", "[code]") {
    CHECK(readsOfOrders(*meshWithCode({{"conf.py", "ORDERS = 'dw.shop.orders'"},
                                       {"job.py", "import conf\nrun(f'select total from {conf.ORDERS}')"}})) ==
          "total@2");
}
