#include "model/sql/tracing/clauses.h"
#include "model/sql/types.h"

// Which arguments of a call are no columns.
namespace mw::sql {
namespace {

bool isDatePartAlone(const Cursor& argument) {
    const bool isWeekFromDay = argument.peek().is("week") && argument.peek(1).is("(");
    return argument.peek().has(Role::DatePart) && (argument.size() == 1 || isWeekFromDay);
}

void dropDatePart(std::vector<Cursor>& arguments, const Token& function, const Dialect& dialect) {
    if (function.is("extract")) {
        arguments.front().takeUntil([](const Cursor& at) { return at.peek().is("from"); });
        if (!arguments.front().accept("from"))
            arguments.erase(arguments.begin());
        return;
    }
    // With two arguments, these take two dates, or a date and a number.
    if (arguments.size() < (function.isAnyOf({"datediff", "date_diff", "date_add", "dateadd", "timediff"}) ? 3 : 2))
        return;
    const bool mayBeFirst = !dialect.has(Dialect::DatePartsLast) && !function.is("last_day");
    if (mayBeFirst && isDatePartAlone(arguments.front()))
        arguments.erase(arguments.begin());
    else if (!(mayBeFirst && arguments.front().peek().isString()))
        arguments.erase(std::remove_if(arguments.begin() + 1, arguments.end(), isDatePartAlone), arguments.end());
}

/// SQL Server has the type first, and MySQL last.
void dropType(std::vector<Cursor>& arguments, const Dialect& dialect) {
    const auto isType = [](const Cursor& argument) {
        return PhysicalType::parse(argument.peek().text()).family != PhysicalType::Family::Unknown;
    };
    if (arguments.size() < 2)
        return;
    const bool isLast = dialect.has(Dialect::HashComments) || (!isType(arguments[0]) && isType(arguments[1]));
    if (isLast || isType(arguments[0]))
        arguments.erase(arguments.begin() + (isLast ? 1 : 0));
}

/// Takes `x ->`, `(x, y) ->` or `lambda x:`, and gives the variables.
QStringList takeLambdaHead(Cursor& argument, const Position& position, const Dialect& dialect) {
    Cursor rest = argument;
    if (rest.peek().is("lambda") && rest.peek(1).isName()) {
        rest.take();
        QStringList variables;
        for (const Token& token : rest.takeUntil([](const Cursor& at) { return at.peek().is(":"); }))
            variables << token.text();
        rest.take();
        argument = rest;
        return variables;
    }
    if (!dialect.has(Dialect::Lambdas) || (!rest.peek().isName() && !rest.peek().is("(")))
        return {};
    const QStringList variables = rest.peek().is("(") ? rest.takeNameList() : QStringList(rest.take().text());
    if (rest.peek().isName() && rest.peek(1).is("-"))
        rest.take(); // Snowflake lets a variable have a type.
    if (variables.isEmpty() || !rest.isAt("-", ">") || rest.peek(2).is(">"))
        return {};
    // The same arrow takes a key out of JSON.
    const bool leadsToKey = rest.peek(2).isString() || rest.peek(2).kind == Token::Kind::Number;
    const auto isVariable = [&](const Token& token) {
        return token.isName() && isSameName(token.text(), variables[0]);
    };
    const bool isUsedAgain = std::any_of(rest.begin() + 2, rest.end(), isVariable);
    if (leadsToKey && variables.size() == 1 && (!isUsedAgain || !position.scope.suspectsFor(variables[0]).isEmpty()))
        return {};
    argument = {rest.begin() + 2, rest.end()};
    return variables;
}

void dropParameterName(Cursor& argument) {
    const Cursor rest(argument.begin() + std::min<qsizetype>(1, argument.size()), argument.end());
    if (argument.peek().isName() && (rest.isAt("=", ">") || rest.isAt(":", "=")))
        argument = {argument.begin() + 3, argument.end()};
}

Origins readArgument(Context& context, Cursor argument, const Position& position) {
    dropParameterName(argument);
    if (startsQuery(argument) && !argument.peek().is("("))
        return readQuery(context, argument, position.scope).wholeRow();
    const QStringList variables = takeLambdaHead(argument, position, context.dialect);
    if (variables.isEmpty())
        return readExpression(context, argument, position).origins;
    const Scope scope{.outer = &position.scope, .variables = variables};
    return readExpression(context, argument, {scope, position.aliases, position.decidesRows}).origins;
}

/// `identifier('name')` and DuckDB's `columns('pattern')` name columns by text.
Origins readColumnsByText(Context& context, const Token& function, const Cursor& arguments, const Position& position) {
    const bool isOneName = function.is("identifier") && arguments.size() == 1 && arguments.peek().isString();
    const Origins origins = position.scope.suspectsFor(isOneName ? arguments.peek().text().section(u'.', -1) : hole);
    context.use(origins, function.offset, position.decidesRows);
    return origins;
}

} // namespace

Origins readArguments(Context& context, const Token& function, const Cursor& arguments, const Position& position) {
    if (arguments.atEnd() ||
        (function.isAnyOf({"count", "count_big"}) && arguments.size() == 1 && arguments.peek().is("*")))
        return {};
    if (function.isAnyOf({"identifier", "columns"}))
        return readColumnsByText(context, function, arguments, position);
    // The variables of `lambda x, y:` have commas between them.
    Cursor lambda = arguments;
    const Cursor before =
        lambda.takeUntil([](const Cursor& at) { return at.peek().is("lambda") && at.peek(2).is(","); });
    std::vector<Cursor> items = before.items();
    if (!lambda.atEnd())
        items.push_back(lambda);
    if (function.has(Role::TakesDatePart) && !items.empty())
        dropDatePart(items, function, context.dialect);
    else if (function.isAnyOf({"convert", "try_convert"}) && !items.empty())
        dropType(items, context.dialect);
    else if (function.is("trim") && !items.empty())
        items.front().accept("from");
    Origins origins;
    for (const Cursor& item : items)
        origins.add(readArgument(context, item, position));
    return origins;
}

Origins readWildText(Context& context, const Cursor& tokens, const Position& position) {
    if (tokens.size() != 1 || tokens.peek().source != QStringView(&hole, 1))
        return {};
    context.spend(position.scope.width());
    const Origins all = position.scope.suspectsFor(hole);
    context.use(all, -1, position.decidesRows);
    return all;
}

Origins readWindow(Context& context, Cursor tokens, const Position& position) {
    Origins origins;
    const auto startsFrame = [](const Cursor& at) { return at.peek().isAnyOf({"rows", "range", "groups"}); };
    if (tokens.peek().isName() && !tokens.peek(1).is("by") && !startsFrame(tokens))
        origins = position.scope.windows.value(tokens.take().text().toLower());
    if (startsFrame(tokens))
        tokens.take();
    origins.add(readExpression(context, tokens, position).origins);
    return origins;
}

} // namespace mw::sql
