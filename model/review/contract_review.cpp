#include "model/review/contract_review.h"

namespace mw::review {

using compat::Change;
using compat::Level;
using lineage::Consumer;

std::pair<int, int> lineOf(const Contract& contract) {
    return {contract.version.major, contract.version.major == 0 ? contract.version.minor : 0};
}

bool weakensSla(const Change& change) {
    return change.is(compat::ChangeKind::SlaWeakened) || change.is(compat::ChangeKind::SlaRemoved);
}

std::vector<Change> ContractReview::openChanges() const {
    std::vector<Change> open;
    for (const JudgedChange& judged : changes)
        if (judged.settlement == Settlement::Open)
            open.push_back(judged.change);
    return open;
}

QStringList ContractReview::headlineParts() const {
    QStringList parts{before ? compat::levelLabel(level) : Tr::tr("New")};
    if (level >= Level::Risky || !consumers.empty())
        parts << lineage::consumerSummary(consumers);
    if (requiredBump != Bump::None || versionProblem != VersionProblem::None)
        parts << (versionProblem == VersionProblem::None ? Tr::tr("Becomes %1") : Tr::tr("Needs %1"))
                     .arg(requiredVersion.text());
    return parts;
}

bool ContractReview::waitsFor(const Consumer& consumer) const {
    return std::ranges::any_of(changes, [&](const JudgedChange& judged) {
        return judged.settlement == Settlement::Open &&
               std::ranges::count(judged.waitingFor, consumer.key, &Consumer::key) > 0;
    });
}

QString ContractReview::standingOf(const Consumer& consumer, const Records& records) const {
    if (waitsFor(consumer))
        return Tr::tr("not approved");
    QString standing;
    for (const JudgedChange& judged : changes) {
        const bool waits = std::ranges::count(judged.waitingFor, consumer.key, &Consumer::key) > 0;

        if (records.approves(consumer, fingerprintOf(judged.change)))
            standing = Tr::tr("approved");
        else if (waits)
            standing = Tr::tr("waived");
        else if (judged.settlement == Settlement::KeptBeside && standing.isEmpty())
            standing = Tr::tr("stays on %1").arg(before->versionText);
        else if (judged.settlement == Settlement::Agreed && standing.isEmpty())
            standing = Tr::tr("moved off");
    }
    return consumer.counts && consumer.effect != Consumer::Effect::Unaffected ? standing : QString();
}

bool hasOpenChange(const std::vector<ContractReview>& contracts) {
    return std::ranges::any_of(contracts, [](const ContractReview& each) { return !each.openChanges().empty(); });
}

} // namespace mw::review
