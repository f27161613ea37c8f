#include "model/explore/wiring.h"

#include <set>

namespace mw::explore {
namespace {

using lineage::Card;
using lineage::Diagram;
using lineage::Link;
using lineage::Row;

/// More links than this between two columns, or around them, cannot be followed by eye.
constexpr size_t mostCurves = 22, mostDetours = 12;

bool isTangled(const std::vector<Link*>& links) {
    constexpr int mostCrossings = 14;
    if (links.size() > mostCurves)
        return true;
    int crossings = 0;
    for (const Link* a : links)
        for (const Link* b : links)
            crossings +=
                a->curve.front().y() < b->curve.front().y() && a->curve.back().y() > b->curve.back().y() ? 1 : 0;
    return crossings > mostCrossings;
}

/// The links of the domain in the middle spread over its head, each towards its other end.
double anchorOf(const Card& card, int row, const Link& link, const Card& other) {
    const double lean = link.weight > 0 && card.step == 0 ? (other.rowY(-1) - card.rowY(-1)) / 20 : 0;
    return card.rowY(row) + std::clamp(lean, -14.0, 14.0);
}

/// Continues a curve to `end`, level at both ends.
void curveTo(std::vector<QPointF>& curve, const QPointF& end) {
    const QPointF reach(std::clamp((end.x() - curve.back().x()) * 0.55, -90.0, 90.0), 0);
    curve.insert(curve.end(), {curve.back() + reach, end - reach, end});
}

bool isClosed(const Card& card) {
    return !card.isOpen;
}

/// A row that is left out is reached at the line that counts it.
int shownRow(const Card& shown, const Card& original, int row) {
    if (row < 0 || shown.rows.empty())
        return -1;
    const auto found = std::ranges::find(shown.rows, original.rows[row].subject, &Row::subject);
    if (found != shown.rows.end())
        return int(found - shown.rows.begin());
    return shown.rows.back().kind == Row::Kind::More ? int(shown.rows.size()) - 1 : -1;
}

class Wiring {
public:
    Wiring(Diagram& placed, const Diagram& whole, const QString& chosen)
        : placed_(placed), whole_(whole), shownAs_(whole.cards.size(), -1), chosen_(placed.cardWithKey(chosen)) {
        for (int i = 0; i < int(placed.cards.size()); ++i)
            for (const int member : isClosed(placed.cards[i]) ? placed.cards[i].members : std::vector<int>())
                shownAs_[member] = i;
        const std::vector<int> path = pathTo(whole, whole.cardWithKey(chosen));
        for (size_t i = 1; i < path.size(); ++i)
            path_.insert(std::minmax(path[i - 1], path[i]));
        const auto isLit = [&](int card) {
            return path_.empty() ? whole.cards[card].lit : std::ranges::count(path, card) > 0;
        };
        for (Card& card : placed.cards) {
            card.lit = isClosed(card) && !card.isFilteredOut && std::ranges::any_of(card.members, isLit);
            columns_[card.step] |= card.box;
        }
    }

    void run() {
        mergeLinks();
        for (Link& link : placed_.links)
            link.curve = curveOf(link);
        bundle();
    }

private:
    void mergeLinks() {
        std::map<std::array<int, 4>, size_t> known;
        for (const Link& original : whole_.links) {
            Link fresh{shownAs_[original.from], shownAs_[original.to], -1, -1, original.style};
            fresh.fromRow = shownRow(placed_.cards[fresh.from], whole_.cards[original.from], original.fromRow);
            fresh.toRow = shownRow(placed_.cards[fresh.to], whole_.cards[original.to], original.toRow);
            if (fresh.from == fresh.to && fresh.fromRow == fresh.toRow)
                continue;
            const auto [at, isNew] =
                known.try_emplace({fresh.from, fresh.to, fresh.fromRow, fresh.toRow}, placed_.links.size());
            if (isNew)
                placed_.links.push_back(fresh);
            Link& link = placed_.links[at->second];
            link.style = std::min(link.style, original.style);
            link.inCycle = link.inCycle || original.inCycle;
            link.lit =
                link.lit || (path_.empty() ? original.lit : path_.contains(std::minmax(original.from, original.to)));
            link.weight += original.weight;
            link.edges.insert(link.edges.end(), original.edges.begin(), original.edges.end());
        }
    }

    /// Within a column it goes round on the side away from the subject.
    std::vector<QPointF> curveOf(const Link& link) const {
        const Card& from = placed_.cards[link.from];
        const Card& to = placed_.cards[link.to];
        const bool isForward = from.box.right() < to.box.left();
        const bool isLoop = !isForward && to.box.right() > from.box.left();
        const bool leavesRight = isLoop ? from.step >= 0 : isForward;
        const bool entersRight = isLoop == leavesRight;
        const QPointF start(leavesRight ? from.box.right() : from.box.left(), anchorOf(from, link.fromRow, link, to));
        const QPointF end(entersRight ? to.box.right() : to.box.left(), anchorOf(to, link.toRow, link, from));
        if (isLoop) {
            const QPointF bulge(std::min(36.0, 22 + std::abs(end.y() - start.y()) / 12) * (leavesRight ? 1 : -1), 0);
            return {start, start + bulge, end + bulge, end};
        }
        std::vector<QPointF> curve{start};
        if (const QRectF between = cardsBetween(from.step, to.step); !between.isNull()) {
            // Behind a card it would seem to come out of it.
            constexpr double clearance = 4;
            const bool goesOver = start.y() + end.y() < between.top() + between.bottom();
            const double lane = goesOver ? between.top() - clearance : between.bottom() + clearance;
            curveTo(curve, {isForward ? between.left() : between.right(), lane});
            curveTo(curve, {isForward ? between.right() : between.left(), lane});
        }
        curveTo(curve, end);
        return curve;
    }

    QRectF cardsBetween(int oneColumn, int other) const {
        QRectF box;
        for (const auto& [column, cards] : columns_)
            if (column > std::min(oneColumn, other) && column < std::max(oneColumn, other))
                box |= cards;
        return box;
    }

    void bundle() {
        std::map<int, std::vector<Link*>> byGap;
        std::vector<Link*> detours;
        for (Link& link : placed_.links)
            if (const int step = placed_.cards[link.from].step; placed_.cards[link.to].step == step + 1)
                byGap[step].push_back(&link);
            else
                detours.push_back(&link);
        for (const auto& [step, links] : byGap)
            if (links.front()->weight == 0 && isTangled(links)) {
                addTrunk(links);
                hideUnchosen(links);
            }
        if (detours.size() > mostDetours) {
            hideUnchosen(detours);
            keepEachCardJoined(detours);
        }
    }

    /// A card that no link from the column before it reaches keeps the detour from the card before it on its way.
    void keepEachCardJoined(const std::vector<Link*>& detours) const {
        const auto outerEnd = [&](const Link& link) { return placed_.cards[link.from].step < 0 ? link.from : link.to; };
        QSet<int> joined;
        for (const Link& link : placed_.links)
            if (placed_.cards[link.to].step == placed_.cards[link.from].step + 1)
                joined << outerEnd(link);
        const auto join = [&](Link& link, int card, int before) {
            const auto comesThisWay = [&](int member) {
                const int via = whole_.cards[member].via();
                return via >= 0 && shownAs_[via] == before;
            };
            if (!joined.contains(card) && std::ranges::any_of(placed_.cards[card].members, comesThisWay)) {
                link.isBundled = false;
                joined << card;
            }
        };
        // A link may point against the way, as from a product to the contract through which it is reached.
        for (Link* link : detours) {
            join(*link, link->to, link->from);
            join(*link, link->from, link->to);
        }
    }

    void addTrunk(const std::vector<Link*>& links) {
        std::map<double, QPointF> from, to;
        for (const Link* link : links) {
            from[link->curve.front().y()] = link->curve.front();
            to[link->curve.back().y()] = link->curve.back();
        }
        lineage::Trunk trunk{(from.begin()->second.x() + to.begin()->second.x()) / 2 - 4};
        for (const auto& [y, point] : from)
            trunk.from.push_back(point);
        for (const auto& [y, point] : to)
            trunk.to.push_back(point);
        trunk.lit = path_.empty() && links.front()->lit;
        placed_.trunks.push_back(std::move(trunk));
    }

    void hideUnchosen(const std::vector<Link*>& links) const {
        const bool isSubjectChosen = chosen_ >= 0 && placed_.cards[chosen_].step == 0;
        for (Link* link : links) {
            const bool isOfChosen = !isSubjectChosen && (link->from == chosen_ || link->to == chosen_);
            link->isBundled = !isOfChosen && !(link->lit && !path_.empty());
        }
    }

    Diagram& placed_;
    const Diagram& whole_;
    std::vector<int> shownAs_;
    int chosen_;
    std::map<int, QRectF> columns_;
    std::set<std::pair<int, int>> path_;
};

} // namespace

std::vector<int> pathTo(const Diagram& whole, int card) {
    if (card < 0)
        return {};
    std::vector<int> path = whole.cards[card].way;
    path.push_back(card);
    return path;
}

void wire(Diagram& placed, const Diagram& whole, const QString& chosen) {
    Wiring(placed, whole, chosen).run();
}

void separateHues(Diagram& placed) {
    QHash<QString, QSet<QString>> touching;
    const auto touch = [&](const Card& a, const Card& b) {
        touching[a.domain] << b.domain;
        touching[b.domain] << a.domain;
    };
    for (size_t i = 1; i < placed.cards.size(); ++i)
        if (placed.cards[i - 1].step == placed.cards[i].step)
            touch(placed.cards[i - 1], placed.cards[i]);
    for (const Link& link : placed.links)
        if (!link.isBundled)
            touch(placed.cards[link.from], placed.cards[link.to]);

    QHash<QString, int> hues;
    const auto freeHue = [&](const Card& card) {
        std::array<int, hueCount> uses{};
        for (const QString& other : touching.value(card.domain))
            if (hues.contains(other))
                ++uses[hues[other]];
        return uses[card.hue] == 0 ? card.hue : int(std::ranges::min_element(uses) - uses.begin());
    };
    // The subject has the most neighbours, and keeps its hue.
    for (const bool isSubject : {true, false})
        for (Card& card : placed.cards) {
            if (card.hue < 0 || (card.step == 0) != isSubject)
                continue;
            if (!hues.contains(card.domain))
                hues.insert(card.domain, freeHue(card));
            card.hue = hues[card.domain];
        }
}

} // namespace mw::explore
