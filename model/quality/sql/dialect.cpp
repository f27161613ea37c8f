#include "model/quality/sql/dialect.h"

#include "model/base/tr.h"
#include "model/quality/results/errors.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace mw::quality {
namespace {

/// The glob that accepts just what a pattern does, for codes of one short shape such as `^[A-Z]{2}-\d{4}$`.
std::optional<QString> globFor(const QString& pattern) {
    static const QRegularExpression piece(
        R"(\G(?:([\w :/#@,-])|\\([./-])|(\\d|\[(?:0-9|a-[fz]|A-[FZ]|\w(?!-))+\]))(?:\{(\d\d?)\})?)");
    if (!pattern.startsWith('^') || !pattern.endsWith('$'))
        return std::nullopt;
    const QString inner = pattern.mid(1).chopped(1);
    QString glob;
    qsizetype read = 0;
    for (const QRegularExpressionMatch& match : piece.globalMatch(inner)) {
        const QString one = match.captured(1) + match.captured(2) + match.captured(3).replace("\\d", "[0-9]");
        glob += one.repeated(match.hasCaptured(4) ? match.captured(4).toInt() : 1);
        read = match.capturedEnd();
    }
    return read == inner.size() && glob.size() <= 100 ? std::optional(glob) : std::nullopt;
}

} // namespace

QString SqlForm::operator()(const QString& first, const QString& second, const QString& third) const {
    if (!text)
        throw Unsupported(Tr::tr("This engine cannot check this. Export the data to a file and check that."));
    QString sql;
    for (const char* c = text; *c; ++c) {
        if (*c == '%' && c[1] >= '1' && c[1] <= '3') {
            ++c;
            sql += *c == '1' ? first : *c == '2' ? second : third;
        } else {
            sql += QLatin1Char(*c);
        }
    }
    return sql;
}

QString Dialect::literal(const QString& content) const {
    QString written = syntax.literal(content).remove(QChar(0));
    // Spark fills in variables even within quotes.
    return syntax.has(sql::Dialect::BackslashEscapes) ? written.replace("${", "$\\u007b") : written;
}

bool Dialect::canMatch(const QString& pattern) const {
    static const QRegularExpression beyondRe2(R"(\(\?[=!<>]|\\[1-9k]|\{\d*,?\d{4,}|[*+?}]\+)");
    static const QRegularExpression beyondPosix(R"(\\[pPk]|\(\?<[^=!]|\{\d*,?(\d{4,}|[3-9]\d\d|2[6-9]\d|25[6-9]))");
    return regex == Regex::Java || !pattern.contains(regex == Regex::Re2 ? beyondRe2 : beyondPosix);
}

QString Dialect::contains(const QString& expression, const QString& pattern) const {
    if (!canMatch(pattern))
        throw Unsupported(Tr::tr("The regular expressions of %1 cannot run this pattern. Export the data to a file "
                                 "and check that.")
                              .arg(name));
    if (const std::optional<QString> glob = matchesGlob ? globFor(pattern) : std::nullopt)
        return matchesGlob(expression, literal(*glob));
    return matches(expression, literal(translatePattern(pattern, regex)));
}

QString translatePattern(const QString& pattern, Dialect::Regex target) {
    const bool posix = target == Dialect::Regex::Posix;
    QString result;
    bool inClass = false;
    for (qsizetype i = 0; i < pattern.size(); ++i) {
        const QChar c = pattern[i];
        if (c == '\\' && i + 1 < pattern.size()) {
            const QChar escaped = pattern[++i];
            if (escaped == 'u' && !posix && pattern.mid(i + 1, 1) == "{") {
                result += "\\x";
            } else if (escaped == 'u' && !posix) {
                result += "\\x{" + pattern.mid(i + 1, 4) + '}';
                i += 4;
            } else if (posix && !inClass && escaped.toLower() == 'b') {
                result += escaped == 'b' ? "\\y" : "\\Y";
            } else if (posix && (escaped == 'd' || escaped == 'w')) {
                // PostgreSQL's own classes take in every script; ECMA-262's are ASCII.
                const QString members = escaped == 'd' ? "0-9" : "A-Za-z0-9_";
                result += inClass ? members : '[' + members + ']';
            } else {
                result += QString(c) + escaped;
            }
        } else if (c == '$' && !inClass && target == Dialect::Regex::Java) {
            result += "\\z"; // There, $ also matches before a last line break.
        } else if (c == '.' && !inClass && posix) {
            result += "[^\\n]";
        } else if (c == '[' && inClass && pattern.mid(i + 1, 1) != ":") {
            result += "\\[";
        } else {
            inClass = c == '[' || (inClass && c != ']');
            result += c;
        }
    }
    return result;
}

QString numberLiteral(double value) {
    if (!std::isfinite(value))
        throw Error(Tr::tr("A limit is not a finite number. Write a number."));
    const bool plain = value == 0 || (std::abs(value) < 1e18 && std::abs(value) > 1e-12);
    return QString::number(value, plain ? 'f' : 'e', QLocale::FloatingPointShortest);
}

} // namespace mw::quality
