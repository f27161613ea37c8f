// What a newcomer does with the demo.
#include "model/base/duckdb_program.h"
#include "model/demo/demo.h"
#include "model/quality/history.h"
#include "tests/widgets/driver.h"

#include <QApplication>
#include <QMenu>
#include <QPushButton>

using namespace mw;

namespace {

struct Newcomer {
    static constexpr auto orders = "sales/orders.odcs.yaml";
    test::Scratch folder;
    test::Driver user{created()};

    void selectTotal() { user.window.view()->go(ui::Page::Editor, orders, "orders.order_total"); }
    void command(const QString& words) {
        user.press(Qt::CTRL | Qt::Key_K);
        user.type(words + '\n');
    }

private:
    QString created() const {
        demo::create(folder.path());
        return folder.path();
    }
};

} // namespace

TEST_CASE("The tour survives the clicks that it invites, and ends on a published change", "[demo]") {
    SKIP_UNLESS(duckDbProblem().isEmpty(), "DuckDB is not installed");
    test::forgetEarlierStarts();
    test::Driver user;
    user.click("openDemoButton");
    user.settle();
    CHECK(user.shows("Failed: 1"));
    user.click("tourNext");
    user.press(Qt::Key_Delete);
    CHECK(user.shows("8 consumers in 4 domains"));
    user.run("save");
    user.clickText("Graph");
    CHECK(user.shows("Who breaks with my change?"));
    user.click("tourNext");
    CHECK(user.shows("Who breaks if Orders › order_total changes?"));
    CHECK(user.shows("3 direct, 8 in all"));
    user.click("tourNext");
    CHECK(user.shows("sum(net_amount)"));
    user.click("tourNext");
    CHECK(user.shows("6 failed"));
    CHECK(quality::storedRuns(user.workspace().root(), "logistics/shipments.odcs.yaml").size() == 31);
    user.click("tourNext");
    CHECK(user.shows("Ready to publish"));
    user.inDialog([&] { user.click("tourNext"); }, [&] { user.press(Qt::Key_Escape); });
    user.inDialog([&] { user.click("tourNext"); }, [&] { user.click("confirm"); });
    CHECK(user.shows("Tour, 7 of 7."));
    CHECK(user.shows("1.2.0"));
    const QStringList published{"show", "origin/main:sales/orders.odcs.yaml"};
    CHECK(test::runProgram("git", published, demo::usualFolder()).out.contains("sunset"));
    CHECK(test::runProgram(test::programPath("meshwright"), {"check"}, demo::usualFolder()).exit == 0);

    user.window.startTour();
    for (int step = 1; step < 6; ++step)
        user.click("tourNext");
    CHECK(user.shows("Tour, 7 of 7."));
}

TEST_CASE_METHOD(Newcomer, "Typing searches the catalog at once, and Ctrl+K reaches Review", "[demo]") {
    CHECK(user.shows("Orders"));
    user.type("total");
    CHECK(user.widget("catalogSearch").property("text") == "total");
    command("publish");
    CHECK(test::eventually([&] { return user.window.view()->currentPage() == ui::Page::Review; }));
}

TEST_CASE_METHOD(Newcomer, "F9 checks the data of the contract that is being edited", "[demo]") {
    SKIP_UNLESS(duckDbProblem().isEmpty(), "DuckDB is not installed");
    user.edit("logistics/shipments.odcs.yaml", "Columns");
    user.press(Qt::Key_F9);
    CHECK(user.shows("6 failed"));
}

TEST_CASE_METHOD(Newcomer, "A rename reaches those whom a removal would, and its SQL rule follows", "[demo]") {
    selectTotal();
    user.type("gross_total\n");
    user.proposeRenameToConsumers();
    CHECK(user.shows("8 consumers in 4 domains"));
    user.click("toReview");
    CHECK(user.shows("That takes its owner's approval."));
    CHECK(user.shows("Ask the consumers"));
}

TEST_CASE_METHOD(Newcomer, "A deletion leads to its graph, and stands in the way of another branch", "[demo]") {
    selectTotal();
    user.press(Qt::Key_Delete);
    CHECK(user.shows("Who is affected"));
    user.clickText("Graph");
    CHECK(user.shows("Your working change"));
    CHECK(user.shows("8 consumers in 4 domains"));

    QMenu& branches = *user.widget<QPushButton>("branchButton").menu();
    emit branches.aboutToShow();
    const QList<QAction*> entries = branches.actions();
    QAction* other = *std::ranges::find(entries, QString("rename-order-total"), &QAction::text);
    QTimer answer;
    answer.callOnTimeout([&] {
        if (const QWidget* box = QApplication::activeModalWidget(); box != nullptr && box->inherits("QMessageBox")) {
            answer.stop();
            user.clickText("Discard and switch");
        }
    });
    answer.start(5);
    other->trigger();
    CHECK(folder.git({"status", "--short", "--branch"}).startsWith("## rename-order-total"));
    CHECK(user.text(orders).contains("gross_amount"));
}

TEST_CASE("The demo is made in its own folder, whatever a Git hook has set", "[demo]") {
    const test::Scratch other, scratch;
    other.write("a.txt", "a");
    other.commitAll();
    const QString before = other.git({"for-each-ref"}) + other.git({"count-objects", "-v"});
    QProcessEnvironment hook = QProcessEnvironment::systemEnvironment();
    hook.insert("GIT_DIR", other.path(".git"));
    hook.insert("GIT_COMMON_DIR", other.path(".git"));
    hook.insert("GIT_OBJECT_DIRECTORY", other.path(".git/objects"));
    hook.insert("GIT_INDEX_FILE", other.path(".git/index"));
    REQUIRE(test::runProgram(test::programPath("meshwright"), {"demo", scratch.path("demo")}, {}, hook).exit == 0);
    CHECK(other.git({"for-each-ref"}) + other.git({"count-objects", "-v"}) == before);
    CHECK(scratch.git({"-C", "demo", "status", "--porcelain"}).isEmpty());
}
