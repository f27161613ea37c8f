#pragma once

#include "model/explore/answer.h"
#include "model/explore/matrix.h"
#include "widgets/common/workspace.h"
#include "widgets/lineage/lineage_toolbar.h"

#include <QWidget>

class QLabel;
class QStackedWidget;
class QTabWidget;

namespace mw::ui {

class AnswerPanel;
class EmptyState;
class GraphCanvas;
class InsightsPanel;
class MatrixView;

/// One question at a time, answered by a picture and by a list beside it.
class LineagePage : public QWidget {
    Q_OBJECT
public:
    explicit LineagePage(Workspace& workspace, QWidget* parent = nullptr);
    /// Asks who breaks if a contract or its `object.property` changes, or where a dashboard's data comes from.
    void select(const QString& file, const QString& element);
    /// `chosen` is the key of a card whose path is lit.
    void ask(const explore::Question& question, const QString& chosen = {});
    void showSubscriptions();
    const explore::Question& question() const { return question_; }
    /// The chosen card, else what the question is about.
    lineage::Subject subject() const;
    /// Null until the question that was last asked is answered.
    const explore::Answer* answer() const { return job_.isRunning() ? nullptr : answer_.get(); }
    /// What is shown. Throws when Git cannot be asked for the revision.
    QByteArray exported(PictureFormat format);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeStage();
    void connectCanvas();
    void connectMatrix();
    void connectToolbar();
    /// By the user, so that Back returns.
    void go(const explore::Question& question);
    void chooseTopic(explore::Topic topic);
    void open(const lineage::Card& card);
    void showLink(const lineage::Link& link);
    void showCell(const explore::Matrix::Line& producers, const explore::Matrix::Line& consumers);
    void showMenu(const lineage::Card& card, const QPoint& position);
    void refresh();
    void present(const explore::AnswerPtr& answer);
    void showEmpty();
    void showOnStage(QWidget* content);
    void exportPicture(PictureFormat format);

    Workspace& workspace_;
    explore::Question question_;
    /// Nothing has been asked yet, so it shows my domain.
    bool isAtHome_ = true;
    explore::AnswerPtr answer_;
    /// The card to choose, once the answer to a new question is there.
    std::optional<QString> arriving_;
    LineageToolbar* toolbar_;
    QLabel *title_, *summary_;
    QStackedWidget* stage_;
    GraphCanvas* canvas_;
    MatrixView* matrix_;
    EmptyState* empty_;
    QTabWidget* side_;
    AnswerPanel* panel_;
    InsightsPanel* subscriptions_;
    Job job_;
};

} // namespace mw::ui
