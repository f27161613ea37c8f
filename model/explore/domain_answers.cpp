#include "model/base/tr.h"
#include "model/explore/matrix.h"
#include "model/explore/topics.h"

namespace mw::explore {
namespace {

using namespace lineage;

/// Filtered by domain, the matrix keeps that domain's partners.
DomainMatrix filteredMatrix(const Graph& graph, const Filter& filter) {
    return domainMatrix(graph, [&](const Dependency& dependency) {
        return filter.admits(graph.node(dependency.producer)) || filter.admits(graph.node(dependency.consumer));
    });
}

/// Leaves only the domains that have a dependency.
void dropIdleDomains(DomainMatrix& matrix) {
    std::map<int, int> kept;
    for (const auto& [pair, dependencies] : matrix.cells)
        kept[pair.first] = kept[pair.second] = 0;
    DomainMatrix busy{.leftOut = matrix.leftOut};
    for (auto& [before, after] : kept) {
        after = int(busy.domains.size());
        busy.domains << matrix.domains[before];
    }
    for (auto& [pair, dependencies] : matrix.cells)
        busy.cells[{kept[pair.first], kept[pair.second]}] = std::move(dependencies);
    matrix = std::move(busy);
}

QString dependencyCount(int count) {
    return Tr::tr("%Ln dependencies", nullptr, count);
}

/// A domain's contracts, the one with the most consumers first.
std::vector<Row> contractRows(const Graph& graph, const DomainMatrix& matrix, const QString& domain) {
    QHash<NodeId, int> consumers;
    for (const auto& [pair, dependencies] : matrix.cells)
        for (const Dependency& dependency : dependencies)
            ++consumers[dependency.producer];
    std::vector<const Node*> contracts;
    for (const Node& node : graph.nodes())
        if (node.domain == domain && (node.contract != nullptr || consumers.contains(node.current)))
            contracts.push_back(&node);
    std::ranges::stable_sort(contracts, std::greater(),
                             [&](const Node* node) { return consumers.value(node->current); });
    std::vector<Row> rows;
    rows.reserve(contracts.size());
    for (const Node* node : contracts)
        rows.push_back({.text = node->shortTitle(),
                        .aside = Tr::tr("%L1 direct").arg(consumers.value(node->current)),
                        .tip = node->id,
                        .subject = {node->key()}});
    return rows;
}

/// Suppliers stand at the step -1, and customers at 1. Gives the number of their dependencies.
int addPartners(Answer& answer, const Diagram& map, int middle, int step) {
    std::vector<Link> links;
    std::ranges::copy_if(map.links, std::back_inserter(links),
                         [&](const Link& link) { return (step < 0 ? link.to : link.from) == middle; });
    std::ranges::stable_sort(links, std::greater(), &Link::weight);
    Diagram& whole = answer.picture.whole;
    int total = 0;
    for (const Link& link : links) {
        Card card = map.cards[step < 0 ? link.from : link.to];
        card.key.prepend(step < 0 ? "supplier:" : "customer:");
        card.step = step;
        card.way = {0};
        card.hue = usualHue(*answer.mesh, card.domain);
        const int index = int(whole.cards.size());
        whole.cards.push_back(std::move(card));
        whole.links.push_back({.from = step < 0 ? index : 0, .to = step < 0 ? 0 : index, .weight = link.weight});
        total += link.weight;
    }
    return total;
}

void addAsGroup(std::vector<Entry>& entries, std::vector<Entry> more, const QString& group) {
    for (Entry& entry : more) {
        entry.lines.prepend(Tr::tr("reads %1").arg(std::exchange(entry.group, group)));
        entries.push_back(std::move(entry));
    }
}

} // namespace

std::vector<Entry> dependenciesBetween(const Answer& answer, const QStringList& producers,
                                       const QStringList& consumers) {
    const Graph& graph = Graph::of(*answer.mesh);
    std::map<NodeId, std::vector<NodeId>> byProducer;
    for (const auto& [pair, dependencies] : answer.matrix.cells)
        if (producers.contains(answer.matrix.domains[pair.first]) &&
            consumers.contains(answer.matrix.domains[pair.second]))
            for (const Dependency& dependency : dependencies)
                byProducer[dependency.producer].push_back(dependency.consumer);
    std::vector<std::pair<NodeId, std::vector<NodeId>>> groups(byProducer.begin(), byProducer.end());
    std::ranges::stable_sort(groups, std::greater(), [](const auto& group) { return group.second.size(); });
    std::vector<Entry> entries;
    for (const auto& [producer, users] : groups)
        for (const NodeId user : users) {
            const Consumer consumer = describeNode(graph, user);
            entries.push_back({.group = graph.node(producer).shortTitle(),
                               .title = consumer.shortTitle,
                               .lines = {dotted({consumer.kindLabel, domainTitle(consumer.domain), consumer.owner})},
                               .card = consumer.key,
                               .subject = {graph.node(producer).key()}});
        }
    return entries;
}

void answerDomains(Answer& answer) {
    answer.matrix = filteredMatrix(Graph::of(*answer.mesh), answer.question.filter);
    if (answer.matrix.domains.size() == 1) {
        answer.question.topic = Topic::Domain;
        answer.question.domain = answer.matrix.domains.first();
        return answerDomain(answer);
    }
    if (answer.question.filter != Filter())
        dropIdleDomains(answer.matrix);
    const Matrix matrix = orderedMatrix(answer.matrix, int(answer.matrix.domains.size()), false);
    answer.title = Tr::tr("Who depends on whom?");
    answer.summary = Tr::tr("%1 in %2. The domain of a column reads from the domain of a row.")
                         .arg(dependencyCount(matrix.total()), Tr::tr("%n domain(s)", nullptr, matrix.size()));
    answer.about = {.title = Tr::tr("Domains"),
                    .lines = {Tr::tr("A dependency is one contract or model and one of its direct consumers. Choose a "
                                     "cell to list them, or a domain to see it in the middle.")}};
    std::vector<Matrix::Line> lines = matrix.lines;
    std::ranges::stable_sort(lines, std::greater(), &Matrix::Line::supplies);
    for (const Matrix::Line& line : lines)
        answer.entries.push_back({.title = line.title,
                                  .lines = {Tr::tr("Supplies %L1, uses %L2").arg(line.supplies).arg(line.uses)},
                                  .domain = line.domains.first()});
}

void answerDomain(Answer& answer) {
    const Graph& graph = Graph::of(*answer.mesh);
    const QString domain = answer.question.domain;
    answer.matrix = filteredMatrix(graph, answer.question.filter);
    const int middle = int(answer.matrix.domains.indexOf(domain));
    if (middle < 0) {
        answer.caveats.prepend(Tr::tr("There is no domain %1 any more.").arg(domain));
        answer.question = {.filter = answer.question.filter};
        return answerDomains(answer);
    }
    const Diagram map = domainMap(graph, answer.matrix);
    Card& card = answer.picture.whole.cards.emplace_back(map.cards[middle]);
    card.rows = contractRows(graph, answer.matrix, domain);
    card.hue = usualHue(*answer.mesh, domain);
    card.lit = true;
    answer.about = {.title = card.title, .lines = {card.detail}};
    const int taken = addPartners(answer, map, middle, -1);
    const int given = addPartners(answer, map, middle, 1);
    answer.picture.headingOf = [](int step, bool) {
        return QStringList{Tr::tr("Suppliers"), {}, Tr::tr("Customers")}[step + 1];
    };

    QStringList others = answer.matrix.domains;
    others.removeAll(domain);
    const std::vector<Entry> inside = dependenciesBetween(answer, {domain}, {domain});
    addAsGroup(answer.entries, dependenciesBetween(answer, others, {domain}), Tr::tr("On its suppliers"));
    addAsGroup(answer.entries, dependenciesBetween(answer, {domain}, others), Tr::tr("Of its customers"));
    addAsGroup(answer.entries, inside, Tr::tr("Within it"));
    answer.title = Tr::tr("Whom does %1 depend on, and who on it?").arg(domainTitle(domain).simplified());
    answer.summary = Tr::tr("Dependencies: %L1 on its suppliers, %L2 of its customers on it, and %L3 within it.")
                         .arg(taken)
                         .arg(given)
                         .arg(inside.size());
}

} // namespace mw::explore
