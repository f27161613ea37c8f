#pragma once

#include "model/project/job.h"
#include "model/quality/profile.h"
#include "widgets/quality/common/subject.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLabel;
class QPushButton;
class QStackedWidget;

namespace mw::ui {

class EmptyState;
class QualityChart;
class TextTable;

/// What is in each column of the data, and the rules that it suggests.
class ProfileView : public QWidget {
    Q_OBJECT
public:
    explicit ProfileView(Workspace& workspace);
    void setFile(const QString& file);

private:
    void start();
    void showProfile(quality::Profile profile);
    void showColumn(int index);
    void adopt(int column, size_t suggestion);

    Workspace& workspace_;
    QString file_;
    quality::Profile profile_;
    QComboBox* object_;
    QPushButton* start_;
    QLabel* summary_;
    QStackedWidget* pages_;
    EmptyState* empty_;
    TextTable* table_;
    QLabel* heading_;
    QualityChart* chart_;
    QBoxLayout* suggestions_;
    Job job_;
};

} // namespace mw::ui
