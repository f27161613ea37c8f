#include "widgets/editor/other_edits.h"

#include <QPushButton>

namespace mw::ui {

OtherEdits::OtherEdits(Workspace& workspace) : workspace_(workspace) {
    setObjectName("otherEdits");
}

void OtherEdits::refresh(const QStringList& shown) {
    QStringList paths = workspace_.unsavedPaths();
    paths.removeIf([&](const QString& path) { return shown.contains(path); });
    if (std::exchange(paths_, paths) == paths)
        return;
    if (paths.isEmpty())
        return hide();
    set(tr("%n further file(s) with unsaved edits.", nullptr, int(paths.size())), Tone::Accent);
    addButton(tr("Review"), [this] { workspace_.navigator().showPage(Page::Review); });
    addButton(tr("Save all"), [this] { attempt(this, [this] { workspace_.saveAll(); }); });
    addButton(tr("Discard…"), [this] { discard(); })->setObjectName("discardOthers");
}

void OtherEdits::discard() {
    const QStringList paths = paths_;
    if (confirmLoss(this, tr("Discard the edits to these files?"),
                    paths.mid(0, 10).join('\n') + (paths.size() > 10 ? "\n…" : ""), tr("Discard")))
        for (const QString& path : paths)
            workspace_.close(path);
}

} // namespace mw::ui
