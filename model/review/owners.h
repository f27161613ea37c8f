#pragma once

#include "model/lineage/consumers.h"
#include "model/review/code_owners.h"
#include "model/review/sides.h"

namespace mw::review {

/// Who answers for a consumer. It asks only the base branch, so that a change cannot choose them.
class Owners {
public:
    explicit Owners(const Sides& sides) : sides_(sides) {}

    /// Fills in the domain and owner that a consumer does not name itself: from dbt's or the job's owner, else from
    /// CODEOWNERS, else from its folder. Code that still has none is the producer's.
    void assign(lineage::Consumer& consumer, const QString& producerDomain);
    /// Of a contract of the base; empty when it has none.
    QString domainOf(const Contract& contract);
    /// The file that declares it or holds its code; empty when that is not known.
    QString fileOf(const lineage::Consumer& consumer) const;
    /// Whether the Git host lets no change of this file in without that domain's review.
    bool mustReview(const QString& domain, const QString& file);

private:
    const CodeOwners& codeOwners();
    std::vector<CodeOwners::Owners> codeOwnersOf(const QString& file);
    /// The domain that a team's name or handle stands for; empty when none.
    QString domainNamed(const QString& team);
    QString domainOfFolder(const QString& file);
    void learnDomains();

    const Sides& sides_;
    std::optional<CodeOwners> codeOwners_;
    QString prefix_;
    bool knowsDomains_ = false;
    /// In lower case, domains and their teams. The value is empty where several domains share the key.
    QHash<QString, QString> byName_;
    QHash<QString, QString> byFolder_;
};

} // namespace mw::review
