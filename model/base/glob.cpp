#include "model/base/glob.h"

namespace mw {
namespace {

QString globExpression(const QString& glob) {
    QString expression;
    for (qsizetype i = 0; i < glob.size(); ++i) {
        const QStringView rest = QStringView(glob).mid(i);
        if (rest.startsWith(u"**/")) {
            expression += "(?:.*/)?";
            i += 2;
        } else if (rest.startsWith(u"**")) {
            expression += ".*";
            ++i;
        } else if (glob[i] == '*') {
            expression += "[^/]*";
        } else if (glob[i] == '?') {
            expression += "[^/]";
        } else if (const qsizetype close = rest.indexOf(']', 2); glob[i] == '[' && close > 0) {
            expression += rest.left(close + 1).toString().replace("[!", "[^");
            i += close;
        } else {
            if (glob[i] == '\\')
                ++i;
            const qsizetype length = i < glob.size() && glob[i].isHighSurrogate() ? 2 : 1;
            expression += QRegularExpression::escape(glob.mid(i, length));
            i += length - 1;
        }
    }
    return expression;
}

qsizetype firstWildcard(const QString& pattern) {
    static const QRegularExpression wildcard(R"([*?\[])");
    return pattern.indexOf(wildcard);
}

} // namespace

Glob::Glob(const QString& pattern, Qt::CaseSensitivity sensitivity)
    : expression_(QRegularExpression::anchoredPattern(globExpression(pattern))) {
    if (sensitivity == Qt::CaseInsensitive)
        expression_.setPatternOptions(QRegularExpression::CaseInsensitiveOption);
}

bool Glob::matches(const QString& path) const {
    return expression_.isValid() && expression_.match(path).hasMatch();
}

bool Glob::hasWildcard(const QString& pattern) {
    return firstWildcard(pattern) >= 0;
}

QString Glob::fixedPart(const QString& pattern) {
    const qsizetype wildcard = firstWildcard(pattern);
    if (wildcard < 0)
        return pattern;
    return pattern.left(std::max<qsizetype>(pattern.lastIndexOf('/', wildcard), 0));
}

PathPatterns::PathPatterns(const QStringList& lines) {
    for (const QString& line : lines) {
        QString glob = line.trimmed();
        if (glob.isEmpty() || glob.startsWith('#'))
            continue;
        const bool takesBack = glob.startsWith('!');
        const bool foldersOnly = glob.endsWith('/');
        if (takesBack)
            glob.remove(0, 1);
        if (foldersOnly)
            glob.chop(1);
        if (!glob.contains('/'))
            glob.prepend("**/");
        else if (glob.startsWith('/'))
            glob.remove(0, 1);
        patterns_.push_back({Glob(glob), takesBack, foldersOnly});
    }
}

bool PathPatterns::match(const QString& path, bool isFolder) const {
    for (auto pattern = patterns_.rbegin(); pattern != patterns_.rend(); ++pattern)
        if ((isFolder || !pattern->foldersOnly) && pattern->glob.matches(path))
            return !pattern->takesBack;
    return false;
}

bool PathPatterns::cover(const QString& path) const {
    for (qsizetype slash = path.indexOf('/'); slash > 0; slash = path.indexOf('/', slash + 1))
        if (match(path.left(slash), true))
            return true;
    return match(path, false);
}

} // namespace mw
