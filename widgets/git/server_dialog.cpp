#include "widgets/git/server_dialog.h"

#include "model/base/log.h"
#include "model/base/tr.h"
#include "model/git/operations.h"
#include "widgets/common/parts.h"
#include "widgets/common/task.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace mw::ui {

void editServerAddress(Workspace& workspace, QWidget* parent) {
    const QString title = Tr::tr("The server's address");
    const Project project = workspace.project();
    QString present;
    runTask(parent, title, [&](const git::Console&) { present = git::serverAddress(project.repository()); });

    QDialog dialog(parent);
    dialog.setObjectName("remoteDialog");
    dialog.setWindowTitle(title);
    dialog.setMinimumWidth(560);
    auto* address = new QLineEdit(withoutCredentials(present));
    address->setAccessibleName(Tr::tr("Address"));
    address->setPlaceholderText("https://git.example.com/data/contracts.git");
    auto* anyway = new QCheckBox(Tr::tr("Keep it although it does not answer now"));
    anyway->setObjectName("keepAnyway");
    const QString intro =
        present.isEmpty()
            ? Tr::tr(
                  "Create an empty repository on your Git server, and paste its address. Publish then sends your changes there.")
            : Tr::tr("Publish sends your changes here, and updates come from here.");
    finishDialog(dialog, column({paragraph(intro, TextStyle::Muted), address, anyway}), Tr::tr("Test and keep"), [&] {
        const QString url = address->isModified() ? address->text().trimmed() : present;
        anyway->setVisible(!url.isEmpty());
        runTask(&dialog, Tr::tr("Trying the address"), [&, tests = !anyway->isChecked()](const git::Console& console) {
            if (tests)
                git::testAddress(project.repository(), url, console);
            git::setServerAddress(project.repository(), url);
        });
    });
    anyway->hide();
    if (dialog.exec() != QDialog::Accepted)
        return;
    workspace.navigator().noteServerReached();
    workspace.reload();
}

} // namespace mw::ui
