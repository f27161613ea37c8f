#pragma once

#include "model/review/review.h"
#include "tests/support/scratch.h"

namespace mw::test {

/// Of the working tree against its base branch.
inline review::Review reviewOf(const Scratch& folder, int daysAhead = 0) {
    return review::reviewRepository(Mesh::load(folder.path()), {}, {},
                                    {.today = QDate::currentDate().addDays(daysAhead)});
}

/// As it will be published, with the versions raised.
inline review::Verdict verdictOf(const Scratch& folder, int daysAhead = 0) {
    return reviewOf(folder, daysAhead).verdictOnceRaised();
}

/// The rules that block, beside the version's.
inline QString blockersOf(const review::Review& review, bool withVersions = false) {
    QStringList rules;
    for (const review::ReviewFinding& found : review.findings)
        if (found.blocks && (withVersions || !found.finding.rule.startsWith("review/version")))
            rules << found.finding.rule;
    rules.removeDuplicates();
    return rules.join(' ');
}

/// Of the worst change.
inline review::Settlement settlementOf(const review::Review& review) {
    return review.contracts.at(0).changes.at(0).settlement;
}

/// Such as "finance.revenue (finance): approved", for each affected consumer of the worst contract.
inline QStringList consentsOf(const review::Review& review) {
    QStringList lines;
    const review::ContractReview& contract = review.contracts.at(0);
    for (const lineage::Consumer& consumer : lineage::affectedAmong(contract.consumers))
        lines << QString("%1 (%2): %3").arg(consumer.id, consumer.domain, contract.consentOf(consumer).label());
    lines.sort();
    return lines;
}

} // namespace mw::test
