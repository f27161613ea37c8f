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

TEST_CASE("export replaces its own earlier result, and another contract only with --force", "[exchange][cli]") {
    const DataLab lab;
    lab.table("{name: a, physicalType: int}");
    lab.contract("name: Other", "other.yaml");
    lab.write("broken.yaml", "kind: DataContract\nid: [\n");
    for (const char* target : {"other.yaml", "broken.yaml"}) {
        const Output refused = lab.meshwright({"export", "dbt", "c.yaml", "-o", target});
        CHECK(refused.exit == 2);
        CHECK_MENTIONS(refused.err, "--force");
        CHECK_MENTIONS(lab.read(target), "DataContract");
    }
    CHECK(lab.meshwright({"export", "dbt", "c.yaml", "-o", "c.yaml", "--force"}).exit == 2);
    CHECK(lab.meshwright({"export", "dbt", "c.yaml", "-o", "other.yaml", "--force"}).exit == 0);
    CHECK(lab.meshwright({"export", "sodacl", "c.yaml", "-o", "other.yaml"}).exit == 0);
    CHECK_MENTIONS(lab.read("other.yaml"), "checks for t");
}

TEST_CASE("export dbt --into shows its edits, and makes them with --write", "[exchange][cli]") {
    const DataLab lab;
    lab.table("{name: a, physicalType: int}");
    const QByteArray before = "models:\n  - name: t # ours\n    columns:\n      - name: a\n";
    lab.write("dbt/schema.yml", before);
    CHECK_MENTIONS(lab.meshwright({"export", "dbt", "c.yaml", "--into", "dbt"}).out, "+        data_type: int\n");
    CHECK(lab.meshwright({"export", "sql", "c.yaml", "--into", "dbt", "--write"}).exit == 2);
    CHECK(lab.meshwright({"export", "dbt", "c.yaml", "--write"}).exit == 2);
    CHECK(lab.read("dbt/schema.yml") == before);
    CHECK(lab.meshwright({"export", "dbt", "c.yaml", "--into", "dbt", "--write"}).exit == 0);
    CHECK(lab.read("dbt/schema.yml") == before + "        data_type: int\n");
}
