#include "widgets/git/updates.h"

#include "model/base/tr.h"
#include "model/review/sharing.h"
#include "widgets/common/task.h"
#include "widgets/git/identity_dialog.h"
#include "widgets/git/merge_dialog.h"

#include <QScopeGuard>

namespace mw::ui {

std::optional<QString> mergeUpdates(Workspace& workspace, const Merge& how, QWidget* parent) {
    const QString title = Tr::tr("Getting updates");
    const Project project = workspace.project();
    workspace.saveAll();
    git::State before;
    runTask(parent, title, [&](const git::Console&) { before = project.repository().state(); });
    if (before.ahead > 0 && !ensureIdentity(parent, project))
        return std::nullopt;
    const auto reload = qScopeGuard([&] { workspace.reload(); });
    for (git::Choices choices;;) {
        std::vector<git::Conflict> conflicts;
        QString arrived;
        runTask(parent, title, [&, like = workspace.mesh()](const git::Console& console) {
            conflicts = how(project.repository(), choices, console);
            if (project.repository().resolve("HEAD") != before.head)
                arrived = review::describeArrivals(*project.load({.like = like}), before.head);
        });
        if (conflicts.empty()) {
            workspace.navigator().noteServerReached();
            return arrived;
        }
        const std::optional<git::Choices> chosen = chooseSides(conflicts, parent);
        if (!chosen)
            return std::nullopt;
        choices.insert(*chosen);
    }
}

} // namespace mw::ui
