#include "model/explore/answer.h"
#include "model/explore/keys.h"
#include "model/explore/wiring.h"
#include "tests/support/check.h"
#include "tests/support/retailer.h"
#include "tests/support/tangled_mesh.h"

using namespace mw;
using explore::Framing;
using explore::Topic;
using lineage::Card;
using lineage::Diagram;

namespace {

QString linkFlawAt(const Diagram& placed, int index) {
    const Card& card = placed.cards[index];
    bool isJoined = card.step == 0 || card.isOpen;
    for (const lineage::Link& link : placed.links) {
        const bool isInTrunk = placed.cards[link.to].step == placed.cards[link.from].step + 1;
        const bool isItsOwn = link.from == index || link.to == index;
        isJoined = isJoined || (isItsOwn && (isInTrunk || !link.isBundled));
        for (size_t i = 0; i + 3 < link.curve.size() && !isItsOwn; i += 3)
            if (card.box.contains((link.curve[i] + 3 * link.curve[i + 1] + 3 * link.curve[i + 2] + link.curve[i + 3]) /
                                  8))
                return " has a link behind it";
    }
    return isJoined ? "" : " is joined to nothing";
}

/// What is wrong with an arrangement; empty when nothing is.
QString flawOf(const Diagram& whole, const Diagram& placed) {
    std::vector<int> times(whole.cards.size());
    for (const Card& card : placed.cards) {
        for (const int member : card.isOpen ? std::vector<int>() : card.members)
            ++times[member];
        for (const Card& other : placed.cards)
            if (&other != &card && other.box.intersects(card.box))
                return card.title + " overlaps " + other.title;
    }
    for (int i = 0; i < int(placed.cards.size()); ++i)
        if (const QString flaw = linkFlawAt(placed, i); !flaw.isEmpty())
            return placed.cards[i].title + flaw;
    return std::ranges::count(times, 1) == qsizetype(times.size()) ? "" : "a card is lost, or there twice";
}

/// The cards of `before` that have moved, although they are not below the fold in its column.
QStringList jumped(const Diagram& before, const Diagram& after, const Card& fold) {
    QStringList keys;
    for (const Card& card : before.cards) {
        const bool mayMove = card.step == fold.step && card.box.top() > fold.box.top();
        if (const int now = after.cardWithKey(card.key); !mayMove && (now < 0 || after.cards[now].box != card.box))
            keys << card.key;
    }
    return keys;
}

explore::AnswerPtr impactOfHub(int consumers, int domains, const explore::Filter& filter = {}) {
    QList<QByteArray> texts{test::contractText("hub.hub", "{name: x}")};
    for (int i = 0; i < consumers; ++i)
        texts << test::productText(QString("d%1.p%2").arg(i % domains).arg(i), "{name: in, contractId: hub.hub}");
    return explore::answer(test::meshOfTexts(texts), {.topic = Topic::Impact, .subject = {"0.yaml"}, .filter = filter},
                           {});
}

} // namespace

TEST_CASE("Any picture fits its room, loses no card, and unfolds without a jump", "[explore]") {
    std::minstd_rand dice(16);
    for (int round = 0; round < 24; ++round) {
        INFO("round " << round);
        const int domains = 1 + int(dice() % 40);
        const MeshPtr mesh = test::tangledMesh(dice, 10 + int(dice() % 150), domains);
        const auto topic = std::array{Topic::Impact, Topic::Sources, Topic::Domain}[round % 3];
        const explore::AnswerPtr answer = explore::answer(mesh, {.topic = topic, .domain = "d0"}, {});
        const explore::Picture& picture = answer->picture;
        const int height = 380 + int(dice() % 500);
        Framing framing{QSizeF(700 + int(dice() % 900), height)};
        Diagram placed = explore::arrange(picture, framing);
        REQUIRE(flawOf(picture.whole, placed) == "");
        CHECK(placed.bounds.size() == framing.room);

        for (int click = 0; click < 4; ++click) {
            const auto fold = std::ranges::find_if(
                placed.cards, [](const Card& card) { return card.kind == Card::Kind::Fold && !card.isOpen; });
            if (fold == placed.cards.end())
                break;
            framing.unfolded << fold->key;
            const Diagram opened = explore::arrange(picture, framing);
            CHECK(jumped(placed, opened, *fold) == QStringList());
            CHECK(opened.cards.size() > placed.cards.size());
            placed = opened;
            REQUIRE(flawOf(picture.whole, placed) == "");
        }

        const int chosen = int(dice() % picture.whole.cards.size());
        placed = explore::arrange(picture, explore::choosing(picture, framing, picture.whole.cards[chosen].key));
        REQUIRE(flawOf(picture.whole, placed) == "");
        const std::vector<int> path = explore::pathTo(picture.whole, chosen);
        CHECK(picture.whole.cards[path.front()].step == 0);
        for (const int card : path.size() <= 8 ? path : std::vector{chosen})
            CHECK(placed.cards.at(size_t(placed.cardWithKey(picture.whole.cards[card].key))).lit);
    }
}

TEST_CASE("A hub's folds count all its consumers, and neighbours differ in hue", "[explore]") {
    const explore::AnswerPtr answer = impactOfHub(1000, 40);
    const Diagram placed = explore::arrange(answer->picture, {QSizeF(960, 540)});
    int counted = 0;
    for (size_t i = 1; i < placed.cards.size(); ++i) {
        counted += QString(placed.cards[i].state).remove(',').toInt();
        CHECK(placed.cards[i].hue != placed.cards[i - 1].hue);
        CHECK(placed.cards[i].hue != placed.cards[0].hue);
    }
    CHECK(counted == 1000);
    CHECK(placed.cards.back().title == "25 more domains");
    CHECK(placed.groups.at(0).title == "Direct  ·  1,000");
}

TEST_CASE("A large fold opens a page at a time, and a filter counts what it hides", "[explore]") {
    const explore::AnswerPtr answer = impactOfHub(500, 2, {.domain = "d1"});
    CHECK(answer->summary.endsWith("The filter hides 250."));
    Framing framing{QSizeF(960, 540)};
    for (const size_t cards : {17, 118, 218, 253}) {
        const Diagram placed = explore::arrange(answer->picture, framing);
        REQUIRE(placed.cards.size() == cards);
        CHECK(placed.cards.back().state == "250");
        framing.unfolded << placed.cards[cards - 2].key;
    }
}

TEST_CASE("The diagram of keys puts a table right of those that it points to", "[explore]") {
    const MeshPtr mesh = test::meshOfTexts(
        {test::contractText(
             "a", "{name: k, relationships: [{to: b.t.id}]}, {name: lost, relationships: [{to: no.such.key}]}"),
         test::contractText("b", "{name: id}, {name: other}")});
    const explore::KeysPicture keys = explore::keysOf(*mesh, *mesh->contractFor("a"));
    const Diagram& whole = keys.picture.whole;
    REQUIRE(whole.cards.size() == 3);
    CHECK(whole.cards[1].step < whole.cards[0].step);
    CHECK(whole.cards[1].rows.size() == 1);
    CHECK(keys.tables[whole.cards[1].key] == lineage::Subject{"1.yaml", "t"});
    CHECK(whole.cards[2].lacksContract());
}

TEST_CASE("A long chain stays a chain, and choosing its far end keeps the picture in its room", "[explore]") {
    QList<QByteArray> texts{test::contractText("d0.c0", "{name: v}")};
    for (int i = 1; i < 30; ++i)
        texts << test::contractText(
            QString("d%1.c%2").arg(i % 3).arg(i),
            QString("{name: v, transformSourceObjects: [d%1.c%2.t.v]}").arg((i - 1) % 3).arg(i - 1));
    const explore::AnswerPtr answer =
        explore::answer(test::meshOfTexts(texts), {.topic = Topic::Impact, .subject = {"0.yaml"}}, {});
    const Framing framing{QSizeF(960, 540)};
    const Diagram placed = explore::arrange(answer->picture, framing);
    REQUIRE(flawOf(answer->picture.whole, placed) == "");
    CHECK(placed.cards.at(4).title == "d1.c4");
    CHECK(placed.cards.back().title == "Further away");
    CHECK(std::ranges::none_of(placed.links, &lineage::Link::isBundled));
    CHECK(explore::arrange(answer->picture, explore::choosing(answer->picture, framing, "29.yaml")).bounds.size() ==
          framing.room);
}
