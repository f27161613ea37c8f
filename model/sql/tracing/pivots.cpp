#include "model/sql/tracing/clauses.h"

namespace mw::sql {
namespace {

/// `(a, b)` or `a`
QStringList takeOneOrMoreNames(Cursor& tokens) {
    return tokens.peek().is("(") ? tokens.takeNameList() : QStringList(tokens.take().text());
}

/// Without the columns that these tokens name.
Relation remainingColumns(Context& context, const Scope& input, const Cursor& tokens) {
    Relation rest = input.star();
    for (const Token& token : tokens) {
        context.spend(std::ssize(rest.columns));
        if (token.isName())
            std::erase_if(rest.columns, [&](const Column& column) { return isSameName(column.name, token.content()); });
    }
    return rest;
}

bool isAtFor(const Cursor& at) {
    return at.peek().is("for");
}

/// `value FOR name IN (a, b AS 'B')`
Relation unpivot(Context& context, Cursor tokens, const Scope& input) {
    const QStringList values = takeOneOrMoreNames(tokens);
    tokens.accept("for");
    const QStringList labels = takeOneOrMoreNames(tokens);
    tokens.accept("in");
    const Cursor list = tokens.bracket();
    const Origins origins = readExpression(context, list, {input}).origins;
    Relation result = remainingColumns(context, input, list);
    for (const QString& name : labels + values)
        result.columns.push_back({name, origins, true});
    return result;
}

/// `sum(a) FOR b IN (...)`. It groups by all other columns.
Relation pivot(Context& context, Cursor tokens, const Scope& input) {
    const Cursor measures = tokens.takeUntil(isAtFor);
    tokens.take();
    const Cursor keys = tokens.takeUntil([](const Cursor& at) { return at.peek().is("in"); });
    tokens.take();
    if (const Cursor values = tokens.bracket(); startsQuery(values))
        context.use(readQuery(context, values, input).wholeRow(), -1, true);
    context.suspect(tokens);
    Origins origins = readExpression(context, measures, {input}).origins;
    origins.add(readExpression(context, keys, {input, Aliases::Hidden, true}).origins);
    Relation result = remainingColumns(context, input, {measures.begin(), keys.end()});
    context.use(result.wholeRow(), -1, true);
    result.addUnnamed(origins);
    return result;
}

bool isAtPivotClause(const Cursor& at) {
    return at.peek().isAnyOf({"on", "using", "group", "into", "order", "limit"}) && standsAsKeyword(at);
}

/// What follows the word, up to the next clause; nothing when the word is not there.
Cursor takeClause(Cursor& tokens, std::string_view word) {
    if (!tokens.accept(word))
        return {};
    tokens.accept("by");
    return tokens.takeUntil(isAtPivotClause);
}

/// `ON a, b INTO NAME label VALUE amount`
Relation unpivotQuery(Context& context, Cursor& tokens, const Scope& input) {
    const Cursor list = takeClause(tokens, "on");
    const Origins origins = readExpression(context, list, {input}).origins;
    Relation result = remainingColumns(context, input, list);
    QStringList names;
    for (const Token& token : takeClause(tokens, "into"))
        if (token.isName() && !token.isAnyOf({"name", "value", "values"}))
            names << token.text();
    for (const QString& name : names + QStringList{"name", "value"}.mid(0, names.size() < 2 ? 2 : 0))
        result.columns.push_back({name, origins, true});
    return result;
}

/// `ON a USING sum(b) GROUP BY c`. Without the last, it groups by all other columns.
Relation pivotQuery(Context& context, Cursor& tokens, const Scope& input) {
    const Token* start = tokens.begin();
    Origins origins = readExpression(context, takeClause(tokens, "on"), {input, Aliases::Hidden, true}).origins;
    Relation measures;
    readSelectList(context, takeClause(tokens, "using"), input, measures);
    origins.add(measures.wholeRow());
    Relation result;
    if (tokens.peek().is("group"))
        readSelectList(context, takeClause(tokens, "group"), input, result);
    else
        result = remainingColumns(context, input, {start, tokens.begin()});
    context.use(result.wholeRow(), -1, true);
    result.addUnnamed(origins);
    return result;
}

} // namespace

bool startsPivotQuery(Cursor tokens) {
    if (!tokens.acceptAny({"pivot", "unpivot"}) || tokens.takeUntil(isAtPivotClause).atEnd())
        return false;
    return tokens.peek().isAnyOf({"on", "using", "group"});
}

Relation readPivotQuery(Context& context, Cursor tokens, const Scope& outer) {
    const bool isUnpivot = tokens.take().is("unpivot");
    Scope input{.outer = &outer};
    readFrom(context, tokens.takeUntil(isAtPivotClause), input);
    Relation result = isUnpivot ? unpivotQuery(context, tokens, input) : pivotQuery(context, tokens, input);
    const Scope output{.outer = &outer, .sources = {{.relation = std::make_shared<const Relation>(result)}}};
    readExpression(context, takeClause(tokens, "order"), {output, Aliases::Hidden, true});
    takeClause(tokens, "limit");
    context.doubt(tokens);
    return result;
}

Relation readPivot(Context& context, bool isUnpivot, Cursor tokens, const Scope& input) {
    return isUnpivot ? unpivot(context, tokens, input) : pivot(context, tokens, input);
}

} // namespace mw::sql
