#include "model/compat/mode.h"

#include "model/base/tr.h"

namespace mw::compat {

QString levelKey(Level level) {
    return QStringList{"none", "cosmetic", "safe", "risky", "breaking"}[int(level)];
}

QString levelLabel(Level level) {
    return QStringList{Tr::tr("No change"), Tr::tr("Cosmetic"), Tr::tr("Safe"), Tr::tr("Risky"),
                       Tr::tr("Breaking")}[int(level)];
}

const QStringList& Mode::keys() {
    static const QStringList all{
        "forward",         "backward",       "full", "none", "forward-transitive", "backward-transitive",
        "full-transitive", "none-transitive"};
    return all;
}

std::optional<Mode> Mode::parse(const QString& text) {
    // Schema registries spell these FULL_TRANSITIVE.
    const QString key = text.trimmed().toLower().replace('_', '-');
    if (!keys().contains(key))
        return {};
    const bool full = key.startsWith("full");
    return Mode{full || key.startsWith("forward"), full || key.startsWith("backward"), key.endsWith("-transitive")};
}

QString Mode::key() const {
    const int direction = forward == backward ? (forward ? 2 : 3) : int(backward);
    return keys()[direction + (transitive ? 4 : 0)];
}

Mode Mode::with(Mode other) const {
    return {forward || other.forward, backward || other.backward, transitive || other.transitive};
}

Level Mode::judge(Level whenForward, Level whenBackward) const {
    if (forward != backward)
        return forward ? whenForward : whenBackward;
    const Level worse = std::max(whenForward, whenBackward);
    return forward ? worse : std::min(worse, Level::Risky);
}

} // namespace mw::compat
