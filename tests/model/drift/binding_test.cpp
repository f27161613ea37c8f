#include "model/base/duckdb_program.h"
#include "model/drift/adoption.h"
#include "model/drift/mending.h"
#include "model/review/pending.h"
#include "tests/model/drift/shop.h"
#include "tests/support/data_lab.h"

#include <random>

using namespace mw;
using namespace mw::test;

TEST_CASE("Migrations run in the order of their tool, and never backwards", "[drift]") {
    const QByteArray start = "create table shop.orders (id int not null, status text, gross numeric);";
    const QByteArray rename = "alter table shop.orders rename column gross to total;";
    const QByteArray undo = "alter table shop.orders drop column total;";
    const Texts code =
        GENERATE_COPY(Texts{{"db/V2__a.sql", start}, {"db/V10__b.sql", rename}, {"db/U10__b.sql", undo}},
                      Texts{{"db/V1_9__a.sql", start}, {"db/2031/V1.10__b.sql", rename}},
                      Texts{{"db/9_a.up.sql", start}, {"db/10_b.up.sql", rename}, {"db/10_b.down.sql", undo}},
                      Texts{{"db/2030-01-02-000000_z/up.sql", start},
                            {"db/2030-02-01-000000_a/up.sql", rename},
                            {"db/2030-02-01-000000_a/down.sql", undo}},
                      Texts{{"db/v1.9/002_a.sql", start}, {"db/v1.10/001_b.sql", rename}},
                      Texts{{"db/1.sql", "-- +goose Up\n" + start + "\n-- +goose Down\ndrop table shop.orders;"},
                            {"db/2.sql", "\xEF\xBB\xBF-- migrate:up\r\n" + rename + "\r\n-- migrate:down\r\n" + undo}},
                      Texts{{"db/changelog.sql", "--liquibase formatted sql\n--changeset a:1\n" + start +
                                                     "\n--changeset a:2\n" + rename + "\n--rollback " + undo}});
    INFO(code.firstKey().toStdString());
    CHECK(CodedShop(code).standing() == "matches db/");
}

TEST_CASE("A name binds only where it is certain", "[drift]") {
    const auto [code, standing] = GENERATE(table<Texts, QString>(
        {{{{"db/a.sql", QByteArray(ordersTable).replace("shop.", "")}}, "matches db/a.sql"},
         {{{"db/a.sql", QByteArray(ordersTable).replace("shop.", "finance.")}}, "unknown"},
         {{{"db/a.sql", "create table orders (a int, b int, id int)"}}, "unknown"},
         {{{"tests/a.sql", ordersTable}}, "unknown"},
         {{{"db/a.sql", ordersTable}, {"db/b.sql", ordersTable}}, "unknown"},
         {{{"db/a.sql", ordersTable}, {"shop/b.sql", ordersTable}}, "matches shop/b.sql"},
         {{{"db/schema.sql", ordersTable}, {"db/steps/1_a.sql", ordersTable}}, "matches db/steps/"},
         {{{"finance/a.sql", "create view orders as select id, status, total from dw.shop.orders"}}, "unknown"}}));
    INFO(code.lastKey().toStdString());
    const CodedShop shop(code);
    CHECK(shop.standing() == standing);
    CHECK(shop.drift().contains("warning drift/ambiguous") == code.contains("db/b.sql"));
}

TEST_CASE("definedBy takes a file, a folder or a pattern, from the top or from the contract", "[drift]") {
    const auto [value, standing] =
        GENERATE(table<QByteArray, QString>({{"vendor/db", "matches vendor/db/"},
                                             {"/vendor/*/a*.sql", "matches vendor/db/"},
                                             {"vendor\\\\db\\\\a1.sql", "drifted vendor/db/a1.sql"},
                                             {"api.json", "matches shop/api.json"},
                                             {"../events/e.proto#Orders", "matches events/e.proto"},
                                             {"../../outside.sql", "unreadable"},
                                             {"None", "unknown"}}));
    INFO(value.toStdString());
    const CodedShop shop(
        {{"vendor/db/a1.sql", "create table orders (id int not null, status text);"},
         {"vendor/db/a2.sql", "alter table orders add total real;"},
         {"shop/api.json",
          R"({"title": "Purchase", "required": ["id"], "properties": {"id": {"type": "integer"}, "status": {"type": "string"}, "total": {"type": "number"}}})"},
         {"events/e.proto", ordersMessage + "message Batch { repeated Orders all = 1; }"}},
        definedBy(value));
    CHECK(shop.standing() == standing);
}

TEST_CASE("A snapshot with an edited definedBy is the one that the disk would give", "[drift]") {
    const CodedShop shop({{"tests/orders.sql", ordersTable}});
    const MeshPtr edited = Mesh::load(shop.path())->with({{CodedShop::orders, definedBy("tests/orders.sql")}});
    CHECK(drift::standingOf(*edited, *edited->contracts().front()) == drift::Standing::Matches);
}

TEST_CASE("Publish suggests a new migration of a contract, and no scratch query", "[drift]") {
    const CodedShop shop({{"db/V1__start.sql", ordersTable}});
    shop.write("db/V2__next.sql", GENERATE("alter table shop.orders add note text;", "drop table shop.orders;"));
    shop.write("scratch.sql", "select 1");
    for (const review::PendingFile& file : review::pendingFiles(*Mesh::load(shop.path())))
        CHECK(file.suggested == file.path.startsWith("db/"));
}

TEST_CASE("After random migrations, each way of mending leaves what DuckDB has", "[drift][property]") {
    SKIP_UNLESS(duckDbProblem().isEmpty(), "DuckDB is not installed");
    const unsigned seed = GENERATE(range(1U, 13U));
    std::mt19937 dice(seed);
    const QStringList types{"BIGINT", "VARCHAR", "DATE", "BOOLEAN"};
    const QStringList logical{"integer", "string", "date", "boolean"};
    QString contract =
        "apiVersion: v3.1.0\nkind: DataContract\nid: c\nversion: 1.0.0\nstatus: active\nservers: [{server: s, type: duckdb, database: d}]\n"
        "schema:\n  - name: t\n    customProperties: [{property: definedBy, value: db}]\n    properties:\n";
    QStringList columns, steps;
    for (int i = 0; i < 6; ++i) {
        const int type = int(dice() % 4);
        const QString name = QString("c%1").arg(i);
        columns << name + ' ' + types[type];
        contract += QString("      - {name: %1, logicalType: %2, physicalType: %3} # kept\n")
                        .arg(name, logical[type], types[type]);
        const QStringList actions{"drop column " + name, "rename column " + name + " to r" + name,
                                  "alter column " + name + " type " + types[(type + 1) % 4],
                                  "add column n" + name + " DATE"};
        if (const unsigned action = dice() % 6; i > 0 && action < 4)
            steps << "alter table t " + actions[action] + ';';
    }
    const QString start = "create table t (" + columns.join(", ") + ");";
    DataLab lab;
    lab.write("c.yaml", contract.toUtf8());
    lab.write("db/1_start.sql", start.toUtf8());
    lab.write("db/2_next.sql", steps.join('\n').toUtf8());
    const auto columnsAfter = [&](const QString& script) {
        return lab.duckDb(
            script +
            "select string_agg(column_name || ' ' || column_type, ';' order by column_name) from (describe t);");
    };
    const Contract& promised = lab.load();
    const std::vector<drift::Drift> all = drift::driftOf(lab.mesh(), promised);
    const QString restored = columnsAfter(start + steps.join(' ') + drift::restoringStatements(lab.mesh(), all));
    for (const QString& column : std::as_const(columns))
        CHECK(restored.contains(column));

    CHECK(lab.meshwright({"drift", "c", "--update"}).exit == 0);
    columns.clear();
    for (const Property& property : lab.load().objects.front().properties)
        columns << property.storedName() + ' ' + property.physicalType;
    CHECK(columnsAfter("create table t (" + columns.join(", ") + ");") == columnsAfter(start + steps.join(' ')));
    CHECK(drift::driftOf(lab.mesh(), *lab.mesh().contracts().front()).empty());
}

TEST_CASE("Adopting lists what other domains read first, and writes drafts that match their code", "[drift]") {
    const Scratch folder;
    folder.write(".github/CODEOWNERS", "/ @example/shop\n/models/finance/ @example/finance\n");
    folder.write("dbt_project.yml", "name: shop\n");
    folder.write("models/base.sql", "select 1 as id, 2 as total");
    folder.write("models/orders.sql", "select id, total from {{ ref('base') }}");
    folder.write("models/refunds.sql", "select id from {{ ref('base') }}");
    folder.write("models/finance/revenue.sql", "select sum(total) as revenue from {{ ref('orders') }}");
    folder.write("models/about.yml",
                 "models:\n  - name: orders\n    columns: [{name: id, description: Its number., tests: [not_null]}]\n");
    folder.commitAll();
    const std::vector<drift::Adoptable> all = drift::adoptablesIn(*Mesh::load(folder.path()));
    REQUIRE(all.size() == 4);
    CHECK(all[0].name() == "orders");
    CHECK(all[1].name() == "base");
    CHECK(std::ranges::count(all, true, &drift::Adoptable::isSuggested) == 1);

    CHECK(folder.meshwright({"adopt", "orders"}).out.contains("value: models/orders.sql"));
    CHECK(folder.git({"status", "--short"}).isEmpty());
    CHECK(folder.meshwright({"adopt", "--write"}).exit == 0);
    const MeshPtr mesh = Mesh::load(folder.path());
    const Contract& draft = *mesh->contracts().at(0);
    CHECK(drift::standingOf(*mesh, draft) == drift::Standing::Matches);
    CHECK(draft.objects.at(0).properties.at(0).description() == "Its number.");
    CHECK(draft.objects.at(0).properties.at(0).required);
    CHECK(drift::adoptablesIn(*mesh).size() == 3);
    CHECK(folder.meshwright({"impact", draft.id + "#orders.total"}).out.contains("revenue"));
}
