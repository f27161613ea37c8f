#pragma once

#include "model/review/publish.h"
#include "widgets/common/workspace.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QProgressBar;
class QPushButton;
class QStackedWidget;
class QTabWidget;
class QTreeWidget;

namespace mw::ui {

class Banner;
class ChangeDetail;
class EmptyState;
class HistoryView;
class VerdictBox;

/// The change against its base, who is affected, one verdict, and Publish; and each contract's history.
class ReviewPage : public QWidget {
    Q_OBJECT
public:
    explicit ReviewPage(Workspace& workspace, QWidget* parent = nullptr);
    /// Shows the file's change. With an element of an unchanged file, shows who last changed it.
    void select(const QString& file, const QString& element);
    /// The same, on the tab that is open.
    void follow(const lineage::Subject& subject);
    lineage::Subject subject() const;
    bool showsHistory() const;
    void setShowsHistory(bool shows);
    /// Null while there is no verdict on the newest snapshot.
    const review::Review* review() const { return job_.isRunning() ? nullptr : review_.get(); }

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* buildChanges();
    QWidget* buildChooser();
    QString chosen(const QComboBox* combo) const;
    void refresh();
    void present(const ReviewSheet& sheet);
    void presentVerdict(const ReviewSheet& sheet);
    void offerAsking(const ReviewSheet& sheet);
    void presentFailure(const QString& message);
    void listFiles();
    void presentFile();
    void publish();
    void exportReport();

    Workspace& workspace_;
    std::shared_ptr<const review::Review> review_;
    QString file_;
    QTabWidget* tabs_;
    QComboBox *head_, *base_;
    VerdictBox* verdict_;
    QProgressBar* progress_;
    QPushButton *ask_, *publish_, *export_, *cancel_;
    Banner* outcome_;
    bool hasFailed_ = false;
    QBoxLayout* unseen_;
    QStackedWidget* body_;
    EmptyState* empty_;
    QTreeWidget* files_;
    ChangeDetail* detail_;
    HistoryView* history_;
    Job job_;
};

} // namespace mw::ui
