#include "model/review/moving_off.h"
#include "model/tree/disk_tree.h"

namespace mw::review {
namespace {

using lineage::Consumer;

Reading textOf(const FileTree& tree, const QString& file) {
    Reading reading = tree.read(file, yaml::maxBytes);
    reading.bytes.replace("\r\n", "\n");
    return reading;
}

bool liesInGap(const Mesh& mesh, const QString& file) {
    return std::ranges::any_of(mesh.tree().gaps(), [&](const Unread& gap) { return file.startsWith(gap.path); });
}

} // namespace

bool stillTells(const Mesh& mesh, const QString& evidence) {
    return std::ranges::any_of(lineage::Graph::of(mesh).observations(), [&](const lineage::ObservationsPtr& file) {
        return file->file == evidence && !file->datasets.empty() &&
               std::ranges::count(file->findings, Severity::Error, &Finding::severity) == 0;
    });
}

MovingOff::MovingOff(Sides& sides, Owners& owners, const Contract& producer, const Records& records)
    : sides_(sides), owners_(owners), producer_(producer), producerDomain_(owners.domainOf(producer)),
      records_(records) {}

bool MovingOff::isGone(const lineage::Edge& edge) {
    const lineage::Graph& graph = sides_.graph();
    const std::pair key(graph.slot(edge.to).node, edge.observedIn);
    if (const auto known = known_.constFind(key); known != known_.cend())
        return *known;
    Consumer consumer = lineage::describeNode(graph, key.first);
    owners_.assign(consumer, producerDomain_);
    const Verdict verdict = judge(consumer, edge);
    if (!verdict.isGone || !verdicts_.contains(consumer.id))
        verdicts_.insert(consumer.id, verdict);
    return known_[key] = verdict.isGone;
}

bool MovingOff::isProducersOwn(const Consumer& consumer) const {
    if (!producerDomain_.isEmpty() || !consumer.domain.isEmpty())
        return consumer.domain == producerDomain_;
    // Without domains, teams tell the parties apart, and else folders do.
    if (!consumer.owner.isEmpty() && !producer_.owner.isEmpty())
        return consumer.owner == producer_.owner;
    return consumer.kind == lineage::Node::Kind::External ||
           consumer.key.section('/', 0, -2) == producer_.file.section('/', 0, -2);
}

/// A contract's dependency can also go by an edit of its product's port.
QString MovingOff::editedFileOf(const Consumer& consumer, const lineage::Edge& edge) {
    const lineage::Graph& graph = sides_.graph();
    const lineage::Node& user = graph.nodeAt(edge.to);
    if (edge.flow)
        return owners_.fileOf(
            {.evidence = edge.observedIn->file, .codeFile = edge.observedIn->datasets[edge.flow->to].codeFile});
    const MeshFile* now = sides_.landed().file(consumer.key);
    const bool isUnedited = now && now->asset() == user.asset();
    return isUnedited && user.publisher >= 0 ? graph.node(user.publisher).key() : consumer.key;
}

QString MovingOff::whyOnlyHidden(const QString& file, const lineage::Edge& edge) const {
    if (edge.flow) {
        const QString& evidence = edge.observedIn->file;
        if (!stillTells(sides_.landed(), evidence))
            return Tr::tr("This change takes away %1, which shows it. That does not move it off.").arg(evidence);
        const Reading before = file.isEmpty() ? Reading() : textOf(sides_.base.tree(), file);
        if (!before.isRead() || before == textOf(sides_.head.tree(), file))
            return Tr::tr("This change edits %1, which shows it, and not its code. That does not move it off.")
                .arg(evidence);
        return {};
    }
    const MeshFile* now = sides_.head.file(file);
    const bool isDeleted = sides_.head.tree().readWithUntracked(file, 0).isAbsent() && !liesInGap(sides_.head, file);
    if (isDeleted || (now && now->asset()))
        return {};
    return Tr::tr("This change hides %1 or makes it unreadable. That does not move it off.").arg(file);
}

MovingOff::Verdict MovingOff::judge(const Consumer& consumer, const lineage::Edge& edge) {
    const QString file = editedFileOf(consumer, edge);
    if (QString hidden = whyOnlyHidden(file, edge); !hidden.isEmpty())
        return {false, hidden};
    return judgeEdit(consumer, file);
}

MovingOff::Verdict MovingOff::judgeCode(const Consumer& consumer) {
    const QString file = owners_.fileOf(consumer);
    const Reading now = textOf(sides_.head.tree(), file);
    if (now == textOf(sides_.base.tree(), file) || now != textOf(*workingTreeOf(sides_.head.tree()), file))
        return {false, Tr::tr("On %1, %2 names what changes. %3 was made from other code than this change has.")
                           .arg(sides_.baseline.title(), file, consumer.evidence)};
    return judgeEdit(consumer, file);
}

MovingOff::Verdict MovingOff::judgeEdit(const Consumer& consumer, const QString& file) {
    if (isProducersOwn(consumer))
        return {true, Tr::tr("This change moves it off, and it is the producer's own.")};
    if (const Record* approval = records_.approvalFor(consumer))
        return {true, Tr::tr("This change moves it off, with the approval in %1.").arg(approval->path)};
    if (sides_.baseline.isProposal && owners_.mustReview(consumer.domain, file))
        return {true,
                Tr::tr("This change moves it off, and CODEOWNERS makes %1 review %2.").arg(consumer.domain, file)};
    return {
        false,
        Tr::tr("This change edits %1, which is not the producer's own. That takes its owner's approval.").arg(file)};
}

} // namespace mw::review
