#pragma once

#include <QStringList>

#include <vector>

namespace mw::quality {

struct SqlToken {
    enum class Kind { End, Word, QuotedName, String, Number, Symbol };
    Kind kind = Kind::End;
    QString text;   ///< without its quotes
    QString source; ///< as written
    int offset = 0;
    bool spaceBefore = false;

    /// Whether this is the keyword (in any case) or the symbol.
    bool is(const char* word) const;
    bool isAnyOf(std::initializer_list<const char*> words) const;
    bool isName() const { return kind == Kind::Word || kind == Kind::QuotedName; }
};

/// Where SQL dialects disagree on what a token is.
struct SqlSyntax {
    bool backslashEscapes = false;
    bool bracketNames = false; ///< `[name]`
    bool hashComments = false;
};

/// The tokens of `sql` without its comments. Throws, with the position, at a quote or comment that is never closed.
std::vector<SqlToken> sqlTokens(const QString& sql, const SqlSyntax& syntax = {});

/// The tokens as one line of SQL.
QString sqlText(const std::vector<SqlToken>& tokens, size_t from, size_t to);

/// Such as "line 3, column 7".
QString positionText(const QString& text, qsizetype offset);

} // namespace mw::quality
