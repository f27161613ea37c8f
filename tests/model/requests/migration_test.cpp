#include "model/base/duckdb_program.h"
#include "model/sql/following.h"
#include "tests/support/check.h"
#include "tests/support/teams.h"

#include <QRandomGenerator>

using namespace mw;
using namespace mw::test;

namespace {

const sql::TableChange totalToGross{
    "orders", "orders", {"id", "total", "note"}, {"id", "gross", "note"}, {{"total", "gross"}}};

/// The edited text, or why it was left.
QString followed(const QString& text, const sql::TableChange& change = totalToGross) {
    const sql::Following following = sql::follow(text, *sql::Dialect::named("duckdb"), change);
    return following.doubt.isEmpty() ? sql::withSplices(text, following.splices) : "? " + following.doubt;
}

/// A query with a column `total`, which may or may not come from the orders' own.
QString randomQuery(QRandomGenerator& random, int depth) {
    const auto oneOf = [&](const QStringList& choices) { return choices[random.bounded(int(choices.size()))]; };
    const QString source = depth == 0 ? "orders" : '(' + randomQuery(random, depth - 1) + ')';
    const QString column = oneOf({"total", "s.total", "TOTAL", "\"total\""});
    const QString items =
        oneOf({"id, %1", "%1, id", "id, %1 * 2 as total", "id, id as total, %1 as other", "*", "distinct %1, id",
               "id, coalesce(%1, 0) total", "id, (select max(total) from orders) as total"});
    const QString rest =
        oneOf({"", " where %1 > 1", " order by %1", " where id in (select id from orders where total < 9)",
               " where exists (select 1 from other where other.total = s.total)"});
    const QString body =
        QString("select %1 from %2 s%3")
            .arg(items, depth > 0 && random.bounded(2) == 0 ? "w" + QString::number(depth) : source, rest);
    return QString(body.contains(" w" + QString::number(depth))
                       ? QString("with w%1 as %2 ").arg(depth).arg(source) + body
                       : body)
        .replace("%1", column);
}

QByteArray rowsOf(const QString& column, const QStringList& queries) {
    const Scratch folder;
    QString script =
        QString(
            "create table orders(id int, %1 int, note text); insert into orders values (1, 5, 'a'), (2, null, 'b'), (3, 12, 'c');"
            "create table other(total int); insert into other values (5), (3), (10);\n")
            .arg(column);
    for (const QString& query : queries)
        script += "select * from (" + query + ") order by all;\n";
    const Output output = runProgram(duckDbProgram(), {"-csv", "-bail", "-f", folder.write("q.sql", script.toUtf8())});
    return (output.out + output.err).toLower();
}

} // namespace

TEST_CASE("SQL follows a rename and keeps its output names", "[requests][sql]") {
    const auto [before, after] = GENERATE(table<QString, QString>({
        {"SELECT TOTAL FROM orders -- total", "SELECT GROSS AS TOTAL FROM orders -- total"},
        {"select o.\"total\", 'total' from orders o", "select o.\"gross\" as \"total\", 'total' from orders o"},
        {"select sum(total) as total from orders having sum(total) > 0",
         "select sum(gross) as total from orders having sum(gross) > 0"},
        {"with o as (select total from orders) select total from o where total > 0",
         "with o as (select gross as total from orders) select total from o where total > 0"},
        {"with o as (select * from orders) select total from o",
         "with o as (select * from orders) select gross as total from o"},
        {"select p.total, o.total as t from payments p join orders o on o.id = p.id",
         "select p.total, o.gross as t from payments p join orders o on o.id = p.id"},
        {"select id from orders group by id, total", "select id from orders group by id, gross"},
    }));
    CHECK(followed(before) == after);
}

TEST_CASE("SQL that the parser is not certain of is left, with the reason", "[requests][sql]") {
    const auto [text, reason] = GENERATE(table<QString, QString>({
        {"select * from orders", "its output would change"},
        {"select total::int from orders", "Name that with AS"},
        {"select k, v from orders unpivot (v for k in (total, id))", "a part of its data"},
        {"select to_json(o) as j, o.total from orders o", "a part of its data"},
        {"select to_json(orders) as j, total from orders", "a part of its data"},
        {"select object_construct(*) as j, total from orders", "a part of its data"},
        {"select struct(total, id) as s from orders", "a part of its data"},
        {"select o.total, p.gross from orders o join payments p on p.id = o.id where total > 1", "which table's gross"},
        {"select sum(total) from orders", "Name that with AS"},
        {"select id from orders join payments using (total)", "?"},
        {"select a.total from eu.orders a, us.orders b", "several tables"},
    }));
    CHECK((followed(text).startsWith('?') && followed(text).contains(reason)));
}

TEST_CASE("SQL follows a table's new name under its old one", "[requests][sql]") {
    sql::TableChange change = totalToGross;
    change.newName = "orders_v2";
    CHECK(followed("select orders.total from shop.orders where id > 0", change) ==
          "select orders.gross as total from shop.orders_v2 orders where id > 0");
    CHECK(followed("select o.id from orders o", change) == "select o.id from orders_v2 o");
}

TEST_CASE("Migrated SQL gives DuckDB the same names and rows", "[requests][sql][property]") {
    SKIP_UNLESS(duckDbProblem().isEmpty(), "DuckDB is not installed");
    QRandomGenerator random(7);
    QStringList before;
    QStringList after;
    constexpr int tries = 300;
    for (int i = 0; i < tries; ++i) {
        const QString query = randomQuery(random, i % 3);
        if (const QString edited = followed(query); !edited.startsWith('?')) {
            before << query;
            after << edited;
        }
    }
    CHECK(before.size() > tries * 3 / 4);
    const QByteArray expected = rowsOf("total", before);
    REQUIRE_FALSE(expected.contains("error"));
    CHECK(rowsOf("gross", after) == expected);
}

TEST_CASE_METHOD(Teams, "A consumer moves to a replacement, in its declarations and its SQL, and is told what is left",
                 "[requests][migrate]") {
    sales.edit(Retailer::orders, [](yaml::Editor& editor) {
        editor.set("/schema/0/properties/-", yaml::Value::map({{"name", "gross"}, {"logicalType", "number"}}));
        deprecate(editor, "/schema/0/properties/1", {QDate(2999, 1, 1), "gross"});
    });
    sales.subscribe("finance/board.odps.yaml", "finance.board", "total");
    sales.write("finance/dbt/dbt_project.yml", "name: books\n");
    sales.write("finance/dbt/models/s.yml", "sources: [{name: shop, tables: [{name: orders}]}]\n");
    sales.write(
        "finance/dbt/models/m.sql",
        "\xEF\xBB\xBF{{ config(tags=['a']) }}\r\nselect total -- für uns\r\nfrom {{ source('shop', 'orders') }}\r\n");
    sales.write("finance/dbt/models/macro.sql",
                "select total, {{ cents('total') }} as c from {{ source('shop', 'orders') }}\n");
    sales.write("finance/job.py", "import duckdb\n\nduckdb.sql('select total from shop.orders')\n");
    sales.write("marketing/theirs.sql", "select total from shop.orders\n");
    sales.land();
    const QStringList command{"migrate", "finance", "--to", "sales.orders"};
    CHECK(jsonOf(sales, command + QStringList{"--dry-run"}, 1)["difference"].get<QString>().contains(
        "+select gross as total"));
    CHECK(sales.git({"status", "--short"}).isEmpty());

    const Json done = jsonOf(sales, command, 1);
    CHECK(done["files"] == Json{"finance/board.odps.yaml", "finance/dbt/models/m.sql", Retailer::revenue});
    CHECK(
        sales.read("finance/dbt/models/m.sql") ==
        "\xEF\xBB\xBF{{ config(tags=['a']) }}\r\nselect gross as total -- für uns\r\nfrom {{ source('shop', 'orders') }}\r\n");
    CHECK(sales.git({"diff", "--numstat", "--", "*.yaml"}) ==
          "1\t1\tfinance/board.odps.yaml\n1\t1\tfinance/revenue.odcs.yaml");
    REQUIRE(done["left"].size() == 2);
    CHECK(done["left"][0]["message"].get<QString>().contains("A template names total"));
    CHECK((done["left"][1]["file"] == "finance/job.py" && done["left"][1]["line"] == 3));
    CHECK(readFile(done["copies"].get<QString>() + '/' + Retailer::revenue) == published(Retailer::revenue));
}

TEST_CASE_METHOD(Teams, "A consumer moves to the contract that replaces a whole one", "[requests][migrate]") {
    sales.write("sales/purchases.odcs.yaml", contractText("sales.purchases", "{name: id}, {name: note}"));
    sales.edit(Retailer::orders,
               [](yaml::Editor& editor) { deprecate(editor, {}, {QDate(2999, 1, 1), "sales.purchases"}); });
    jsonOf(sales, {"migrate", "logistics.board", "--to", "sales.purchases"});
    CHECK(sales.read("logistics/board.odps.yaml").contains("contractId: sales.purchases"));
    CHECK(sales.read("logistics/board.odps.yaml").contains("[t.id]"));
    CHECK(jsonOf(sales, {"migrate", "finance.revenue", "--to", "sales.purchases"}, 1)["left"]
              .at(0)["message"]
              .get<QString>()
              .contains("nothing takes its place"));
    CHECK(sales.meshwright({"migrate", "nobody", "--to", "sales.purchases"}).exit == 2);
    CHECK(sales.meshwright({"migrate", "finance", "--to", "sales.purchases@2"}).exit == 2);
}

TEST_CASE("A migration takes each field by its old name, keeps the lines, and spares other subscriptions",
          "[requests][migrate]") {
    const Scratch folder;
    const auto orders = [](const char* first, const char* second, const char* version) {
        return QString("apiVersion: v3.1.0\nkind: DataContract\nid: s.o\nversion: %3\nstatus: active\ndomain: s\n"
                       "schema: [{name: t, properties: [{id: a, name: %1}, {id: b, name: %2}]}]\n")
            .arg(first, second, version)
            .toUtf8();
    };
    folder.write("o1.yaml", orders("net", "total", "1.0.0"));
    folder.write("o2.yaml", orders("total", "gross", "2.0.0"));
    folder.write("other.yaml", orders("net", "total", "1.0.0").replace("s.o", "s.other"));
    folder.commitAll();
    const QByteArray lineEnd = GENERATE("\n", "\r\n");
    const auto product = [&](const QByteArray& version, const QByteArray& fields, const QByteArray& more = {}) {
        return QByteArray(
                   "apiVersion: v1.0.0\nkind: DataProduct\nid: f\nstatus: active\ndomain: f\ninputPorts:\n- name: o\n  contractId: s.o\n  version: " +
                   version + "\n  customProperties:\n  - property: fields\n    value: " + fields + '\n' + more)
            .replace("\n", lineEnd);
    };
    const QStringList command{"migrate", "f", "--to", "s.o@2"};
    for (const QString fields :
         {"t.%1, t.%2", ">- # ours\n      t.%1,\n      t.%2", "t.%1,\n      t.%2", "'t.%1,\n      t.%2'"}) {
        folder.write("f.yaml", product("1.0.0", fields.arg("net", "total").toUtf8()));
        CHECK(folder.meshwright(command).exit == 0);
        CHECK(folder.read("f.yaml") == product("2.0.0", fields.arg("total", "gross").toUtf8()));
    }
    const QByteArray other = "- {name: p, contractId: s.other, version: ";
    for (const QByteArray& shared :
         {product("&v 1.0.0", "[t.net]", other + "*v}\n"),
          product("1.0.0", "&f [t.net]", other + "1.0.0, customProperties: [{property: fields, value: *f}]}\n")}) {
        folder.write("f.yaml", shared);
        const Output output = folder.meshwright(command);
        CHECK(output.exit == 1);
        CHECK(output.out.contains("through an anchor"));
        CHECK(!output.out.contains("becomes"));
        CHECK(folder.read("f.yaml") == shared);
    }
}
