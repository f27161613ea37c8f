#include "model/lineage/subscriptions.h"
#include "model/review/steps.h"

namespace mw::review {
namespace {

lineage::SlotId seedOf(const lineage::Graph& graph, const compat::Change& change, const Contract& before) {
    // Something added reaches those who take its whole object.
    if (change.now.property && !change.old.property)
        return graph.slotOf(change.now);
    const lineage::SlotId slot = graph.slotOf(change.old);
    return slot >= 0 ? slot : graph.slotOf({&before});
}

QList<Phrase> brokenExpectationsOf(const Mesh& head, const ContractReview& review) {
    QList<Phrase> broken;
    for (const Product* product : head.products())
        for (const InputPort* port : lineage::portsOf(*product)) {
            if (port->expects.empty() || port->approval != InputPort::Approval::Approved ||
                head.contractFor(port->contractId, port->version) != review.after)
                continue;
            for (const Sla& expected : port->expects)
                if (const Phrase gap = lineage::unmetExpectation(*review.after, expected);
                    !gap.isEmpty() && lineage::unmetExpectation(*review.before, expected).isEmpty())
                    broken << Phrase::untranslated("%1 %2.").arg(product->id, gap);
        }
    return broken;
}

void findConsumersOf(Sides& sides, ContractReview& review) {
    if (review.before && review.after)
        review.brokenExpectations = brokenExpectationsOf(sides.head, review);
    std::vector<lineage::SlotId> seeds;
    for (JudgedChange& judged : review.changes) {
        if (judged.change.level < compat::Level::Risky && !judged.change.removes())
            continue;
        judged.seed = seedOf(sides.graph(), judged.change, *review.before);
        seeds.push_back(*judged.seed);
    }
    if (!seeds.empty())
        review.consumers = lineage::consumersOf(sides.graph(), {seeds});
}

} // namespace

void findConsumers(Sides& sides, std::vector<ContractReview>& contracts) {
    for (ContractReview& review : contracts) {
        Cancel::current().check();
        findConsumersOf(sides, review);
    }
}

} // namespace mw::review
