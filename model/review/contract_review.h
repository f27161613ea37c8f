#pragma once

#include "model/quality/results/result.h"
#include "model/review/baseline.h"
#include "model/review/records.h"

namespace mw::review {

enum class Settlement { NotNeeded, Open, KeptBeside, SunsetPassed, NobodyAffected, Agreed, Waived };

struct JudgedChange {
    compat::Change change;
    Settlement settlement = Settlement::NotNeeded;
    /// How it is resolved, or what it waits for.
    QString explanation;
    /// Affected, and neither moved off nor approving.
    std::vector<lineage::Consumer> waitingFor;
    /// Where in the lineage graph it starts; none for a change that reaches nobody.
    std::optional<lineage::SlotId> seed;
};

enum class VersionProblem { None, TooSmall, Taken };

/// One contract's part of a change. It points into both meshes.
struct ContractReview {
    const Contract* before = nullptr; ///< none when it is new
    const Contract* after = nullptr;  ///< none when it is deleted
    compat::Mode mode;
    std::optional<double> noticeSeconds;
    /// New, or draft, proposed or retired at the base: nothing is asked of it.
    bool exempt = false;
    std::vector<JudgedChange> changes;
    compat::Level level = compat::Level::None;
    Bump requiredBump = Bump::None;
    /// The version that it has if that is enough, else the lowest free one that is.
    Version requiredVersion;
    VersionProblem versionProblem = VersionProblem::None;
    /// Of the risky and breaking changes together.
    std::vector<lineage::Consumer> consumers;
    /// Subscriptions' expectations that it met and no longer meets.
    QList<Phrase> brokenExpectations;
    std::optional<quality::RunResult> quality;
    /// Of the base's contract on the base's data; run only when a check fails now.
    std::optional<quality::RunResult> qualityAtBase;

    const Contract& contract() const { return after ? *after : *before; }
    bool qualityRan() const { return quality && !quality->noData && quality->problem.isEmpty(); }
    std::vector<compat::Change> openChanges() const;
    /// Such as "Breaking. 3 consumers in 2 domains. Needs 2.0.0."
    QString headline() const { return headlineParts().join(". "); }
    QStringList headlineParts() const;
    /// Whether an open change lacks this consumer's consent.
    bool waitsFor(const lineage::Consumer& consumer) const;
    /// Such as "approved" or "moved off"; empty when no change needs this consumer's consent.
    QString standingOf(const lineage::Consumer& consumer, const Records& records) const;
};

struct Options {
    QDate today = QDate::currentDate();
    /// Leaves out the contracts in other files.
    QString onlyFile;
    bool runQuality = true;
    Cancel cancel = Cancel::current();
};

/// Every contract that differs, the worst first: a review as far as consent. Throws as `reviewChange` does.
std::vector<ContractReview> reviewContracts(const Baseline& baseline, const Mesh& head, const Options& options);
bool hasOpenChange(const std::vector<ContractReview>& contracts);

struct ContractPair {
    const Contract* before = nullptr;
    const Contract* after = nullptr;
};
/// Pairs by id and major version, else with the nearest lower version. Unchanged files are left out.
std::vector<ContractPair> pairContracts(const Mesh& base, const Mesh& head);
/// Whether the other mesh lacks this file, or has it with other bytes.
bool differsIn(const Mesh& other, const MeshFile& file);

/// Versions that may replace each other: one major, or one minor below 1.0.0.
std::pair<int, int> lineOf(const Contract& contract);
bool weakensSla(const compat::Change& change);

} // namespace mw::review
