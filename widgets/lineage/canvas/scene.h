#pragma once

#include "model/lineage/consumers.h"
#include "model/lineage/view/diagram.h"
#include "model/quality/history.h"
#include "model/review/baseline_cache.h"
#include "widgets/common/theme.h"

namespace mw::ui {

/// What the working change means for one card.
struct ChangeMark {
    Tone tone = Tone::Neutral;
    QString word;
    QSet<QString> fields;
    QStringList removedColumns;
};

/// A laid-out diagram with all that is drawn on it. Immutable, so that it can be made on another thread.
struct Scene {
    MeshPtr mesh;
    lineage::Diagram diagram;
    lineage::DomainMatrix matrix;
    /// By a card's key.
    QHash<QString, ChangeMark> marks;
    QHash<QString, quality::LastResult> quality;
    /// Whom the working change reaches, when it is shown.
    std::vector<lineage::Consumer> changeConsumers;

    const lineage::Graph& graph() const { return lineage::Graph::of(*mesh); }
};
using ScenePtr = std::shared_ptr<const Scene>;

enum class Overlay { Off, Colour, OnlyChanged };

/// `baselines` is needed only with an overlay.
ScenePtr makeScene(const MeshPtr& mesh, lineage::View view, Overlay overlay = Overlay::Off,
                   review::BaselineCache* baselines = nullptr, const Cancel& cancel = {});

} // namespace mw::ui
