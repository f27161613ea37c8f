#include "model/drift/adoption.h"
#include "model/exchange/import.h"
#include "widgets/common/parts.h"
#include "widgets/common/task.h"
#include "widgets/common/workspace.h"
#include "widgets/exchange/dialogs.h"

#include <QBoxLayout>
#include <QDialog>
#include <QFontDatabase>
#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSplitter>
#include <QTreeWidget>

namespace mw::ui {
namespace {

/// The tables that lack a contract, and beside them the draft of the current one.
class AdoptDialog : public QDialog {
public:
    AdoptDialog(Workspace& workspace, MeshPtr mesh, std::vector<drift::Adoptable> all, QWidget* parent)
        : QDialog(parent), workspace_(workspace), mesh_(std::move(mesh)), all_(std::move(all)), list_(new QTreeWidget),
          path_(label({}, TextStyle::Heading)), draft_(new QPlainTextEdit) {
        setObjectName("adoptDialog");
        setWindowTitle(Tr::tr("Draft contracts from the code"));
        resize(1080, 600);
        fillList();
        draft_->setObjectName("adoptDraft");
        draft_->setAccessibleName(Tr::tr("The draft"));
        draft_->setReadOnly(true);
        draft_->setLineWrapMode(QPlainTextEdit::NoWrap);
        draft_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        path_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        auto* preview = new QWidget;
        preview->setLayout(column({path_, draft_}));
        preview->layout()->setContentsMargins(Theme::gap, 0, 0, 0);
        auto* splitter = new QSplitter;
        splitter->addWidget(list_);
        splitter->addWidget(preview);
        splitter->setSizes({680, 380});
        QBoxLayout* content = column({paragraph(introduction(), TextStyle::Muted)});
        content->addWidget(splitter, 1);
        confirm_ = finishDialog(*this, content, {}, [this] { write(); });
        connect(list_, &QTreeWidget::itemChanged, this, [this] { showCount(); });
        connect(list_, &QTreeWidget::currentItemChanged, this, [this] { showDraft(); });
        list_->setCurrentItem(list_->topLevelItem(0));
        showCount();
    }

private:
    QString introduction() const {
        return all_.front().readersElsewhere > 0
                   ? Tr::tr(
                         "The tables that other domains read are ticked, the most read first. Each draft is bound to its code.")
                   : Tr::tr(
                         "No table is seen to be read by another domain; owners come from dbt's groups and from CODEOWNERS. The most read come first. Each draft is bound to its code.");
    }

    void fillList() {
        list_->setObjectName("adoptables");
        list_->setHeaderLabels({Tr::tr("Table"), Tr::tr("Read by"), Tr::tr("Domain"), Tr::tr("Defined in")});
        styleList(list_, Tr::tr("Tables without a contract"));
        list_->setTextElideMode(Qt::ElideMiddle);
        for (const drift::Adoptable& one : all_) {
            const QStringList cells{one.name(), one.readersText(), one.owner.domain, one.definition.source->place};
            auto* item = new QTreeWidgetItem(list_, cells);
            item->setCheckState(0, one.isSuggested ? Qt::Checked : Qt::Unchecked);
            for (int column = 0; column < cells.size(); ++column)
                item->setToolTip(column, plainToolTip(cells[column]));
        }
        for (int column = 0; column < 3; ++column) {
            list_->resizeColumnToContents(column);
            list_->setColumnWidth(column, std::min(list_->columnWidth(column) + 12, column == 0 ? 320 : 200));
        }
    }

    std::vector<drift::Adoptable> chosen() const {
        std::vector<drift::Adoptable> ticked;
        for (int row = 0; row < list_->topLevelItemCount(); ++row)
            if (list_->topLevelItem(row)->checkState(0) == Qt::Checked)
                ticked.push_back(all_[size_t(row)]);
        return ticked;
    }

    void showCount() {
        const int count = int(chosen().size());
        confirm_->setText(Tr::tr("Write %n draft(s)", nullptr, count));
        confirm_->setEnabled(count > 0);
    }

    void showDraft() {
        attempt(this, [this] {
            const FileChange draft = drift::draftsFor(*mesh_, {all_[size_t(list_->currentIndex().row())]}).front();
            path_->setText(draft.path);
            draft_->setPlainText(QString::fromUtf8(draft.bytes.value()));
        });
    }

    void write() {
        std::vector<FileChange> drafts;
        runTask(this, windowTitle(), [&, ticked = chosen(), root = workspace_.root()](const git::Console&) {
            drafts = drift::draftsFor(*mesh_, ticked);
            exchange::writeImported({drafts}, root);
        });
        workspace_.reload();
        workspace_.navigator().announce(
            Tr::tr("%n draft(s) written. Open one to see who reads each column.", nullptr, int(drafts.size())));
    }

    Workspace& workspace_;
    const MeshPtr mesh_;
    const std::vector<drift::Adoptable> all_;
    QTreeWidget* list_;
    QLabel* path_;
    QPlainTextEdit* draft_;
    QPushButton* confirm_ = nullptr;
};

} // namespace

void draftFromCode(Workspace& workspace, const QString& /*file*/, QWidget* parent) {
    attempt(parent, [&] {
        const MeshPtr mesh = workspace.meshNow();
        std::vector<drift::Adoptable> all;
        runTask(parent, Tr::tr("Reading the code"), [&](const git::Console&) { all = drift::adoptablesIn(*mesh); });
        if (all.empty())
            return workspace.navigator().announce(
                Tr::tr("No code here defines a table or event that lacks a contract."));
        AdoptDialog(workspace, mesh, std::move(all), parent).exec();
    });
}

} // namespace mw::ui
