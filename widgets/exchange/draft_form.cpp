#include "widgets/exchange/draft_form.h"

#include "widgets/common/parts.h"

#include <QHeaderView>

namespace mw::ui {

DraftForm::DraftForm() {
    setObjectName("draftForm");
    styleList(this, tr("Tables and columns"));
    setSelectionBehavior(SelectItems);
    setHeaderLabels({tr("Name"), tr("Type"), tr("Required"), tr("Key"), tr("Personal"), tr("Only these values")});
    header()->setMinimumSectionSize(48);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
}

void DraftForm::present(const exchange::Draft& draft) {
    constexpr size_t mostTables = 50;
    draft_ = draft;
    clear();
    const auto stateOf = [](bool ticked) { return ticked ? Qt::Checked : Qt::Unchecked; };
    for (size_t i = 0; i < std::min(draft.entities.size(), mostTables); ++i) {
        auto* table = new QTreeWidgetItem(this, {draft.entities[i].name});
        table->setIcon(Name, icon("table"));
        for (const exchange::Field& field : draft.entities[i].fields) {
            const QString type = field.type == LogicalType::Unknown ? field.physicalType : logicalTypeLabel(field.type);
            auto* item = new QTreeWidgetItem(table, {field.name.left(60), type});
            item->setToolTip(Name, plainToolTip(field.description));
            item->setCheckState(Required, stateOf(field.required));
            item->setCheckState(Key, stateOf(field.keyPosition > 0));
            item->setCheckState(Personal, stateOf(isSensitive(field.classification)));
            if (!field.allowed)
                continue;
            // A sample may lack a value that is allowed, so only the user can vouch for the list.
            item->setCheckState(Allowed, stateOf(!draft.isInferred));
            item->setText(Allowed, field.allowed->join(", ").simplified().left(80));
        }
    }
    expandAll();
}

exchange::Draft DraftForm::draft() const {
    exchange::Draft chosen = draft_;
    for (int table = 0; table < topLevelItemCount(); ++table) {
        std::vector<exchange::Field>& fields = chosen.entities[size_t(table)].fields;
        int nextKey = fields.empty() ? 0 : std::ranges::max(fields, {}, &exchange::Field::keyPosition).keyPosition;
        for (int row = 0; exchange::Field & field : fields) {
            const auto isTicked = [item = topLevelItem(table)->child(row++)](Column column) {
                return item->checkState(column) == Qt::Checked;
            };
            field.required = isTicked(Required);
            if (isTicked(Key) != (field.keyPosition > 0))
                field.keyPosition = isTicked(Key) ? ++nextKey : 0;
            if (isTicked(Personal) != isSensitive(field.classification))
                field.classification = isTicked(Personal) ? "personal" : "";
            if (!isTicked(Allowed))
                field.allowed.reset();
        }
    }
    return chosen;
}

} // namespace mw::ui
