#include "model/report/scene.h"

#include "model/base/tr.h"
#include "model/lineage/view/layout.h"
#include "model/review/contract_review.h"

namespace mw::report {
namespace {

using lineage::Consumer;
using review::ContractReview;

/// Each consumer once, at its strongest effect and with all its fields; the certain first.
std::vector<Consumer> consumersOfAll(const std::vector<ContractReview>& reviews) {
    std::vector<Consumer> consumers;
    QHash<QString, size_t> listed;
    for (const ContractReview& contract : reviews) {
        for (const Consumer& consumer : contract.consumers) {
            if (!listed.contains(consumer.key)) {
                listed.insert(consumer.key, consumers.size());
                consumers.push_back(consumer);
            }
            Consumer& known = consumers[listed[consumer.key]];
            const QStringList fields = known.fields + consumer.fields;
            if (consumer.effect < known.effect)
                known = consumer;
            known.fields = fields;
            known.fields.removeDuplicates();
        }
    }
    std::ranges::stable_sort(consumers, {}, &Consumer::effect);
    return consumers;
}

ChangeMark markOfConsumer(const Consumer& consumer) {
    const bool isCertain = consumer.effect == Consumer::Effect::Certain;
    return {isCertain ? ChangeMark::Kind::Affected : ChangeMark::Kind::PossiblyAffected,
            compat::Level::Risky,
            {consumer.fields.begin(), consumer.fields.end()}};
}

ChangeMark markOfContract(const ContractReview& contract) {
    ChangeMark mark{contract.before ? ChangeMark::Kind::Changed : ChangeMark::Kind::New, contract.level};
    for (const review::JudgedChange& judged : contract.changes) {
        if (const Target& now = judged.change.now; now.property)
            mark.fields << now.object->name + '.' + now.property->path;
        if (const Target& old = judged.change.old; judged.change.removes() && old.object)
            mark.removedColumns << (old.property ? old.property->path : old.object->name);
    }
    return mark;
}

/// What is left of a deleted contract in the graph are the unknown sources that its consumers still name.
void markDeleted(Scene& scene, const Contract& contract, compat::Level level) {
    for (const lineage::Node& node : scene.graph().nodes())
        if (!node.asset() && (node.id == contract.id || node.id.startsWith(contract.id + '.')))
            scene.marks[node.key()] = {ChangeMark::Kind::Deleted, level};
}

void markWorkingChange(Scene& scene, const review::Baseline& baseline, const Cancel& cancel) {
    if (baseline.missing)
        throw Error(baseline.missing->message);
    const std::vector<ContractReview> reviews =
        review::reviewContracts(baseline, scene.mesh, {.cancel = cancel}).contracts;
    scene.changeConsumers = consumersOfAll(reviews);
    for (const Consumer& consumer : scene.changeConsumers)
        if (consumer.effect != Consumer::Effect::Unaffected)
            scene.marks[consumer.key] = markOfConsumer(consumer);
    for (const ContractReview& contract : reviews) {
        scene.marks[contract.contract().file] = markOfContract(contract);
        if (!contract.after)
            markDeleted(scene, *contract.before, contract.level);
    }
}

/// A domain takes the worst mark of what is in it.
void markDomains(Scene& scene) {
    QHash<QString, ChangeMark> marks;
    for (const lineage::Node& node : scene.graph().nodes())
        if (const auto mark = scene.marks.find(node.key());
            mark != scene.marks.end() && mark->level >= marks[lineage::domainKey(node.domain)].level)
            marks[lineage::domainKey(node.domain)] = *mark;
    scene.marks = marks;
}

void addLastResults(Scene& scene, const Cancel& cancel) {
    for (const lineage::Card& card : scene.diagram.cards) {
        if (card.kind != lineage::Card::Kind::Contract)
            continue;
        cancel.check();
        if (const auto last =
                quality::lastResult(scene.mesh->dataFiles().home(), *scene.graph().node(card.node).contract))
            scene.quality.insert(card.key, *last);
    }
}

} // namespace

QString ChangeMark::word() const {
    switch (kind) {
    case Kind::New:
        return Tr::tr("New");
    case Kind::Deleted:
        return Tr::tr("Deleted");
    case Kind::Affected:
        return Tr::tr("Affected");
    case Kind::PossiblyAffected:
        return Tr::tr("Possibly");
    case Kind::Changed:
        break;
    }
    return compat::levelLabel(level);
}

ScenePtr makeScene(const MeshPtr& mesh, lineage::View view, Overlay overlay, const review::Baseline& baseline,
                   const Cancel& cancel) {
    auto scene = std::make_shared<Scene>(Scene{mesh});
    if (overlay != Overlay::Off)
        markWorkingChange(*scene, baseline, cancel);
    if (overlay == Overlay::OnlyChanged) {
        view.only = QSet<QString>(scene->marks.keyBegin(), scene->marks.keyEnd());
        view.domain.reset();
    }
    for (const auto& [key, mark] : std::as_const(scene->marks).asKeyValueRange())
        view.removedColumns.insert(key, mark.removedColumns);
    cancel.check();
    scene->diagram = lineage::buildDiagram(scene->graph(), view);
    if (view.level == lineage::View::Level::Domains) {
        scene->matrix = lineage::domainMatrix(scene->graph(), view.filter);
        markDomains(*scene);
    }
    lineage::layOut(scene->diagram, {.cancel = cancel});
    addLastResults(*scene, cancel);
    return scene;
}

} // namespace mw::report
