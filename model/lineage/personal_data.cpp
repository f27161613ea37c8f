#include "model/lineage/personal_data.h"

#include "model/base/tr.h"

#include <deque>
#include <set>

namespace mw::lineage {
namespace {

constexpr int personalRank = 3;

/// For each slot of a contract, how strictly it is marked as personal; empty when none is.
struct PersonalRanks {
    std::vector<int> ranks;
};

/// A member is as its group, unless it is classified itself.
PersonalRanks personalRanksOf(const Graph& graph, const Node& node) {
    std::vector<int> ranks{0};
    for (SlotId at = node.slot + 1; at < graph.slot(node.slot).end; ++at) {
        int rank = ranks[graph.slot(at).parent - node.slot];
        if (const Property* property = graph.slot(at).property) {
            if (!property->classification.isEmpty())
                rank = isSensitive(property->classification) ? protectionRank(property->classification) : 0;
            if (property->isTaggedPersonal)
                rank = std::max(rank, personalRank);
        }
        ranks.push_back(rank);
    }
    return {std::ranges::max(ranks) == 0 ? std::vector<int>() : ranks};
}

} // namespace

/// A breadth-first search from the marked columns, which takes what is certain before what is possible.
class PersonalSearch {
public:
    explicit PersonalSearch(const Mesh& mesh) : graph_(Graph::of(mesh)) {
        for (const Node& node : graph_.nodes()) {
            if (node.contract == nullptr || node.isRetired())
                continue;
            const auto find = [&] { return personalRanksOf(graph_, node); };
            for (SlotId at = node.slot; const int rank : mesh.file(node.key())->memo.get<PersonalRanks>(find).ranks) {
                if (rank > 0)
                    marked_.emplace(at, rank);
                ++at;
            }
        }
    }

    PersonalSearch(const Mesh& mesh, const std::vector<SlotId>& origins)
        : graph_(Graph::of(mesh)), entersRetired_(true) {
        for (const SlotId slot : origins)
            marked_.emplace(slot, personalRank);
    }

    PersonalData run() {
        // The first round only finds out which marked columns are fed by others, and so are no origins.
        for (const auto& [slot, rank] : marked_)
            start(slot);
        drain();
        const QSet<SlotId> fed = std::exchange(fed_, {});
        result_ = {};
        seen_.clear();
        for (const auto& [slot, rank] : marked_)
            if (!fed.contains(slot))
                start(slot);
        drain();
        // What feeds itself in a cycle has no first column.
        for (const auto& [slot, rank] : marked_) {
            start(slot);
            drain();
        }
        return std::move(result_);
    }

private:
    struct Arrival {
        Holding holding;
        /// It is not known which of the slot's parts got it.
        bool isAnywhereInside = false;
    };

    int rankAt(SlotId slot) const {
        const auto found = marked_.find(slot);
        return found == marked_.end() ? 0 : found->second;
    }

    void start(SlotId slot) { certain_.push_back({{.slot = slot, .rank = rankAt(slot)}}); }

    void drain() {
        while (!certain_.empty() || !possible_.empty()) {
            std::deque<Arrival>& queue = certain_.empty() ? possible_ : certain_;
            const Arrival arrival = queue.front();
            queue.pop_front();
            arrive(arrival);
        }
    }

    bool isColumn(SlotId slot) const { return graph_.slot(slot).property != nullptr || graph_.slot(slot).label >= 0; }

    void arrive(const Arrival& arrival) {
        Holding holding = arrival.holding;
        // A reader is listed once for each column that it reads.
        const SlotId read = isColumn(holding.slot) ? -1 : result_.holdings_[holding.source].slot;
        if (!seen_.insert({holding.slot, read}).second)
            return;
        const int index = int(result_.holdings_.size());
        holding.origin = holding.source < 0 ? index : holding.origin;
        result_.holdings_.push_back(holding);
        if (read < 0)
            result_.slots_ << holding.slot;
        for (SlotId at = holding.slot; at >= 0 && read < 0; at = graph_.slot(at).parent)
            leave(index, graph_.edgesFrom(at), true);
        if (arrival.isAnywhereInside && seen_.insert({holding.slot, holding.slot}).second)
            leaveFromInside(index);
    }

    void leaveFromInside(int index) {
        const SlotId slot = result_.holdings_[index].slot;
        const Node& node = graph_.nodeAt(slot);
        const bool isPublished = graph_.edge(result_.holdings_[index].via).kind == Edge::Kind::Publishes;
        if (!isColumn(slot))
            leave(index, graph_.edgesFrom(slot), false);
        for (SlotId at = slot + 1; at < graph_.slot(slot).end; ++at)
            if (!isPublished || std::ranges::binary_search(node.undeclared, at))
                leave(index, graph_.edgesFrom(at), false);
    }

    bool carries(const Edge& edge) const {
        const Node& user = graph_.nodeAt(edge.to);
        if (user.isRetired() && !entersRetired_)
            return false;
        if (edge.kind == Edge::Kind::Publishes)
            return !user.undeclared.empty();
        return edge.isUse() && edge.strength <= Edge::Strength::Possible;
    }

    Holding::Standing standingAt(SlotId slot, const Holding& source) const {
        using enum Holding::Standing;
        if (graph_.nodeAt(slot).contract == nullptr)
            return Read;
        int strictest = 0;
        for (SlotId at = slot; at < graph_.slot(slot).end && isColumn(slot); ++at)
            strictest = std::max(strictest, rankAt(at));
        if (strictest >= source.rank)
            return Protected;
        return source.standing == Lost || source.standing == Unprotected ? Unprotected : Lost;
    }

    void leave(int index, std::span<const EdgeId> edges, bool isSure) {
        const Holding source = result_.holdings_[index];
        for (const EdgeId id : edges) {
            const Edge& edge = graph_.edge(id);
            if (!carries(edge))
                continue;
            const SlotId slot = graph_.memberIn(edge.to, source.slot, edge.from);
            const bool isCertain = isSure && source.isCertain && edge.strength == Edge::Strength::Certain;
            const bool staysInside = graph_.slot(slot).node == graph_.slot(source.slot).node;
            // Code that names it in a filter reads it, and keeps none of it.
            const bool onlyFilters =
                !isColumn(slot) && edge.flow != nullptr && edge.strength == Edge::Strength::Certain;
            // The members of a marked group go their own ways.
            const bool isByMembers = rankAt(source.slot) > 0 && graph_.slot(source.slot).end > source.slot + 1;
            const Holding next{slot,
                               index,
                               source.origin,
                               id,
                               onlyFilters ? Holding::Standing::Read : standingAt(slot, source),
                               isCertain,
                               source.distance + (staysInside ? 0 : 1),
                               std::max(source.rank, rankAt(slot))};
            (isCertain ? certain_ : possible_).push_back({next, !onlyFilters && !(isByMembers && isColumn(slot))});
            result_.passages_.push_back({id, source.slot, slot});
            if (isCertain)
                fed_ << slot;
        }
    }

    const Graph& graph_;
    bool entersRetired_ = false;
    std::map<SlotId, int> marked_;
    PersonalData result_;
    std::deque<Arrival> certain_, possible_;
    std::set<std::pair<SlotId, SlotId>> seen_;
    QSet<SlotId> fed_;
};

const PersonalData& PersonalData::of(const Mesh& mesh) {
    return mesh.memo.get<PersonalData>([&] { return PersonalSearch(mesh).run(); });
}

PersonalData PersonalData::from(const Mesh& mesh, const std::vector<SlotId>& origins) {
    return PersonalSearch(mesh, origins).run();
}

QString standingKey(Holding::Standing standing) {
    return QStringList{"origin", "protected", "lost", "unprotected", "read"}[int(standing)];
}

QString standingLabel(Holding::Standing standing) {
    return QStringList{Tr::tr("Starts here"), Tr::tr("Protected"), Tr::tr("Protection lost"), Tr::tr("Unprotected"),
                       Tr::tr("Reads it")}[int(standing)];
}

} // namespace mw::lineage
