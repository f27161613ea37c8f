#pragma once

#include "model/exchange/shape/shape.h"
#include "model/quality/sql/tokens.h"

namespace mw::exchange {

/// A stretch of a SQL script's tokens, read from the front.
class DdlCursor {
public:
    using Token = quality::SqlToken;
    struct Script {
        QString path, text;
        std::vector<Token> tokens;
    };
    DdlCursor(const Script& script, size_t from, size_t to) : script_(&script), at_(from), end_(to) {}

    bool atEnd() const { return at_ >= end_; }
    const Token& peek(size_t ahead = 0) const;
    const Token& take();
    /// Takes the words if they are all there, in this order.
    bool accept(std::initializer_list<const char*> words);
    bool accept(const char* word) { return accept({word}); }
    /// Takes one token, or a whole bracket.
    void skip();
    /// Takes a bracket and gives what is in it. Throws when there is none, or it is never closed.
    DdlCursor bracket();
    /// The rest, cut at the separators that are outside all brackets.
    std::vector<DdlCursor> split(const char* separator) const;

    QString name();
    /// The parts of `a.b.c`.
    QStringList qualifiedName();
    /// The first name of each entry of a bracket.
    QStringList nameList();
    /// A text in either kind of quotes.
    QString text();
    /// The rest as SQL, with names in the standard's quotes.
    QString rest() const;
    /// Throws the message with the position of the next token.
    [[noreturn]] void fail(const QString& message) const;

private:
    const Script* script_;
    size_t at_, end_;
};

/// Reads a column's type, nested or not, in any dialect.
Field readDdlType(DdlCursor& cursor, const QString& dialect, int depth = 0);
/// Reads BigQuery's `OPTIONS (...)` and gives its description.
QString readDdlOptions(DdlCursor& cursor);

/// Adds a CHECK constraint: as allowed values, limits or a pattern where it is one of these, else as a SQL rule.
void addCheckConstraint(Entity& entity, const DdlCursor& condition, const QString& name);

} // namespace mw::exchange
