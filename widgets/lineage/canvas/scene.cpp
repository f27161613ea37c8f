#include "widgets/lineage/canvas/scene.h"

#include "model/base/tr.h"
#include "model/lineage/view/layout.h"
#include "widgets/review/review_parts.h"

namespace mw::ui {
namespace {

/// What is left of a deleted contract in the graph are the unknown sources that its consumers still name.
void markDeleted(Scene& scene, const Contract& contract, Tone tone) {
    for (const lineage::Node& node : scene.graph().nodes())
        if (!node.asset() && (node.id == contract.id || node.id.startsWith(contract.id + '.')))
            scene.marks[node.key()] = {tone, Tr::tr("Deleted")};
}

void markWorkingChange(Scene& scene, const review::Baseline& baseline, const Cancel& cancel) {
    using lineage::Consumer;
    const std::vector<review::ContractReview> reviews =
        review::reviewContracts(baseline, *scene.mesh, {.cancel = cancel});
    QHash<QString, size_t> listed;
    for (const review::ContractReview& contract : reviews)
        for (const Consumer& consumer : contract.consumers) {
            if (!listed.contains(consumer.key)) {
                listed.insert(consumer.key, scene.changeConsumers.size());
                scene.changeConsumers.push_back(consumer);
            }
            Consumer& known = scene.changeConsumers[listed[consumer.key]];
            const QStringList fields = known.fields + consumer.fields;
            known = consumer.effect < known.effect ? consumer : known;
            known.fields = fields;
            known.fields.removeDuplicates();
        }
    std::ranges::stable_sort(scene.changeConsumers, {}, &Consumer::effect);
    for (const Consumer& consumer : scene.changeConsumers)
        if (consumer.effect != Consumer::Effect::Unaffected)
            scene.marks[consumer.key] = {Tone::Warning,
                                         consumer.effect == Consumer::Effect::Certain ? Tr::tr("Affected")
                                                                                      : Tr::tr("Possibly"),
                                         {consumer.fields.begin(), consumer.fields.end()}};
    for (const review::ContractReview& contract : reviews) {
        ChangeMark& mark = scene.marks[contract.contract().file];
        mark = {toneOf(contract.level), contract.before ? compat::levelLabel(contract.level) : Tr::tr("New")};
        for (const review::JudgedChange& judged : contract.changes) {
            if (const Target& now = judged.change.now; now.property)
                mark.fields << now.object->name + '.' + now.property->path;
            if (const Target& old = judged.change.old; judged.change.removes() && old.object)
                mark.removedColumns << (old.property ? old.property->path : old.object->name);
        }
        if (!contract.after)
            markDeleted(scene, *contract.before, mark.tone);
    }
}

/// A domain takes the worst mark of what is in it.
void markDomains(Scene& scene) {
    QHash<QString, ChangeMark> marks;
    for (const lineage::Node& node : scene.graph().nodes())
        if (const auto mark = scene.marks.find(node.key());
            mark != scene.marks.end() && mark->tone >= marks[lineage::domainKey(node.domain)].tone)
            marks[lineage::domainKey(node.domain)] = *mark;
    scene.marks = marks;
}

} // namespace

ScenePtr makeScene(const MeshPtr& mesh, lineage::View view, Overlay overlay, review::BaselineCache* baselines,
                   const Cancel& cancel) {
    auto scene = std::make_shared<Scene>(Scene{mesh});
    if (overlay != Overlay::Off)
        markWorkingChange(*scene, baselines->of(*mesh), cancel);
    if (overlay == Overlay::OnlyChanged) {
        view.only = QSet<QString>(scene->marks.keyBegin(), scene->marks.keyEnd());
        view.domain.reset();
    }
    for (const auto& [key, mark] : std::as_const(scene->marks).asKeyValueRange())
        view.removedColumns.insert(key, mark.removedColumns);
    scene->diagram = lineage::buildDiagram(scene->graph(), view);
    if (view.level == lineage::View::Level::Domains) {
        scene->matrix = lineage::domainMatrix(scene->graph(), view.filter);
        markDomains(*scene);
    }
    lineage::layOut(scene->diagram, {.cancel = cancel});
    for (const lineage::Card& card : scene->diagram.cards)
        if (card.kind == lineage::Card::Kind::Contract)
            if (const auto last = quality::lastResult(mesh->root(), *scene->graph().node(card.node).contract))
                scene->quality.insert(card.key, *last);
    return scene;
}

} // namespace mw::ui
