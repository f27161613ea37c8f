#include "model/base/files.h"
#include "model/lint/lint.h"
#include "model/mesh/references.h"
#include "tests/support/check.h"

using namespace mw;

namespace {
QByteArray meshContract(const QByteArray& id, const QByteArray& version = "1.0.0",
                        const QByteArray& object = "orders") {
    return "apiVersion: v3.1.0\nkind: DataContract\nid: " + id + "\nversion: " + version +
           "\nstatus: active\nschema:\n  - name: " + object + "\n    id: obj\n    physicalName: dw." + object +
           "\n    properties: [{name: total, id: p1, physicalName: TOTAL_AMT}]\n";
}
} // namespace

TEST_CASE("Files are found by content, and a broken one hides no other", "[mesh]") {
    const test::Scratch folder;
    folder.write("any/name.YML", meshContract("a"));
    folder.write("any/no-suffix", meshContract("b"));
    folder.write("c.json", R"({"kind": "DataContract", "id": "c"})");
    folder.write("broken.yaml", "kind: DataContract\nname: \"open\nid: x\n");
    folder.write("p.yaml", "kind: DataProduct\nid: p\ndomain: sales\noutputPorts: [{contractId: a}]\n");
    folder.write("compose.yaml", "services: {DataContract: {}}\n");
    folder.write("README.md", meshContract("quoted"));
    folder.write(".gitignore", "out/\n*.tmp.yaml\n!keep.tmp.yaml\n");
    folder.write("meshwright.yaml", "exclude: [archive/**]\n");
    for (const char* path :
         {"any/out/x.yaml", "x.tmp.yaml", "keep.tmp.yaml", "archive/old/x.yaml", ".meshwright/templates/t.yaml"})
        folder.write(path, meshContract("other"));
    const MeshPtr mesh = Mesh::load(folder.path());
    QStringList paths;
    for (const auto& file : mesh->files())
        paths << file->path;
    CHECK(paths == QStringList{"any/name.YML", "any/no-suffix", "broken.yaml", "c.json", "keep.tmp.yaml", "p.yaml"});
    CHECK(lint::lintFile(*mesh->file("broken.yaml")).at(0).place.line == 2);
    CHECK(mesh->domainOf(*mesh->contractFor("a")) == "sales");

    const MeshPtr edited =
        mesh->with({{"c.json", std::nullopt}, {"new.yaml", meshContract("n")}, {"archive/y.yaml", meshContract("y")}});
    CHECK((edited->contractFor("n") && !edited->contractFor("c") && !edited->contractFor("y")));
    CHECK(edited->file("p.yaml") == mesh->file("p.yaml"));
    CHECK(Mesh::load(folder.path(), mesh.get())->file("p.yaml") == mesh->file("p.yaml"));
}

TEST_CASE("A YAML file that may not be read is listed, since it could be a consumer", "[mesh]") {
    const test::Scratch folder;
    QFile file(folder.write("board.yaml", "kind: DataProduct\n"));
    file.setPermissions({});
    SKIP_UNLESS(!file.open(QIODevice::ReadOnly), "this user may read every file");
    const test::Output output = folder.meshwright({"lint"});
    CHECK(output.exit == 1);
    CHECK(output.out.contains("cannot be read"));
}

TEST_CASE("References resolve in every spelling, and never by guessing", "[mesh]") {
    const test::Scratch folder;
    folder.write("sales/v1.yaml", meshContract("sales.web.orders", "1.2.0"));
    folder.write("sales/v2.yaml", meshContract("sales.web.orders", "2.0.0"));
    folder.write("short.yaml", meshContract("sales.web", "1.0.0", "visits"));
    folder.write("user.yaml", meshContract("user", "1.0.0", "facts"));
    MeshPtr mesh = Mesh::load(folder.path());
    const auto resolve = [&](const QString& reference) {
        return resolveReference(*mesh, *mesh->contractFor("user"), reference);
    };
    for (const char* reference : {"sales.web.orders.orders.total", "sales.web.orders.total", "orders.total",
                                  "dw.orders.TOTAL_AMT", "sales/v1.yaml#/schema/obj/properties/p1"}) {
        INFO(reference);
        const Resolution found = resolve(reference);
        REQUIRE(found.unique());
        CHECK(found.unique()->text() == "sales.web.orders.orders.total");
        CHECK(found.unique()->contract->versionText == "1.2.0");
    }
    CHECK(resolve("visits").matches.at(0).property == nullptr);
    CHECK(resolve("sales.web.orders.orders.gone").nearest.object != nullptr);
    CHECK(resolve("elsewhere.x").nearest.contract == nullptr);

    mesh = mesh->with({{"twin.yaml", meshContract("twin")}});
    CHECK(resolve("orders.total").matches.size() == 2);
    mesh = mesh->with(
        {{"p.yaml",
          "kind: DataProduct\nid: p\ninputPorts: [{contractId: sales.web.orders, version: '2'}]\noutputPorts: [{contractId: user}]\n"}});
    CHECK(resolve("orders.total").matches.at(0).contract->versionText == "2.0.0");
    CHECK(mesh->contractFor("sales.web.orders", "7")->versionText == "2.0.0");
}

TEST_CASE("A file that cannot be written stays as it was", "[mesh]") {
    const test::Scratch folder;
    const QString path = folder.write("a.yaml", "old");
    QFile::setPermissions(path, QFile::ReadOwner);
    CHECK(test::errorOf([&] { writeFile(path, "new"); }).contains("read-only"));
    CHECK(folder.read("a.yaml") == "old");
}

TEST_CASE("Text is made harmless for a spreadsheet and for a file's name", "[mesh]") {
    CHECK(csvCell("=1+1") == "'=1+1");
    CHECK(safeFileName("../a/b:c") == "a-b-c");
}
