#include "widgets/catalog/domain_charts.h"

#include "widgets/common/accessible.h"
#include "widgets/common/parts.h"

#include <QAccessible>
#include <QBarCategoryAxis>
#include <QBarSet>
#include <QBoxLayout>
#include <QChartView>
#include <QGraphicsLayout>
#include <QHorizontalStackedBarSeries>
#include <QLabel>
#include <QScrollArea>
#include <QStyledItemDelegate>
#include <QToolTip>
#include <QTreeWidget>
#include <QValueAxis>

namespace mw::ui {
namespace {

constexpr int barPitch = 19;

/// Draws a sunset as a point on a line that runs from today to the last one.
class TimelineDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return {100, 2 * option.fontMetrics.height() + 16};
    }
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Colors& colors = theme().colors();
        painter->save();
        if (option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus))
            painter->fillRect(option.rect, colors.window);
        const QRect box = option.rect.adjusted(2, 2, -6, -4);
        const QString text = index.data().toString();
        painter->setPen(colors.text);
        painter->drawText(box, Qt::AlignTop,
                          option.fontMetrics.elidedText(text.section('\n', 0, 0), Qt::ElideMiddle, box.width()));
        painter->setPen(colors.muted);
        painter->drawText(box.adjusted(0, option.fontMetrics.height(), 0, 0), Qt::AlignTop, text.section('\n', 1));
        const QPointF start(box.left() + 2, box.bottom() - 2);
        const QPointF point = start + QPointF((box.width() - 4) * index.data(Qt::UserRole).toDouble(), 0);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(QPen(colors.sunken, 3, Qt::SolidLine, Qt::RoundCap));
        painter->drawLine(start, QPointF(box.right(), start.y()));
        painter->setPen(QPen(colors.accent, 3, Qt::SolidLine, Qt::RoundCap));
        painter->drawLine(start, point);
        painter->drawEllipse(point, 2, 2);
        painter->restore();
    }
};

QLayout* legendOf(const std::vector<std::pair<QString, QColor>>& entries) {
    QBoxLayout* legend = row();
    legend->setSpacing(3);
    for (const auto& [name, color] : entries) {
        QLabel* swatch = label({});
        swatch->setFixedSize(8, 8);
        swatch->setStyleSheet("border-radius: 4px; background: " + color.name());
        QLabel* text = label(name + ' ', TextStyle::Muted);
        text->setProperty("textSize", "small");
        text->setMinimumWidth(1);
        legend->addWidget(swatch);
        legend->addWidget(text);
    }
    legend->addStretch();
    return legend;
}

} // namespace

/// One colour of a stacked bar.
struct DomainCharts::Stack {
    QString name;
    QColor color;
    std::function<int(const catalog::DomainSummary&)> value;
    catalog::Filter filter;
};

DomainCharts::DomainCharts() : cards_(row()) {
    cards_->setSpacing(12);
    setLayout(cards_);
    setFixedHeight(190);
    connect(&theme(), &Theme::changed, this, &DomainCharts::rebuild);
}

void DomainCharts::setOverview(OverviewPtr overview) {
    overview_ = std::move(overview);
    rebuild();
}

void DomainCharts::rebuild() {
    clearLayout(cards_);
    if (!overview_)
        return;
    domains_.clear();
    for (auto domain = overview_->domains.rbegin(); domain != overview_->domains.rend(); ++domain)
        if (domain->contracts > 0)
            domains_.push_back(&*domain);
    const Colors& colors = theme().colors();
    std::vector<Stack> lifecycle, results;
    const std::pair<Status, QColor> stages[] = {{Status::Active, colors.accent},
                                                {Status::Draft, QColor::fromHsl(200, 150, 165)},
                                                {Status::Proposed, QColor::fromHsl(180, 90, 140)},
                                                {Status::Deprecated, QColor::fromHsl(290, 110, 160)},
                                                {Status::Retired, colors.muted},
                                                {Status::Unknown, colors.border}};
    for (const auto& stage : stages)
        lifecycle.push_back({statusLabel(stage.first),
                             stage.second,
                             [stage](const auto& domain) { return domain.byStatus[size_t(stage.first)]; },
                             {.status = stage.first}});
    for (size_t i = 0; i < 4; ++i) {
        const auto state = catalog::QualityState(i);
        results.push_back({catalog::qualityStateLabel(state),
                           state == catalog::QualityState::NotRun ? colors.border : theme().color(toneOf(state)),
                           [i](const auto& domain) { return domain.byQuality[i]; },
                           {.quality = state}});
    }
    cards_->addWidget(makeChart(tr("Governance score"),
                                {{tr("Average, out of 100"), colors.accent, &catalog::DomainSummary::score}}, 100),
                      1);
    cards_->addWidget(makeChart(tr("Lifecycle"), lifecycle), 1);
    cards_->addWidget(makeChart(tr("Last quality result"), results), 1);
    cards_->addWidget(makeTimeline(), 1);
}

QWidget* DomainCharts::makeChart(const QString& title, const std::vector<Stack>& stacks, int fixedMaximum) {
    QFont small = font();
    small.setPixelSize(11);
    auto* series = new QHorizontalStackedBarSeries;
    series->setBarWidth(0.72);
    series->setLabelsVisible(fixedMaximum > 0);
    series->setLabelsPosition(QAbstractBarSeries::LabelsInsideEnd);
    std::vector<std::pair<QString, QColor>> legend;
    QStringList spoken;
    for (const Stack& stack : stacks) {
        if (std::ranges::none_of(domains_, [&](const auto* domain) { return stack.value(*domain) > 0; }))
            continue;
        auto* set = new QBarSet(stack.name);
        for (const catalog::DomainSummary* domain : domains_) {
            *set << stack.value(*domain);
            spoken << QString("%1, %2: %3")
                          .arg(domainTitle(domain->domain), stack.name, QString::number(stack.value(*domain)));
        }
        set->setColor(stack.color);
        set->setBorderColor(theme().colors().surface);
        set->setLabelFont(small);
        set->setLabelColor(theme().colors().surface);
        connect(set, &QBarSet::clicked, this, [this, filter = stack.filter](int index) mutable {
            filter.domain = domains_.at(size_t(index))->domain;
            emit filterChosen(filter);
        });
        connect(set, &QBarSet::hovered, this,
                [this, fixedMaximum, texts = spoken.mid(spoken.size() - set->count())](bool over, int index) {
                    const QStringList advice = over && fixedMaximum > 0 && size_t(index) < domains_.size()
                                                   ? domains_[size_t(index)]->advice.mid(0, 3)
                                                   : QStringList();
                    QToolTip::showText(QCursor::pos(),
                                       over ? plainToolTip((QStringList(texts.value(index)) + advice).join('\n'))
                                            : QString());
                });
        series->append(set);
        legend.emplace_back(stack.name, stack.color);
    }

    auto* names = new QBarCategoryAxis;
    auto* amounts = new QValueAxis;
    int most = std::max(fixedMaximum, 1);
    for (const catalog::DomainSummary* domain : domains_) {
        // Charts read labels as HTML, and drop a label that equals another.
        names->append(QFontMetrics(small).elidedText(domainTitle(domain->domain), Qt::ElideMiddle, 84).toHtmlEscaped() +
                      QString("<a name=%1></a>").arg(names->count()));
        most = fixedMaximum > 0 ? most : std::max(most, domain->contracts);
    }
    auto* chart = new QChart;
    chart->addSeries(series);
    chart->addAxis(names, Qt::AlignLeft);
    chart->addAxis(amounts, Qt::AlignBottom);
    series->attachAxis(names);
    series->attachAxis(amounts);
    amounts->setRange(0, most);
    amounts->setVisible(false);
    names->setLabelsFont(small);
    names->setLabelsColor(theme().colors().muted);
    names->setGridLineVisible(false);
    names->setLineVisible(false);
    names->setTruncateLabels(false);
    chart->legend()->hide();
    chart->setBackgroundVisible(false);
    chart->setMargins({});
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    auto* view = new QChartView(chart);
    view->setRenderHint(QPainter::Antialiasing);
    view->setBackgroundBrush(theme().colors().surface);
    view->setFixedHeight(std::max(int(domains_.size()), 2) * barPitch + 6);
    view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    view->setFocusPolicy(Qt::NoFocus);
    view->viewport()->setFocusPolicy(Qt::NoFocus);
    setAccessibleRole(view, QAccessible::Chart);
    view->setAccessibleName(title);
    view->setAccessibleDescription(spoken.join(". "));
    auto* area = new QScrollArea;
    area->setWidget(view);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->viewport()->setBackgroundRole(QPalette::Base);
    QBoxLayout* content = column({label(title, TextStyle::Heading), area});
    content->setSpacing(2);
    content->addLayout(legendOf(legend));
    return card(content);
}

QWidget* DomainCharts::makeTimeline() {
    QLabel* title = label(tr("Coming sunsets"), TextStyle::Heading);
    if (overview_->sunsets.empty())
        return card(
            column({title,
                    paragraph(tr("Nothing is due to be removed. What you deprecate appears here with its date."),
                              TextStyle::Muted),
                    nullptr}));
    auto* list = new QTreeWidget;
    list->setObjectName("sunsets");
    styleList(list, title->text());
    list->setHeaderHidden(true);
    list->setItemDelegate(new TimelineDelegate(list));
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    const QDate today = QDate::currentDate();
    const double span = double(std::max<qint64>(today.daysTo(overview_->sunsets.back().date), 90));
    for (const catalog::Sunset& sunset : overview_->sunsets) {
        const qint64 days = today.daysTo(sunset.date);
        const QString when = days > 0 ? tr("%1 left").arg(durationText(double(days) * 86400)) : tr("due");
        auto* item = new QTreeWidgetItem(
            list, {(sunset.element.isEmpty() ? sunset.contract->title() : sunset.element).simplified() + '\n' +
                   sunset.date.toString(Qt::ISODate) + "  ·  " + when});
        item->setData(0, Qt::UserRole, std::max(double(days), 0.0) / span);
    }
    for (const auto signal : {&QTreeWidget::clicked, &QTreeWidget::activated})
        connect(list, signal, this, [this](const QModelIndex& index) {
            const catalog::Sunset sunset = overview_->sunsets.at(size_t(index.row()));
            emit sunsetChosen(sunset.contract->file, sunset.element);
        });
    return card(column({title, list}));
}

} // namespace mw::ui
