#pragma once

#include "model/lineage/view/diagram.h"

namespace mw::lineage {

/// A contract or a table that code builds, and one of its `directConsumers`.
struct Dependency {
    NodeId producer = -1, consumer = -1;
};

/// The dependencies between domains, and within each.
struct DomainMatrix {
    QStringList domains;                                          ///< by name; the unassigned are an empty one
    std::map<std::pair<int, int>, std::vector<Dependency>> cells; ///< by producer and consumer
    int leftOut = 0;
};
/// A dependency that `admits` refuses is only counted.
DomainMatrix domainMatrix(const Graph& graph, const std::function<bool(const Dependency&)>& admits = {});

/// A card for each of the matrix's domains, in its order, and a link for each cell between two.
Diagram domainMap(const Graph& graph, const DomainMatrix& matrix);

QString domainTitle(const QString& domain);
inline QString domainKey(const QString& domain) {
    return "domain:" + domain;
}

} // namespace mw::lineage
