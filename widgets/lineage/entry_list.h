#pragma once

#include "model/explore/answer.h"

#include <QTreeWidget>

namespace mw::ui {

/// Steps, dependencies or holders of personal data, a few lines each, under their groups.
class EntryList : public QTreeWidget {
    Q_OBJECT
public:
    EntryList();
    void setEntries(std::vector<explore::Entry> entries);
    const std::vector<explore::Entry>& entries() const { return entries_; }
    /// Null for a group.
    const explore::Entry* entryAt(const QModelIndex& index) const;
    /// Makes the first entry about this card the current one, unless the current one is about it.
    void chooseCard(const QString& key);

private:
    std::vector<explore::Entry> entries_;
    std::vector<QTreeWidgetItem*> items_;
};

} // namespace mw::ui
