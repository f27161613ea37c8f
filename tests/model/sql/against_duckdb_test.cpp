#include "model/base/duckdb_program.h"
#include "model/sql/script.h"
#include "tests/support/check.h"

#include <QSet>

#include <random>

using namespace mw;

namespace {

const QMap<QString, QStringList> storedTables{
    {"a", {"a1", "a2", "a3", "a4"}}, {"b", {"b1", "b2", "b3"}}, {"c", {"c1", "c2"}}};

/// Makes queries whose columns are all numbers.
class QueryMaker {
public:
    explicit QueryMaker(unsigned seed) : random_(seed) {}

    struct Query {
        QString text;
        QStringList columns;
    };

    Query query(int depth) {
        switch (depth > 0 ? roll(6) : 0) {
        case 1: {
            const Query inner = query(depth - 1);
            const QString name = fresh("w");
            const Query outer = selectFrom({name, inner.columns}, depth - 1);
            return {QString("with %1 as (%2) %3").arg(name, inner.text, outer.text), outer.columns};
        }
        case 2: {
            const Query left = source(depth - 1);
            const Query right = source(depth - 1);
            const QString name = fresh("u");
            return {QString("select %1 as %2 from %3 %4 select %5 from %6")
                        .arg(value(left.columns), name, left.text, pick({"union", "union all", "except"}),
                             value(right.columns), right.text),
                    {name}};
        }
        default:
            return selectFrom(joined(depth), depth);
        }
    }

private:
    int roll(qsizetype sides) { return int(random_() % unsigned(sides)); }
    QString pick(const QStringList& choices) { return choices[roll(choices.size())]; }
    QString fresh(const char* start) { return start + QString::number(++names_); }

    Query source(int depth) {
        if (depth <= 0 || roll(2) == 0) {
            const QString table = pick(storedTables.keys());
            return {table, storedTables[table]};
        }
        const Query inner = query(depth - 1);
        return {'(' + inner.text + ") " + fresh("s"), inner.columns};
    }

    Query joined(int depth) {
        Query left = source(depth);
        if (roll(6) == 0) {
            const QString name = fresh("l");
            return {QString("%1, lateral (select %2 as %3) %4").arg(left.text, pick(left.columns), name, fresh("s")),
                    left.columns << name};
        }
        const Query right = source(depth);
        if (roll(2) == 0 ||
            std::ranges::any_of(right.columns, [&](const QString& name) { return left.columns.contains(name); }))
            return left;
        const QString kind = pick({"join", "left join", "semi join"});
        return {
            QString("%1 %2 %3 on %4 <> %5").arg(left.text, kind, right.text, pick(left.columns), pick(right.columns)),
            kind == "semi join" ? left.columns : left.columns + right.columns};
    }

    QString value(const QStringList& columns) {
        const QString form =
            pick({"%1", "%1", "%1 + %2", "coalesce(%1, %2)", "case when %1 > 3 then %2 else 0 end",
                  "cast(%1 as bigint)", "%1::int", "list_sum(list_transform([%1], a1 -> a1 + 1))", "{'a2': %1}.a2",
                  "length('b1') + %1 /* c1 */", "extract(day from date '2020-01-01' + interval (%1) day)"});
        return QString(form).replace("%1", pick(columns)).replace("%2", pick(columns));
    }

    Query selectFrom(const Query& from, int depth) {
        const QString name = fresh("x");
        const QString one = pick(from.columns);
        const QString tail =
            " from " + from.text + (roll(3) == 0 ? " where " + value(from.columns) + " is not null" : QString());
        QStringList rest = from.columns;
        rest.removeOne(one);
        switch (roll(9)) {
        case 0:
            return {"select *" + tail, from.columns};
        case 1:
            return {QString("select * exclude (%1), 1 as %2").arg(one, name) + tail, rest << name};
        case 2:
            return {QString("select * replace (%1 as %2)").arg(value(from.columns), one) + tail, from.columns};
        case 3:
            return {QString("select %1, max(%2) as %3").arg(one, value(from.columns), name) + tail + " group by " +
                        pick({"1", "all", one}),
                    {one, name}};
        case 4:
            return {QString("select max(%1) over (partition by %2) %3").arg(one, pick(from.columns), name) + tail,
                    {name}};
        case 5: {
            const Query other = source(depth - 1);
            return {
                QString("select %1, (select max(%2) from %3) as %4").arg(one, pick(other.columns), other.text, name) +
                    tail,
                {one, name}};
        }
        case 6:
            return {QString("select count(*) as %1").arg(name) + tail, {name}};
        default:
            return {QString("select %1, %2 as %3").arg(one, value(from.columns), name) + tail +
                        (roll(2) == 0 ? " order by " + pick(from.columns) : QString()),
                    {one, name}};
        }
    }

    std::mt19937 random_;
    int names_ = 0;
};

/// Each line of the answer is the missing column, the number of a query that ran, and a digest of its rows.
QByteArray scriptWithout(const QString& missing, const QStringList& queries) {
    QString script;
    int offset = 0;
    for (const auto& [table, columns] : storedTables.asKeyValueRange()) {
        QStringList values;
        for (const QString& column : columns)
            if (++offset; column != missing)
                values << QString("(range + %1)::int as %2").arg(3 * offset).arg(column);
        script += QString("create or replace table %1 as select %2 from range(3);\n").arg(table, values.join(", "));
    }
    for (qsizetype i = 0; i < queries.size(); ++i)
        script +=
            QString("select '%1 %2 ' || md5(coalesce(string_agg(q::varchar order by q::varchar), '')) from (%3) q;\n")
                .arg(missing, QString::number(i), queries[i]);
    return script.toUtf8();
}

QSet<QString> reportedColumns(const QString& query) {
    const auto catalog = [](const QStringList& table) {
        return sql::KnownColumns{storedTables.value(table.last()), true};
    };
    const sql::Statement statement = sql::trace(query, *sql::Dialect::named("duckdb"), catalog).statements.at(0);
    QSet<QString> columns;
    for (const sql::Origin& origin : statement.result.wholeRow())
        columns << origin.column;
    for (const sql::Use& use : statement.uses)
        columns << use.origin.column;
    return columns;
}

} // namespace

TEST_CASE("A column is reported exactly when DuckDB's answer fails or changes without it", "[sql]") {
    SKIP_UNLESS(duckDbProblem().isEmpty(), "DuckDB is absent");
    constexpr unsigned count = 250;
    QStringList queries, columns;
    for (unsigned seed = 0; seed < count; ++seed)
        queries << QueryMaker(seed).query(3).text;
    for (const QStringList& each : storedTables)
        columns << each;
    QByteArray script = ".bail off\n.mode list\n.headers off\nset threads = 1;\n";
    for (const QString& missing : QStringList("none") + columns)
        script += scriptWithout(missing, queries);
    const test::Scratch folder;
    const test::Output output =
        test::runProgram(duckDbProgram(), {"-no-stdin", "-init", folder.write("all.sql", script)});
    QHash<QString, QString> digests;
    for (const QString& line : QString::fromUtf8(output.out).split('\n'))
        digests.insert(line.section(' ', 0, 1), line.section(' ', 2));

    unsigned valid = 0;
    for (qsizetype i = 0; i < queries.size(); ++i) {
        const auto digestWithout = [&](const QString& column) {
            return digests.value(column + ' ' + QString::number(i));
        };
        if (digestWithout("none").isEmpty())
            continue;
        ++valid;
        INFO(queries[i].toStdString());
        const QSet<QString> reported = reportedColumns(queries[i]);
        QStringList wrong = columns;
        wrong.removeIf([&](const QString& column) {
            return reported.contains(column) == (digestWithout(column) != digestWithout("none"));
        });
        CHECK(wrong.join(' ') == "");
    }
    CHECK(valid > count * 9 / 10);
}
