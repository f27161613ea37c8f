#pragma once

#include "model/review/review.h"

#include <QUrl>

/// The ways out of a finding, each as new text for files.
namespace mw::review {

Fix versionFix(const Contract& contract, const Version& version);

/// The contracts whose version is too small or taken, with the one that they need.
std::vector<FileChange> raisedVersions(const std::vector<ContractReview>& contracts, const Mesh& head);

bool canPublishBeside(const ContractReview& review);
Version versionBeside(const ContractReview& review, const Mesh& head);
/// Moves the edited contract to a file of its own under the next major version, and puts the old one back.
std::vector<FileChange> publishBeside(const ContractReview& review, const Mesh& head);

/// In the name of whoever works here, and signed if the base branch lists keys for the consumer's domain.
FileChange approvalOf(const std::vector<compat::Change>& changes, const lineage::Consumer& consumer, const Mesh& base,
                      const QString& note, QDate today, const git::Console& console = {});
/// One record for each contract with open changes, or only for the one with `contractId`. Throws when there is none to
/// write. `approver` is a consumer, its product or its domain.
std::vector<FileChange> approvalsBy(const Review& review, const QString& approver, const QString& contractId,
                                    const QString& note, QDate today);
/// All that a waiver could cover, by contract id; by path for a file that cannot be read.
std::map<QString, std::vector<Covered>> waivableIn(const Review& review);
std::vector<FileChange> waiversOf(const Review& review, const QString& contractId, const QString& reason, QDate expires,
                                  QDate today);

/// Where a contract can go from here: proposed, draft, active, deprecated, retired.
std::vector<Status> nextStatuses(Status status);
/// `sunset` is for Deprecated.
yaml::Edit statusEdit(Status status, QDate sunset = {});

/// What to tell one owner whose consumers are affected.
struct Notice {
    QString owner, contact, subject, body;
    QUrl mailUrl() const;
};
/// `plan` says from when, with what instead and why, as far as that is known.
std::vector<Notice> draftNotices(const ContractReview& review, const Mesh& head, const Deprecation& plan = {});

} // namespace mw::review
