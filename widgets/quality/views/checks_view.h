#pragma once

#include "widgets/quality/common/subject.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QPushButton;

namespace mw::ui {

class CheckDetail;
class QualityChart;
class TextTable;

/// The checks of one run, worst first, with a chart by dimension and the chosen check's detail.
class ChecksView : public QWidget {
    Q_OBJECT
public:
    ChecksView();
    void showRun(const QualitySubject& subject, const quality::RunResult& run, bool fetchesAtOnce);
    /// Shows only what matches the text, such as an element's name.
    void search(const QString& text);

signals:
    void placeRequested(const mw::Place& place);
    /// The user wants only these checks to be run again.
    void rerunRequested(const QStringList& ids);

private:
    bool isShown(const quality::CheckResult& check) const;
    void fillTable();
    void fillChart();

    QualitySubject subject_;
    quality::RunResult run_;
    bool fetchesAtOnce_ = false;
    std::vector<const quality::CheckResult*> shown_;
    QStringList chartedDimensions_;
    QString chosenId_;
    QLineEdit* search_;
    QComboBox* status_;
    QComboBox* dimension_;
    QComboBox* tag_;
    QPushButton* rerun_;
    TextTable* table_;
    QualityChart* chart_;
    CheckDetail* detail_;
};

} // namespace mw::ui
