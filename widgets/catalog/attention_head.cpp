#include "widgets/catalog/attention_head.h"

#include "widgets/common/lists.h"

#include <QAbstractButton>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace mw::ui {
namespace {

using catalog::Figure;

/// The columns of the worst domains, between the name and the score.
constexpr std::array worstFigures{Figure::Failed, Figure::WithProblems, Figure::NotRun};

Tone toneOfFigure(Figure figure, int count) {
    if (count == 0)
        return Tone::Neutral;
    if (figure == Figure::Failed)
        return Tone::Bad;
    return figure == Figure::Incomplete || figure == Figure::WithProblems ? Tone::Warning : Tone::Neutral;
}

QWidget* headCard(QLayout* content) {
    content->setSpacing(2);
    QFrame* made = card(content);
    content->setContentsMargins(12, 9, 8, 6);
    return made;
}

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

} // namespace

/// A large number above what it counts.
class AttentionHead::Tile : public QAbstractButton {
public:
    explicit Tile(const QString& caption) : caption_(caption) {
        setCursor(Qt::PointingHandCursor);
        setAttribute(Qt::WA_Hover);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    }
    void set(const QString& number, Tone tone, bool isChosen) {
        number_ = number;
        tone_ = tone;
        isChosen_ = isChosen;
        setText(caption_ + ": " + number);
        update();
    }
    QSize sizeHint() const override { return {QFontMetrics(fontOf(12)).horizontalAdvance(caption_) + 16, 50}; }

protected:
    void paintEvent(QPaintEvent*) override {
        const Colors& colors = theme().colors();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(colors.accent) : QPen(Qt::NoPen));
        painter.setBrush(isChosen_ ? colors.selection : underMouse() ? colors.sunken : colors.surface);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), Theme::radius, Theme::radius);
        const QRect line(7, height() / 2 - 23, width() - 9, 28);
        QFont large = fontOf(21);
        large.setWeight(QFont::DemiBold);
        painter.setFont(large);
        painter.setPen(tone_ == Tone::Neutral ? colors.text : theme().color(tone_));
        painter.drawText(line, Qt::AlignVCenter, number_);
        if (tone_ != Tone::Neutral)
            toneIcon(tone_).paint(&painter, line.left() + painter.fontMetrics().horizontalAdvance(number_) + 5,
                                  line.center().y() - 7, 16, 16);
        painter.setFont(fontOf(12));
        painter.setPen(colors.muted);
        painter.drawText(line.translated(0, line.height()), Qt::AlignTop,
                         painter.fontMetrics().elidedText(caption_, Qt::ElideRight, line.width()));
    }

private:
    QFont fontOf(int pixels) const {
        QFont sized = font();
        sized.setPixelSize(pixels);
        return sized;
    }

    QString caption_, number_;
    Tone tone_ = Tone::Neutral;
    bool isChosen_ = false;
};

AttentionHead::AttentionHead()
    : scope_(label({}, TextStyle::Heading)),
      noSunsets_(paragraph(tr("Nothing is due to be removed. What you deprecate appears here with its date."),
                           TextStyle::Muted)),
      worst_(new QTreeWidget), sunsets_(new QTreeWidget) {
    QBoxLayout* cards = row();
    cards->setSpacing(12);
    cards->addWidget(makeTotals(), 36);
    cards->addWidget(makeWorst(), 45);
    cards->addWidget(makeSunsets(), 21);
    setLayout(cards);
    setFixedHeight(184);
}

QWidget* AttentionHead::makeTotals() {
    for (size_t i = 0; i < catalog::figureCount; ++i) {
        Tile* tile = tiles_.emplace_back(new Tile(catalog::figureLabel(Figure(i))));
        // A second click shows all rows again.
        connect(tile, &Tile::clicked, this, [this, i] {
            const catalog::Filter wanted = catalog::filterFor(Figure(i), filter_);
            emit filterChosen(wanted == filter_ ? catalog::withoutFigure(filter_) : wanted);
        });
    }
    connect(tiles_.emplace_back(new Tile(tr("Average score"))), &Tile::clicked, this,
            [this] { emit scoreChosen(catalog::filterFor(Figure::Contracts, filter_)); });
    auto* grid = new QGridLayout;
    const std::array places{0, 1, 4, 5, 6, 7, 2, 3};
    for (size_t i = 0; i < tiles_.size(); ++i)
        grid->addWidget(tiles_[i], places[i] / 4, places[i] % 4);
    scope_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QBoxLayout* content = column({scope_});
    content->addLayout(grid, 1);
    return headCard(content);
}

QWidget* AttentionHead::makeWorst() {
    QStringList headings{tr("Domain")};
    for (const Figure figure : worstFigures)
        headings << (figure == Figure::WithProblems ? tr("Problems") : catalog::figureLabel(figure));
    worst_->setHeaderLabels(headings << tr("Score"));
    worst_->setObjectName("worstDomains");
    worst_->setProperty("role", "dense");
    styleList(worst_, tr("The domains that need attention most"));
    worst_->setSelectionBehavior(QAbstractItemView::SelectItems);
    worst_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    worst_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    worst_->viewport()->setCursor(Qt::PointingHandCursor);
    worst_->header()->setStretchLastSection(false);
    for (int column = 1; column < headings.size(); ++column)
        worst_->setColumnWidth(column, std::max(60, fontMetrics().horizontalAdvance(headings[column]) + 28));
    worst_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (const auto signal : {&QTreeWidget::clicked, &QTreeWidget::activated})
        connect(worst_, signal, this, &AttentionHead::chooseWorst, Qt::QueuedConnection);
    return headCard(column({label(tr("Needs attention first"), TextStyle::Heading), worst_}));
}

QWidget* AttentionHead::makeSunsets() {
    QLabel* title = label(tr("Coming sunsets"), TextStyle::Heading);
    sunsets_->setObjectName("sunsets");
    styleList(sunsets_, title->text());
    sunsets_->setHeaderHidden(true);
    sunsets_->setItemDelegate(new TimelineDelegate(sunsets_));
    sunsets_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    noSunsets_->setAlignment(Qt::AlignTop);
    noSunsets_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    for (const auto signal : {&QTreeWidget::clicked, &QTreeWidget::activated})
        connect(sunsets_, signal, this, [this](const QModelIndex& index) {
            const catalog::Sunset sunset = attention_.sunsets.at(size_t(index.row()));
            emit sunsetChosen(sunset.contract->file, sunset.element);
        });
    return headCard(column({title, sunsets_, noSunsets_}));
}

void AttentionHead::present(const OverviewPtr& overview, const catalog::Filter& filter) {
    const bool isSameScope = overview == overview_ && catalog::withoutFigure(filter) == catalog::withoutFigure(filter_);
    overview_ = overview;
    filter_ = filter;
    if (!isSameScope) {
        attention_ = catalog::Attention::of(*overview, filter);
        showWorst();
        showSunsets();
    }
    showTotals();
}

void AttentionHead::showTotals() {
    const catalog::Figures& total = attention_.total;
    const QString where = filter_.domain ? domainTitle(*filter_.domain).simplified() : tr("All domains");
    const bool isNarrowed = catalog::withoutFigure(filter_) != catalog::Filter{.domain = filter_.domain};
    scope_->setText(isNarrowed ? tr("%1, as far as they match").arg(where) : where);
    for (size_t i = 0; i < catalog::figureCount; ++i)
        tiles_[i]->set(QLocale().toString(total[Figure(i)]), toneOfFigure(Figure(i), total[Figure(i)]),
                       catalog::filterFor(Figure(i), filter_) == filter_);
    tiles_.back()->set(total[Figure::Contracts] > 0 ? QString::number(total.score) : QString("–"), Tone::Neutral,
                       false);
}

void AttentionHead::showWorst() {
    worst_->clear();
    QList<QTreeWidgetItem*> items;
    for (const catalog::Figures& domain : attention_.domains) {
        auto* item = items.emplace_back(new QTreeWidgetItem({domainTitle(domain.domain).simplified()}));
        item->setIcon(0, domainIcon(domain.domain));
        int column = 1;
        for (const Figure figure : worstFigures) {
            item->setText(column, QLocale().toString(domain[figure]));
            if (const Tone tone = toneOfFigure(figure, domain[figure]); tone != Tone::Neutral)
                item->setIcon(column, toneIcon(tone));
            else
                item->setForeground(column, theme().colors().muted);
            ++column;
        }
        item->setText(column, domain[Figure::Contracts] > 0 ? QString::number(domain.score) : QString("–"));
    }
    worst_->addTopLevelItems(items);
}

void AttentionHead::chooseWorst(const QModelIndex& cell) {
    if (size_t(cell.row()) >= attention_.domains.size())
        return;
    catalog::Filter filter = catalog::withoutFigure(filter_);
    filter.domain = attention_.domains[size_t(cell.row())].domain;
    if (cell.column() > int(worstFigures.size()))
        emit scoreChosen(catalog::filterFor(Figure::Contracts, filter));
    else
        emit filterChosen(cell.column() == 0 ? filter : catalog::filterFor(worstFigures[cell.column() - 1], filter));
}

void AttentionHead::showSunsets() {
    sunsets_->clear();
    sunsets_->setVisible(!attention_.sunsets.empty());
    noSunsets_->setVisible(attention_.sunsets.empty());
    const QDate today = QDate::currentDate();
    for (const catalog::Sunset& sunset : attention_.sunsets) {
        const double span = double(std::max<qint64>(today.daysTo(attention_.sunsets.back().date), 90));
        const qint64 days = today.daysTo(sunset.date);
        const QString when = days > 0 ? tr("%1 left").arg(durationText(double(days) * 86400)) : tr("due");
        auto* item = new QTreeWidgetItem(
            sunsets_, {(sunset.element.isEmpty() ? sunset.contract->title() : sunset.element).simplified() + '\n' +
                       sunset.date.toString(Qt::ISODate) + "  ·  " + when});
        item->setData(0, Qt::UserRole, std::max(double(days), 0.0) / span);
    }
}

} // namespace mw::ui
