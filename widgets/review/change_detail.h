#pragma once

#include "model/review/review.h"
#include "widgets/common/workspace.h"

#include <QTabWidget>

class QBoxLayout;
class QPushButton;

namespace mw::ui {

class DiffView;

/// One file of a review: in plain words with its consumers and checks, side by side, and as a text diff.
class ChangeDetail : public QTabWidget {
    Q_OBJECT
public:
    explicit ChangeDetail(Workspace& workspace);
    /// An empty file shows the findings outside the changed files. Remedies are offered only when `editable`.
    void present(const review::Review& review, const QString& file, bool editable);

private:
    void addContract(const review::Review& review, const review::ContractReview& contract, bool editable);
    void addConsumers(const review::Review& review, const review::ContractReview& contract, bool isOwn);
    void addChecks(const review::Review& review, const QString& file, const review::ContractReview* contract,
                   bool editable);
    /// Null when there is none.
    QPushButton* actionFor(const review::ReviewFinding& found);
    QWidget* findingRow(const review::ReviewFinding& found, bool withFile, bool editable);

    Workspace& workspace_;
    QBoxLayout* summary_;
    DiffView* sideBySide_;
    DiffView* unified_;
    MeshPtr head_;
};

} // namespace mw::ui
