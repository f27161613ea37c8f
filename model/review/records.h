#pragma once

#include "model/compat/diff.h"
#include "model/lineage/consumers.h"

/// Approvals and waivers: files in the repository, each bound to the exact changes that it covers.
namespace mw::review {

/// Differs whenever the contract, its major version, the element, the kind of change or either value does.
QString fingerprintOf(const compat::Change& change);

struct Record {
    enum class Kind { Approval, Waiver };
    Kind kind = Kind::Approval;
    QString path, consumer, reason;
    QDate expires;
    QStringList fingerprints;
};

struct Records {
    std::vector<Record> all;
    std::vector<Finding> mistakes;

    static Records of(const Mesh& mesh);

    /// An approval counts only in the folder of the consumer's domain, which is what CODEOWNERS protects.
    bool approves(const lineage::Consumer& consumer, const QString& fingerprint) const;
    const Record* waiverFor(const QString& fingerprint, QDate today) const;
};

QString approvalsFolderOf(const QString& domain);
FileChange approvalFile(const std::vector<compat::Change>& changes, const lineage::Consumer& consumer,
                        const QString& note, QDate today);
/// Throws without a reason, or with an expiry in the past.
FileChange waiverFile(const std::vector<compat::Change>& changes, const QString& reason, QDate expires, QDate today);

} // namespace mw::review
