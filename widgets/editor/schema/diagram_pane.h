#pragma once

#include "widgets/editor/form/binding.h"

#include <QGraphicsScene>

class QGraphicsView;
class QStackedWidget;

namespace mw::ui {

/// The contract's tables and their foreign keys as a picture. A click on a table or column leads to it.
class DiagramPane : public Pane {
    Q_OBJECT
public:
    explicit DiagramPane(Binding& binding);
    void refresh() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fit();

    Binding& binding_;
    QGraphicsScene scene_;
    QGraphicsView* view_;
    QStackedWidget* pages_;
    QSize fittedTo_;
    std::vector<std::pair<QRectF, Place>> places_;
};

} // namespace mw::ui
