#include "widgets/catalog/columns_card.h"

#include "model/lineage/consumers.h"
#include "model/review/blind_spots.h"
#include "widgets/common/column_readers.h"
#include "widgets/common/parts.h"

#include <QApplication>
#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QScrollArea>
#include <QTimer>
#include <QTreeWidget>

namespace mw::ui {
namespace {

constexpr int slotRole = Qt::UserRole;

QString remarksOn(const Property& column) {
    QStringList remarks;
    if (const auto deprecation = deprecationOf(column.node))
        remarks << (deprecation->sunset.isValid() ? Tr::tr("until %1").arg(deprecation->sunset.toString(Qt::ISODate))
                                                  : Tr::tr("deprecated"));
    if (column.primaryKey || column.required)
        remarks << (column.primaryKey ? Tr::tr("key") : Tr::tr("required"));
    if (protectionRank(column.classification) > 1)
        remarks << column.classification;
    return remarks.join(", ");
}

/// Returns the columns that nobody reads.
QStringList fillColumns(QTreeWidget* list, const lineage::Graph& graph, lineage::NodeId contract) {
    const lineage::SlotId root = graph.node(contract).slot;
    QStringList unread;
    QTreeWidgetItem* table = nullptr;
    for (lineage::SlotId at = root + 1; at < graph.slot(root).end; ++at) {
        const lineage::Slot& slot = graph.slot(at);
        if (slot.property == nullptr) {
            table = new QTreeWidgetItem(list, {slot.object->name, {}, {}, {}, slot.object->description().simplified()});
            table->setIcon(0, icon("table"));
            table->setData(0, slotRole, at);
            continue;
        }
        const Property& column = *slot.property;
        const size_t readers = lineage::directConsumers(graph, {{at}}).size();
        auto* item = new QTreeWidgetItem(
            table, {column.path, logicalTypeLabel(column.effectiveType()), remarksOn(column),
                    readers > 0 ? QString::number(readers) : QString("–"), column.description().simplified()});
        item->setData(0, slotRole, at);
        item->setToolTip(4, plainToolTip(column.description()));
        item->setForeground(2, theme().colors().muted);
        if (readers == 0)
            unread << (graph.node(contract).contract->objects.size() > 1 ? graph.fieldName(at) : column.path);
    }
    return unread;
}

QLabel* unreadNote(const Mesh& mesh, const QStringList& unread) {
    constexpr qsizetype mostNames = 12;
    QStringList names = unread.mid(0, mostNames);
    if (unread.size() > mostNames)
        names << Tr::tr("and %1 more").arg(unread.size() - mostNames);
    const QString finding = unread.isEmpty() ? Tr::tr("Every column is read, or may be.")
                                             : Tr::tr("Nobody was seen to read %1.").arg(names.join(", "));
    QLabel* note = paragraph(finding + ' ' + review::Coverage::of(mesh).text(), TextStyle::Muted);
    note->setObjectName("unreadColumns");
    return note;
}

} // namespace

QWidget* columnsCard(Workspace& workspace, const MeshPtr& mesh, const Contract& contract, QString& chosen) {
    constexpr int mostRows = 18;
    const lineage::Graph& graph = lineage::Graph::of(*mesh);
    const lineage::NodeId node = graph.nodeOf(&contract);
    auto* list = new QTreeWidget;
    list->setObjectName("assetColumns");
    styleList(list, Tr::tr("Columns"));
    list->setHeaderLabels(
        {Tr::tr("Name"), Tr::tr("Type"), QString(), Tr::tr("Direct consumers"), Tr::tr("Description")});
    const QStringList unread = fillColumns(list, graph, node);
    list->expandAll();
    list->setColumnWidth(0, 190);
    list->setColumnWidth(1, 130);
    list->ensurePolished();
    list->resizeColumnToContents(2);
    list->resizeColumnToContents(3);
    const int rows = graph.slot(graph.node(node).slot).end - graph.node(node).slot - 1;
    list->setFixedHeight(std::min(rows, mostRows) * std::max(list->sizeHintForRow(0), 0) +
                         list->header()->sizeHint().height() + 4);

    auto* readers = new ColumnReaders(workspace, "columnReaders");
    QObject::connect(list, &QTreeWidget::currentItemChanged, readers,
                     [mesh, &graph, &contract, &chosen, readers](QTreeWidgetItem* item) {
                         const lineage::Slot slot =
                             item != nullptr ? graph.slot(item->data(0, slotRole).toInt()) : lineage::Slot();
                         chosen =
                             slot.property != nullptr ? graph.fieldName(item->data(0, slotRole).toInt()) : QString();
                         readers->present(mesh, {item != nullptr ? &contract : nullptr, slot.object, slot.property});
                         // Not sooner, or a second click would land on another row.
                         QTimer::singleShot(QApplication::doubleClickInterval(), readers, [readers] {
                             if (QScrollArea* page = scrollAreaAround(readers); page != nullptr && readers->isVisible())
                                 page->ensureWidgetVisible(readers, 0, 0);
                         });
                     });
    QObject::connect(list, &QTreeWidget::itemActivated, list,
                     [mesh, &graph, &contract, &workspace](QTreeWidgetItem* item) {
                         workspace.navigator().showPage(Page::Editor, contract.file,
                                                        graph.fieldName(item->data(0, slotRole).toInt()));
                     });
    QBoxLayout* content =
        column({label(Tr::tr("Columns"), TextStyle::Heading), list, readers, unreadNote(*mesh, unread)});
    content->setSpacing(5);
    QWidget* made = card(content);
    for (QTreeWidgetItemIterator item(list); *item != nullptr && !chosen.isEmpty(); ++item)
        if (graph.fieldName((*item)->data(0, slotRole).toInt()) == chosen)
            list->setCurrentItem(*item);
    return made;
}

} // namespace mw::ui
