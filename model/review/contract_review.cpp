#include "model/review/contract_review.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/lineage/subscriptions.h"
#include "model/policy/settings.h"
#include "model/review/history.h"
#include "model/review/sunset.h"

#include <future>

namespace mw::review {
namespace {

using compat::Change;
using compat::Level;
using lineage::Consumer;

/// Versions that may replace each other: one major, or one minor below 1.0.0.
std::pair<int, int> lineOf(const Contract& contract) {
    return {contract.version.major, contract.version.major == 0 ? contract.version.minor : 0};
}

class ContractJudge {
public:
    ContractJudge(const Baseline& baseline, const Mesh& head, const Options& options)
        : baseline_(baseline), head_(head), options_(options), old_(policy::Settings::of(*baseline.mesh)),
          now_(policy::Settings::of(head)),
          records_(options.records ? *options.records : Records::inFolder(head.root())),
          repository_(baseline.commit.isEmpty() ? std::nullopt : git::Repository::find(head.root())) {}

    ContractReview judge(const Contract* before, const Contract* after) {
        ContractReview review{before, after};
        history_.reset();
        const Contract& first = before ? *before : *after;
        review.mode = old_.modeOf(first).with(now_.modeOf(review.contract()));
        review.noticeSeconds = std::max(old_.noticeSecondsOf(first), now_.noticeSecondsOf(review.contract()));
        review.exempt = !before || before->isDraftOrProposed() || (before->status == Status::Retired && !after);
        std::vector<Change> changes = compat::diff(before, after, review.mode, old_.defaults());
        if (review.mode.transitive && !review.exempt && after && !changes.empty())
            addTransitive(review, changes);
        review.level = compat::worstLevel(changes);
        review.requiredBump = review.exempt ? Bump::None : compat::requiredBump(changes, before->version);
        judgeVersion(review);
        if (before && after)
            findBrokenExpectations(review);

        std::vector<lineage::SlotId> seeds;
        for (Change& change : changes) {
            JudgedChange judged{std::move(change)};
            if (judged.change.level >= Level::Risky || judged.change.removes()) {
                seeds.push_back(seedOf(judged.change, *before));
                resolve(review, judged, seeds.back());
            }
            review.changes.push_back(std::move(judged));
        }
        if (!seeds.empty())
            review.consumers = lineage::consumersOf(graph(), {seeds});
        return review;
    }

private:
    const lineage::Graph& graph() {
        if (!graph_) {
            auto base = std::async(std::launch::async, [&] { return &lineage::Graph::of(*baseline_.mesh); });
            const lineage::Graph& head = lineage::Graph::of(head_);
            graph_ = lineage::Graph::merged(*base.get(), head);
        }
        return *graph_;
    }

    const std::vector<Revision>& historyOf(const Contract& before) {
        if (!history_)
            history_ = repository_ ? contractHistory(*repository_, baseline_.commit, before.file, true)
                                   : std::vector<Revision>();
        return *history_;
    }

    lineage::SlotId seedOf(const Change& change, const Contract& before) {
        // Something added reaches those who take its whole object.
        if (change.now.property && !change.old.property)
            return graph().slotOf(change.now);
        const lineage::SlotId slot = graph().slotOf(change.old);
        return slot >= 0 ? slot : graph().slotOf({&before});
    }

    void addTransitive(const ContractReview& review, std::vector<Change>& changes) {
        const Contract& before = *review.before;
        if (repository_ && repository_->isShallow())
            throw Error(
                Tr::tr("The history is incomplete: %1 is checked against all its versions, and this clone is shallow. "
                       "Run git fetch --unshallow.")
                    .arg(before.id));
        const auto keyOf = [](const Change& change) { return change.rule->id + change.element; };
        QSet<QString> known;
        for (const Change& change : changes)
            known << keyOf(change);
        QSet<QString> versions{before.versionText};
        for (const Revision& revision : historyOf(before)) {
            const Contract* past = revision.contract();
            if (!past || past->id != before.id || lineOf(*past) != lineOf(before) ||
                versions.contains(past->versionText) || past->isDraftOrProposed())
                continue;
            versions << past->versionText;
            QSet<QString> old;
            for (const Change& change : compat::diff(past, &before, review.mode))
                old << keyOf(change);
            for (Change& change : compat::diff(past, review.after, review.mode)) {
                if (change.level != Level::Breaking || old.contains(keyOf(change)) || known.contains(keyOf(change)))
                    continue;
                known << keyOf(change);
                const Resolution own = resolveWithin(before, change.element);
                change.old =
                    change.old.object && own.unique()
                        ? *own.unique()
                        : Target{&before, change.now.object ? before.findObject(change.now.object->name) : nullptr};
                change.phrase = Tr::phrase("Against %1: %2").arg(past->versionText, change.phrase);
                changes.insert(changes.begin(), std::move(change));
            }
        }
    }

    /// Whether the version is on the base branch or has a tag, with other content than `after`.
    bool isTaken(const Contract& after, const Version& version) const {
        const auto differsIn = [&](const Mesh& mesh) {
            return std::ranges::any_of(mesh.versionsOf(after.id), [&](const Contract* published) {
                return published->version == version && !published->isDraftOrProposed() &&
                       !compat::diff(published, &after, {}).empty();
            });
        };
        if (differsIn(*baseline_.mesh) || (baseline_.tip && differsIn(*baseline_.tip)))
            return true;
        const QString tagged =
            repository_ ? repository_->resolve("refs/tags/" + versionTag(after.id, version)) : QString();
        return !tagged.isEmpty() && differsIn(*meshAt(*repository_, tagged, head_));
    }

    void judgeVersion(ContractReview& review) const {
        if (!review.after)
            return;
        const Version given = review.after->version;
        const Version least = review.exempt ? given : review.before->version.raised(review.requiredBump);
        // 2.0.0-rc.1 comes before 2.0.0, and is a new major version all the same.
        const bool enough =
            review.requiredBump == Bump::None
                ? given >= least
                : Version{given.major, given.minor, given.patch} >= least && given > review.before->version;
        review.requiredVersion = enough ? given : least;
        review.versionProblem = enough ? VersionProblem::None : VersionProblem::TooSmall;
        if (review.before && review.requiredVersion == review.before->version)
            return;
        while (isTaken(*review.after, review.requiredVersion)) {
            review.requiredVersion =
                review.requiredVersion.raised(review.requiredBump == Bump::None ? Bump::Minor : review.requiredBump);
            review.versionProblem = enough ? VersionProblem::Taken : VersionProblem::TooSmall;
        }
    }

    void findBrokenExpectations(ContractReview& review) const {
        for (const Product* product : head_.products())
            for (const InputPort* port : lineage::portsOf(*product)) {
                if (port->expects.empty() || port->approval != InputPort::Approval::Approved ||
                    head_.contractFor(port->contractId, port->version) != review.after)
                    continue;
                for (const Sla& expected : port->expects)
                    if (const Phrase gap = lineage::unmetExpectation(*review.after, expected);
                        !gap.isEmpty() && lineage::unmetExpectation(*review.before, expected).isEmpty())
                        review.brokenExpectations << Phrase::untranslated("%1 %2.").arg(product->id, gap);
            }
    }

    bool staysBeside(const ContractReview& review) const {
        const bool replacesIt = review.after && lineOf(*review.after) == lineOf(*review.before);
        return !replacesIt && std::ranges::any_of(head_.versionsOf(review.before->id), [&](const Contract* kept) {
            return lineOf(*kept) == lineOf(*review.before) &&
                   (kept->status != Status::Retired || review.before->status == Status::Retired);
        });
    }

    void resolve(const ContractReview& review, JudgedChange& judged, lineage::SlotId seed) {
        const Change& change = judged.change;
        const bool breaksExpectation =
            !review.brokenExpectations.isEmpty() &&
            (change.is(compat::ChangeKind::SlaWeakened) || change.is(compat::ChangeKind::SlaRemoved));
        if (review.exempt || (change.level != Level::Breaking && !change.removes() && !breaksExpectation))
            return;
        const std::vector<Consumer> affected = lineage::affectedAmong(lineage::consumersOf(graph(), {{seed}}));
        if (change.level != Level::Breaking && !breaksExpectation &&
            std::ranges::count(affected, Consumer::Effect::Certain, &Consumer::effect) == 0)
            return;
        const auto conclude = [&](Settlement settlement, const QString& explanation) {
            judged.settlement = settlement;
            judged.explanation = explanation;
        };
        if (staysBeside(review))
            return conclude(Settlement::KeptBeside,
                            Tr::tr("%1 stays published beside it.").arg(review.before->versionText));
        const QDate free =
            earliestRemoval(change.old, review.noticeSeconds, [&]() -> auto& { return historyOf(*review.before); });
        if (free.isValid() && free <= options_.today)
            return conclude(Settlement::SunsetPassed, Tr::tr("It was deprecated, and its sunset has passed."));

        const QString fingerprint = fingerprintOf(change);
        judged.waitingFor =
            lineage::affectedAmong(lineage::consumersOf(graph(), {.seeds = {seed}, .remainingOnly = true}));
        std::erase_if(judged.waitingFor,
                      [&](const Consumer& consumer) { return records_.approves(consumer, fingerprint); });
        if (!affected.empty() && judged.waitingFor.empty())
            return conclude(Settlement::Agreed, Tr::tr("Every affected consumer has approved or moved off."));
        if (affected.empty() && review.noticeSeconds.value_or(0) <= 0)
            return conclude(Settlement::NobodyAffected, Tr::tr("No declared consumer is affected."));
        if (const Record* waiver = records_.waiverFor(fingerprint, options_.today))
            return conclude(Settlement::Waived,
                            Tr::tr("Waived until %1: %2").arg(waiver->expires.toString(Qt::ISODate), waiver->reason));
        conclude(Settlement::Open, whatItWaitsFor(review, judged, free));
    }

    static QString whatItWaitsFor(const ContractReview& review, const JudgedChange& judged, QDate free) {
        QStringList names;
        for (const Consumer& consumer : judged.waitingFor)
            names << consumer.id;
        if (names.size() > 8)
            names = names.mid(0, 6) << Tr::tr("%1 more").arg(names.size() - 6);
        const QString cause = names.isEmpty()
                                  ? Tr::tr("It needs %1 of notice.").arg(durationText(*review.noticeSeconds))
                                  : Tr::tr("It affects %1.").arg(names.join(", "));
        return free.isValid()
                   ? cause + ' ' + Tr::tr("It is deprecated, and may go on %1.").arg(free.toString(Qt::ISODate))
                   : cause;
    }

    const Baseline& baseline_;
    const Mesh& head_;
    const Options& options_;
    const policy::Settings& old_;
    const policy::Settings& now_;
    Records records_;
    std::optional<git::Repository> repository_;
    std::optional<lineage::Graph> graph_;
    std::optional<std::vector<Revision>> history_;
};

} // namespace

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

std::vector<ContractReview> reviewContracts(const Baseline& baseline, const Mesh& head, const Options& options) {
    ContractJudge judge(baseline, head, options);
    std::vector<ContractReview> reviews;
    for (const auto& [before, after] : pairContracts(*baseline.mesh, head)) {
        if (options.cancel.requested())
            throw Error(Tr::tr("The review was cancelled."));
        if (options.onlyFile.isEmpty() || (after ? after : before)->file == options.onlyFile)
            reviews.push_back(judge.judge(before, after));
    }
    std::ranges::stable_sort(reviews, std::greater(), &ContractReview::level);
    return reviews;
}

} // namespace mw::review
