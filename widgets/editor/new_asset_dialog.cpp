#include "widgets/editor/new_asset_dialog.h"

#include "model/authoring/templates.h"
#include "model/base/tr.h"
#include "widgets/common/parts.h"
#include "widgets/common/workspace.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>

namespace mw::ui {

void newAsset(Workspace& workspace, bool isProduct, QWidget* parent) {
    const MeshPtr mesh = workspace.mesh();
    std::vector<Template> templates;
    if (!attempt(parent, [&] { templates = templatesOf(*mesh); }))
        return;
    std::erase_if(templates, [&](const Template& each) { return each.isProduct != isProduct; });
    QDialog dialog(parent);
    dialog.setObjectName("newAsset");
    dialog.setWindowTitle(isProduct ? Tr::tr("New product") : Tr::tr("New contract"));
    dialog.setMinimumWidth(620);

    auto* kinds = new QListWidget;
    kinds->setAccessibleName(Tr::tr("Template"));
    kinds->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const Template& each : templates)
        new QListWidgetItem(icon(each.isOwn  ? "folder"
                                 : isProduct ? "product"
                                             : "contract"),
                            each.title.simplified() + QChar::LineSeparator + each.purpose.simplified(), kinds);
    kinds->setCurrentRow(0);
    kinds->setFixedHeight(std::min(kinds->count(), 5) * (2 * kinds->fontMetrics().lineSpacing() + 12));
    auto* form = new QFormLayout;
    const auto addLine = [form](const QString& name, const QString& text, QWidget* input) {
        input->setObjectName(name);
        input->setAccessibleName(text);
        form->addRow(text, input);
    };
    auto* name = new QLineEdit;
    auto* domain = new QComboBox;
    auto* owner = new QLineEdit;
    auto* contact = new QLineEdit;
    name->setPlaceholderText(isProduct ? Tr::tr("Such as Sales dashboard") : Tr::tr("Such as Web orders"));
    domain->setEditable(true);
    domain->addItems(mesh->domains());
    domain->setCurrentIndex(-1);
    addLine("name", Tr::tr("Name"), name);
    addLine("domain", Tr::tr("Domain"), domain);
    addLine("owner", Tr::tr("Owning team"), owner);
    addLine("contact", Tr::tr("Its email address"), contact);
    QLabel* preview = paragraph(" ", TextStyle::Muted);
    form->addRow(QString(), preview);

    const auto entered = [&] {
        return NewAsset{name->text().trimmed(), domain->currentText().trimmed(), owner->text().trimmed(),
                        contact->text().trimmed()};
    };
    const auto update = [&] {
        const auto sibling = std::ranges::find(mesh->contracts(), entered().domain, &Asset::domain);
        for (const auto& [line, member] : {std::pair{owner, &Asset::owner}, {contact, &Asset::contact}})
            if (!line->isModified())
                line->setText(sibling != mesh->contracts().end() && !entered().domain.isEmpty() ? (*sibling)->*member
                                                                                                : QString());
        preview->setText(name->text().isEmpty()
                             ? " "
                             : Tr::tr("Its id will be %1, in %2")
                                   .arg(suggestedId(entered()), suggestedPath(*mesh, entered(), isProduct)));
    };
    QObject::connect(name, &QLineEdit::textChanged, &dialog, update);
    QObject::connect(domain, &QComboBox::currentTextChanged, &dialog, update);
    QBoxLayout* content = column({label(Tr::tr("Start from"), TextStyle::Heading), kinds});
    content->addSpacing(4);
    content->addLayout(form);
    FileChange created;
    finishDialog(dialog, content, Tr::tr("Create"), [&] {
        created = instantiate(*mesh, templates[size_t(kinds->currentRow())], entered());
        workspace.apply(dialog.windowTitle(), {created});
    });
    name->setFocus();
    if (dialog.exec() == QDialog::Accepted)
        workspace.navigator().showPage(Page::Editor, created.path);
}

} // namespace mw::ui
