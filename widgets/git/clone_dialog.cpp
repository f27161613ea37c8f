#include "widgets/git/clone_dialog.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/git/operations.h"
#include "widgets/common/parts.h"
#include "widgets/common/task.h"

#include <QDialog>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace mw::ui {

QString cloneRepository(QWidget* parent) {
    QDialog dialog(parent);
    dialog.setObjectName("cloneDialog");
    dialog.setWindowTitle(Tr::tr("Clone a repository"));
    dialog.setMinimumWidth(560);
    auto* address = new QLineEdit;
    address->setObjectName("cloneAddress");
    address->setPlaceholderText("https://git.example.com/data/contracts.git");
    auto* folder = new QLineEdit;
    folder->setObjectName("cloneFolder");
    folder->setAccessibleName(Tr::tr("Folder"));
    QDir around = QDir::home();
    const auto suggest = [&] {
        if (!folder->isModified())
            folder->setText(around.filePath(git::folderNameFor(address->text())));
    };
    QObject::connect(address, &QLineEdit::textChanged, &dialog, suggest);
    QPushButton* browse = button(Tr::tr("Choose…"), [&] {
        if (const QString chosen = QFileDialog::getExistingDirectory(&dialog, Tr::tr("Clone into"), around.path());
            !chosen.isEmpty()) {
            around.setPath(chosen);
            folder->setModified(false);
            suggest();
        }
    });
    auto* form = new QFormLayout;
    form->addRow(
        paragraph(Tr::tr("Paste the address from your Git host. Your saved credentials and SSH keys are used."),
                  TextStyle::Muted));
    form->addRow(Tr::tr("Address"), address);
    form->addRow(Tr::tr("Folder"), row({folder, browse}));

    QString root;
    finishDialog(dialog, form, Tr::tr("Clone"), [&] {
        const QString url = address->text().trimmed();
        if (url.isEmpty() || folder->text().trimmed().isEmpty())
            throw Error(Tr::tr("Give the repository's address and a folder for it."));
        root = around.absoluteFilePath(folder->text().trimmed());
        runTask(&dialog, Tr::tr("Cloning"), [&](const git::Console& console) { git::clone(url, root, console); });
    });
    return dialog.exec() == QDialog::Accepted ? root : QString();
}

} // namespace mw::ui
