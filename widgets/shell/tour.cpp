#include "widgets/shell/tour.h"

#include "model/contract/reader.h"
#include "widgets/common/open_file.h"
#include "widgets/common/task.h"
#include "widgets/review/publish_dialog.h"

#include <QBoxLayout>
#include <QPushButton>

namespace mw::ui {
namespace {

constexpr auto tourFile = "sales/orders.odcs.yaml";
constexpr auto tourColumn = "orders.order_total";

/// Absent when the text lacks it.
yaml::Node tourColumnIn(const yaml::Document& document) {
    const auto contract = readContract(document, tourFile);
    const Resolution found = contract ? resolveWithin(*contract, tourColumn) : Resolution();
    return found.unique() != nullptr && found.unique()->property != nullptr ? found.unique()->property->node
                                                                            : yaml::Node();
}

} // namespace

Tour::Tour(Workspace& workspace) : workspace_(workspace), banner_(new Banner) {
    setLayout(column({banner_}));
    layout()->setContentsMargins(Theme::gap, Theme::gap, Theme::gap, Theme::gap);
    showStep(Step::Attention);
}

QString Tour::textOf(Step step) {
    return QStringList{
        tr("You own the sales domain of a retailer. The catalog shows what every domain promises, and what needs attention."),
        tr("Press Delete to remove order_total. The panel on the right names who would break, and Graph draws it. Next brings the column back."),
        tr("This is everyone who depends on order_total. Choose one in the list to light its path."),
        tr("The other way round: where the board's net revenue comes from, with the formula of each step."),
        tr("The shipments have failed their checks for days. Trends shows the last month."),
        tr("Instead of deleting order_total, the tour has deprecated it with 60 days of notice. That breaks nobody, so it can go out."),
        tr("Published. Every consumer of order_total now sees its sunset. For the other side of a change, open the Inbox: catalog asks you to agree to one. At the top right you can then act as them.")}
        [int(step)];
}

void Tour::showStep(Step step) {
    attempt(this, [&] {
        workspace_.collectEdits();
        if (std::exchange(step_, step) == Step::Delete)
            bringColumnBack();
        if (step == Step::Announce && isAnnounced())
            step_ = Step::Published;
        setScene();
    });
    showText(textOf(step_));
}

void Tour::showText(const QString& text) {
    const int index = int(step_);
    banner_->set(tr("Tour, %1 of %2.").arg(index + 1).arg(int(Step::Published) + 1) + "  " + text, Tone::Accent);
    // What is published cannot be announced again.
    const Step before = step_ == Step::Published ? Step::Quality : Step(index - 1);
    if (step_ != Step::Attention)
        banner_->addButton(tr("Back"), [this, before] { showStep(before); })->setObjectName("tourBack");
    if (step_ != Step::Published)
        banner_->addButton(step_ == Step::Announce ? tr("Publish it…") : tr("Next"), [this] { goOn(); })
            ->setObjectName("tourNext");
    banner_->addButton(tr("End the tour"), [this] { deleteLater(); })->setObjectName("tourEnd");
}

void Tour::goOn() {
    bool mayGoOn = step_ != Step::Announce;
    if (!mayGoOn)
        attempt(this, [&] { mayGoOn = publish(); });
    if (mayGoOn)
        showStep(Step(int(step_) + 1));
}

void Tour::setScene() {
    Navigator& navigator = workspace_.navigator();
    switch (step_) {
    case Step::Attention:
        return navigator.showCatalogRows(catalog::Filter());
    case Step::Delete:
        beforeDeletion_ = workspace_.open(tourFile).content();
        return navigator.showPage(Page::Editor, tourFile, tourColumn);
    case Step::Impact:
        return navigator.showPage(Page::Lineage, tourFile, tourColumn);
    case Step::Sources:
        return navigator.showPage(Page::Lineage, "finance/consumers/board-report.odps.yaml",
                                  "finance.daily_revenue#daily_revenue.net_revenue");
    case Step::Quality:
        return navigator.showPage(Page::Quality, "logistics/shipments.odcs.yaml");
    case Step::Announce:
        deprecateColumn();
        return navigator.showPage(Page::Review, tourFile);
    case Step::Published:
        return navigator.showPage(Page::Review, tourFile, tourColumn);
    }
}

/// As a step of its own, so that Undo still leads to whatever the user has typed.
void Tour::bringColumnBack() {
    OpenFile& file = workspace_.open(tourFile);
    if (!beforeDeletion_ || tourColumnIn(file.document()))
        return;
    const bool wasSaved = !file.isModified();
    file.change(tr("Bring order_total back"), beforeDeletion_);
    if (wasSaved)
        file.save();
}

bool Tour::isAnnounced() {
    MeshPtr base;
    runTask(this, tr("Checking…"), [&, project = workspace_.project(), mesh = workspace_.mesh()](const git::Console&) {
        base = project.baseline(mesh).mesh;
    });
    const MeshFile* file = base->file(tourFile);
    return file != nullptr && deprecationOf(tourColumnIn(file->document));
}

void Tour::deprecateColumn() {
    const yaml::Node total = tourColumnIn(workspace_.open(tourFile).document());
    if (total && !deprecationOf(total))
        workspace_.edit(tourFile, tr("Deprecate order_total"), [pointer = total.pointer()](yaml::Editor& editor) {
            deprecate(editor, pointer, {QDate::currentDate().addDays(60)});
        });
}

bool Tour::publish() {
    workspace_.collectEdits();
    deprecateColumn();
    ReviewSheet sheet;
    runTask(this, tr("Checking…"),
            [&, project = workspace_.project(), mesh = workspace_.meshNow()](const git::Console&) {
                sheet = project.reviewSheet(mesh, {});
            });
    const ReviewSheet::Stage stage = sheet.stage(workspace_.hasUnsavedEdits());
    if (stage == ReviewSheet::Stage::NoChanges || stage == ReviewSheet::Stage::Published)
        return true;
    workspace_.navigator().showPage(Page::Review, tourFile);
    if (!sheet.mayPublish()) {
        showText(tr(
            "Your other changes cannot go out yet, and this page says why. Undo them, or reset the demo in the Help menu."));
        return false;
    }
    const auto done = publishInteractively(workspace_, sheet.review, this);
    if (done && done->result != review::Publication::Result::Pushed)
        showText(done->message);
    return done && done->result == review::Publication::Result::Pushed;
}

} // namespace mw::ui
