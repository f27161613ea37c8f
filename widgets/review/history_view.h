#pragma once

#include "model/review/history.h"
#include "widgets/common/workspace.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QTreeWidget;

namespace mw::ui {

class DiffView;
class FieldHistory;
class LandedRequests;

/// A contract's commits and versions across moves of its file: compare any two, restore one, and see who last changed
/// a column.
class HistoryView : public QWidget {
    Q_OBJECT
public:
    explicit HistoryView(Workspace& workspace);
    void select(const QString& file, const QString& element);
    lineage::Subject subject() const { return {file_, element_}; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void listContracts();
    void load();
    void presentHistory();
    void presentSelection();
    void findLastChange();
    void restore();
    std::vector<int> selectedRows() const;

    Workspace& workspace_;
    QString file_, element_;
    std::vector<review::Revision> history_;
    QComboBox* contracts_;
    QComboBox* columns_;
    QLabel* note_;
    QTreeWidget* commits_;
    QLabel* heading_;
    QPushButton* restore_;
    FieldHistory* fields_;
    DiffView* diff_;
    LandedRequests* requests_ = nullptr;
    QString historyFile_; ///< the file that `history_` is of
    Job job_;
};

} // namespace mw::ui
