#pragma once

#include "model/explore/keys.h"
#include "widgets/editor/form/binding.h"

class QStackedWidget;

namespace mw::ui {

class GraphCanvas;

/// The contract's tables and their foreign keys as a picture. A table or column leads to its place in the form.
class DiagramPane : public Pane {
    Q_OBJECT
public:
    explicit DiagramPane(Binding& binding);
    void refresh() override;
    QString currentColumn() const override { return marked_; }
    /// From the next refresh on.
    void markColumn(const QString& column) { marked_ = column; }

private:
    void open(const lineage::Subject& subject);

    Binding& binding_;
    QString marked_;
    GraphCanvas* canvas_;
    QStackedWidget* pages_;
    std::shared_ptr<const explore::KeysPicture> keys_;
};

} // namespace mw::ui
