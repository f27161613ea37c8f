#include "model/review/review.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/policy/settings.h"
#include "model/quality/run.h"
#include "model/review/introduced.h"
#include "model/review/remedies.h"
#include "model/review/sunset.h"

#include <future>

namespace mw::review {
namespace {

// clang-format off
constexpr Rule reviewRules[] = {
    {"review/version-too-small", Severity::Error, QT_TRANSLATE_NOOP("mw::Tr", "The version is not raised as far as the changes need.")},
    {"review/version-taken", Severity::Error, QT_TRANSLATE_NOOP("mw::Tr", "The version is already published with other content.")},
    {"review/unresolved-breaking-change", Severity::Error, QT_TRANSLATE_NOOP("mw::Tr", "A breaking change has no old major version beside it, no passed sunset, no approvals and no waiver.")},
    {"review/expectation-broken", Severity::Warning, QT_TRANSLATE_NOOP("mw::Tr", "A contract stops meeting what a subscription expects; the SLA's change then needs resolving in every mode.")},
    {"review/notice-too-short", Severity::Warning, QT_TRANSLATE_NOOP("mw::Tr", "A new deprecation has no sunset, or one inside the notice period.")},
    {"review/quality", Severity::Error, QT_TRANSLATE_NOOP("mw::Tr", "A quality check newly fails or errors.")},
    {"review/lapsed-record", Severity::Info, QT_TRANSLATE_NOOP("mw::Tr", "A waiver for this change has expired.")},
    {"review/unreadable-record", Severity::Warning, QT_TRANSLATE_NOOP("mw::Tr", "An approval or waiver cannot be read, and does not count.")},
};
// clang-format on

/// Local files are old samples, which cannot hold an optional column, an object or a name that this change brings.
bool postdatesSample(const ContractReview& contract, const quality::CheckResult& check) {
    return std::ranges::any_of(contract.changes, [&](const JudgedChange& judged) {
        const compat::Change& change = judged.change;
        if (!change.is(compat::ChangeKind::PropertyAdded) && !change.is(compat::ChangeKind::ObjectAdded) &&
            !change.is(compat::ChangeKind::Renamed))
            return false;
        const Target& now = change.now;
        if (!now.property)
            return check.object == now.object->name &&
                   (check.kind == quality::CheckKind::Present || check.status == quality::CheckStatus::Error);
        return check.kind == quality::CheckKind::Present &&
               check.element == now.object->name + '.' + now.property->path;
    });
}

bool isDangling(const QString& rule) {
    return QStringList{"dangling-source", "unknown-source", "unknown-field",    "unknown-contract",
                       "version-gone",    "retired-source", "unmet-expectation"}
        .contains(rule.section('/', 1));
}

bool isAboutVersion(const Finding& finding) {
    return finding.rule.startsWith("review/version-");
}

bool hasOpenChange(const Review& review) {
    return std::ranges::any_of(review.contracts, [](const ContractReview& c) { return !c.openChanges().empty(); });
}

class Verdict {
public:
    Verdict(Review& review, const Options& options) : review_(review), options_(options) {}

    void judge(ContractReview& contract) {
        judgeVersion(contract);
        for (const JudgedChange& judged : contract.changes)
            judgeChange(contract, judged);
        for (const Phrase& broken : contract.brokenExpectations)
            add("review/expectation-broken", Severity::Warning,
                placeOf(contract.after->file, contract.after->node["slaProperties"]), broken);
        if (contract.after && contract.level != compat::Level::None && contract.after->status != Status::Retired)
            judgeQuality(contract);
    }

    /// What a resolved change leaves dangling in its consumers' files is theirs to tidy, and does not block it again.
    void excuseConsumers() {
        QSet<QString> excused, waiting;
        for (const ContractReview& contract : review_.contracts)
            for (const lineage::Consumer& consumer : contract.consumers)
                if (consumer.distance == 1 && consumer.effect != lineage::Consumer::Effect::Unaffected)
                    (contract.openChanges().empty() ? excused : waiting) << consumer.key;
        for (ReviewFinding& found : review_.findings)
            if (const QString& file = found.finding.place.file;
                found.finding.rule.startsWith("lineage/") && found.blocks && isDangling(found.finding.rule) &&
                excused.contains(file) && !waiting.contains(file) && !review_.files.contains(file)) {
                found.blocks = false;
                found.finding.severity = Severity::Warning;
            }
    }

private:
    ReviewFinding& add(const char* rule, Severity severity, const Place& place, const Phrase& phrase,
                       bool introduced = true) {
        return review_.findings.emplace_back(
            ReviewFinding{{rule, severity, place, phrase}, introduced, introduced && severity == Severity::Error});
    }

    void judgeVersion(const ContractReview& contract) {
        if (contract.versionProblem == VersionProblem::None)
            return;
        const Contract& after = *contract.after;
        const QString needed = contract.requiredVersion.text();
        const bool taken = contract.versionProblem == VersionProblem::Taken;
        add(taken ? "review/version-taken" : "review/version-too-small", Severity::Error,
            placeOf(after.file, after.node["version"] ? after.node["version"] : after.node),
            taken ? Tr::phrase("%1 %2 is already published with other content. Use %3.")
                        .arg(after.id, after.versionText, needed)
                  : Tr::phrase("%1 is at %2, and this change needs %3.").arg(after.id, after.versionText, needed))
            .finding.fix = versionFix(after, contract.requiredVersion);
    }

    void judgeChange(const ContractReview& contract, const JudgedChange& judged) {
        const compat::Change& change = judged.change;
        if (judged.settlement == Settlement::Open) {
            add("review/unresolved-breaking-change", Severity::Error, change.place,
                change.phrase.then(hint(judged.explanation)));
            if (const Record* expired = review_.records.waiverFor(fingerprintOf(change), QDate(1, 1, 1)))
                add("review/lapsed-record", Severity::Info, {expired->path, 1, 1},
                    Tr::phrase("This waiver expired on %1.").arg(expired->expires.toString(Qt::ISODate)));
        }
        if (!change.is(compat::ChangeKind::Deprecated) || contract.exempt || !contract.noticeSeconds ||
            deprecationAt(change.old))
            return;
        const QDate earliest = afterNotice(options_.today, contract.noticeSeconds);
        if (const auto deprecation = deprecationAt(change.now);
            deprecation && !(deprecation->sunset.isValid() && deprecation->sunset >= earliest))
            add("review/notice-too-short", Severity::Warning, change.place,
                Tr::phrase("%1 needs %2 of notice, so it cannot go before %3. Give it a sunset on or after that day.")
                    .arg(change.element, durationText(*contract.noticeSeconds), earliest.toString(Qt::ISODate)));
    }

    void judgeQuality(ContractReview& contract) {
        const Contract& after = *contract.after;
        const quality::RunOptions how{.review = true, .cancel = options_.cancel};
        if (options_.runQuality)
            contract.quality = quality::runChecks(*review_.head, after, how);
        const auto isBad = [](const quality::CheckResult& check) {
            return check.status == quality::CheckStatus::Failed || check.status == quality::CheckStatus::Error;
        };
        if (contract.quality && std::ranges::any_of(contract.quality->checks, isBad)) {
            QSet<QString> badBefore;
            if (contract.before)
                for (const quality::CheckResult& check :
                     quality::runChecks(*review_.baseline.mesh, *contract.before, how).checks)
                    if (isBad(check))
                        badBefore << check.id + quality::statusKey(check.status);
            for (const quality::CheckResult& check : contract.quality->checks)
                if (isBad(check))
                    add("review/quality", postdatesSample(contract, check) ? Severity::Warning : Severity::Error,
                        check.place,
                        Phrase::untranslated("%1 (%2): %3")
                            .arg(check.element, quality::kindKey(check.kind), check.message),
                        !badBefore.contains(check.id + quality::statusKey(check.status)));
        }
        if (contract.quality && contract.quality->outcome() == quality::Outcome::Passed)
            return;
        const auto severityIn = [&](const Mesh& mesh, const Contract& version) {
            return policy::Settings::of(mesh).severityOf("policy/passing-quality", mesh.domainOf(version),
                                                         Severity::Info);
        };
        if (const auto severity =
                std::max(severityIn(*review_.head, after),
                         severityIn(*review_.baseline.mesh, contract.before ? *contract.before : after)))
            add("policy/passing-quality", *severity,
                placeOf(after.file, after.node["servers"] ? after.node["servers"] : after.node),
                Tr::phrase("Quality of %1: %2").arg(after.id, qualityText(contract)));
    }

    Review& review_;
    const Options& options_;
};

QStringList differingFiles(const Mesh& base, const Mesh& head) {
    QStringList files;
    for (const auto& file : head.files())
        if (const MeshFile* old = base.file(file->path);
            old != file.get() && (!old || old->document.bytes() != file->document.bytes()))
            files << file->path;
    for (const auto& file : base.files())
        if (!head.file(file->path))
            files << file->path;
    if (QByteArray(base.settings().bytes()).replace('\r', "") != QByteArray(head.settings().bytes()).replace('\r', ""))
        files << settingsFileName;
    return files;
}

} // namespace

std::span<const Rule> rules() {
    return reviewRules;
}

QString qualityText(const ContractReview& contract) {
    if (!contract.quality)
        return Tr::tr("not run.");
    if (contract.quality->noData)
        return Tr::tr("not run, as there is no local data.");
    return contract.quality->problem.isEmpty() ? contract.quality->summary() + '.'
                                               : Tr::tr("not run. %1").arg(contract.quality->problem);
}

bool Review::blocked() const {
    return std::ranges::any_of(findings, &ReviewFinding::blocks);
}

bool Review::onlyNeedsVersions() const {
    return blocked() &&
           std::ranges::all_of(findings, [](const ReviewFinding& f) { return !f.blocks || isAboutVersion(f.finding); });
}

QSet<QString> Review::blockingFiles() const {
    // While a breaking change is open, what dangles in its consumers is its doing, not theirs.
    const bool anyOpen = hasOpenChange(*this);
    QSet<QString> blocking;
    for (const ReviewFinding& found : findings)
        if (found.blocks && !isAboutVersion(found.finding) && !(anyOpen && isDangling(found.finding.rule)))
            blocking << (files.contains(found.finding.place.file) ? found.finding.place.file : QString());
    return blocking;
}

QString Review::nextStep() const {
    if (!blocked())
        return files.isEmpty() ? Tr::tr("No contract or product differs from %1.").arg(baseline.name)
                               : Tr::tr("Nothing stands in the way of publishing.");
    if (onlyNeedsVersions())
        return Tr::tr("Only the version needs raising, which Publish does for you.");
    if (hasOpenChange(*this))
        return Tr::tr(
            "Resolve the breaking change: deprecate instead, publish a new major version beside the old one, get the consumers' approval, or record a waiver.");
    return Tr::tr("Correct the errors that this change introduces.");
}

Review reviewChange(const Baseline& baseline, const MeshPtr& head, const Options& options) {
    Options own = options;
    if (!own.records)
        own.records = Records::inFolder(head->root());
    Review review{baseline, head, *own.records};
    review.files = differingFiles(*baseline.mesh, *head);
    auto contracts = std::async(std::launch::async, [&] { return reviewContracts(baseline, *head, own); });
    std::vector<ReviewFinding> compared = compareFindings(*baseline.mesh, *head);
    review.contracts = contracts.get();

    Verdict verdict(review, own);
    for (ContractReview& contract : review.contracts)
        verdict.judge(contract);
    if (options.cancel.requested())
        throw Error(Tr::tr("The review was cancelled."));
    std::ranges::move(compared, std::back_inserter(review.findings));
    for (const Finding& mistake : review.records.mistakes)
        review.findings.push_back({mistake});
    verdict.excuseConsumers();
    std::ranges::stable_sort(review.findings, std::greater(), [](const ReviewFinding& f) {
        return std::tuple(f.blocks, f.introduced, f.finding.severity);
    });
    return review;
}

Review reviewRepository(const MeshPtr& working, const QString& base, const QString& revision, Options options) {
    const git::Repository repository = git::Repository::open(working->root());
    if (revision.isEmpty())
        return reviewChange(loadBaseline(repository, *working, base), working, options);
    const QString commit = repository.requireRevision(revision);
    const MeshPtr head = meshAt(repository, commit, *working);
    options.records = Records::atCommit(repository, commit);
    return reviewChange(loadBaseline(repository, *head, base, commit), head, options);
}

} // namespace mw::review
