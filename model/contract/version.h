#pragma once

#include <QString>

#include <compare>
#include <optional>

namespace mw {

enum class Bump { None, Patch, Minor, Major };
/// `none`, `patch`, `minor` or `major`, in every language.
QString bumpKey(Bump bump);

/// A semantic version. Reading is lenient: `v2`, `1.10` and `1.0.0-rc.1` all work.
struct Version {
    int major = 0;
    int minor = 0;
    int patch = 0;
    QString preRelease;

    static std::optional<Version> parse(const QString& text);
    QString text() const;
    Version raised(Bump bump) const;
    bool operator==(const Version&) const = default;
    std::strong_ordering operator<=>(const Version& other) const;
};

} // namespace mw
