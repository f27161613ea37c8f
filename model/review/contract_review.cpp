#include "model/review/contract_review.h"

namespace mw::review {

using compat::Change;
using compat::Level;
using lineage::Consumer;

QString Consent::label() const {
    switch (state) {
    case State::NotAsked:
        break;
    case State::StaysBeside:
        return Tr::tr("keeps its version");
    case State::MovedOff:
        return Tr::tr("moved off");
    case State::Noticed:
        return Tr::tr("had notice");
    case State::Approved:
        return Tr::tr("approved");
    case State::Waived:
        return Tr::tr("waived");
    case State::Open:
        return Tr::tr("not approved");
    }
    return {};
}

bool takesAway(const Change& change) {
    return change.removes() || change.is(compat::ChangeKind::Renamed);
}

bool weakensSla(const Change& change) {
    const bool mayWeaken = change.level >= Level::Risky && change.place.pointer.startsWith("/slaProperties/");
    return mayWeaken || change.is(compat::ChangeKind::SlaWeakened) || change.is(compat::ChangeKind::SlaRemoved);
}

std::vector<Change> ContractReview::openChanges() const {
    std::vector<Change> open;
    for (const JudgedChange& judged : changes)
        if (judged.settlement == Settlement::Open)
            open.push_back(judged.change);
    return open;
}

std::vector<Change> ContractReview::unresolvedChanges() const {
    std::vector<Change> unresolved;
    for (const JudgedChange& judged : changes)
        if (judged.isUnresolved())
            unresolved.push_back(judged.change);
    return unresolved;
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

std::vector<Consumer> ContractReview::awaited() const {
    std::vector<Consumer> speakers;
    QSet<QString> asked;
    for (const JudgedChange& judged : changes)
        for (const Consumer& consumer : judged.waitingFor)
            if (const QString party = consumer.domain.isEmpty() ? consumer.key : consumer.domain;
                judged.settlement == Settlement::Open && !asked.contains(party)) {
                asked << party;
                speakers.push_back(consumer);
            }
    return speakers;
}

bool hasOpenChange(const std::vector<ContractReview>& contracts) {
    return std::ranges::any_of(contracts, [](const ContractReview& each) { return !each.openChanges().empty(); });
}

} // namespace mw::review
