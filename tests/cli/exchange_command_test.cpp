#include "tests/model/quality/quality_check.h"

using namespace mw::test;

TEST_CASE("import, export and convert write results to stdout and overwrite nothing unasked", "[exchange][cli]") {
    const Scratch lab;
    lab.write("a.sql", "CREATE TABLE a (id int PRIMARY KEY DEFAULT 1); CREATE TABLE b (a int REFERENCES a)");
    lab.write("bad.sql", "CREATE TABLE a (");
    const Output printed = lab.meshwright({"import", "sql", "a.sql"});
    CHECK(printed.exit == 0);
    CHECK_MENTIONS(printed.err, "DEFAULT");
    lab.write("c.yaml", printed.out);
    for (const QStringList& refused : QList<QStringList>{{"import", "sql", "bad.sql", "-o", "c.yaml", "--force"},
                                                         {"import", "sql", "a.sql", "-o", "c.yaml"},
                                                         {"export", "sql", "c.yaml", "-o", "c.yaml"},
                                                         {"export", "nope", "c.yaml"},
                                                         {"convert", "a.sql", "--in-place"}})
        CHECK(lab.meshwright(refused).exit == 2);
    CHECK(lab.read("c.yaml") == printed.out);

    const Output exported = lab.meshwright({"export", "sql", "c.yaml", "--dialect", "trino"});
    CHECK(exported.exit == 0);
    CHECK_MENTIONS(exported.err, "primaryKey (a.id)");
    lab.write("next.sql", "CREATE TABLE b (c text)");
    CHECK_MENTIONS(lab.meshwright({"import", "sql", "next.sql", "--update", "c.yaml"}).err, "Breaking");
    CHECK(lab.read("c.yaml") == printed.out);
    CHECK(lab.meshwright({"convert", "c.yaml", "--to", "3.2", "--in-place"}).exit == 0);
    CHECK(lab.read("c.yaml") == QByteArray(printed.out).replace("v3.1.0", "v3.2.0"));

    CHECK(lab.meshwright({"import", "sql", "a.sql", "-o", "each/", "--id", "shop"}).exit == 0);
    CHECK_MENTIONS(lab.read("each/b.odcs.yaml"), "id: shop.b");
    CHECK(lab.meshwright({"lint", "each", "--repo", "each"}).exit == 0);
}
