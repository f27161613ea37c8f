#pragma once

#include <QRegularExpression>

#include <vector>

namespace mw {

/// A pattern for a whole path. `*`, `?` and `[ab]` stay within one name, `**` crosses folders, and a backslash takes
/// the next character as it is. A malformed pattern matches nothing.
class Glob {
public:
    explicit Glob(const QString& pattern, Qt::CaseSensitivity sensitivity = Qt::CaseSensitive);
    bool matches(const QString& path) const;

    static bool hasWildcard(const QString& pattern);
    /// The folders before the first wildcard, without a last slash; the pattern itself when it has none.
    static QString fixedPart(const QString& pattern);

private:
    QRegularExpression expression_;
};

/// Patterns as `exclude` takes them: one without a slash matches at any depth, a last slash asks for a folder, `!`
/// takes a match back, and the last one that matches decides.
class PathPatterns {
public:
    explicit PathPatterns(const QStringList& lines);
    /// Whether they match the file, or any folder above it.
    bool cover(const QString& path) const;

private:
    struct Pattern {
        Glob glob;
        bool takesBack;
        bool foldersOnly;
    };
    bool match(const QString& path, bool isFolder) const;

    std::vector<Pattern> patterns_;
};

} // namespace mw
