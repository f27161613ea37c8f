#pragma once

#include "model/lineage/sightings.h"
#include "widgets/common/workspace.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QTreeWidget;

namespace mw::ui {

/// The tables in code that match no contract, or several, or one only by name; and the way to say what they are.
class TablesDialog : public QDialog {
    Q_OBJECT
public:
    TablesDialog(Workspace& workspace, QWidget* parent);

private:
    void reload();
    void fill();
    void offerChoices();
    void say(const QString& meaning);
    void showReader();
    /// Null when none is selected.
    const lineage::Sighting* chosen() const;

    Workspace& workspace_;
    QLineEdit* filter_;
    QTreeWidget* table_;
    QLabel* summary_;
    QComboBox* meaning_;
    QPushButton *map_, *dismiss_, *takeBack_, *code_;
    MeshPtr mesh_;
    std::vector<lineage::Sighting> sightings_;
    Job job_;
};

} // namespace mw::ui
