#include "model/code/text.h"

#include "model/sql/cursor.h"

namespace mw::code {

void Text::mark(qsizetype offset, int line) {
    if (marks_.empty() || marks_.back().line != line)
        marks_.push_back({offset, line});
}

int Text::lineAt(qsizetype offset) const {
    const auto next = std::ranges::upper_bound(marks_, offset, {}, &Mark::offset);
    return next == marks_.begin() ? 0 : std::prev(next)->line;
}

Text& Text::append(QStringView piece, int line) {
    mark(string_.size(), line);
    for (qsizetype end = piece.indexOf(u'\n'); end >= 0; end = piece.indexOf(u'\n', end + 1))
        mark(string_.size() + end + 1, ++line);
    return *this << piece;
}

Text& Text::appendAt(QStringView piece, int line) {
    mark(string_.size(), line);
    return *this << piece;
}

Text& Text::operator<<(QStringView glue) {
    string_ += glue;
    return *this;
}

Text& Text::operator<<(const Text& other) {
    for (const Mark& each : other.marks_)
        mark(string_.size() + each.offset, each.line);
    return *this << other.string_;
}

Text& Text::addStatement(const Text& statement) {
    if (!isEmpty() && !statement.isEmpty())
        *this << u"\n;\n";
    return *this << statement;
}

Text Text::mid(qsizetype start, qsizetype length) const {
    Text part;
    part.string_ = string_.mid(start, length);
    part.mark(0, lineAt(start));
    for (auto next = std::ranges::upper_bound(marks_, start, {}, &Mark::offset);
         next != marks_.end() && next->offset < start + part.string_.size(); ++next)
        part.mark(next->offset - start, next->line);
    return part;
}

Text Text::replaced(const QRegularExpression& pattern, const Replacer& replacer) const {
    Text result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(string_)) {
        result << mid(copied, match.capturedStart() - copied);
        result.appendAt(replacer(match), lineAt(match.capturedStart()));
        copied = match.capturedEnd();
    }
    return copied == 0 && result.isEmpty() ? *this : result << mid(copied);
}

Text Text::replaced(const QRegularExpression& pattern, const QString& replacement) const {
    return replaced(pattern, [&](const QRegularExpressionMatch&) { return replacement; });
}

QString quoted(const QString& name) {
    return u'`' + QString(name).replace(u'`', QLatin1String("``")) + u'`';
}

QString quoted(const QStringList& parts) {
    QStringList all;
    for (const QString& part : parts)
        all << (part.contains(sql::hole) ? QString(sql::hole) : quoted(part));
    return all.join(u'.');
}

QStringList partsOfName(const QString& written) {
    const sql::Tokens tokens = sql::tokensOf(written, sql::Dialect::any());
    return sql::Cursor(tokens).takeDottedName();
}

QString unknownFrom(const QString& madeFrom) {
    static const QRegularExpression noWord(R"(\W+)", QRegularExpression::UseUnicodePropertiesOption);
    QStringList words = madeFrom.split(noWord, Qt::SkipEmptyParts);
    words.removeDuplicates();
    return words.isEmpty() ? QString(sql::hole) : sql::hole + ('(' + words.join(u' ') + ')');
}

bool looksLikeSql(const QString& text) {
    static const QRegularExpression start(
        R"(\A(?:[\s(\x{E000}]++|--[^\n]*+|\{[{%#][^}]*+\}++|/\*(?:[^*]++|\*(?!/))*+\*/)*+(select|with|insert|create|merge|update|delete|declare|set|use|begin|copy|unload|drop|truncate|from)\b)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression source(R"(\b(from|using)\b)", QRegularExpression::CaseInsensitiveOption);
    return text.contains(start) && text.contains(source);
}

} // namespace mw::code
