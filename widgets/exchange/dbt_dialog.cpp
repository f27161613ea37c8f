#include "model/base/tr.h"
#include "model/exchange/dbt_update.h"
#include "widgets/common/parts.h"
#include "widgets/common/workspace.h"
#include "widgets/exchange/dialogs.h"
#include "widgets/exchange/preview_dialog.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>

namespace mw::ui {
namespace {

Preview previewOfDbtUpdate(const exchange::DbtUpdate& update, const QString& root) {
    Preview preview{.headline = Tr::tr("There is nothing to add to the dbt project."), .tone = Tone::Good};
    if (!update.files.empty())
        preview = {.headline = Tr::tr("Changes %n file(s) on disk. Everything else in them stays as it is written.",
                                      nullptr, int(update.files.size())),
                   .difference = update.difference(root),
                   .write = [update] { update.write(); }};
    preview.addRemarks(update.notes, Tone::Neutral);
    return preview;
}

} // namespace

void writeIntoDbt(Workspace& workspace, const QString& file, QWidget* parent) {
    PreviewDialog dialog(workspace, Tr::tr("Write types and tests into dbt"), parent);
    QComboBox* contract = dialog.addContractChoice(file);
    QPushButton* browse = iconButton("folder", Tr::tr("Choose a folder…"), {});
    QLineEdit* project =
        dialog.addText("project", Tr::tr("dbt project"), Tr::tr("Its folder, or one YAML file"), browse);
    QComboBox* dialect = dialog.addChoice("dialect", Tr::tr("Types"));
    dialog.offer(dialect, QStringList(Tr::tr("As the contract spells them")) + exchange::exporterNamed("dbt").dialects);
    const QDir root(workspace.root());
    if (const QString near = exchange::dbtProjectNear(*workspace.mesh(), file); !near.isEmpty())
        project->setText(root.relativeFilePath(near));
    QObject::connect(browse, &QPushButton::clicked, &dialog, [&] {
        const QString start = root.absoluteFilePath(project->text());
        if (const QString path = QFileDialog::getExistingDirectory(&dialog, Tr::tr("dbt project"), start);
            !path.isEmpty())
            project->setText(path);
    });

    const auto prepare = [&]() -> PreviewDialog::Work {
        if (project->text().trimmed().isEmpty())
            return nullptr;
        return [mesh = workspace.mesh(), path = contract->currentData().toString(), home = root.path(),
                target = QDir::cleanPath(root.absoluteFilePath(project->text().trimmed())),
                flavour = dialect->currentIndex() > 0 ? dialect->currentText() : QString()](const Cancel&) {
            return previewOfDbtUpdate(
                exchange::updateDbtProperties({*mesh, PreviewDialog::contractIn(*mesh, path), flavour}, target), home);
        };
    };
    dialog.run(Tr::tr("Choose the dbt project whose YAML describes this contract's models."),
               Tr::tr("Write the changes"), prepare, [&](const Preview& preview) {
                   preview.write();
                   workspace.navigator().announce(Tr::tr("The types and tests are written."));
               });
}

} // namespace mw::ui
