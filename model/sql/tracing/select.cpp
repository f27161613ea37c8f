#include "model/sql/tracing/clauses.h"

namespace mw::sql {
namespace {

bool isAtClause(const Cursor& at) {
    const Token& word = at.peek();
    const Token& next = at.peek(1);
    if (word.is("lock") && next.is("in"))
        return at.peek(2).is("share");
    if (word.is("select"))
        return standsAsKeyword(at);
    if (!word.has(Role::Clause) || !standsAsKeyword(at))
        return false;
    if (word.is("from"))
        return !(at.peek(-1).is("distinct") && at.peek(-2).isAnyOf({"is", "not"})) &&
               !(next.isAnyOf({"first", "last"}) && at.peek(2).isAnyOf({"over", "ignore", "respect"})) &&
               !at.peek(-1).is("system_time");
    if (word.isAnyOf({"group", "order", "sort", "cluster", "distribute", "connect"}))
        return next.isAnyOf({"by", "siblings"});
    if (word.isAnyOf({"limit", "offset"}))
        return !at.peek(-1).is("with") && next.kind != Token::Kind::End &&
               (next.kind == Token::Kind::Number || next.kind == Token::Kind::Hole ||
                next.isAnyOf({"(", "all", "null", ":", "?", "@", "$", "%"}));
    if (word.is("window"))
        return at.peek(2).is("as");
    if (word.is("for"))
        return next.isAnyOf({"update", "share", "xml", "json", "no", "key", "browse", "read"});
    return word.isAnyOf({"into", "where", "having", "qualify"}) || (word.is("start") && next.is("with")) ||
           (word.is("fetch") && next.isAnyOf({"first", "next"})) || (word.is("option") && next.is("(")) ||
           (word.is("using") && next.is("sample"));
}

class SelectReader {
public:
    SelectReader(Context& context, const Scope& outer) : context_(context), scope_{.outer = &outer} {}

    Relation read(Cursor tokens) {
        split(tokens);
        for (Cursor clause : clauses_)
            if (clause.accept("from"))
                readFrom(context_, clause, scope_);
        for (Cursor clause : clauses_)
            if (clause.accept("window"))
                readWindows(clause);
        scope_.selected = &result_;
        const auto list =
            std::ranges::find_if(clauses_, [](const Cursor& clause) { return clause.peek().is("select"); });
        if (list == clauses_.end())
            result_ = scope_.star();
        else
            readList(*list);
        for (const Cursor& clause : clauses_)
            if (list == clauses_.end() || &clause != &*list)
                readOtherClause(clause);
        return std::move(result_);
    }

private:
    void split(Cursor& tokens) {
        while (!tokens.atEnd()) {
            const Token* start = tokens.begin();
            tokens.take();
            clauses_.emplace_back(start, tokens.takeUntil(isAtClause).end());
        }
    }

    void readWindows(const Cursor& definitions) {
        for (Cursor definition : definitions.items()) {
            const QString name = definition.take().text().toLower();
            definition.accept("as");
            const Cursor body = definition.peek().is("(") ? definition.bracket() : definition;
            scope_.windows.insert(name, readWindow(context_, body, {scope_}));
        }
    }

    void readList(Cursor tokens) {
        tokens.take();
        Cursor distinctOn;
        bool isDistinct = false;
        for (bool more = true; more;) {
            if (tokens.acceptAll({"distinct", "on"}))
                distinctOn = tokens.bracket();
            else if (tokens.acceptAny({"distinct", "distinctrow"}))
                isDistinct = true;
            else
                more = skipModifier(tokens);
        }
        readSelectList(context_, tokens, scope_, result_);
        readKeys(distinctOn, Aliases::First);
        if (isDistinct)
            context_.use(result_.wholeRow(), -1, true);
    }

    static bool skipModifier(Cursor& tokens) {
        if (tokens.peek().is("top") && (tokens.peek(1).kind == Token::Kind::Number || tokens.peek(1).is("("))) {
            tokens.take();
            tokens.skip();
            tokens.accept("percent");
            tokens.acceptAll({"with", "ties"});
            return true;
        }
        return tokens.acceptAll({"as", "struct"}) || tokens.acceptAll({"as", "value"}) ||
               tokens.acceptAny({"all", "sql_calc_found_rows", "sql_no_cache", "high_priority", "straight_join"});
    }

    void readOtherClause(Cursor clause) {
        const Cursor whole = clause;
        const Token& word = clause.take();
        clause.accept("siblings");
        const bool hasLateralAliases = context_.dialect.has(Dialect::LateralAliases);
        if (word.is("select")) {
            context_.doubt(whole);
        } else if (word.is("where")) {
            readWildConditions(clause);
            readExpression(context_, clause,
                           {scope_, hasLateralAliases ? Aliases::AfterColumns : Aliases::Hidden, true});
        } else if (word.isAnyOf({"having", "qualify"}) || clause.accept("with")) {
            readExpression(context_, clause, {scope_, Aliases::AfterColumns, true});
        } else if (clause.accept("by")) {
            readKeys(clause, word.isAnyOf({"group", "connect"}) ? Aliases::AfterColumns : Aliases::First);
        } else if (word.isAnyOf({"limit", "offset"}) && clause.peek().is("(")) {
            readExpression(context_, clause, {*scope_.outer, Aliases::Hidden, true});
        } else if (word.is("into")) {
            readTarget(clause);
        }
    }

    void readWildConditions(Cursor conditions) {
        for (bool isUpperBound = false; !conditions.atEnd(); conditions.take()) {
            const Cursor part = conditions.takeUntil([](const Cursor& at) { return at.peek().isAnyOf({"and", "or"}); });
            if (!isUpperBound)
                readWildText(context_, part, {scope_, Aliases::Hidden, true});
            isUpperBound = std::ranges::any_of(part, [](const Token& token) { return token.is("between"); });
        }
    }

    /// A key may be the number of a column, or ALL. An alias comes first only where it stands alone.
    void readKeys(const Cursor& keys, Aliases aliases) {
        for (const Cursor& key : keys.items()) {
            const bool standsAlone = key.size() == 1 || key.peek(1).has(Role::Suffix);
            const size_t number =
                standsAlone && key.peek().kind == Token::Kind::Number ? key.peek().source.toUInt() : 0;
            if (number > 0 && number <= result_.columns.size())
                context_.use(result_.columns[number - 1].origins, -1, true);
            else if (standsAlone && key.peek().is("all"))
                context_.use(result_.wholeRow(), -1, false);
            else
                readExpression(context_, key, {scope_, standsAlone ? aliases : Aliases::AfterColumns, true});
        }
    }

    /// `SELECT ... INTO` makes a table, or in a procedure sets variables.
    void readTarget(Cursor clause) {
        const bool isTemporary = clause.acceptAny({"temp", "temporary"});
        const bool isTable = clause.accept("table") || isTemporary;
        const QStringList name = clause.takeDottedName();
        const bool seemsTable =
            isTable || name.size() > 1 || name.value(0).startsWith(u'#') || context_.dialect.has(Dialect::BracketNames);
        if (name.isEmpty() || !clause.atEnd() || !seemsTable)
            return;
        context_.statement.kind = Statement::Kind::Table;
        context_.statement.target = name;
        context_.isTemporary = isTemporary;
    }

    Context& context_;
    Scope scope_;
    std::vector<Cursor> clauses_;
    Relation result_;
};

} // namespace

Relation readSelect(Context& context, Cursor tokens, const Scope& outer) {
    return SelectReader(context, outer).read(tokens);
}

} // namespace mw::sql
