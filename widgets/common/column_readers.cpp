#include "widgets/common/column_readers.h"

#include "widgets/common/code_dialog.h"
#include "widgets/common/consumer_list.h"
#include "widgets/common/parts.h"

#include <QBoxLayout>
#include <QLabel>

namespace mw::ui {

ColumnReaders::ColumnReaders(Workspace& workspace)
    : heading_(paragraph({}, TextStyle::Heading)),
      nobody_(paragraph(tr("Nobody was seen to read it."), TextStyle::Muted)),
      list_(new ConsumerList(ConsumerList::Detail::Brief)) {
    list_->setObjectName("columnReaders");
    setLayout(column({heading_, nobody_, list_}));
    connect(list_, &ConsumerList::opened, this, [this, &workspace](const lineage::Consumer& reader) {
        if (!CodeDialog::showFor(workspace, reader, this))
            workspace.navigator().showPage(Page::Lineage, reader.key);
    });
    hide();
}

void ColumnReaders::present(const Mesh& mesh, const Target& column) {
    constexpr size_t mostRows = 5;
    setVisible(column.property != nullptr);
    if (column.property == nullptr)
        return;
    const lineage::Graph& graph = lineage::Graph::of(mesh);
    std::vector<lineage::Consumer> readers = lineage::readersOf(graph, graph.slotOf(column));
    heading_->setText(tr("Who reads %1").arg(column.property->path));
    nobody_->setVisible(readers.empty());
    list_->setVisible(!readers.empty());
    list_->setFixedHeight(list_->rowHeight() * int(std::min(readers.size(), mostRows)) + 2);
    list_->setConsumers(std::move(readers));
}

} // namespace mw::ui
