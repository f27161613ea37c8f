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
        list.push_back({{"file", file}, {"line", line}});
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

std::vector<Consumer> consumersOf(const Graph& graph, const ImpactQuery& query) {
    return consumersOf(graph, Impact(graph, query));
}

std::vector<Consumer> consumersOf(const Graph& graph, const Impact& impact) {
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
        const std::vector<SlotId> path = impact.pathTo(affected);
        for (const SlotId step : path)
            consumer.path << graph.fullName(step);
        consumer.path << (graph.nodeAt(affected.entry).current == affected.node ? consumer.path.last() : consumer.id);
        consumer.path.erase(std::unique(consumer.path.begin(), consumer.path.end()), consumer.path.end());
        consumer.counts =
            consumer.counts && !affected.throughOutput && graph.nodeAt(path.front()).current != affected.node;
        consumers.push_back(std::move(consumer));
    }
    for (const NodeId id : impact.unaffected())
        consumers.push_back(describeNode(graph, id));
    return consumers;
}

std::vector<Consumer> affectedAmong(const std::vector<Consumer>& consumers) {
    std::vector<Consumer> affected;
    std::ranges::copy_if(consumers, std::back_inserter(affected),
                         [](const Consumer& c) { return c.counts && c.effect != Consumer::Effect::Unaffected; });
    return affected;
}

QString consumerSummary(const std::vector<Consumer>& consumers) {
    int count = 0;
    QSet<QString> domains;
    for (const Consumer& consumer : consumers)
        if (consumer.counts && consumer.effect != Consumer::Effect::Unaffected) {
            ++count;
            domains << consumer.domain;
        }
    if (count == 0)
        return consumers.empty() ? Tr::tr("No declared consumer") : Tr::tr("No declared consumer is affected");
    return Tr::tr("%n consumer(s) in %1", nullptr, int(count))
        .arg(Tr::tr("%n domain(s)", nullptr, int(domains.size())));
}

QStringList consumerHeadings() {
    return {Tr::tr("Consumer"), Tr::tr("Certainty"), Tr::tr("Distance"), Tr::tr("Domain"), Tr::tr("Owner"),
            Tr::tr("Contact"),  Tr::tr("Fields"),    Tr::tr("Path"),     Tr::tr("Note"),   Tr::tr("Code")};
}

QString Consumer::note() const {
    QStringList notes{remark, inCycle ? Tr::tr("in a cycle") : QString()};
    notes.removeAll(QString());
    return notes.join("; ");
}

QString Consumer::codePlace() const {
    return uses.empty() ? codeFile : uses.front().placeText();
}

QStringList consumerCells(const Consumer& consumer) {
    return {consumer.id,
            effectLabel(consumer.effect),
            consumer.path.isEmpty() ? QString() : QString::number(consumer.distance),
            consumer.domain,
            consumer.owner,
            consumer.contact,
            consumer.fields.join(", "),
            consumer.path.join(" → "),
            consumer.note(),
            consumer.codePlace()};
}

QByteArray consumersCsv(const std::vector<Consumer>& consumers) {
    const auto line = [](QStringList cells) {
        std::ranges::transform(cells, cells.begin(), csvCell);
        return cells.join(',').toUtf8() + "\r\n";
    };
    QByteArray csv = line(consumerHeadings());
    for (const Consumer& consumer : consumers)
        csv += line(consumerCells(consumer));
    return csv;
}

void addConsumersJson(Json& json, const std::vector<Consumer>& consumers) {
    json["affected"] = json["unaffected"] = Json::array();
    for (const Consumer& consumer : consumers) {
        Json entry{{"id", consumer.id},         {"kind", kindKey(consumer.kind)}, {"name", consumer.title},
                   {"domain", consumer.domain}, {"owner", consumer.owner},        {"contact", consumer.contact}};
        if (!consumer.remark.isEmpty())
            entry["note"] = consumer.remark;
        if (consumer.effect == Consumer::Effect::Unaffected) {
            json["unaffected"].push_back(std::move(entry));
            continue;
        }
        entry["certainty"] = consumer.effect == Consumer::Effect::Certain ? "certain" : "possible";
        entry["distance"] = consumer.distance;
        entry["fields"] = jsonList(consumer.fields);
        entry["path"] = jsonList(consumer.path);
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
