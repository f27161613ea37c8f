#include "model/authoring/recovery.h"
#include "model/base/files.h"
#include "tests/widgets/editor/shop.h"
#include "widgets/common/open_file.h"
#include "widgets/common/parts.h"
#include "widgets/editor/schema/schema_model.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QDir>
#include <QFileInfoList>
#include <QPlainTextEdit>

using namespace mw;
using test::Shop;

TEST_CASE_METHOD(Shop, "The YAML view shares the forms' undo stack, and keeps CRLF and BOM", "[editor]") {
    const QByteArray windows = "\xEF\xBB\xBF" + QByteArray(original).replace("\n", "\r\n");
    folder.write(file, windows);
    user.edit(file, "Basics");
    user.fill("name", "Sales");
    user.click("yamlMode");
    user.widget("yamlText").setFocus();
    user.press(Qt::CTRL | Qt::Key_End);
    user.type("tena");
    REQUIRE(test::eventually([] { return QApplication::activePopupWidget() != nullptr; }));
    QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
    user.type("Acme\n");
    CHECK(text() == QByteArray(windows).replace("'Orders'", "'Sales'") + "tenant: Acme\r\n");
    user.press(Qt::CTRL | Qt::Key_Z);
    user.press(Qt::CTRL | Qt::Key_Z);
    CHECK(text() == windows);
    user.press(Qt::CTRL | Qt::Key_F);
    user.type("gross");
    CHECK(user.widget<QPlainTextEdit>("yamlText").textCursor().selectedText() == "Gross");
}

TEST_CASE_METHOD(Shop, "Text that does not parse stays editable, and the rest of the repository loads", "[editor]") {
    folder.write(file, changed("'Orders'", "'Orders"));
    CHECK(user.shows("orders.yaml  –  Line 5: The quote that opens here is not closed"));
    CHECK(user.shows("finance.revenue"));
    user.clickRow("catalogTable", "orders.yaml");
    CHECK(user.shows("until line 5 is mended"));
    user.press(Qt::Key_End);
    user.type("'");
    CHECK(text() == original);
    user.click("formMode");
    CHECK(user.shows("Basics"));
}

TEST_CASE_METHOD(Shop, "Undo takes back only my own edits", "[editor]") {
    user.edit(file, "Basics");
    user.fill("name", "Mine");
    if (GENERATE(false, true))
        user.press(Qt::CTRL | Qt::Key_S);
    folder.write(file, folder.read(file).replace("1.0.0", "1.0.1"));
    REQUIRE(test::eventually([&] { return user.widget("field:version").property("text") == "1.0.1"; }));
    CHECK(text() == changed("1.0.0", "1.0.1").replace("Orders", "Mine"));
    for (int times = 0; times < 3; ++times)
        user.press(Qt::CTRL | Qt::Key_Z);
    CHECK(text() == changed("1.0.0", "1.0.1"));
    user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
    CHECK(text() == changed("1.0.0", "1.0.1").replace("Orders", "Mine"));
}

TEST_CASE_METHOD(Shop, "The same field changed on disk loses neither side", "[editor]") {
    user.edit(file, "Basics");
    user.fill("name", "My orders");
    const QByteArray theirs = changed("Orders", "Their orders").replace("1.0.0", "1.0.1");
    folder.write(file, theirs);
    user.inDialog([&] { user.press(Qt::CTRL | Qt::Key_S); },
                  [&] {
                      CHECK(user.shows("Someone else has changed the same part"));
                      user.clickText("Close");
                  });
    CHECK(folder.read(file) == theirs);
    user.click("takeTheirs");
    CHECK(text() == theirs);
    user.press(Qt::CTRL | Qt::Key_Z);
    CHECK(text() == QByteArray(theirs).replace("Their", "My"));
}

TEST_CASE_METHOD(Shop, "A cell that is still open takes part in save, close and recovery", "[editor]") {
    user.edit(file, "Columns");
    user.clickRow("schemaGrid", "total", ui::SchemaModel::Description);
    user.press(Qt::Key_F2);
    user.type("Gross sum");
    const QByteArray typed = changed("number\n", "number\n    description: Gross sum\n");
    SECTION("save") {
        user.press(Qt::CTRL | Qt::Key_S);
        CHECK(folder.read(file) == typed);
    }
    SECTION("close") {
        user.inDialog([&] { user.window.close(); }, [&] { user.press(Qt::Key_Return); });
        CHECK(folder.read(file) == typed);
    }
    SECTION("recovery") {
        const QDir kept(stateFolder(folder.path()) + "/recovery");
        CHECK(test::eventually([&] {
            const QFileInfoList stored = kept.entryInfoList({"*.json"});
            return !stored.isEmpty() && readFile(stored[0].filePath()).contains(typed.toBase64());
        }));
        CHECK(user.workspace().open(file).content() == original);
    }
}

TEST_CASE_METHOD(Shop, "Typing goes on in the same column after one is inserted above", "[editor]") {
    showDetailsOf("total");
    const int where = GENERATE(0, 1, 2);
    if (where == 0) {
        user.clickRow("schemaGrid", "total", ui::SchemaModel::Description);
        user.press(Qt::Key_F2);
    } else if (where == 1) {
        user.widget("field:description").setFocus();
    } else {
        user.click("yamlMode");
        user.workspace().navigator().showPlace({file, 16, 100});
        user.type("\ndescription: ");
    }
    user.type("Gross ");
    const auto theirs = [](QByteArray text) {
        return text.replace("  - name: id\n", "  - name: first\n  - name: id\n").replace("value: 4", "value: 5");
    };
    folder.write(file, theirs(original));
    REQUIRE(test::eventually([&] { return user.workspace().open(file).content()->contains("name: first"); }));
    user.type("sum");
    CHECK(text() == theirs(changed("number\n", "number\n    description: Gross sum\n")));
}

TEST_CASE_METHOD(Shop, "What is typed into a column that someone removes is kept, and goes to no other", "[editor]") {
    user.edit(file, "Columns");
    user.clickRow("schemaGrid", "total", ui::SchemaModel::Description);
    user.press(Qt::Key_F2);
    user.type("Gross sum");
    folder.write(file, changed("  - name: total\n    logicalType: number\n", ""));
    user.click("keepMine");
    CHECK(yaml::Document::parse(text()).root().at("/schema/0/properties/1/description").text() == "Gross sum");
    CHECK(yaml::Document::parse(text()).root().at("/schema/0/properties/1/name").text() == "total");
}

TEST_CASE_METHOD(Shop, "Edits follow a file that is moved", "[editor]") {
    user.edit(file, "Basics");
    user.fill("name", "Mine");
    folder.write("sales/orders.yaml", changed("1.0.0", "1.0.1"));
    QFile::remove(folder.path(file));
    REQUIRE(test::eventually([&] { return user.workspace().findOpen("sales/orders.yaml") != nullptr; }));
    user.press(Qt::CTRL | Qt::Key_S);
    CHECK(folder.read("sales/orders.yaml") == changed("1.0.0", "1.0.1").replace("Orders", "Mine"));
    CHECK_FALSE(QFile::exists(folder.path(file)));
}

TEST_CASE_METHOD(Shop, "Save all goes on past a file that cannot be saved", "[editor]") {
    for (const char* each : {file, "revenue.yaml"}) {
        user.edit(each, "Basics");
        user.fill("name", "Mine");
    }
    QFile::setPermissions(folder.path(file), QFile::ReadOwner);
    user.inDialog([&] { user.press(Qt::CTRL | Qt::Key_S); },
                  [&] {
                      CHECK(user.shows("Not saved: 1 file."));
                      user.clickText("Close");
                  });
    CHECK(folder.read("revenue.yaml").contains("name: Mine"));
    CHECK(user.workspace().unsavedPaths() == QStringList{file});
}

TEST_CASE("The edits of several killed windows all come back", "[editor]") {
    const test::Scratch folder;
    const QByteArray saved = "a: 1\nb: 1\nc: 1\n";
    folder.write("x.yaml", saved);
    Recovery(folder.path()).keep({{"x.yaml", saved, "a: 2\nb: 1\nc: first\n"}, {"y.yaml", {}, "new: 1\n"}});
    Recovery(folder.path()).keep({{"x.yaml", saved, "a: 1\nb: 2\nc: second\n"}});
    test::Driver user(folder.path());
    const QByteArray restored = user.text("x.yaml");
    CHECK(restored.startsWith("a: 2\nb: 2\n"));
    CHECK(user.text("y.yaml") == "new: 1\n");
    const QString copy = user.widget<ui::Banner>("recovery").text().section(' ', -1).chopped(1);
    CHECK((restored + readFile(copy)).contains("first"));
    CHECK((restored + readFile(copy)).contains("second"));
}

TEST_CASE_METHOD(Shop, "A read-only file keeps both its old text and the edits, and closing asks", "[editor]") {
    user.edit(file, "Basics");
    user.fill("name", "Mine");
    QFile::setPermissions(folder.path(file), QFile::ReadOwner);
    user.inDialog([&] { user.press(Qt::CTRL | Qt::Key_S); },
                  [&] {
                      CHECK(user.shows("read-only"));
                      user.clickText("Close");
                  });
    user.inDialog([&] { user.window.close(); }, [&] { user.clickText("Cancel"); });
    CHECK(user.window.isVisible());
    CHECK(folder.read(file) == original);
    CHECK(text() == changed("Orders", "Mine"));
    user.inDialog([&] { user.press(Qt::CTRL | Qt::Key_W); }, [&] { user.clickText("Discard"); });
    CHECK(user.shows("No file is open"));
}

TEST_CASE_METHOD(Shop, "Discarded edits leave nothing to recover", "[editor]") {
    user.edit(file, "Basics");
    user.fill("name", "Mine");
    const QDir kept(stateFolder(folder.path()) + "/recovery");
    REQUIRE(test::eventually([&] { return !kept.entryList({"*.json"}).isEmpty(); }));
    user.inDialog([&] { user.window.closeRepository(); }, [&] { user.clickText("Discard"); });
    CHECK(kept.entryList({"*.json"}).isEmpty());
}

TEST_CASE("A recovery file of format 1 opens, and a later format is left alone", "[editor]") {
    const test::Scratch folder;
    const QString kept = stateFolder(folder.path()) + "/recovery/";
    writeFile(kept + "a.json", R"({"version": 1, "files": [{"path": "x.yaml", "base": null, "content": "YTogMQo="}]})");
    writeFile(kept + "b.json", R"({"version": 2})");
    Recovery recovery(folder.path());
    const std::vector<UnsavedFile> files = recovery.adoptOrphans();
    REQUIRE(files.size() == 1);
    CHECK((files[0].path == "x.yaml" && !files[0].base && files[0].content == "a: 1\n"));
    recovery.keep({});
    CHECK(QDir(kept).entryList({"*.json"}) == QStringList{"b.json"});
}

TEST_CASE("Recovered edits wait for a file that cannot be opened now", "[editor]") {
    const test::Scratch folder;
    writeFile(stateFolder(folder.path()) + "/recovery/a.json",
              R"({"version": 1, "files": [{"path": "x.yaml", "base": null, "content": "YTogMQo="}]})");
    QDir(folder.path()).mkdir("x.yaml");
    CHECK_FALSE(ui::Workspace(folder.path()).hasUnsavedEdits());
    QDir(folder.path()).rmdir("x.yaml");
    CHECK(ui::Workspace(folder.path()).open("x.yaml").content() == "a: 1\n");
}
