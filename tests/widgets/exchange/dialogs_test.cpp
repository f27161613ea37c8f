#include "tests/model/quality/quality_check.h"
#include "widgets/common/parts.h"
#include "widgets/common/workspace.h"
#include "widgets/exchange/commands.h"

#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QTest>
#include <QTreeWidget>

using namespace mw;
using namespace mw::ui;
using namespace mw::test;

TEST_CASE("Import, update, convert and export each show their result first", "[exchange]") {
    const Scratch repository;
    const Scratch elsewhere;
    Workspace workspace(repository.path());
    QWidget window;
    exchangeActions(workspace, [] { return QString("t.odcs.yaml"); }, &window);
    const auto waitFor = [](const std::function<bool()>& condition) { return QTest::qWaitFor(condition, 30'000); };
    const auto type = [&](const char* name, const QString& text) {
        window.findChild<QLineEdit*>(name)->selectAll();
        QTest::keyClicks(window.findChild<QLineEdit*>(name), text);
    };
    const auto says = [&](const char* part) {
        return waitFor([&] { return window.findChild<Banner*>("previewHeadline")->text().contains(part); });
    };
    const auto confirm = [&] {
        auto* button = window.findChild<QPushButton*>("confirm");
        CHECK(waitFor([&] { return button->isEnabled(); }));
        QTest::mouseClick(button, Qt::LeftButton);
    };
    const auto within = [&](const char* action, const std::function<void()>& use) {
        QTimer::singleShot(0, &window, [&] {
            use();
            window.findChild<QDialog*>()->close();
        });
        window.findChild<QAction*>(action)->trigger();
        REQUIRE(waitFor([&] { return workspace.isSettled(); }));
        REQUIRE(workspace.mesh()->file("t.odcs.yaml"));
        return QString(workspace.mesh()->file("t.odcs.yaml")->document.bytes());
    };

    CHECK_MENTIONS(within("importContract",
                          [&] {
                              type("source", elsewhere.write("bad.sql", "CREATE TABLE t ("));
                              CHECK(says("never closed"));
                              CHECK_FALSE(window.findChild<QPushButton*>("confirm")->isEnabled());
                              type("source", elsewhere.write("a.sql", "CREATE TABLE t (a int, b text)"));
                              CHECK(says("Creates t.odcs.yaml"));
                              CHECK(window.findChild<QTreeWidget*>("draftForm")->topLevelItem(0)->child(1)->text(0) ==
                                    "b");
                              confirm();
                          }),
                   "name: b");
    CHECK_FALSE(within("updateFromSource", [&] {
                    type("source",
                         elsewhere.write(
                             "b.avsc", R"({"type": "record", "name": "t", "fields": [{"name": "a", "type": "int"}]})"));
                    CHECK(says("Breaking"));
                    confirm();
                }).contains("name: b"));
    CHECK_MENTIONS(within("convertContract",
                          [&] {
                              CHECK(says("already"));
                              QTest::keyClick(window.findChild<QWidget*>("version"), Qt::Key_Down);
                              confirm();
                          }),
                   "v3.2.0");
    within("exportContract", [&] {
        type("target", elsewhere.path("out.sql"));
        confirm();
    });
    CHECK_MENTIONS(elsewhere.read("out.sql"), "a integer NOT NULL");
    repository.write("dbt/schema.yml", "models:\n  - name: t # ours\n");
    within("writeIntoDbt", [&] {
        type("project", "dbt");
        CHECK(says("Changes 1 file"));
        CHECK_FALSE(repository.read("dbt/schema.yml").contains("not_null"));
        confirm();
    });
    CHECK_MENTIONS(repository.read("dbt/schema.yml"), "t # ours\n    columns:");
    CHECK_MENTIONS(repository.read("dbt/schema.yml"), "not_null");
    within("exportCatalog", [&] {
        type("target", elsewhere.path("site"));
        confirm();
        CHECK(says("is written"));
    });
    CHECK_MENTIONS(elsewhere.read("site/index.html"), "t.a");
}
