#include "widgets/inbox/migrate_dialog.h"

#include "widgets/common/lists.h"
#include "widgets/common/open_file.h"
#include "widgets/common/task.h"
#include "widgets/review/diff_view.h"

#include <QBoxLayout>
#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace mw::ui {
namespace {

void addNotes(QBoxLayout* list, const QString& title, const std::vector<requests::MigrationNote>& notes, Tone tone) {
    if (notes.empty())
        return;
    list->addWidget(label(title, TextStyle::Heading));
    for (const requests::MigrationNote& note : notes)
        list->addWidget(noteRow(tone, note.text, placeText(note.place), {}));
}

} // namespace

std::optional<requests::Migration> migrateInteractively(Workspace& workspace, const requests::MigrationGoal& goal,
                                                        QWidget* parent) {
    workspace.collectEdits();
    std::vector<FileChange> unsaved;
    for (const QString& path : workspace.unsavedPaths())
        unsaved.push_back({path, workspace.open(path).content()});
    requests::Migration migration;
    QString diff;
    runTask(parent, Tr::tr("Working out the edits"),
            [&, project = workspace.project(), like = workspace.mesh()](const git::Console&) {
                migration = requests::planMigration(project.load({.unsaved = unsaved, .like = like}), goal);
                diff = migration.diff();
            });

    QDialog dialog(parent);
    dialog.setObjectName("migrateDialog");
    dialog.setWindowTitle(Tr::tr("Migrate"));
    dialog.resize(migration.changes.empty() ? QSize(560, 340) : QSize(1040, 560));
    QBoxLayout* notes = column();
    notes->setSpacing(4);
    addNotes(notes, Tr::tr("Left for you"), migration.left, Tone::Warning);
    addNotes(notes, Tr::tr("Will be edited"), migration.done, Tone::Accent);
    if (notes->count() == 0)
        notes->addWidget(paragraph(Tr::tr("Nothing has to change.")));
    notes->addStretch();
    QBoxLayout* content = row();
    content->addWidget(scrolling(notes), 2);
    if (!migration.changes.empty()) {
        auto* lines = new DiffView(DiffView::Style::Unified);
        lines->showDiff(diff);
        content->addWidget(lines, 3);
    }
    QPushButton* apply = finishDialog(dialog, content, Tr::tr("Make these edits"), [&] {
        for (const FileChange& change : migration.changes) {
            OpenFile& file = workspace.open(change.path);
            file.followDisk();
            if (file.content() != migration.textBefore(change.path))
                throw Error(
                    Tr::tr("%1 has changed meanwhile, and nothing was edited. Migrate again.").arg(change.path));
        }
        workspace.apply(Tr::tr("Migrate"), migration.changes);
    });
    apply->setEnabled(!migration.changes.empty());
    return dialog.exec() == QDialog::Accepted ? std::optional(migration) : std::nullopt;
}

} // namespace mw::ui
