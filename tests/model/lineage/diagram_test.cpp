#include "model/lineage/view/layout.h"
#include "model/report/diagram_text.h"
#include "tests/support/check.h"
#include "tests/support/retailer.h"

#include <QFile>
#include <QXmlStreamReader>

using namespace mw;
using namespace mw::lineage;

namespace {

void checkLaidOut(const Diagram& diagram) {
    for (const Card& a : diagram.cards)
        for (const Card& b : diagram.cards)
            CHECK((&a == &b || !a.box.intersects(b.box)));
    for (const Link& link : diagram.links) {
        CHECK(diagram.cards[link.from].box.right() < diagram.cards[link.to].box.left());
        CHECK(link.curve.back().x() == diagram.cards[link.to].box.left());
    }
}

} // namespace

TEST_CASE("A layout that fails or passes its deadline falls back to a simple one", "[diagram]") {
    const test::Retailer shop;
    const MeshPtr mesh = shop.mesh();
    Diagram diagram = buildDiagram(Graph::of(*mesh), {.level = View::Level::Products});
    layOut(diagram, {.deadline = std::chrono::seconds(60)});
    CHECK(!diagram.simpleLayout);
    CHECK(diagram.groups.size() == 4);
    checkLaidOut(diagram);
    for (const char* script : {"exit 3", "exec sleep 60", "echo nonsense"}) {
        layOut(diagram, {shop.writeScript("layout", script), std::chrono::milliseconds(100)});
        CHECK(diagram.simpleLayout);
        checkLaidOut(diagram);
    }
    layOut(diagram, {shop.path("absent")});
    CHECK(diagram.simpleLayout);
}

TEST_CASE("Names stay text in every export of a diagram", "[diagram]") {
    const MeshPtr mesh = test::meshOfTexts({test::contractText("a", "{name: x}", R"(name: '"]; <b>\N & %1')")});
    Diagram diagram = buildDiagram(Graph::of(*mesh), {.level = View::Level::Products});
    layOut(diagram);
    CHECK(report::diagramDot(diagram).contains(R"(label="\"]; <b>\\N &amp; %1\n)"));
    CHECK(report::diagramMermaid(diagram).contains("#34;#93;#59; #60;b#62;"));
    QXmlStreamReader svg(report::diagramSvg(diagram));
    QString text;
    while (!svg.atEnd())
        text += svg.readNext() == QXmlStreamReader::Characters ? svg.text().toString() : QString();
    CHECK(!svg.hasError());
    CHECK(text.contains(R"("]; <b>\N & %1)"));
}
