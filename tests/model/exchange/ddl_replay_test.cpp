#include "model/exchange/import/ddl_replay.h"
#include "tests/model/exchange/exchange_check.h"

#include <QElapsedTimer>

using namespace mw;
using namespace mw::exchange;
using namespace mw::test;

namespace {

/// One line a table. `!` is NOT NULL, `*` a part of the key, `=` unique, and `…` says that there may be more.
QStringList tablesOf(const DdlReplay& replay) {
    QStringList lines;
    for (const DdlTable& table : replay.tables) {
        QStringList columns;
        for (const Field& field : table.entity.fields)
            columns << (field.name + ' ' + field.physicalType).trimmed() + (field.required ? "!" : "") +
                           (field.keyPosition > 0 ? "*" : "") + (field.unique ? "=" : "");
        lines << table.name.join('.') + ": " + columns.join(", ") + (table.hasAllColumns ? "" : " …");
    }
    return lines;
}

DdlReplay replayedFully(const QString& script, const QString& dialect = {}) {
    DdlReplay replay = replayDdl({{"a.sql", script}}, dialect);
    for (const DdlDoubt& doubt : replay.doubts)
        FAIL_CHECK(doubt.message.toStdString());
    return replay;
}

} // namespace

TEST_CASE("Statements apply in order, in each dialect", "[exchange][ddl]") {
    struct Case {
        const char *dialect, *script;
        QStringList tables;
    };
    const std::vector<Case> cases{
        {"postgres",
         "create table old (a int, b text, c date); create table gone (x int); alter table old rename to public.t; "
         "alter table t rename a to id; alter table t alter id set not null, drop column if exists c cascade, "
         "add if not exists b int, alter column b type varchar(9) using b::text; drop table if exists gone, never; "
         "alter table t owner to me; alter table t set schema shop",
         {"shop.t: id int!, b varchar(9)"}},
        {"postgres",
         "create table t (a int primary key, b int unique, c int); alter table t drop constraint t_pkey, drop constraint "
         "t_b_key; create unique index i on t (c); alter table t add constraint k primary key using index i",
         {"t: a int!, b int, c int!*"}},
        {"postgres",
         "create table t (a int, b int); create unique index i on t (a); create unique index j on t (b); "
         "alter index i rename to k; drop index k",
         {"t: a int, b int="}},
        {"mysql",
         "create table t (a int not null, b int not null, c int, unique key u (c)); alter table t modify a bigint, "
         "change column b `b 2` text not null first, add d date after `b 2`, drop index u, engine = InnoDB; "
         "create table n like t; alter table n drop a, drop c; rename table t to x, n to t",
         {"x: b 2 text!, d date, a bigint, c int", "t: b 2 text!, d date"}},
        {"",
         "CREATE TABLE dbo.T (A int NOT NULL CONSTRAINT D DEFAULT 0, B int, C int, V timestamp)\nGO\n"
         "IF COL_LENGTH('T', 'E') IS NULL BEGIN ALTER TABLE T ADD E int, F date END\n"
         "ALTER TABLE T DROP CONSTRAINT D\nALTER TABLE T ALTER COLUMN A bigint\nALTER TABLE T DROP COLUMN B, C\n"
         "EXEC sp_rename N'[dbo].[T].[E]', 'G', 'COLUMN'\nEXECUTE sys.sp_rename @newname = 'U', @objname = 'dbo.T'\nGO\n"
         "CREATE PROCEDURE p AS BEGIN CREATE TABLE #w (x int); DROP TABLE U; END\nGO",
         {"dbo.U: A bigint, V rowversion, G int, F date"}},
        {"snowflake",
         "create table t cluster by linear (a) copy grants (a int not null, l array); create table n (b int); "
         "create table if not exists t (z int); alter table t modify column a bigint; alter table t swap with n",
         {"n: a bigint!, l array", "t: b int"}},
        {"databricks",
         "create table t (a int, b int, c int); alter table t add columns (d string, e date); alter table t drop "
         "columns (a, b); alter table t change column c type bigint; alter table t set tblproperties ('a' = 'b')",
         {"t: c bigint, d string, e date"}},
        {"postgres",
         "create table t (a int, b int); create view v as select * from t; create or replace view v as select a as x, "
         "b from t; create materialized view m (p) as select 1; create table c as select t.*, u.* from t, u; "
         "create view w as select a from t; drop view w",
         {"t: a int, b int", "v: x, b", "m: p", "c: a, b …"}},
        {"postgres", "create table t (a int); create view v as select a from t; drop table t cascade", {}},
        {"",
         "create table u (a int) drop table u create table t (search int); alter publication p drop table t; "
         "alter table t drop search, add partition int; alter table t add if not exists partition (d = 1)",
         {"t: partition int"}},
        {"",
         "create table t (a int);\nDELIMITER $$\ncreate procedure p() begin if 1 then drop table t; end if; drop table t; end$$\nDELIMITER ;\nalter table t add b int; grant create table to me",
         {"t: a int, b int"}},
        {"snowflake",
         "create table ${db}.s.t (a int); alter table ${db}.s.t add b int; create table {{ env }}_raw.u (a int); "
         "create table $(Db).v_${n}(a int)",
         {"${db}.s.t: a int, b int", "{{ env }}_raw.u: a int", "$(Db).v_${n}: a int"}}};
    for (const Case& each : cases) {
        CAPTURE(each.script);
        CHECK(tablesOf(replayedFully(each.script, each.dialect)) == each.tables);
    }
}

TEST_CASE("Constraints and enums follow the columns that they are about", "[exchange][ddl]") {
    const DdlReplay replay = replayedFully(
        "create type e as enum ('a', 'c'); create table p (id int primary key);"
        "create table t (x int references p (id), y int, z int check (z > 0), s e, check (x < y), unique (y, z));"
        "alter table t rename x to \"new x\"; alter table t drop z; alter table p rename id to code;"
        "alter table p rename to q; alter type e add value 'b' before 'c'; alter type e rename value 'a' to 'z'");
    const Entity& table = replay.tables.at(1).entity;
    REQUIRE(table.rules.size() == 1);
    CHECK(table.rules[0].find("query")->text.endsWith("(\"new x\" < y)"));
    const ForeignKey& key = table.foreignKeys.at(0);
    CHECK(key.columns + QStringList(key.target) + key.targetColumns == QStringList{"new x", "q", "code"});
    CHECK(table.fields.back().allowed == QStringList{"z", "b", "c"});
}

TEST_CASE("A replay tells where each table and column was defined or went away", "[exchange][ddl]") {
    const DdlReplay replay = replayDdl(
        {{"1.sql",
          "create table t (\n a int,\n b int,\n c int,\n d int);\ncreate table u (x int);\ncreate view v as select a, b from t"},
         {"2.sql",
          "alter table t\n drop b,\n rename c to e,\n alter d type text;\ndrop table u;\ncreate or replace view v as select a from t"}});
    const auto said = [](const DdlRemoval& gone) {
        return QString("%1>%2 %3:%4")
            .arg(gone.name.join('.'), gone.renamedTo.join('.'), gone.at.file)
            .arg(gone.at.line);
    };
    const DdlTable& table = replay.tables.at(0);
    CHECK(table.entity.definedAt == SourceLine{"1.sql", 1});
    CHECK(table.entity.fields.at(0).definedAt == SourceLine{"1.sql", 2});
    CHECK(table.entity.fields.at(1).definedAt == SourceLine{"2.sql", 3});
    CHECK(table.entity.fields.at(2).definedAt == SourceLine{"2.sql", 4});
    CHECK(said(table.removedColumns.at(0)) == "b> 2.sql:2");
    CHECK(said(table.removedColumns.at(1)) == "c>e 2.sql:3");
    CHECK(said(replay.tables.at(1).removedColumns.at(0)) == "b> 2.sql:6");
    CHECK(said(replayDdl({{"3.sql", "drop table older"}}).removedTables.at(0)) == "older> 3.sql:1");
    REQUIRE(replay.removedTables.size() == 1);
    CHECK(said(replay.removedTables[0]) == "u> 2.sql:5");
}

TEST_CASE("A statement that may change a table is never passed over in silence", "[exchange][ddl]") {
    for (const char* statement : {"alter table t frobnicate a",
                                  "alter table t replace columns (b int)",
                                  "alter table t drop column s.x",
                                  "alter table t drop nope",
                                  "alter table t alter a frobnicate now",
                                  "alter table nope add a int",
                                  "{% if x %} select 1",
                                  "alter table t drop constraint nope",
                                  "alter table t add",
                                  "do $$ begin alter table t drop a; end $$",
                                  "execute immediate 'drop table t'",
                                  "select f()",
                                  "alter schema b transfer dbo.t",
                                  "undrop table u",
                                  "select * into u from t",
                                  "create table t (b int)",
                                  "drop table if exists other.t",
                                  "\\i more.sql",
                                  "alter table t set unused column a",
                                  "alter table t rename a to s",
                                  "alter table identifier('t') drop a",
                                  "exec sp_rename @old, @new",
                                  "select 'open"}) {
        CAPTURE(statement);
        const DdlReplay replay =
            replayDdl({{"1.sql", "create table t (a int, s struct<x int>); create function f() as $$ drop table t $$"},
                       {"2.sql", statement}});
        REQUIRE(replay.doubts.size() == 1);
        CHECK(replay.doubts[0].at == SourceLine{"2.sql", 1});
        CHECK_MENTIONS(replay.doubts[0].message, "2.sql");
        CHECK(replay.tables.size() == 1);
    }
    ExchangeLab lab;
    lab.import(
        "sql", "a.sql",
        "create table t (a int);\nalter table t frobnicate a; create table u as select a as b from t; create view v as select 1 as c");
    CHECK(lab.outline() == QStringList{"t.a integer int", "u.b"});
    CHECK_MENTIONS(lab.notes, "that a query makes (u)");
    CHECK_MENTIONS(lab.notes, "views (v)");
    CHECK_MENTIONS(lab.notes, "line 2, column 15: “frobnicate a” was not applied");
}

TEST_CASE("A replay takes time in proportion to its statements", "[exchange][ddl]") {
    const auto timeFor = [](int count) {
        std::vector<DdlText> texts{{"0.sql", "create table wide (id int)"}};
        for (int i = 0; i < count; ++i)
            texts.push_back(
                {"n.sql", QString("create table t%1 (a int references wide (id)); alter table wide add c%1 int "
                                  "unique check (c%1 > 0); alter table wide rename c%1 to d%1")
                              .arg(i)});
        qint64 best = INT64_MAX;
        for (int round = 0; round < 3; ++round) {
            QElapsedTimer timer;
            timer.start();
            CHECK(replayDdl(texts).tables.size() == size_t(count) + 1);
            best = std::min(best, timer.nsecsElapsed());
        }
        return best;
    };
    // Sixteen times the work; a square would be 256.
    CHECK(timeFor(4000) < 64 * timeFor(250));
}
