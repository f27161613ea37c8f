#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/explore/sketch.h"
#include "model/explore/topics.h"
#include "model/review/review.h"
#include "model/review/steps.h"

namespace mw::explore {
namespace {

using namespace lineage;
using review::ContractReview;

/// Each consumer once, at its strongest effect and with all its fields.
std::vector<Consumer> consumersOfAll(const std::vector<ContractReview>& reviews) {
    std::vector<Consumer> consumers;
    QHash<QString, size_t> listed;
    const auto strength = [](const Consumer& each) { return std::tuple(!each.isCounted(), each.effect, each.steps()); };
    for (const ContractReview& contract : reviews)
        for (const Consumer& consumer : contract.consumers) {
            if (!listed.contains(consumer.key)) {
                listed.insert(consumer.key, consumers.size());
                consumers.push_back(consumer);
            }
            Consumer& known = consumers[listed[consumer.key]];
            const QStringList fields = known.fields + consumer.fields;
            const bool isDirect = known.isDirect || consumer.isDirect;
            if (strength(consumer) < strength(known))
                known = consumer;
            known.isDirect = isDirect;
            known.fields = fields;
            known.fields.removeDuplicates();
        }
    return consumers;
}

Mark::Gravity gravityOf(compat::Level level) {
    using enum Mark::Gravity;
    return std::array{Note, Note, Good, Warning, Bad}[size_t(level)];
}

Mark markOf(const ContractReview& contract) {
    if (contract.before == nullptr || contract.after == nullptr)
        return {gravityOf(contract.level), contract.before == nullptr ? Tr::tr("New") : Tr::tr("Deleted")};
    return {gravityOf(contract.level), compat::levelLabel(contract.level)};
}

/// The rows are the base's, so a column that is gone stands where it stood. A new one comes last, with its table.
void markRow(Card& card, const compat::Change& change) {
    const Target& target = change.old.property != nullptr || change.removes() ? change.old : change.now;
    if (target.object == nullptr || (target.property == nullptr && !change.removes()))
        return;
    const QString table = target.object->name + '.';
    const QString field = target.property != nullptr ? table + target.property->path : QString();
    const auto isMeant = [&](const Row& row) {
        return field.isEmpty() ? row.subject.field.startsWith(table) : row.subject.field == field;
    };
    if (!field.isEmpty() && std::ranges::none_of(card.rows, isMeant))
        card.rows.push_back({.text = field, .aside = Tr::tr("new"), .subject = {card.key, field}});
    for (Row& row : card.rows) {
        if (!isMeant(row))
            continue;
        row.lit = true;
        row.tip = change.message();
        row.gravity = std::max(row.gravity.value_or(Mark::Gravity::Note), gravityOf(change.level));
        row.removed = row.removed || change.removes();
        if (change.old.property != nullptr || change.removes())
            row.aside = row.removed ? Tr::tr("removed") : Tr::tr("changed");
    }
}

/// Where the changes that reach anyone start in the base's graph.
std::vector<SlotId> seedsOf(const Graph& base, const std::vector<ContractReview>& reviews) {
    std::vector<SlotId> seeds;
    for (const ContractReview& contract : reviews)
        for (const review::JudgedChange& judged : contract.changes)
            if (const SlotId seed = review::reachesReaders(judged.change) ? base.slotOf(judged.change.old) : -1;
                seed >= 0)
                seeds.push_back(seed);
    return seeds;
}

Card changedCard(const Graph& base, const Graph& head, const ContractReview& contract) {
    const Graph& graph = contract.before != nullptr ? base : head;
    Card card = cardFor(graph, graph.nodeOf(contract.before != nullptr ? contract.before : contract.after));
    card.key = contract.contract().file;
    card.title = contract.contract().title();
    card.node = contract.before != nullptr ? card.node : -1;
    return card;
}

} // namespace

void answerChange(Answer& answer, const review::Baseline& baseline) {
    if (baseline.missing)
        throw Error(baseline.missing->message);
    const MeshPtr head = std::exchange(answer.mesh, baseline.mesh);
    const review::Review judged = review::reviewContracts(baseline, head, {});
    // A file that has only moved is no change to anyone.
    std::vector<ContractReview> reviews = judged.contracts;
    std::erase_if(reviews, [](const ContractReview& contract) { return contract.changes.empty(); });
    answer.consumers = consumersOfAll(reviews);
    answer.title = Tr::tr("Who breaks with my change?");
    answer.summary = reachSummary(answer.consumers);
    answer.about = {.title = Tr::tr("Your working change"),
                    .lines = {Tr::tr("Compared with %1.").arg(baseline.title())}};
    for (const review::BlindSpot& spot : judged.blindSpots)
        if (spot.counts)
            answer.caveats << spot.phrase.text();

    // A changed contract that another change reaches stands among the consumers.
    const Graph& base = Graph::of(*baseline.mesh);
    QSet<QString> reached;
    for (const Consumer& consumer : affectedAmong(answer.consumers))
        reached << consumer.key;
    Sketch sketch(*baseline.mesh, answer.question.filter);
    for (const ContractReview& contract : reviews)
        if (!reached.contains(contract.contract().file))
            sketch.add(changedCard(base, Graph::of(*head), contract));
    sketch.addConsumers(answer.consumers, Direction::Downstream);
    std::vector<int> cards;
    for (const ContractReview& contract : reviews)
        if (const int card = cards.emplace_back(sketch.add(changedCard(base, Graph::of(*head), contract)));
            sketch.card(card).node >= 0)
            sketch.addAllRows(card);
    std::vector<SlotId> seeds = seedsOf(base, reviews);
    const auto wholes = std::ranges::stable_partition(seeds, [&](SlotId seed) { return base.slot(seed).parent >= 0; });
    sketch.addEdges(Impact(base, {{seeds.begin(), wholes.begin()}}), true);
    sketch.addEdges(Impact(base, {{wholes.begin(), wholes.end()}}), false);
    answer.picture = {sketch.finish(), distanceHeadings(Tr::tr("Changed"))};

    for (Card& card : answer.picture.whole.cards)
        if (!card.mark)
            card.mark = Mark{Mark::Gravity::Warning, Tr::tr("Affected")};
    for (size_t i = 0; i < reviews.size(); ++i) {
        Card& card = answer.picture.whole.cards[cards[i]];
        card.mark = markOf(reviews[i]);
        for (const review::JudgedChange& change : reviews[i].changes)
            markRow(card, change.change);
    }
}

} // namespace mw::explore
