#include "model/lineage/impact.h"

namespace mw::lineage {

/// A breadth-first search in two rounds: along certain edges only, then, if there were others, along all.
class ImpactSearch {
public:
    ImpactSearch(const Graph& graph, const ImpactQuery& query, Impact& result)
        : graph_(graph), query_(query), result_(result), down_(query.direction == Direction::Downstream),
          scanned_(graph.slotCount()), entries_(graph.nodes().size(), -1), origins_(graph.nodes().size()) {
        currents_.reserve(graph.nodes().size());
        for (const Node& node : graph.nodes()) {
            currents_.push_back(node.current);
            if (down_ && node.isRetired())
                retired_.insert(NodeId(currents_.size()) - 1);
        }
        result.visits_.resize(graph.slotCount());
        result.followed_.resize(graph.edges().size());
    }

    void run() {
        search();
        if (metPossible_)
            searchAgain();
        addProductsOfOutputs();
        finish();
    }

private:
    struct Step {
        SlotId slot, previous;
        int distance;
        bool whole; ///< part of a change to a whole contract
    };

    /// From a small array, as a large search is bound by memory and nodes are wide.
    NodeId ownerOf(SlotId slot) const { return currents_[graph_.slot(slot).node]; }

    void push(const Step& step) {
        if (size_t(step.distance) >= levels_.size())
            levels_.resize(step.distance + 1);
        levels_[step.distance].push_back(step);
    }

    void searchAgain() {
        certainRound_ = false;
        result_.certainVisits_ = std::exchange(result_.visits_, std::vector<Impact::Visit>(graph_.slotCount()));
        scanned_.assign(scanned_.size(), false);
        notable_.clear();
        std::erase_if(fields_, [&](const auto& field) { return !origins_[result_.affected_[field.first].node]; });
        search();
    }

    void search() {
        for (const SlotId seed : query_.seeds) {
            origins_[ownerOf(seed)] = true;
            push({seed, -1, 0, graph_.slot(seed).parent < 0});
        }
        // Both vectors grow while they are read.
        for (size_t distance = 0; distance < levels_.size(); ++distance) {
            // In the order of the slots, memory is read from front to back.
            std::ranges::stable_sort(levels_[distance], {}, &Step::slot);
            for (size_t i = 0; i < levels_[distance].size(); ++i)
                visit(Step(levels_[distance][i]));
        }
        levels_.clear();
    }

    void visit(const Step& step) {
        if (result_.reaches(step.slot))
            return;
        const Slot& slot = graph_.slot(step.slot);
        note(step);
        for (SlotId at = step.slot; at < slot.end; ++at) {
            if (result_.reaches(at))
                continue;
            result_.visits_[at] = {step.distance, step.previous};
            scan(at, {at, step.previous, step.distance, step.whole}, true);
        }
        // Who depends on a whole table or struct depends on each of its parts.
        for (SlotId above = slot.parent; above >= 0; above = graph_.slot(above).parent)
            scan(above, step, false);
        if (!down_ && slot.parent >= 0)
            leaveThroughPublisher(step);
    }

    void scan(SlotId at, const Step& step, bool itself) {
        if (!itself && scanned_[at])
            return;
        scanned_[at] = true;
        for (const EdgeId id : down_ ? graph_.edgesFrom(at) : graph_.edgesInto(at)) {
            const Edge& edge = graph_.edge(id);
            const bool needsItself = edge.kind == Edge::Kind::Same || edge.kind == Edge::Kind::Publishes ||
                                     edge.strength == Edge::Strength::RowsOnly;
            if ((itself || !needsItself) && !isLeftOut(edge))
                follow(id, edge, step);
        }
    }

    bool leadsToRetired(const Edge& edge) const {
        return !retired_.isEmpty() && retired_.contains(graph_.slot(edge.to).node);
    }

    bool isLeftOut(const Edge& edge) const {
        return leadsToRetired(edge) || (edge.givenUp && query_.isGone && query_.isGone(edge));
    }

    void leaveThroughPublisher(const Step& step) {
        const Node& node = graph_.nodeAt(step.slot);
        const auto first = std::ranges::lower_bound(node.undeclared, step.slot);
        if (first == node.undeclared.end() || *first >= graph_.slot(step.slot).end)
            return;
        for (const EdgeId id : graph_.edgesInto(node.slot))
            if (graph_.edge(id).kind == Edge::Kind::Publishes)
                follow(id, graph_.edge(id), step);
    }

    void follow(EdgeId id, const Edge& edge, const Step& step) {
        if (edge.strength == Edge::Strength::WholeOnly && !step.whole)
            return;
        const SlotId next = down_ ? edge.to : edge.from;
        const bool publishes = edge.kind == Edge::Kind::Publishes;
        const bool inside = ownerOf(next) == ownerOf(step.slot);
        const bool direct = step.whole && edge.kind != Edge::Kind::ForeignKey && !edge.isRequested() && !edge.flow;
        const bool certain =
            edge.strength == Edge::Strength::Certain || edge.strength == Edge::Strength::RowsOnly || direct;
        const int distance = step.distance + (inside || (publishes && !(down_ && step.whole)) ? 0 : 1);
        const bool whole = step.whole && (edge.kind == Edge::Kind::Same || (publishes && !down_));
        const auto go = [&](SlotId slot) {
            if (!result_.reaches(slot))
                push({slot, step.slot, distance, whole});
        };
        if (publishes && !step.whole && graph_.nodeAt(edge.to).undeclared.empty())
            return;
        if (publishes && !down_ && graph_.edgesInto(edge.from).empty())
            return;
        if (!certain && certainRound_) {
            metPossible_ = true;
            return;
        }
        result_.followed_[id] = true;
        if (edge.port || edge.inCycle)
            notable_.push_back(id);
        if (publishes && down_ && !step.whole)
            std::ranges::for_each(graph_.nodeAt(next).undeclared, go);
        else
            go(next);
    }

    void note(const Step& step) {
        const NodeId node = ownerOf(step.slot);
        if (step.previous < 0)
            return;
        const bool bridged =
            graph_.slot(step.previous).node != graph_.slot(step.slot).node && ownerOf(step.previous) == node;
        // The changing contract is its own consumer only where its other columns derive from the change.
        if (bridged || (origins_[node] ? !certainRound_ : step.distance == 0))
            return;
        if (entries_[node] < 0)
            entryFor({node, certainRound_, step.distance, {}, step.slot});
        if (graph_.slot(step.slot).parent >= 0)
            fields_.emplace_back(entries_[node], step.slot);
    }

    Affected& entryFor(const Affected& first) {
        if (entries_[first.node] < 0) {
            entries_[first.node] = int(result_.affected_.size());
            result_.affected_.push_back(first);
        }
        return result_.affected_[entries_[first.node]];
    }

    /// A product that declares its use through its outputs' columns is affected when those are.
    void addProductsOfOutputs() {
        for (size_t i = 0, count = down_ ? result_.affected_.size() : 0; i < count; ++i) {
            const Affected& output = result_.affected_[i];
            const NodeId product = graph_.node(output.node).publisher;
            if (product < 0 || origins_[output.node] || retired_.contains(product))
                continue;
            const NodeId source = ownerOf(result_.visitsFor(output)[output.entry].previous);
            const bool consumes = std::ranges::any_of(graph_.edgesIntoNode(product), [&](EdgeId id) {
                return graph_.slot(graph_.edge(id).from).node == source;
            });
            if (entries_[product] < 0 && !consumes)
                continue;
            const Affected implied{product, output.certain, output.distance, {}, output.entry, true};
            Affected& known = entryFor(implied);
            if (implied.certain && !known.certain)
                known = implied;
            known.throughOutput = true;
        }
    }

    void finish() {
        std::vector<int> counts(result_.affected_.size());
        for (const auto& [entry, slot] : fields_)
            ++counts[entry];
        for (const auto& [entry, slot] : fields_) {
            result_.affected_[entry].fields.reserve(counts[entry]);
            result_.affected_[entry].fields.push_back(slot);
        }
        for (const EdgeId id : notable_) {
            const Edge& edge = graph_.edge(id);
            const int entry = entries_[ownerOf(down_ ? edge.to : edge.from)];
            if (entry < 0)
                continue;
            Affected& affected = result_.affected_[entry];
            affected.inCycle = affected.inCycle || edge.inCycle;
            if (down_ && edge.kind == Edge::Kind::Reads) {
                affected.fields.push_back(edge.from);
                affected.throughOutput = false;
            }
        }
        if (down_)
            findUnaffected();
        std::ranges::sort(result_.affected_, {},
                          [](const Affected& a) { return std::tuple(!a.certain, a.distance, a.node); });
    }

    void findUnaffected() {
        std::vector<NodeId>& unaffected = result_.unaffected_;
        for (NodeId origin = 0; origin < NodeId(origins_.size()); ++origin) {
            if (!origins_[origin])
                continue;
            for (const EdgeId id : graph_.edgesFromNode(origin))
                if (const NodeId user = ownerOf(graph_.edge(id).to); graph_.edge(id).isUse() && entries_[user] < 0 &&
                                                                     !origins_[user] &&
                                                                     !leadsToRetired(graph_.edge(id)))
                    unaffected.push_back(user);
        }
        std::ranges::sort(unaffected);
        unaffected.erase(std::unique(unaffected.begin(), unaffected.end()), unaffected.end());
    }

    const Graph& graph_;
    const ImpactQuery& query_;
    Impact& result_;
    bool down_;
    bool certainRound_ = true;
    bool metPossible_ = false;
    std::vector<bool> scanned_;
    std::vector<int> entries_;
    std::vector<NodeId> currents_;
    std::vector<bool> origins_;
    QSet<NodeId> retired_;
    std::vector<std::vector<Step>> levels_;

    std::vector<EdgeId> notable_;
    std::vector<std::pair<int, SlotId>> fields_; ///< by entry
};

Impact::Impact(const Graph& graph, const ImpactQuery& query) {
    ImpactSearch(graph, query, *this).run();
}

std::vector<SlotId> Impact::pathTo(const Affected& affected) const {
    std::vector<SlotId> path;
    for (SlotId at = affected.entry; at >= 0; at = visitsFor(affected)[at].previous)
        path.push_back(at);
    std::ranges::reverse(path);
    return path;
}

} // namespace mw::lineage
