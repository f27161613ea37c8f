#include "widgets/git/identity_dialog.h"

#include "model/base/tr.h"
#include "model/git/operations.h"
#include "widgets/common/parts.h"
#include "widgets/common/task.h"

#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace mw::ui {

bool ensureIdentity(QWidget* parent, const Project& project) {
    bool isKnown = false;
    runTask(parent, Tr::tr("Who is publishing?"),
            [&](const git::Console&) { isKnown = git::hasIdentity(project.repository()); });
    if (isKnown)
        return true;
    QDialog dialog(parent);
    dialog.setObjectName("identityDialog");
    dialog.setWindowTitle(Tr::tr("Who is publishing?"));
    dialog.setMinimumWidth(420);
    auto* name = new QLineEdit;
    auto* address = new QLineEdit;
    auto* form = new QFormLayout;
    form->addRow(
        paragraph(Tr::tr("Git records a name and an address with each change. They are kept for this repository."),
                  TextStyle::Muted));
    form->addRow(Tr::tr("Name"), name);
    form->addRow(Tr::tr("Email"), address);
    finishDialog(dialog, form, Tr::tr("Continue"), [&] {
        runTask(&dialog, dialog.windowTitle(), [&, who = name->text(), where = address->text()](const git::Console&) {
            git::setIdentity(project.repository(), who, where);
        });
    });
    return dialog.exec() == QDialog::Accepted;
}

} // namespace mw::ui
