#include "widgets/review/live_impact_panel.h"

#include "model/catalog/facts.h"
#include "model/lineage/subscriptions.h"
#include "widgets/common/impact_table.h"
#include "widgets/common/lists.h"
#include "widgets/review/blind_spot_list.h"
#include "widgets/review/change_row.h"
#include "widgets/review/verdict_box.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace mw::ui {

LiveImpactPanel::LiveImpactPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), body_(column()), tail_(column()),
      table_(new ImpactTable(workspace, ImpactTable::Setting::Panel, "liveConsumers")) {
    setObjectName("liveImpact");
    setMinimumWidth(260);
    QBoxLayout* all = column({table_, nullptr});
    all->insertLayout(0, body_);
    all->insertLayout(2, tail_);
    all->setStretchFactor(table_, 100);
    all->setStretch(3, 1);
    all->setContentsMargins(12, 12, 12, 8);
    table_->hide();
    QScrollArea* area = scrolling(all);
    area->widget()->setBackgroundRole(QPalette::Base);
    setLayout(column({area}));
    connect(&workspace_, &Workspace::meshChanged, this, &LiveImpactPanel::refresh);
    connect(&workspace_.inbox(), &LiveInbox::meChanged, this, &LiveImpactPanel::refresh);
    connect(&job_, &Job::failed, this, [this](const QString& message) {
        begin(Tone::Warning, {tr("Impact unknown")}, message);
        table_->hide();
    });
}

void LiveImpactPanel::setFile(const QString& path) {
    if (std::exchange(path_, path) == path)
        return;
    headline_.clear();
    clearLayout(body_);
    clearLayout(tail_);
    table_->hide();
    emit judged(Tone::Neutral, tr("Checking…"));
    refresh();
}

void LiveImpactPanel::refresh() {
    if (!parentWidget()->isVisible() || path_.isEmpty() ||
        (workspace_.mesh()->files().empty() && !workspace_.isSettled()))
        return job_.abandon();
    job_.start([project = workspace_.project(), mesh = workspace_.mesh(),
                path = path_](const Cancel&) { return project.impactOf(mesh, path); },
               [this](const FileImpact& impact) {
                   present(impact);
                   if (impact.change && impact.change->openChanges().empty())
                       finishJudging(impact);
               });
}

void LiveImpactPanel::finishJudging(const FileImpact& quick) {
    job_.start([quick, path = path_](const Cancel&) { return Project::withOtherBlockers(quick, path); },
               [this](const FileImpact& impact) { present(impact); });
}

void LiveImpactPanel::begin(Tone tone, const QStringList& headline, const QString& detail) {
    clearLayout(body_);
    clearLayout(tail_);
    headline_ = headline.join(". ");
    emit judged(tone, headline_);
    auto* verdict = new VerdictBox;
    verdict->set(tone, headline.first(),
                 (headline.mid(1) + (detail.isEmpty() ? QStringList() : QStringList{detail})).join('\n'));
    body_->addWidget(label(tr("Live impact"), TextStyle::Heading));
    body_->addWidget(verdict);
}

void LiveImpactPanel::present(const FileImpact& impact) {
    const MeshFile* file = impact.review.head->file(path_);
    hasConsumers_ = false;
    if (file && file->document.error())
        begin(Tone::Warning, {tr("Impact unknown")},
              tr("The file cannot be read at line %1. Correct that first.").arg(file->document.error()->position.line));
    else if (impact.review.isIncomplete() && !(impact.change && impact.change->before))
        presentIncomplete(impact.review);
    else if (impact.change)
        presentChange(impact);
    else if (file && file->asset())
        presentUnchanged(impact, *file->asset());
    else
        begin(Tone::Neutral, {tr("No contract")}, tr("Impact shows here while you edit a contract."));
    if (file && file->asset())
        for (const catalog::Ending& ending :
             catalog::endingsFor(*impact.review.head, *file->asset(), QDate::currentDate(), 5))
            tail_->addWidget(noteRow(Tone::Warning, ending.text, {}, [this, source = ending.file] {
                workspace_.navigator().showPage(Page::Catalog, source);
            }));
    table_->setVisible(hasConsumers_);
}

void LiveImpactPanel::presentIncomplete(const review::Review& review) {
    begin(Tone::Warning, {tr("Incomplete")}, tr("What this file changes cannot be judged."));
    body_->addWidget(blindSpotList(workspace_, review, BlindSpots::Counting, Qt::Vertical, this));
}

void LiveImpactPanel::presentHeadline(const FileImpact& impact) {
    const review::ContractReview& contract = *impact.change;
    if (!contract.openChanges().empty())
        return begin(Tone::Bad, contract.headlineParts(), {});
    if (impact.otherBlockers && !impact.otherBlockers->isEmpty()) {
        begin(Tone::Bad,
              QStringList(tr("Blocked")) + contract.headlineParts().mid(contract.level < compat::Level::Risky ? 1 : 0),
              {});
        for (const QString& blocker : impact.otherBlockers->mid(0, 3))
            body_->addWidget(noteRow(Tone::Bad, blocker, {}, {}));
        return;
    }
    if (impact.review.isIncomplete()) {
        begin(Tone::Warning, QStringList(tr("Incomplete")) + contract.headlineParts(), {});
        return body_->addWidget(blindSpotList(workspace_, impact.review, BlindSpots::Counting, Qt::Vertical, this));
    }
    if (!impact.otherBlockers)
        return begin(Tone::Neutral, contract.headlineParts(), {});
    if (contract.level != compat::Level::Breaking)
        return begin(toneOf(contract.level), contract.headlineParts(), {});
    begin(Tone::Accent, contract.headlineParts(),
          contract.exempt ? tr("Allowed, as it is not active yet.") : tr("No consumer stands in the way."));
}

void LiveImpactPanel::presentChange(const FileImpact& impact) {
    const review::ContractReview& contract = *impact.change;
    const bool open = !contract.unresolvedChanges().empty();
    presentHeadline(impact);

    constexpr size_t mostChanges = 6;
    size_t listed = 0;
    for (const review::JudgedChange& judged : contract.changes)
        if (listed < mostChanges && (listed == 0 || !judged.change.is(compat::ChangeKind::Respelled))) {
            body_->addWidget(changeRow(workspace_, judged, false));
            ++listed;
        }
    if (contract.changes.size() > listed)
        body_->addWidget(label(tr("and %1 more in Review").arg(contract.changes.size() - listed), TextStyle::Muted));
    for (const Phrase& broken : contract.brokenExpectations)
        body_->addWidget(noteRow(Tone::Warning, broken.text(), {}, {}));
    for (const QString& warning : impact.uncounted.mid(0, 3))
        body_->addWidget(noteRow(Tone::Warning, warning, {}, {}));

    const bool mayGo = !open && impact.otherBlockers.value_or(QStringList()).isEmpty();
    QPushButton* toReview = button(
        mayGo ? tr("Review and publish") : tr("Review"),
        [this] { workspace_.navigator().showPage(Page::Review, path_); },
        mayGo ? ButtonStyle::Primary : ButtonStyle::Normal);
    toReview->setObjectName("toReview");
    QPushButton* undo = button(tr("Undo"), [this] { emit undoRequested(); }, ButtonStyle::Normal, "undo");
    undo->setObjectName("undoChange");
    undo->setEnabled(!std::ranges::all_of(contract.changes, &review::JudgedChange::isInCode) ||
                     contract.changes.empty());
    for (QPushButton* remedy :
         open ? editRemedies(workspace_, HeldReview{impact.review.baseline.mesh, impact.review.head, contract}, this)
              : QList<QPushButton*>())
        body_->addWidget(remedy);
    for (const QPushButton* each : {undo, toReview})
        each->ensurePolished();
    const bool fitsBeside = undo->sizeHint().width() + toReview->sizeHint().width() + 48 <= width();
    body_->addLayout(fitsBeside ? row({undo, toReview}) : column({toReview, undo}));

    addConsumers(tr("Who is affected"), contract.consumers, {.topic = explore::Topic::Change, .subject = {path_}});
    QStringList notes;
    notes << tr("Compared with %1.").arg(impact.review.baseline.title()) << impact.review.coverage.text();
    tail_->addWidget(paragraph(notes.join(' '), TextStyle::Muted));
}

void LiveImpactPanel::presentUnchanged(const FileImpact& impact, const Asset& asset) {
    const Mesh& mesh = *impact.review.head;
    const MeshFile& file = *mesh.file(asset.file);
    const auto showGraph = [this] { workspace_.navigator().showPage(Page::Lineage, path_); };
    if (file.product) {
        begin(Tone::Neutral, {tr("A data product")},
              tr("Its ports say what it reads and publishes, so that it is warned of changes."));
        return addConsumers(tr("It depends on"), impact.neighbours,
                            {.topic = explore::Topic::Sources, .subject = {path_}});
    }
    begin(Tone::Neutral, {tr("No change")},
          tr("The same as %1. As you edit, this shows who would break.").arg(impact.review.baseline.title()));
    for (const lineage::Subscription& request : lineage::subscriptionsOf(mesh))
        if (request.contract == &*file.contract && request.port->approval == InputPort::Approval::Requested)
            body_->addWidget(noteRow(Tone::Accent, tr("%1 asks to use this contract.").arg(request.consumer->title()),
                                     request.port->purpose, showGraph));
    QBoxLayout* life = row({label(statusLabel(asset.status), TextStyle::Muted), nullptr});
    for (QPushButton* step : lifecycleButtons(workspace_, *file.contract, this))
        life->addWidget(step);
    body_->addLayout(life);
    addConsumers(tr("Consumers"), impact.neighbours, {.topic = explore::Topic::Impact, .subject = {path_}});
    if (impact.neighbours.empty())
        body_->addWidget(
            paragraph(tr("No declared consumer.") + ' ' + impact.review.coverage.text(), TextStyle::Muted));
}

void LiveImpactPanel::addConsumers(const QString& heading, std::vector<lineage::Consumer> consumers,
                                   const explore::Question& question) {
    hasConsumers_ = !consumers.empty();
    if (!hasConsumers_)
        return;
    table_->present(std::move(consumers), question);
    body_->addSpacing(4);
    body_->addLayout(row(
        {label(heading, TextStyle::Heading), nullptr,
         button(tr("Graph"), [this, question] { workspace_.navigator().showAnswer(question); }, ButtonStyle::Flat)}));
}

} // namespace mw::ui
