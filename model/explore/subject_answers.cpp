#include "model/base/tr.h"
#include "model/explore/sketch.h"
#include "model/explore/topics.h"

namespace mw::explore {
namespace {

using namespace lineage;

/// The subject of a question in one graph.
struct Focus {
    NodeId node = -1;
    SlotId slot = -1;
    /// Of what only reads, the edges that bring it the field in question.
    std::vector<EdgeId> reading;

    bool isField(const Graph& graph) const { return !reading.empty() || graph.slot(slot).parent >= 0; }
};

/// A field that is gone leaves the whole of its subject, and a caveat.
Focus focusOf(Answer& answer) {
    const Graph& graph = Graph::of(*answer.mesh);
    Subject& subject = answer.question.subject;
    Focus focus{graph.nodeWithKey(subject.key)};
    focus.slot = graph.slotNamed(focus.node, subject.field);
    if (focus.slot >= 0)
        return focus;
    focus.slot = graph.node(focus.node).slot;
    for (const EdgeId id : onlyReads(graph, focus.node) ? graph.edgesIntoNode(focus.node) : std::span<const EdgeId>())
        if (graph.fullName(graph.edge(id).from) == subject.field)
            focus.reading.push_back(id);
    if (focus.reading.empty())
        answer.caveats.prepend(
            Tr::tr("%1 has no %2, so this is about all of it. My change shows whom a removal reaches.")
                .arg(graph.node(focus.node).title(), std::exchange(subject.field, {})));
    return focus;
}

QString nameOf(const Graph& graph, const Focus& focus) {
    Stop stop = stopAt(graph, focus.slot);
    if (!focus.reading.empty())
        stop.field = graph.fieldName(graph.edge(focus.reading.front()).from);
    return stop.spoken().simplified();
}

Entry aboutFocus(const Mesh& mesh, const Focus& focus) {
    const Graph& graph = Graph::of(mesh);
    Consumer itself = describeNode(graph, focus.node);
    const Property* property = graph.slot(focus.slot).property;
    Entry about{.title = nameOf(graph, focus),
                .lines = {dotted({itself.kindLabel, itself.domain, itself.owner, itself.contact})}};
    if (const Peer* repository = mesh.peerOf(itself.file()))
        about.lines << repository->whereabouts();
    if (graph.node(focus.node).asset() != nullptr)
        about.place = property != nullptr ? placeOf(itself.key, property->node) : Place{itself.key};
    const std::span<const EdgeId> feeding = graph.edgesInto(focus.slot, graph.slot(focus.slot).end);
    itself.uses =
        codeUsesOf(graph, focus.reading.empty() ? std::vector(feeding.begin(), feeding.end()) : focus.reading);
    if (!itself.codePlace().isEmpty())
        about.reader = itself;
    return about;
}

int addSubject(Sketch& sketch, const Graph& graph, const Focus& focus) {
    const int card = sketch.addNode(focus.node, 0);
    sketch.addAllRows(card);
    for (SlotId at = focus.slot; focus.isField(graph) && at < graph.slot(focus.slot).end; ++at)
        sketch.light(card, at);
    return card;
}

QString impactTitle(const QString& name, const Scenario& scenario) {
    switch (scenario.kind) {
    case Scenario::Kind::Remove:
        return Tr::tr("Who breaks if %1 is removed?").arg(name);
    case Scenario::Kind::Retype:
        return Tr::tr("Who breaks if %1 becomes %2?").arg(name, scenario.newType);
    case Scenario::Kind::Late:
        return Tr::tr("Who feels it if %1 is late by %2?").arg(name, durationText(scenario.hoursLate * 3600));
    default:
        return Tr::tr("Who breaks if %1 changes?").arg(name);
    }
}

/// The column that a dashboard's field shows is its one direct source, and that column's sources come after it.
std::vector<Consumer> sourcesOfReading(const Graph& graph, const Focus& focus, const Impact& impact) {
    const Edge& reading = graph.edge(focus.reading.front());
    Consumer shown = describeNode(graph, graph.slot(reading.from).node);
    shown.effect = reading.strength == Edge::Strength::Certain ? Consumer::Effect::Certain : Consumer::Effect::Possible;
    shown.isDirect = shown.counts = true;
    shown.distance = 1;
    const Stop field = stopAt(graph, focus.slot);
    shown.route = Route({field, stopAt(graph, reading.from)});
    std::vector<Consumer> sources{shown};
    std::vector<Consumer> further = consumersOf(graph, impact);
    const std::vector<Route> routes = Route::allOf(graph, impact, field);
    for (size_t i = 0; i < further.size(); ++i) {
        Consumer& source = further[i];
        if (source.key == shown.key || source.key == graph.node(focus.node).key())
            continue;
        source.distance = source.steps() + 1;
        source.isDirect = false;
        source.effect = std::max(source.effect, shown.effect);
        source.route = i < routes.size() ? routes[i] : Route({field});
        sources.push_back(std::move(source));
    }
    return sources;
}

/// Those that bring the value itself, and not a key or what only decides which rows there are.
QSet<EdgeId> valueEdges(const Graph& graph, const Impact& impact, const Focus& focus) {
    QSet<EdgeId> found(focus.reading.begin(), focus.reading.end());
    std::vector<SlotId> open = impact.query().seeds;
    const auto takeFrom = [&](std::span<const EdgeId> edges) {
        for (const EdgeId id : edges) {
            const Edge& edge = graph.edge(id);
            const bool decidesRows =
                edge.flow != nullptr && edge.flow->toColumn.isEmpty() && edge.strength != Edge::Strength::Possible;
            if (impact.follows(id) && edge.kind != Edge::Kind::ForeignKey && !decidesRows && !found.contains(id)) {
                found << id;
                open.push_back(edge.from);
            }
        }
    };
    while (!open.empty()) {
        const SlotId slot = open.back();
        open.pop_back();
        takeFrom(graph.edgesInto(slot, graph.slot(slot).end));
        for (SlotId above = graph.slot(slot).parent; above >= 0; above = graph.slot(above).parent)
            takeFrom(graph.edgesInto(above));
    }
    return found;
}

/// Only the way of the value is numbered and lit. The rest follows apart.
void listSteps(Answer& answer, std::vector<EdgeId> edges, const QSet<EdgeId>& ofValue) {
    const auto isOfValue = [&](EdgeId id) { return ofValue.contains(id); };
    const auto others = std::ranges::stable_partition(edges, isOfValue);
    answer.entries = stepsAlong(*answer.mesh, {edges.begin(), others.begin()}, true);
    if (others.empty())
        return;
    for (Entry& step : answer.entries)
        step.group = Tr::tr("The value");
    for (Entry& other : stepsAlong(*answer.mesh, {others.begin(), others.end()}, false)) {
        other.group = Tr::tr("Keys, joins and filters");
        answer.entries.push_back(std::move(other));
    }
    for (Link& link : answer.picture.whole.links)
        link.lit = std::ranges::any_of(link.edges, isOfValue);
}

} // namespace

void answerImpact(Answer& answer) {
    const Graph& graph = Graph::of(*answer.mesh);
    const Focus focus = focusOf(answer);
    const Scenario& scenario = answer.question.scenario;
    const Impact impact = impactOf(graph, focus.slot, scenario);
    answer.consumers = whatIf(graph, impact, scenario);
    answer.title = impactTitle(nameOf(graph, focus), scenario);
    answer.summary = reachSummary(answer.consumers);
    answer.about = aboutFocus(*answer.mesh, focus);

    Sketch sketch(*answer.mesh, answer.question.filter);
    const int subject = addSubject(sketch, graph, focus);
    sketch.card(subject).moreUpstream = int(directConsumers(graph, {{focus.slot}, Direction::Upstream}).size());
    sketch.addConsumers(answer.consumers, Direction::Downstream);
    sketch.addEdges(impact, focus.isField(graph) && scenario.kind != Scenario::Kind::Late);
    answer.picture = {sketch.finish(), distanceHeadings()};
}

void answerSources(Answer& answer) {
    const Graph& graph = Graph::of(*answer.mesh);
    const Focus focus = focusOf(answer);
    const SlotId start = focus.reading.empty() ? focus.slot : graph.edge(focus.reading.front()).from;
    const Impact impact(graph, {{start}, Direction::Upstream});
    answer.consumers = focus.reading.empty() ? consumersOf(graph, impact) : sourcesOfReading(graph, focus, impact);
    std::vector<EdgeId> edges = impact.followedEdges();
    edges.insert(edges.end(), focus.reading.begin(), focus.reading.end());
    const Tally tally = Tally::of(answer.consumers);
    answer.title = Tr::tr("Where does %1 come from?").arg(nameOf(graph, focus));
    answer.summary = tally.all == 0 ? Tr::tr("No source is declared, and none was seen in code.")
                                    : Tr::tr("%Ln source(s): %1.", nullptr, tally.all).arg(tally.text());
    answer.about = aboutFocus(*answer.mesh, focus);

    Sketch sketch(*answer.mesh, answer.question.filter);
    const int subject = addSubject(sketch, graph, focus);
    sketch.card(subject).moreDownstream = int(directConsumers(graph, {{focus.slot}}).size());
    sketch.addConsumers(answer.consumers, Direction::Upstream);
    sketch.addEdges(impact, focus.isField(graph) || onlyReads(graph, focus.node));
    for (const EdgeId id : focus.reading)
        sketch.addEdge(id, graph.edge(id).from, -1);
    answer.picture = {sketch.finish(), distanceHeadings()};
    if (focus.isField(graph))
        listSteps(answer, edges, valueEdges(graph, impact, focus));
}

} // namespace mw::explore
