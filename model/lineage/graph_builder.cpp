#include "model/base/parallel.h"
#include "model/base/secrets.h"
#include "model/base/tr.h"
#include "model/lineage/components.h"
#include "model/lineage/graph.h"
#include "model/lineage/observed/evidence.h"
#include "model/lineage/ownership.h"

namespace mw::lineage {

namespace {

void addProperties(SlotList& list, const std::vector<Property>& properties, SlotId parent, bool isDeclared) {
    for (const Property& property : properties) {
        const auto slot = SlotId(list.all.size());
        list.all.push_back({.parent = parent, .object = list.all[parent].object, .property = &property});
        const bool isCovered = isDeclared || property.sources.has_value();
        if (!isCovered && property.children.empty())
            list.undeclared.push_back(slot);
        addProperties(list, property.children, slot, isCovered);
    }
    list.all[parent].end = SlotId(list.all.size());
}

SlotList slotsOf(const Contract& contract) {
    SlotList list;
    for (const SchemaObject& object : contract.objects) {
        list.all.push_back({.parent = 0, .object = &object});
        addProperties(list, object.properties, SlotId(list.all.size()) - 1, false);
    }
    list.all.front().end = SlotId(list.all.size());
    if (list.all.size() == contract.objects.size() + 1)
        list.undeclared = {0};
    list.all.shrink_to_fit();
    return list;
}

} // namespace

class GraphBuilder {
public:
    explicit GraphBuilder(const Mesh& mesh) : mesh_(mesh) {}

    Graph build() {
        addContracts();
        const auto whole = std::make_shared<const SlotList>();
        for (const Product* product : mesh_.allProducts())
            graph_.addNode({.product = product, .id = product->id, .domain = mesh_.domainOf(*product)}, whole);

        std::vector<Found> found(mesh_.allContracts().size());
        parallelFor(found.size(), [&](size_t i) { found[i] = edgesOf(NodeId(i)); });
        size_t total = 0;
        for (const Found& part : found)
            total += part.edges.size();
        graph_.edges_.reserve(total + total / 8);
        for (Found& part : found) {
            std::ranges::move(part.edges, std::back_inserter(graph_.edges_));
            std::ranges::move(part.loose, std::back_inserter(loose_));
            part = {};
        }
        for (const Product* product : mesh_.allProducts())
            addPorts(*product);
        addObserved();
        addExternals();
        markCycles();
        graph_.index();
        return std::move(graph_);
    }

private:
    /// A column of an external node, which gets its slot once all are known.
    struct Outside {
        QString node, column;
        const Dataset* dataset = nullptr;
    };
    struct LooseEdge {
        Edge edge;
        Outside from, to;
    };
    struct Found {
        std::vector<Edge> edges;
        std::vector<LooseEdge> loose;
    };

    void addContracts() {
        using Shared = std::shared_ptr<const SlotList>;
        const Mesh::Files& files = mesh_.allFiles();
        std::vector<Shared> lists(files.size());
        parallelFor(files.size(), [&](size_t i) {
            if (const std::optional<Contract>& contract = files[i]->contract)
                lists[i] =
                    files[i]->memo.get<Shared>([&] { return std::make_shared<const SlotList>(slotsOf(*contract)); });
        });
        graph_.nodes_.reserve(files.size());
        graph_.ranges_.reserve(files.size());
        size_t slotCount = 0;
        for (const Shared& list : lists)
            slotCount += list ? list->all.size() : 1;
        graph_.owners_.reserve(slotCount);
        for (size_t i = 0; i < files.size(); ++i)
            if (const std::optional<Contract>& contract = files[i]->contract)
                graph_.addNode({.contract = &*contract, .id = contract->id, .domain = mesh_.domainOf(*contract)},
                               lists[i]);
    }

    Found edgesOf(NodeId id) const {
        const Contract& contract = *graph_.node(id).contract;
        const SlotId root = graph_.node(id).slot;
        Found found;
        for (SlotId at = root + 1; at < graph_.slot(root).end; ++at) {
            const Slot& slot = graph_.slot(at);
            if (slot.property && slot.property->sources)
                for (const QString& source : *slot.property->sources)
                    connect(contract, {.to = at, .reference = source}, found);
            const Element* element = slot.property ? static_cast<const Element*>(slot.property) : slot.object;
            for (const Relationship& key : element->relationships)
                for (qsizetype i = 0; i < key.to.size(); ++i) {
                    const Resolution own =
                        i < key.from.size() ? resolveReference(mesh_, contract, key.from[i]) : Resolution();
                    const bool named = own.unique() && own.unique()->contract == &contract;
                    connect(contract,
                            {.to = named ? graph_.slotOf(*own.unique()) : at,
                             .kind = Edge::Kind::ForeignKey,
                             .strength = Edge::Strength::Possible,
                             .reference = key.to[i],
                             .relationship = &key},
                            found);
                }
        }
        found.edges.shrink_to_fit();
        return found;
    }

    /// An edge that may as well start at `source`.
    Edge possiblyFrom(const Target& source, Edge edge) const {
        edge.from = graph_.slotOf(source);
        edge.strength = Edge::Strength::Possible;
        return edge;
    }

    void connect(const Contract& contract, Edge edge, Found& found) const {
        const Resolution resolution = resolveReference(mesh_, contract, edge.reference);
        if (resolution.successor.contract)
            found.edges.push_back(possiblyFrom(resolution.successor, edge));
        edge.dangles = resolution.matches.empty();
        if (const Target* source = resolution.unique()) {
            edge.from = graph_.slotOf(*source);
            edge.strength = source->property ? edge.strength : Edge::Strength::Possible;
        } else if (!resolution.matches.empty()) {
            for (const Target& meaning : resolution.matches)
                found.edges.push_back(possiblyFrom(meaning, edge));
        } else if (resolution.nearest.contract) {
            edge.from = graph_.slotOf({resolution.nearest.contract});
            edge.strength = Edge::Strength::WholeOnly;
        } else if (!edge.reference.isEmpty()) {
            const bool hasColumn = edge.reference.count('.') > 1 && !edge.reference.contains('/');
            const Outside outside{hasColumn ? edge.reference.section('.', 0, -2) : edge.reference,
                                  hasColumn ? edge.reference.section('.', -1) : QString()};
            edge.strength = hasColumn ? edge.strength : Edge::Strength::Possible;
            found.loose.push_back({edge, outside, {}});
        }
        if (edge.from >= 0)
            found.edges.push_back(std::move(edge));
    }

    void addPorts(const Product& product) {
        const NodeId id = graph_.nodeOf(&product);
        const SlotId slot = graph_.node(id).slot;
        bool declared = !product.outputs.empty();
        for (const OutputPort& port : product.outputs) {
            const Contract* contract = mesh_.contractFor(port.contractId, port.version);
            declared = declared && contract && graph_.node(graph_.nodeOf(contract)).undeclared.empty();
        }
        for (const OutputPort& port : product.outputs)
            for (const Contract* contract : mesh_.versionsOf(port.contractId)) {
                Node& output = graph_.nodes_[graph_.nodeOf(contract)];
                const bool named = contract == mesh_.contractFor(port.contractId, port.version);
                const bool isBeside = repositoryOfPath(contract->file) == repositoryOfPath(product.file);
                if (output.publisher != id && isBeside && (named || mesh_.publisherOf(*contract) == &product)) {
                    output.publisher = id;
                    graph_.edges_.push_back({slot, output.slot, Edge::Kind::Publishes, Edge::Strength::Possible});
                }
            }
        for (const InputPort* port : portsOf(product))
            if (port->approval != InputPort::Approval::Rejected && !port->contractId.isEmpty())
                addPort(*port, slot, declared);
    }

    void addPort(const InputPort& port, SlotId product, bool declaredByColumns) {
        Edge whole{.to = product, .kind = Edge::Kind::Consumes, .port = &port};
        whole.strength = port.fields || declaredByColumns ? Edge::Strength::WholeOnly : Edge::Strength::Possible;
        const Contract* contract = mesh_.followedBy(port);
        if (!contract)
            return loose_.push_back({whole, {port.contractId}, {}});
        addReads(*contract, whole, whole.isRequested() ? Edge::Strength::Possible : Edge::Strength::Certain);
        if (Version::parse(port.version))
            return;
        for (const Contract* other : mesh_.linesOf(port.contractId))
            if (other != contract && isInForce(*other))
                addReads(*other, whole, Edge::Strength::Possible);
    }

    void addReads(const Contract& contract, Edge whole, Edge::Strength strength) {
        whole.from = graph_.slotOf({&contract});
        const QStringList fields = whole.port->fields.value_or(QStringList());
        if (fields.isEmpty())
            graph_.edges_.push_back(whole);
        for (const QString& field : fields) {
            const Resolution resolution = resolveWithin(contract, field);
            for (const Target& target : resolution.matches)
                graph_.edges_.push_back({.from = graph_.slotOf(target),
                                         .to = whole.to,
                                         .kind = Edge::Kind::Reads,
                                         .strength = resolution.unique() ? strength : Edge::Strength::Possible,
                                         .reference = field,
                                         .port = whole.port});
            if (resolution.matches.empty()) {
                graph_.edges_.push_back(whole);
                graph_.edges_.back().dangles = true;
                graph_.edges_.back().reference = field;
            }
        }
    }

    void addObserved() {
        const Evidence& evidence = Evidence::of(mesh_);
        graph_.observations_ = evidence.observations;
        for (const Observations* seen : evidence.connected) {
            std::vector<const Evidence::Placed*> placed;
            for (const Dataset& dataset : seen->datasets)
                placed.push_back(&evidence.placed(dataset));
            for (const Flow& flow : seen->flows) {
                const auto& [name, source] = *placed[flow.from];
                if (source.needsNamedColumn && !flow.isNamed && source.target.contract)
                    continue;
                addFlow(*seen, flow, name, source.target, *placed[flow.to], source.isSure || !source.target.contract);
                for (const Target& other :
                     source.needsNamedColumn && !flow.isNamed ? std::vector<Target>() : source.possibly)
                    addFlow(*seen, flow, name, other, *placed[flow.to], false);
            }
        }
    }

    void addFlow(const Observations& seen, const Flow& flow, const QString& sourceName, const Target& source,
                 const Evidence::Placed& user, bool isSure) {
        LooseEdge loose{{.observedIn = &seen, .flow = &flow}};
        Edge& edge = loose.edge;
        const bool hasFrom = place(source, flow.fromColumn, flow.member, edge.from);
        const bool hasTo = place(user.placement.target, flow.toColumn, {}, edge.to);
        if (!source.contract)
            loose.from = {sourceName, flow.fromColumn.toLower(), &seen.datasets[flow.from]};
        if (!user.placement.target.contract)
            loose.to = {user.name, flow.toColumn.toLower(), &seen.datasets[flow.to]};
        if (flow.certainty == Flow::Certainty::RowsOnly)
            edge.strength = Edge::Strength::RowsOnly;
        else if (!isSure || !hasTo || flow.certainty != Flow::Certainty::Sure)
            edge.strength = Edge::Strength::Possible;
        // A column that the contract lacks is no reason to suspect the columns that it has.
        if (!hasFrom) {
            edge.strength = Edge::Strength::WholeOnly;
            edge.dangles = true;
            edge.reference = source.object->name + '.' + flow.fromColumn;
        }
        // Each run of a job tells the same again.
        if (seen.origin == Origin::OpenLineage) {
            const QString key = seen.keyOf(flow) + QString::number(edge.from) +
                                seen.datasets[flow.from].addresses.front().space + u'\n' +
                                seen.datasets[flow.to].addresses.front().space;
            if (std::exchange(toldFlows_[key], true))
                return;
        }
        loose_.push_back(std::move(loose));
    }

    /// Finds the slot of a contract's column, or of the deepest member that it has. False when it lacks the column.
    bool place(Target target, const QString& column, const QString& member, SlotId& slot) const {
        if (!target.contract)
            return true;
        target.property = column.isEmpty() ? nullptr : target.object->findProperty(column);
        for (QString path = target.property ? member : QString(); !path.isEmpty();
             path = path.left(std::max<qsizetype>(path.lastIndexOf('.'), 0)))
            if (const Property* inner = target.object->findProperty(target.property->path + '.' + path)) {
                target.property = inner;
                break;
            }
        slot = graph_.slotOf(target);
        return target.property != nullptr || column.isEmpty();
    }

    struct External {
        QString name;
        const Dataset* dataset = nullptr;
        const Observations* observedIn = nullptr;
        QStringList columns;
        QHash<QString, SlotId> places;
        SlotId slot = -1;
    };

    /// Gives the end a place among the node's slots, of which the node's own is the first.
    static SlotId addEnd(External& external, const Outside& end, const Observations* observedIn) {
        // The file that builds it knows its owner; one that only reads it does not.
        if (external.name.isEmpty() || (end.dataset && !(external.dataset && external.dataset->isConsumer()))) {
            external.name = end.node;
            external.dataset = end.dataset;
            external.observedIn = observedIn;
        }
        if (end.column.isEmpty())
            return 0;
        SlotId& place = external.places[end.column];
        if (place == 0)
            place = SlotId((external.columns << end.column).size());
        return place;
    }

    void addExternal(External& external, std::optional<Ownership>& ownership) {
        Node node{.dataset = external.dataset, .observedIn = external.observedIn, .id = masked(external.name)};
        if (node.dataset && node.dataset->isConsumer()) {
            if (!ownership)
                ownership.emplace(mesh_, CodeOwners::in(mesh_.tree()));
            const code::Owner owner = ownership->ownerOf(node.dataset->owner, node.file(), true);
            node.domain = owner.domain;
            node.foundOwner = owner.name;
        }
        SlotList list{.labels = external.columns};
        for (int label = 0; label < list.labels.size(); ++label)
            list.all.push_back({.parent = 0, .end = label + 2, .label = label});
        list.all.front().end = SlotId(list.all.size());
        external.slot =
            graph_.node(graph_.addNode(std::move(node), std::make_shared<const SlotList>(std::move(list)))).slot;
    }

    void addExternals() {
        std::map<QString, External> externals; // by name in lower case
        QHash<QString, External*> bySpelling;
        std::vector<std::pair<SlotId*, const External*>> ends;
        for (LooseEdge& loose : loose_)
            for (const auto& [end, slot] :
                 {std::pair(&loose.from, &loose.edge.from), std::pair(&loose.to, &loose.edge.to)}) {
                if (end->node.isEmpty())
                    continue;
                External*& external = bySpelling[end->node];
                external = external ? external : &externals[end->node.toLower()];
                *slot = addEnd(*external, *end, loose.edge.observedIn);
                ends.emplace_back(slot, external);
            }
        std::optional<Ownership> ownership;
        for (auto& [key, external] : externals)
            addExternal(external, ownership);
        for (const auto& [slot, external] : ends)
            *slot += external->slot;
        for (LooseEdge& loose : loose_)
            if (loose.edge.from >= 0 && loose.edge.to >= 0)
                graph_.edges_.push_back(std::move(loose.edge));
    }

    /// Between nodes a cycle is one of nodes; within a node, one of columns.
    void markCycles() {
        std::vector<std::pair<int, int>> between, within;
        const auto counts = [](const Edge& edge) { return edge.kind != Edge::Kind::ForeignKey; };
        const auto nodesOf = [&](const Edge& edge) {
            return std::pair(graph_.slot(edge.from).node, graph_.slot(edge.to).node);
        };
        for (const Edge& edge : graph_.edges_) {
            const auto arc = nodesOf(edge);
            if (counts(edge) && arc.first == arc.second)
                within.emplace_back(edge.from, edge.to);
            else if (counts(edge) && (between.empty() || between.back() != arc))
                between.push_back(arc);
        }
        const std::vector<int> ofNode = strongComponents(int(graph_.nodes_.size()), between);
        const std::vector<int> ofSlot = strongComponents(within.empty() ? 0 : graph_.slotCount(), within);
        for (Edge& edge : graph_.edges_) {
            const auto [from, to] = nodesOf(edge);
            edge.inCycle =
                counts(edge) && (from == to ? ofSlot[edge.from] == ofSlot[edge.to] : ofNode[from] == ofNode[to]);
        }
    }

    const Mesh& mesh_;
    Graph graph_;
    std::vector<LooseEdge> loose_;
    QHash<QString, bool> toldFlows_;
};

const Graph& Graph::of(const Mesh& mesh) {
    return mesh.memo.get<Graph>([&] { return GraphBuilder(mesh).build(); });
}

} // namespace mw::lineage
