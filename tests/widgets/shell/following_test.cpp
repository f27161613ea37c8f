#include "model/project/job.h"
#include "tests/support/retailer.h"
#include "tests/widgets/driver.h"

#include <QDir>
#include <QSemaphore>

using namespace mw;
using test::Retailer;

namespace {

/// As an editor does that keeps the file and its folder entry.
void overwriteInPlace(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    REQUIRE(file.open(QIODevice::WriteOnly));
    file.write(bytes);
}

void removeNote(const Retailer& shop) {
    shop.edit(Retailer::orders, [](yaml::Editor& editor) { editor.remove("/schema/0/properties/2"); });
}

} // namespace

TEST_CASE("The verdict follows the disk without being asked", "[watcher]") {
    const Retailer shop("lineage: {openLineage: [out/events]}\n");
    shop.write(".gitignore", "out/\n");
    shop.write("out/events/load.json", R"({"job": {"name": "load"}, "outputs": [{"name": "shop.orders"}]})");
    shop.land();
    removeNote(shop);
    test::Driver user(shop.path());
    user.click("reviewPlaceButton");
    REQUIRE(user.shows("Ready to publish"));

    SECTION("a file written in place") {
        overwriteInPlace(shop.path(Retailer::orders), shop.read(Retailer::orders).replace("name: total", "name: sum"));
    }
    SECTION("a new lineage event in an ignored folder") {
        shop.write("out/events/2031/01/run.json", Retailer::eventReadingNote);
    }
    SECTION("a consumer in new folders") {
        QDir(shop.path()).mkpath("hr/desk");
        user.settle();
        shop.write("hr/desk/desk.odcs.yaml",
                   test::contractText("hr.desk", "{name: text, transformSourceObjects: [sales.orders.orders.note]}"));
    }
    CHECK(user.shows("Blocked"));
}

TEST_CASE("Records and branches that another program makes are seen", "[watcher]") {
    const Retailer shop;
    shop.removeTotal();
    test::Driver user(shop.path());
    user.click("reviewPlaceButton");
    REQUIRE(user.shows("Blocked"));
    const QString tomorrow = QDate::currentDate().addDays(1).toString(Qt::ISODate);
    REQUIRE(shop.meshwright({"waive", "--reason", "Agreed", "--expires", tomorrow}).exit == 0);
    CHECK(user.shows("Ready to publish"));
    QDir(shop.path(".meshwright")).removeRecursively();
    CHECK(user.shows("Blocked"));
    shop.git({"switch", "-q", "-c", "elsewhere"});
    CHECK(user.shows("elsewhere"));
    shop.git({"switch", "-q", "main"});
    const test::Scratch colleague;
    shop.cloneInto(colleague);
    colleague.commitAll();
    colleague.git({"push", "-q"});
    shop.git({"fetch", "-q"});
    CHECK(user.shows("Get 1 update"));
}

TEST_CASE("Nothing waits for a job, and only the newest one is heard", "[job]") {
    const auto gate = std::make_shared<QSemaphore>();
    const auto cancelled = std::make_shared<std::atomic_int>(0);
    const auto stubborn = [gate, cancelled](const Cancel& cancel) {
        gate->acquire();
        *cancelled += cancel.requested() ? 1 : 0;
        return 1;
    };
    std::vector<int> heard;
    const auto hear = [&](int result) { heard.push_back(result); };
    Job().start(stubborn, hear);
    Job job;
    job.start(stubborn, hear);
    job.start([](const Cancel&) { return 2; }, hear);
    REQUIRE(test::eventually([&] { return !job.isRunning(); }));
    gate->release(2);
    CHECK(test::eventually([&] { return *cancelled == 2; }));
    QTest::qWait(10);
    CHECK(heard == std::vector{2});
}

TEST_CASE("A window closes while Git hangs, and ends that Git", "[job]") {
    const Retailer shop;
    const test::Scratch marks;
    shop.write(".gitattributes", "*.odcs.yaml filter=slow\n");
    shop.land();
    shop.addColumn();
    shop.git({"config", "filter.slow.smudge",
              "touch " + marks.path("hangs") + "; while [ -d " + marks.path() + " ]; do sleep 0.1; done"});
    {
        test::Driver user(shop.path());
        user.click("reviewPlaceButton");
        REQUIRE(test::eventually([&] { return QFile::exists(marks.path("hangs")); }));
    }
    CHECK(backgroundWorkEndsWithin(std::chrono::seconds(60)));
}
