#include "model/quality/sql/tokens.h"

#include "model/base/error.h"
#include "model/base/tr.h"

#include <algorithm>

namespace mw::quality {
namespace {

class SqlScanner {
public:
    SqlScanner(const QString& sql, const SqlSyntax& syntax) : sql_(sql), syntax_(syntax) {}

    SqlToken next() {
        const qsizetype before = at_;
        skipSpace();
        SqlToken token{.offset = int(at_), .spaceBefore = at_ > before};
        if (at_ >= sql_.size())
            return token;
        const QChar c = peek();
        if (c == '\'' || ((c == 'e' || c == 'E' || c == 'N') && peek(1) == '\'')) {
            at_ += c == '\'' ? 0 : 1;
            token.kind = SqlToken::Kind::String;
            token.text = quoted('\'', syntax_.backslashEscapes || c.toLower() == 'e');
        } else if (c == '"' || c == '`' || (c == '[' && syntax_.bracketNames && peek(1) != ']' && !peek(1).isDigit())) {
            token.kind = SqlToken::Kind::QuotedName;
            token.text = quoted(c == '[' ? QChar(']') : c, c == '"' && syntax_.backslashEscapes);
        } else if (const QString tag = dollarTag(); !tag.isEmpty()) {
            const qsizetype end = sql_.indexOf(tag, at_ + tag.size());
            if (end < 0)
                unclosed(at_);
            token.kind = SqlToken::Kind::String;
            token.text = sql_.mid(at_ + tag.size(), end - at_ - tag.size());
            at_ = end + tag.size();
        } else {
            token.kind = c.isDigit() ? number() : isWordPart(c) && c != '$' ? word() : symbol();
            token.text = sql_.mid(token.offset, at_ - token.offset);
        }
        token.source = sql_.mid(token.offset, at_ - token.offset);
        return token;
    }

private:
    QChar peek(int ahead = 0) const { return at_ + ahead < sql_.size() ? sql_[at_ + ahead] : QChar(); }
    static bool isWordPart(QChar c) {
        return c.isLetterOrNumber() || c == '_' || c == '$' || (c.unicode() > 127 && !c.isSpace());
    }
    [[noreturn]] void unclosed(qsizetype start) const {
        throw Error(Tr::tr("The quote or comment at %1 is never closed. Close it.").arg(positionText(sql_, start)));
    }

    void skipSpace() {
        while (at_ < sql_.size()) {
            if (peek().isSpace()) {
                ++at_;
            } else if ((peek() == '-' && peek(1) == '-') || (peek() == '#' && syntax_.hashComments)) {
                while (at_ < sql_.size() && peek() != '\n' && peek() != '\r')
                    ++at_;
            } else if (peek() == '/' && peek(1) == '*') {
                const qsizetype end = sql_.indexOf("*/", at_ + 2);
                if (end < 0)
                    unclosed(at_);
                at_ = end + 2;
            } else {
                return;
            }
        }
    }

    QString quoted(QChar close, bool escapes) {
        const qsizetype start = at_++;
        QString text;
        for (; at_ < sql_.size(); ++at_) {
            if (escapes && peek() == '\\') {
                ++at_;
                text += peek() == 'n' ? QChar('\n') : peek() == 't' ? QChar('\t') : peek();
            } else if (peek() != close) {
                text += peek();
            } else if (++at_; peek() == close) {
                text += close;
            } else {
                return text;
            }
        }
        unclosed(start);
    }

    QString dollarTag() const {
        if (peek() != '$')
            return {};
        int length = 1;
        while (peek(length).isLetter() || peek(length) == '_')
            ++length;
        return peek(length) == '$' ? sql_.mid(at_, length + 1) : QString();
    }

    SqlToken::Kind number() {
        while (peek().isDigit() || peek() == '.')
            ++at_;
        const int sign = peek(1) == '+' || peek(1) == '-' ? 1 : 0;
        if (peek().toLower() == 'e' && peek(1 + sign).isDigit())
            for (at_ += 1 + sign; peek().isDigit();)
                ++at_;
        return SqlToken::Kind::Number;
    }
    SqlToken::Kind word() {
        while (isWordPart(peek()))
            ++at_;
        return SqlToken::Kind::Word;
    }
    SqlToken::Kind symbol() {
        ++at_;
        return SqlToken::Kind::Symbol;
    }

    const QString& sql_;
    SqlSyntax syntax_;
    qsizetype at_ = 0;
};

} // namespace

bool SqlToken::is(const char* word) const {
    return (kind == Kind::Word || kind == Kind::Symbol) && text.compare(QLatin1String(word), Qt::CaseInsensitive) == 0;
}

bool SqlToken::isAnyOf(std::initializer_list<const char*> words) const {
    return std::ranges::any_of(words, [this](const char* word) { return is(word); });
}

std::vector<SqlToken> sqlTokens(const QString& sql, const SqlSyntax& syntax) {
    std::vector<SqlToken> tokens;
    SqlScanner scanner(sql, syntax);
    for (SqlToken token = scanner.next(); token.kind != SqlToken::Kind::End; token = scanner.next())
        tokens.push_back(token);
    return tokens;
}

QString sqlText(const std::vector<SqlToken>& tokens, size_t from, size_t to) {
    QString text;
    for (size_t i = from; i < to; ++i)
        text += (tokens[i].spaceBefore && i > from ? " " : "") + tokens[i].source;
    return text;
}

QString positionText(const QString& text, qsizetype offset) {
    const QStringView before = QStringView(text).left(offset);
    return Tr::tr("line %1, column %2").arg(before.count(u'\n') + 1).arg(before.size() - before.lastIndexOf(u'\n'));
}

} // namespace mw::quality
