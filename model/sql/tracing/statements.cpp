#include "model/sql/tracing/clauses.h"

// Finds the statements of a script, also inside procedures and where no semicolon parts them.
namespace mw::sql {
namespace {

/// Is asked at each token of a statement outside brackets, and says where the next one starts.
class StatementEnd {
public:
    bool operator()(const Cursor& at) const {
        const Token& word = at.peek();
        if (word.kind != Token::Kind::Word)
            return word.isAnyOf({";", "\\"});
        if (!standsAsKeyword(at))
            return false;
        if (word.is("case") || (cases_ > 0 && word.is("end"))) {
            cases_ += word.is("case") ? 1 : -1;
            return false;
        }
        // Hive gives one FROM to several INSERTs.
        sharesFrom_ = sharesFrom_ || (std::exchange(isFirst_, false) && word.is("from"));
        hasChange_ = hasChange_ || (sharesFrom_ && word.is("insert"));
        if (sharesFrom_ && hasChange_ && word.isAnyOf({"select", "insert"}))
            return false;
        if (word.is("select"))
            return startsOwnSelect(at);
        if (at.peek(-1).is(">") && at.peek(-2).is("|"))
            return false;
        if (startsChange(at))
            return startsOwnChange(at);
        return cases_ == 0 && !at.peek(-1).isAnyOf({",", "select", "by", "and", "or", "=", "where"}) &&
               startsCommand(at);
    }

private:
    bool startsOwnSelect(const Cursor& at) const {
        const bool continues = at.peek(-1).isAnyOf(
            {"union", "all", "distinct", "intersect", "except", "minus", "name", "corresponding", ">"});
        return (std::exchange(hasSelect_, true) || takesNoSelect_) && !continues;
    }

    bool startsOwnChange(const Cursor& at) const {
        if (at.peek(-1).isAnyOf({"then", "for", "do", "key", "on", "or"}))
            return false;
        const bool isFirst = !hasSelect_ && !std::exchange(hasChange_, true);
        takesNoSelect_ = !at.peek().isAnyOf({"insert", "replace"});
        return !isFirst;
    }

    bool startsCommand(const Cursor& at) const {
        const Token& word = at.peek();
        const Token& next = at.peek(1);
        if (word.is("values"))
            takesNoSelect_ = hasChange_ && !at.peek(-1).is(")");
        if (word.is("with"))
            return at.peek(2).is("as") && at.peek(3).is("(")
                       ? hasSelect_ && !next.is("ordinality")
                       : next.isAnyOf({"no", "data", "check", "local", "cascaded"});
        if (word.is("set"))
            return next.is("@") && hasSelect_;
        if (word.is("if"))
            return !next.is("(") && at.peek(-1).kind != Token::Kind::Symbol;
        if (word.isAnyOf({"end", "else", "loop", "go"}))
            return !next.isAnyOf({"(", ",", "as", "from"});
        return word.has(Role::Command) && !word.isAnyOf({"delete", "insert", "update", "merge"}) &&
               (next.isName() || next.is("@")) &&
               !next.isAnyOf({"as", "from", "index", "key", "is", "in", "and", "or"});
    }

    mutable int cases_ = 0;
    mutable bool hasSelect_ = false, hasChange_ = false, takesNoSelect_ = false;
    mutable bool isFirst_ = true, sharesFrom_ = false;
};

bool isAtCommonTable(const Cursor& at) {
    if (!at.peek().is("with"))
        return false;
    Cursor rest(at.begin() + 1, at.end());
    if (rest.accept("recursive") || rest.peek().kind == Token::Kind::Hole)
        return true;
    if (!rest.take().isName())
        return false;
    rest.bracket();
    rest.accept("as");
    return rest.peek().isAnyOf({"materialized", "not"}) || (rest.peek().is("(") && rest.peek(-1).is("as")) ||
           (rest.peek().is("(") && startsQuery(rest.bracket()));
}

class ScriptReader {
public:
    explicit ScriptReader(Context& context) : context_(context), level_(context) {}

    void read(const Tokens& tokens) {
        context_.spend(std::ssize(tokens));
        tokens_ = Cursor(tokens);
        while (!tokens_.atEnd()) {
            context_.statement.offset = tokens_.peek().offset;
            if (isAtQuery())
                context_.statement.result = readQuery(context_, takeStatement(), {});
            else if (tokens_.accept("create"))
                readCreate();
            else if (tokens_.peek().isAnyOf({"grant", "revoke", "deny", "show", "comment"}) && isAtStart())
                takeRest();
            else if (tokens_.peek().is("apply") && tokens_.peek(1).is("changes"))
                context_.doubt(takeRest());
            else if (!readCopy() && !readStrayFrom())
                stepOver();
            if (!context_.statement.tables.empty() || !context_.statement.target.isEmpty() ||
                !context_.statement.result.columns.empty() || !context_.statement.doubts.empty())
                context_.endStatement();
        }
        context_.endStatement();
    }

private:
    bool isAtStart() const {
        return tokens_.peek(-1).kind == Token::Kind::End || tokens_.peek(-1).isAnyOf({";", "go"});
    }

    Cursor takeRest() {
        return tokens_.takeUntil([](const Cursor& at) { return at.peek().isAnyOf({";", "go"}); });
    }

    bool isAtQuery() const {
        const Token& word = tokens_.peek();
        if (word.is("("))
            return startsQuery(Cursor(tokens_).bracket());
        if (word.kind != Token::Kind::Word || tokens_.peek(-1).is("."))
            return false;
        if (word.is("select"))
            return !tokens_.peek(1).isAnyOf({"on", "to", ","});
        if (word.isAnyOf({"from", "table", "pivot", "unpivot"}))
            return isAtStart();
        return isAtCommonTable(tokens_) ||
               (startsChange(tokens_) && !tokens_.peek(-1).isAnyOf({"after", "before", "or", "on", "for", "of", ","}));
    }

    /// Inside a bracket it ends with that bracket.
    Cursor takeStatement() {
        const Token* start = tokens_.begin();
        const StatementEnd ends;
        ends(tokens_);
        const bool isBracket = tokens_.peek().is("(");
        tokens_.skip();
        const bool startsPipe = isAtPipe(tokens_) || (tokens_.peek().is("as") && tokens_.peek(2).is("|"));
        if (isBracket && !tokens_.peek().has(Role::Clause) && !startsPipe)
            return {start, tokens_.begin()};
        return {start, tokens_.takeUntil([&](const Cursor& at) { return at.peek().is(")") || ends(at); }).end()};
    }

    /// A known table after a FROM that belongs to no statement, as in code that is half written.
    bool readStrayFrom() {
        Cursor rest = tokens_;
        if (!rest.acceptAny({"from", "join"}) || !context_.knowsColumnsOf(Cursor(rest).takeDottedName()))
            return false;
        qsizetype back = 0;
        while (tokens_.peek(back - 1).kind != Token::Kind::End && !tokens_.peek(back - 1).is(";") && back > -2000)
            --back;
        const Token* start = tokens_.begin() + back;
        context_.doubt({start, takeStatement().end()});
        return true;
    }

    void stepOver() {
        const Token& before = tokens_.peek(-1);
        const bool isRun = before.isAnyOf({"as", "do", "execute", "immediate", "exec", "sp_executesql", "="}) ||
                           (before.is("(") && tokens_.peek(-2).isAnyOf({"exec", "execute", "unload", "format"}));
        const Cursor start = tokens_;
        const Token& token = tokens_.take();
        isDefining_ =
            (isDefining_ && !token.isAnyOf({";", "go"})) ||
            token.isAnyOf({"alter", "drop", "truncate", "index", "statistics", "analyze", "vacuum", "optimize",
                           "describe", "copy", "load", "refresh", "msck", "lock", "rename", "publication"});
        const bool isQuoted = token.isString() || token.kind == Token::Kind::QuotedName;
        const bool isQuery = isQuoted && token.content().trimmed().startsWith(u"select ", Qt::CaseInsensitive);
        if (token.isString() && (isRun || isQuery) && tokens_.peek().isAnyOf({"+", "|"}))
            readJoinedStrings({&token, takeStatement().end()});
        else if (isQuery || (token.isString() && (isRun || token.source.startsWith(u'$') || !token.isClosed)))
            ScriptReader(context_).read(tokensOf(token.content(), context_.dialect, token.offset + token.contentStart));
        else if (!isDefining_)
            context_.noteMention(start);
    }

    void readJoinedStrings(const Cursor& parts) {
        for (const Token& part : parts)
            if (part.isString())
                context_.doubt(Cursor(context_.tokensInside(part)));
    }

    /// A synonym or a stream is another name for all of a table.
    void readOtherName() {
        tokens_.acceptAll({"if", "not", "exists"});
        const QStringList name = tokens_.takeDottedName();
        tokens_.takeUntil([](const Cursor& at) { return at.peek().isAnyOf({"for", "on", ";", "go"}); });
        if (!tokens_.accept("for") && !(tokens_.accept("on") && tokens_.acceptAny({"table", "view"})))
            return;
        const int offset = tokens_.peek().offset;
        const QStringList original = tokens_.takeDottedName();
        if (name.isEmpty() || name.last() == hole || original.isEmpty())
            return;
        context_.statement.kind = Statement::Kind::View;
        context_.statement.target = name;
        context_.statement.result = *context_.readTable(original, offset);
    }

    /// Its body knows the table's rows by other names, such as `inserted` or `new`.
    void readTrigger() {
        Cursor body = tokens_;
        body.takeUntil([](const Cursor& at) { return at.peek().isAnyOf({"on", ";"}); });
        const int offset = body.take().offset;
        const QStringList table = body.takeDottedName();
        if (!context_.knowsColumnsOf(table))
            return;
        context_.readTable(table, offset);
        context_.suspect(body.takeUntil([](const Cursor& at) { return at.peek().isAnyOf({"go", "create"}); }));
    }

    /// `COPY table TO` and Snowflake's `COPY INTO @stage FROM table` read all of it.
    bool readCopy() {
        if (!tokens_.peek().is("copy") || !isAtStart())
            return false;
        Cursor rest(tokens_.begin() + 1, tokens_.end());
        Cursor statement = rest.takeUntil([](const Cursor& at) { return at.peek().is(";"); });
        const bool isUnloading = statement.accept("into") && (statement.peek().is("@") || statement.peek().isString());
        if (isUnloading) {
            statement.takeUntil([](const Cursor& at) { return at.peek().is("from"); });
            statement.take();
        }
        const int offset = statement.peek().offset;
        const QStringList table = statement.takeDottedName();
        const Cursor columns = statement.bracket();
        if (table.isEmpty() || !(isUnloading || statement.peek().is("to")))
            return false;
        const Scope scope{.sources = {{table, context_.readTable(table, offset)}}};
        if (columns.atEnd())
            context_.statement.result = scope.star();
        else
            readSelectList(context_, columns, scope, context_.statement.result);
        tokens_ = rest;
        return true;
    }

    void readCreate() {
        constexpr int mostModifiers = 12;
        bool isTemporary = false;
        for (int i = 0; i < mostModifiers && !tokens_.peek().isAnyOf({"table", "view"}); ++i) {
            if (tokens_.acceptAny({"synonym", "stream"}))
                return readOtherName();
            if (tokens_.accept("trigger"))
                return readTrigger();
            if (tokens_.peek().isAnyOf({"function", "procedure", "proc", "macro", "index", "task", "as", "on", ";", "(",
                                        "type", "policy", "publication", "schema"}))
                return;
            isTemporary = tokens_.take().isAnyOf({"temp", "temporary", "volatile"}) || isTemporary;
        }
        const bool isView = tokens_.peek().is("view");
        if (!tokens_.acceptAny({"table", "view"}) || tokens_.peek().is("function"))
            return;
        tokens_.acceptAll({"if", "not", "exists"});
        const QStringList name = tokens_.takeDottedName();
        if (name.isEmpty())
            return;
        context_.statement.kind = isView ? Statement::Kind::View : Statement::Kind::Table;
        context_.statement.target = name.last() == hole ? QStringList() : name;
        context_.isTemporary = isTemporary;
        readDefinition(name);
    }

    QStringList takeDefinedColumns() {
        QStringList names;
        for (const Cursor& item : tokens_.bracket().items())
            if (!item.peek().isAnyOf({"constraint", "primary", "foreign", "unique", "check", "index", "like"}))
                names << item.peek().text();
        return names;
    }

    void readDefinition(const QStringList& name) {
        const QStringList columns = tokens_.peek().is("(") && !isAtQuery() ? takeDefinedColumns() : QStringList();
        const Cursor options = tokens_.takeUntil([](const Cursor& at) {
            const bool isQuery = at.peek().is("select") || isAtCommonTable(at) ||
                                 (at.peek(-1).is("as") && at.peek().isAnyOf({"from", "table", "values"})) ||
                                 (at.peek().is("(") && startsQuery(Cursor(at).bracket()));
            return isQuery || at.peek().isAnyOf({";", "go", "create", "insert", "drop", "alter", "declare", "clone"});
        });
        if (options.last().isString() && options.last().source.startsWith(u'$'))
            context_.noteMention({&options.last(), options.end()});
        Relation& result = context_.statement.result;
        // Without a semicolon, a query after a list of columns is the next statement.
        const bool hasQuery = !tokens_.atEnd() && !tokens_.peek().has(Role::Command) && !tokens_.peek().is(";") &&
                              (columns.isEmpty() || options.last().is("as"));
        if (tokens_.accept("clone")) {
            const int offset = tokens_.peek().offset;
            if (const QStringList original = tokens_.takeDottedName(); !original.isEmpty())
                result = *context_.readTable(original, offset);
        } else if (hasQuery) {
            result = readQuery(context_, takeStatement(), {});
        }
        if (!hasQuery || result.columns.size() >= size_t(columns.size()) || !result.isComplete())
            result.rename(columns);
        KnownColumns known{.isComplete = result.isComplete() && !result.columns.empty()};
        for (const Column& column : result.columns)
            known.names << column.name;
        context_.declare(name, known);
    }

    Context& context_;
    const Context::Level level_;
    Cursor tokens_;
    /// In a statement that defines or maintains a table.
    bool isDefining_ = false;
};

} // namespace

Script trace(QStringView text, const Dialect& dialect, const Catalog& catalog) {
    Context context(dialect, catalog, text.size());
    const Tokens tokens = tokensOf(text, dialect);
    ScriptReader(context).read(tokens);
    context.readMentioned(Cursor(tokens));
    return context.finish();
}

} // namespace mw::sql
