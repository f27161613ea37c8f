#pragma once

#include "model/mesh/references.h"
#include "widgets/common/workspace.h"

#include <QWidget>

class QLabel;

namespace mw::ui {

class ConsumerList;

/// Who reads one column. A click shows the reader's code, or else its place in the graph.
class ColumnReaders : public QWidget {
    Q_OBJECT
public:
    explicit ColumnReaders(Workspace& workspace);
    /// It hides when the target is no column of this mesh.
    void present(const Mesh& mesh, const Target& column);

private:
    QLabel* heading_;
    QLabel* nobody_;
    ConsumerList* list_;
};

} // namespace mw::ui
