#include "model/lineage/view/diagram.h"

#include "model/base/tr.h"
#include "model/lineage/impact.h"

#include <set>

namespace mw::lineage {
namespace {

constexpr size_t widestFan = 12;
constexpr size_t cosyNeighbourhood = 12;
constexpr size_t mostCards = 200;
constexpr int mostRows = 14;

Link::Style styleOfEdge(const Edge& edge) {
    if (edge.kind == Edge::Kind::Publishes || edge.kind == Edge::Kind::ForeignKey)
        return edge.kind == Edge::Kind::Publishes ? Link::Style::Publishes : Link::Style::ForeignKey;
    if (edge.flow)
        return Link::Style::Observed;
    return edge.strength == Edge::Strength::Possible || edge.isRequested() ? Link::Style::Possible
                                                                           : Link::Style::Certain;
}

class DiagramBuilder {
public:
    DiagramBuilder(const Graph& graph, const View& view)
        : graph_(graph), view_(view), focus_(graph.nodeWithKey(view.focus)), cardOf_(graph.nodes().size(), -1) {}

    Diagram build() {
        const SlotId traced = focus_ < 0 || view_.field.isEmpty() ? -1 : graph_.slotNamed(focus_, view_.field);
        if (focus_ >= 0 && !view_.only)
            addCard(focus_);
        if (traced >= 0 || (focus_ >= 0 && view_.complete))
            addTrace(traced >= 0 ? traced : graph_.node(focus_).slot);
        else if (focus_ >= 0 && !view_.only)
            addNeighbourhood();
        else
            addAll();
        // Cards that are added here may be expanded in turn.
        for (size_t i = 0; i < diagram_.cards.size(); ++i)
            for (const bool down : {false, true})
                if (const Card& card = diagram_.cards[i];
                    card.node >= 0 && (down ? view_.expandedDown : view_.expandedUp).contains(card.key))
                    addFan(hiddenNeighbours(card.node, down), (down ? "down:" : "up:") + card.key, widestFan);
        for (Card& card : diagram_.cards)
            finishCard(card);
        addLinks();
        diagram_.grouped = view_.level == View::Level::Products;
        return std::move(diagram_);
    }

private:
    bool admits(NodeId id) const {
        const Node& node = graph_.node(id);
        return (!view_.only || view_.only->contains(node.key())) && view_.filter.admits(graph_, node);
    }

    std::vector<NodeId> hiddenNeighbours(NodeId id, bool down) const {
        std::set<NodeId> found;
        for (const EdgeId edge : down ? graph_.edgesFromNode(id) : graph_.edgesIntoNode(id))
            if (const NodeId other = graph_.slot(down ? graph_.edge(edge).to : graph_.edge(edge).from).node;
                cardOf_[other] < 0)
                found.insert(other);
        std::erase_if(found, [&](NodeId other) { return !admits(other); });
        return {found.begin(), found.end()};
    }

    void addCard(NodeId id) {
        const Node& node = graph_.node(id);
        Card card{Card::Kind::External, node.key(), id, node.title(), node.domain, node.owner()};
        if (card.detail.isEmpty() && node.publisher >= 0)
            card.detail = graph_.node(node.publisher).owner();
        if (view_.level == View::Level::Columns && !node.domain.isEmpty())
            card.detail = card.detail.isEmpty() ? node.domain : node.domain + " · " + card.detail;
        if (node.product && node.product->outputs.empty()) {
            card.kind = Card::Kind::Consumer;
            card.state = node.product->type.isEmpty() ? Tr::tr("consumer") : node.product->type;
        } else if (const Asset* asset = node.asset()) {
            card.kind = node.contract ? Card::Kind::Contract : Card::Kind::Product;
            card.state =
                (node.contract ? asset->versionText : Tr::tr("product")) + " · " + statusLabel(asset->status).toLower();
        } else {
            card.state = node.dataset ? node.dataset->kindLabel() : Tr::tr("unknown source");
        }
        cardOf_[id] = int(diagram_.cards.size());
        diagram_.cards.push_back(std::move(card));
    }

    void addFold(const std::vector<NodeId>& members, const QString& key, const QString& domain, const QString& detail) {
        for (const NodeId member : members)
            cardOf_[member] = int(diagram_.cards.size());
        diagram_.cards.push_back({Card::Kind::Fold, key, -1, Tr::tr("%1 more").arg(members.size()), domain, detail,
                                  Tr::tr("Click to unfold")});
    }

    /// Too many become a card a domain, and too many domains one card.
    void addFan(const std::vector<NodeId>& members, const QString& key, size_t limit) {
        std::map<QString, std::vector<NodeId>> byDomain;
        for (const NodeId member : members)
            byDomain[graph_.node(member).domain].push_back(member);
        const bool folds = members.size() > limit && !view_.complete;
        if (folds && byDomain.size() > limit && !view_.unfolded.contains(key))
            return addFold(members, key, {}, Tr::tr("in %1 domains").arg(byDomain.size()));
        for (const auto& [domain, group] : byDomain)
            if (folds && group.size() > 2)
                addPages(group, key + '\n' + domain, domain);
            else
                std::ranges::for_each(group, [this](NodeId id) { addCard(id); });
    }

    /// Each click on a fold shows another page of it.
    void addPages(const std::vector<NodeId>& members, QString key, const QString& domain) {
        auto next = members.begin();
        for (; next != members.end() && view_.unfolded.contains(key); key += '+')
            for (size_t shown = 0; next != members.end() && shown < 2 * widestFan; ++shown)
                addCard(*next++);
        if (next != members.end())
            addFold({next, members.end()}, key, domain, Tr::tr("in %1").arg(domainTitle(domain)));
    }

    void addAll() {
        std::vector<NodeId> members;
        for (const Node& node : graph_.nodes())
            if (admits(node.current) &&
                (!view_.domain || (node.domain == view_.domain && (node.asset() || !node.domain.isEmpty()))))
                members.push_back(node.current);
        if (members.size() > mostCards && view_.domain) {
            std::for_each(members.begin(), members.begin() + mostCards / 4, [this](NodeId id) { addCard(id); });
            return addPages({members.begin() + mostCards / 4, members.end()}, "all", *view_.domain);
        }
        addFan(members, "all", mostCards);
    }

    void addNeighbourhood() {
        std::vector<NodeId> rings[] = {{focus_}, {focus_}};
        for (int hop = 0; hop < 4; ++hop)
            for (const bool down : {true, false}) {
                std::set<NodeId> found;
                for (const NodeId id : rings[down])
                    for (const NodeId other : hiddenNeighbours(id, down))
                        found.insert(other);
                rings[down].clear();
                if (hop > 0 && diagram_.cards.size() + found.size() > cosyNeighbourhood)
                    continue;
                addFan({found.begin(), found.end()}, (down ? "down:" : "up:") + view_.focus, widestFan);
                std::ranges::copy_if(found, std::back_inserter(rings[down]),
                                     [&](NodeId id) { return diagram_.cards[cardOf_[id]].node == id; });
            }
    }

    void addTrace(SlotId slot) {
        for (const Direction direction : {Direction::Downstream, Direction::Upstream}) {
            const Impact& impact = trace_.emplace_back(graph_, ImpactQuery{{slot}, direction});
            std::set<NodeId> reached;
            for (EdgeId id = 0; id < EdgeId(graph_.edges().size()); ++id)
                if (impact.follows(id))
                    reached.insert({graph_.slot(graph_.edge(id).from).node, graph_.slot(graph_.edge(id).to).node});
            std::erase_if(reached, [&](NodeId id) { return cardOf_[id] >= 0 || !admits(id); });
            addFan({reached.begin(), reached.end()}, direction == Direction::Upstream ? "from" : "to", 3 * widestFan);
        }
        if (view_.complete)
            trace_.clear();
    }

    bool isLit(SlotId slot) const {
        return std::ranges::any_of(trace_, [&](const Impact& impact) { return impact.reaches(slot); });
    }

    void finishCard(Card& card) {
        if (card.node < 0)
            return;
        card.moreUpstream = int(hiddenNeighbours(card.node, false).size());
        card.moreDownstream = int(hiddenNeighbours(card.node, true).size());
        const SlotId root = graph_.node(card.node).slot;
        const SlotId end = graph_.slot(root).end;
        card.dimmed = !trace_.empty();
        for (SlotId at = root; at < end && card.dimmed; ++at)
            card.dimmed = !isLit(at);
        if (view_.level == View::Level::Columns)
            addRows(card, root, end);
    }

    /// The focus shows every column; another card shows those on the path, and the others while there is room.
    void addRows(Card& card, SlotId root, SlotId end) {
        const bool byColumn = !isLit(root);
        int room = card.node == focus_ || view_.unfolded.contains(card.key) ? end - root
                   : trace_.empty()                                         ? mostRows
                                                                            : mostRows / 2;
        for (SlotId at = root + 1; at < end && byColumn; ++at)
            room -= isLit(at) && card.node != focus_ ? 1 : 0;
        int litRoom = 3 * mostRows;
        int left = 0;
        for (SlotId at = root + 1; at < end; ++at) {
            const Slot& slot = graph_.slot(at);
            const bool heading = slot.object && !slot.property;
            const bool wanted = card.node != focus_ && byColumn && isLit(at) && litRoom-- > 0;
            if (!wanted && !(heading && card.rows.size() < mostRows) && room-- <= 0) {
                ++left;
                continue;
            }
            rowOf_.insert(at, int(card.rows.size()));
            const Property* property = slot.property;
            card.rows.push_back({at, property ? property->path : graph_.fieldName(at),
                                 property ? logicalTypeLabel(property->effectiveType()) : QString(), heading ? 0 : 1,
                                 isLit(at)});
        }
        for (const QString& column : view_.removedColumns.value(card.key))
            card.rows.push_back({.text = column, .type = Tr::tr("removed"), .depth = 1, .removed = true});
        if (left > 0)
            card.rows.push_back({-1, Tr::tr("%1 more").arg(left), {}, 1});
    }

    void addLinks() {
        std::map<std::array<int, 5>, size_t> indexes;
        for (NodeId node = 0; node < NodeId(cardOf_.size()); ++node)
            for (const EdgeId id : cardOf_[node] < 0 ? std::span<const EdgeId>() : graph_.edgesFromNode(node)) {
                const Edge& edge = graph_.edge(id);
                const Link fresh{cardOf_[node], cardOf_[graph_.slot(edge.to).node], rowOf_.value(edge.from, -1),
                                 rowOf_.value(edge.to, -1), styleOfEdge(edge)};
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
                link.lit =
                    link.lit || std::ranges::any_of(trace_, [&](const Impact& impact) { return impact.follows(id); });
                link.dimmed = !trace_.empty() && !link.lit;
                link.edges.push_back(id);
            }
    }

    const Graph& graph_;
    const View& view_;
    NodeId focus_;
    Diagram diagram_;
    std::vector<int> cardOf_;
    QHash<SlotId, int> rowOf_;
    std::vector<Impact> trace_;
};

} // namespace

int Diagram::cardWithKey(const QString& key) const {
    const auto found = std::ranges::find(cards, key, &Card::key);
    return found == cards.end() ? -1 : int(found - cards.begin());
}

bool Filter::admits(const Graph& graph, const Node& node) const {
    const Asset* asset = node.asset();
    if (!domain.isEmpty() && node.domain != domain)
        return false;
    if (!status.isEmpty() && (!asset || asset->status != statusOf(status)))
        return false;
    if (!tag.isEmpty() && (!asset || !asset->tags.contains(tag)))
        return false;
    for (SlotId at = node.slot; !classification.isEmpty() && at < graph.slot(node.slot).end; ++at)
        if (graph.slot(at).property && graph.slot(at).property->classification == classification)
            return true;
    return classification.isEmpty();
}

Diagram buildDiagram(const Graph& graph, const View& view) {
    return view.level == View::Level::Domains ? domainMap(graph, view.filter) : DiagramBuilder(graph, view).build();
}

} // namespace mw::lineage
