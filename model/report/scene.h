#pragma once

#include "model/compat/mode.h"
#include "model/lineage/consumers.h"
#include "model/lineage/view/diagram.h"
#include "model/quality/history.h"
#include "model/review/baseline.h"

/// The lineage diagram together with what the review and the quality runs say of its cards.
namespace mw::report {

/// What the working change means for one card.
struct ChangeMark {
    enum class Kind { Changed, New, Deleted, Affected, PossiblyAffected };
    Kind kind = Kind::Changed;
    /// How grave it is. Being affected counts as risky.
    compat::Level level = compat::Level::None;
    QSet<QString> fields;
    QStringList removedColumns;

    QString word() const;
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

/// `baseline` is needed only with an overlay. Throws when it is cancelled, or when the base cannot be read.
ScenePtr makeScene(const MeshPtr& mesh, lineage::View view, Overlay overlay = Overlay::Off,
                   const review::Baseline& baseline = {}, const Cancel& cancel = {});

} // namespace mw::report
