#include "model/contract/column_comparison.h"

#include "model/base/tr.h"

#include <QRegularExpression>

namespace mw {
namespace {

/// What breaks each relation, in the order of Comparison.
const QStringList breakingOperators{"<>", "=", "<=", "<", ">=", ">"};

QString unquotedName(const QString& written) {
    return written.startsWith('"') ? written.mid(1).chopped(1).replace("\"\"", "\"") : written;
}

QString portableName(const QString& name) {
    static const QRegularExpression plain("^[a-z_][a-z0-9_]*$");
    static const QRegularExpression reserved(
        "^(all|and|as|case|check|column|default|desc|end|from|group|in|is|limit|not|"
        "null|offset|on|or|order|select|table|to|user|when|where|true|false)$");
    return name.contains(plain) && !name.contains(reserved) ? name : '"' + QString(name).replace('"', "\"\"") + '"';
}

} // namespace

std::optional<ColumnComparison> ColumnComparison::in(const QualityRule& rule) {
    static const QRegularExpression form(
        R"re(^SELECT count\(\*\) FROM \{object\} WHERE )re"
        R"re(([a-z_]\w*|"(?:[^"]|"")+") (<>|[<>]?=|[<>]) ([a-z_]\w*|"(?:[^"]|"")+")$)re");
    const QRegularExpressionMatch match = form.match(rule.query);
    const bool allowsNone = rule.thresholds.size() == 1 && rule.thresholds[0].comparison == Comparison::Equal &&
                            rule.thresholds[0].value == 0;
    if (rule.type != QualityType::Sql || !match.hasMatch() || !allowsNone)
        return std::nullopt;
    const ColumnComparison found{unquotedName(match.captured(1)),
                                 Comparison(breakingOperators.indexOf(match.captured(2))),
                                 unquotedName(match.captured(3))};
    // A bare `true` or `null` is no column.
    const bool namesColumns = (match.captured(1).startsWith('"') || portableName(found.left) == found.left) &&
                              (match.captured(3).startsWith('"') || portableName(found.right) == found.right);
    return namesColumns && !found.right.startsWith("current_") && !found.left.startsWith("current_")
               ? std::optional(found)
               : std::nullopt;
}

QString ColumnComparison::query() const {
    return query(portableName);
}

QString ColumnComparison::query(const std::function<QString(const QString& name)>& quoted) const {
    const auto written = [&](const QString& name) { return portableName(name) == name ? name : quoted(name); };
    return "SELECT count(*) FROM {object} WHERE " + written(left) + ' ' + breakingOperators.at(int(relation)) + ' ' +
           written(right);
}

QString ColumnComparison::wordsFor(Comparison relation) {
    return QStringList{Tr::tr("the same as"), Tr::tr("different from"), Tr::tr("more than"),
                       Tr::tr("at least"),    Tr::tr("less than"),      Tr::tr("at most")}
        .at(int(relation));
}

} // namespace mw
