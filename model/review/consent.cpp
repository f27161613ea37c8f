#include "model/review/steps.h"
#include "model/review/sunset.h"

namespace mw::review {
namespace {

using lineage::Consumer;

bool staysBeside(const Mesh& head, const ContractReview& review) {
    const Contract& before = *review.before;
    if (review.after && lineOf(*review.after) == lineOf(before))
        return false;
    return std::ranges::any_of(head.versionsOf(before.id), [&](const Contract* kept) {
        return lineOf(*kept) == lineOf(before) && (kept->status != Status::Retired || before.status == Status::Retired);
    });
}

QString whatItWaitsFor(const ContractReview& review, const JudgedChange& judged, QDate free) {
    QStringList names;
    for (const Consumer& consumer : judged.waitingFor)
        names << consumer.id;
    if (names.size() > 8)
        names = names.mid(0, 6) << Tr::tr("%1 more").arg(names.size() - 6);
    QStringList sentences;
    if (names.isEmpty())
        sentences << Tr::tr("It needs %1 of notice.").arg(durationText(*review.noticeSeconds));
    else
        sentences << Tr::tr("It affects %1.").arg(names.join(", "));
    if (free.isValid())
        sentences << Tr::tr("It is deprecated, and may go on %1.").arg(free.toString(Qt::ISODate));
    return sentences.join(' ');
}

class ConsentFinder {
public:
    ConsentFinder(Sides& sides, const Records& records, QDate today)
        : sides_(sides), records_(records), today_(today) {}

    void settle(const ContractReview& review, JudgedChange& judged) {
        const compat::Change& change = judged.change;
        const bool breaksExpectation = !review.brokenExpectations.isEmpty() && weakensSla(change);
        const bool breaks = change.level == compat::Level::Breaking || breaksExpectation;
        if (review.exempt || !judged.seed || (!breaks && !change.removes()))
            return;
        const std::vector<Consumer> affected = affectedBy({{*judged.seed}});
        if (!breaks && std::ranges::count(affected, Consumer::Effect::Certain, &Consumer::effect) == 0)
            return;
        std::tie(judged.settlement, judged.explanation) = settlementOf(review, judged, !affected.empty());
    }

private:
    std::vector<Consumer> affectedBy(const lineage::ImpactQuery& query) {
        return lineage::affectedAmong(lineage::consumersOf(sides_.graph(), query));
    }

    /// The first of the ways out that holds. It notes in `judged` whose consent is missing.
    std::pair<Settlement, QString> settlementOf(const ContractReview& review, JudgedChange& judged, bool affectsAny) {
        if (staysBeside(sides_.head, review))
            return {Settlement::KeptBeside, Tr::tr("%1 stays published beside it.").arg(review.before->versionText)};

        const auto history = [&]() -> auto& { return sides_.historyOf(*review.before); };
        const QDate free = earliestRemoval(judged.change.old, review.noticeSeconds, history);
        if (free.isValid() && free <= today_)
            return {Settlement::SunsetPassed, Tr::tr("It was deprecated, and its sunset has passed.")};

        const QString fingerprint = fingerprintOf(judged.change);
        judged.waitingFor = affectedBy({.seeds = {*judged.seed}, .remainingOnly = true});
        std::erase_if(judged.waitingFor,
                      [&](const Consumer& consumer) { return records_.approves(consumer, fingerprint); });
        if (affectsAny && judged.waitingFor.empty())
            return {Settlement::Agreed, Tr::tr("Every affected consumer has approved or moved off.")};
        if (!affectsAny && review.noticeSeconds.value_or(0) <= 0)
            return {Settlement::NobodyAffected, Tr::tr("No declared consumer is affected.")};

        if (const Record* waiver = records_.waiverFor(fingerprint, today_))
            return {Settlement::Waived,
                    Tr::tr("Waived until %1: %2").arg(waiver->expires.toString(Qt::ISODate), waiver->reason)};
        return {Settlement::Open, whatItWaitsFor(review, judged, free)};
    }

    Sides& sides_;
    const Records& records_;
    QDate today_;
};

} // namespace

void findConsent(Sides& sides, const Records& records, QDate today, std::vector<ContractReview>& contracts) {
    ConsentFinder finder(sides, records, today);
    for (ContractReview& review : contracts)
        for (JudgedChange& judged : review.changes) {
            Cancel::current().check();
            finder.settle(review, judged);
        }
}

} // namespace mw::review
