#pragma once

#include "model/lineage/observed/observations.h"
#include "model/mesh/references.h"

namespace mw::lineage {

struct DatasetMatch {
    /// One object for each contract that fits best. More than one is ambiguous.
    std::vector<Target> contracts;
    /// The same table in other versions of those.
    std::vector<Target> otherVersions;
};

/// Finds the contract's object that a dataset is, by physical name and by what the contract's servers say.
class DatasetMatcher {
public:
    explicit DatasetMatcher(const Mesh& mesh);
    DatasetMatch match(const Dataset& dataset) const;

private:
    QMultiHash<QString, Target> byName_;
};

} // namespace mw::lineage
