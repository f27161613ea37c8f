#pragma once

#include "model/mesh/mesh.h"

#include <QColor>
#include <QFont>
#include <QIcon>
#include <QObject>

namespace mw::ui {

/// Red, amber and green mean only verdicts, and always come with an icon or a word. Lens is for what a
/// picture points out without judging it: personal data, and cycles.
enum class Tone { Neutral, Accent, Good, Warning, Bad, Lens };

struct Colors {
    QColor window, surface, sunken, border, text, muted, accent, onAccent, selection, good, warning, bad, lens;
};

/// Colour, spacing and type for every view, from `resources/theme/`.
class Theme : public QObject {
    Q_OBJECT
public:
    enum class Mode { System, Light, Dark };
    static constexpr int gap = 8;
    static constexpr int margin = 16;
    static constexpr int radius = 6;

    static Theme& instance();
    /// Styles the whole application.
    void apply(Mode mode);
    Mode mode() const { return mode_; }
    bool isDark() const { return dark_; }
    const Colors& colors() const { return colors_; }

    QColor color(Tone tone) const;
    /// A background on which `color(tone)` is readable.
    QColor tint(Tone tone) const;
    /// One of `explore::hueCount`, no two of which look alike, and none like a verdict.
    QColor hue(int index) const { return hues_.value(index, colors_.muted); }
    /// The domain's usual hue.
    QColor domainColor(const QString& domain) const;
    void setMesh(const MeshPtr& mesh) { mesh_ = mesh; }
    static QFont monospace();

signals:
    void changed();

private slots:
    void followSystem();

private:
    Mode mode_ = Mode::Light;
    bool dark_ = false;
    Colors colors_;
    QList<QColor> hues_;
    std::weak_ptr<const Mesh> mesh_;
};

inline Theme& theme() {
    return Theme::instance();
}

/// `resources/icons/<name>.svg` (24 by 24, stroked in `currentColor`), in a colour that follows the theme.
QIcon icon(const QString& name, Tone tone = Tone::Neutral);
/// The tick, triangle, cross or dash that goes with a verdict's colour.
QIcon toneIcon(Tone tone);

} // namespace mw::ui
