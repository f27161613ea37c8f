#include "model/base/json.h"
#include "tests/model/quality/quality_check.h"

using namespace mw;
using namespace mw::test;

TEST_CASE("test exits 0, 1 or 2 and writes every format", "[quality][cli]") {
    NEEDS_DUCKDB();
    DataLab lab;
    lab.table("{name: a, logicalType: integer, tags: [core]}, {name: b, required: true}");
    CHECK(lab.meshwright({"test", "c.yaml"}).exit == 2);
    lab.write("t.csv", "a,b\n1,x\n");
    lab.write("bad=1.csv", "a,b\n1.5,\x1b[2J\n2,\n");
    CHECK(lab.meshwright({"test", "c.yaml"}).exit == 0);

    const Output failed = lab.meshwright(
        {"test", "c.yaml", "--data", "t=bad=1.csv", "--format", "json", "--samples", "5", "--tag", "core"});
    CHECK(failed.exit == 1);
    const Json json = Json::parse(failed.out.toStdString());
    CHECK(json["result"] == "failed");
    REQUIRE(json["checks"].size() == 2);
    CHECK(json["checks"][1]["kind"] == "type");
    CHECK(json["checks"][1]["element"] == "t.a");
    CHECK(json["checks"][1]["value"] == 1);
    CHECK(json["checks"][1]["samples"][0]["values"]["a"] == "1.5");

    for (const char* format : {"text", "sarif", "junit", "github", "markdown"}) {
        const Output output =
            lab.meshwright({"test", "c.yaml", "--data", "bad=1.csv", "--format", format, "--samples", "1"});
        CHECK(output.exit == 1);
        CHECK_MENTIONS(output.out, "Has a value");
        CHECK_FALSE(output.out.contains('\x1b'));
    }
    for (const QStringList& wrong : QList<QStringList>{{"--server", "none"},
                                                       {"--data", "x=t.csv"},
                                                       {"--now", "soon"},
                                                       {"--time-limit", "0"},
                                                       {"--where", "1; DROP"}})
        CHECK(lab.meshwright(QStringList{"test", "c.yaml"} + wrong).exit == 2);
    CHECK(lab.duckDb(lab.meshwright({"test", "c.yaml", "--print-sql"}).out) == "0,0,1");
    CHECK(Json::parse(
              lab.meshwright({"profile", "c.yaml", "--format", "json"}).out.toStdString())["objects"][0]["rows"] == 1);
}
