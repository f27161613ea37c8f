#pragma once

#include "model/explore/question.h"

#include <QWidget>

class QBoxLayout;
class QMenu;
class QPushButton;

namespace mw::ui {

enum class PictureFormat { Svg, Png, Pdf, Dot, Mermaid };

/// Above the picture: the questions, where the user is, and the ways to go elsewhere. It only shows and asks.
class LineageToolbar : public QWidget {
    Q_OBJECT
public:
    LineageToolbar();
    void present(const MeshPtr& mesh, const explore::Question& question);

signals:
    void topicChosen(mw::explore::Topic topic);
    void asked(const mw::explore::Question& question);
    void found(const mw::lineage::Subject& subject);
    void fitRequested();
    void exportRequested(mw::ui::PictureFormat format);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* buildSearch();
    QPushButton* buildExportButton();
    void fillFilters(QMenu* menu);
    std::vector<std::pair<QString, explore::Question>> crumbs() const;
    void showCrumbs();

    MeshPtr mesh_;
    explore::Question question_;
    std::map<explore::Topic, QPushButton*> topics_;
    QBoxLayout* crumbs_;
    QPushButton *filter_, *fit_;
};

} // namespace mw::ui
