#include "model/base/parallel.h"
#include "model/review/steps.h"

namespace mw::review {

const lineage::Graph& Sides::graph() {
    if (!graph_) {
        inParallel([this] { lineage::Graph::of(base); }, [this] { lineage::Graph::of(head); });
        graph_ = lineage::Graph::merged(lineage::Graph::of(base), lineage::Graph::of(head));
    }
    return *graph_;
}

const std::vector<Revision>& Sides::historyOf(const Contract& before) {
    const auto [history, isNew] = histories_.try_emplace(&before);
    if (isNew && hasHistory())
        history->second = contractHistory(repositoryOf(head), baseline.commit, before.file, true);
    return history->second;
}

bool Sides::isHistoryCutShort() const {
    return hasHistory() && repositoryOf(head).isShallow();
}

MeshPtr Sides::meshAtTag(const QString& tag) const {
    const QString commit = hasHistory() ? repositoryOf(head).resolve("refs/tags/" + tag) : QString();
    return commit.isEmpty() ? nullptr : meshAt(commit, head);
}

} // namespace mw::review
