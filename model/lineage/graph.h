#pragma once

#include "model/lineage/observed/observations.h"
#include "model/mesh/references.h"

#include <span>

namespace mw::lineage {

/// Indexes into a Graph; -1 is none.
using NodeId = int;
using SlotId = int;
using EdgeId = int;

/// A contract, a product, or something that is named and not described here.
struct Node {
    enum class Kind { Contract, Product, External };
    const Contract* contract = nullptr;
    const Product* product = nullptr;
    const Dataset* dataset = nullptr; ///< of an external node that was observed
    const Observations* observedIn = nullptr;
    QString id, domain;
    QString foundOwner;    ///< of code that names none itself
    SlotId slot = -1;      ///< the whole node; its parts follow
    NodeId publisher = -1; ///< a contract's product
    NodeId current = -1;   ///< itself; in a merged graph, what a node of the base has become
    /// The properties that do not say where they come from; the contract itself when it has none at all.
    std::vector<SlotId> undeclared;

    const Asset* asset() const { return contract ? static_cast<const Asset*>(contract) : product; }
    QString title() const;
    /// The same, but of a table that has only its full name, without database and schema.
    QString shortTitle() const;
    QString owner() const;
    QString contact() const;
    Kind kind() const;
    /// The same for this thing in every snapshot, as long as its file stays.
    QString key() const { return asset() ? asset()->file : "external:" + id; }
    /// Its own, else that of its code, else the one that shows it; empty for what is only named.
    QString file() const;
    /// Whether someone stands behind it who can be affected: anything but a table that nothing is known to build.
    bool isConsumer() const { return asset() || (dataset && dataset->isConsumer()); }
    bool isRetired() const { return asset() && asset()->status == Status::Retired; }
};

/// `contract`, `product` or `external`, in every language.
QString kindKey(Node::Kind kind);

/// Where an edge can end: a node, an object or a property. A slot's descendants are those after it, up to `end`.
struct Slot {
    NodeId node = -1;
    SlotId parent = -1;
    SlotId end = -1;
    int label = -1; ///< of an external node's column
    const SchemaObject* object = nullptr;
    const Property* property = nullptr;
};

/// The slots of one node, counted from its own. All graphs with the same contract share them.
struct SlotList {
    std::vector<Slot> all{{.end = 1}};
    QStringList labels;
    /// See `Node::undeclared`.
    std::vector<SlotId> undeclared;
};

/// Points the way the data flows: `to` depends on `from`.
struct Edge {
    enum class Kind : quint8 {
        Derives,
        ForeignKey,
        Reads,     ///< a subscription's field
        Consumes,  ///< an input port without fields
        Publishes, ///< from a product to its contract
        Same       ///< between base and head in a merged graph
    };
    /// What a change at `from` means for `to`. WholeOnly: only a change to the whole contract comes this way.
    /// RowsOnly: a change to all of `from` surely does, and one to a part of it does not.
    enum class Strength : quint8 { Certain, Possible, WholeOnly, RowsOnly };

    SlotId from = -1, to = -1;
    Kind kind = Kind::Derives;
    Strength strength = Strength::Certain;
    bool inCycle = false;
    bool givenUp = false; ///< an edge of the base that the head no longer declares
    bool dangles = false; ///< nothing has what `reference` names, so it starts at what is nearest
    QString reference;    ///< as written
    const InputPort* port = nullptr;
    const Relationship* relationship = nullptr;
    const Observations* observedIn = nullptr;
    const Flow* flow = nullptr;

    bool isRequested() const { return port && port->approval == InputPort::Approval::Requested; }
    /// Whether it makes `to` a consumer of `from`.
    bool isUse() const { return kind == Kind::Derives || kind == Kind::Reads || kind == Kind::Consumes; }
};

/// Every dependency in a mesh, down to columns. It points into the mesh, and must not outlive it.
class Graph {
public:
    /// Built once a snapshot.
    static const Graph& of(const Mesh& mesh);
    /// What a reference that dangles once meant in a contract of the base; no contract when nothing.
    using FormerMeaning = std::function<Target(const Contract& contract, const QString& reference)>;
    /// The head's graph, plus the base's version of whatever changed, with its edges. The head's ids stay valid, and
    /// its nodes keep the domain that the base gives them.
    static Graph merged(const Graph& base, const Graph& head, const FormerMeaning& formerMeaning);

    const std::vector<Node>& nodes() const { return nodes_; }
    const std::vector<Edge>& edges() const { return edges_; }
    const Node& node(NodeId id) const { return nodes_[id]; }
    const Edge& edge(EdgeId id) const { return edges_[id]; }
    Slot slot(SlotId id) const {
        const NodeId node = owners_[id];
        const auto& [first, list] = ranges_[node];
        const Slot& own = list->all[id - first];
        return {node, id == first ? -1 : first + own.parent, first + own.end, own.label, own.object, own.property};
    }
    int slotCount() const { return int(owners_.size()); }
    const Node& nodeAt(SlotId id) const { return nodes_[owners_[id]]; }

    NodeId nodeOf(const Asset* asset) const { return byAsset_.value(asset, -1); }
    NodeId nodeWithKey(const QString& key) const { return byKey_.value(key, -1); }
    SlotId slotOf(const Target& target) const;
    /// By `fieldName`; the node's own slot for an empty name.
    SlotId slotNamed(NodeId node, const QString& field) const;
    /// Where a member of one group is in a copy of that group: the member of the same name, else the whole copy.
    SlotId memberIn(SlotId copy, SlotId member, SlotId group) const;
    /// `object.property`; empty for a whole node.
    QString fieldName(SlotId id) const;
    /// `id#object.property`.
    QString fullName(SlotId id) const;

    /// The edges at one slot, or at all from `first` up to `end`.
    std::span<const EdgeId> edgesFrom(SlotId first, SlotId end = -1) const { return out_.range(first, end); }
    std::span<const EdgeId> edgesInto(SlotId first, SlotId end = -1) const { return in_.range(first, end); }
    std::span<const EdgeId> edgesFromNode(NodeId id) const;
    std::span<const EdgeId> edgesIntoNode(NodeId id) const;

    /// `Node::current` of the slot's node, from a small array: a large search is bound by memory, and nodes are wide.
    NodeId currentAt(SlotId id) const { return currents_[owners_[id]]; }
    bool isRetired(NodeId id) const { return retired_[id]; }

    /// Whether it declares a group to come from one other, with no formula that could mix their members.
    bool copiesGroup(const Edge& edge) const;
    Place declarationOf(const Edge& edge) const;
    /// The transformation or purpose, in the author's words.
    QString explanationOf(const Edge& edge) const;
    const std::vector<ObservationsPtr>& observations() const { return observations_; }

private:
    friend class GraphBuilder;
    friend class GraphMerger;

    struct Adjacency {
        std::vector<int> starts;
        std::vector<EdgeId> edges;
        void build(const std::vector<Edge>& all, int slotCount, SlotId Edge::* side);
        std::span<const EdgeId> range(SlotId first, SlotId end) const;
    };
    struct Range {
        SlotId first;
        std::shared_ptr<const SlotList> list;
    };
    NodeId addNode(Node node, std::shared_ptr<const SlotList> list);
    void index();

    std::vector<Node> nodes_;
    std::vector<Range> ranges_;  ///< by node
    std::vector<NodeId> owners_; ///< by slot
    std::vector<Edge> edges_;

    Adjacency out_, in_;
    std::vector<NodeId> currents_;
    std::vector<bool> retired_;
    QHash<const Asset*, NodeId> byAsset_;
    QHash<QString, NodeId> byKey_;
    std::vector<ObservationsPtr> observations_;
};

/// A product's input ports and its outputs' input contracts.
std::vector<const InputPort*> portsOf(const Product& product);

} // namespace mw::lineage
