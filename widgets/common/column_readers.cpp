#include "widgets/common/column_readers.h"

#include "widgets/common/impact_table.h"
#include "widgets/common/parts.h"

#include <QBoxLayout>
#include <QLabel>

namespace mw::ui {

ColumnReaders::ColumnReaders(Workspace& workspace, const QString& name)
    : heading_(paragraph({}, TextStyle::Heading)),
      nobody_(paragraph(tr("Nobody was seen to read it."), TextStyle::Muted)),
      table_(new ImpactTable(workspace, ImpactTable::Setting::Page, name)) {
    setLayout(column({heading_, nobody_, table_}));
    layout()->setSpacing(2);
    connect(&job_, &Job::failed, heading_, &QLabel::setText);
    hide();
}

void ColumnReaders::present(const MeshPtr& mesh, const Target& target) {
    setVisible(target.contract != nullptr && (target.object == nullptr || target.property != nullptr));
    if (isHidden())
        return job_.abandon();
    const QString field = target.property != nullptr ? target.object->name + '.' + target.property->path : QString();
    const lineage::Subject subject{target.contract->file, field};
    heading_->setText(field.isEmpty() ? tr("Consumers") : tr("Who reads %1").arg(target.property->path));
    if (std::exchange(shown_, subject) != subject) {
        nobody_->hide();
        table_->hide();
    }
    job_.start(
        [mesh, target](const Cancel&) {
            const lineage::Graph& graph = lineage::Graph::of(*mesh);
            return lineage::consumersOf(graph, {{graph.slotOf(target)}});
        },
        [this](std::vector<lineage::Consumer> consumers) {
            nobody_->setVisible(lineage::Tally::of(consumers).all == 0);
            table_->setVisible(nobody_->isHidden());
            table_->present(std::move(consumers), {.topic = explore::Topic::Impact, .subject = shown_});
        });
}

} // namespace mw::ui
