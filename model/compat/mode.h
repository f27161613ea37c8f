#pragma once

#include <QStringList>

#include <optional>

namespace mw::compat {

/// From best to worst.
enum class Level { None, Cosmetic, Safe, Risky, Breaking };
/// `none`, `cosmetic`, `safe`, `risky` or `breaking`, in every language.
QString levelKey(Level level);
QString levelLabel(Level level);

/// Whom a new version must keep working.
struct Mode {
    bool forward = true;     ///< today's consumers can read tomorrow's data
    bool backward = false;   ///< old data satisfies the new contract
    bool transitive = false; ///< against every version of the same major

    static std::optional<Mode> parse(const QString& text);
    /// Every spelling, the default first.
    static const QStringList& keys();
    QString key() const;
    /// The mode that demands everything that either does.
    Mode with(Mode other) const;
    Level judge(Level whenForward, Level whenBackward) const;
    bool operator==(const Mode&) const = default;
};

} // namespace mw::compat
