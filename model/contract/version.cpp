#include "model/contract/version.h"

#include <QRegularExpression>
#include <QStringList>

namespace mw {

QString bumpKey(Bump bump) {
    return bump == Bump::Major ? "major" : bump == Bump::Minor ? "minor" : bump == Bump::Patch ? "patch" : "none";
}

std::optional<Version> Version::parse(const QString& text) {
    static const QRegularExpression form(
        R"(^\s*[vV]?(\d{1,9})(?:\.(\d{1,9}))?(?:\.(\d{1,9}))?(?:-([0-9A-Za-z.-]+))?(?:\+[0-9A-Za-z.-]+)?\s*$)");
    const auto match = form.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    return Version{match.capturedView(1).toInt(), match.capturedView(2).toInt(), match.capturedView(3).toInt(),
                   match.captured(4)};
}

QString Version::text() const {
    return QString("%1.%2.%3").arg(major).arg(minor).arg(patch) + (preRelease.isEmpty() ? QString() : '-' + preRelease);
}

Version Version::raised(Bump bump) const {
    switch (bump) {
    case Bump::Major:
        return {major + 1, 0, 0};
    case Bump::Minor:
        return {major, minor + 1, 0};
    case Bump::Patch:
        return {major, minor, patch + 1};
    case Bump::None:
        break;
    }
    return *this;
}

std::strong_ordering Version::operator<=>(const Version& other) const {
    const auto numbers = [](const Version& v) { return std::tuple(v.major, v.minor, v.patch, v.preRelease.isEmpty()); };
    if (numbers(*this) != numbers(other) || preRelease == other.preRelease)
        return numbers(*this) <=> numbers(other);
    const QStringList ours = preRelease.split('.');
    const QStringList theirs = other.preRelease.split('.');
    for (qsizetype i = 0; i < std::min(ours.size(), theirs.size()); ++i) {
        bool oursCounts = false;
        bool theirsCounts = false;
        const qint64 a = ours[i].toLongLong(&oursCounts);
        const qint64 b = theirs[i].toLongLong(&theirsCounts);
        if (ours[i] != theirs[i])
            return std::tuple(!oursCounts, a, ours[i].compare(theirs[i])) <=> std::tuple(!theirsCounts, b, 0);
    }
    return ours.size() <=> theirs.size();
}

} // namespace mw
