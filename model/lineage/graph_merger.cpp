#include "model/lineage/graph.h"

namespace mw::lineage {
namespace {

/// Tells which flows of the base the head no longer shows.
class LostFlows {
public:
    LostFlows(const Graph& base, const Graph& head) {
        for (const ObservationsPtr& seen : base.observations())
            changed_.insert(seen.get());
        for (const ObservationsPtr& seen : head.observations())
            if (!changed_.remove(seen.get()))
                for (const Flow& flow : seen->flows)
                    shown_.insert(seen->keyOf(flow));
    }

    /// What now takes a table as a whole still reads each of its columns.
    bool contain(const Edge& edge) const {
        return edge.flow && changed_.contains(edge.observedIn) &&
               !shown_.contains(edge.observedIn->keyOf(*edge.flow)) &&
               !shown_.contains(edge.observedIn->keyOf({edge.flow->from, edge.flow->to}));
    }

private:
    QSet<const Observations*> changed_;
    QSet<QString> shown_;
};

bool nameSameLine(const InputPort& a, const InputPort& b) {
    const auto first = Version::parse(a.version);
    const auto second = Version::parse(b.version);
    return !first || !second ? !first == !second : lineOf(*first) == lineOf(*second);
}

/// Whether the product still has a port that says what the one of this edge said.
bool keepsPort(const Product& product, const Edge& edge) {
    return std::ranges::any_of(portsOf(product), [&](const InputPort* port) {
        if (port->contractId != edge.port->contractId || port->approval == InputPort::Approval::Rejected ||
            !nameSameLine(*port, *edge.port))
            return false;
        return !port->fields ||
               (edge.port->fields && (edge.reference.isEmpty() || port->fields->contains(edge.reference)));
    });
}

std::optional<Line> lineNamedBy(const Product* product, const QString& contractId) {
    for (const InputPort* port : product ? portsOf(*product) : std::vector<const InputPort*>())
        if (const auto version = Version::parse(port->version); version && port->contractId == contractId)
            return lineOf(*version);
    return std::nullopt;
}

} // namespace

class GraphMerger {
public:
    GraphMerger(const Graph& base, const Graph& head, const Graph::FormerMeaning& formerMeaning)
        : base_(base), head_(head), formerMeaning_(formerMeaning) {
        // With room for what a usual change adds, so that the copy is not copied again.
        constexpr size_t room = 4096;
        graph_.nodes_.reserve(head.nodes_.size() + room);
        graph_.owners_.reserve(head.owners_.size() + room);
        graph_.edges_.reserve(head.edges_.size() + room);
        graph_ = head;
    }

    Graph merge() {
        copyChangedNodes();
        copyTheirEdges();
        relinkDanglingEdges();
        std::ranges::copy(base_.observations_, std::back_inserter(graph_.observations_));
        graph_.index();
        return std::move(graph_);
    }

private:
    bool isCopy(NodeId id) const { return id >= NodeId(head_.nodes_.size()); }
    bool hasChanged(SlotId baseSlot) const {
        return isCopy(places_[base_.slot(baseSlot).node]) && base_.nodeAt(baseSlot).asset();
    }
    bool hasLeft(SlotId baseSlot) const { return isCopy(graph_.node(places_[base_.slot(baseSlot).node]).current); }
    SlotId placeOfSlot(SlotId baseSlot) const {
        return graph_.node(places_[base_.slot(baseSlot).node]).slot + baseSlot - base_.nodeAt(baseSlot).slot;
    }
    static const Product* publisherOf(const Graph& graph, const Node& node) {
        return node.publisher < 0 ? nullptr : graph.node(node.publisher).product;
    }

    void copyChangedNodes() {
        for (NodeId id = 0; id < NodeId(head_.nodes_.size()); ++id)
            if (base_.nodeOf(head_.node(id).asset()) < 0)
                newInHead_.insert(head_.node(id).id, id);
        for (const Node& node : base_.nodes_) {
            const NodeId shared = head_.nodeOf(node.asset());
            places_.push_back(shared >= 0 ? shared : copyNode(node));
            keepOwner(node, graph_.nodes_[graph_.node(places_.back()).current]);
        }
        for (NodeId id = 0; id < NodeId(places_.size()); ++id)
            if (const NodeId publisher = base_.node(id).publisher; isCopy(places_[id]) && publisher >= 0)
                graph_.nodes_[places_[id]].publisher = graph_.node(places_[publisher]).current;
    }

    /// A change cannot hand a consumer to someone who would consent more readily.
    static void keepOwner(const Node& old, Node& now) {
        now.domain = old.domain;
        if (old.dataset && old.isConsumer()) {
            now.foundOwner = old.foundOwner;
            now.dataset = old.dataset;
            now.observedIn = old.observedIn;
        }
    }

    NodeId successorOf(const Node& old) const {
        NodeId best = -1;
        int bestScore = -1;
        for (const NodeId id : newInHead_.values(old.id)) {
            const Node& node = head_.node(id);
            const bool sameLine = node.contract && old.contract && lineOf(*node.contract) == lineOf(*old.contract);
            const int score = (sameLine ? 2 : 0) + (node.key() == old.key() ? 1 : 0);
            // Nothing that a change writes takes the place of what another repository has.
            const bool mayFollow = !isForeign(old.file()) || isForeign(node.file());
            if (node.kind() == old.kind() && mayFollow && score > bestScore) {
                best = id;
                bestScore = score;
            }
        }
        return best;
    }

    NodeId copyNode(const Node& old) {
        const NodeId id = graph_.addNode(old, base_.ranges_[base_.slot(old.slot).node].list);
        if (const NodeId successor = successorOf(old); successor >= 0) {
            graph_.nodes_[id].current = successor;
            bridge(graph_.node(id).slot, graph_.node(successor).slot);
        }
        if (old.contract)
            changedContracts_.push_back(id);
        return id;
    }

    void bridge(SlotId old, SlotId now) {
        QHash<QString, SlotId> byName;
        for (SlotId at = now; at < graph_.slot(now).end; ++at)
            byName.insert(graph_.fieldName(at), at);
        for (SlotId at = old; at < graph_.slot(old).end; ++at)
            if (const SlotId twin = byName.value(graph_.fieldName(at), -1); twin >= 0) {
                twins_.insert(at, twin);
                graph_.edges_.push_back({at, twin, Edge::Kind::Same});
                graph_.edges_.push_back({twin, at, Edge::Kind::Same});
            }
    }

    void copyTheirEdges() {
        const LostFlows lost(base_, head_);
        for (const Edge& edge : base_.edges_) {
            const bool lostEvidence = lost.contain(edge);
            // Code that no longer leads back to any contract is not in the head's graph.
            const bool isCutOff = edge.flow && (hasLeft(edge.from) || hasLeft(edge.to));
            if (!hasChanged(edge.from) && !hasChanged(edge.to) && !lostEvidence && !isCutOff)
                continue;
            Edge copy = edge;
            copy.from = placeOfSlot(edge.from);
            copy.to = placeOfSlot(edge.to);
            copy.givenUp = lostEvidence || isRetiredNow(copy.to) || (!edge.flow && isUndeclared(edge, copy.to));
            graph_.edges_.push_back(std::move(copy));
        }
    }

    bool isRetiredNow(SlotId user) const { return graph_.node(graph_.nodeAt(user).current).isRetired(); }

    /// Whether the head no longer says what this edge of the base said. What it says instead has edges of its own.
    bool isUndeclared(const Edge& edge, SlotId to) const {
        const SlotId now = isCopy(graph_.slot(to).node) ? twins_.value(to, -1) : to;
        const Contract* source = base_.nodeAt(edge.from).contract;
        if (now < 0 || edge.kind == Edge::Kind::Publishes)
            return now < 0;
        const Node& user = head_.nodeAt(now);
        if (edge.port)
            return !keepsPort(*user.product, edge);
        if (const auto line = source ? lineNamedBy(publisherOf(head_, user), source->id) : std::nullopt;
            line && line != lineNamedBy(publisherOf(base_, base_.nodeAt(edge.to)), source->id))
            return true;
        const auto declared = edge.relationship ? head_.edgesIntoNode(head_.slot(now).node) : head_.edgesInto(now);
        return std::ranges::none_of(declared, [&](EdgeId id) { return head_.edge(id).reference == edge.reference; });
    }

    /// A reader of what the change removes dangles in the head. One that a rename left behind dangles on both sides.
    void relinkDanglingEdges() {
        QMultiHash<NodeId, NodeId> byCurrent;
        QMultiHash<QString, NodeId> byColumn;
        for (const NodeId id : changedContracts_) {
            byCurrent.insert(graph_.node(id).current, id);
            QSet<QString> columns;
            for (const SchemaObject& object : graph_.node(id).contract->objects)
                for (const Property& property : object.properties)
                    columns << property.name.toLower() << property.storedName().toLower();
            for (const QString& column : columns)
                byColumn.insert(column, id);
        }
        for (size_t i = 0, count = graph_.edges_.size(); i < count; ++i) {
            if (!graph_.edges_[i].dangles)
                continue;
            const Edge edge = graph_.edges_[i];
            const Node& nearest = graph_.nodeAt(edge.from);
            // Without its table, a reference looks like one to something outside.
            const bool lostTable = !nearest.contract && edge.reference.contains('.');
            for (const NodeId id : lostTable ? byColumn.values(edge.reference.section('.', -1).toLower())
                                             : byCurrent.values(nearest.current))
                relink(edge, *graph_.node(id).contract);
        }
    }

    void relink(Edge edge, const Contract& old) {
        Target meant = resolveAgainst(old, edge.reference);
        if (!meant.contract)
            meant = formerMeaning_(old, edge.reference);
        if (!meant.contract)
            return;
        const bool isVague =
            edge.relationship || edge.isRequested() || (edge.flow && edge.flow->certainty != Flow::Certainty::Sure);
        edge.from = graph_.slotOf(meant);
        edge.kind = edge.port ? Edge::Kind::Reads : edge.kind;
        edge.strength = isVague ? Edge::Strength::Possible : Edge::Strength::Certain;
        edge.dangles = false;
        graph_.edges_.push_back(std::move(edge));
    }

    const Graph& base_;
    const Graph& head_;
    const Graph::FormerMeaning& formerMeaning_;
    Graph graph_;
    QMultiHash<QString, NodeId> newInHead_;
    std::vector<NodeId> places_;
    std::vector<NodeId> changedContracts_; ///< the copies of their base versions
    QHash<SlotId, SlotId> twins_;
};

Graph Graph::merged(const Graph& base, const Graph& head, const FormerMeaning& formerMeaning) {
    return GraphMerger(base, head, formerMeaning).merge();
}

} // namespace mw::lineage
