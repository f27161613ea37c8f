#include "model/base/error.h"
#include "model/quality/engines/duckdb.h"
#include "model/quality/engines/trust.h"
#include "model/quality/sql/rule_sql.h"
#include "tests/model/quality/quality_check.h"

#include <QFile>

using namespace mw;
using namespace mw::quality;
using namespace mw::test;

namespace {

constexpr auto endlessRule =
    "    quality: [{type: sql, mustBe: 0, query: 'SELECT sum(hash(i)) FROM range(900000000000) r(i)'}]";

QString refusalOf(const QString& sql, const Dialect& dialect) {
    return errorOf([&] {
        admitSelect(sql, dialect,
                    [](const QString& name) { return name == "t" ? name : throw Error("refused: " + name); });
    });
}

} // namespace

TEST_CASE("Only one SELECT on the data under test is admitted", "[quality]") {
    for (const char* sql :
         {"DELETE FROM t", "SELECT 1; SELECT 2", "SELECT 1 FROM other", "SELECT 1 FROM t, other",
          "SELECT 1 FROM t JOIN (other) o ON true", "SELECT (SELECT 1 FROM other)", "SELECT 1 FROM 'x.csv'",
          "SELECT 1 FROM read_csv('x.csv')", "SELECT 1 INTO x FROM t", "WITH d AS (DELETE FROM t RETURNING 1) SELECT 1",
          "WITH other AS (SELECT 1 FROM other) SELECT 1", "SELECT 1 FROM (WITH other AS (SELECT 1) SELECT 1) a, other",
          "SELECT 1 FROM t) x, (SELECT 1", "SELECT count(*) FROM (TABLE other) x", "SELECT 1 FROM t AS where, other",
          "SELECT nextval('s')", "SELECT mine.count(1)", "SELECT 'open"}) {
        CAPTURE(sql);
        CHECK_FALSE(refusalOf(sql, postgresDialect()).isEmpty());
    }
    for (
        const char* sql :
        {"SELECT extract(year FROM a) FROM public.t WHERE a IS DISTINCT FROM b ORDER BY a, b",
         "SELECT ';' FROM t; -- drop",
         "WITH a AS (SELECT 1 FROM t), b (x) AS (SELECT 1 FROM a) SELECT count(*) FROM a JOIN b USING (x), t GROUP BY x, y",
         "SELECT count(*) FROM (VALUES (1), (2)) v(x), unnest(y) AS u(z)",
         "SELECT replace(a, 'x', 'y')::numeric(5, 2) FROM t"}) {
        CAPTURE(sql);
        CHECK(refusalOf(sql, postgresDialect()) == QString());
    }
}

TEST_CASE("DuckDB is locked in even without that guard", "[quality]") {
    NEEDS_DUCKDB();
    DataLab lab;
    const QString data = lab.write("t.csv", "a\n1\n");
    const QString other = lab.write("other.csv", "a\n2\n");
    DuckDb engine({});
    const QString allowed = engine.allow(data);
    CHECK(engine.query("FROM read_csv(" + allowed + ')') == Rows{{"1"}});
    for (const QString& sql :
         {"FROM read_csv('" + other + "')", "COPY (SELECT 5) TO " + allowed, "SELECT 1; COPY (SELECT 5) TO " + allowed,
          QString("SET enable_external_access = true"), "SELECT 1;\n.output " + data}) {
        CAPTURE(sql);
        CHECK_FALSE(errorOf([&] { engine.query(sql); }).isEmpty());
    }
    CHECK(lab.read("t.csv") == QByteArray("a\n1\n"));
}

TEST_CASE("Odd names and values stay text in SQL", "[quality]") {
    NEEDS_DUCKDB();
    DataLab lab;
    lab.write("it's.csv", "\"a\"\"); --\",select,%1\nit's,\\,x\n");
    lab.table(
        R"({name: 'a"); --', enum: [{value: "it's"}]}, {name: select, enum: [{value: '\'}]}, {name: '%1', enum: [{value: '%2'}]})",
        "it''s.csv");
    CHECK(faultsOf(lab.run()) == QStringList{"t.%1/enum failed 1"});
}

TEST_CASE("Files outside the repository need consent", "[quality]") {
    NEEDS_DUCKDB();
    DataLab lab;
    const Scratch outside;
    const QString data = outside.write("t.csv", "a\n1\n");
    QFile::link(data, lab.path("link.csv"));
    for (const QByteArray& path : {QByteArray("link.csv"), data.toUtf8()}) {
        lab.table("{name: a}", path);
        const RunResult refused = lab.run();
        CHECK(refused.outcome() == Outcome::Incomplete);
        CHECK(refused.consents.size() == 1);
    }
    CHECK(lab.run({.data = {{"t", data}}}).outcome() == Outcome::Passed);
    CHECK(lab.run({.allowedPaths = {outside.path()}}).outcome() == Outcome::Passed);
    allowForGood(lab.path(), lab.run().consents.at(0));
    CHECK(lab.run().outcome() == Outcome::Passed);
    forgetConsents(lab.path());
    CHECK(lab.run().outcome() == Outcome::Incomplete);
}

TEST_CASE("Cancel, the limits and a killed engine each leave a run incomplete", "[quality]") {
    NEEDS_DUCKDB();
    DataLab lab;
    lab.write("t.csv", "a\n1\n");
    lab.table("{name: a}", "t.csv", endlessRule);
    RunOptions options;
    QString cause;
    SECTION("cancel") {
        options.progress = [cancel = options.cancel](const QString& step, int, int) {
            if (step.contains("SQL rule"))
                cancel.request();
        };
        cause = "cancelled";
    }
    SECTION("time") {
        options.timeLimit = std::chrono::seconds(1);
        cause = "time limit";
    }
    SECTION("memory") {
        lab.table("{name: a}", "t.csv",
                  "    quality: [{type: sql, mustBe: 0, query: 'SELECT len(list(i)) FROM range(900000000) r(i)'}]");
        options.memoryLimitMb = 200;
        cause = "memory";
    }
    SECTION("killed") {
        const QString killer =
            lab.writeScript("engine", "[ \"$1\" = -version ] || (sleep 1; kill -9 $$) >/dev/null 2>&1 &\nexec " +
                                          duckDbProgram().toUtf8() + " \"$@\"\n");
        qputenv("MESHWRIGHT_DUCKDB", killer.toUtf8());
        cause = "killed";
    }
    SECTION("missing") {
        qputenv("MESHWRIGHT_DUCKDB", lab.path("none").toUtf8());
        cause = "Install DuckDB";
    }
    SECTION("too old") {
        const QString old = lab.writeScript("engine", "[ \"$1\" = -version ] && echo v1.1.3\n");
        qputenv("MESHWRIGHT_DUCKDB", old.toUtf8());
        cause = "1.1.3, which is too old";
    }
    const RunResult result = lab.run(options);
    if (qEnvironmentVariable("MESHWRIGHT_DUCKDB").startsWith(lab.path()))
        qunsetenv("MESHWRIGHT_DUCKDB");
    CHECK(result.outcome() == Outcome::Incomplete);
    CHECK_MENTIONS(result.problem, cause);
}
