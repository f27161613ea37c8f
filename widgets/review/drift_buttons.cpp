#include "widgets/review/drift_buttons.h"

#include "widgets/common/parts.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QDialog>
#include <QFontDatabase>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace mw::ui {
namespace {

void showStatements(const Mesh& mesh, const std::vector<drift::Drift>& drift, QWidget* parent) {
    QDialog dialog(parent);
    dialog.setObjectName("restoringDialog");
    dialog.setWindowTitle(Tr::tr("Bring the code back"));
    dialog.resize(620, 320);
    auto* text = new QPlainTextEdit(drift::restoringStatements(mesh, drift));
    text->setObjectName("restoringStatements");
    text->setAccessibleName(dialog.windowTitle());
    text->setReadOnly(true);
    text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    const drift::Source& source = *drift.front().source;
    const QString advice =
        source.format == drift::Format::Migrations
            ? Tr::tr(
                  "Take the step back if it has not run yet. Else add this as a new migration in %1; data that was dropped does not come back by it.")
            : Tr::tr("With this in %1, the code gives what the contract promises.");
    finishDialog(dialog, column({paragraph(advice.arg(source.place), TextStyle::Muted), text}), Tr::tr("Copy"),
                 [text] { QApplication::clipboard()->setText(text->toPlainText()); });
    dialog.exec();
}

} // namespace

Tone toneOf(drift::Standing standing) {
    return std::array{Tone::Neutral, Tone::Good, Tone::Warning, Tone::Warning, Tone::Bad}[size_t(standing)];
}

QList<QPushButton*> driftButtons(Workspace& workspace, const MeshPtr& mesh, const std::vector<drift::Drift>& drift,
                                 QWidget* parent, const MeshPtr& base) {
    QList<QPushButton*> buttons;
    // The buttons are rebuilt with every snapshot, so their work starts from the event loop.
    const auto add = [&](const char* name, const QString& text, const std::function<void()>& work) {
        buttons << button(text,
                          [parent, work] { QTimer::singleShot(0, parent, [parent, work] { attempt(parent, work); }); });
        buttons.last()->setObjectName(name);
    };
    const bool isAmiss =
        std::ranges::any_of(drift, [](const drift::Drift& one) { return one.difference.breaksPromise(); });
    if (const std::optional<Fix> fix = drift::updateFor(drift))
        add("updateFromCode", isAmiss ? Tr::tr("Update the contract") : Tr::tr("Add its other columns"),
            [&workspace, mesh, fix = *fix, file = drift.front().difference.target.contract->file] {
                workspace.requireAsIn(*mesh, file);
                workspace.edit(file, fix.label.text(), fix.edit());
            });
    if (isAmiss)
        add("restoreCode", Tr::tr("Bring the code back…"),
            [mesh, base, drift, parent] { showStatements(*mesh, drift, parent); });
    return buttons;
}

} // namespace mw::ui
