#include "widgets/shell/tour.h"

#include "widgets/common/open_file.h"

#include <QBoxLayout>
#include <QPushButton>

namespace mw::ui {

Tour::Tour(Workspace& workspace) : workspace_(workspace), banner_(new Banner) {
    setLayout(column({banner_}));
    layout()->setContentsMargins(Theme::gap, Theme::gap, Theme::gap, Theme::gap);
    showStep(0);
}

void Tour::showStep(int index) {
    struct Step {
        Page page;
        QString file, element, text;
    };
    const QString orders = "sales/orders.odcs.yaml";
    const std::vector<Step> steps{
        {Page::Catalog,
         {},
         {},
         tr("You own the sales domain of a retailer. The catalog lists what every domain promises to the others.")},
        {Page::Editor, orders, "orders.order_total",
         tr("Press Delete to remove order_total, and watch the panel on the right name who would break. Ctrl+Z or Next brings it back.")},
        {Page::Lineage, orders, "orders.order_total",
         tr("This is why: order_total feeds marketing's forecast three hops away.")},
        {Page::Quality,
         "logistics/shipments.odcs.yaml",
         {},
         tr("Run the checks. The shipments file has faults that its contract forbids.")},
        {Page::Review,
         {},
         {},
         tr("Add a column in the editor and publish it here. Or switch to the branch rename-order-total to see a blocked change.")}};
    const Step& step = steps[size_t(index)];
    const bool isLast = size_t(index) + 1 == steps.size();
    banner_->set(tr("Tour, %1 of %2.").arg(index + 1).arg(steps.size()) + "  " + step.text, Tone::Accent);
    if (index > 0)
        banner_->addButton(tr("Back"), [this, index] { showStep(index - 1); });
    if (!isLast)
        banner_->addButton(tr("Next"), [this, index] { showStep(index + 1); })->setObjectName("tourNext");
    banner_->addButton(tr("End the tour"), [this] { deleteLater(); })->setObjectName("tourEnd");
    // The trace needs the column that the step before has had deleted.
    if (OpenFile* file = workspace_.findOpen(orders); file != nullptr && step.page == Page::Lineage) {
        const auto hasColumn = [file] { return file->content().value_or(QByteArray()).contains("name: order_total"); };
        if (!hasColumn() && file->undoStack().canUndo()) {
            file->undoStack().undo();
            if (!hasColumn())
                file->undoStack().redo();
        }
    }
    workspace_.navigator().showPage(step.page, step.file, step.element);
}

} // namespace mw::ui
