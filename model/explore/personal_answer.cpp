#include "model/base/tr.h"
#include "model/explore/sketch.h"
#include "model/explore/topics.h"
#include "model/report/personal_report.h"

namespace mw::explore {
namespace {

using namespace lineage;

std::optional<Mark> markOfHolding(const Holding& holding) {
    if (holding.standing != Holding::Standing::Lost && holding.standing != Holding::Standing::Unprotected)
        return holding.isCertain ? std::nullopt : std::optional(Mark{Mark::Gravity::Note, Tr::tr("Possibly")});
    if (!holding.isCertain)
        return Mark{Mark::Gravity::Warning, Tr::tr("Possibly unprotected")};
    return Mark{Mark::Gravity::Warning, standingLabel(holding.standing)};
}

Entry entryOfHolding(const Graph& graph, const PersonalData& data, const Holding& holding) {
    const Stop stop = stopAt(graph, holding.slot);
    const Property* property = graph.slot(holding.slot).property;
    Entry entry{.group = domainTitle(graph.nodeAt(holding.slot).domain),
                .title = stop.spoken(),
                .mark = markOfHolding(holding),
                .card = stop.key};
    if (property != nullptr)
        entry.place = placeOf(stop.key, property->node);
    if (holding.source < 0) {
        entry.lines << dotted({standingLabel(holding.standing), property->classification});
        return entry;
    }
    const QString source = stopAt(graph, data.holdings()[holding.source].slot).spoken();
    entry.lines << (holding.standing == Holding::Standing::Read ? Tr::tr("reads %1") : Tr::tr("from %1")).arg(source);
    if (const std::vector<CodeUse> uses = codeUsesOf(graph, {holding.via}); !uses.empty()) {
        entry.reader = describeNode(graph, graph.slot(holding.slot).node);
        entry.reader->uses = uses;
    } else if (entry.place.file.isEmpty() && graph.edge(holding.via).flow == nullptr) {
        entry.place = graph.declarationOf(graph.edge(holding.via));
    }
    return entry;
}

/// A card stands where its first holding puts it. Gives the card of each holding.
std::vector<int> addHolders(Sketch& sketch, const Graph& graph, const PersonalData& data) {
    std::vector<int> cards;
    int known = 0;
    for (const Holding& holding : data.holdings()) {
        const NodeId node = graph.slot(holding.slot).node;
        const int via = holding.source < 0 ? -1 : cards[holding.source];
        const int index = cards.emplace_back(sketch.addNode(node, via < 0 ? 0 : sketch.card(via).step + 1));
        Card& card = sketch.card(index);
        if (index == known) {
            ++known;
            for (int passed = holding.source; passed >= 0; passed = data.holdings()[passed].source)
                if (card.way.empty() || card.way.front() != cards[passed])
                    card.way.insert(card.way.begin(), cards[passed]);
            card.mark = markOfHolding(holding);
        }
        if (const auto mark = markOfHolding(holding);
            mark && mark->gravity == Mark::Gravity::Warning && (!card.mark || card.mark->gravity < mark->gravity))
            card.mark = mark;
        sketch.light(index, holding.slot);
    }
    return cards;
}

} // namespace

void answerPersonal(Answer& answer) {
    const Graph& graph = Graph::of(*answer.mesh);
    const PersonalData& data = PersonalData::of(*answer.mesh);
    answer.title = Tr::tr("Where does personal data flow?");
    answer.summary = report::personalSummary(*answer.mesh);
    answer.about = {
        .title = Tr::tr("Personal data"),
        .lines = {Tr::tr("Columns that are classified as personal or restricted, or tagged pii, and all that "
                         "lineage takes them to.")}};
    Sketch sketch(*answer.mesh, answer.question.filter);
    const std::vector<int> cards = addHolders(sketch, graph, data);
    for (const auto& [edge, from, to] : data.passages())
        sketch.addEdge(edge, from, to);
    answer.picture = {sketch.finish(), distanceHeadings(Tr::tr("Starts here"))};

    for (const int index : report::holdingsByDomain(*answer.mesh)) {
        const Holding& holding = data.holdings()[index];
        const Entry entry = entryOfHolding(graph, data, holding);
        Card& card = answer.picture.whole.cards[cards[index]];
        const auto row = std::ranges::find(card.rows, Subject{card.key, graph.fieldName(holding.slot)}, &Row::subject);
        if (row != card.rows.end() && entry.mark && entry.mark->gravity == Mark::Gravity::Warning)
            row->gravity = entry.mark->gravity;
        answer.entries.push_back(entry);
    }
}

} // namespace mw::explore
