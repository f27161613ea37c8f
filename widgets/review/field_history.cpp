#include "widgets/review/field_history.h"

#include "widgets/common/lists.h"
#include "widgets/common/parts.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace mw::ui {

FieldHistory::FieldHistory(Workspace& workspace)
    : workspace_(workspace), table_(newTable({tr("Field"), tr("Before"), tr("After")}, tr("Changed fields"))),
      restore_(button(tr("Restore this field as it was before"), [this] { attempt(this, [this] { restore(); }); })) {
    table_->setObjectName("fieldChanges");
    table_->header()->setSectionResizeMode(QHeaderView::Stretch);
    restore_->setObjectName("restoreField");
    QBoxLayout* actions = row({nullptr, restore_});
    actions->setContentsMargins(Theme::margin, 0, Theme::margin, Theme::gap);
    QBoxLayout* all = column({table_});
    all->addLayout(actions);
    setLayout(all);
    connect(table_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        // The version only ever rises, and Publish sees to that.
        restore_->setEnabled(item != nullptr &&
                             changes_[size_t(table_->indexOfTopLevelItem(table_->currentItem()))].to != "/version");
    });
}

void FieldHistory::present(const QString& file, const yaml::Document& before, const yaml::Document& after) {
    table_->clear();
    restore_->setEnabled(false);
    file_ = file;
    before_ = before;
    after_ = after;
    changes_ = before.root() && after.root() ? fieldChanges(before.root(), after.root()) : std::vector<FieldChange>();
    for (const FieldChange& change : changes_) {
        QTreeWidgetItem* item = addTableRow(table_, {change.field, change.wasThere ? change.before.simplified() : "–",
                                                     change.isThere ? change.after.simplified() : "–"});
        item->setForeground(1, theme().colors().muted);
    }
}

void FieldHistory::restore() {
    const FieldChange& change = changes_.at(size_t(table_->indexOfTopLevelItem(table_->currentItem())));
    workspace_.collectEdits();
    const QByteArray current = workspace_.buffer(file_).content().value_or(QByteArray());
    const QByteArray restored = withFieldRestored(change, before_, after_, current);
    if (restored == current)
        return workspace_.navigator().announce(tr("It is so already."));
    workspace_.apply(tr("Restore %1").arg(change.field), {{file_, restored}});
    workspace_.navigator().showPlace({file_});
}

} // namespace mw::ui
