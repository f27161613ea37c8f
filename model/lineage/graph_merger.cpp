#include "model/lineage/graph.h"

namespace mw::lineage {

class GraphMerger {
public:
    GraphMerger(const Graph& base, const Graph& head) : base_(base), head_(head), graph_(head) {}

    Graph merge() {
        for (NodeId id = 0; id < NodeId(head_.nodes_.size()); ++id)
            if (base_.nodeOf(head_.node(id).asset()) < 0)
                newInHead_.insert(head_.node(id).id, id);
        for (const Node& node : base_.nodes_) {
            const NodeId shared = head_.nodeOf(node.asset());
            places_.push_back(shared >= 0 ? shared : copyNode(node));
        }
        for (NodeId id = 0; id < NodeId(places_.size()); ++id)
            if (const NodeId publisher = base_.node(id).publisher; isCopy(places_[id]) && publisher >= 0)
                graph_.nodes_[places_[id]].publisher = graph_.node(places_[publisher]).current;
        for (const Edge& edge : base_.edges_)
            if (hasChanged(edge.from) || hasChanged(edge.to)) {
                Edge copy = edge;
                copy.from = placeOfSlot(edge.from);
                copy.to = placeOfSlot(edge.to);
                copy.givenUp = isGivenUp(copy);
                graph_.edges_.push_back(std::move(copy));
            }
        std::ranges::copy(base_.observations_, std::back_inserter(graph_.observations_));
        graph_.index();
        return std::move(graph_);
    }

private:
    bool isCopy(NodeId id) const { return id >= NodeId(head_.nodes_.size()); }
    bool hasChanged(SlotId baseSlot) const {
        return isCopy(places_[base_.slot(baseSlot).node]) && base_.nodeAt(baseSlot).asset();
    }
    SlotId placeOfSlot(SlotId baseSlot) const {
        return graph_.node(places_[base_.slot(baseSlot).node]).slot + baseSlot - base_.nodeAt(baseSlot).slot;
    }

    NodeId successorOf(const Node& old) const {
        NodeId best = -1;
        int bestScore = -1;
        for (const NodeId id : newInHead_.values(old.id)) {
            const Node& node = head_.node(id);
            const bool sameMajor =
                node.contract && old.contract && node.contract->version.major == old.contract->version.major;
            const int score = (sameMajor ? 2 : 0) + (node.key() == old.key() ? 1 : 0);
            if (node.kind() == old.kind() && score > bestScore) {
                best = id;
                bestScore = score;
            }
        }
        return best;
    }

    NodeId copyNode(const Node& old) {
        const NodeId id = graph_.addNode(old);
        const SlotId shift = graph_.node(id).slot - old.slot;
        const SlotId end = base_.slot(old.slot).end;
        graph_.slots_.back().end = end + shift;
        for (SlotId at = old.slot + 1; at < end; ++at) {
            Slot slot = base_.slot(at);
            if (slot.label >= 0) {
                graph_.labels_ << base_.labels_[slot.label];
                slot.label = int(graph_.labels_.size()) - 1;
            }
            graph_.slots_.push_back(
                {id, slot.parent + shift, slot.end + shift, slot.label, slot.object, slot.property});
        }
        for (SlotId& slot : graph_.nodes_[id].undeclared)
            slot += shift;
        if (const NodeId successor = successorOf(old); successor >= 0) {
            graph_.nodes_[id].current = successor;
            bridge(graph_.node(id).slot, graph_.node(successor).slot);
        }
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

    /// Whether the product still has a port on that version of the contract that passes `test`.
    template <class Test>
    static bool hasPort(const Product& product, const Contract& contract, const Test& test) {
        return std::ranges::any_of(portsOf(product), [&](const InputPort* port) {
            const auto version = Version::parse(port->version);
            return port->contractId == contract.id && test(*port, !version || version->major <= contract.version.major);
        });
    }

    bool isGivenUp(const Edge& edge) const {
        const SlotId now = isCopy(graph_.slot(edge.to).node) ? twins_.value(edge.to, -1) : edge.to;
        const Contract* source = graph_.nodeAt(edge.from).contract;
        if (now < 0 || !source || edge.flow)
            return now < 0;
        const Node& user = graph_.nodeAt(now);
        if (edge.port)
            return !hasPort(*user.product, *source, [&](const InputPort& port, bool sameMajor) {
                return sameMajor && port.approval != InputPort::Approval::Rejected &&
                       (!port.fields || (edge.reference.isEmpty() ? !edge.port->fields == !port.fields
                                                                  : port.fields->contains(edge.reference)));
            });
        if (const Product* product = user.publisher < 0 ? nullptr : graph_.node(user.publisher).product;
            product &&
            hasPort(
                *product, *source, [](const InputPort&, bool sameMajor) { return !sameMajor; }) &&
            !hasPort(*product, *source, [](const InputPort&, bool sameMajor) { return sameMajor; }))
            return true;
        const SlotId root = user.slot;
        const auto declared = edge.relationship ? head_.edgesInto(root, head_.slot(root).end) : head_.edgesInto(now);
        return std::ranges::none_of(declared, [&](EdgeId id) { return head_.edge(id).reference == edge.reference; });
    }

    const Graph& base_;
    const Graph& head_;
    Graph graph_;
    QMultiHash<QString, NodeId> newInHead_;
    std::vector<NodeId> places_;
    QHash<SlotId, SlotId> twins_;
};

Graph Graph::merged(const Graph& base, const Graph& head) {
    return GraphMerger(base, head).merge();
}

} // namespace mw::lineage
