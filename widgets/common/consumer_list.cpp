#include "widgets/common/consumer_list.h"

#include "widgets/common/parts.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace mw::ui {

using lineage::Consumer;

class ConsumerList::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;
    std::vector<Consumer> consumers;

    void replace(std::vector<Consumer> fresh) {
        beginResetModel();
        consumers = std::move(fresh);
        endResetModel();
    }
    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : int(consumers.size()); }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : int(headings_.size()); }
    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != Qt::AccessibleTextRole))
            return {};
        const QStringList cells = lineage::consumerCells(consumers[index.row()]);
        if (role == Qt::DisplayRole)
            return cells[index.column()];
        QStringList lines;
        for (qsizetype i = 0; i < cells.size(); ++i)
            if (!cells[i].isEmpty())
                lines << headings_[i] + ": " + cells[i];
        return role == Qt::ToolTipRole ? plainToolTip(lines.join('\n')) : lines.join(". ");
    }

private:
    QStringList headings_ = lineage::consumerHeadings();
};

class ConsumerList::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(ConsumerList* list) : QStyledItemDelegate(list), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return {100, list_->rowHeight()}; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Consumer& consumer = list_->consumers()[index.row()];
        const Colors& colors = theme().colors();
        const bool spared = consumer.effect == Consumer::Effect::Unaffected;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state & (QStyle::State_Selected | QStyle::State_MouseOver))
            painter->fillRect(option.rect, option.state & QStyle::State_Selected ? colors.selection : colors.window);
        QRect line(option.rect.x() + 26, option.rect.y() + 5, option.rect.width() - 36, option.fontMetrics.height());
        painter->setPen(QPen(theme().domainColor(consumer.domain), 1.5));
        painter->setBrush(consumer.effect == Consumer::Effect::Certain ? painter->pen().brush() : QBrush());
        painter->drawEllipse(QPointF(line.x() - 12, line.center().y() + 1), 3.5, 3.5);

        const auto write = [&](const QString& text, const QFont& font, const QColor& color, int room,
                               Qt::Alignment side = Qt::AlignLeft) {
            painter->setFont(font);
            painter->setPen(color);
            painter->drawText(line, int(side | Qt::AlignVCenter) | Qt::TextSingleLine,
                              QFontMetrics(font).elidedText(text, Qt::ElideRight, room));
        };
        QFont small = option.font;
        small.setPixelSize(12);
        QFont strong = option.font;
        // A product that only passes the data on is not among those counted.
        const bool isQuiet = spared || !consumer.counts;
        strong.setWeight(isQuiet ? QFont::Normal : QFont::DemiBold);
        QString standing = lineage::effectLabel(consumer.effect);
        if (list_->detail_ == Detail::Full && !consumer.path.isEmpty())
            standing += " · " + ConsumerList::tr("%n hop(s)", nullptr, consumer.distance);
        write(standing, small, consumer.effect == Consumer::Effect::Certain && !isQuiet ? colors.accent : colors.muted,
              line.width(), Qt::AlignRight);
        write(consumer.title, strong, isQuiet ? colors.muted : colors.text,
              line.width() - QFontMetrics(small).horizontalAdvance(standing) - 8);

        const bool full = list_->detail_ == Detail::Full;
        const QString note = consumer.note();
        const QString reading =
            consumer.fields.isEmpty() && note.isEmpty() ? fieldless(consumer) : briefly(consumer.fields);
        const QString place = consumer.codePlace();
        for (QStringList parts :
             {QStringList{consumer.kindLabel, consumer.domain, consumer.owner, full ? consumer.contact : QString()},
              QStringList{note, place.isEmpty() ? reading : QString()}}) {
            parts.removeAll(QString());
            line.translate(0, line.height());
            write(parts.join(" · "), small, colors.muted, line.width());
        }
        // The end of a path says most.
        const int room = line.width() - (note.isEmpty() ? 0 : QFontMetrics(small).horizontalAdvance(note) + 8);
        write(QFontMetrics(small).elidedText(place, Qt::ElideLeft, room), small, colors.accent, room,
              note.isEmpty() ? Qt::AlignLeft : Qt::AlignRight);
        painter->restore();
    }

private:
    /// Names an object once for a run of its fields.
    static QString briefly(const QStringList& fields) {
        QStringList parts;
        QString object;
        for (const QString& field : fields)
            parts << (field.contains('.') && std::exchange(object, field.section('.', 0, 0)) == field.section('.', 0, 0)
                          ? field.section('.', 1)
                          : field);
        return parts.join(", ");
    }

    static QString fieldless(const Consumer& consumer) {
        if (consumer.effect == Consumer::Effect::Unaffected)
            return ConsumerList::tr("Its declared fields are untouched");
        return consumer.counts ? ConsumerList::tr("Takes its input as a whole") : ConsumerList::tr("Passes it on");
    }

    ConsumerList* list_;
};

ConsumerList::ConsumerList(Detail detail) : model_(new Model(this)), detail_(detail) {
    setAccessibleName(tr("Consumers"));
    setModel(model_);
    setItemDelegate(new Delegate(this));
    setUniformItemSizes(true);
    setMouseTracking(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
        if (index.isValid())
            emit chosen(Consumer(consumers()[index.row()]));
    });
    connect(this, detail == Detail::Brief ? &QListView::clicked : &QListView::activated, this,
            [this](const QModelIndex& index) { emit opened(Consumer(consumers()[index.row()])); });
}

void ConsumerList::setConsumers(std::vector<Consumer> consumers) {
    model_->replace(std::move(consumers));
}

const std::vector<Consumer>& ConsumerList::consumers() const {
    return model_->consumers;
}

int ConsumerList::rowHeight() const {
    return 3 * fontMetrics().height() + 10;
}

} // namespace mw::ui
