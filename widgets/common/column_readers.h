#pragma once

#include "widgets/common/workspace.h"

#include <QWidget>

class QLabel;

namespace mw::ui {

class ImpactTable;

/// Who depends on a contract or on one of its columns. It works that out in the background.
class ColumnReaders : public QWidget {
    Q_OBJECT
public:
    /// `name` is that of its list.
    ColumnReaders(Workspace& workspace, const QString& name);
    /// Hides itself when the target has no contract, or is a table.
    void present(const MeshPtr& mesh, const Target& target);

private:
    QLabel *heading_, *nobody_;
    ImpactTable* table_;
    lineage::Subject shown_;
    Job job_;
};

} // namespace mw::ui
