#include "widgets/lineage/lineage_page.h"

#include "model/base/files.h"
#include "widgets/common/accessible.h"
#include "widgets/common/lists.h"
#include "widgets/lineage/canvas/graph_canvas.h"
#include "widgets/lineage/impact_panel.h"
#include "widgets/lineage/insights_panel.h"
#include "widgets/lineage/lineage_toolbar.h"
#include "widgets/lineage/matrix_view.h"
#include "widgets/lineage/subscribe_dialog.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QMenu>
#include <QMouseEvent>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabWidget>

namespace mw::ui {

using lineage::View;

LineagePage::LineagePage(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), toolbar_(new LineageToolbar), stage_(new QStackedWidget),
      canvas_(new GraphCanvas), matrix_(new MatrixView), empty_(new EmptyState("lineage", {}, {})),
      side_(new QTabWidget), impact_(new ImpactPanel(workspace)),
      subscriptions_(new InsightsPanel(workspace, InsightsPanel::Topic::Subscriptions)) {
    setObjectName("lineagePage");
    empty_->addButton(tr("Open the catalog"), [this] { workspace_.navigator().showPage(Page::Catalog); });
    for (QWidget* content : std::initializer_list<QWidget*>{canvas_, matrix_, empty_})
        stage_->addWidget(content);
    auto* insights = new InsightsPanel(workspace, InsightsPanel::Topic::Findings);
    side_->setObjectName("lineageSide");
    side_->addTab(impact_, tr("Impact"));
    side_->addTab(insights, tr("Insights"));
    side_->addTab(subscriptions_, tr("Subscriptions"));
    side_->setMinimumWidth(310);
    auto* split = new QSplitter;
    split->setObjectName("lineageSplit");
    split->addWidget(stage_);
    split->addWidget(side_);
    split->setStretchFactor(0, 1);
    split->setSizes({960, 330});
    QBoxLayout* all = column({toolbar_});
    all->addWidget(split, 1);
    all->setSpacing(0);
    setLayout(all);
    passFocusOn(this, canvas_);

    connectCanvas();
    connectToolbar();
    connect(matrix_, &MatrixView::pairChosen, this, &LineagePage::showPair);
    connect(insights, &InsightsPanel::nodeChosen, this, [this](const QString& key) { select(key, {}); });
    connect(impact_, &ImpactPanel::consumerOpened, this, &LineagePage::select);
    connect(impact_, &ImpactPanel::consumerChosen, this,
            [this](const QString& key) { canvas_->setSelection(key, true); });
    connect(&workspace_, &Workspace::meshChanged, this, &LineagePage::refresh);
    connect(&workspace_, &Workspace::qualityChanged, this, &LineagePage::refresh);
    connect(&job_, &Job::runningChanged, this,
            [this](bool running) { running ? setCursor(Qt::BusyCursor) : unsetCursor(); });
    connect(&job_, &Job::failed, this, [this](const QString& message) {
        empty_->set(tr("The change cannot be shown"), message);
        stage_->setCurrentWidget(empty_);
    });
}

void LineagePage::connectCanvas() {
    connect(canvas_, &GraphCanvas::cardChosen, this, &LineagePage::choose);
    connect(canvas_, &GraphCanvas::cardOpened, this, &LineagePage::open);
    connect(canvas_, &GraphCanvas::menuRequested, this, &LineagePage::showMenu);
    connect(canvas_, &GraphCanvas::linkChosen, this, [this](int link) {
        impact_->showLink(canvas_->scene(), canvas_->scene()->diagram.links[link]);
        side_->setCurrentWidget(impact_);
    });
    connect(canvas_, &GraphCanvas::rowChosen, this, [this](const QString& key, const QString& field) {
        if (!field.isEmpty()) {
            selected_ = key;
            return go({.level = View::Level::Columns, .focus = key, .field = field, .filter = view().filter});
        }
        View next = view();
        next.unfolded << key;
        go(next, key);
    });
    connect(canvas_, &GraphCanvas::expandRequested, this, [this](const QString& key, bool downstream) {
        View next = view();
        (downstream ? next.expandedDown : next.expandedUp) << key;
        go(next, selected_.isEmpty() ? key : selected_);
    });
}

void LineagePage::connectToolbar() {
    connect(toolbar_, &LineageToolbar::viewRequested, this, [this](const View& next) {
        if (next.focus != view().focus || next.level == View::Level::Domains)
            selected_ = next.focus;
        go(next);
    });
    connect(toolbar_, &LineageToolbar::levelRequested, this, &LineagePage::changeLevel);
    connect(toolbar_, &LineageToolbar::found, this, [this](const QString& key, const QString& field) {
        select(key, field);
        canvas_->setFocus();
    });
    connect(toolbar_, &LineageToolbar::travelRequested, this, &LineagePage::travel);
    connect(toolbar_, &LineageToolbar::matrixToggled, this, &LineagePage::refresh);
    connect(toolbar_, &LineageToolbar::overlayChanged, this, [this] {
        if (toolbar_->overlay() != report::Overlay::OnlyChanged)
            return refresh();
        selected_.clear();
        go({.level = std::max(view().level, View::Level::Products), .filter = view().filter});
    });
    connect(toolbar_, &LineageToolbar::fitRequested, canvas_, &GraphCanvas::fitToView);
    connect(toolbar_, &LineageToolbar::exportRequested, this,
            [this](PictureFormat format) { attempt(this, [&] { exportPicture(format); }); });
}

void LineagePage::select(const QString& file, const QString& element) {
    if (file.isEmpty())
        return;
    selected_ = file;
    arriving_ = true;
    go({.level = element.isEmpty() ? View::Level::Products : View::Level::Columns,
        .focus = file,
        .field = element,
        .filter = view().filter});
}

void LineagePage::showChange() {
    arriving_ = true;
    toolbar_->chooseOverlay(report::Overlay::OnlyChanged);
}

void LineagePage::go(const View& next, const QString& anchor) {
    if (next != view()) {
        trail_.resize(position_ + 1);
        trail_.push_back(next);
        ++position_;
    }
    anchor_ = anchor;
    refresh();
}

void LineagePage::travel(int steps) {
    position_ = std::clamp(position_ + steps, 0, int(trail_.size()) - 1);
    selected_ = view().focus;
    refresh();
}

void LineagePage::changeLevel(View::Level level) {
    View next = view();
    if (level == View::Level::Domains || next.level == View::Level::Domains) {
        const int card = next.level == View::Level::Domains && canvas_->scene()
                             ? canvas_->scene()->diagram.cardWithKey(selected_)
                             : -1;
        next = {.domain = card < 0 ? std::nullopt : std::optional(canvas_->scene()->diagram.cards[card].domain),
                .filter = next.filter};
        selected_.clear();
    }
    next.level = level;
    next.field.clear();
    go(next);
}

void LineagePage::choose(const QString& key) {
    selected_ = key;
    showSelection();
    if (key.isEmpty() && !view().field.isEmpty())
        canvas_->setSelection(selected_ = view().focus);
}

void LineagePage::open(const QString& key) {
    const report::ScenePtr scene = canvas_->scene();
    const int index = scene->diagram.cardWithKey(key);
    if (index < 0)
        return;
    const lineage::Card& card = scene->diagram.cards[index];
    if (card.kind == lineage::Card::Kind::Fold) {
        View next = view();
        next.unfolded << key;
        return go(next);
    }
    if (card.kind == lineage::Card::Kind::Domain) {
        selected_.clear();
        return go({.level = View::Level::Products, .domain = card.domain, .filter = view().filter});
    }
    const lineage::Graph& graph = scene->graph();
    const bool hasColumns = graph.slot(graph.node(card.node).slot).end > graph.node(card.node).slot + 1;
    selected_ = key;
    // From far out nothing could be read, so staying put would not help.
    arriving_ = canvas_->zoom() < 0.6;
    go({.level = hasColumns && (view().focus == key || view().level == View::Level::Columns) ? View::Level::Columns
                                                                                             : View::Level::Products,
        .focus = key,
        .filter = view().filter});
}

void LineagePage::showMenu(const QString& key, const QPoint& position) {
    const MeshFile* file = workspace_.mesh()->file(key);
    if (!file)
        return;
    const bool isContract = file->contract.has_value();
    choose(key);
    QMenu menu(this);
    menu.addAction(icon("lineage"), tr("Show its neighbourhood"), this, [&] { select(key, {}); });
    menu.addAction(icon("edit"), tr("Open in the editor"), this, [&] { workspace_.navigator().showPlace({key}); });
    if (isContract) {
        menu.addAction(icon("column"), tr("Show its columns"), this,
                       [&] { go({.level = View::Level::Columns, .focus = key, .filter = view().filter}); });
        menu.addAction(icon("quality"), tr("Show its quality"), this,
                       [&] { workspace_.navigator().showPage(Page::Quality, key); });
        menu.addAction(icon("link"), tr("Subscribe…"), this, [&] { subscribe(workspace_, key, this); });
    }
    menu.exec(position);
}

void LineagePage::showPair(const QString& producer, const QString& consumer) {
    const lineage::Graph& graph = canvas_->scene()->graph();
    QSet<QString> keys;
    for (const lineage::Node& node : graph.nodes())
        for (const lineage::NodeId user :
             node.domain == producer ? graph.consumers(node.current) : std::vector<lineage::NodeId>())
            if (graph.node(user).domain == consumer)
                keys << node.key() << graph.node(user).key();
    selected_.clear();
    go({.level = View::Level::Products, .filter = view().filter, .only = keys});
}

void LineagePage::showEvent(QShowEvent*) {
    refresh();
}

void LineagePage::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::BackButton || event->button() == Qt::ForwardButton)
        travel(event->button() == Qt::BackButton ? -1 : 1);
}

void LineagePage::refresh() {
    if (!isVisible())
        return job_.abandon();
    toolbar_->present(workspace_.mesh(), view(), position_ > 0, position_ + 1 < int(trail_.size()));
    if (workspace_.mesh()->files().empty() && !workspace_.isSettled())
        return;
    job_.start(
        [mesh = workspace_.mesh(), wanted = view(), overlay = toolbar_->overlay(),
         project = workspace_.project()](const Cancel& cancel) {
            const review::Baseline baseline =
                overlay == report::Overlay::Off ? review::Baseline() : project.baseline(mesh);
            return report::makeScene(mesh, wanted, overlay, baseline, cancel);
        },
        [this](const report::ScenePtr& scene) { present(scene); });
}

void LineagePage::present(const report::ScenePtr& scene) {
    canvas_->setScene(scene, anchor_.isEmpty() ? selected_ : anchor_, std::exchange(arriving_, false));
    anchor_.clear();
    if (toolbar_->showsMatrix())
        matrix_->setMatrix(scene->matrix);
    if (scene->mesh->files().empty())
        empty_->set(tr("No lineage yet"),
                    tr("Contracts and the products that use them appear here, with every dependency between them."));
    else if (toolbar_->overlay() == report::Overlay::OnlyChanged)
        empty_->set(tr("Nothing has changed"), tr("Edit a contract, or turn Changes off above."));
    else
        empty_->set(tr("Nothing matches"), tr("Clear a filter above, or go back."));
    stage_->setCurrentIndex(scene->diagram.cards.empty() ? 2 : toolbar_->showsMatrix() ? 1 : 0);
    showSelection();
    const auto requests = std::ranges::count(workspace_.findings(), QString("lineage/open-request"), &Finding::rule);
    side_->setTabText(2, requests > 0 ? tr("Subscriptions (%1)").arg(requests) : tr("Subscriptions"));
}

void LineagePage::showSelection() {
    canvas_->setSelection(selected_);
    const QString subject = selected_.isEmpty() && !view().field.isEmpty() ? view().focus : selected_;
    impact_->setSubject(canvas_->scene(), subject, subject == view().focus ? view().field : QString());
    subscriptions_->setContract(subject);
}

void LineagePage::exportPicture(PictureFormat format) {
    const report::ScenePtr scene = canvas_->scene();
    const QString suffix = QStringList{"svg", "png", "pdf", "dot", "mmd"}[int(format)];
    const QString path = !scene
                             ? QString()
                             : QFileDialog::getSaveFileName(this, tr("Export the graph"),
                                                            QDir::home().filePath("lineage." + suffix), "*." + suffix);
    if (path.isEmpty())
        return;
    writeFile(path, exportScene(scene, format, font()));
    workspace_.navigator().announce(tr("Wrote %1.").arg(path));
}

} // namespace mw::ui
