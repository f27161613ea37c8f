#include "model/explore/picture.h"

#include "model/explore/column_plan.h"
#include "model/explore/wiring.h"

#include <QLocale>

#include <set>

namespace mw::explore {
namespace {

using lineage::Card;
using lineage::Diagram;

constexpr double sideMargin = 30, topMargin = 8, bottomMargin = 10, headingHeight = 18;
constexpr double narrowestCard = 172, widestCard = 232, narrowestGap = 46, widestGap = 150;

struct CardColumn {
    int step = 0;
    bool holdsLaterSteps = false;
    std::vector<int> members;
};

/// By their place from the subject's, at 0. The outermost on each side takes all steps for which there is no room.
std::map<int, CardColumn> columnsOf(const Diagram& whole, double width) {
    std::set<int> before, after;
    for (const Card& card : whole.cards)
        if (card.step != 0)
            (card.step < 0 ? before : after).insert(std::abs(card.step));
    const int fitting = int((width - 2 * sideMargin + narrowestGap) / (narrowestCard + narrowestGap));
    const int eachSide = std::max(1, (fitting - 1) / (before.empty() || after.empty() ? 1 : 2));
    std::map<int, int> places{{0, 0}};
    for (const int side : {-1, 1})
        for (int place = 0; const int step : side < 0 ? before : after)
            places[side * step] = side * std::min(++place, eachSide);

    std::map<int, CardColumn> columns;
    for (int i = 0; i < int(whole.cards.size()); ++i) {
        const int step = whole.cards[i].step;
        CardColumn& column = columns.try_emplace(places[step], CardColumn{step}).first->second;
        column.holdsLaterSteps = column.holdsLaterSteps || step != column.step;
        column.step = std::abs(step) < std::abs(column.step) ? step : column.step;
        column.members.push_back(i);
    }
    return columns;
}

/// From the subject outwards, each card is ranked as the one before it on its path, so that few links cross.
void orderColumns(const Diagram& whole, std::map<int, CardColumn>& columns) {
    std::map<int, std::vector<int>> byDistance;
    for (int i = 0; i < int(whole.cards.size()); ++i)
        byDistance[std::abs(whole.cards[i].step)].push_back(i);
    std::vector<int> ranks(whole.cards.size());
    for (int rank = 0; auto& [distance, cards] : byDistance) {
        std::ranges::stable_sort(cards, {},
                                 [&](int i) { return whole.cards[i].way.empty() ? 0 : ranks[whole.cards[i].via()]; });
        for (const int card : cards)
            ranks[card] = ++rank;
    }
    for (auto& [place, column] : columns)
        std::ranges::sort(column.members, {}, [&](int i) { return ranks[i]; });
}

} // namespace

int usualHue(const Mesh& mesh, const QString& domain) {
    if (domain.isEmpty())
        return -1;
    const qsizetype known = mesh.domains().indexOf(domain);
    return int((known >= 0 ? size_t(known) : qHash(domain, 0)) % hueCount);
}

Diagram arrange(const Picture& picture, const Framing& framing) {
    Diagram placed;
    placed.bounds = {QPointF(), framing.room};
    std::map<int, CardColumn> columns = columnsOf(picture.whole, framing.room.width());
    if (columns.empty())
        return placed;
    orderColumns(picture.whole, columns);

    const auto count = double(columns.size());
    const double usable = framing.room.width() - 2 * sideMargin;
    const double width = std::clamp((usable - (count - 1) * narrowestGap) / count, narrowestCard, widestCard);
    const double gap = std::clamp((usable - count * width) / std::max(count - 1, 1.0), narrowestGap, widestGap);
    const double heading = picture.headingOf ? headingHeight : 0;
    const double height = framing.room.height() - topMargin - bottomMargin - heading;
    std::map<int, ColumnPlan> plans;
    double tallest = 0;
    for (const auto& [place, column] : columns)
        tallest = std::max(
            tallest,
            plans.try_emplace(place, picture, framing, column.step, column.members, height).first->second.height());

    const double top = topMargin + std::round(std::max(0.0, height - tallest) * 0.4);
    double x = sideMargin + std::max(0.0, usable - count * width - (count - 1) * gap) / 2;
    for (const auto& [place, column] : columns) {
        const ColumnPlan& plan = plans.at(place);
        if (const QString name = picture.headingOf ? picture.headingOf(column.step, column.holdsLaterSteps) : QString();
            !name.isEmpty())
            placed.groups.push_back({name + "  ·  " + QLocale().toString(countOf(picture.whole, column.members)),
                                     {std::round(x), top, std::round(width + gap - 8), heading}});
        double y = top + heading + std::round(std::max(0.0, std::min(tallest, height) - plan.height()) / 2);
        for (Card& card : plan.cards()) {
            card.step = place;
            card.box = {std::round(x), y + ColumnPlan::gapAbove(card), std::round(width), card.height()};
            y = card.box.bottom();
            placed.bounds |= card.box.adjusted(0, 0, sideMargin - 2, bottomMargin - 1);
            placed.cards.push_back(std::move(card));
        }
        x += width + gap;
    }
    wire(placed, picture.whole, framing.chosen);
    separateHues(placed);
    return placed;
}

Framing choosing(const Picture& picture, Framing framing, const QString& key) {
    framing.chosen = key;
    // The middle of a long path is lit through its folds, or the picture would outgrow its room.
    constexpr qsizetype mostAtEachEnd = 4;
    std::vector<int> path = pathTo(picture.whole, picture.whole.cardWithKey(key));
    if (std::ssize(path) > 2 * mostAtEachEnd)
        path.erase(path.begin() + mostAtEachEnd, path.end() - mostAtEachEnd);
    const auto hiddenOfPath = [&] {
        const Diagram placed = arrange(picture, framing);
        QSet<QString> hidden;
        for (const int card : path)
            if (const QString& wanted = picture.whole.cards[card].key; placed.cardWithKey(wanted) < 0)
                hidden << wanted;
        return hidden;
    };
    // What is in sight stays where it is.
    if (hiddenOfPath().isEmpty())
        return framing;
    framing.pinned.clear();
    for (QSet<QString> hidden = hiddenOfPath(); !hidden.isEmpty(); hidden = hiddenOfPath())
        framing.pinned += hidden;
    return framing;
}

} // namespace mw::explore
