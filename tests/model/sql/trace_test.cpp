#include "model/sql/script.h"
#include "tests/support/check.h"

using namespace mw;
using namespace mw::sql;

namespace {

/// `o` and `c` are known, and any other table is not.
KnownColumns shopColumns(const QStringList& table) {
    if (table.last() == "o")
        return {{"id", "cid", "total", "day", "doc", "tags"}, true};
    return table.last() == "c" ? KnownColumns{{"cid", "name"}, true} : KnownColumns();
}

QString originText(const Script& script, const Origin& origin) {
    QString text = script.tables[size_t(origin.table)].last() + '.' + (origin.column.isEmpty() ? "*" : origin.column);
    return text + (origin.member.isEmpty() ? QString() : '.' + origin.member) + (origin.isSure ? "" : "?");
}

/// Each output with its sources, and after a bar what else the statements need.
QString traced(const char* dialect, const QString& text) {
    const Script script = trace(text, Dialect::namedOrAny(dialect), shopColumns);
    QStringList outputs, passedOn, needed;
    for (const Statement& statement : script.statements) {
        for (const Column& column : statement.result.columns) {
            QStringList sources;
            for (const Origin& origin : column.origins)
                sources << originText(script, origin);
            sources.sort();
            outputs << column.name + '<' + sources.join('+');
            passedOn << sources;
        }
        for (const Use& use : statement.uses)
            needed << originText(script, use.origin);
        for (const Origin& origin : statement.result.unnamed.value_or(Origins()))
            needed << originText(script, origin);
    }
    needed.removeIf([&](const QString& name) { return passedOn.contains(name); });
    needed.removeDuplicates();
    needed.sort();
    return (outputs.join(' ') + (needed.isEmpty() ? QString() : " | " + needed.join(' '))).trimmed();
}

} // namespace

TEST_CASE("Names are followed through every kind of query", "[sql]") {
    const std::array<const char*, 3> cases[] = {
        {"postgres", "with a as (select id, total from o) select id from a order by 1", "id<o.id | o.total"},
        {"postgres", "select name from o join c using (cid) where total > 0", "name<c.name | c.cid o.cid o.total"},
        {"postgres", "select cid from o natural left join c", "cid<o.cid | c.cid"},
        {"postgres", "select id from o union all select cid from c", "id<c.cid+o.id"},
        {"postgres", "select x.n from o, lateral (select total * 2 as n) x", "n<o.total"},
        {"postgres", "select to_json(c) as j from c", "j<c.cid+c.name"},
        {"postgres", "select id, 0 as total from o where total > 1", "id<o.id total< | o.total"},
        {"postgres", "select sum(total) over w as s from o window w as (partition by cid)", "s<o.cid+o.total"},
        {"postgres", "select id from o where exists (select * from c where c.cid = o.cid)", "id<o.id | c.cid o.cid"},
        {"postgres", "with recursive r(n) as (select id from o union all select n + 1 from r) select n from r",
         "n<o.id"},
        {"snowflake", "select doc:buyer.city::string as city from o", "city<o.doc.buyer.city"},
        {"snowflake", "select f.value as v from o, lateral flatten(input => tags) f", "v<o.tags"},
        {"snowflake", "select total * 2 as t, t + 1 as u from o qualify row_number() over (order by day) = 1",
         "t<o.total u<o.total | o.day"},
        {"snowflake", "select * exclude name rename cid as k from c", "k<c.cid | c.name"},
        {"snowflake", "select dateadd(day, 1, total) as d from o", "d<o.total"},
        {"bigquery", "select * except (name) replace (cid + 1 as cid) from `p.d.c`", "cid<c.cid | c.name"},
        {"bigquery", "select safe_cast(total as int64) n, date_trunc(day, month) m, t from o, unnest(tags) t",
         "n<o.total m<o.day t<o.tags"},
        {"databricks", "select transform(tags, id -> id + 1) as x, t from o lateral view explode(doc) e as t",
         "x<o.tags t<o.doc"},
        {"databricks", "select datediff(day, total) as n from o", "n<o.day+o.total"},
        {"duckdb", "from o select n: total, doc.a.b", "n<o.total b<o.doc.a.b"},
        {"trino", "select u.t from o cross join unnest(tags) as u(t)", "t<o.tags"},
        {"redshift", "select convert(varchar(9), total) as t from o", "t<o.total"},
        {"mysql", "select `id`, \"total\" as t from o # day", "id<o.id t<"},
        {"sqlserver", "select top 5 n = [total] from dbo.o with (nolock) order by day", "n<o.total | o.day"},
        {"sqlserver", "select name from (select name, cid from c) s pivot (count(cid) for name in ([a])) p",
         "name<c.cid+c.name"},
        {"sqlserver", "select id into #t from o where total > 0 select id as k from #t", "k<o.id | o.total"},
        {"postgres", "create view v (k) as select id from o", "k<o.id"},
        {"postgres", "insert into t (a) select total from o", "a<o.total"},
        {"postgres", "update t set a = c.name from c where c.cid = t.k", "a<c.name | c.cid t.k"},
        {"snowflake", "merge into t using c on t.k = c.cid when not matched then insert (a) values (name)",
         "a<c.name | c.cid t.k"},
        {"postgres", "select mystery from x, y", "mystery<x.mystery?+y.mystery?"},
        {"postgres", "select id from o -- total\n where 'day' = /* doc */ 'tags'", "id<o.id"},
        {"bigquery", "from c |> where name = 'a' |> select cid", "cid<c.cid | c.name"},
        {"bigquery",
         "from o |> extend total * 2 as t |> join c using (cid) |> aggregate sum(t) as s group by name desc",
         "name<c.name s<o.total | c.cid o.cid"},
        {"bigquery", "from c as x |> set name = 1 |> rename cid as k |> select k, name, x.name as was",
         "k<c.cid name< was<c.name"},
        {"bigquery", "from c |> drop name |> union all (select id from o)", "cid<c.cid+o.id | c.name"},
        {"duckdb", "pivot o on day using sum(total) as t group by cid order by cid", "cid<o.cid | o.day o.total"},
        {"duckdb", "select k from (unpivot o on total, day into name n value k)", "k<o.day+o.total"},
        {"postgres", "select extract(year from day) as y, trim(from doc) as d from o", "y<o.day d<o.doc"},
        {"bigquery", "select extract(hour from day at time zone 'UTC') as h from o", "h<o.day"},
        {"databricks", "select id from stream o", "id<o.id"},
        {"postgres", "select id operator(public.+) total as t from o", "t<o.id+o.total"},
        {"sqlserver", "select convert(my_type, day) as d from o", "d<o.day"},
        {"snowflake", "select name from o inner directed join c on c.cid = id", "name<c.name | c.cid o.id"},
    };
    for (const auto& [dialect, text, expected] : cases) {
        INFO(text);
        CHECK(traced(dialect, text) == expected);
    }
}

TEST_CASE("Half-written SQL still shows the columns that it names", "[sql]") {
    for (const char* text : {"select id, total from o where (", "select id total day from o", "selec total from o",
                             "select total, 'open from o", "with a as (select total from o"}) {
        INFO(text);
        CHECK(traced("", text).contains("o.total"));
    }
}

TEST_CASE("SQL below the limits is followed", "[sql]") {
    CHECK(traced("", QString("select * from (").repeated(40) + "select id from o" + QString(40, ')')) == "id<o.id");
    QString lists = "select 1 as one from o as x, x.doc as x";
    for (int i = 0; i < 60; ++i)
        lists += QString(", x.m%1").arg(i);
    CHECK(traced("", lists).startsWith("one< | o.doc"));
}

TEST_CASE("SQL past the limits is refused", "[sql]") {
    CHECK_THROWS_AS(traced("", "select " + QString(100'000, '(') + "id from o"), TooComplex);
    CHECK_THROWS_AS(traced("", QString("select * from (").repeated(5000) + "o"), TooComplex);
    QString doubling = "with t0 as (select * from o)";
    for (int i = 1; i < 60; ++i)
        doubling += QString(", t%1 as (select * from t%2 a, t%2 b)").arg(i).arg(i - 1);
    CHECK_THROWS_AS(traced("", doubling + " select * from t59"), TooComplex);
}
