#include "widgets/editor/schema/diagram_pane.h"

#include "widgets/common/parts.h"
#include "widgets/lineage/canvas/graph_canvas.h"

#include <QBoxLayout>
#include <QStackedWidget>

namespace mw::ui {

DiagramPane::DiagramPane(Binding& binding) : binding_(binding), canvas_(new GraphCanvas), pages_(new QStackedWidget) {
    canvas_->setObjectName("relationshipDiagram");
    canvas_->setAccessibleName(tr("Relationship diagram"));
    auto* empty = new EmptyState("table", tr("No tables yet"),
                                 tr("The diagram shows a contract's tables and the foreign keys between them."));
    empty->addButton(tr("Go to the schema"),
                     [this] { binding_.workspace().navigator().showPlace({binding_.file().path(), 0, 0, "/schema"}); });
    pages_->addWidget(canvas_);
    pages_->addWidget(empty);
    setLayout(column({pages_}));
    connect(canvas_, &GraphCanvas::rowOpened, this, &DiagramPane::open);
    connect(canvas_, &GraphCanvas::cardOpened, this,
            [this](const lineage::Card& card) { open(keys_->tables.value(card.key)); });
}

void DiagramPane::refresh() {
    const MeshPtr mesh = binding_.mesh();
    const MeshFile* file = mesh->file(binding_.file().path());
    keys_ = std::make_shared<const explore::KeysPicture>(
        file != nullptr && file->contract ? explore::keysOf(*mesh, *file->contract, marked_) : explore::KeysPicture());
    canvas_->setPicture({keys_, &keys_->picture}, false);
    pages_->setCurrentIndex(keys_->picture.whole.cards.empty() ? 1 : 0);
}

void DiagramPane::open(const lineage::Subject& subject) {
    if (!subject.key.isEmpty())
        binding_.workspace().navigator().showPage(Page::Editor, subject.key, subject.field);
}

} // namespace mw::ui
