#pragma once

#include "model/lineage/consumers.h"
#include "model/lineage/ownership.h"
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
    /// Whether the Git host lets no change of this file in without that domain's review.
    bool mustReview(const QString& domain, const QString& file) { return ownership().mustReview(domain, file); }
    /// Once this has been called, any thread may use all of these.
    const lineage::Ownership& ownership();

private:
    const Sides& sides_;
    std::optional<lineage::Ownership> ownership_;
};

} // namespace mw::review
