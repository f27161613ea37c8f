#include "tests/widgets/lineage/explorer.h"

#include "model/base/error.h"

#include <QPaintEngine>
#include <QPainter>

#include <cmath>

namespace mw::test {
namespace {

class TextRecorder : public QPaintDevice, public QPaintEngine {
public:
    explicit TextRecorder(const QWidget& like) : QPaintEngine(AllFeatures), image_(like.size(), QImage::Format_Mono) {}
    std::vector<PaintedText> texts;

    QPaintEngine* paintEngine() const override { return const_cast<TextRecorder*>(this); }
    bool begin(QPaintDevice*) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState&) override {}
    void drawPixmap(const QRectF&, const QPixmap&, const QRectF&) override {}
    void drawPath(const QPainterPath&) override {}
    void drawPolygon(const QPointF*, int, PolygonDrawMode) override {}
    void drawTextItem(const QPointF& start, const QTextItem& item) override {
        const QTransform transform = painter()->combinedTransform();
        const double height = QFontMetricsF(item.font()).capHeight();
        texts.push_back({item.text(), QFontInfo(item.font()).pixelSize() * std::sqrt(std::abs(transform.determinant())),
                         transform.mapRect(QRectF(start.x(), start.y() - height, item.width(), height))
                             .adjusted(0.5, 0.5, -0.5, -0.5)});
    }

protected:
    int metric(PaintDeviceMetric wanted) const override {
        if (wanted == PdmWidth || wanted == PdmHeight)
            return wanted == PdmWidth ? image_.width() : image_.height();
        if (wanted == PdmDevicePixelRatio || wanted == PdmDevicePixelRatioScaled)
            return wanted == PdmDevicePixelRatio ? 1 : int(devicePixelRatioFScale());
        return wanted == PdmDepth ? 32 : image_.logicalDpiX();
    }

private:
    QImage image_;
};

} // namespace

std::vector<PaintedText> paintedTexts(QWidget& widget) {
    TextRecorder recorder(widget);
    widget.render(&recorder);
    return recorder.texts;
}

Explorer::Explorer(const QString& path, const QString& file, const QString& field) : Driver(path) {
    workspace().navigator().showPage(ui::Page::Lineage, file, field);
    answer();
}

const explore::Answer& Explorer::answer() {
    settle();
    REQUIRE(eventually([this] { return page().answer() != nullptr; }));
    QTest::qWait(1);
    return *page().answer();
}

const lineage::Card& Explorer::card(const QString& title) {
    answer();
    const auto found = std::ranges::find(diagram().cards, title, &lineage::Card::title);
    if (found == diagram().cards.end())
        throw Error("No card " + title + " in:\n" + painted());
    return *found;
}

void Explorer::find(const QString& text) {
    QWidget& search = widget("lineageSearch");
    search.setFocus();
    QTest::keyClicks(&search, text);
    QTest::keyClick(&search, Qt::Key_Return);
    answer();
}

void Explorer::clickAt(const QPointF& inDiagram) {
    QTest::mouseClick(canvas().viewport(), Qt::LeftButton, {}, canvas().toScreen(inDiagram).toPoint());
    answer();
}

void Explorer::clickCard(const QString& title, const QString& row) {
    const lineage::Card& wanted = card(title);
    const auto found = std::ranges::find(wanted.rows, row, &lineage::Row::text);
    REQUIRE((row.isEmpty() || found != wanted.rows.end()));
    clickAt({wanted.box.center().x(), wanted.rowY(row.isEmpty() ? -1 : int(found - wanted.rows.begin()))});
}

/// Without a consumer, the name of the producer.
void Explorer::clickCell(const QString& producer, const QString& consumer) {
    const auto& lines = matrix().drawn().matrix().lines;
    const auto lineOf = [&](const QString& title) {
        return title.isEmpty() ? -1
                               : int(std::ranges::find(lines, title, &explore::Matrix::Line::title) - lines.begin());
    };
    QTest::mouseClick(&matrix(), Qt::LeftButton, {},
                      matrix().drawn().boxOf({lineOf(consumer), lineOf(producer)}).center().toPoint());
    answer();
}

QWidget& Explorer::picture() {
    return answer().question.topic == explore::Topic::Domains ? matrix() : *canvas().viewport();
}

QString Explorer::painted() {
    QStringList lines;
    for (const PaintedText& each : paintedTexts(picture()))
        lines << each.text;
    return lines.join('\n');
}

QStringList Explorer::flaws() {
    QWidget& shown = picture();
    const std::vector<PaintedText> texts = paintedTexts(shown);
    QStringList found;
    if (texts.size() < 3)
        found << "hardly anything is painted";
    for (const PaintedText& each : texts) {
        if (each.size < 10.99)
            found << each.text + " is too small";
        if (!QRectF(shown.rect()).contains(each.box))
            found << each.text + " is cut off";
        for (const PaintedText* other = texts.data(); other != &each; ++other)
            if (other->box.intersects(each.box))
                found << each.text + " is on top of " + other->text;
    }
    if (answer().question.topic == explore::Topic::Domains)
        return found;
    for (const lineage::Card& each : diagram().cards) {
        if (each.step == 0 && !QRectF(shown.rect()).contains(canvas().toScreen(each.box.center())))
            found << each.title + " is out of sight";
        for (const lineage::Card* other = diagram().cards.data(); other != &each; ++other)
            if (other->box.intersects(each.box))
                found << each.title + " overlaps " + other->title;
    }
    return found;
}

} // namespace mw::test
