#pragma once

#include "model/review/contract_review.h"

#include <QUrl>

/// The ways out of a finding, each as new text for files.
namespace mw::review {

Fix versionFix(const Contract& contract, const Version& version);

/// Whether the change removes, renames or retires something that could be deprecated instead.
bool canDeprecateInstead(const compat::Change& change);
/// Brings back, with its comments, whatever the open changes take away, and marks it as deprecated. A renamed element
/// stays beside its old self.
FileChange deprecateInstead(const ContractReview& review, QDate sunset);

bool canPublishBeside(const ContractReview& review);
/// Moves the edited contract to a file of its own under the next major version, and puts the old one back.
std::vector<FileChange> publishBeside(const ContractReview& review, const Mesh& head);

/// Where a contract can go from here: proposed, draft, active, deprecated, retired.
std::vector<Status> nextStatuses(Status status);
/// `sunset` is for Deprecated.
yaml::Edit statusEdit(Status status, QDate sunset = {});

/// What to tell one owner whose consumers are affected.
struct Notice {
    QString owner, contact, subject, body;
    QUrl mailUrl() const;
};
std::vector<Notice> draftNotices(const ContractReview& review, const Mesh& head);

} // namespace mw::review
