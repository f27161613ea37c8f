#include "tests/support/retailer.h"
#include "tests/widgets/editor/shop.h"
#include "widgets/editor/schema/schema_model.h"

#include <QApplication>
#include <QFile>
#include <QSet>

using namespace mw;
using test::Shop;

namespace {

void startDescribing(Shop& shop, const QString& text) {
    shop.user.edit(Shop::file, "Columns");
    shop.user.clickRow("schemaGrid", "total", ui::SchemaModel::Description);
    shop.user.type(text);
}

} // namespace

TEST_CASE_METHOD(Shop, "Typing goes on in an open cell, whatever happens meanwhile", "[editor]") {
    startDescribing(*this, "first");
    QString place = file;
    SECTION("saving") {
        user.press(Qt::CTRL | Qt::Key_S);
        CHECK(folder.read(file).contains("description: first\n"));
    }
    SECTION("the file is moved") {
        place = "moved.yaml";
        QFile::rename(folder.path(file), folder.path(place));
        REQUIRE(test::eventually([&] { return user.workspace().findBuffer(place) != nullptr; }));
    }
    SECTION("the file is broken for a while, or the same field is written") {
        folder.write(file, GENERATE(false, true) ? QByteArray(original + "  bad: [\n")
                                                 : changed("name: total\n", "name: total\n    description: theirs\n"));
        REQUIRE(user.shows("Nothing has been overwritten"));
        folder.write(file, original);
        REQUIRE(test::eventually([&] { return !user.workspace().findBuffer(file)->hasConflict(); }));
    }
    user.type(" second\n");
    CHECK(user.text(place) == changed("logicalType: number\n", "logicalType: number\n    description: first second\n"));
}

TEST_CASE_METHOD(Shop, "The forms come back once a broken file is mended, and take no stray keys meanwhile",
                 "[editor]") {
    startDescribing(*this, {});
    folder.write(file, original + "  bad: [\n");
    REQUIRE(user.shows("the forms are off"));
    user.type("stray");
    folder.write(file, original);
    user.widget("schemaGrid");
    CHECK(text() == original);
}

TEST_CASE_METHOD(Shop, "Saving in the middle of a new column's name makes one column", "[editor]") {
    user.edit(file, "Columns");
    user.click("newColumn");
    user.type("half_na");
    user.press(Qt::CTRL | Qt::Key_S);
    CHECK(folder.read(file).contains("half_na"));
    user.type("me, other\n");
    CHECK(text().count("half_na") == 1);
    CHECK(text().contains("half_name"));
    CHECK(text().indexOf("name: other") > text().indexOf("half_name"));
}

TEST_CASE_METHOD(Shop, "Saving says so when a field holds what is no value", "[editor]") {
    folder.write(settingsFileName, "forms: {contract: {fields: [{key: tier, label: Tier, type: integer}]}}\n");
    user.edit(file, "Basics");
    user.fill("tier", "12x");
    user.inDialog([&] { user.press(Qt::CTRL | Qt::Key_S); },
                  [&] {
                      CHECK(user.shows("“12x” is no value for “Tier”"));
                      user.press(Qt::Key_Escape);
                  });
}

TEST_CASE_METHOD(Shop, "Deleting all that a filter shows leaves what it hides", "[editor]") {
    user.edit(file, "Columns");
    user.click("schemaFilter");
    user.type("total");
    user.clickRow("schemaGrid", "total");
    user.press(Qt::CTRL | Qt::Key_A);
    user.press(Qt::Key_Delete);
    CHECK_FALSE(text().contains("total"));
    CHECK(text().contains("name: placed"));
}

TEST_CASE_METHOD(Shop, "A promise's amount may have a decimal comma", "[editor]") {
    user.edit(file, "Promises");
    user.fill("value", "1,5");
    CHECK(text() == changed("value: 4", "value: 1.5"));
}

TEST_CASE_METHOD(Shop, "Tab leads through the whole window from every view", "[editor][keyboard]") {
    user.edit(file, GENERATE("Columns", "Basics"));
    SECTION("the forms") {}
    SECTION("the graph") {
        user.workspace().navigator().showPage(ui::Page::Lineage, file);
    }
    user.settle();
    for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Backtab}) {
        QSet<QWidget*> visited;
        for (int presses = 0; presses < 120; ++presses) {
            user.press(key);
            visited << QApplication::focusWidget();
        }
        QStringList missed;
        for (QWidget* widget : user.window.findChildren<QWidget*>())
            if (widget->isVisible() && widget->isEnabled() && widget->inherits("QPushButton") &&
                (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->property("checkable").toBool() &&
                !visited.contains(widget))
                missed << widget->objectName() + widget->property("text").toString();
        CHECK(missed.join(", ") == "");
    }
}

TEST_CASE("The guide asks for what the company requires, and typing replaces what it suggests", "[editor][guide]") {
    const test::Retailer shop(
        "forms: {contract: {require: [description.usage], fields: [{key: tier, required: true}]}}\n");
    test::Driver user(shop.path());
    user.inDialog([&] { user.run("newContract"); },
                  [&] {
                      user.type("Visits\tsales\tWho came.");
                      user.click("confirm");
                  });
    for (const char* answer : {"id\n", "6", "Front desk", "Reports", "gold"}) {
        user.type(answer);
        user.settle();
        user.click("guideNext");
    }
    const QByteArray written = user.text("sales/visits.odcs.yaml");
    for (const char* part : {"value: 6\n", "name: Front desk\n", "usage: Reports\n", "value: gold"})
        CHECK(written.contains(part));
}
