#include "model/authoring/sections.h"
#include "model/lint/lint.h"
#include "tests/widgets/editor/shop.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QMenu>
#include <QPushButton>

using namespace mw;
using test::Shop;

TEST_CASE_METHOD(Shop, "A form changes only the word that was edited, and Undo takes it back", "[editor]") {
    user.edit(file, "Basics");
    user.choose("status", "Active");
    CHECK(text() == changed("status: draft", "status: active"));
    user.fill("name", "no");
    CHECK(text() == changed("status: draft", "status: active").replace("'Orders'", "'no'"));
    user.press(Qt::CTRL | Qt::Key_Z);
    user.press(Qt::CTRL | Qt::Key_Z);
    CHECK(text() == original);
    CHECK(user.widget("field:name").property("text") == "Orders");
    user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
    user.press(Qt::CTRL | Qt::Key_S);
    CHECK(folder.read(file) == changed("status: draft", "status: active"));
}

TEST_CASE_METHOD(Shop, "Several lines, lists and settings are written where the standard puts them", "[editor]") {
    user.edit(file, "Basics");
    user.fill("purpose", "a: b\n#x");
    CHECK(text() == changed("schema:\n", "description:\n  purpose: |-\n    a: b\n    #x\nschema:\n"));
    user.fill("purpose", "");
    CHECK(text() == original);
    user.edit(file, "Event guarantees");
    user.choose("delivery", "At least once");
    CHECK(text() == original + "customProperties:\n- property: delivery\n  value: atLeastOnce\n");
}

TEST_CASE_METHOD(Shop, "Columns are added, retyped, moved and removed from the keyboard", "[editor]") {
    showDetailsOf("total");
    user.press(Qt::Key_Insert);
    user.type("tax\n");
    CHECK(text() == changed("  - {name: placed", "  - name: tax\n    logicalType: string\n  - {name: placed"));
    user.choose("logicalType", "Whole number");
    user.fill("minimum", "abc");
    CHECK(user.shows("Type a number"));
    user.fill("minimum", "0");
    user.clickRow("schemaGrid", "tax");
    user.press(Qt::ALT | Qt::Key_Up);
    CHECK(text() ==
          changed("  # Gross.",
                  "  - name: tax\n    logicalType: integer\n    logicalTypeOptions:\n      minimum: 0\n  # Gross."));
    user.press(Qt::Key_Delete);
    CHECK(text() == original);
}

TEST_CASE_METHOD(Shop, "A tick goes to all selected columns, and an unknown key survives", "[editor]") {
    showDetailsOf("id");
    CHECK(user.shows("kept as it is: colour"));
    user.clickRow("schemaGrid", "placed", 0, Qt::ControlModifier);
    user.clickRow("schemaGrid", "id", 2);
    CHECK(text() ==
          changed("    colour", "    required: true\n    colour").replace("timestamp}", "timestamp, required: true}"));
}

TEST_CASE_METHOD(Shop, "Rows from a spreadsheet become columns, and the filter finds them", "[editor]") {
    user.edit(file, "Columns");
    user.clickRow("schemaGrid", "total");
    QApplication::clipboard()->setText("Column\tType\tNullable\r\nnet\tdecimal(12,2)\tno\r\n");
    user.press(Qt::CTRL | Qt::Key_V);
    CHECK(
        text() ==
        changed(
            "  - {name: placed",
            "  - name: net\n    logicalType: number\n    physicalType: decimal(12,2)\n    required: true\n  - {name: placed"));
    user.press(Qt::CTRL | Qt::Key_F);
    user.type("decimal");
    user.widget("schemaGrid").setFocus();
    user.press(Qt::Key_End);
    user.press(Qt::Key_Delete);
    CHECK(text() == original);
}

TEST_CASE_METHOD(Shop, "A rename follows the file's own references, and leaves other files alone", "[editor]") {
    user.edit(file, "Columns");
    user.clickRow("schemaGrid", "placed");
    user.press(Qt::Key_F2);
    user.type("ordered_at\n");
    CHECK(text() == changed("placed", "ordered_at"));
    CHECK(user.workspace().unsavedPaths() == QStringList{file});
}

TEST_CASE_METHOD(Shop, "A quality rule reads as a sentence, and a source is picked from the mesh", "[editor]") {
    showDetailsOf("total");
    user.clickInMenu("add:quality", "Rarely missing");
    CHECK(user.shows("Fewer than 1\u00a0% of “total” are missing"));
    user.fill("mustBe", "2.5");
    CHECK(user.shows("Fewer than 2.5\u00a0% of “total” are missing"));
    user.inDialog([&] { user.click("field:transformSourceObjects"); }, [&] { user.type("revenue day\n"); });
    CHECK(text().contains("    transformSourceObjects:\n    - finance.revenue.revenue.day\n    quality:\n"));
}

TEST_CASE_METHOD(Shop, "A problem shows as you type, and its quick fix cures it", "[editor]") {
    user.edit(file, "Basics");
    user.fill("version", "2");
    CHECK(user.shows("Write all three parts"));
    user.clickRow("problems", "The version “2”");
    user.click("quickFix");
    CHECK(yaml::Document::parse(text()).root()["version"].text() == "2.0.0");
}

TEST_CASE_METHOD(Shop, "Ctrl+. cures the problem on the cursor's line", "[editor]") {
    folder.write(file, changed("1.0.0", "1").replace("logicalType: number", "logicalType: nubmer"));
    user.edit(file, "Basics");
    CHECK(user.shows("nubmer"));
    user.click("yamlMode");
    user.press(Qt::CTRL | Qt::Key_F);
    user.type("nubmer");
    user.press(Qt::Key_Escape);
    user.settle();
    user.press(Qt::CTRL | Qt::Key_Period);
    CHECK(test::eventually([&] { return text() == changed("1.0.0", "1"); }));
}

TEST_CASE_METHOD(Shop, "A missing owner leads to the team, and a plain column takes no field", "[editor]") {
    user.edit(file, "Columns");
    user.clickRow("schemaGrid", "total");
    user.inDialog([&] { user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Return); }, [&] { user.clickText("Close"); });
    CHECK(text() == original);
    user.clickRow("problems", "sales.orders has no owner");
    CHECK(user.widget("field:name").accessibleName() == "Team name");
}

TEST_CASE_METHOD(Shop, "A new contract is made from a template, and every section can add an entry", "[editor]") {
    user.inDialog([&] { user.press(Qt::CTRL | Qt::Key_N); },
                  [&] { user.type("Web <b>visits\tmarketing\tWho came\n"); });
    user.type("page\n");
    user.click("guideEnd");
    const QString path = "marketing/web-b-visits.odcs.yaml";
    CHECK(lint::lintFile(*MeshFile::read(path, yaml::Document::parse(user.text(path)))).empty());
    for (const Section& section : sectionsOf(standard::Edition::Odcs31)) {
        user.edit(path, section.title);
        if (const QString key = section.keys.value(0); section.kind == Section::Kind::Fields && section.id != "slas" &&
                                                       user.window.findChild<QWidget*>("add:" + key) != nullptr) {
            const int before = yaml::Document::parse(user.text(path)).root().child(key).size();
            user.click("add:" + key);
            CHECK(yaml::Document::parse(user.text(path)).root().child(key).size() == before + 1);
        }
    }
    user.edit(path, "Location");
    user.click("itemTitle");
    user.click("itemTitle");
    CHECK(user.widget<QComboBox>("field:type").findText("postgresql") < 0);
    user.choose("type", "PostgreSQL");
    user.fill("port", "5432");
    const yaml::Document written = yaml::Document::parse(user.text(path));
    CHECK(written.root().at("/servers/0/port").kind() == yaml::Kind::Number);
    CHECK(user.shows("“host” is missing"));
}
