#include "widgets/lineage/entry_list.h"

#include "widgets/common/parts.h"
#include "widgets/common/row_painter.h"
#include "widgets/lineage/canvas/drawing.h"

#include <QStyledItemDelegate>

namespace mw::ui {
namespace {

constexpr int entryRole = Qt::UserRole;

/// Broken between words, as far as a row of the list should go.
QStringList codeLinesOf(const explore::Entry& entry) {
    constexpr qsizetype lineLength = 34, mostLines = 5;
    QStringList lines;
    for (const QString& line : entry.code.split('\n', Qt::SkipEmptyParts)) {
        lines << QString();
        for (const QString& word : line.split(' ')) {
            if (!lines.last().isEmpty() && lines.last().size() + word.size() > lineLength && lines.size() < mostLines)
                lines << "  ";
            lines.last() += word + ' ';
        }
    }
    return lines;
}

QString toldOf(const explore::Entry& entry) {
    QStringList lines = QStringList{entry.title, entry.mark ? entry.mark->word : QString(), entry.code} + entry.lines;
    lines.removeAll(QString());
    return lines.join('\n');
}

class EntryDelegate : public QStyledItemDelegate {
public:
    explicit EntryDelegate(EntryList* list) : QStyledItemDelegate(list), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const explore::Entry* entry = list_->entryAt(index);
        return {100, RowPainter::heightOf(option,
                                          entry == nullptr ? 1 : 1 + entry->lines.size() + codeLinesOf(*entry).size())};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const explore::Entry* entry = list_->entryAt(index);
        RowPainter row(*painter, option, index.parent().isValid() ? 18 : 2);
        if (entry == nullptr)
            return row.heading(index.data().toString(), true);
        const bool isGrave = entry->mark && entry->mark->gravity != lineage::Mark::Gravity::Note;
        row.title(entry->title, entry->mark ? entry->mark->word : QString(),
                  isGrave ? toneOf(entry->mark->gravity) : Tone::Neutral);
        for (const QString& line : codeLinesOf(*entry))
            row.line(line, RowPainter::Line::Code);
        for (const QString& line : entry->lines)
            row.line(line);
    }

private:
    EntryList* list_;
};

} // namespace

EntryList::EntryList() {
    setObjectName("answerList");
    styleList(this, tr("The answer as a list"));
    setItemDelegate(new EntryDelegate(this));
    setHeaderHidden(true);
    setUniformRowHeights(false);
    setIndentation(0);
    setExpandsOnDoubleClick(false);
    setMouseTracking(true);
    const auto toggle = [](QTreeWidgetItem* item) { item->setExpanded(!item->isExpanded()); };
    connect(this, &QTreeWidget::itemClicked, this, toggle);
    connect(this, &QTreeWidget::itemActivated, this, toggle);
}

const explore::Entry* EntryList::entryAt(const QModelIndex& index) const {
    const QVariant entry = index.data(entryRole);
    return entry.isValid() ? &entries_[entry.toUInt()] : nullptr;
}

/// A long list opens with its groups shut, each of which then counts the marks inside it.
void EntryList::setEntries(std::vector<explore::Entry> entries) {
    constexpr size_t shortList = 30;
    clear();
    entries_ = std::move(entries);
    items_.clear();
    QList<QTreeWidgetItem*> top;
    QHash<QTreeWidgetItem*, int> warnings;
    for (const explore::Entry& entry : entries_) {
        const QString told = toldOf(entry);
        auto* item = new QTreeWidgetItem({entry.title});
        item->setData(0, entryRole, uint(items_.size()));
        item->setData(0, Qt::AccessibleTextRole, told);
        item->setToolTip(0, plainToolTip(told));
        if (!entry.group.isEmpty() && (items_.empty() || entries_[items_.size() - 1].group != entry.group))
            top << new QTreeWidgetItem({entry.group});
        entry.group.isEmpty() ? top.append(item) : top.last()->addChild(item);
        warnings[top.last()] += entry.mark && entry.mark->gravity >= lineage::Mark::Gravity::Warning ? 1 : 0;
        items_.push_back(item);
    }
    for (QTreeWidgetItem* group : std::as_const(top))
        if (const QString counted = group->text(0).simplified() + "  ·  " + QLocale().toString(group->childCount());
            group->childCount() > 0)
            group->setText(0, warnings[group] == 0
                                  ? counted
                                  : tr("%1 (%2 unprotected)").arg(counted, QLocale().toString(warnings[group])));
    addTopLevelItems(top);
    if (entries_.size() <= shortList || top.size() <= 3)
        expandAll();
}

void EntryList::chooseCard(const QString& key) {
    if (const explore::Entry* current = entryAt(currentIndex()); current != nullptr && current->card == key)
        return;
    const auto found = std::ranges::find(entries_, key, &explore::Entry::card);
    setCurrentItem(found == entries_.end() || key.isEmpty() ? nullptr : items_[found - entries_.begin()]);
}

} // namespace mw::ui
