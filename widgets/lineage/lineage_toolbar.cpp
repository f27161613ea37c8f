#include "widgets/lineage/lineage_toolbar.h"

#include "widgets/common/parts.h"

#include <QAbstractItemView>
#include <QActionGroup>
#include <QBoxLayout>
#include <QButtonGroup>
#include <QCompleter>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QStandardItemModel>

#include <set>

namespace mw::ui {
namespace {

using lineage::View;

enum SearchRole { FoundKey = Qt::UserRole, FoundField };

/// Contracts and products first, then columns.
void listMatches(const lineage::Graph& graph, const QString& text, QStandardItemModel& matches) {
    constexpr int most = 30;
    const auto add = [&](const lineage::Node& node, const QString& field) {
        const QString name = node.title() + (node.contract ? ' ' + node.contract->versionText : QString());
        auto* item = new QStandardItem(icon(!field.isEmpty() ? "column"
                                            : node.asset()   ? assetIcon(*node.asset())
                                                             : "graph-external"),
                                       field.isEmpty() ? name : field + " · " + name);
        item->setData(node.key(), FoundKey);
        item->setData(field, FoundField);
        matches.appendRow(item);
    };
    matches.clear();
    for (const lineage::Node& node : graph.nodes())
        if (matches.rowCount() < most &&
            (node.id.contains(text, Qt::CaseInsensitive) || node.title().contains(text, Qt::CaseInsensitive)))
            add(node, {});
    const QString column = text.section('.', -1);
    for (lineage::SlotId at = 0; at < graph.slotCount() && matches.rowCount() < most; ++at)
        if (const Property* property = graph.slot(at).property; property &&
                                                                property->path.contains(column, Qt::CaseInsensitive) &&
                                                                graph.fieldName(at).contains(text, Qt::CaseInsensitive))
            add(graph.nodeAt(at), graph.fieldName(at));
}

} // namespace

LineageToolbar::LineageToolbar() : levels_(new QButtonGroup(this)), crumbs_(row()) {
    back_ = iconButton("back", tr("Back (Alt+Left)"), [this] { emit travelRequested(-1); });
    back_->setObjectName("lineageBack");
    back_->setShortcut(QKeySequence(Qt::ALT | Qt::Key_Left));
    forward_ = iconButton("forward", tr("Forward (Alt+Right)"), [this] { emit travelRequested(1); });
    forward_->setObjectName("lineageForward");
    forward_->setShortcut(QKeySequence(Qt::ALT | Qt::Key_Right));
    QBoxLayout* line = row({back_, forward_});
    line->setSpacing(4);
    line->setContentsMargins(8, 8, 12, 8);
    crumbs_->setSpacing(0);
    auto* trail = new QWidget;
    trail->setObjectName("breadcrumbs");
    trail->setLayout(crumbs_);
    trail->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    line->addWidget(trail, 1);

    const std::pair<const char*, QString> levels[] = {
        {"levelDomains", tr("Domains")}, {"levelProducts", tr("Products")}, {"levelColumns", tr("Columns")}};
    for (const auto& [name, text] : levels) {
        const auto level = View::Level(levels_->buttons().size());
        QPushButton* choice = button(text, [this, level] { emit levelRequested(level); });
        choice->setObjectName(name);
        choice->setCheckable(true);
        levels_->addButton(choice, int(level));
        line->addWidget(choice);
    }
    matrix_ = iconButton("graph-matrix", tr("Show the domains as a matrix"), [this] { emit matrixToggled(); });
    matrix_->setObjectName("showMatrix");
    matrix_->setCheckable(true);
    filter_ = button({}, [] {}, ButtonStyle::Normal, "filter");
    filter_->setObjectName("lineageFilter");
    auto* filters = new QMenu(this);
    connect(filters, &QMenu::aboutToShow, this, [this, filters] { fillFilters(filters); });
    filter_->setMenu(filters);
    line->insertWidget(3, matrix_);
    line->addSpacing(8);
    for (QWidget* tool : std::initializer_list<QWidget*>{
             buildSearch(), filter_, buildOverlayButton(),
             iconButton("graph-fit", tr("Fit to view (F)"), [this] { emit fitRequested(); }), buildExportButton()})
        line->addWidget(tool);
    auto* bar = new QFrame;
    bar->setProperty("role", "topBar");
    bar->setLayout(line);
    setLayout(column({bar}));
}

QWidget* LineageToolbar::buildSearch() {
    auto* search = new QLineEdit;
    search->setObjectName("lineageSearch");
    search->setAccessibleName(tr("Find in the graph"));
    search->setPlaceholderText(tr("Find in the graph"));
    search->addAction(icon("search"), QLineEdit::LeadingPosition);
    search->setFixedWidth(180);
    auto* matches = new QStandardItemModel(this);
    auto* completer = new QCompleter(matches, this);
    completer->setWidget(search);
    completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    completer->setMaxVisibleItems(12);
    const auto go = [this, search, completer](const QModelIndex& match) {
        if (!match.data(FoundKey).isValid() || search->text().isEmpty())
            return;
        search->clear();
        completer->popup()->hide();
        emit found(match.data(FoundKey).toString(), match.data(FoundField).toString());
    };
    connect(search, &QLineEdit::textEdited, this, [this, search, matches, completer](const QString& text) {
        if (!mesh_ || text.trimmed().isEmpty())
            return completer->popup()->hide();
        listMatches(lineage::Graph::of(*mesh_), text.trimmed(), *matches);
        if (matches->rowCount() == 0)
            matches->appendRow(new QStandardItem(tr("Nothing has that name")));
        completer->complete(QRect(0, 0, 380, search->height()));
    });
    connect(completer, qOverload<const QModelIndex&>(&QCompleter::activated), this, go);
    connect(search, &QLineEdit::returnPressed, this, [go, matches, completer] {
        const QModelIndex current = completer->popup()->currentIndex();
        go(current.isValid() ? current : matches->index(0, 0));
    });
    return search;
}

QPushButton* LineageToolbar::buildOverlayButton() {
    QPushButton* changes = button(tr("Changes") + "  ", [] {}, ButtonStyle::Normal, "review");
    changes->setToolTip(tr("Colour the graph by your working change"));
    auto* menu = new QMenu(this);
    overlays_ = new QActionGroup(this);
    const std::pair<const char*, QString> choices[] = {{"overlayOff", tr("Do not show")},
                                                       {"overlayColour", tr("Colour what changed and what it reaches")},
                                                       {"overlayOnly", tr("Show only those")}};
    for (const auto& [name, text] : choices) {
        const auto overlay = report::Overlay(overlays_->actions().size());
        QAction* action = menu->addAction(text, this, [this, overlay, changes] {
            overlay_ = overlay;
            changes->setIcon(icon("review", overlay == report::Overlay::Off ? Tone::Neutral : Tone::Accent));
            changes->setText((overlay == report::Overlay::Off ? tr("Changes") : tr("Changes: on")) + "  ");
            emit overlayChanged();
        });
        action->setObjectName(name);
        action->setCheckable(true);
        action->setChecked(overlay == report::Overlay::Off);
        overlays_->addAction(action);
    }
    changes->setMenu(menu);
    return changes;
}

void LineageToolbar::chooseOverlay(report::Overlay overlay) {
    overlays_->actions()[int(overlay)]->trigger();
}

QPushButton* LineageToolbar::buildExportButton() {
    QPushButton* save = iconButton("export", tr("Export the graph"), [] {});
    auto* menu = new QMenu(this);
    for (const QString& name : QStringList{"SVG", "PNG", "PDF", "DOT", "Mermaid"})
        menu->addAction(name + "…", this,
                        [this, format = PictureFormat(menu->actions().size())] { emit exportRequested(format); });
    save->setMenu(menu);
    return save;
}

bool LineageToolbar::showsMatrix() const {
    return view_.level == View::Level::Domains && matrix_->isChecked();
}

void LineageToolbar::fillFilters(QMenu* menu) {
    std::set<QString> tags, classifications;
    const lineage::Graph& graph = lineage::Graph::of(*mesh_);
    for (const lineage::Node& node : graph.nodes())
        if (node.asset())
            tags.insert(node.asset()->tags.begin(), node.asset()->tags.end());
    for (lineage::SlotId at = 0; at < graph.slotCount(); ++at)
        if (const Property* property = graph.slot(at).property; property && !property->classification.isEmpty())
            classifications.insert(property->classification);
    qDeleteAll(menu->findChildren<QMenu*>());
    menu->clear();
    const auto addChoices = [&](const QString& title, QString lineage::Filter::* which, const QStringList& values) {
        QMenu* choices = menu->addMenu(title);
        choices->setEnabled(!values.isEmpty());
        for (const QString& value : values) {
            QAction* action =
                choices->addAction(QString(value).replace('&', "&&"), this, [this, which, value](bool on) {
                    View view = view_;
                    view.filter.*which = on ? value : QString();
                    emit viewRequested(view);
                });
            action->setCheckable(true);
            action->setChecked(view_.filter.*which == value);
        }
    };
    addChoices(tr("Domain"), &lineage::Filter::domain, mesh_->domains());
    addChoices(tr("Status"), &lineage::Filter::status, statusWords());
    addChoices(tr("Tag"), &lineage::Filter::tag, {tags.begin(), tags.end()});
    addChoices(tr("Classification"), &lineage::Filter::classification,
               {classifications.begin(), classifications.end()});
    menu->addSeparator();
    menu->addAction(tr("Clear the filters"), this,
                    [this] {
                        View view = view_;
                        view.filter = {};
                        emit viewRequested(view);
                    })
        ->setEnabled(view_.filter != lineage::Filter());
}

void LineageToolbar::present(const MeshPtr& mesh, const View& view, bool canGoBack, bool canGoForward) {
    mesh_ = mesh;
    view_ = view;
    back_->setEnabled(canGoBack);
    forward_->setEnabled(canGoForward);
    levels_->button(int(view.level))->setChecked(true);
    matrix_->setVisible(view.level == View::Level::Domains);
    QStringList active{view.filter.domain, view.filter.status, view.filter.tag, view.filter.classification};
    active.removeAll(QString());
    filter_->setText((active.isEmpty()
                          ? tr("Filter")
                          : fontMetrics().elidedText(active.join(", "), Qt::ElideRight, 120).replace('&', "&&")) +
                     "  ");
    filter_->setIcon(icon("filter", active.isEmpty() ? Tone::Neutral : Tone::Accent));
    showCrumbs();
}

void LineageToolbar::showCrumbs() {
    std::vector<std::pair<QString, View>> trail{{tr("All domains"), {.filter = view_.filter}}};
    const MeshFile* file = mesh_->file(view_.focus);
    const Asset* asset = file ? file->asset() : nullptr;
    if (const auto domain = asset ? mesh_->domainOf(*asset) : view_.domain;
        domain && view_.level != View::Level::Domains)
        trail.emplace_back(lineage::domainTitle(*domain),
                           View{.level = View::Level::Products, .domain = domain, .filter = view_.filter});
    if (!view_.focus.isEmpty())
        trail.emplace_back(asset ? asset->title() : view_.focus.section(':', 1),
                           View{.level = View::Level::Products, .focus = view_.focus, .filter = view_.filter});
    if (!view_.field.isEmpty())
        trail.emplace_back(view_.field.section('.', view_.field.contains('.') ? 1 : 0), view_);
    clearLayout(crumbs_);
    const auto widthUpTo = [&](int most) {
        int width = 0;
        for (const auto& crumb : trail)
            width += std::min(fontMetrics().horizontalAdvance(crumb.first), most) + 24;
        return width;
    };
    int longest = 180;
    while (longest > 50 && widthUpTo(longest) > crumbs_->parentWidget()->width())
        longest -= 5;
    for (const auto& crumb : trail) {
        const QString text = fontMetrics().elidedText(crumb.first, Qt::ElideRight, longest);
        if (&crumb != &trail.front())
            crumbs_->addWidget(label("›", TextStyle::Muted));
        if (&crumb == &trail.back()) {
            crumbs_->addSpacing(7);
            crumbs_->addWidget(label(text, TextStyle::Heading));
        } else {
            crumbs_->addWidget(
                button(text, [this, view = crumb.second] { emit viewRequested(view); }, ButtonStyle::Flat));
        }
    }
    crumbs_->addStretch();
}

} // namespace mw::ui
