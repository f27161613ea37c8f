#pragma once

#include "model/lineage/view/diagram.h"

#include <QTableWidget>

namespace mw::ui {

/// Producing domains in rows and consuming ones in columns, each cell as dark as its dependencies are many.
class MatrixView : public QTableWidget {
    Q_OBJECT
public:
    MatrixView();
    void setMatrix(const lineage::DomainMatrix& matrix);

signals:
    void pairChosen(const QString& producer, const QString& consumer);

private:
    void fill();
    lineage::DomainMatrix matrix_;
};

} // namespace mw::ui
