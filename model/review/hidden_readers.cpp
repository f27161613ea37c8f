#include "model/review/moving_off.h"

#include "model/lineage/observed/evidence.h"

namespace mw::review {
namespace {

bool isStillKnown(const lineage::Graph& head, const lineage::Node& reader) {
    return head.nodeWithKey(reader.key()) >= 0 ||
           std::ranges::any_of(head.nodes(), [&](const lineage::Node& node) { return node.id == reader.id; });
}

bool isHidden(const Sides& sides, const lineage::Node& reader, const lineage::Edge& edge) {
    if (edge.flow && edge.observedIn->origin == lineage::Origin::Code)
        return !code::findFile(sides.head.code(), edge.observedIn->file) &&
               !sides.head.tree().read(edge.observedIn->file, 0).isAbsent();
    if (edge.flow)
        return !lineage::Evidence::of(sides.head).tellingFiles.contains(edge.observedIn->file);
    return !sides.head.file(reader.key()) && !sides.head.tree().read(reader.key(), 0).isAbsent();
}

} // namespace

std::vector<HiddenReader> hiddenReaders(const Sides& sides) {
    const lineage::Graph& base = lineage::Graph::of(sides.base);
    const lineage::Graph& head = lineage::Graph::of(sides.head);
    std::vector<HiddenReader> hidden;
    QSet<lineage::NodeId> asked;
    for (const lineage::Edge& edge : base.edges()) {
        const lineage::Node& reader = base.nodeAt(edge.to);
        const Contract* source = base.nodeAt(edge.from).contract;
        if (!source || !edge.isUse() || !reader.isConsumer() || reader.isRetired() || asked.contains(reader.current))
            continue;
        const Contract* kept = sides.head.contractFor(source->id, source->versionText);
        if (!kept || kept->status == Status::Retired)
            continue;
        asked << reader.current;
        if (isHidden(sides, reader, edge) && !isStillKnown(head, reader))
            hidden.push_back({reader.id, edge.flow ? edge.observedIn->file : reader.key(), kept});
    }
    return hidden;
}

} // namespace mw::review
