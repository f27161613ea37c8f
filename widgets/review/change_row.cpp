#include "widgets/review/change_row.h"

#include "model/authoring/field_changes.h"
#include "widgets/common/lists.h"

namespace mw::ui {

QWidget* changeRow(Workspace& workspace, const review::JudgedChange& judged, bool withExplanation) {
    const compat::Change& change = judged.change;
    const bool settled = judged.isResolved() || judged.settlement == review::Settlement::Incomplete;
    QString detail;
    if (withExplanation)
        detail = compat::levelLabel(change.level) + (judged.explanation.isEmpty() ? "" : ". " + judged.explanation);
    else if (settled)
        detail = judged.explanation;
    const auto open = [&workspace, place = change.place] { workspace.navigator().showPlace(place); };
    return noteRow(settled ? Tone::Warning : toneOf(change.level), spokenChange(change), detail,
                   change.now.contract ? std::function<void()>(open) : nullptr);
}

} // namespace mw::ui
