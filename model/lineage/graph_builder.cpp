#include "model/base/parallel.h"
#include "model/base/tr.h"
#include "model/lineage/components.h"
#include "model/lineage/graph.h"
#include "model/lineage/observed/dataset_matcher.h"

namespace mw::lineage {

class GraphBuilder {
public:
    explicit GraphBuilder(const Mesh& mesh) : mesh_(mesh) {}

    Graph build() {
        for (const Contract* contract : mesh_.contracts())
            addContract(*contract);
        for (const Product* product : mesh_.products())
            graph_.addNode({.product = product, .id = product->id, .domain = mesh_.domainOf(*product)});

        std::vector<Found> found(mesh_.contracts().size());
        parallelFor(found.size(), [&](size_t i) { found[i] = edgesOf(NodeId(i)); });
        size_t total = 0;
        for (const Found& part : found)
            total += part.edges.size();
        graph_.edges_.reserve(total + total / 8);
        for (Found& part : found) {
            std::ranges::move(part.edges, std::back_inserter(graph_.edges_));
            std::ranges::move(part.loose, std::back_inserter(loose_));
        }
        for (const Product* product : mesh_.products())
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
    /// What an observed dataset is in the contracts.
    struct Match {
        Target surely;
        std::vector<Target> possibly;
    };

    void addContract(const Contract& contract) {
        const NodeId id =
            graph_.addNode({.contract = &contract, .id = contract.id, .domain = mesh_.domainOf(contract)});
        Node& node = graph_.nodes_[id];
        bool anyProperty = false;
        for (const SchemaObject& object : contract.objects) {
            const SlotId slot = graph_.slotCount();
            graph_.slots_.push_back({id, node.slot, -1, -1, &object});
            addProperties(object.properties, slot, false);
            anyProperty = anyProperty || !object.properties.empty();
        }
        graph_.slots_[node.slot].end = graph_.slotCount();
        if (!anyProperty)
            node.undeclared = {node.slot};
    }

    void addProperties(const std::vector<Property>& properties, SlotId parent, bool declared) {
        for (const Property& property : properties) {
            const SlotId slot = graph_.slotCount();
            const Slot above = graph_.slots_[parent];
            graph_.slots_.push_back({above.node, parent, -1, -1, above.object, &property});
            const bool covered = declared || property.sources.has_value();
            if (!covered && property.children.empty())
                graph_.nodes_[above.node].undeclared.push_back(slot);
            addProperties(property.children, slot, covered);
        }
        graph_.slots_[parent].end = graph_.slotCount();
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
                if (output.publisher != id && (named || mesh_.publisherOf(*contract) == &product)) {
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
        graph_.observations_ = observationsOf(mesh_);
        if (graph_.observations_.empty())
            return;
        const DatasetMatcher matcher(mesh_);
        for (const ObservationsPtr& file : graph_.observations_) {
            std::ranges::copy(file->findings, std::back_inserter(graph_.findings_));
            const std::vector<Match> matches = matchAll(matcher, *file);
            for (const Flow& flow : file->flows) {
                const Target& to = matches[flow.to].surely;
                addFlow(*file, flow, matches[flow.from].surely, to, Edge::Strength::Certain);
                for (const Target& from : matches[flow.from].possibly)
                    addFlow(*file, flow, from, to, Edge::Strength::Possible);
            }
        }
    }

    void addFlow(const Observations& file, const Flow& flow, const Target& from, const Target& to,
                 Edge::Strength atMost) {
        LooseEdge loose{{.observedIn = &file, .flow = &flow}};
        Edge& edge = loose.edge;
        const bool fromColumn = place(from, file.datasets[flow.from], flow.fromColumn, edge.from, loose.from);
        const bool toColumn = place(to, file.datasets[flow.to], flow.toColumn, edge.to, loose.to);
        edge.strength = fromColumn && toColumn ? atMost : Edge::Strength::Possible;
        // A column that the contract lacks is no reason to suspect the columns that it has.
        if (!fromColumn && !flow.fromColumn.isEmpty()) {
            edge.strength = Edge::Strength::WholeOnly;
            edge.dangles = true;
            edge.reference = from.object->name + '.' + flow.fromColumn;
        }
        const QStringList key{QString::number(edge.from),
                              QString::number(edge.to),
                              edge.reference,
                              loose.from.node,
                              loose.from.column,
                              loose.to.node,
                              loose.to.column};
        if (const QString text = key.join('\n'); !flows_.contains(text)) {
            flows_.insert(text);
            loose_.push_back(std::move(loose));
        }
    }

    std::vector<Match> matchAll(const DatasetMatcher& matcher, const Observations& file) {
        std::vector<Match> matches;
        for (const Dataset& dataset : file.datasets) {
            const auto [contracts, otherVersions] = matcher.match(dataset);
            Match& match =
                matches.emplace_back(Match{contracts.size() == 1 ? contracts.front() : Target(), otherVersions});
            if (contracts.size() < 2)
                continue;
            std::ranges::copy(contracts, std::back_inserter(match.possibly));
            graph_.findings_.push_back(
                {"lineage/ambiguous-dataset",
                 Severity::Warning,
                 {file.file},
                 Tr::phrase("%1 could be %2 or %3, so its readers count for both. Give their servers a database and "
                            "schema.")
                     .arg(dataset.addresses.front().name, hint(contracts[0].text()), hint(contracts[1].text()))});
        }
        return matches;
    }

    /// Fills in `slot` or `outside`, and returns whether that is a column.
    bool place(Target target, const Dataset& dataset, const QString& column, SlotId& slot, Outside& outside) const {
        if (!target.contract) {
            outside = {dataset.addresses.front().name, column.toLower(), &dataset};
            return !column.isEmpty();
        }
        target.property = column.isEmpty() ? nullptr : target.object->findProperty(column);
        slot = graph_.slotOf(target);
        return target.property != nullptr;
    }

    void addExternals() {
        struct External {
            const Dataset* dataset = nullptr;
            const Observations* observedIn = nullptr;
            QStringList columns;
            SlotId slot = -1;
        };
        std::map<QString, External> externals;
        for (const LooseEdge& loose : loose_)
            for (const Outside* end : {&loose.from, &loose.to}) {
                if (end->node.isEmpty())
                    continue;
                External& external = externals[end->node];
                // The file that builds it knows its owner; one that only reads it does not.
                if (end->dataset && !(external.dataset && external.dataset->isBuilt)) {
                    external.dataset = end->dataset;
                    external.observedIn = loose.edge.observedIn;
                }
                if (!end->column.isEmpty() && !external.columns.contains(end->column))
                    external.columns << end->column;
            }
        for (auto& [name, external] : externals) {
            const NodeId id =
                graph_.addNode({.dataset = external.dataset, .observedIn = external.observedIn, .id = name});
            external.slot = graph_.node(id).slot;
            for (const QString& column : external.columns) {
                graph_.slots_.push_back({id, external.slot, graph_.slotCount() + 1, int(graph_.labels_.size())});
                graph_.labels_ << column;
            }
            graph_.slots_[external.slot].end = graph_.slotCount();
        }
        const auto slotAt = [&](const Outside& end, SlotId known) {
            if (end.node.isEmpty())
                return known;
            const External& external = externals[end.node];
            return external.slot + 1 + SlotId(external.columns.indexOf(end.column));
        };
        for (LooseEdge& loose : loose_) {
            loose.edge.from = slotAt(loose.from, loose.edge.from);
            loose.edge.to = slotAt(loose.to, loose.edge.to);
            if (loose.edge.from >= 0 && loose.edge.to >= 0)
                graph_.edges_.push_back(std::move(loose.edge));
        }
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
    QSet<QString> flows_;
};

const Graph& Graph::of(const Mesh& mesh) {
    return mesh.memo.get<Graph>([&] { return GraphBuilder(mesh).build(); });
}

} // namespace mw::lineage
