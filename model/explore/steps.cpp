#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/explore/topics.h"
#include "model/lineage/components.h"
#include "model/lineage/readers.h"

#include <set>

namespace mw::explore {
namespace {

using namespace lineage;

/// For each of these numbers, one that is higher for what comes before it along the arcs.
std::map<int, int> flowRanks(std::vector<std::pair<int, int>> arcs) {
    std::map<int, int> ranks;
    for (auto& arc : arcs)
        for (int* end : {&arc.first, &arc.second})
            *end = ranks.try_emplace(*end, int(ranks.size())).first->second;
    const std::vector<int> components = strongComponents(int(ranks.size()), arcs);
    for (auto& [number, rank] : ranks)
        rank = components[rank];
    return ranks;
}

QString linesOfCode(const Mesh& mesh, const std::vector<CodeUse>& uses) {
    constexpr size_t mostLines = 3;
    try {
        const Listing listing = listingOf(mesh, uses.front().file, uses);
        std::set<int> numbers;
        for (const Listing::Mark& mark : listing.marks)
            if (numbers.size() < mostLines)
                numbers.insert(mark.line);
        QStringList lines;
        for (const int number : numbers)
            lines << listing.lines.value(number - listing.firstLine).simplified();
        return lines.join('\n');
    } catch (const Error& error) {
        Cancel::current().check();
        return error.message();
    }
}

QString feedingWords(const Edge& edge) {
    if (edge.kind == Edge::Kind::ForeignKey)
        return Tr::tr("refers to %1");
    if (edge.kind == Edge::Kind::Publishes)
        return Tr::tr("is published by %1");
    if (edge.strength == Edge::Strength::Possible)
        return Tr::tr("possibly from %1");
    return edge.port != nullptr ? Tr::tr("reads %1") : Tr::tr("from %1");
}

Entry stepInto(const Mesh& mesh, SlotId target, const std::vector<EdgeId>& edges) {
    constexpr qsizetype mostSources = 5;
    const Graph& graph = Graph::of(mesh);
    const Stop stop = stopAt(graph, target);
    Entry step{.title = stop.spoken(), .card = stop.key, .subject = {stop.key, stop.field}};
    for (const EdgeId id : edges)
        step.lines << feedingWords(graph.edge(id)).arg(stopAt(graph, graph.edge(id).from).spoken());
    step.lines.removeDuplicates();
    if (step.lines.size() > mostSources)
        step.lines = step.lines.first(mostSources - 1)
                     << Tr::tr("and %1 more").arg(step.lines.size() - mostSources + 1);

    const Edge& first = graph.edge(edges.front());
    const Place place = graph.declarationOf(first);
    const QString where = place.line > 0 ? place.file + ':' + QString::number(place.line) : place.file;
    if (const std::vector<CodeUse> uses = codeUsesOf(graph, edges); !uses.empty()) {
        step.reader = describeNode(graph, graph.slot(target).node);
        step.reader->uses = uses;
        step.code = linesOfCode(mesh, uses);
    }
    if (first.port != nullptr || (first.flow != nullptr && step.code.isEmpty()))
        step.lines << graph.explanationOf(first);
    else if (step.code.isEmpty())
        step.code = graph.explanationOf(first);
    step.place = first.flow != nullptr ? Place() : place;
    if (first.flow != nullptr)
        step.lines << Tr::tr("Seen in %1").arg(where);
    else
        step.lines << (first.isRequested() ? Tr::tr("Requested in %1") : Tr::tr("Declared in %1")).arg(where);
    step.lines.removeAll(QString());
    return step;
}

Entry startAt(const Graph& graph, SlotId slot) {
    const Stop stop = stopAt(graph, slot);
    Entry start{.title = stop.spoken(), .card = stop.key, .subject = {stop.key, stop.field}};
    const Property* property = graph.slot(slot).property;
    if (graph.nodeAt(slot).asset() == nullptr)
        start.lines << Tr::tr("It has no contract, and nothing was seen to build it.");
    else if (property != nullptr && property->sources && property->sources->isEmpty())
        start.lines << Tr::tr("The data starts here.");
    else
        start.lines << Tr::tr("It names no source of its own.");
    if (property != nullptr)
        start.place = placeOf(stop.key, property->node);
    return start;
}

/// Whether it, a part of it, or what it is a part of is among the slots that are fed.
bool isFed(const Graph& graph, SlotId slot, const std::map<SlotId, std::vector<EdgeId>>& feeding) {
    for (SlotId above = graph.slot(slot).parent; above >= 0; above = graph.slot(above).parent)
        if (feeding.contains(above))
            return true;
    const auto inside = feeding.lower_bound(slot);
    return inside != feeding.end() && inside->first < graph.slot(slot).end;
}

} // namespace

std::vector<Entry> stepsAlong(const Mesh& mesh, const std::vector<EdgeId>& edges, bool withStarts) {
    constexpr size_t mostSteps = 300;
    const Graph& graph = Graph::of(mesh);
    std::map<SlotId, std::vector<EdgeId>> feeding;
    std::vector<std::pair<int, int>> betweenSlots, betweenNodes;
    for (const EdgeId id : edges) {
        const Edge& edge = graph.edge(id);
        feeding[edge.to].push_back(id);
        betweenSlots.emplace_back(edge.from, edge.to);
        betweenNodes.emplace_back(graph.slot(edge.from).node, graph.slot(edge.to).node);
    }
    const std::map<int, int> slotRanks = flowRanks(betweenSlots);
    const std::map<int, int> nodeRanks = flowRanks(betweenNodes);
    std::vector<SlotId> order;
    for (const auto& [slot, rank] : slotRanks)
        if (feeding.contains(slot) || (withStarts && !isFed(graph, slot, feeding)))
            order.push_back(slot);
    std::ranges::stable_sort(order, {}, [&](SlotId slot) {
        const bool isLater = feeding.contains(slot);
        return std::tuple(isLater, -nodeRanks.at(graph.slot(slot).node), isLater ? -slotRanks.at(slot) : 0);
    });

    std::vector<Entry> steps;
    for (const SlotId slot : order) {
        if (steps.size() == mostSteps) {
            steps.push_back({.title = Tr::tr("and %1 more").arg(order.size() - mostSteps)});
            break;
        }
        Entry& step =
            steps.emplace_back(feeding.contains(slot) ? stepInto(mesh, slot, feeding[slot]) : startAt(graph, slot));
        if (withStarts)
            step.title.prepend(QString::number(steps.size()) + ".  ");
    }
    return steps;
}

} // namespace mw::explore
