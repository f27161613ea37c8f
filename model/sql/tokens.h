#pragma once

#include "model/sql/dialect.h"
#include "model/sql/words.h"

#include <string_view>
#include <vector>

namespace mw::sql {

/// Stands for text that is not known, such as what a macro gives. It may be part of a name. A bracket right after it
/// holds what that text was made from.
constexpr QChar hole(0xE000);

/// It points into the text that it was read from, and must not outlive that.
struct Token {
    enum class Kind : quint8 { End, Word, QuotedName, String, Number, Symbol, Hole };
    Kind kind = Kind::End;
    bool spaceBefore = false;
    bool hasEscapes = false;
    bool isClosed = true;   ///< of a quote or an opening bracket
    quint8 quoteLength = 0; ///< of the closing quote
    quint8 contentStart = 0;
    quint16 roles = 0;
    int offset = 0;
    int inside = 0; ///< how many tokens an opening bracket holds
    QStringView source;

    /// Without its quotes and escapes.
    QString text() const;
    /// Between its quotes, as written.
    QStringView content() const { return source.mid(contentStart).chopped(quoteLength); }
    /// Whether this is the symbol, or the keyword in any case. `word` is in lower case.
    bool is(std::string_view word) const {
        return size_t(source.size()) == word.size() && (kind == Kind::Word || kind == Kind::Symbol) && spells(word);
    }
    bool isAnyOf(std::initializer_list<std::string_view> words) const;
    bool has(Role role) const { return (roles & quint16(role)) != 0; }
    bool isName() const { return kind == Kind::Word || kind == Kind::QuotedName; }
    bool isString() const { return kind == Kind::String; }
    bool opensBracket() const { return is("(") || is("[") || is("{"); }

private:
    bool spells(std::string_view word) const;
};
using Tokens = std::vector<Token>;

/// The tokens without the comments; each symbol is one character. What is never closed goes on to the end of the text,
/// or for a bracket to the next semicolon. `offset` is added to every position.
Tokens tokensOf(QStringView text, const Dialect& dialect, int offset = 0);
/// Tokens point into the text, so it must outlive them.
Tokens tokensOf(QString&& text, const Dialect& dialect, int offset = 0) = delete;
/// The same, but throws, with the position, at a quote or comment that is never closed.
Tokens wholeTokensOf(QStringView text, const Dialect& dialect);

/// The tokens as one line of SQL.
QString joined(const Tokens& tokens);
/// Such as "line 3, column 7".
QString positionText(QStringView text, qsizetype offset);

} // namespace mw::sql
