#include "widgets/editor/asset_dialogs.h"

#include "model/authoring/whole_contract.h"
#include "model/base/tr.h"
#include "model/mesh/naming.h"
#include "widgets/common/parts.h"
#include "widgets/common/workspace.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace mw::ui {
namespace {

/// Asks for a name and a domain, and says what id and file they give.
class NamingForm : public QFormLayout {
public:
    NamingForm(MeshPtr mesh, bool isProduct) : mesh_(std::move(mesh)), isProduct_(isProduct) {
        name_->setPlaceholderText(isProduct ? Tr::tr("Such as Sales dashboard") : Tr::tr("Such as Web orders"));
        domain_->setEditable(true);
        domain_->addItems(mesh_->domains());
        domain_->setCurrentIndex(-1);
        domain_->lineEdit()->setPlaceholderText(Tr::tr("The part of the business that owns it, such as sales."));
        add("name", Tr::tr("Name"), name_);
        add("domain", Tr::tr("Domain"), domain_);
        addRow(QString(), outcome_);
        connect(name_, &QLineEdit::textChanged, this, [this] { showOutcome(); });
        connect(domain_, &QComboBox::currentTextChanged, this, [this] { showOutcome(); });
    }

    template <class Input>
    Input* add(const char* name, const QString& text, Input* input) {
        input->setObjectName(name);
        input->setAccessibleName(text);
        addRow(text, input);
        return input;
    }

    void suggest(const QString& name, const QString& domain) {
        name_->setText(name);
        name_->selectAll();
        name_->setFocus();
        domain_->setCurrentText(domain);
    }

    /// With the owner that the domain's other contracts have.
    NewAsset entered() const {
        NewAsset asset{name_->text().trimmed(), knownDomain(*mesh_, domain_->currentText().trimmed())};
        if (const auto sibling = std::ranges::find(mesh_->contracts(), asset.domain, &Asset::domain);
            sibling != mesh_->contracts().end() && !asset.domain.isEmpty()) {
            asset.owner = (*sibling)->owner;
            asset.contact = (*sibling)->contact;
        }
        return asset;
    }

private:
    void showOutcome() const {
        const NewAsset asset = entered();
        outcome_->setText(asset.name.isEmpty() ? " "
                                               : Tr::tr("Its id will be %1, in %2")
                                                     .arg(suggestedId(asset.domain, asset.name),
                                                          suggestedPath(*mesh_, asset.domain, asset.name, isProduct_)));
    }

    MeshPtr mesh_;
    bool isProduct_;
    QLineEdit* name_ = new QLineEdit;
    QComboBox* domain_ = new QComboBox;
    QLabel* outcome_ = paragraph(" ", TextStyle::Muted);
};

QListWidget* templateList(const std::vector<Template>& templates) {
    auto* kinds = new QListWidget;
    kinds->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const Template& each : templates)
        new QListWidgetItem(icon(each.isOwn       ? "folder"
                                 : each.isProduct ? "product"
                                                  : "contract"),
                            each.title.simplified() + QChar::LineSeparator + each.purpose.simplified(), kinds);
    kinds->setCurrentRow(0);
    kinds->setFixedHeight(std::min(kinds->count(), 4) * (2 * kinds->fontMetrics().lineSpacing() + 12) + 4);
    return kinds;
}

const MeshFile& assetFile(const Mesh& mesh, const QString& path) {
    const MeshFile* file = mesh.file(path);
    if (file == nullptr || file->asset() == nullptr)
        throw Error(Tr::tr("%1 cannot be read as a contract or product. Mend it first.").arg(path));
    return *file;
}

void prepareDialog(QDialog& dialog, const char* name, const QString& title) {
    dialog.setObjectName(name);
    dialog.setWindowTitle(title);
    dialog.setMinimumWidth(640);
}

} // namespace

void newAsset(Workspace& workspace, bool isProduct, QWidget* parent) {
    const MeshPtr mesh = workspace.meshNow();
    std::vector<Template> templates;
    if (!attempt(parent, [&] { templates = templatesOf(*mesh); }))
        return;
    std::erase_if(templates, [&](const Template& each) { return each.isProduct != isProduct; });

    QDialog dialog(parent);
    prepareDialog(dialog, "newAsset", isProduct ? Tr::tr("New product") : Tr::tr("New contract"));
    auto* form = new NamingForm(mesh, isProduct);
    QLineEdit* purpose = form->add("purpose", Tr::tr("Purpose"), new QLineEdit);
    purpose->setPlaceholderText(Tr::tr("What this data is and why it exists. Consumers read this first."));
    const QListWidget* kinds = form->add("template", Tr::tr("Kind"), templateList(templates));
    FileChange created;
    finishDialog(dialog, form, isProduct ? Tr::tr("Create") : Tr::tr("Next"), [&] {
        NewAsset asset = form->entered();
        asset.purpose = purpose->text().trimmed();
        const Template& chosen = templates[size_t(kinds->currentRow())];
        created = instantiate(*mesh, chosen, asset);
        yaml::Editor editor(yaml::Document::parse(created.bytes.value()));
        if (!isProduct && !chosen.isOwn)
            clearExamples(editor);
        workspace.apply(dialog.windowTitle(), {{created.path, editor.bytes()}});
    });
    form->suggest({}, mesh->domains().size() == 1 ? mesh->domains().first() : workspace.me().domains.value(0));
    if (dialog.exec() != QDialog::Accepted)
        return;
    workspace.navigator().showPage(Page::Editor, created.path);
    if (!isProduct)
        workspace.navigator().startGuide();
}

void duplicateAsset(Workspace& workspace, const QString& file, QWidget* parent) {
    workspace.collectEdits();
    const MeshPtr mesh = workspace.meshNow();
    const MeshFile& original = assetFile(*mesh, file);
    if (!original.asset()->isNative())
        throw Error(Tr::tr("%1 is in an older format. Convert it first.").arg(file));
    QDialog dialog(parent);
    prepareDialog(dialog, "duplicateAsset", Tr::tr("Duplicate"));
    auto* form = new NamingForm(mesh, original.product.has_value());
    FileChange created;
    finishDialog(dialog, form, Tr::tr("Duplicate"), [&] {
        created = duplicateOf(*mesh, original, form->entered());
        workspace.apply(dialog.windowTitle(), {created});
    });
    form->suggest(Tr::tr("%1 copy").arg(original.asset()->title()), mesh->domainOf(*original.asset()));
    if (dialog.exec() == QDialog::Accepted)
        workspace.navigator().showPage(Page::Editor, created.path);
}

void moveAsset(Workspace& workspace, const QString& file, QWidget* parent) {
    workspace.collectEdits();
    QDialog dialog(parent);
    prepareDialog(dialog, "moveAsset", Tr::tr("Move"));
    auto* path = new QLineEdit(file);
    path->setAccessibleName(Tr::tr("New place"));
    QPushButton* browse = button(Tr::tr("Browse…"), [&] {
        const QDir root(workspace.root());
        if (const QString folder = QFileDialog::getExistingDirectory(&dialog, Tr::tr("Folder"), root.path());
            !folder.isEmpty())
            path->setText(root.relativeFilePath(folder + '/' + QFileInfo(path->text()).fileName()));
    });
    QBoxLayout* content = column({paragraph(
        Tr::tr(
            "The file is saved, and gets this place in the repository. Its id stays, so its consumers notice nothing."),
        TextStyle::Muted)});
    content->addLayout(row({path, browse}));
    finishDialog(dialog, content, Tr::tr("Move"), [&] {
        workspace.buffer(file).prepareToSave();
        const MeshPtr mesh = workspace.meshNow();
        workspace.move(file, movedTo(*mesh, assetFile(*mesh, file), path->text()));
    });
    path->selectAll();
    dialog.exec();
}

} // namespace mw::ui
