#include "model/drift/mending.h"
#include "tests/model/drift/shop.h"

#include <QFile>
#include <nlohmann/json.hpp>

using namespace mw;
using namespace mw::review;
using namespace mw::test;

namespace {

struct Loss {
    Texts code;
    QString file;
    QByteArray taken, left;
    QString definition, restoring;
};

/// Each way to define the orders, and to take their total away.
std::vector<Loss> lossesOfTotal() {
    const QByteArray properties =
        R"("properties": {"id": {"type": "integer"}, "total": {"type": "number"}, "status": {"type": "string"}}, "required": ["id"])";
    const QByteArray jsonTotal = R"("total": {"type": "number"}, )";
    return {{ordersModel, "dbt/models/orders.sql", "  amount * 2 as total,\n", "", "dbt/models/orders.sql", "total,"},
            {{{"db/orders.sql", ordersTable}},
             "db/orders.sql",
             ",\n  total numeric(12,2)",
             "",
             "db/orders.sql",
             "ALTER TABLE shop.orders ADD COLUMN total numeric(12,2);"},
            {{{"shop/orders.sql", "create view shop.orders as select id, total, status from raw.events"}},
             "shop/orders.sql",
             "total, ",
             "",
             "shop/orders.sql",
             "total,"},
            {{{"db/V1__start.sql", ordersTable},
              {"db/V10__more.sql", "-- nothing\n"},
              {"db/U10__more.sql", "drop table shop.orders;"}},
             "db/V10__more.sql",
             "-- nothing",
             "alter table shop.orders drop column total;",
             "db/",
             "ADD COLUMN total numeric(12,2);"},
            {{{"events/orders.proto", ordersMessage}},
             "events/orders.proto",
             "double total = 3;",
             "reserved 3;",
             "events/orders.proto",
             "double total = 3;"},
            {{{"events/all.avsc", ordersRecord}},
             "events/all.avsc",
             R"({"name": "total", "type": "double"},)",
             "",
             "events/all.avsc",
             R"("type": "double")"},
            {{{"orders.schema.json", R"({"type": "object", )" + properties + '}'}},
             "orders.schema.json",
             jsonTotal,
             "",
             "orders.schema.json",
             R"("total": {)"},
            {{{"api/openapi.json", R"({"openapi": "3.0.0", "components": {"schemas": {"Orders": {"type": "object", )" +
                                       properties + "}}}}"}},
             "api/openapi.json",
             jsonTotal,
             "",
             "api/openapi.json",
             R"("total": {)"}};
}

} // namespace

TEST_CASE("Code that drops a promised column blocks as an edit of the contract would", "[drift]") {
    const Loss loss = GENERATE(from_range(lossesOfTotal()));
    INFO(loss.file.toStdString());
    const CodedShop shop(loss.code);
    CHECK(shop.standing() == "matches " + loss.definition);
    CHECK(verdictOf(shop) == Verdict::Pass);

    shop.replace(loss.file, loss.taken, loss.left);
    const Review drifted = reviewOf(shop);
    CHECK(blockersOf(drifted, true) == "review/unresolved-breaking-change drift/missing-column");
    CHECK(consentsOf(drifted) == QStringList{"finance.revenue (finance): not approved"});
    CHECK(drifted.contracts.at(0).changedCode == loss.file);
    CHECK(drift::restoringStatements(*drifted.head, drifted.contracts.at(0).newDrift).contains(loss.restoring));

    CHECK(shop.meshwright({"drift", "shop.orders", "--update"}).exit == 0);
    CHECK(shop.read(CodedShop::orders) ==
          QByteArray(promisedOrders).replace("      - name: total\n        logicalType: number\n", ""));
    const Review edited = reviewOf(shop);
    CHECK(blockersOf(edited) == "review/unresolved-breaking-change lineage/unknown-field");
    CHECK(fingerprintOf(edited.contracts.at(0).changes.at(0).change) ==
          fingerprintOf(drifted.contracts.at(0).changes.at(0).change));
}

TEST_CASE("Drift that the base has, a column that only the code has and a promise ahead of its code do not block",
          "[drift]") {
    const CodedShop shop({{"db/orders.sql", QByteArray(ordersTable).replace("status text", "extra text")}});
    shop.replace("db/orders.sql", "extra text", "extra text, more text");
    shop.write(CodedShop::orders, promisedOrders + "      - {name: soon, logicalType: string}\n");
    CHECK(verdictOf(shop) == Verdict::Pass);
    QStringList found = shop.drift();
    found.sort();
    CHECK(found ==
          QStringList{"info drift/extra-column", "warning drift/missing-column", "warning drift/missing-column"});
    CHECK(shop.meshwright({"drift"}).exit == 1);
}

TEST_CASE("Each kind of migration is judged by the rule for the same edit", "[drift]") {
    const auto [statement, rule, change] = GENERATE(table<QByteArray, QString, QString>(
        {{"alter table shop.orders rename column total to gross;", "drift/renamed-column", "compat/renamed"},
         {"alter table shop.orders alter column total type text;", "drift/type", "compat/type-changed"},
         {"alter table shop.orders alter column id drop not null;", "drift/not-required", "compat/made-optional"},
         {"drop table shop.orders;", "drift/missing-object", "compat/object-removed"},
         {"alter table shop.orders rename to purchases;", "drift/missing-object", "compat/renamed"}}));
    INFO(statement.toStdString());
    const CodedShop shop({{"db/001_start.sql", ordersTable}});
    shop.write("db/002_next.sql", statement);
    const Review review = reviewOf(shop);
    CHECK(shop.drift().contains("error " + rule));
    CHECK(review.contracts.at(0).changes.at(0).change.rule->id == change);
    CHECK(review.contracts.at(0).requiredBump == Bump::None);
    CHECK(drift::updateFor(review.contracts.at(0).newDrift).has_value());
}

TEST_CASE("A migration that breaks a promise is mended by its statement, and by an update", "[drift]") {
    const QByteArray statement =
        GENERATE("alter table shop.orders set schema archive;", "alter schema shop rename to old;",
                 "alter table shop.orders drop column id;", "drop table shop.orders;",
                 "alter table shop.orders alter id drop not null;",
                 "alter table shop.orders rename total to sum; alter table shop.orders alter sum type text;");
    INFO(statement.toStdString());
    const CodedShop shop({{"db/V1__start.sql", ordersTable}}, definedBy("db"));
    shop.write("db/next/V2__next.sql", statement);
    const Review review = reviewOf(shop);
    CHECK(review.hasBlockingDrift());
    SECTION("the statement") {
        shop.write("db/V3__back.sql",
                   drift::restoringStatements(*review.head, review.contracts.at(0).newDrift).toUtf8());
        CHECK(verdictOf(shop) == Verdict::Pass);
    }
    SECTION("the update") {
        CHECK(shop.meshwright({"drift", "shop.orders", "--update"}).exit == 0);
        CHECK(shop.drift().isEmpty());
    }
}

TEST_CASE("Statements are in the dialect of the contract's server", "[drift]") {
    const auto [server, statement] = GENERATE(
        table<QByteArray, QByteArray>({{"mysql", "ALTER TABLE shop.orders MODIFY COLUMN total numeric(12,2);"},
                                       {"sqlserver", "ALTER TABLE shop.orders ALTER COLUMN total numeric(12,2);"}}));
    const CodedShop shop({{"db/orders.sql", ordersTable}}, QByteArray(promisedOrders).replace("postgres", server));
    shop.replace("db/orders.sql", "numeric(12,2)", "date");
    CHECK(shop.meshwright({"drift"}).out.contains(statement));
}

TEST_CASE("Less plain ways of breaking a promise do not pass", "[drift]") {
    const QString model = "dbt/models/orders.sql";
    const Texts chain{{"dbt/dbt_project.yml", "name: shop\n"},
                      {"dbt/models/base.sql", "select id, total, status from raw.events"},
                      {model, "select id, total, status from {{ ref('base') }}"}};
    const Texts open{{"dbt/dbt_project.yml", "name: shop\n"},
                     {model, "select id, total, status, e.* from raw.events e"}};
    const Texts migrations{
        {"db/migration/V1__start.sql", ordersTable},
        {"db/migration/V2__routine.sql", "create procedure tidy() as $$ alter table shop.orders drop total $$;"},
        {"db/migration/V3__next.sql", "-- next"},
        {"db/migration/spring/V4__next.sql", "-- next"}};
    const Texts json{
        {"orders.schema.json",
         R"({"properties": {"id": {"type": "integer"}, "total": {"type": "number"}, "status": {"type": "string"}}})"}};
    const Texts avro{
        {"orders.avsc", QByteArray(ordersRecord).replace(R"("double")", R"("Money")")},
        {"types/money.avsc",
         R"({"type": "fixed", "name": "Money", "size": 8, "logicalType": "decimal", "precision": 12, "scale": 2})"}};
    const Texts sqlMesh{{"models/orders.sql", "MODEL (name shop.orders);\nselect id, total, status from raw.events"}};
    const Texts referring{
        {"orders.schema.json",
         R"({"allOf": [{"$ref": "base.json"}, {"properties": {"id": {"type": "integer"}, "status": {"type": "string"}}}]})"},
        {"base.json", R"({"$id": "https://example.com/base.json", "properties": {"total": {"type": "number"}}})"}};
    const auto [code, file, old, now, verdict] = GENERATE_COPY(table<Texts, QString, QByteArray, QByteArray, Verdict>(
        {{chain, model, "select", "{{ config(materialized='ephemeral') }} select", Verdict::Blocked},
         {chain, model, "select", "{{ config(schema='archive') }} select", Verdict::Blocked},
         {chain, model, "select", "{{ config(schema='shop') }} select", Verdict::Pass},
         {chain, "dbt/models/base.sql", "total, ", "", Verdict::Blocked},
         {chain, model, "total,", "{% if target.name == 'dev' %} total, {% endif %}", Verdict::Incomplete},
         {chain, model, "total,", "{% if var('x') %} total, {% else %} 0 as total, {% endif %}", Verdict::Pass},
         {sqlMesh, "models/orders.sql", "orders)", "orders, kind EMBEDDED)", Verdict::Blocked},
         {sqlMesh, "models/orders.sql", "orders)", "orders, columns (id int, status text))", Verdict::Blocked},
         {referring, "orders.schema.json", "base.json", "https://example.com/base.json", Verdict::Pass},
         {referring, "orders.schema.json", "base.json", "https://example.com/other.json", Verdict::Incomplete},
         {migrations, "db/migration/V3__next.sql", "-- next", "do $$ begin alter table users add x int; end $$;",
          Verdict::Pass},
         {open, model, "total, ", "", Verdict::Blocked},
         {{{"db/orders.sql", ordersTable}}, "db/orders.sql", "shop.", "archive.", Verdict::Blocked},
         {migrations, "db/migration/V3__next.sql", "-- next", "call tidy();", Verdict::Incomplete},
         {migrations, "db/migration/spring/V4__next.sql", "-- next", "alter table shop.orders drop total;",
          Verdict::Blocked},
         {json, "orders.schema.json", R"("number")", R"(["number", "string"])", Verdict::Blocked},
         {avro, "types/money.avsc", R"("scale": 2)", R"("scale": 0)", Verdict::Blocked}}));
    INFO((file + ": " + now).toStdString());
    const CodedShop shop(code);
    shop.replace(file, old, now);
    CHECK(verdictOf(shop) == verdict);
}

TEST_CASE("A migration that has run is no consumer, and a swap keeps the key", "[drift]") {
    const CodedShop shop({{"db/V1__start.sql", QByteArray(ordersTable).replace("not null", "primary key")},
                          {"db/V2__fill.sql", "update shop.orders set total = 0 where status is null;"}},
                         QByteArray(promisedOrders).replace("required", "primaryKey"));
    shop.write(
        "db/V3__swap.sql",
        "create table shop.fresh (like shop.orders including all); insert into shop.fresh select * from shop.orders;"
        "drop table shop.orders; alter table shop.fresh rename to orders;");
    CHECK(shop.drift().isEmpty());
    shop.write("db/V4__drop.sql", "alter table shop.orders drop status;");
    shop.meshwright({"drift", "shop.orders", "--update"});
    CHECK(verdictOf(shop) == Verdict::Pass);
}

TEST_CASE("Code cannot slip away from its contract", "[drift]") {
    const CodedShop shop(ordersModel);
    const QString model = "dbt/models/orders.sql";
    SECTION("by being deleted") {
        QFile::remove(shop.path(model));
        CHECK(shop.drift() == QStringList{"error drift/missing-object"});
    }
    SECTION("by losing most of its columns") {
        shop.write(model, "select 1 as other");
        CHECK(shop.drift().contains("error drift/missing-column"));
    }
    SECTION("by being disowned in the same change") {
        shop.write(CodedShop::orders, definedBy("none"));
        CHECK(shop.drift() == QStringList{"warning drift/unbound"});
        shop.replace(model, "amount * 2 as total,", "");
        CHECK(shop.drift().contains("error drift/missing-column"));
    }
    SECTION("by no longer showing its columns") {
        shop.write(model, "select * from raw.events");
        CHECK(verdictOf(shop) == Verdict::Incomplete);
        CHECK(shop.meshwright({"waive", "--reason", "Known", "--expires", "2999-01-01"}).exit == 0);
        CHECK(verdictOf(shop) == Verdict::Pass);
    }
    SECTION("though it may move") {
        shop.write("dbt/models/marts/orders.sql", shop.read(model));
        QFile::remove(shop.path(model));
        CHECK(shop.drift().isEmpty());
    }
}

TEST_CASE("A definition that is not there or cannot be read is a blind spot", "[drift]") {
    const CodedShop shop({{"tests/order.proto", ordersMessage}}, definedBy("tests/order.proto"));
    CHECK(shop.standing() == "matches tests/order.proto");
    SECTION("deleted") {
        QFile::remove(shop.path("tests/order.proto"));
    }
    SECTION("broken") {
        shop.replace("tests/order.proto", "= 3;", "=");
    }
    SECTION("misspelt") {
        shop.write(CodedShop::orders, definedBy("tests/ordr.proto"));
    }
    SECTION("without that message") {
        shop.write(CodedShop::orders, definedBy("tests/order.proto#Invoice"));
    }
    CHECK(verdictOf(shop) == Verdict::Incomplete);
    CHECK(kindKey(reviewOf(shop).blindSpots.at(0).kind) == "definition");

    shop.commitAll();
    shop.git({"branch", "-f", "main"});
    shop.write("notes.sql", "select 1");
    CHECK(verdictOf(shop) == Verdict::Pass);
    CHECK(reviewOf(shop).blindSpots.size() == 1);
}

TEST_CASE("A new statement that is not followed leaves the verdict incomplete", "[drift]") {
    const CodedShop shop({{"db/V1__start.sql", ordersTable}});
    shop.write("db/V2__next.sql", "do $$ begin\n  execute 'alter table shop.orders drop column total';\nend $$;\n");
    CHECK(verdictOf(shop) == Verdict::Incomplete);
    CHECK(shop.standing() == "partlySeen db/");
}

TEST_CASE("A wire format counts although the contract records nothing of it", "[drift]") {
    const CodedShop shop({{"shop/orders.proto", ordersMessage}});
    shop.replace("shop/orders.proto", "total = 3", "total = 4");
    CHECK(verdictOf(shop) == Verdict::Blocked);
    CHECK(consentsOf(reviewOf(shop)) == QStringList{"finance.revenue (finance): not approved"});
    shop.replace("shop/orders.proto", "double total = 4;", "double total = 3;\n  string note = 4;");
    CHECK(verdictOf(shop) == Verdict::Pass);
}

TEST_CASE("Code is held against what the base branch has come to promise", "[drift]") {
    const CodedShop shop(
        {{"db/orders.sql", QByteArray(ordersTable).replace("status text,", "status text, note text,")}});
    shop.git({"switch", "-q", "main"});
    shop.write(CodedShop::orders, promisedOrders + "      - {name: note, logicalType: string}\n");
    shop.commitAll();
    shop.git({"switch", "-q", "change"});
    shop.replace("db/orders.sql", " note text,", "");
    CHECK(blockersOf(reviewOf(shop)) == "drift/missing-column");
    CHECK(shop.meshwright({"check", "--also", QString("markdown=") + CodedShop::orders}).err.contains("is a contract"));
}

TEST_CASE("A waiver lets exactly that drift through", "[drift]") {
    const CodedShop shop({{"db/orders.sql", ordersTable}});
    shop.replace("db/orders.sql", "total numeric(12,2)", "gross numeric(12,2)");
    CHECK(shop.meshwright({"waive", "--reason", "Tomorrow", "--expires", "2999-01-01"}).exit == 0);
    CHECK(verdictOf(shop) == Verdict::Pass);
    shop.replace("db/orders.sql", "status text,", "");
    CHECK(verdictOf(shop) == Verdict::Blocked);
}

TEST_CASE("A model that only hands on a contract's columns is a consumer, and does not block twice", "[drift]") {
    const CodedShop shop({{"finance/dbt_project.yml", "name: finance\n"},
                          {"finance/models/ledger.sql", "select * from dw.shop.orders"},
                          {"finance/ledger.odcs.yaml",
                           QByteArray(promisedOrders).replace("shop", "finance").replace("orders", "ledger")}});
    shop.replace(CodedShop::orders, "      - name: total\n        logicalType: number\n", "");
    CHECK(verdictOf(shop) == Verdict::Blocked);
    CHECK(shop.drift() == QStringList{"warning drift/missing-column"});
}

TEST_CASE("Annotations and SARIF point at the code and at the contract", "[drift]") {
    const CodedShop shop({{"db/V1__start.sql", ordersTable}});
    shop.write("db/V2__next.sql", "-- tidy\nalter table shop.orders drop column total;");
    const QByteArray annotations = shop.meshwright({"check", "--format", "github"}).out;
    CHECK(annotations.contains("::error file=db/V2__next.sql,line=2,col=1,title=drift/missing-column::"));
    CHECK(annotations.contains("::error file=shop/orders.odcs.yaml,line=18,col=15,title=drift/missing-column::"));
    const auto results =
        nlohmann::json::parse(shop.meshwright({"check", "--format", "sarif"}).out.toStdString())["runs"][0]["results"];
    const auto found =
        std::ranges::find_if(results, [](const auto& one) { return one["ruleId"] == "drift/missing-column"; });
    REQUIRE(found != results.end());
    CHECK((*found)["locations"][0]["physicalLocation"]["artifactLocation"]["uri"] == "db/V2__next.sql");
    CHECK((*found)["relatedLocations"][0]["physicalLocation"]["region"]["startLine"] == 18);
}
