#include "model/lineage/observed/dbt_manifest.h"
#include "tests/support/check.h"

using namespace mw;

TEST_CASE("What follows a manifest's macros is read, and a mistake there has its line", "[code]") {
    const QByteArray start = R"({"nodes": {}, "macros": {"macro.p.m": {"macro_sql": "{% if \"}\" %}",)"
                             "\n"
                             R"("depends_on": {"macros": []}}},)"
                             "\n";
    const lineage::Manifest whole =
        lineage::readDbtManifest(start + R"("exposures": {"exposure.p.board": {"name": "board"}}})", "m.json", {});
    REQUIRE(whole.nodes.size() == 1);
    CHECK(whole.nodes[0].unit.name == "board");
    const lineage::Manifest broken = lineage::readDbtManifest(start + R"("exposures": })", "m.json", {});
    REQUIRE(broken.findings.size() == 1);
    CHECK(broken.findings[0].place.line == 3);
}
