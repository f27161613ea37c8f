#include "model/policy/settings.h"
#include "model/review/steps.h"
#include "model/review/sunset.h"

namespace mw::review {
namespace {

using compat::Change;
using compat::Level;

QString keyOfChange(const Change& change) {
    return change.rule->id + change.element;
}

QSet<QString> keysOfChanges(const std::vector<Change>& changes) {
    QSet<QString> keys;
    for (const Change& change : changes)
        keys << keyOfChange(change);
    return keys;
}

/// The versions before the base's that its consumers may still hold, each once.
std::vector<const Contract*> earlierVersions(Sides& sides, const Contract& before) {
    std::vector<const Contract*> versions;
    QSet<QString> seen{before.versionText};
    for (const Revision& revision : sides.historyOf(before)) {
        const Contract* past = revision.contract();
        if (!past || past->id != before.id || lineOf(*past) != lineOf(before) || past->isDraftOrProposed() ||
            seen.contains(past->versionText))
            continue;
        seen << past->versionText;
        versions.push_back(past);
    }
    return versions;
}

/// What stands in the base for the element of a change against an earlier version.
Target standInFor(const Contract& before, const Change& change) {
    const Resolution own = resolveWithin(before, change.element);
    if (change.old.object && own.unique())
        return *own.unique();
    return {&before, change.now.object ? before.findObject(change.now.object->name) : nullptr};
}

void addTransitive(Sides& sides, const ContractReview& review, std::vector<Change>& changes) {
    QSet<QString> known = keysOfChanges(changes);
    for (const Contract* past : earlierVersions(sides, *review.before)) {
        const QSet<QString> published = keysOfChanges(compat::diff(past, review.before, review.mode));
        for (Change& change : compat::diff(past, review.after, review.mode)) {
            const QString key = keyOfChange(change);
            if (change.level != Level::Breaking || published.contains(key) || known.contains(key))
                continue;
            known << key;
            change.old = standInFor(*review.before, change);
            change.phrase = Tr::phrase("Against %1: %2").arg(past->versionText, change.phrase);
            changes.insert(changes.begin(), std::move(change));
        }
    }
}

/// Whether the version is on the base branch or has a tag, with other content than `after`.
bool isVersionTaken(const Sides& sides, const Contract& after, const Version& version) {
    const auto isOtherIn = [&](const MeshPtr& mesh) {
        return mesh && std::ranges::any_of(mesh->versionsOf(after.id), [&](const Contract* published) {
                   return published->version == version && !published->isDraftOrProposed() &&
                          !compat::diff(published, &after, {}).empty();
               });
    };
    return isOtherIn(sides.baseline.mesh) || isOtherIn(sides.baseline.tip) ||
           isOtherIn(sides.meshAtTag(versionTag(after.id, version)));
}

bool isRaisedEnough(const ContractReview& review, const Version& least) {
    const Version given = review.after->version;
    if (review.requiredBump == Bump::None)
        return given >= least;
    // 2.0.0-rc.1 comes before 2.0.0, and is a new major version all the same.
    return Version{given.major, given.minor, given.patch} >= least && given > review.before->version;
}

/// A line that stays beside a newer one cannot rise past it: its readers would be handed to that one.
Bump bumpWithinReach(const Sides& sides, const ContractReview& review, Bump needed) {
    const Contract& before = *review.before;
    const auto isNewerLine = [&](const Contract* other) {
        return lineOf(*other) > lineOf(before) && other != review.after;
    };
    const bool staysOnLine = review.after && lineOf(*review.after) == lineOf(before);
    if (!staysOnLine || std::ranges::none_of(sides.head.versionsOf(before.id), isNewerLine))
        return needed;
    return std::min(needed, before.version.major == 0 ? Bump::Patch : Bump::Minor);
}

void findRequiredVersion(const Sides& sides, ContractReview& review) {
    const Version given = review.after->version;
    const Version least = review.exempt ? given : review.before->version.raised(review.requiredBump);
    review.requiredVersion = given;
    if (!isRaisedEnough(review, least)) {
        review.requiredVersion = least;
        review.versionProblem = VersionProblem::TooSmall;
    }
    if (review.before && review.requiredVersion == review.before->version)
        return;
    const Bump step = review.requiredBump == Bump::None ? Bump::Minor : review.requiredBump;
    while (isVersionTaken(sides, *review.after, review.requiredVersion)) {
        review.requiredVersion = review.requiredVersion.raised(step);
        if (review.versionProblem == VersionProblem::None)
            review.versionProblem = VersionProblem::Taken;
    }
}

/// The strictest of what the base, its tip and the change ask.
void findRules(const Sides& sides, ContractReview& review) {
    const Contract& first = review.before ? *review.before : *review.after;
    review.mode = policy::Settings::of(sides.base).modeOf(first);
    for (const auto& [mesh, contract] :
         {std::pair(&sides.base, &first), std::pair(&sides.tip, &first), std::pair(&sides.head, &review.contract())}) {
        const policy::Settings& settings = policy::Settings::of(*mesh);
        const std::optional<double> notice = settings.noticeSecondsOf(*contract);
        review.mode = review.mode.with(settings.modeOf(*contract));
        review.noticeSeconds = std::max(review.noticeSeconds, notice);
        review.dueNoticeSeconds = std::max(review.dueNoticeSeconds, dueNotice(notice));
    }
}

ContractReview startReview(const Sides& sides, const Contract* before, const Contract* after) {
    ContractReview review{before, after};
    findRules(sides, review);
    review.exempt = !before || before->isDraftOrProposed() || (before->status == Status::Retired && !after);
    return review;
}

ContractReview compareVersions(Sides& sides, const Contract* before, const Contract* after) {
    ContractReview review = startReview(sides, before, after);
    std::vector<Change> changes = compat::diff(before, after, review.mode, policy::Settings::of(sides.base).defaults());
    if (review.mode.transitive && !review.exempt && after && !changes.empty())
        addTransitive(sides, review, changes);
    review.level = compat::worstLevel(changes);
    if (!review.exempt)
        review.requiredBump = bumpWithinReach(sides, review, compat::requiredBump(changes, before->version));
    if (after)
        findRequiredVersion(sides, review);
    for (Change& change : changes)
        review.changes.push_back({std::move(change)});
    return review;
}

} // namespace

ContractReview unchangedReview(const Sides& sides, const Contract& before, const Contract& after) {
    ContractReview review = startReview(sides, &before, &after);
    review.requiredVersion = after.version;
    return review;
}

std::vector<ContractReview> findChanges(Sides& sides, const Options& options) {
    // A file on neither side was moved and then deleted, so it may have held any contract that is gone.
    const bool isNowhere = !sides.base.file(options.onlyFile) && !sides.head.file(options.onlyFile);
    std::vector<ContractReview> reviews;
    for (const auto& [before, after] : pairContracts(sides.base, sides.head)) {
        options.cancel.check();
        if (options.onlyFile.isEmpty() || (after ? after : before)->file == options.onlyFile || (isNowhere && !after))
            reviews.push_back(compareVersions(sides, before, after));
    }
    std::ranges::stable_sort(reviews, std::greater(), &ContractReview::level);
    return reviews;
}

} // namespace mw::review
