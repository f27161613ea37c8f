#include "model/lineage/graph.h"

#include <numeric>

namespace mw::lineage {

QString Node::title() const {
    if (asset())
        return asset()->title();
    return dataset && !dataset->title.isEmpty() ? dataset->title : id;
}

QString Node::shortTitle() const {
    const bool isQualified = dataset && dataset->title.isEmpty() && id.count('.') > 1 && !id.contains('/');
    return isQualified ? id.section('.', -1) : title();
}

QString Node::owner() const {
    return asset() ? asset()->owner : foundOwner;
}

QString Node::contact() const {
    return asset() ? asset()->contact : dataset ? dataset->owner.contact : QString();
}

QString Node::file() const {
    if (asset())
        return asset()->file;
    if (dataset && !dataset->codeFile.isEmpty())
        return dataset->codeFile;
    return observedIn ? observedIn->file : QString();
}

Node::Kind Node::kind() const {
    if (contract)
        return Kind::Contract;
    return product ? Kind::Product : Kind::External;
}

QString kindKey(Node::Kind kind) {
    switch (kind) {
    case Node::Kind::Contract:
        return "contract";
    case Node::Kind::Product:
        return "product";
    case Node::Kind::External:
        break;
    }
    return "external";
}

std::vector<const InputPort*> portsOf(const Product& product) {
    std::vector<const InputPort*> ports;
    ports.reserve(product.inputs.size());
    for (const InputPort& port : product.inputs)
        ports.push_back(&port);
    for (const OutputPort& output : product.outputs)
        for (const InputPort& port : output.inputContracts)
            if (std::ranges::count(product.inputs, port.contractId, &InputPort::contractId) == 0)
                ports.push_back(&port);
    return ports;
}

void Graph::Adjacency::build(const std::vector<Edge>& all, int slotCount, SlotId Edge::* side) {
    starts.assign(slotCount + 1, 0);
    for (const Edge& edge : all)
        ++starts[edge.*side + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<int> next = starts;
    edges.resize(all.size());
    for (EdgeId id = 0; id < EdgeId(all.size()); ++id)
        edges[next[all[id].*side]++] = id;
}

std::span<const EdgeId> Graph::Adjacency::range(SlotId first, SlotId end) const {
    return {edges.data() + starts[first], edges.data() + starts[end < 0 ? first + 1 : end]};
}

NodeId Graph::addNode(Node node, std::shared_ptr<const SlotList> list) {
    const auto id = NodeId(nodes_.size());
    node.current = id;
    node.slot = slotCount();
    node.undeclared = list->undeclared;
    for (SlotId& slot : node.undeclared)
        slot += node.slot;
    owners_.resize(owners_.size() + list->all.size(), id);
    ranges_.push_back({node.slot, std::move(list)});
    if (node.asset())
        byAsset_.insert(node.asset(), id);
    if (!byKey_.contains(node.key()))
        byKey_.insert(node.key(), id);
    nodes_.push_back(std::move(node));
    return id;
}

void Graph::index() {
    out_.build(edges_, slotCount(), &Edge::from);
    in_.build(edges_, slotCount(), &Edge::to);
    currents_.clear();
    retired_.clear();
    for (const Node& node : nodes_) {
        currents_.push_back(node.current);
        retired_.push_back(node.isRetired());
    }
}

SlotId Graph::slotOf(const Target& target) const {
    const NodeId id = nodeOf(target.contract);
    if (id < 0)
        return -1;
    const SlotId root = nodes_[id].slot;
    if (!target.object)
        return root;
    SlotId at = root + 1;
    while (at < slot(root).end && slot(at).object != target.object)
        at = slot(at).end;
    if (!target.property)
        return at;
    // Top-level properties without children sit at a known distance, which keeps wide tables quick.
    const std::vector<Property>& top = target.object->properties;
    if (!std::less()(target.property, top.data()) && std::less()(target.property, top.data() + top.size()))
        at += SlotId(target.property - top.data());
    while (at < slot(root).end && slot(at).property != target.property)
        ++at;
    return at < slot(root).end ? at : -1;
}

SlotId Graph::slotNamed(NodeId node, const QString& field) const {
    for (SlotId at = nodes_[node].slot; at < slot(nodes_[node].slot).end; ++at)
        if (fieldName(at) == field)
            return at;
    return -1;
}

SlotId Graph::memberIn(SlotId copy, SlotId member, SlotId group) const {
    const bool isInside = member > group && member < slot(group).end;
    if (!isInside || slot(group).property == nullptr || slot(copy).property == nullptr)
        return copy;
    const QString path = slot(copy).property->path + slot(member).property->path.mid(slot(group).property->path.size());
    for (SlotId at = copy + 1; at < slot(copy).end; ++at)
        if (slot(at).property->path.compare(path, Qt::CaseInsensitive) == 0)
            return at;
    return copy;
}

QString Graph::fieldName(SlotId id) const {
    const Slot at = slot(id);
    if (at.property)
        return at.object->name + '.' + at.property->path;
    return at.object ? at.object->name : ranges_[at.node].list->labels.value(at.label);
}

QString Graph::fullName(SlotId id) const {
    return slot(id).parent < 0 ? nodeAt(id).id : nodeAt(id).id + '#' + fieldName(id);
}

std::span<const EdgeId> Graph::edgesFromNode(NodeId id) const {
    return edgesFrom(nodes_[id].slot, slot(nodes_[id].slot).end);
}

std::span<const EdgeId> Graph::edgesIntoNode(NodeId id) const {
    return edgesInto(nodes_[id].slot, slot(nodes_[id].slot).end);
}

bool Graph::copiesGroup(const Edge& edge) const {
    const Property* copy = slot(edge.to).property;
    if (edge.kind != Edge::Kind::Derives || edge.flow || copy == nullptr || copy->children.empty())
        return false;
    return copy->sources && copy->sources->size() == 1 && explanationOf(edge).isEmpty();
}

Place Graph::declarationOf(const Edge& edge) const {
    if (edge.flow && !edge.flow->lines.isEmpty())
        return {edge.observedIn->datasets[edge.flow->to].codeFile, edge.flow->lines.first()};
    if (edge.flow)
        return {edge.observedIn->file};
    if (edge.kind == Edge::Kind::Publishes)
        return placeOf(nodeAt(edge.from).key(), nodeAt(edge.from).product->node["outputPorts"]);
    const QString file = nodeAt(edge.to).key();
    if (edge.port || edge.relationship)
        return placeOf(file, edge.port ? edge.port->node : edge.relationship->node);
    const Property* property = slot(edge.to).property;
    if (!property)
        return {file};
    for (const yaml::Node source : property->node["transformSourceObjects"].items())
        if (source.text() == edge.reference)
            return placeOf(file, source);
    return placeOf(file, property->node);
}

QString Graph::explanationOf(const Edge& edge) const {
    if (edge.flow || edge.port)
        return edge.flow ? edge.flow->note : edge.port->purpose;
    const Property* property = slot(edge.to).property;
    if (!property || edge.kind != Edge::Kind::Derives)
        return {};
    const QString logic = property->node["transformLogic"].text();
    return (logic.isEmpty() ? property->node["transformDescription"].text() : logic).simplified();
}

} // namespace mw::lineage
