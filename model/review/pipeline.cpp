#include "model/base/log.h"
#include "model/base/parallel.h"
#include "model/review/steps.h"

// A review from top to bottom: trees, meshes, changes, consumers, consent, blind spots, findings, verdict.
namespace mw::review {
namespace {

/// Gives the findings on new drift.
std::vector<ReviewFinding> judgeContracts(Sides& sides, Review& review, const Options& options) {
    // Changes
    review.files = differingFiles(sides.base, sides.head);
    review.contracts = findChanges(sides, options);
    // Consumers
    ConsumerSearch search(sides);
    for (ContractReview& contract : review.contracts)
        findConsumers(sides, search, contract);
    // Changes in code, and their consumers
    CodeVerdict ofCode = findDrift(sides, review, options);
    for (ContractReview& contract : review.contracts)
        if (contract.hasChangeInCode())
            findConsumers(sides, search, contract);
    // Consent
    findConsent(sides, search, review, options.today);
    // Blind spots
    findBlindSpots(sides, review, options);
    review.coverage.blindSpots += int(ofCode.blindSpots.size());
    std::ranges::move(ofCode.blindSpots, std::back_inserter(review.blindSpots));
    std::ranges::stable_sort(review.blindSpots, std::greater(), &BlindSpot::counts);
    return std::move(ofCode.findings);
}

void replaceLike(std::vector<ReviewFinding>& findings, std::vector<ReviewFinding> judged) {
    for (ReviewFinding& one : judged) {
        std::erase_if(findings, [&](const ReviewFinding& known) {
            return known.finding.rule == one.finding.rule && known.finding.place == one.finding.place &&
                   known.finding.phrase == one.finding.phrase;
        });
        findings.push_back(std::move(one));
    }
}

} // namespace

Review reviewRepository(const MeshPtr& working, const QString& base, const QString& revision, const Options& options) {
    const CancelScope scope(options.cancel);
    // Trees and meshes
    const MeshPtr head =
        revision.isEmpty() ? working : meshAt(repositoryOf(*working).requireRevision(revision), *working);
    const BasePoint point = findBase(*head, base, revision.isEmpty() ? "HEAD" : revision, options.pushedTo);
    return reviewChange(loadBaseline(point, head), head, options);
}

Review reviewChange(const Baseline& baseline, const MeshPtr& head, const Options& options) {
    const CancelScope scope(options.cancel);
    Sides sides(baseline, *head);
    Review review{baseline, head, Records::of(*head)};

    // From changes to blind spots; and beside them, what lint, lineage and policy find on both sides
    std::vector<ReviewFinding> compared, drifted;
    inParallel([&] { compared = compareFindings(sides); }, [&] { drifted = judgeContracts(sides, review, options); });
    replaceLike(compared, std::move(drifted));

    // Findings
    if (options.runQuality) {
        findNewData(sides, review);
        runQualityChecks(sides, review.contracts);
        findUncheckedData(review, options.today);
    }
    options.cancel.check();
    review.findings = findingsOf(sides, review, options.today);
    std::ranges::move(compared, std::back_inserter(review.findings));
    std::ranges::move(findStaleReferences(sides, review.files), std::back_inserter(review.findings));
    for (const Finding& mistake : review.records.mistakes)
        review.findings.push_back({mistake});
    for (const Finding& heard : review.heard)
        review.findings.push_back({heard, true, heard.severity == Severity::Error});

    // Verdict
    excuseConsumers(review);
    std::ranges::stable_sort(review.findings, std::greater(), [](const ReviewFinding& found) {
        return std::tuple(found.blocks, found.introduced, found.finding.severity);
    });
    qCDebug(logReview) << review.contracts.size() << "contracts differ; blocked:" << review.blocked()
                       << "incomplete:" << review.isIncomplete();
    return review;
}

Review reviewContracts(const Baseline& baseline, const MeshPtr& head, const Options& options) {
    const CancelScope scope(options.cancel);
    Sides sides(baseline, *head);
    Review review{baseline, head, Records::of(*head)};
    judgeContracts(sides, review, options);
    return review;
}

} // namespace mw::review
