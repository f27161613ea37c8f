#pragma once

#include "model/project/job.h"
#include "model/quality/rows.h"
#include "widgets/quality/common/subject.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPlainTextEdit;
class QPushButton;
class QStackedWidget;
class QTabWidget;

namespace mw::ui {

class Badge;
class EmptyState;
class QualityChart;
class TextTable;

/// One check: what was expected and measured, its SQL, and the rows or groups that break it.
class CheckDetail : public QWidget {
    Q_OBJECT
public:
    CheckDetail();
    /// With `fetchesAtOnce`, failing rows are fetched without being asked for.
    void showCheck(const QualitySubject& subject, const quality::RunResult& run, const quality::CheckResult& check,
                   bool fetchesAtOnce);
    void clear();

signals:
    void placeRequested(const mw::Place& place);

private:
    QWidget* buildDifferences();
    void fetchRows();
    void showRows(const quality::Sample& sample);
    void showDifferences();
    void chartDifferences();

    QualitySubject subject_;
    quality::CheckResult check_;
    QString prelude_;
    Badge* status_;
    QLabel* title_;
    QLabel* message_;
    QTabWidget* tabs_;
    QStackedWidget* rowPages_;
    QLabel* rowsNote_;
    QPushButton* fetch_;
    TextTable* rows_;
    TextTable* differences_;
    QComboBox* measure_;
    QualityChart* chart_;
    QPlainTextEdit* sql_;
    Job job_;
};

} // namespace mw::ui
