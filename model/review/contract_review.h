#pragma once

#include "model/drift/mending.h"
#include "model/quality/results/result.h"
#include "model/review/baseline.h"
#include "model/review/records.h"

namespace mw::review {

enum class Settlement {
    NotNeeded,
    Open,
    Incomplete, ///< nothing that was seen stands in its way, and something was not seen
    KeptBeside,
    SunsetPassed,
    NobodyAffected,
    Agreed,
    Waived
};

/// How one consumer stands to a change, and why.
struct Consent {
    /// From the best to the worst.
    enum class State { NotAsked, StaysBeside, MovedOff, Noticed, Approved, Waived, Open };
    State state = State::NotAsked;
    QString reason;

    /// Such as "approved" or "moved off"; empty when it is not asked.
    QString label() const;
};

struct JudgedChange {
    compat::Change change;
    /// Its code has made it, and the contract does not say so.
    bool isInCode = false;
    Settlement settlement = Settlement::NotNeeded;
    /// How it is resolved, or what it waits for.
    QString explanation;
    /// Affected, and neither moved off nor approving.
    std::vector<lineage::Consumer> waitingFor;
    /// Whether a consumer that was not seen would have a say.
    bool restsOnSearch = false;
    /// Whether what resolves it could be undone by a commit that a shallow clone lacks.
    bool restsOnHistory = false;
    /// The waiver that holds for it, whether or not it is needed.
    std::optional<Record> waiver;
    /// Why a record that names it does not count.
    std::vector<Finding> lapsedRecords;

    bool isUnresolved() const { return settlement == Settlement::Open || settlement == Settlement::Incomplete; }
    bool isResolved() const { return settlement != Settlement::NotNeeded && !isUnresolved(); }
};

enum class VersionProblem { None, TooSmall, Taken };

/// One contract's part of a change. It points into both meshes.
struct ContractReview {
    const Contract* before = nullptr; ///< none when it is new
    const Contract* after = nullptr;  ///< none when it is deleted
    compat::Mode mode;
    /// As it is set; even a change that nobody is seen to read waits for it.
    std::optional<double> noticeSeconds;
    /// What a sunset must give, which has a default.
    double dueNoticeSeconds = 0;
    /// New, or draft, proposed or retired at the base: neither a version nor notice is asked of it.
    bool exempt = false;
    /// Its local data differs from the base's.
    bool hasNewData = false;
    std::vector<JudgedChange> changes;
    /// What the change has made its code differ in.
    std::vector<drift::Drift> newDrift;
    /// The file in which it has done so.
    QString changedCode;
    compat::Level level = compat::Level::None;
    Bump requiredBump = Bump::None;
    /// The version that it has if that is enough, else the lowest free one that is.
    Version requiredVersion;
    VersionProblem versionProblem = VersionProblem::None;
    /// Of the risky and breaking changes together.
    std::vector<lineage::Consumer> consumers;
    /// By Consumer::key, the worst of all its changes.
    QHash<QString, Consent> consents;
    /// Subscriptions' expectations that it met and no longer meets.
    QList<Phrase> brokenExpectations;
    std::optional<quality::RunResult> quality;
    /// Of the base's contract on the base's data; run only when a check fails now.
    std::optional<quality::RunResult> qualityAtBase;

    const Contract& contract() const { return after ? *after : *before; }
    bool qualityRan() const { return quality && !quality->noData && quality->problem.isEmpty(); }
    bool hasChangeInCode() const { return std::ranges::any_of(changes, &JudgedChange::isInCode); }
    std::vector<compat::Change> openChanges() const;
    /// The open ones and the incomplete.
    std::vector<compat::Change> unresolvedChanges() const;
    /// Such as "Breaking. 3 consumers in 2 domains. Needs 2.0.0."
    QString headline() const { return headlineParts().join(". "); }
    QStringList headlineParts() const;
    Consent consentOf(const lineage::Consumer& consumer) const { return consents.value(consumer.key); }
    /// One consumer for each domain whose consent an open change lacks, and each such consumer that has no domain.
    std::vector<lineage::Consumer> awaited() const;
};

struct Options {
    QDate today = QDate::currentDate();
    /// Leaves out the contracts in other files.
    QString onlyFile;
    bool runQuality = true;
    /// The server's branch that the change is being pushed to, where that is known.
    QString pushedTo;
    Cancel cancel = Cancel::current();
};

bool hasOpenChange(const std::vector<ContractReview>& contracts);

struct ContractPair {
    const Contract* before = nullptr;
    const Contract* after = nullptr;
};
/// Pairs by id and major version, else with the nearest lower version. Unchanged files are left out.
std::vector<ContractPair> pairContracts(const Mesh& base, const Mesh& head);
/// Whether the other mesh lacks this file, or has it with other bytes.
bool differsIn(const Mesh& other, const MeshFile& file);

/// Whether it takes a name away from those who read it.
bool takesAway(const compat::Change& change);
/// Also when the two promises cannot be compared.
bool weakensSla(const compat::Change& change);

} // namespace mw::review
