#include "widgets/common/theme.h"

#include "model/base/files.h"
#include "model/explore/picture.h"

#include <QApplication>
#include <QFontDatabase>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QProxyStyle>
#include <QRegularExpression>
#include <QStyleHints>
#include <QSvgRenderer>

#include <array>
#include <cmath>

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>
#endif

namespace mw::ui {
namespace {

/// Draws an icon at any size, in the colour that its tone has at that moment.
class TintedIcon : public QIconEngine {
public:
    TintedIcon(QString name, Tone tone) : name_(std::move(name)), tone_(tone) {}
    QIconEngine* clone() const override { return new TintedIcon(name_, tone_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        QFile file(":/icons/" + name_ + ".svg");
        if (!file.open(QIODevice::ReadOnly))
            return;
        const int side = std::min(rect.width(), rect.height());
        QSvgRenderer(file.readAll().replace("currentColor", colorFor(mode, state).name().toLatin1()))
            .render(painter, QRectF(rect.x() + (rect.width() - side) / 2.0, rect.y() + (rect.height() - side) / 2.0,
                                    side, side));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const QString key = name_ + colorFor(mode, state).name() + QString::number(size.width() * 4096 + size.height());
        QPixmap drawn;
        if (!QPixmapCache::find(key, &drawn) && !size.isEmpty()) {
            drawn = QPixmap(size);
            drawn.fill(Qt::transparent);
            QPainter painter(&drawn);
            paint(&painter, drawn.rect(), mode, state);
            painter.end();
            QPixmapCache::insert(key, drawn);
        }
        return drawn;
    }

private:
    QColor colorFor(QIcon::Mode mode, QIcon::State state) const {
        return mode == QIcon::Disabled
                   ? theme().colors().border
                   : theme().color(state == QIcon::On && tone_ == Tone::Neutral ? Tone::Accent : tone_);
    }
    QString name_;
    Tone tone_;
};

/// Scrolling a form or a list must not change the values that pass under the pointer.
class CalmStyle : public QProxyStyle {
public:
    CalmStyle() : QProxyStyle("Fusion") {}
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        return hint == SH_ComboBox_AllowWheelScrolling ? 0 : QProxyStyle::styleHint(hint, option, widget, data);
    }
};

bool systemIsDark(Theme* listener) {
    static const bool paletteIsDark = QApplication::palette().window().color().lightness() < 128;
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    static const auto connection = QObject::connect(
        QApplication::styleHints(), SIGNAL(colorSchemeChanged(Qt::ColorScheme)), listener, SLOT(followSystem()));
    if (const auto scheme = QApplication::styleHints()->colorScheme(); scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark;
#endif
#ifdef QT_DBUS_LIB
    if (qEnvironmentVariableIsSet("DBUS_SESSION_BUS_ADDRESS")) {
        const QString service = "org.freedesktop.portal.Desktop";
        const QString path = "/org/freedesktop/portal/desktop";
        const QString interface = "org.freedesktop.portal.Settings";
        [[maybe_unused]] static const bool listening = QDBusConnection::sessionBus().connect(
            service, path, interface, "SettingChanged", listener, SLOT(followSystem()));
        auto question = QDBusMessage::createMethodCall(service, path, interface, "Read");
        question << QString("org.freedesktop.appearance") << QString("color-scheme");
        const QDBusMessage reply = QDBusConnection::sessionBus().call(question, QDBus::Block, 250);
        QVariant answer = reply.arguments().value(0);
        while (answer.metaType() == QMetaType::fromType<QDBusVariant>())
            answer = answer.value<QDBusVariant>().variant();
        if (reply.type() == QDBusMessage::ReplyMessage && answer.toUInt() != 0)
            return answer.toUInt() == 1;
    }
#endif
    Q_UNUSED(listener)
    return paletteIsDark;
}

QPalette paletteOf(const Colors& colors) {
    QPalette palette(colors.surface, colors.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, colors.muted);
    }
    palette.setColor(QPalette::Base, colors.surface);
    palette.setColor(QPalette::AlternateBase, colors.window);
    palette.setColor(QPalette::ToolTipBase, colors.surface);
    palette.setColor(QPalette::Highlight, colors.selection);
    palette.setColor(QPalette::PlaceholderText, colors.muted);
    palette.setColor(QPalette::Link, colors.accent);
    palette.setColor(QPalette::Mid, colors.border);
    return palette;
}

} // namespace

Theme& Theme::instance() {
    static Theme only;
    return only;
}

void Theme::followSystem() {
    if (mode_ == Mode::System && systemIsDark(this) != dark_)
        apply(mode_);
}

void Theme::apply(Mode mode) {
    mode_ = mode;
    const bool systemDark = systemIsDark(this);
    dark_ = mode == Mode::System ? systemDark : mode == Mode::Dark;
    QString sheet = QString::fromUtf8(readFile(":/theme/theme.qss"));
    QHash<QString, QColor> named;
    for (const auto& match : QRegularExpression(R"(@(\w+) +(#\w+) (#\w+))").globalMatch(QString(sheet)))
        named.insert(match.captured(1), QColor(match.captured(dark_ ? 3 : 2)));
    for (auto color = named.cbegin(); color != named.cend(); ++color)
        sheet.replace('@' + color.key(), color->name());
    colors_ = {named["window"],  named["surface"], named["sunken"],   named["border"],    named["text"],
               named["muted"],   named["accent"],  named["onAccent"], named["selection"], named["good"],
               named["warning"], named["bad"],     named["lens"]};
    hues_.clear();
    for (int index = 0; index < explore::hueCount; ++index)
        hues_ << named[QString("hue%1").arg(QChar('A' + index))];

    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(new CalmStyle);
        QFont font = QApplication::font();
        if (QFontDatabase::hasFamily("Inter"))
            font.setFamily("Inter");
        font.setPointSizeF(std::max(font.pointSizeF() > 11.5 ? 0 : font.pointSizeF() - 1, 9.75));
        QApplication::setFont(font);
    }
    QApplication::setPalette(paletteOf(colors_));
    qApp->setStyleSheet(sheet);
    emit changed();
}

QColor Theme::color(Tone tone) const {
    return std::array{
        colors_.muted, colors_.accent, colors_.good, colors_.warning, colors_.bad, colors_.lens}[size_t(tone)];
}

QColor Theme::tint(Tone tone) const {
    const QColor ink = color(tone);
    const QColor paper = colors_.surface;
    const float share = dark_ ? 0.16F : 0.10F;
    return QColor::fromRgbF(std::lerp(paper.redF(), ink.redF(), share), std::lerp(paper.greenF(), ink.greenF(), share),
                            std::lerp(paper.blueF(), ink.blueF(), share));
}

QColor Theme::domainColor(const QString& domain) const {
    const MeshPtr mesh = mesh_.lock();
    return hue(mesh ? explore::usualHue(*mesh, domain) : -1);
}

QFont Theme::monospace() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(QApplication::font().pointSizeF() - 0.25);
    return font;
}

QIcon icon(const QString& name, Tone tone) {
    return QIcon(new TintedIcon(name, tone));
}

QIcon toneIcon(Tone tone) {
    return icon(std::array{"dash", "info", "check", "warning", "error", "personal"}[size_t(tone)], tone);
}

} // namespace mw::ui
