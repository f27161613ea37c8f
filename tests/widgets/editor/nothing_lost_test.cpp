#include "model/authoring/recovery.h"
#include "model/base/files.h"
#include "tests/widgets/editor/shop.h"
#include "widgets/common/open_file.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QDir>
#include <QPlainTextEdit>

using namespace mw;
using test::Shop;

TEST_CASE_METHOD(Shop, "The YAML view shares the forms' undo stack, and keeps CRLF and BOM", "[editor]") {
    const QByteArray windows = "\xEF\xBB\xBF" + QByteArray(original).replace("\n", "\r\n");
    folder.write(file, windows);
    user.edit(file, "Fundamentals");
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
    CHECK(user.shows("Fundamentals"));
}

TEST_CASE_METHOD(Shop, "A clean file follows the disk, and Undo brings the old text back", "[editor]") {
    user.edit(file, "Fundamentals");
    folder.write(file, changed("Orders", "Theirs"));
    REQUIRE(test::eventually([&] { return user.widget("field:name").property("text") == "Theirs"; }));
    CHECK_FALSE(user.workspace().hasUnsavedEdits());
    user.press(Qt::CTRL | Qt::Key_Z);
    CHECK(text() == original);
}

TEST_CASE_METHOD(Shop, "A file changed on disk while it has edits loses neither side", "[editor]") {
    user.edit(file, "Fundamentals");
    user.fill("name", "Mine");
    const QByteArray theirs = changed("version: 1.0.0", "version: 1.0.1");
    folder.write(file, theirs);
    user.inDialog([&] { user.press(Qt::CTRL | Qt::Key_S); },
                  [&] {
                      CHECK(user.shows("has changed on disk"));
                      user.clickText("Close");
                  });
    CHECK(folder.read(file) == theirs);
    user.click("mergeWithDisk");
    user.press(Qt::CTRL | Qt::Key_S);
    CHECK(folder.read(file) == QByteArray(theirs).replace("Orders", "Mine"));
}

TEST_CASE_METHOD(Shop, "A read-only file keeps both its old text and the edits, and closing asks", "[editor]") {
    user.edit(file, "Fundamentals");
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
    user.edit(file, "Fundamentals");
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
