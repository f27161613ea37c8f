#include "model/base/log.h"
#include "model/base/parallel.h"
#include "model/review/introduced.h"
#include "model/review/steps.h"

// A review from top to bottom: trees, meshes, changes, consumers, consent, findings, verdict.
namespace mw::review {
namespace {

std::vector<ContractReview> judgeContracts(Sides& sides, const Records& records, const Options& options) {
    // Changes
    requireReadableChange(sides.base, sides.head);
    std::vector<ContractReview> contracts = findChanges(sides, options);
    // Consumers
    findConsumers(sides, contracts);
    // Consent
    findConsent(sides, records, options.today, contracts);
    return contracts;
}

} // namespace

Review reviewRepository(const MeshPtr& working, const QString& base, const QString& revision, const Options& options) {
    const CancelScope scope(options.cancel);
    // Trees
    const QString commit = revision.isEmpty() ? QString("HEAD") : repositoryOf(*working).requireRevision(revision);
    // Meshes
    const MeshPtr head = revision.isEmpty() ? working : meshAt(commit, *working);
    const Baseline baseline = loadBaseline(findBase(*head, base, commit), *head);
    return reviewChange(baseline, head, options);
}

Review reviewChange(const Baseline& baseline, const MeshPtr& head, const Options& options) {
    const CancelScope scope(options.cancel);
    Sides sides(baseline, *head);
    Review review{baseline, head, Records::of(*head)};
    review.files = differingFiles(sides.base, sides.head);

    // Changes, consumers and consent; and beside them, what lint, lineage and policy find on both sides
    std::vector<ReviewFinding> compared;
    inParallel([&] { compared = compareFindings(sides.base, sides.head); },
               [&] { review.contracts = judgeContracts(sides, review.records, options); });

    // Findings
    if (options.runQuality)
        runQualityChecks(sides, review.contracts);
    options.cancel.check();
    review.findings = findingsOf(sides, review, options.today);
    std::ranges::move(compared, std::back_inserter(review.findings));
    for (const Finding& mistake : review.records.mistakes)
        review.findings.push_back({mistake});

    // Verdict
    excuseConsumers(review);
    std::ranges::stable_sort(review.findings, std::greater(), [](const ReviewFinding& found) {
        return std::tuple(found.blocks, found.introduced, found.finding.severity);
    });
    if (!review.blocked() || review.onlyNeedsVersions())
        requireWholeSearch(sides, review.contracts);
    qCDebug(logReview) << review.contracts.size() << "contracts differ; blocked:" << review.blocked();
    return review;
}

std::vector<ContractReview> reviewContracts(const Baseline& baseline, const Mesh& head, const Options& options) {
    const CancelScope scope(options.cancel);
    Sides sides(baseline, head);
    std::vector<ContractReview> contracts = judgeContracts(sides, Records::of(head), options);
    if (!hasOpenChange(contracts))
        requireWholeSearch(sides, contracts);
    return contracts;
}

} // namespace mw::review
