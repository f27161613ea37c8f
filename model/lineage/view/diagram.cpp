#include "model/lineage/view/diagram.h"

#include "model/base/tr.h"
#include "model/lineage/impact.h"
#include "model/lineage/view/domain_map.h"

#include <set>

namespace mw::lineage {
namespace {

class DiagramBuilder {
public:
    DiagramBuilder(const Graph& graph, const View& view)
        : graph_(graph), view_(view), focus_(graph.nodeWithKey(view.focus)), cardOf_(graph.nodes().size(), -1) {}

    Diagram build() {
        if (focus_ >= 0)
            addConnected();
        else
            addAll();
        addLinks();
        diagram_.grouped = view_.level == View::Level::Products;
        return std::move(diagram_);
    }

private:
    void addCard(NodeId id) {
        Card card = cardFor(graph_, id);
        if (view_.level == View::Level::Columns) {
            if (!card.domain.isEmpty())
                card.detail = card.detail.isEmpty() ? card.domain : card.domain + " · " + card.detail;
            addRows(card);
        }
        cardOf_[id] = int(diagram_.cards.size());
        diagram_.cards.push_back(std::move(card));
    }

    /// The focus shows every column, and another card its first ones.
    void addRows(Card& card) {
        constexpr int mostRows = 14;
        const SlotId root = graph_.node(card.node).slot;
        const SlotId end = graph_.slot(root).end;
        int room = card.node == focus_ ? end - root : mostRows;
        int left = 0;
        for (SlotId at = root + 1; at < end; ++at) {
            const bool isTable = graph_.slot(at).object && !graph_.slot(at).property;
            if (!(isTable && card.rows.size() < mostRows) && room-- <= 0) {
                ++left;
                continue;
            }
            rowOf_.insert(at, int(card.rows.size()));
            card.rows.push_back(rowFor(graph_, at));
        }
        if (left > 0)
            card.rows.push_back({Row::Kind::More, Tr::tr("%1 more").arg(left)});
    }

    void addByDomain(const std::set<NodeId>& members) {
        constexpr size_t mostChosenCards = 200;
        std::map<QString, std::vector<NodeId>> byDomain;
        for (const NodeId member : members)
            byDomain[graph_.node(member).domain].push_back(member);
        for (const auto& [domain, group] : byDomain)
            if (view_.only && members.size() > mostChosenCards && group.size() > 2)
                addFold(domain, group);
            else
                std::ranges::for_each(group, [this](NodeId id) { addCard(id); });
    }

    void addFold(const QString& domain, const std::vector<NodeId>& members) {
        for (const NodeId member : members)
            cardOf_[member] = int(diagram_.cards.size());
        diagram_.cards.push_back({Card::Kind::Fold, domainKey(domain), -1, Tr::tr("%1 more").arg(members.size()),
                                  domain, Tr::tr("in %1").arg(domainTitle(domain))});
    }

    void addAll() {
        std::set<NodeId> members;
        for (const Node& node : graph_.nodes())
            if (!view_.only || view_.only->contains(node.key()))
                members.insert(node.current);
        addByDomain(members);
    }

    void addConnected() {
        const SlotId subject = std::max(graph_.slotNamed(focus_, view_.field), graph_.node(focus_).slot);
        addCard(focus_);
        for (const Direction direction : {Direction::Downstream, Direction::Upstream}) {
            const Impact impact(graph_, {{subject}, direction});
            std::set<NodeId> reached;
            for (const EdgeId id : impact.followedEdges())
                reached.insert({graph_.slot(graph_.edge(id).from).node, graph_.slot(graph_.edge(id).to).node});
            std::erase_if(reached, [&](NodeId id) { return cardOf_[id] >= 0; });
            addByDomain(reached);
        }
    }

    void addLinks() {
        std::map<std::array<int, 5>, size_t> indexes;
        for (NodeId node = 0; node < NodeId(cardOf_.size()); ++node)
            for (const EdgeId id : cardOf_[node] < 0 ? std::span<const EdgeId>() : graph_.edgesFromNode(node)) {
                const Edge& edge = graph_.edge(id);
                const Link fresh{cardOf_[node], cardOf_[graph_.slot(edge.to).node], rowOf_.value(edge.from, -1),
                                 rowOf_.value(edge.to, -1), styleOf(edge)};
                const bool withinCard = fresh.from == fresh.to &&
                                        (diagram_.cards[fresh.from].node < 0 || (fresh.toRow < 0 && !edge.inCycle));
                if (fresh.to < 0 || withinCard)
                    continue;
                const auto [at, isNew] = indexes.try_emplace(
                    {fresh.from, fresh.to, fresh.fromRow, fresh.toRow, fresh.style == Link::Style::ForeignKey},
                    diagram_.links.size());
                if (isNew)
                    diagram_.links.push_back(fresh);
                Link& link = diagram_.links[at->second];
                link.style = std::min(link.style, fresh.style);
                link.inCycle = link.inCycle || edge.inCycle;
                link.edges.push_back(id);
            }
    }

    const Graph& graph_;
    const View& view_;
    NodeId focus_;
    Diagram diagram_;
    std::vector<int> cardOf_;
    QHash<SlotId, int> rowOf_;
};

} // namespace

int Diagram::cardWithKey(const QString& key) const {
    const auto found = std::ranges::find(cards, key, &Card::key);
    return found == cards.end() ? -1 : int(found - cards.begin());
}

Card cardFor(const Graph& graph, NodeId id) {
    const Node& node = graph.node(id);
    Card card{Card::Kind::External, node.key(), id, node.title(), node.domain, node.owner()};
    if (card.detail.isEmpty() && node.publisher >= 0)
        card.detail = graph.node(node.publisher).owner();
    if (node.product && node.product->outputs.empty()) {
        card.kind = Card::Kind::Consumer;
        card.state = node.product->type.isEmpty() ? Tr::tr("consumer") : node.product->type;
    } else if (const Asset* asset = node.asset()) {
        card.kind = node.contract ? Card::Kind::Contract : Card::Kind::Product;
        card.state =
            (node.contract ? asset->versionText : Tr::tr("product")) + " · " + statusLabel(asset->status).toLower();
    } else {
        card.kind = node.isConsumer() ? Card::Kind::Code : Card::Kind::External;
        card.state = node.dataset ? node.dataset->kindLabel() : Tr::tr("unknown source");
    }
    return card;
}

Row rowFor(const Graph& graph, SlotId slot) {
    const Slot& at = graph.slot(slot);
    Row row{.text = graph.fieldName(slot), .subject = {graph.nodeAt(slot).key(), graph.fieldName(slot)}};
    if (at.property != nullptr) {
        row.text = at.property->path;
        row.aside = logicalTypeLabel(at.property->effectiveType());
    } else if (at.object != nullptr) {
        row.kind = Row::Kind::Table;
    }
    return row;
}

Link::Style styleOf(const Edge& edge) {
    if (edge.kind == Edge::Kind::Publishes || edge.kind == Edge::Kind::ForeignKey)
        return edge.kind == Edge::Kind::Publishes ? Link::Style::Publishes : Link::Style::ForeignKey;
    if (edge.flow)
        return Link::Style::Observed;
    return edge.strength == Edge::Strength::Possible || edge.isRequested() ? Link::Style::Possible
                                                                           : Link::Style::Certain;
}

Diagram buildDiagram(const Graph& graph, const View& view) {
    return view.level == View::Level::Domains ? domainMap(graph, domainMatrix(graph))
                                              : DiagramBuilder(graph, view).build();
}

} // namespace mw::lineage
