#include "widgets/lineage/canvas/scene_painter.h"

#include "model/base/tr.h"
#include "model/report/diagram_text.h"
#include "widgets/common/lists.h"
#include "widgets/common/parts.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

#include <cmath>

namespace mw::ui {
namespace {

using lineage::Card;
using lineage::Link;

/// Mixed in advance, as opaque colours draw quicker and export alike everywhere.
QColor blend(const QColor& back, const QColor& front, double share) {
    const auto mix = [&](int a, int b) { return int(a + (b - a) * share); };
    return {mix(back.red(), front.red()), mix(back.green(), front.green()), mix(back.blue(), front.blue())};
}

void writeElided(QPainter& painter, const QRectF& box, const QString& text, const QFont& font, const QColor& color,
                 Qt::Alignment side = Qt::AlignLeft) {
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(box, int(side | Qt::AlignVCenter) | Qt::TextSingleLine,
                     QFontMetricsF(font).elidedText(text, Qt::ElideRight, box.width()));
}

QColor hueOf(const Card& card) {
    return card.domain.isEmpty() ? theme().colors().muted : theme().domainColor(card.domain);
}

} // namespace

ScenePainter::ScenePainter(report::ScenePtr scene, const QFont& font)
    : scene_(std::move(scene)), title_(font), small_(font) {
    title_.setPixelSize(13);
    title_.setWeight(QFont::DemiBold);
    small_.setPixelSize(11);
    // Hinted text changes its width with the zoom, and would overrun its card.
    for (QFont* scaled : {&title_, &small_})
        scaled->setHintingPreference(QFont::PreferNoHinting);
    for (const Link& link : scene_->diagram.links) {
        QPainterPath& path = paths_.emplace_back(link.curve.front());
        for (size_t i = 1; i + 2 < link.curve.size(); i += 3)
            path.cubicTo(link.curve[i], link.curve[i + 1], link.curve[i + 2]);
    }
}

QRectF ScenePainter::handleOf(const Card& card, bool downstream) {
    const int count = downstream ? card.moreDownstream : card.moreUpstream;
    if (count == 0)
        return {};
    const double width = 17 + 7 * double(QString::number(count).size());
    return {downstream ? card.box.right() - 7 : card.box.left() + 7 - width, card.box.top() + Card::headHeight - 21,
            width, 17};
}

QPen ScenePainter::penOf(const Link& link) {
    const Colors& colors = theme().colors();
    QColor color = link.lit ? colors.accent
                   : link.inCycle
                       ? colors.warning
                       : blend(colors.window, colors.muted, link.style == Link::Style::Publishes ? 0.35 : 0.8);
    if (link.dimmed)
        color = blend(colors.window, color, 0.3);
    const double width = link.weight > 0                        ? std::min(7.0, 1 + std::log2(link.weight))
                         : link.style == Link::Style::Publishes ? 3
                         : link.lit                             ? 1.8
                                                                : 1.2;
    QPen pen(color, width, Qt::SolidLine, Qt::FlatCap);
    const QList<qreal> dashes[] = {{}, {1.3, 2.2}, {5, 3.5}, {8, 2.5, 1.5, 2.5}, {}};
    if (!dashes[int(link.style)].isEmpty())
        pen.setDashPattern(dashes[int(link.style)]);
    return pen;
}

void ScenePainter::paint(QPainter& painter, const QRectF& area, double zoom) const {
    const lineage::Diagram& diagram = scene_->diagram;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(area, theme().colors().window);
    const QRectF near = area.adjusted(-48, -16, 48, 16);
    for (const lineage::Group& group : diagram.groups)
        if (group.box.intersects(near))
            paintGroup(painter, group);
    for (const bool lit : {false, true})
        for (int i = 0; i < int(paths_.size()); ++i)
            if (diagram.links[i].lit == lit && paths_[i].controlPointRect().adjusted(-1, -1, 1, 1).intersects(near))
                paintLink(painter, i, zoom);
    for (const Card& card : diagram.cards)
        if (card.box.intersects(near))
            paintCard(painter, card, zoom);
}

void ScenePainter::paintGroup(QPainter& painter, const lineage::Group& group) const {
    const QColor hue = theme().domainColor(group.domain);
    const Colors& colors = theme().colors();
    painter.setPen(Qt::NoPen);
    painter.setBrush(blend(colors.window, hue, 0.09));
    painter.drawRoundedRect(group.box, 12, 12);
    QFont font = small_;
    font.setWeight(QFont::DemiBold);
    writeElided(painter, {group.box.left() + 14, group.box.top() + 4, group.box.width() - 28, 20}, group.domain, font,
                blend(hue, colors.text, 0.35));
}

void ScenePainter::paintLink(QPainter& painter, int index, double zoom) const {
    const Link& link = scene_->diagram.links[index];
    QPen pen = penOf(link);
    if (zoom < 0.4 && link.weight == 0) {
        // A hairline is many times quicker, and a dash could not be seen.
        painter.strokePath(paths_[index], QPen(pen.color(), 0));
        return;
    }
    painter.strokePath(paths_[index], pen);
    const QPointF tip = link.curve.back();
    const double back = link.curve[link.curve.size() - 2].x() > tip.x() ? 1 : -1;
    const double size = 3.2 + pen.widthF() / 2;
    painter.setPen(link.style == Link::Style::ForeignKey ? QPen(pen.color(), 1.2) : QPen(Qt::NoPen));
    painter.setBrush(link.style == Link::Style::ForeignKey ? theme().colors().window : pen.color());
    if (link.style == Link::Style::ForeignKey)
        painter.drawEllipse(tip + QPointF(back * 4, 0), 3.5, 3.5);
    else if (link.style != Link::Style::Publishes)
        painter.drawPolygon(
            QPolygonF{tip, tip + QPointF(back * 2 * size, -size), tip + QPointF(back * 2 * size, size)});
    if (link.weight == 0 && (!link.inCycle || link.dimmed || link.from == link.to))
        return;
    const QString text = link.weight > 0 ? QString::number(link.weight) : Tr::tr("cycle");
    QRectF pill(0, 0, QFontMetricsF(small_).horizontalAdvance(text) + 12, 17);
    pill.moveCenter(paths_[index].pointAtPercent(back > 0 ? 0.35 : 0.5));
    paintPill(painter, pill, text, link.inCycle ? theme().colors().warning : theme().colors().text,
              theme().colors().surface);
}

void ScenePainter::paintPill(QPainter& painter, const QRectF& box, const QString& text, const QColor& ink,
                             const QColor& fill) const {
    painter.setPen(QPen(blend(fill, ink, 0.3), 1));
    painter.setBrush(fill);
    painter.drawRoundedRect(box, box.height() / 2, box.height() / 2);
    writeElided(painter, box, text, small_, ink, Qt::AlignHCenter);
}

void ScenePainter::paintCard(QPainter& painter, const Card& card, double zoom) const {
    const Colors& colors = theme().colors();
    const auto mark = scene_->marks.find(card.key);
    const bool marked = mark != scene_->marks.end();
    painter.setOpacity(card.dimmed ? 0.4 : 1);
    QPen edge(marked ? theme().color(toneOf(mark->level))
                     : blend(colors.border, card.kind == Card::Kind::External ? colors.muted : hueOf(card), 0.45),
              marked ? 1.6 : 1);
    edge.setStyle(card.kind == Card::Kind::External ? Qt::DashLine : Qt::SolidLine);
    painter.setPen(edge);
    painter.setBrush(card.kind == Card::Kind::External || card.kind == Card::Kind::Product
                         ? blend(colors.surface, colors.window, 0.7)
                         : colors.surface);
    if (card.kind == Card::Kind::Fold)
        for (const double step : {6.0, 3.0})
            painter.drawRoundedRect(card.box.translated(step, step), 8, 8);
    const double radius = card.kind == Card::Kind::Consumer ? 16 : 8;
    painter.drawRoundedRect(card.box, radius, radius);
    if (zoom >= 0.22 && zoom < 0.5 && scene_->diagram.grouped) {
        // From afar only the name can be read, so it gets the whole card.
        if (marked) {
            painter.setBrush(blend(colors.surface, theme().color(toneOf(mark->level)), 0.3));
            painter.drawRoundedRect(card.box, radius, radius);
            const QRect corner(int(card.box.right()) - 22, int(card.box.top()) - 20, 36, 36);
            painter.setBrush(colors.surface);
            painter.drawEllipse(corner);
            toneIcon(toneOf(mark->level)).paint(&painter, corner.adjusted(4, 4, -4, -4));
        }
        QFont font = title_;
        font.setPixelSize(23);
        painter.setFont(font);
        painter.setPen(colors.text);
        painter.drawText(card.box.adjusted(6, 0, -6, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         QFontMetricsF(font).elidedText(card.title, Qt::ElideRight, 1.6 * card.width()));
    } else if (zoom < 0.3) {
        painter.fillRect(
            QRectF(card.box.left() + 14, card.box.top() + 22, std::min(188.0, 8.0 * double(card.title.size())), 16),
            marked ? theme().color(toneOf(mark->level)) : blend(colors.surface, hueOf(card), 0.7));
    } else {
        paintHead(painter, card);
        paintRows(painter, card);
        for (const bool down : {false, true})
            if (const QRectF handle = handleOf(card, down); !handle.isNull())
                paintPill(painter, handle, QString("+%1").arg(down ? card.moreDownstream : card.moreUpstream),
                          colors.accent, colors.surface);
        if (marked) {
            const double width = QFontMetricsF(small_).horizontalAdvance(mark->word()) + 16;
            paintPill(painter, {card.box.right() - width - 10, card.box.top() - 9, width, 17}, mark->word(),
                      theme().color(toneOf(mark->level)),
                      blend(colors.surface, theme().color(toneOf(mark->level)), 0.12));
        }
    }
    painter.setOpacity(1);
}

void ScenePainter::paintHead(QPainter& painter, const Card& card) const {
    const Colors& colors = theme().colors();
    const Asset* asset = card.node < 0 ? nullptr : scene_->graph().node(card.node).asset();
    const QString name = asset                             ? assetIcon(*asset)
                         : card.kind == Card::Kind::Domain ? "domain"
                         : card.kind == Card::Kind::Fold   ? "graph-fold"
                                                           : "graph-external";
    const QPointF corner = card.box.topLeft();
    painter.setPen(Qt::NoPen);
    painter.setBrush(blend(colors.surface, hueOf(card), 0.2));
    painter.drawRoundedRect(QRectF(corner + QPointF(10, 10), QSizeF(24, 24)), 6, 6);
    const auto drawIcon = [&](const QIcon& picture, const QPointF& at, double size) {
        // Drawn from a larger picture, so that it stays sharp when zoomed in or printed.
        const QPixmap pixmap = picture.pixmap(QSize(int(size), int(size)),
                                              std::clamp(std::ceil(painter.deviceTransform().m11()), 2.0, 4.0));
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawPixmap(QRectF(at, QSizeF(size, size)), pixmap, pixmap.rect());
    };
    drawIcon(icon(name), corner + QPointF(14, 14), 16);
    const double room = card.width() - 50;
    writeElided(painter, {corner + QPointF(42, 7), QSizeF(room, 18)}, card.title, title_, colors.text);
    writeElided(painter, {corner + QPointF(42, 25), QSizeF(room, 15)}, card.detail, small_, colors.muted);
    double taken = 0;
    if (const auto last = scene_->quality.find(card.key); last != scene_->quality.end()) {
        const Tone tones[] = {Tone::Good, Tone::Bad, Tone::Warning};
        const Tone tone = last->stale ? Tone::Neutral : tones[int(last->outcome)];
        const QString word = last->stale ? Tr::tr("stale") : quality::outcomeLabel(last->outcome).toLower();
        taken = QFontMetricsF(small_).horizontalAdvance(word) + 20;
        drawIcon(toneIcon(tone), corner + QPointF(42 + room - taken, 41), 13);
        writeElided(painter, {corner + QPointF(40, 40), QSizeF(room - 2, 15)}, word, small_, theme().color(tone),
                    Qt::AlignRight);
    }
    writeElided(painter, {corner + QPointF(42, 40), QSizeF(room - taken, 15)}, card.state, small_, colors.muted);
}

void ScenePainter::paintRows(QPainter& painter, const Card& card) const {
    const Colors& colors = theme().colors();
    const auto mark = scene_->marks.find(card.key);
    const bool anyLit = std::ranges::any_of(card.rows, &lineage::Row::lit);
    if (!card.rows.empty())
        painter.fillRect(QRectF(card.box.left() + 1, card.box.top() + Card::headHeight, card.width() - 2, 1),
                         colors.border);
    for (int i = 0; i < int(card.rows.size()); ++i) {
        const lineage::Row& row = card.rows[i];
        const QRectF line(card.box.left() + 1, card.rowY(i) - Card::rowHeight / 2, card.width() - 2, Card::rowHeight);
        const bool marked =
            mark != scene_->marks.end() &&
            (row.removed || (row.slot >= 0 && mark->fields.contains(scene_->graph().fieldName(row.slot))));
        if (marked || row.lit)
            painter.fillRect(line, marked ? blend(colors.surface, theme().color(toneOf(mark->level)), 0.18)
                                          : colors.selection);
        QFont font = small_;
        font.setPixelSize(row.depth == 0 ? 11 : 12);
        font.setWeight(row.depth == 0 || row.lit ? QFont::DemiBold : QFont::Normal);
        font.setStrikeOut(row.removed);
        const double typeWidth = row.type.isEmpty() ? 0 : QFontMetricsF(small_).horizontalAdvance(row.type) + 6;
        const QColor ink = row.lit || (row.slot < 0 && !row.removed) ? colors.accent
                           : row.depth == 0 || anyLit                ? colors.muted
                                                                     : colors.text;
        writeElided(painter, line.adjusted(10 + 6 * row.depth, 0, -10 - typeWidth, 0), row.text, font, ink);
        writeElided(painter, line.adjusted(10, 0, -10, 0), row.type, small_, colors.muted, Qt::AlignRight);
    }
}

QByteArray exportScene(const report::ScenePtr& scene, PictureFormat format, const QFont& font) {
    if (format == PictureFormat::Dot || format == PictureFormat::Mermaid)
        return format == PictureFormat::Dot ? report::diagramDot(scene->diagram)
                                            : report::diagramMermaid(scene->diagram);
    const QRectF bounds = scene->diagram.bounds;
    const auto drawOn = [&](QPaintDevice& device, double scale) {
        QPainter painter(&device);
        painter.scale(scale, scale);
        painter.translate(-bounds.topLeft());
        ScenePainter(scene, font).paint(painter, bounds);
    };
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    const double longest = std::max(bounds.width(), bounds.height());
    if (format == PictureFormat::Svg) {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setSize(bounds.size().toSize());
        svg.setViewBox(QRectF({}, bounds.size()));
        svg.setTitle(Tr::tr("Lineage"));
        drawOn(svg, 1);
    } else if (format == PictureFormat::Pdf) {
        // PDF readers open pages of up to 200 inches.
        const double scale = std::min(1.0, 14000 / longest);
        QPdfWriter pdf(&buffer);
        pdf.setResolution(72);
        pdf.setPageSize(QPageSize(bounds.size() * scale, QPageSize::Point, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        drawOn(pdf, scale);
    } else {
        const double scale = std::min({2.0, 30000 / longest, std::sqrt(1e8 / (bounds.width() * bounds.height()))});
        QImage image((bounds.size() * scale).toSize(), QImage::Format_RGB32);
        image.fill(theme().colors().window);
        drawOn(image, scale);
        image.save(&buffer, "PNG");
    }
    return buffer.data();
}

} // namespace mw::ui
