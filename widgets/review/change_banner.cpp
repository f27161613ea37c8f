#include "widgets/review/change_banner.h"

#include "widgets/review/stage_words.h"

#include <QEvent>
#include <QPushButton>

namespace mw::ui {

ChangeBanner::ChangeBanner(Workspace& workspace, QWidget* page)
    : QObject(page), workspace_(workspace), page_(page), banner_(new Banner) {
    banner_->setObjectName("changeVerdict");
    page->installEventFilter(this);
    connect(&workspace, &Workspace::meshChanged, this, &ChangeBanner::refresh);
    connect(&job_, &Job::failed, this, [this](const QString& message) {
        banner_->set(tr("Your change has no verdict. %1").arg(message), Tone::Warning);
    });
}

bool ChangeBanner::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Show) {
        banner_->hide();
        refresh();
    } else if (event->type() == QEvent::Hide) {
        job_.abandon();
    }
    return false;
}

void ChangeBanner::refresh() {
    if (!page_->isVisible() || !workspace_.isLoaded())
        return;
    job_.start([project = workspace_.project(),
                mesh = workspace_.mesh()](const Cancel&) { return project.sheetOfEdits(mesh); },
               [this](const std::optional<ReviewSheet>& sheet) { sheet ? present(*sheet) : banner_->hide(); });
}

void ChangeBanner::present(const ReviewSheet& sheet) {
    const ReviewSheet::Stage stage = sheet.stage(workspace_.hasUnsavedEdits());
    const StageWords words = wordsFor(sheet, stage);
    const review::Review& review = *sheet.review;
    const QString detail =
        stage == ReviewSheet::Stage::Incomplete ? review.blindSpots.front().phrase.text() + ' ' : QString();
    banner_->set(tr("Your change: %1. %2").arg(words.word, detail + review.coverage.text()), words.tone);
    banner_->addButton(tr("Review"), [this] { workspace_.navigator().showPage(Page::Review); });
}

} // namespace mw::ui
