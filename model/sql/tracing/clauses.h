#pragma once

#include "model/sql/tracing/scope.h"

/// The parts of `trace`. Each notes in the context what it reads.
namespace mw::sql {

/// Where an expression stands.
struct Position {
    const Scope& scope;
    Aliases aliases = Aliases::Hidden;
    bool decidesRows = false;
};

struct Expression {
    Origins origins;
    bool isComputed = false;
    /// The name that it has without an alias; empty when none.
    QString name;
    /// The last word, when that is no part of the expression.
    QString alias;
    /// Outside all brackets there is text that is not known, which may hold further expressions.
    bool hasHole = false;
};

/// One expression, or several with commas between them.
Expression readExpression(Context& context, Cursor tokens, const Position& position);
/// When the tokens are one piece of text of which nothing is known, it may name any column. Gives those.
Origins readWildText(Context& context, const Cursor& tokens, const Position& position);
/// What stands in the bracket of a call.
Origins readArguments(Context& context, const Token& function, const Cursor& arguments, const Position& position);
/// What stands in the bracket after OVER.
Origins readWindow(Context& context, Cursor tokens, const Position& position);

/// Whether the tokens are a query, in any number of brackets.
bool startsQuery(Cursor tokens);
/// A query, or a change with its WITH.
Relation readQuery(Context& context, Cursor tokens, const Scope& outer);
/// One SELECT, without set operations.
Relation readSelect(Context& context, Cursor tokens, const Scope& outer);
/// `left` with each query that follows the operator, as in `UNION ALL (...), (...)`.
Relation readSetOperation(Context& context, Relation left, Cursor tokens, const Scope& outer);
bool isAtPipe(const Cursor& tokens);
/// A query with steps that start with `|>`.
Relation readPipe(Context& context, const Cursor& tokens, const Scope& outer);
/// Adds to `result`, which the scope sees as it grows.
void readSelectList(Context& context, const Cursor& tokens, const Scope& scope, Relation& result);
/// Adds its sources to the scope.
void readFrom(Context& context, Cursor tokens, Scope& scope);
/// Joins further sources to all that the scope has.
void readJoins(Context& context, Cursor tokens, Scope& scope);
/// One table, subquery or function, with its alias.
void readSource(Context& context, Cursor& tokens, Scope& scope, bool isLateral);
/// Replaces the relation by what the bracket after PIVOT or UNPIVOT makes of it.
Relation readPivot(Context& context, bool isUnpivot, Cursor tokens, const Scope& input);
/// DuckDB's `PIVOT table ON ...` and `UNPIVOT table ON ...`.
bool startsPivotQuery(Cursor tokens);
Relation readPivotQuery(Context& context, Cursor tokens, const Scope& outer);

bool startsChange(const Cursor& tokens);
/// INSERT, UPDATE, DELETE or MERGE. It sets the statement's target, and gives the columns that are written.
Relation readChange(Context& context, Cursor tokens, const Scope& outer);

/// Whether the word here is a keyword, and not a name after `.`, `:`, `@` or AS.
bool standsAsKeyword(const Cursor& tokens);

} // namespace mw::sql
