#include "model/lineage/consumers.h"

#include "model/base/cancel.h"
#include "model/base/error.h"
#include "model/base/files.h"
#include "model/base/tr.h"

#include <set>

namespace mw::lineage {
namespace {

const Contract* contractNamed(const Mesh& mesh, const QString& name) {
    if (const Contract* contract = mesh.contractFor(name))
        return contract;
    const QString id = name.section('@', 0, -2);
    const std::vector<const Contract*> versions = mesh.versionsOf(id);
    const auto wanted = Version::parse(name.section('@', -1));
    QStringList known;
    for (const Contract* contract : versions) {
        if (wanted == contract->version && name.section('@', -1).count('.') > 1)
            return contract;
        known << contract->versionText;
    }
    const Contract* newest = mesh.contractFor(id, name.section('@', -1));
    if (newest && (!wanted || newest->version.major != wanted->major))
        throw Error(Tr::tr("%1 has no version %2. It has %3.").arg(id, name.section('@', -1), known.join(", ")));
    return newest;
}

Json evidenceJson(const Consumer& consumer) {
    std::set<std::pair<QString, int>> places;
    for (const CodeUse& use : consumer.uses)
        for (const int line : use.lines.isEmpty() ? QList{0} : use.lines)
            places.insert({use.file, line});
    if (places.empty() && !consumer.evidence.isEmpty())
        places.insert({consumer.evidence, 0});
    Json list = Json::array();
    for (const auto& [file, line] : places)
        list.push_back({{"file", pathInRepository(file)}, {"line", line}});
    return list;
}

/// In a merged graph, the code may be the base's only.
std::vector<EdgeId> followedFlowsInto(const Graph& graph, const Impact& impact, const Affected& affected) {
    std::vector<EdgeId> edges;
    for (const NodeId node : {affected.node, graph.slot(affected.entry).node}) {
        const bool isItself = graph.node(node).current == affected.node;
        for (const EdgeId id : isItself&& edges.empty() ? graph.edgesIntoNode(node) : std::span<const EdgeId>())
            if (graph.edge(id).flow && impact.follows(id))
                edges.push_back(id);
    }
    return edges;
}

void addPathJson(Json& entry, const Route& route) {
    const Route::Abridged stops = route.abridged(Route::mostInData);
    Json& path = entry["path"] = Json::array();
    for (const std::vector<Stop>* part : {&stops.first, &stops.last})
        for (const Stop& stop : *part)
            path.push_back(stop.fullName());
    if (stops.leftOut > 0)
        entry["stopsLeftOut"] = stops.leftOut;
}

/// Every source counts, also a table that nothing is known to build.
bool counts(const Graph& graph, const Impact& impact, const Affected& affected) {
    if (affected.throughOutput ||
        (affected.isOrigin && graph.currentAt(impact.pathTo(affected).front()) == affected.node))
        return false;
    return impact.query().direction == Direction::Upstream || graph.node(affected.node).isConsumer();
}

} // namespace

QString CodeUse::placeText() const {
    return lines.isEmpty() ? file : file + ':' + QString::number(lines.first());
}

std::vector<CodeUse> codeUsesOf(const Graph& graph, const std::vector<EdgeId>& edges) {
    std::map<std::tuple<QString, QList<int>, QString>, QString> notes;
    for (const EdgeId id : edges) {
        const Edge& edge = graph.edge(id);
        const QString file = edge.flow ? edge.observedIn->datasets[edge.flow->to].codeFile : QString();
        if (!file.isEmpty())
            notes.try_emplace({file, edge.flow->lines, edge.flow->fromColumn.toLower()}, edge.flow->note);
    }
    std::vector<CodeUse> uses;
    uses.reserve(notes.size());
    for (const auto& [key, note] : notes)
        uses.push_back({std::get<0>(key), std::get<1>(key), std::get<2>(key), note});
    return uses;
}

Consumer describeNode(const Graph& graph, NodeId id) {
    const Node& node = graph.node(id);
    Consumer consumer{node.key(), node.id, node.title(), node.kind(), node.domain, node.owner(), node.contact()};
    consumer.shortTitle = node.shortTitle();
    if (node.publisher >= 0) {
        const Node& product = graph.node(node.publisher);
        consumer.publisher = product.id;
        consumer.owner = consumer.owner.isEmpty() ? product.owner() : consumer.owner;
        consumer.contact = consumer.contact.isEmpty() ? product.contact() : consumer.contact;
    }
    consumer.isUnassigned = node.domain.isEmpty() || node.dataset != nullptr;
    consumer.isDraft = node.asset() && node.asset()->isDraftOrProposed();
    if (node.dataset) {
        consumer.stated = node.dataset->owner;
        consumer.kindLabel = node.dataset->kindLabel();
        consumer.evidence = node.observedIn->file;
        consumer.codeFile = node.dataset->codeFile;
    }
    consumer.counts = node.isConsumer();
    return consumer;
}

QString effectLabel(Consumer::Effect effect) {
    return QStringList{Tr::tr("certain"), Tr::tr("possible"), Tr::tr("unaffected")}[int(effect)];
}

std::vector<NodeId> directConsumers(const Graph& graph, ImpactQuery query) {
    query.farthest = 1;
    query.listsUnaffected = false;
    const Impact impact(graph, std::move(query));
    std::vector<NodeId> direct;
    for (const Affected& affected : impact.affected())
        if (counts(graph, impact, affected))
            direct.push_back(affected.node);
    std::ranges::sort(direct);
    return direct;
}

std::vector<Consumer> consumersOf(const Graph& graph, const ImpactQuery& query) {
    return consumersOf(graph, Impact(graph, query));
}

std::vector<Consumer> consumersOf(const Graph& graph, const Impact& impact) {
    const std::vector<NodeId> direct = directConsumers(graph, impact.query());
    const std::vector<Route> routes = Route::allOf(graph, impact);
    std::vector<Consumer> consumers;
    for (const Affected& affected : impact.affected()) {
        Cancel::current().check();
        Consumer consumer = describeNode(graph, affected.node);
        consumer.effect = affected.certain ? Consumer::Effect::Certain : Consumer::Effect::Possible;
        consumer.distance = affected.distance;
        consumer.inCycle = affected.inCycle;
        if (!graph.observations().empty())
            consumer.uses = codeUsesOf(graph, followedFlowsInto(graph, impact, affected));
        for (const SlotId field : affected.fields)
            consumer.fields << graph.fieldName(field);
        consumer.fields.removeDuplicates();
        consumer.route = routes[consumers.size()];
        consumer.isDirect = std::ranges::binary_search(direct, affected.node);
        consumer.counts = consumer.isDirect || counts(graph, impact, affected);
        consumers.push_back(std::move(consumer));
    }
    for (const NodeId id : impact.unaffected())
        consumers.push_back(describeNode(graph, id));
    return consumers;
}

std::vector<Consumer> affectedAmong(const std::vector<Consumer>& consumers) {
    std::vector<Consumer> affected;
    std::ranges::copy_if(consumers, std::back_inserter(affected), &Consumer::isCounted);
    return affected;
}

Tally Tally::of(const std::vector<Consumer>& consumers) {
    Tally tally;
    QSet<QString> domains;
    for (const Consumer& consumer : consumers) {
        if (!consumer.isCounted())
            continue;
        ++tally.all;
        tally.direct += consumer.isDirect ? 1 : 0;
        domains << consumer.domain;
    }
    tally.domains = int(domains.size());
    return tally;
}

QString Tally::text() const {
    return Tr::tr("%L1 direct, %L2 in all").arg(direct).arg(all);
}

QString consumerSummary(const std::vector<Consumer>& consumers) {
    const Tally tally = Tally::of(consumers);
    if (tally.all == 0)
        return consumers.empty() ? Tr::tr("No declared consumer") : Tr::tr("No declared consumer is affected");
    return Tr::tr("%n consumer(s) in %1", nullptr, tally.all).arg(Tr::tr("%n domain(s)", nullptr, tally.domains));
}

QStringList consumerHeadings() {
    return {Tr::tr("Consumer"), Tr::tr("Certainty"), Tr::tr("Distance"), Tr::tr("Domain"), Tr::tr("Owner"),
            Tr::tr("Contact"),  Tr::tr("Fields"),    Tr::tr("Path"),     Tr::tr("Note"),   Tr::tr("Code")};
}

const QString& Consumer::file() const {
    if (kind != Node::Kind::External)
        return key;
    return codeFile.isEmpty() ? evidence : codeFile;
}

QString Consumer::note() const {
    QStringList notes{remark, inCycle ? Tr::tr("in a cycle") : QString()};
    notes.removeAll(QString());
    return notes.join("; ");
}

QString Consumer::codePlace() const {
    return uses.empty() ? codeFile : uses.front().placeText();
}

QString Consumer::place() const {
    return codePlace().isEmpty() && isForeign(file()) ? file() : codePlace();
}

QStringList consumerCells(const Consumer& consumer) {
    return {consumer.id,
            effectLabel(consumer.effect),
            consumer.route.empty() ? QString() : QString::number(consumer.distance),
            consumer.domain,
            consumer.owner,
            consumer.contact,
            consumer.fields.join(", "),
            consumer.route.inShort(&Stop::fullName, Route::mostInData).join(" → "),
            consumer.note(),
            consumer.place()};
}

sheets::List consumerList(const std::vector<Consumer>& consumers) {
    constexpr int distanceColumn = 2;
    sheets::List list{mw::Tr::tr("Consumers"), consumerHeadings(), {}, {distanceColumn}};
    std::ranges::transform(consumers, std::back_inserter(list.rows), consumerCells);
    return list;
}

void addConsumersJson(Json& json, const std::vector<Consumer>& consumers) {
    const Tally tally = Tally::of(consumers);
    json["counts"] = {{"direct", tally.direct}, {"all", tally.all}, {"domains", tally.domains}};
    json["affected"] = json["unaffected"] = Json::array();
    for (const Consumer& consumer : consumers) {
        Json entry{{"id", consumer.id},         {"kind", kindKey(consumer.kind)}, {"name", consumer.title},
                   {"domain", consumer.domain}, {"owner", consumer.owner},        {"contact", consumer.contact}};
        if (!consumer.repository().isEmpty())
            entry["repository"] = consumer.repository();
        if (!consumer.remark.isEmpty())
            entry["note"] = consumer.remark;
        if (consumer.effect == Consumer::Effect::Unaffected) {
            json["unaffected"].push_back(std::move(entry));
            continue;
        }
        entry["certainty"] = consumer.effect == Consumer::Effect::Certain ? "certain" : "possible";
        entry["distance"] = consumer.distance;
        entry["direct"] = consumer.isDirect;
        entry["counted"] = consumer.counts;
        entry["fields"] = jsonList(consumer.fields);
        addPathJson(entry, consumer.route);
        entry["cycle"] = consumer.inCycle;
        entry["evidence"] = evidenceJson(consumer);
        json["affected"].push_back(std::move(entry));
    }
}

SlotId findSubject(const Mesh& mesh, const QString& subject) {
    const Graph& graph = Graph::of(mesh);
    const QString name = subject.section('#', 0, 0);
    const QString field = subject.section('#', 1);
    if (const Contract* contract = contractNamed(mesh, name)) {
        if (field.isEmpty())
            return graph.slotOf({contract});
        const Resolution resolution = resolveWithin(*contract, field);
        if (resolution.unique())
            return graph.slotOf(*resolution.unique());
        throw Error(resolution.matches.empty()
                        ? Tr::tr("%1 has no “%2”. Name an object, or OBJECT.PROPERTY.").arg(contract->id, field)
                        : Tr::tr("%1 has more than one “%2”. Write OBJECT.PROPERTY.").arg(contract->id, field));
    }
    const NodeId node = mesh.product(name) ? graph.nodeOf(mesh.product(name)) : graph.nodeWithKey("external:" + name);
    if (const SlotId slot = node < 0 ? -1 : graph.slotNamed(node, field); slot >= 0)
        return slot;
    throw Error(Tr::tr("No contract or product is called “%1”. meshwright lineage lists them.").arg(subject));
}

} // namespace mw::lineage
