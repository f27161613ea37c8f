#include "model/lineage/lost_links.h"

#include "model/lineage/observed/evidence.h"

namespace mw::lineage {
namespace {

class LinkComparer {
public:
    LinkComparer(const Mesh& base, const Mesh& head)
        : base_(Graph::of(base)), head_(Graph::of(head)), baseMesh_(base), mesh_(head) {
        QSet<const Observations*> shared;
        for (const ObservationsPtr& seen : base_.observations())
            shared.insert(seen.get());
        for (EdgeId id = 0; id < EdgeId(head_.edges().size()); ++id)
            if (const Edge& edge = head_.edge(id); edge.flow && shared.contains(edge.observedIn))
                byFlow_[edge.flow].push_back(id);
            else if (edge.flow)
                byKey_[edge.observedIn->keyOf(*edge.flow)].push_back(id);
    }

    std::vector<LostLink> run() {
        std::vector<LostLink> lost;
        QSet<std::pair<NodeId, NodeId>> told;
        for (const Edge& edge : base_.edges()) {
            const std::pair ends(base_.slot(edge.from).node, base_.slot(edge.to).node);
            if (!matters(edge) || told.contains(ends))
                continue;
            if (std::optional<LostLink> link = lostBy(edge)) {
                lost.push_back(std::move(*link));
                told.insert(ends);
            }
        }
        return lost;
    }

private:
    bool matters(const Edge& edge) const {
        const Node& source = base_.nodeAt(edge.from);
        const Node& user = base_.nodeAt(edge.to);
        return (edge.isUse() || edge.relationship) && !edge.dangles && source.contract && isInForce(*source.contract) &&
               !user.isRetired() && user.id != source.id;
    }

    /// The edges that the same words or the same evidence give in the head; none when the reader was edited.
    std::vector<EdgeId> twinsOf(const Edge& edge) const {
        if (edge.flow)
            return byFlow_.contains(edge.flow) ? byFlow_[edge.flow] : byKey_.value(edge.observedIn->keyOf(*edge.flow));
        const Node& old = base_.nodeAt(edge.to);
        const NodeId shared = head_.nodeOf(old.asset());
        if (shared < 0 || productOf(base_, old) != productOf(head_, head_.node(shared)))
            return {};
        std::vector<EdgeId> twins;
        for (const EdgeId id : head_.edgesInto(head_.node(shared).slot + edge.to - old.slot))
            if (const Edge& now = head_.edge(id); !now.flow && now.port == edge.port && now.reference == edge.reference)
                twins.push_back(id);
        return twins;
    }

    static const Product* productOf(const Graph& graph, const Node& node) {
        return node.publisher < 0 ? nullptr : graph.node(node.publisher).product;
    }

    std::optional<LostLink> lostBy(const Edge& edge) const {
        const Contract& source = *base_.nodeAt(edge.from).contract;
        const std::vector<EdgeId> twins = twinsOf(edge);
        const auto staysOnLine = [&](EdgeId id) {
            const Contract* now = head_.nodeAt(head_.edge(id).from).contract;
            return now && now->id == source.id && lineOf(*now) == lineOf(source);
        };
        if (twins.empty() || std::ranges::any_of(twins, staysOnLine) || isOnlyGuessed(edge, twins))
            return std::nullopt;
        // What was removed, renamed or raised in place is judged as a change of its contract.
        const Contract* kept = mesh_.contractFor(source.id, source.versionText);
        const Slot& slot = base_.slot(edge.from);
        const Resolution read =
            kept && slot.object ? resolveWithin(*kept, base_.fieldName(edge.from)) : Resolution{{{kept}}};
        if (!kept || lineOf(*kept) != lineOf(source) || !isInForce(*kept) || !read.unique())
            return std::nullopt;
        const Node& now = head_.nodeAt(head_.edge(twins.front()).from);
        return LostLink{
            describeNode(base_, base_.slot(edge.to).node), *read.unique(),
            now.contract ? now.id + ' ' + now.contract->versionText : now.id,
            edge.flow &&
                !Evidence::of(baseMesh_).placed(edge.observedIn->datasets[edge.flow->from]).placement.isFirm() &&
                edge.observedIn->origin == Origin::Code};
    }

    /// A port that names another line, or none, was tied to this one only for want of a better.
    bool isOnlyGuessed(const Edge& edge, const std::vector<EdgeId>& twins) const {
        const Contract& source = *base_.nodeAt(edge.from).contract;
        const Contract* now = head_.nodeAt(head_.edge(twins.front()).from).contract;
        if (edge.relationship)
            return now != nullptr;
        if (!now || now->id != source.id)
            return false;
        const auto named = edge.port ? Version::parse(edge.port->version) : std::nullopt;
        return named ? lineOf(*named) == lineOf(*now)
                     : edge.strength != Edge::Strength::Certain && lineOf(*now) < lineOf(source);
    }

    const Graph& base_;
    const Graph& head_;
    const Mesh& baseMesh_;
    const Mesh& mesh_;
    QHash<const Flow*, std::vector<EdgeId>> byFlow_;
    QHash<QString, std::vector<EdgeId>> byKey_;
};

} // namespace

std::vector<LostLink> lostLinks(const Mesh& base, const Mesh& head) {
    return LinkComparer(base, head).run();
}

} // namespace mw::lineage
