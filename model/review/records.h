#pragma once

#include "model/compat/diff.h"
#include "model/lineage/consumers.h"
#include "model/review/voices.h"

/// Approvals and waivers: files in the repository, each bound to the exact changes that it covers.
namespace mw::review {

/// Differs whenever the contract, its major version, the element, the kind of change or either value does.
QString fingerprintOf(const compat::Change& change);
/// The same with something else than the major version to tell a contract's lines apart.
QString fingerprintOf(const compat::Change& change, const QString& line);

/// Something that a record can cover: a change, or whatever else stands in its way.
struct Covered {
    QString fingerprint, description;
    bool operator==(const Covered&) const = default;
};
std::vector<Covered> coverOf(const std::vector<compat::Change>& changes);
/// For what is no change of a contract. It differs whenever one of the parts does.
QString fingerprintOf(const QStringList& parts);

/// As every record writes them.
yaml::Value coveredValue(const std::vector<Covered>& covered);
std::vector<Covered> coveredIn(yaml::Node list);
yaml::Value personValue(const git::Person& person);
git::Person personIn(yaml::Node map);

struct Record {
    enum class Kind { Approval, Waiver };
    Kind kind = Kind::Approval;
    QString path, consumer, reason;
    QDate expires;
    QStringList fingerprints;
    QByteArray bytes;
    git::Person by; ///< nobody in format 1
    QString domain; ///< the one that an approval of format 2 names

    Word word() const { return {path, bytes, by}; }
    /// An approval counts only in the folder of the consumer's domain, which is what CODEOWNERS protects. There it
    /// speaks for all of that domain's consumers.
    bool isApprovalFor(const lineage::Consumer& reader) const;
    /// Of a waiver: until when, and why.
    QString terms() const;
};

struct Records {
    std::vector<Record> all;
    std::vector<Finding> mistakes;

    /// Without the answers to requests.
    static Records of(const Mesh& mesh);

    /// Whether it has this very record, under any name.
    bool holds(const Record& record) const;
    /// The approvals and waivers that name this fingerprint.
    Records about(const QString& fingerprint) const;
    const Record* waiverOn(QDate day) const;
};

/// Those of a commit of the mesh's repository.
Records recordsAt(const Mesh& mesh, const QString& commit);

QString approvalsFolderOf(const QString& domain);
FileChange approvalFile(const std::vector<compat::Change>& changes, const lineage::Consumer& consumer,
                        const git::Person& by, const QString& note, QDate today);
/// Throws without a reason, or with an expiry in the past.
FileChange waiverFile(const QString& subject, const std::vector<Covered>& covered, const QString& reason, QDate expires,
                      QDate today);

} // namespace mw::review
