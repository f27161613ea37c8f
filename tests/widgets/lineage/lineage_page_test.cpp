#include "tests/support/retailer.h"
#include "tests/widgets/lineage/explorer.h"

#include <QAccessible>
#include <QSvgRenderer>
#include <QTabWidget>
#include <QTreeView>

#include <cmath>

using namespace mw;
using explore::Topic;
using test::Retailer;

namespace {

QStringList spokenParts(QWidget& widget) {
    const QAccessibleInterface* drawing = QAccessible::queryAccessibleInterface(&widget);
    QStringList names;
    for (int i = 0; i < drawing->childCount(); ++i)
        names << drawing->child(i)->text(QAccessible::Name);
    return names;
}

QString spokenFocus(QWidget& widget) {
    const QAccessibleInterface* part = QAccessible::queryAccessibleInterface(&widget)->focusChild();
    return part != nullptr ? part->text(QAccessible::Name) : QString();
}

} // namespace

TEST_CASE("Cards, rows, links and cells are reached by keyboard and by a screen reader", "[lineage]") {
    const Retailer shop;
    test::Explorer user(shop.path());
    CHECK(spokenParts(user.matrix()).contains("Dependencies of finance on sales: 1"));
    user.press(Qt::Key_Down);
    user.press(Qt::Key_Right);
    CHECK(spokenFocus(user.matrix()).endsWith(" on sales: 1"));
    CHECK(user.shows("1 dependency"));
    user.press(Qt::Key_Left);
    user.press(Qt::Key_Return);
    CHECK(user.answer().question.domain == "sales");

    user.press(Qt::Key_Right);
    user.press(Qt::Key_PageDown);
    user.press(Qt::Key_Return);
    REQUIRE(user.answer().title == "Who breaks if Orders changes?");
    for (const Qt::Key key : {Qt::Key_Right, Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_Return})
        user.press(key);
    REQUIRE(user.answer().question.subject.field == "orders.total");
    user.press(Qt::Key_Right);
    user.press(Qt::Key_Right);
    CHECK(spokenFocus(user.canvas()).startsWith("Revenue. finance. Finance team"));
    user.press(Qt::Key_L);
    CHECK(spokenFocus(user.canvas()) == "From Orders › total to Revenue › amount");
    CHECK(user.shows("Declared in finance/revenue.odcs.yaml:15"));

    const int forecast = int(spokenParts(user.canvas()).indexOf(QRegularExpression("forecast\\..*")));
    QAccessible::queryAccessibleInterface(&user.canvas())
        ->child(forecast)
        ->actionInterface()
        ->doAction(QAccessibleActionInterface::pressAction());
    CHECK(user.answer().title == "Where does forecast come from?");
}

TEST_CASE("The subject follows from place to place, and Back and Forward retrace the way", "[lineage][shell]") {
    const Retailer shop;
    test::Explorer user(shop.path());
    user.find("revenue.am");
    user.press(Qt::CTRL | Qt::Key_2);
    CHECK(user.widget<QTreeView>("schemaGrid").currentIndex().data() == "amount");
    user.clickRow("schemaGrid", "day");
    user.press(Qt::CTRL | Qt::Key_4);
    user.press(Qt::CTRL | Qt::Key_1);
    CHECK(user.shows("Who reads day"));
    user.press(Qt::CTRL | Qt::Key_5);
    QTabBar* tabs = user.widget<QTabWidget>("reviewTabs").tabBar();
    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(1).center());
    CHECK(user.widget("historyColumn").property("currentText") == "revenue.day");
    user.press(Qt::CTRL | Qt::Key_3);
    CHECK(user.answer().title == "Who breaks if Revenue › day changes?");

    for (const ui::Page page :
         {ui::Page::Review, ui::Page::Catalog, ui::Page::Quality, ui::Page::Editor, ui::Page::Lineage}) {
        user.press(Qt::ALT | Qt::Key_Left);
        REQUIRE(user.window.view()->currentPage() == page);
    }
    CHECK(user.answer().title == "Who breaks if Revenue › amount changes?");
    user.click("goBackButton");
    CHECK(user.answer().question.topic == Topic::Domains);
    user.click("goForwardButton");
    user.clickCard("forecast");
    // A dashboard has no checks, and stays the subject all the same.
    user.press(Qt::CTRL | Qt::Key_4);
    user.press(Qt::CTRL | Qt::Key_1);
    CHECK(user.shows("marketing.forecast"));
    user.press(Qt::CTRL | Qt::Key_1);
    user.window.view()->go(ui::Page::Editor, Retailer::orders);
    user.press(Qt::CTRL | Qt::Key_1);
    CHECK(user.widget<QTreeView>("catalogTable").currentIndex().data() == "Orders");
}

TEST_CASE("A what-if needs no edit, and the other side is one click away", "[lineage]") {
    const Retailer shop;
    test::Explorer user(shop.path(), Retailer::revenue, "revenue.amount");
    QTest::keyClick(&user.widget("whatIf"), Qt::Key_Down);
    CHECK(user.answer().title == "Who breaks if Revenue › amount is removed?");
    CHECK(user.shows("Loses its source"));
    CHECK(!user.workspace().hasUnsavedEdits());
    user.clickAt(ui::DiagramPainter::handleOf(user.card("Revenue"), false).center());
    CHECK(user.answer().title == "Where does Revenue › amount come from?");
}

TEST_CASE("What is shown is exported as a slide, with title, legend, date and revision", "[lineage]") {
    const Retailer shop;
    shop.replace(Retailer::revenue, "name: Revenue", "name: <b>Net & gross</b>");
    test::Explorer user(shop.path());
    const QByteArray matrix = user.page().exported(ui::PictureFormat::Svg);
    CHECK(QSvgRenderer(matrix).viewBox() == QRect(0, 0, 1280, 720));
    for (const QString& text :
         {QString("Who depends on whom?"), QString("Closes a cycle"), QDate::currentDate().toString(Qt::ISODate),
          "main at " + shop.git({"rev-parse", "HEAD"}).left(7) + ", with changes"})
        CHECK(matrix.contains(text.toUtf8()));
    CHECK(user.page().exported(ui::PictureFormat::Dot).contains("logistics"));

    user.find("net & gross");
    const QByteArray graph = user.page().exported(ui::PictureFormat::Svg);
    CHECK(QSvgRenderer(graph).isValid());
    CHECK(graph.contains("Who breaks if &lt;b&gt;Net &amp; gross&lt;/b&gt; changes?"));
    CHECK(QImage::fromData(user.page().exported(ui::PictureFormat::Png)).size() == QSize(2560, 1440));
    CHECK(user.page().exported(ui::PictureFormat::Pdf).contains("/MediaBox [0 0 960"));
}

TEST_CASE("The editor's diagram is drawn by the same canvas, and leads to a column", "[lineage]") {
    const Retailer shop;
    shop.replace(Retailer::revenue, "transformSourceObjects: []", "relationships: [{to: sales.orders.orders.id}]");
    test::Driver user(shop.path());
    user.window.view()->go(ui::Page::Editor, Retailer::revenue, "revenue.amount");
    user.click("diagramMode");
    auto& canvas = user.widget<ui::GraphCanvas>("relationshipDiagram");
    CHECK(canvas.diagram().cards.back().rows.at(0).gravity.has_value());
    REQUIRE(spokenParts(canvas).contains("From orders › id to revenue › day"));
    const lineage::Card& orders = canvas.diagram().cards.front();
    QTest::mouseClick(canvas.viewport(), Qt::LeftButton, {},
                      canvas.toScreen(ui::DiagramPainter::rowBoxOf(orders, 0).center()).toPoint());
    CHECK(user.widget<QTreeView>("schemaGrid").currentIndex().data() == "id");
}

TEST_CASE("No two hues of domains look alike, in either theme", "[lineage]") {
    const ui::Theme::Mode before = ui::theme().mode();
    for (const ui::Theme::Mode mode : {ui::Theme::Mode::Dark, ui::Theme::Mode::Light}) {
        ui::theme().apply(mode);
        double nearest = 1000;
        for (int i = 0; i < explore::hueCount; ++i)
            for (int j = 0; j < i; ++j) {
                const QColor a = ui::theme().hue(i);
                const QColor b = ui::theme().hue(j);
                nearest = std::min(nearest, std::hypot(a.red() - b.red(), a.green() - b.green(), a.blue() - b.blue()));
            }
        CHECK(nearest > 55);
    }
    ui::theme().apply(before);
}

TEST_CASE("A consumer subscribes, and the owner approves", "[lineage]") {
    const Retailer shop;
    test::Explorer user(shop.path(), Retailer::orders);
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
