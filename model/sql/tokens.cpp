#include "model/sql/tokens.h"

#include "model/base/error.h"
#include "model/base/tr.h"

#include <algorithm>

namespace mw::sql {
namespace {

bool isAsciiDigit(QChar c) {
    return c >= u'0' && c <= u'9';
}

bool isWordPart(QChar c) {
    const char16_t code = c.unicode();
    if (code > 127)
        return !c.isSpace();
    return ((code | 0x20U) >= 'a' && (code | 0x20U) <= 'z') || code == '_' || code == '$' || isAsciiDigit(c);
}

class Scanner {
public:
    Scanner(QStringView text, const Dialect& dialect, bool escapes)
        : text_(text), dialect_(dialect), escapes_(escapes) {}

    Tokens scan(int offset) {
        tokens_.reserve(size_t(text_.size() / 6));
        for (bool isSpaced = skipSpace(); at_ < text_.size(); isSpaced = skipSpace()) {
            const qsizetype start = at_;
            Token token{.spaceBefore = isSpaced, .offset = int(start) + offset};
            read(token);
            token.source = text_.sliced(start, at_ - start);
            if (token.kind == Token::Kind::Word && token.source.contains(hole))
                token.kind = Token::Kind::Hole;
            else if (token.kind == Token::Kind::Word)
                token.roles = rolesOf(token.source);
            tokens_.push_back(token);
        }
        return std::move(tokens_);
    }

    /// Where a quote or comment starts that is never closed; -1 when none does.
    qsizetype unclosed = -1;
    bool metQuoteAfterBackslash = false;

private:
    QChar peek(qsizetype ahead = 0) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : QChar(); }
    bool isAt(QStringView piece) const { return text_.sliced(at_).startsWith(piece); }
    bool guesses() const { return dialect_.has(Dialect::Guessing); }

    bool startsLineComment() const {
        if (peek() == u'-')
            return peek(1) == u'-';
        if (peek() == u'#')
            return dialect_.has(Dialect::HashComments) || (guesses() && (peek(1).isSpace() || peek(1) == u'#'));
        // In DuckDB it divides, and is then seldom far from both its neighbours.
        const bool standsApart =
            at_ < 2 || text_[at_ - 1] == u'\n' || text_[at_ - 2].isSpace() || text_[at_ - 2] == u',';
        return peek() == u'/' && peek(1) == u'/' &&
               (dialect_.has(Dialect::SlashComments) || (guesses() && standsApart));
    }

    void skipBlockComment() {
        const qsizetype start = at_;
        int depth = 0;
        while (at_ < text_.size()) {
            const bool opens =
                peek() == u'/' && peek(1) == u'*' && (depth == 0 || dialect_.has(Dialect::NestedComments));
            const bool closes = peek() == u'*' && peek(1) == u'/';
            at_ += opens || closes ? 2 : 1;
            depth += opens ? 1 : 0;
            if (closes && --depth == 0)
                return;
        }
        // What follows may be code that is still being written.
        unclosed = start;
        at_ = start + 2;
        hasOpenComment_ = true;
    }

    bool skipSpace() {
        const qsizetype before = at_;
        while (at_ < text_.size()) {
            if (peek().isSpace()) {
                ++at_;
            } else if (startsLineComment()) {
                while (at_ < text_.size() && peek() != u'\n' && peek() != u'\r')
                    ++at_;
            } else if (peek() == u'/' && peek(1) == u'*' && !hasOpenComment_) {
                skipBlockComment();
            } else {
                break;
            }
        }
        return at_ > before;
    }

    void read(Token& token) {
        const QChar c = peek();
        if (isAsciiDigit(c))
            readNumber(token);
        else if (startsString(0))
            readString(token, 0);
        else if (startsString(1) && QStringView(u"eEnNrR").contains(c))
            readString(token, 1);
        else if (c == u'"' || c == u'`')
            readQuoted(token, Token::Kind::QuotedName, 1, text_.sliced(at_, 1));
        else if (c == u'[' && startsBracketName())
            readQuoted(token, Token::Kind::QuotedName, 1, u"]");
        else if (const QStringView tag = c == u'$' ? dollarTag() : QStringView(); !tag.isEmpty())
            readQuoted(token, Token::Kind::String, tag.size(), tag);
        else if ((isWordPart(c) && c != u'$') || startsTemporaryName())
            readWord(token);
        else
            readSymbol(token);
    }

    bool startsString(int ahead) const {
        return peek(ahead) == u'\'' || (peek(ahead) == u'"' && dialect_.has(Dialect::DoubleQuotedStrings));
    }

    bool startsTemporaryName() const {
        return peek() == u'#' && (dialect_.has(Dialect::BracketNames) || guesses()) &&
               (peek(1).isLetter() || peek(1) == u'#' || peek(1) == u'_');
    }

    bool startsBracketName() const {
        if (dialect_.has(Dialect::BracketNames))
            return peek(1) != u']' && !(isAsciiDigit(peek(1)) && peek(2) == u']');
        const QChar before = at_ > 0 ? text_[at_ - 1] : QChar();
        if (!guesses() || isWordPart(before) || QStringView(u")]\">").contains(before) || isAsciiDigit(peek(1)))
            return false;
        qsizetype length = 1;
        while (length < 130 && (isWordPart(peek(length)) || QStringView(u" -/%#").contains(peek(length))))
            ++length;
        return length > 1 && peek(length) == u']';
    }

    QStringView dollarTag() const {
        qsizetype length = 1;
        while (length < 64 && (peek(length).isLetter() || peek(length) == u'_'))
            ++length;
        return peek(length) == u'$' ? text_.sliced(at_, length + 1) : QStringView();
    }

    void readString(Token& token, int prefix) {
        const QChar letter = prefix > 0 ? peek().toLower() : QChar();
        const QChar quote = peek(prefix);
        const bool isTriple =
            dialect_.has(Dialect::TripleQuotes) && peek(prefix + 1) == quote && peek(prefix + 2) == quote;
        const int length = isTriple ? 3 : 1;
        token.hasEscapes = letter == u'e' || (escapes_ && (letter != u'r' || dialect_.has(Dialect::TripleQuotes)));
        readQuoted(token, Token::Kind::String, prefix + length, text_.sliced(at_ + prefix, length));
    }

    void readQuoted(Token& token, Token::Kind kind, qsizetype opening, QStringView closing) {
        const qsizetype start = at_;
        token.kind = kind;
        token.contentStart = quint8(opening);
        for (at_ += opening; at_ < text_.size(); ++at_) {
            if (peek() == u'\\') {
                metQuoteAfterBackslash = metQuoteAfterBackslash || (peek(1) == u'\'' && isWordPart(peek(2)));
                at_ += token.hasEscapes ? 1 : 0;
            } else if (peek() == closing.front() && isAt(closing)) {
                at_ += closing.size();
                const bool isDoubled = closing.size() == 1 && peek() == closing.front();
                if (!isDoubled) {
                    token.quoteLength = quint8(closing.size());
                    return;
                }
            }
        }
        at_ = text_.size();
        token.isClosed = false;
        unclosed = start;
    }

    void readNumber(Token& token) {
        token.kind = Token::Kind::Number;
        while (isAsciiDigit(peek()) || (peek() == u'.' && !peek(1).isLetter()))
            ++at_;
        const int sign = peek(1) == u'+' || peek(1) == u'-' ? 1 : 0;
        if (peek().toLower() == u'e' && isAsciiDigit(peek(1 + sign)))
            for (at_ += 1 + sign; isAsciiDigit(peek());)
                ++at_;
    }

    void readWord(Token& token) {
        token.kind = Token::Kind::Word;
        while (peek() == u'#')
            ++at_;
        while (at_ < text_.size() && isWordPart(text_[at_]))
            ++at_;
    }

    void readSymbol(Token& token) {
        token.kind = Token::Kind::Symbol;
        ++at_;
    }

    QStringView text_;
    const Dialect& dialect_;
    bool escapes_;
    qsizetype at_ = 0;
    bool hasOpenComment_ = false;
    Tokens tokens_;
};

void pairBrackets(Tokens& tokens) {
    std::vector<size_t> open;
    const auto closeInnermost = [&](size_t at, bool isClosed) {
        tokens[open.back()].inside = int(at - open.back() - 1);
        tokens[open.back()].isClosed = isClosed;
        open.pop_back();
    };
    for (size_t at = 0; at < tokens.size(); ++at) {
        const Token& token = tokens[at];
        if (token.kind != Token::Kind::Symbol)
            continue;
        if (token.opensBracket())
            open.push_back(at);
        else if (!open.empty() && (token.is(")") || token.is("]") || token.is("}")))
            closeInnermost(at, true);
        while (token.is(";") && !open.empty())
            closeInnermost(at, false);
    }
    while (!open.empty())
        closeInnermost(tokens.size(), false);
}

/// The character that the escape stands for whose letter is at `at`, which moves on to the escape's end.
QChar unescaped(QStringView written, qsizetype& at) {
    constexpr qsizetype digits = 4;
    if (written[at] == u'u' && at + digits < written.size()) {
        bool isCode = false;
        const ushort code = written.sliced(at + 1, digits).toUShort(&isCode, 16);
        at += isCode ? digits : 0;
        return isCode ? QChar(code) : written[at];
    }
    const qsizetype letter = QStringView(u"ntr").indexOf(written[at]);
    return letter < 0 ? written[at] : QStringView(u"\n\t\r")[letter];
}

Tokens scanned(QStringView text, const Dialect& dialect, int offset, qsizetype& unclosed) {
    Scanner scanner(text, dialect, dialect.has(Dialect::BackslashEscapes));
    Tokens tokens = scanner.scan(offset);
    unclosed = scanner.unclosed;
    if (dialect.has(Dialect::Guessing) && (unclosed >= 0 || scanner.metQuoteAfterBackslash)) {
        Scanner escaping(text, dialect, true);
        if (Tokens other = escaping.scan(offset); escaping.unclosed < 0) {
            tokens = std::move(other);
            unclosed = -1;
        }
    }
    pairBrackets(tokens);
    return tokens;
}

} // namespace

QString Token::text() const {
    const QStringView written = content();
    const bool mayDouble = quoteLength == 1 && written.contains(source.back());
    if (!mayDouble && !(hasEscapes && written.contains(u'\\')))
        return written.toString();
    QString text;
    for (qsizetype i = 0; i < written.size(); ++i) {
        const bool isEscape = hasEscapes && written[i] == u'\\' && i + 1 < written.size();
        if (isEscape || (mayDouble && written[i] == source.back() && i + 1 < written.size()))
            ++i;
        text += isEscape ? unescaped(written, i) : written[i];
    }
    return text;
}

bool Token::spells(std::string_view word) const {
    for (size_t i = 0; i < word.size(); ++i) {
        const char16_t c = source[qsizetype(i)].unicode();
        if ((c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c) != word[i])
            return false;
    }
    return true;
}

bool Token::isAnyOf(std::initializer_list<std::string_view> words) const {
    return std::ranges::any_of(words, [this](std::string_view word) { return is(word); });
}

Tokens tokensOf(QStringView text, const Dialect& dialect, int offset) {
    qsizetype unclosed = -1;
    return scanned(text, dialect, offset, unclosed);
}

Tokens wholeTokensOf(QStringView text, const Dialect& dialect) {
    qsizetype unclosed = -1;
    Tokens tokens = scanned(text, dialect, 0, unclosed);
    if (unclosed >= 0)
        throw Error(Tr::tr("The quote or comment at %1 is never closed. Close it.").arg(positionText(text, unclosed)));
    return tokens;
}

QString joined(const Tokens& tokens) {
    QString text;
    for (const Token& token : tokens) {
        if (token.spaceBefore && !text.isEmpty())
            text += u' ';
        text += token.source;
    }
    return text;
}

QString positionText(QStringView text, qsizetype offset) {
    const QStringView before = text.left(offset);
    return Tr::tr("line %1, column %2").arg(before.count(u'\n') + 1).arg(before.size() - before.lastIndexOf(u'\n'));
}

} // namespace mw::sql
