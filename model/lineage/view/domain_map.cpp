#include "model/base/tr.h"
#include "model/lineage/view/diagram.h"

namespace mw::lineage {

QString domainTitle(const QString& domain) {
    return domain.isEmpty() ? Tr::tr("Unassigned") : domain;
}

DomainMatrix domainMatrix(const Graph& graph, const Filter& filter) {
    // Filtered by domain, the matrix keeps that domain's partners.
    Filter others = filter;
    others.domain.clear();
    DomainMatrix matrix;
    std::vector<bool> admitted;
    QSet<QString> names;
    for (const Node& node : graph.nodes()) {
        admitted.push_back(node.asset() && others.admits(graph, node));
        if (admitted.back())
            names << node.domain;
    }
    matrix.domains = names.values();
    matrix.domains.sort();
    QHash<QString, int> indexes;
    for (const QString& domain : matrix.domains)
        indexes.insert(domain, int(indexes.size()));
    for (const Node& node : graph.nodes())
        for (const NodeId user : admitted[node.current] ? graph.consumers(node.current) : std::vector<NodeId>())
            if (const QString& domain = graph.node(user).domain;
                admitted[user] && (filter.domain.isEmpty() || filter.domain == domain || filter.domain == node.domain))
                ++matrix.counts[{indexes[node.domain], indexes[domain]}];
    return matrix;
}

Diagram domainMap(const Graph& graph, const Filter& filter) {
    const DomainMatrix matrix = domainMatrix(graph, filter);
    QHash<QString, int> contracts, consumers;
    for (const Node& node : graph.nodes())
        if (node.contract || (node.product && node.product->outputs.empty()))
            ++(node.contract ? contracts : consumers)[node.domain];
    Diagram diagram;
    for (const QString& domain : matrix.domains) {
        const int held = contracts.value(domain);
        const int readers = consumers.value(domain);
        diagram.cards.push_back({Card::Kind::Domain, domainKey(domain), -1, domainTitle(domain), domain,
                                 Tr::tr("%Ln contract(s)", nullptr, int(held)),
                                 Tr::tr("%n consumer(s)", nullptr, int(readers))});
        diagram.cards.back().dimmed = !filter.domain.isEmpty() && filter.domain != domain;
    }
    for (const auto& [pair, count] : matrix.counts)
        if (pair.first != pair.second)
            diagram.links.push_back({.from = pair.first, .to = pair.second, .weight = count});
    return diagram;
}

} // namespace mw::lineage
