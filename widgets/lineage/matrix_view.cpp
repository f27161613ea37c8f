#include "widgets/lineage/matrix_view.h"

#include "widgets/common/parts.h"

#include <QHeaderView>
#include <QPainter>

namespace mw::ui {

namespace {

/// Under a style sheet that has sort arrows, Qt 6.4 draws a vertical header without its text.
class ProducerHeader : public QHeaderView {
public:
    explicit ProducerHeader(QWidget* parent) : QHeaderView(Qt::Vertical, parent) {}

protected:
    void paintSection(QPainter* painter, const QRect& box, int section) const override {
        const Colors& colors = theme().colors();
        painter->fillRect(box, colors.surface);
        painter->fillRect(box.left(), box.bottom(), box.width(), 1, colors.border);
        painter->setPen(colors.muted);
        painter->drawText(box.adjusted(10, 0, 0, 0), Qt::AlignVCenter,
                          model()->headerData(section, Qt::Vertical).toString());
    }
};

} // namespace

MatrixView::MatrixView() {
    setVerticalHeader(new ProducerHeader(this));
    setObjectName("domainMatrix");
    setAccessibleName(tr("Producers in rows, consumers in columns"));
    setEditTriggers(NoEditTriggers);
    setSelectionMode(SingleSelection);
    horizontalHeader()->setDefaultSectionSize(104);
    verticalHeader()->setDefaultSectionSize(44);
    const auto choose = [this](int producer, int consumer) {
        if (item(producer, consumer))
            emit pairChosen(matrix_.domains[producer], matrix_.domains[consumer]);
    };
    connect(this, &QTableWidget::cellClicked, this, choose);
    connect(this, &QTableWidget::cellActivated, this, choose);
    connect(&theme(), &Theme::changed, this, &MatrixView::fill);
}

void MatrixView::setMatrix(const lineage::DomainMatrix& matrix) {
    matrix_ = matrix;
    fill();
}

void MatrixView::fill() {
    QStringList producers, consumers;
    for (const QString& domain : matrix_.domains) {
        producers << tr("from %1").arg(lineage::domainTitle(domain));
        consumers << tr("to %1").arg(lineage::domainTitle(domain));
    }
    clear();
    setRowCount(int(producers.size()));
    setColumnCount(int(consumers.size()));
    setVerticalHeaderLabels(producers);
    setHorizontalHeaderLabels(consumers);
    int most = 1;
    for (const auto& [pair, count] : matrix_.counts)
        most = std::max(most, count);
    for (const auto& [pair, count] : matrix_.counts) {
        auto* cell = new QTableWidgetItem(QString::number(count));
        QColor shade = pair.first == pair.second ? theme().colors().muted : theme().colors().accent;
        shade.setAlphaF(0.1F + 0.4F * float(count) / float(most));
        cell->setBackground(shade);
        cell->setTextAlignment(Qt::AlignCenter);
        cell->setToolTip(plainToolTip(tr("Dependencies of %1 on %2: %3")
                                          .arg(lineage::domainTitle(matrix_.domains[pair.second]),
                                               lineage::domainTitle(matrix_.domains[pair.first]), cell->text())));
        setItem(pair.first, pair.second, cell);
    }
}

} // namespace mw::ui
