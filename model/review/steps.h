#pragma once

#include "model/review/history.h"
#include "model/review/review.h"

/// The steps of a review, which `pipeline.cpp` takes in order. Each fills in its own part of the contracts' reviews.
namespace mw::review {

/// The two sides of a change, and the base's past as far as a step asks for it. One object a thread.
class Sides {
public:
    Sides(const Baseline& baseline, const Mesh& head) : baseline(baseline), base(*baseline.mesh), head(head) {}

    const Baseline& baseline;
    const Mesh& base;
    const Mesh& head;

    /// The head's graph, with the base's version of whatever changed.
    const lineage::Graph& graph();
    /// How a contract of the base came to be what it is on the base branch, newest first.
    const std::vector<Revision>& historyOf(const Contract& before);
    bool isHistoryCutShort() const;
    /// Null when there is no such tag.
    MeshPtr meshAtTag(const QString& tag) const;

private:
    bool hasHistory() const { return !baseline.commit.isEmpty(); }

    std::optional<lineage::Graph> graph_;
    std::map<const Contract*, std::vector<Revision>> histories_;
};

/// What differs in each contract, how bad it is, and the version that it needs. The worst come first.
std::vector<ContractReview> findChanges(Sides& sides, const Options& options);
/// Whom the changes reach.
void findConsumers(Sides& sides, std::vector<ContractReview>& contracts);
/// How each change that breaks someone is resolved, or what it waits for.
void findConsent(Sides& sides, const Records& records, QDate today, std::vector<ContractReview>& contracts);
void runQualityChecks(const Sides& sides, std::vector<ContractReview>& contracts);
/// What the contracts' reviews have found, as findings.
std::vector<ReviewFinding> findingsOf(const Sides& sides, const Review& review, QDate today);

/// Every contract, product or settings file that differs.
QStringList differingFiles(const Mesh& base, const Mesh& head);
/// Throws when something that differs between the sides cannot be read on one of them.
void requireReadableChange(const Mesh& base, const Mesh& head);
/// Throws when a change takes something away, and what cannot be read might have read it.
void requireWholeSearch(const Sides& sides, const std::vector<ContractReview>& contracts);
/// What a resolved change leaves dangling in its consumers' files is theirs to tidy, and does not block it again.
void excuseConsumers(Review& review);

} // namespace mw::review
