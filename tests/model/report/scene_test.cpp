#include "model/project/project.h"
#include "model/report/scene.h"
#include "tests/support/check.h"
#include "tests/support/retailer.h"

#include <QFile>

using namespace mw;
using lineage::View;
using report::ChangeMark;
using report::Overlay;
using test::Retailer;

namespace {

report::ScenePtr sceneOf(const Retailer& shop, View::Level level, Overlay overlay, const Cancel& cancel = {}) {
    const MeshPtr mesh = shop.mesh();
    return report::makeScene(mesh, {.level = level}, overlay, Project(shop.path()).baseline(mesh), cancel);
}

} // namespace

TEST_CASE("A scene marks the changed contract and whom it reaches", "[lineage][scene]") {
    const Retailer shop;
    shop.removeTotal();
    const report::ScenePtr plain = sceneOf(shop, View::Level::Products, Overlay::Off);
    CHECK(plain->marks.isEmpty());

    const report::ScenePtr scene = sceneOf(shop, View::Level::Products, Overlay::Colour);
    CHECK(scene->diagram.cards.size() == plain->diagram.cards.size());
    CHECK(scene->marks[Retailer::orders].word() == "Breaking");
    CHECK(scene->marks[Retailer::orders].removedColumns == QStringList{"total"});
    CHECK(scene->marks[Retailer::revenue].kind == ChangeMark::Kind::Affected);
    CHECK(scene->marks[Retailer::revenue].fields == QSet<QString>{"revenue.amount"});
    CHECK(scene->changeConsumers.front().key == Retailer::revenue);
    CHECK(scene->changeConsumers.back().effect == lineage::Consumer::Effect::Unaffected);

    const report::ScenePtr narrowed = sceneOf(shop, View::Level::Products, Overlay::OnlyChanged);
    CHECK(narrowed->diagram.cards.size() < plain->diagram.cards.size());
    for (const lineage::Card& card : narrowed->diagram.cards)
        CHECK(narrowed->marks.contains(card.key));
}

TEST_CASE("A domain takes the worst mark of what is in it", "[lineage][scene]") {
    const Retailer shop;
    shop.write("sales/z.odcs.yaml", test::contractText("sales.z", "{name: id}", "domain: sales"));
    CHECK(sceneOf(shop, View::Level::Domains, Overlay::Colour)->marks[lineage::domainKey("sales")].word() == "New");
    shop.removeTotal();
    const report::ScenePtr scene = sceneOf(shop, View::Level::Domains, Overlay::Colour);
    CHECK(scene->marks[lineage::domainKey("sales")].level == compat::Level::Breaking);
    CHECK(scene->marks[lineage::domainKey("finance")].kind == ChangeMark::Kind::Affected);
}

TEST_CASE("A deleted contract is marked where its consumers still name it", "[lineage][scene]") {
    const Retailer shop;
    REQUIRE(QFile::remove(shop.path(Retailer::orders)));
    const report::ScenePtr scene = sceneOf(shop, View::Level::Products, Overlay::Colour);
    const auto isDeleted = [&](const lineage::Card& card) {
        return scene->marks.value(card.key).kind == ChangeMark::Kind::Deleted;
    };
    CHECK(std::ranges::any_of(scene->diagram.cards, isDeleted));
}

TEST_CASE("A cancelled scene is not finished", "[lineage][scene]") {
    const Cancel cancel;
    cancel.request();
    CHECK_THROWS_AS(sceneOf(Retailer(), View::Level::Products, Overlay::Off, cancel), Cancelled);
}
