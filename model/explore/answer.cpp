#include "model/explore/answer.h"

#include "model/base/tr.h"
#include "model/explore/sketch.h"
#include "model/explore/topics.h"
#include "model/report/lineage_report.h"

namespace mw::explore {
namespace {

bool isEnd(const lineage::Graph& graph, const lineage::Node& node) {
    return node.contract == nullptr && node.isConsumer() && graph.edgesFromNode(node.current).empty();
}

/// The contract that is read most, or the dashboard that reads most; of the domain in question if it has one.
QString busiest(const lineage::Graph& graph, const Question& question) {
    const auto rank = [&](const lineage::Node& node) {
        const bool isUpstream = question.topic == Topic::Sources;
        const size_t edges =
            (isUpstream ? graph.edgesIntoNode(node.current) : graph.edgesFromNode(node.current)).size();
        return std::tuple(question.domain.isEmpty() || node.domain == question.domain, edges > 0,
                          isUpstream ? node.product != nullptr && isEnd(graph, node) : node.contract != nullptr, edges);
    };
    return std::ranges::max_element(graph.nodes(), {}, rank)->key();
}

void settleSubject(Answer& answer) {
    Question& question = answer.question;
    const lineage::Graph& graph = lineage::Graph::of(*answer.mesh);
    if (question.subject.key.isEmpty() && !graph.nodes().empty())
        question.subject = {busiest(graph, question)};
    const lineage::NodeId node = graph.nodeWithKey(question.subject.key);
    if (node < 0) {
        if (!question.subject.key.isEmpty())
            answer.caveats
                << Tr::tr("%1 is not in the graph. It may be deleted, or cannot be read.").arg(question.subject.key);
        question = {.filter = question.filter};
    } else if (question.topic == Topic::Either) {
        question.topic = isEnd(graph, graph.node(node)) ? Topic::Sources : Topic::Impact;
    }
}

/// Whether the subject is a column that the working change has taken away.
bool isRemoved(const Mesh& mesh, const Subject& subject, const std::function<review::Baseline()>& baseline) {
    const auto hasIt = [&](const Mesh& state) {
        const MeshFile* file = state.file(subject.key);
        return file != nullptr && file->contract && !resolveWithin(*file->contract, subject.field).matches.empty();
    };
    const MeshFile* file = mesh.file(subject.key);
    return !subject.field.isEmpty() && file != nullptr && file->contract && !hasIt(mesh) && hasIt(*baseline().mesh);
}

} // namespace

AnswerPtr answer(const MeshPtr& mesh, Question question, const std::function<review::Baseline()>& baseline) {
    auto made = std::make_shared<Answer>(Answer{std::move(question), mesh});
    if (made->question.topic == Topic::Either && isRemoved(*mesh, made->question.subject, baseline))
        made->question.topic = Topic::Change;
    if (const Topic asked = made->question.topic;
        asked == Topic::Impact || asked == Topic::Sources || asked == Topic::Either)
        settleSubject(*made);
    made->caveats << report::lineageCaveats(*mesh);
    switch (made->question.topic) {
    case Topic::Domain:
        answerDomain(*made);
        break;
    case Topic::Impact:
        answerImpact(*made);
        break;
    case Topic::Sources:
        answerSources(*made);
        break;
    case Topic::Personal:
        answerPersonal(*made);
        break;
    case Topic::Change:
        answerChange(*made, baseline());
        break;
    default:
        answerDomains(*made);
    }
    const auto hidden = std::ranges::count(made->picture.whole.cards, true, &lineage::Card::isFilteredOut);
    if (hidden + made->matrix.leftOut > 0)
        made->summary += ' ' + Tr::tr("The filter hides %L1.").arg(hidden + made->matrix.leftOut);
    return made;
}

std::vector<Entry> entriesOf(const Answer& answer, const lineage::Diagram& placed, const lineage::Link& link) {
    if (link.weight == 0)
        return stepsAlong(*answer.mesh, link.edges, false);
    const auto domainsOf = [&](int card) {
        QStringList domains;
        for (const int member : placed.cards[card].members)
            domains << answer.picture.whole.cards[member].domain;
        return domains;
    };
    return dependenciesBetween(answer, domainsOf(link.from), domainsOf(link.to));
}

std::vector<lineage::Stop> subjectsMatching(const Mesh& mesh, const QString& text, size_t most) {
    const lineage::Graph& graph = lineage::Graph::of(mesh);
    const QStringList words = text.simplified().split(' ');
    const auto hasWords = [&](const QString& name) {
        return std::ranges::all_of(words,
                                   [&](const QString& word) { return name.contains(word, Qt::CaseInsensitive); });
    };
    // A whole name comes before a part of one.
    std::vector<lineage::Stop> whole, partial;
    const auto offer = [&](lineage::SlotId slot, const QString& name) {
        std::vector<lineage::Stop>& list = name.compare(text.trimmed(), Qt::CaseInsensitive) == 0 ? whole : partial;
        if (list.size() < most)
            list.push_back(lineage::stopAt(graph, slot));
    };
    for (const lineage::Node& node : graph.nodes())
        if (hasWords(node.id + ' ' + node.title()))
            offer(node.slot, node.shortTitle());
    const QString last = words.last().section('.', -1);
    for (lineage::SlotId at = 0; at < graph.slotCount(); ++at) {
        const lineage::Slot& slot = graph.slot(at);
        const QString name = slot.property ? slot.property->path : slot.label >= 0 ? graph.fieldName(at) : QString();
        if (name.contains(last, Qt::CaseInsensitive) && hasWords(graph.nodeAt(at).title() + ' ' + graph.fullName(at)))
            offer(at, name);
    }
    whole.insert(whole.end(), partial.begin(), partial.end());
    whole.resize(std::min(whole.size(), most));
    return whole;
}

std::function<QString(int, bool)> distanceHeadings(const QString& aboveSubject) {
    return [aboveSubject](int step, bool andBeyond) -> QString {
        if (step == 0)
            return aboveSubject;
        if (std::abs(step) == 1)
            return andBeyond ? Tr::tr("Direct and further") : Tr::tr("Direct");
        return (andBeyond ? Tr::tr("%1 or more steps") : Tr::tr("%1 steps")).arg(std::abs(step));
    };
}

QString reachSummary(const std::vector<lineage::Consumer>& consumers) {
    const lineage::Tally tally = lineage::Tally::of(consumers);
    if (tally.all == 0)
        return lineage::consumerSummary(consumers) + '.';
    const auto spared =
        std::ranges::count(consumers, lineage::Consumer::Effect::Unaffected, &lineage::Consumer::effect);
    const QString counted = lineage::consumerSummary(consumers) + ": " + tally.text() + '.';
    return spared == 0 ? counted : counted + ' ' + Tr::tr("%Ln other(s) are not affected.", nullptr, int(spared));
}

QString dotted(QStringList parts) {
    parts.removeAll(QString());
    parts.removeDuplicates();
    return parts.join(" · ").simplified();
}

} // namespace mw::explore
