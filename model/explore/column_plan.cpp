#include "model/explore/column_plan.h"

#include "model/base/tr.h"
#include "model/lineage/view/domain_map.h"

#include <QLocale>

namespace mw::explore {
namespace {

using lineage::Card;
using lineage::Row;

constexpr double fullHead = 44, fullGap = 12;
constexpr double lineHead = 26, lineGap = 5, linePitch = lineHead + lineGap;

/// The indexes of the columns to show, in their order: the lit ones, and the others if they are few or `withSpare`.
std::vector<int> columnsToShow(const Card& card, int most, bool withSpare) {
    constexpr size_t fewColumns = 10;
    std::vector<int> columns;
    for (int i = 0; i < int(card.rows.size()); ++i)
        if (card.rows[i].kind == Row::Kind::Column)
            columns.push_back(i);
    const size_t all = columns.size();
    const size_t lit = all - std::ranges::stable_partition(columns, [&](int i) { return card.rows[i].lit; }).size();
    const size_t wanted = std::min(lit == 0 || all <= fewColumns || withSpare ? all : lit, size_t(most));
    // A line that says "1 more" could as well show it.
    columns.resize(wanted + 1 == all && most > 0 ? all : wanted);
    std::ranges::sort(columns);
    return columns;
}

/// Each column comes below the name of its table, and the last row counts those that are left out.
std::vector<Row> rowsToShow(const Card& card, int most, bool withSpare) {
    const std::vector<int> columns = columnsToShow(card, most, withSpare);
    std::vector<Row> rows;
    const Row* table = nullptr;
    int hidden = 0;
    for (int i = 0; i < int(card.rows.size()); ++i) {
        const Row& row = card.rows[i];
        if (row.kind == Row::Kind::Table) {
            table = &row;
        } else if (std::ranges::binary_search(columns, i)) {
            if (table != nullptr)
                rows.push_back(*std::exchange(table, nullptr));
            rows.push_back(row);
        } else {
            ++hidden;
        }
    }
    if (hidden > 0 && most > 0)
        rows.push_back({Row::Kind::More, Tr::tr("%L1 more").arg(hidden)});
    return rows;
}

/// The worst mark inside, unless it is a mere note that not all of them have.
std::optional<lineage::Mark> markOfAll(const lineage::Diagram& whole, const std::vector<int>& members) {
    std::optional<lineage::Mark> worst;
    size_t count = 0;
    for (const int member : members) {
        const auto& mark = whole.cards[member].mark;
        if (mark && (!worst || mark->gravity > worst->gravity)) {
            worst = mark;
            count = 0;
        }
        count += mark && mark->gravity == worst->gravity ? 1 : 0;
    }
    const bool tells = worst && (worst->gravity >= lineage::Mark::Gravity::Warning || count == members.size());
    return tells ? worst : std::nullopt;
}

} // namespace

qsizetype countOf(const lineage::Diagram& whole, const std::vector<int>& members) {
    return std::ranges::count_if(members, [&](int member) { return !whole.cards[member].isOnlyOnTheWay; });
}

ColumnPlan::ColumnPlan(const Picture& picture, const Framing& framing, int step, const std::vector<int>& members,
                       double room)
    : picture_(picture), framing_(framing), step_(step) {
    for (const int member : members) {
        const Card& card = picture.whole.cards[member];
        (card.isFilteredOut && !framing.pinned.contains(card.key) ? filteredOut_ : shown_).push_back(member);
    }
    const double reserved = filteredOut_.empty() ? 0 : linePitch;
    if (!tryCards(room - reserved))
        planFolds(room - reserved);
    height_ += reserved;
}

double ColumnPlan::gapAbove(const Card& card) {
    return card.headHeight == fullHead ? fullGap : lineGap;
}

double ColumnPlan::heightOf(int index, int mostRows) const {
    const size_t rows = rowsToShow(picture_.whole.cards[index], mostRows, !picture_.folds).size();
    return fullGap + fullHead + (rows == 0 ? 0 : double(rows) * Card::rowHeight + 8);
}

bool ColumnPlan::tryCards(double room) {
    if (picture_.folds && double(shown_.size()) * linePitch > room)
        return false;
    for (const int mostRows : {30, 20, 14, 10, 6, 3, 2, 1, 0}) {
        mostRows_ = mostRows;
        height_ = 0;
        for (const int member : shown_)
            height_ += heightOf(member, mostRows);
        if (height_ <= room || (!picture_.folds && mostRows <= 10))
            return true;
    }
    asLines_ = true;
    height_ = double(shown_.size()) * linePitch;
    return true;
}

/// Folding a chain by domain would tear it apart.
bool ColumnPlan::isChain() const {
    QSet<int> steps;
    for (const int member : shown_)
        steps << picture_.whole.cards[member].step;
    return size_t(steps.size()) * 2 > shown_.size();
}

void ColumnPlan::planFolds(double room) {
    mostRows_ = 1;
    const bool asChain = isChain();
    QHash<QString, size_t> known;
    for (const int member : std::exchange(shown_, {})) {
        const Card& card = picture_.whole.cards[member];
        const QString domain = asChain ? QString() : card.domain;
        if (!known.contains(domain)) {
            known.insert(domain, bunches_.size());
            bunches_.push_back({.domain = domain, .isChain = asChain});
        }
        Bunch& bunch = bunches_[known[domain]];
        ++bunch.size;
        (framing_.pinned.contains(card.key) ? shown_ : bunch.members).push_back(member);
    }
    std::erase_if(bunches_, [](const Bunch& bunch) { return bunch.members.empty(); });
    std::ranges::stable_sort(bunches_, std::greater(), &Bunch::size);
    height_ = 0;
    for (const int member : shown_)
        height_ += heightOf(member, mostRows_);
    if (height_ > room / 2) {
        asLines_ = true;
        height_ = double(shown_.size()) * linePitch;
    }

    const int lines = std::max(2, int((room - height_) / linePitch));
    if (int(bunches_.size()) > lines) {
        rest_.assign(bunches_.begin() + lines - 1, bunches_.end());
        bunches_.resize(lines - 1);
    } else {
        spreadSmallest(lines - int(bunches_.size()));
    }
    for (const Bunch& bunch : bunches_)
        height_ += linePitch * double(std::min(bunch.spread + 1, bunch.members.size()));
    height_ += rest_.empty() ? 0 : linePitch;
}

/// A column of one bunch shows as much of it as there is room for.
void ColumnPlan::spreadSmallest(int spareLines) {
    if (bunches_.size() == 1)
        bunches_.front().spread = size_t(spareLines);
    for (auto bunch = bunches_.rbegin(); bunch != bunches_.rend(); ++bunch) {
        spareLines -= int(bunch->members.size()) - 1;
        if (spareLines >= 0)
            bunch->spread = bunch->members.size();
    }
}

Card ColumnPlan::fullCard(int index, int mostRows) const {
    Card card = picture_.whole.cards[index];
    card.members = {index};
    card.headHeight = fullHead;
    std::vector<Row> rows = rowsToShow(card, mostRows, !picture_.folds);
    if (const int columns = int(std::ranges::count(card.rows, Row::Kind::Column, &Row::kind));
        rows.empty() && columns > 0)
        card.state = Tr::tr("%Ln column(s)", nullptr, columns);
    if (!rows.empty() && rows.back().kind == Row::Kind::More && framing_.unfolded.contains(rowsKey(card.key)))
        card.rows.push_back({Row::Kind::Fewer, Tr::tr("Show fewer")});
    else
        card.rows = std::move(rows);
    return card;
}

Card ColumnPlan::lineCard(int index) const {
    Card card = fullCard(index, 0);
    card.headHeight = lineHead;
    return card;
}

Card ColumnPlan::foldCard(const QString& name, const QString& title, const std::vector<int>& members) const {
    Card fold{Card::Kind::Fold, QString("fold:%1:%2").arg(QString::number(step_), name), -1, title};
    fold.mark = markOfAll(picture_.whole, members);
    fold.state = QLocale().toString(countOf(picture_.whole, members));
    fold.members = members;
    fold.isOpen = framing_.unfolded.contains(fold.key);
    fold.headHeight = lineHead;
    return fold;
}

/// Each click on the last line of a large one shows another page of it.
void ColumnPlan::addBunch(const Bunch& bunch, std::vector<Card>& cards) const {
    constexpr int page = 100;
    auto next = bunch.members.begin();
    const auto addLines = [&](qsizetype most) {
        for (; next != bunch.members.end() && most > 0; --most)
            cards.push_back(lineCard(*next++));
    };
    addLines(qsizetype(bunch.members.size() == 1 ? 1 : bunch.spread));
    const auto firstFolded = next;
    const QString domain = lineage::domainTitle(bunch.domain);
    const QString more = bunch.isChain ? Tr::tr("Further away") : Tr::tr("More in %1").arg(domain);
    for (QString name = "domain:" + bunch.domain; next != bunch.members.end(); name.prepend('+')) {
        const bool isFirst = next == firstFolded;
        Card fold = foldCard(name, next == bunch.members.begin() ? domain : more, {next, bunch.members.end()});
        fold.domain = bunch.domain;
        fold.hue = bunch.isChain ? -1 : picture_.whole.cards[*next].hue;
        if (isFirst || !fold.isOpen)
            cards.push_back(fold);
        if (!fold.isOpen)
            return;
        addLines(page);
    }
}

void ColumnPlan::addRest(std::vector<Card>& cards) const {
    std::vector<int> members;
    for (const Bunch& bunch : rest_)
        members.insert(members.end(), bunch.members.begin(), bunch.members.end());
    cards.push_back(foldCard("rest", Tr::tr("%Ln more domain(s)", nullptr, int(rest_.size())), members));
    // Where each domain is one card, its title has counted them.
    if (picture_.whole.cards[members.front()].kind == Card::Kind::Domain)
        cards.back().state.clear();
    if (!cards.back().isOpen)
        return;
    for (const Bunch& bunch : rest_)
        addBunch(bunch, cards);
}

std::vector<Card> ColumnPlan::cards() const {
    std::vector<Card> cards;
    cards.reserve(shown_.size());
    for (const int member : shown_)
        cards.push_back(asLines_ ? lineCard(member) : fullCard(member, mostRows_));
    for (const Bunch& bunch : bunches_)
        addBunch(bunch, cards);
    if (!rest_.empty())
        addRest(cards);
    if (!filteredOut_.empty()) {
        cards.push_back(foldCard("filter", Tr::tr("Hidden by the filter"), filteredOut_));
        cards.back().isFilteredOut = true;
    }
    return cards;
}

} // namespace mw::explore
