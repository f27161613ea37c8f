#pragma once

#include "model/lineage/observed/observations.h"
#include "model/mesh/references.h"

namespace mw::lineage {

/// Finds the contract's object that a dataset is, by physical name and by what the contract's servers say.
class DatasetMatcher {
public:
    explicit DatasetMatcher(const Mesh& mesh);
    /// The best matches, one a contract id. More than one is ambiguous.
    std::vector<Target> match(const Dataset& dataset) const;

private:
    QMultiHash<QString, Target> byName_;
};

} // namespace mw::lineage
