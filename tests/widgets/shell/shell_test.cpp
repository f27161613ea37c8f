#include "model/demo/demo.h"
#include "tests/support/retailer.h"
#include "tests/widgets/driver.h"
#include "widgets/editor/editor_page.h"

#include "model/cache/folder.h"
#include <QAccessible>
#include <QDir>
#include <QTreeView>

using namespace mw;

TEST_CASE("The start page opens the demo, whose tour visits every place, and which can be reset", "[shell]") {
    test::forgetEarlierStarts();
    test::Driver user;
    user.click("openDemoButton");
    user.settle();
    for (const ui::Page page :
         {ui::Page::Editor, ui::Page::Lineage, ui::Page::Lineage, ui::Page::Quality, ui::Page::Review}) {
        user.click("tourNext");
        CHECK(user.window.view()->currentPage() == page);
    }
    user.click("tourEnd");
    QFile::remove(demo::usualFolder() + "/sales/orders.odcs.yaml");
    user.press(Qt::CTRL | Qt::Key_K);
    user.type("reset demo");
    user.inDialog([&] { user.press(Qt::Key_Return); }, [&] { user.clickText("Reset"); });
    user.settle();
    CHECK(user.workspace().mesh()->contractFor("sales.orders") != nullptr);
}

TEST_CASE("Ctrl+K finds a column, and the window comes back as it was left", "[shell]") {
    const test::Scratch folder;
    demo::create(folder.path());
    test::Driver user(folder.path());
    user.press(Qt::CTRL | Qt::Key_K);
    user.type("net_revenue\n");
    CHECK(test::eventually(
        [&] { return user.window.view()->editor().currentPath() == "finance/daily-revenue.odcs.yaml"; }));
    CHECK(user.widget<QTreeView>("schemaGrid").currentIndex().data() == "net_revenue");
    REQUIRE(user.window.closeRepository());
    user.clickRow("recentRepositories", QFileInfo(folder.path()).fileName());
    CHECK(user.window.view()->currentPage() == ui::Page::Editor);
    CHECK(user.window.view()->editor().paths() == QStringList{"finance/daily-revenue.odcs.yaml"});
}

TEST_CASE("Every place fits a small screen, and every control has a name and takes the keyboard", "[shell]") {
    const test::Scratch folder;
    demo::create(folder.path());
    test::Driver user(folder.path());
    for (int page = 0; page < 5; ++page) {
        user.window.view()->go(ui::Page(page), page == 0 ? QString() : "sales/orders.odcs.yaml");
        user.settle();
        CHECK(user.window.minimumSizeHint().width() <= 1366);
        CHECK(user.window.minimumSizeHint().height() <= 700);
        for (QWidget* control : user.window.findChildren<QWidget*>()) {
            const bool isControl = control->inherits("QPushButton") || control->inherits("QLineEdit") ||
                                   control->inherits("QComboBox") || control->inherits("QTreeView") ||
                                   control->inherits("QListView") || control->inherits("QCheckBox") ||
                                   control->inherits("QPlainTextEdit");
            if (!isControl || !control->isVisible() || control->parentWidget()->inherits("QComboBox") ||
                control->parentWidget()->inherits("QAbstractSpinBox"))
                continue;
            INFO("page " << page << ' ' << control->metaObject()->className() << ' '
                         << control->objectName().toStdString());
            CHECK_FALSE(
                (control->accessibleName() + QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name))
                    .isEmpty());
            CHECK((control->focusPolicy() & Qt::TabFocus) != 0);
        }
    }
}

TEST_CASE("The cache is emptied from the window, which goes on with what it has read", "[shell][cache]") {
    const test::Retailer shop;
    test::Driver user(shop.path());
    user.settle();
    REQUIRE(!QDir(cache::home()).isEmpty());
    const auto told =
        test::whenDialogShows("cacheEmptied", [](QWidget& box) { QTest::keyClick(&box, Qt::Key_Return); });
    user.press(Qt::CTRL | Qt::Key_K);
    user.type("empty cache");
    user.press(Qt::Key_Return);
    CHECK(test::eventually([] { return QDir(cache::home()).isEmpty(); }));
    user.window.view()->go(ui::Page::Editor, shop.orders, "orders.total");
    CHECK(user.shows("total"));
}

TEST_CASE("A new repository starts empty and says what to do", "[shell]") {
    const test::Scratch folder;
    test::Driver user;
    user.inDialog([&] { user.click("newRepositoryButton"); },
                  [&] {
                      user.press(Qt::CTRL | Qt::Key_A);
                      user.type(folder.path("fresh") + '\n');
                  });
    CHECK(user.shows("No contracts yet"));
    CHECK(folder.git({"-C", "fresh", "status", "--short"}) == "?? meshwright.yaml");
}

TEST_CASE("CI is set up from the window, which says what is left to do", "[shell][ci]") {
    const test::Retailer shop("platformTeam: '@o/platform'\n");
    shop.write(".gitlab-ci.yml", "build: {script: make}\n");
    shop.writeScript(".git/hooks/pre-push", "make\n");
    test::Driver user(shop.path());
    QString said;
    const auto reader = test::whenDialogShows("ciReport", [&](QWidget& report) {
        said = user.shown();
        report.close();
    });
    user.inDialog([&] { user.run("setUpCi"); },
                  [&] {
                      user.widget("ciHost").setFocus();
                      user.press(Qt::Key_Down);
                      user.press(Qt::Key_Return);
                      CHECK(user.shows("Choose at least one thing"));
                      for (const char* box : {"ciWorkflow", "ciCodeOwners", "ciHook"}) {
                          user.widget(box).setFocus();
                          user.press(Qt::Key_Space);
                      }
                      user.widget("ciSource").setFocus();
                      user.type("tools/meshwright\n");
                  });
    CHECK(said.contains("Wrote .gitlab/CODEOWNERS"));
    CHECK(said.contains("There is already a hook"));
    CHECK(shop.read(".gitlab-ci.yml").startsWith("build: {script: make}\n"));
    CHECK(shop.read(".gitlab-ci.yml").contains("MESHWRIGHT_REPOSITORY:-tools/meshwright"));
}

TEST_CASE("A folder with settings of its own is opened as CI checks it", "[shell]") {
    const test::Scratch repository;
    repository.write("README.md", "Code.\n");
    repository.commitAll();
    REQUIRE(repository.meshwright({"init", "contracts", "--ci"}).exit == 0);
    repository.write("contracts/sales/a.odcs.yaml",
                     "apiVersion: v3.1.0\nkind: DataContract\nid: a\nversion: 1.0.0\nstatus: draft\n");
    const QString folder = QDir(repository.path("contracts")).canonicalPath();
    test::Driver user(folder);
    CHECK(user.workspace().root() == folder);
    user.window.openPath(repository.path("contracts/sales/a.odcs.yaml"));
    CHECK(user.workspace().root() == folder);
    user.window.openPath(repository.path());
    CHECK(user.workspace().root() == QDir(repository.path()).canonicalPath());
}
