#include "model/base/files.h"
#include "tests/support/retailer.h"
#include "tests/widgets/driver.h"
#include "widgets/common/consumer_list.h"
#include "widgets/lineage/canvas/graph_canvas.h"
#include "widgets/lineage/impact_panel.h"
#include "widgets/lineage/lineage_page.h"

#include <QAction>
#include <QComboBox>
#include <QSvgRenderer>
#include <QTabWidget>
#include <QTreeWidget>

using namespace mw;
using test::Retailer;

namespace {

struct Explorer {
    Retailer shop;
    test::Driver user{shop.path()};

    explicit Explorer(const QString& file = {}, const QString& field = {}) {
        user.workspace().navigator().showPage(ui::Page::Lineage, file, field);
        wait();
    }
    ui::LineagePage& page() { return user.widget<ui::LineagePage>("lineagePage"); }
    ui::GraphCanvas& canvas() { return *page().findChild<ui::GraphCanvas*>(); }
    const lineage::Diagram& diagram() { return canvas().scene()->diagram; }
    void wait() {
        user.settle();
        REQUIRE(test::eventually([&] { return !page().isBusy() && canvas().scene(); }));
    }
    const lineage::Card& card(const QString& key) {
        REQUIRE(diagram().cardWithKey(key) >= 0);
        return diagram().cards[diagram().cardWithKey(key)];
    }
    QPoint pointOf(const QString& key, int row = -1) {
        return canvas().toScreen({card(key).box.center().x(), card(key).rowY(row)}).toPoint();
    }
    void click(const QPoint& point) {
        QTest::mouseClick(&canvas(), Qt::LeftButton, {}, point);
        wait();
    }
    void open(const QString& key) {
        canvas().fitToView();
        QTest::mouseClick(&canvas(), Qt::LeftButton, {}, pointOf(key));
        QTest::mouseDClick(&canvas(), Qt::LeftButton, {}, pointOf(key));
        wait();
    }
};

} // namespace

TEST_CASE("The explorer drills from domains to one column, and back", "[lineage]") {
    Explorer explorer;
    CHECK(explorer.diagram().cards.size() == 4);
    explorer.open(lineage::domainKey("sales"));
    CHECK(explorer.diagram().cards.size() == 1);

    const QPoint before = explorer.pointOf(Retailer::orders);
    explorer.click(before);
    CHECK(explorer.user.shows("3 consumers in 3 domains"));
    explorer.click(explorer.canvas()
                       .toScreen(ui::ScenePainter::handleOf(explorer.card(Retailer::orders), true).center())
                       .toPoint());
    CHECK(explorer.diagram().cards.size() == 3);
    CHECK((explorer.pointOf(Retailer::orders) - before).manhattanLength() <= 2);

    explorer.user.click("levelColumns");
    explorer.wait();
    explorer.click(explorer.pointOf(Retailer::orders, 2));
    CHECK(explorer.page().view().field == "orders.total");
    CHECK(explorer.card(Retailer::revenue).rows.at(1).lit);
    CHECK(explorer.user.shows("2 consumers in 2 domains"));

    explorer.user.click("lineageBack");
    CHECK(explorer.page().view().field.isEmpty());
    explorer.user.click("lineageForward");
    explorer.user.clickText("All domains");
    CHECK(explorer.page().view().level == lineage::View::Level::Domains);
}

TEST_CASE("The graph is searched and walked with the keyboard", "[lineage]") {
    Explorer explorer;
    explorer.user.click("lineageSearch");
    QWidget& search = explorer.user.widget("lineageSearch");
    QTest::keyClicks(&search, "revenue.am");
    QTest::keyClick(&search, Qt::Key_Return);
    explorer.wait();
    CHECK(explorer.page().view().field == "revenue.amount");
    QTest::keyClick(&explorer.canvas(), Qt::Key_PageDown);
    CHECK(explorer.page().view().field == "revenue.day");
    explorer.user.click("lineageBack");
    explorer.wait();
    QTest::keyClick(&explorer.canvas(), Qt::Key_Right);
    CHECK(explorer.canvas().selection() == Retailer::forecast);
    CHECK(explorer.user.shows("2 sources"));
}

TEST_CASE("An edge says where it was declared, and the matrix leads to its pairs", "[lineage]") {
    Explorer explorer(Retailer::orders, "orders.total");
    explorer.canvas().fitToView();
    const std::vector<QPointF> curve = explorer.diagram().links.at(explorer.diagram().links[0].from == 0 ? 0 : 1).curve;
    explorer.click(explorer.canvas().toScreen((curve.front() + curve.back()) / 2).toPoint());
    CHECK(explorer.user.shows("Declared in finance/revenue.odcs.yaml, line 15"));

    explorer.user.click("levelDomains");
    explorer.user.click("showMatrix");
    auto& matrix = explorer.user.widget<QAbstractItemView>("domainMatrix");
    QTest::mouseClick(matrix.viewport(), Qt::LeftButton, {}, matrix.visualRect(matrix.model()->index(0, 2)).center());
    explorer.wait();
    CHECK(explorer.diagram().cards.size() == 2);
    CHECK(explorer.card(Retailer::forecast).domain == "marketing");
}

TEST_CASE("A what-if needs no edit, and its CSV equals the screen", "[lineage]") {
    Explorer explorer(Retailer::orders, "orders.total");
    auto& list = explorer.user.widget<ui::ConsumerList>("impactList");
    QTest::keyClick(&explorer.user.widget("whatIf"), Qt::Key_Down);
    REQUIRE(explorer.user.shows("Loses its source"));
    CHECK(!explorer.user.workspace().hasUnsavedEdits());
    QByteArray screen;
    for (int row = 0; row < list.model()->rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < list.model()->columnCount(); ++column)
            cells << csvCell(list.model()->index(row, column).data().toString());
        screen += cells.join(',').toUtf8() + "\r\n";
    }
    CHECK(screen.count('\n') == 3);
    CHECK(explorer.user.widget<ui::ImpactPanel>("impactPanel").csv().endsWith("Note,Code\r\n" + screen));
}

TEST_CASE("The overlay colours the working change, and can show only that", "[lineage]") {
    Explorer explorer(Retailer::orders);
    explorer.user.workspace().edit(Retailer::orders, {},
                                   [](yaml::Editor& editor) { editor.remove("/schema/0/properties/1"); });
    explorer.page().findChild<QAction*>("overlayOnly")->trigger();
    explorer.wait();
    CHECK(explorer.diagram().cards.size() == 3);
    CHECK(explorer.canvas().scene()->marks[Retailer::orders].word() == "Breaking");
    CHECK(explorer.canvas().scene()->marks[Retailer::forecast].word() == "Affected");

    const auto picture = [&](ui::PictureFormat format) {
        return ui::exportScene(explorer.canvas().scene(), format, {});
    };
    CHECK(QSvgRenderer(picture(ui::PictureFormat::Svg)).isValid());
    CHECK(picture(ui::PictureFormat::Svg).contains("Breaking"));
    CHECK(QImage::fromData(picture(ui::PictureFormat::Png)).width() > 1000);
    CHECK(picture(ui::PictureFormat::Pdf).startsWith("%PDF"));
}

TEST_CASE("The overlay still shows a removed column and a deleted contract", "[lineage]") {
    Explorer explorer(Retailer::orders, "orders.id");
    explorer.user.workspace().edit(Retailer::orders, {},
                                   [](yaml::Editor& editor) { editor.remove("/schema/0/properties/1"); });
    explorer.page().findChild<QAction*>("overlayOnly")->trigger();
    explorer.wait();
    const lineage::Row last = explorer.card(Retailer::orders).rows.back();
    CHECK((last.removed && last.text == "total"));

    explorer.user.workspace().apply({}, {{Retailer::orders, std::nullopt}});
    explorer.wait();
    CHECK(explorer.card("external:sales.orders").node >= 0);
    CHECK(explorer.canvas().scene()->marks["external:sales.orders"].word() == "Deleted");
}

TEST_CASE("A consumer subscribes, and the owner approves", "[lineage]") {
    Explorer explorer(Retailer::orders);
    test::Driver& user = explorer.user;
    user.inDialog([&] { user.clickText("Subscribe"); },
                  [&] {
                      user.click("subscriberName");
                      user.type("Cash flow\t\tfinance");
                      user.click("subscriptionPurpose");
                      user.type("Planning");
                      user.click("confirm");
                      CHECK(user.shows("Tick at least one field"));
                      user.clickRow("subscriptionFields", "orders.total");
                      user.click("confirm");
                  });
    const QString file = "finance/cash-flow.odps.yaml";
    REQUIRE(user.text(file).contains("value: requested"));
    user.workspace().navigator().showPage(ui::Page::Lineage, Retailer::orders);
    user.widget<QTabWidget>("lineageSide").setCurrentIndex(2);
    user.click("approveRequest");
    CHECK(user.text(file).contains("value: approved"));
    CHECK(user.workspace().mesh()->file(file)->product->inputs.at(0).fields == QStringList{"orders.total"});
    CHECK(std::ranges::none_of(user.workspace().findings(),
                               [](const Finding& finding) { return finding.severity == Severity::Error; }));
}
