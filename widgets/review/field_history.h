#pragma once

#include "model/authoring/field_changes.h"
#include "widgets/common/workspace.h"

#include <QWidget>

class QPushButton;
class QTreeWidget;

namespace mw::ui {

/// Each field that differs between two texts of a file, before and after. One of them can be restored.
class FieldHistory : public QWidget {
    Q_OBJECT
public:
    explicit FieldHistory(Workspace& workspace);
    /// `file` is where the contract is now.
    void present(const QString& file, const yaml::Document& before, const yaml::Document& after);

private:
    void restore();

    Workspace& workspace_;
    QString file_;
    yaml::Document before_, after_;
    std::vector<FieldChange> changes_;
    QTreeWidget* table_;
    QPushButton* restore_;
};

} // namespace mw::ui
