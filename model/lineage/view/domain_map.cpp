#include "model/lineage/view/domain_map.h"

#include "model/base/parallel.h"
#include "model/base/tr.h"
#include "model/lineage/consumers.h"

namespace mw::lineage {

QString domainTitle(const QString& domain) {
    return domain.isEmpty() ? Tr::tr("Unassigned") : domain;
}

DomainMatrix domainMatrix(const Graph& graph, const std::function<bool(const Dependency&)>& admits) {
    std::vector<std::vector<NodeId>> consumers(graph.nodes().size());
    parallelFor(consumers.size(), [&](size_t i) {
        if (const Node& node = graph.nodes()[i]; node.isConsumer() && node.product == nullptr)
            consumers[i] = directConsumers(graph, {{node.slot}});
    });
    QSet<QString> names;
    for (const Node& node : graph.nodes())
        if (node.isConsumer())
            names << node.domain;
    DomainMatrix matrix{names.values()};
    matrix.domains.sort();
    QHash<QString, int> indexes;
    for (const QString& domain : std::as_const(matrix.domains))
        indexes.insert(domain, int(indexes.size()));
    for (const Node& node : graph.nodes())
        for (const NodeId user : consumers[node.current])
            if (const Dependency dependency{node.current, user}; !admits || admits(dependency))
                matrix.cells[{indexes[node.domain], indexes[graph.node(user).domain]}].push_back(dependency);
            else
                ++matrix.leftOut;
    return matrix;
}

Diagram domainMap(const Graph& graph, const DomainMatrix& matrix) {
    QHash<QString, int> contracts, readers;
    for (const Node& node : graph.nodes())
        if (node.contract || (node.product && node.product->outputs.empty()))
            ++(node.contract ? contracts : readers)[node.domain];
    Diagram diagram;
    for (const QString& domain : matrix.domains)
        diagram.cards.push_back({Card::Kind::Domain, domainKey(domain), -1, domainTitle(domain), domain,
                                 Tr::tr("%Ln contract(s)", nullptr, contracts.value(domain)),
                                 Tr::tr("%n consumer(s)", nullptr, readers.value(domain))});
    for (const auto& [pair, dependencies] : matrix.cells)
        if (pair.first != pair.second)
            diagram.links.push_back({.from = pair.first, .to = pair.second, .weight = int(dependencies.size())});
    return diagram;
}

} // namespace mw::lineage
