#include "model/sql/tracing/clauses.h"

// One item of a FROM clause.
namespace mw::sql {
namespace {

class SourceReader {
public:
    SourceReader(Context& context, Cursor& tokens, Scope& scope) : context_(context), tokens_(tokens), scope_(scope) {}

    void read(bool isLateral) {
        isLateral = tokens_.accept("lateral") || isLateral;
        if (isAtPrefix())
            tokens_.take();
        if (tokens_.atEnd())
            return;
        if (peek().opensBracket())
            readBracket(isLateral);
        else if (peek().is("values") && !peek(1).is("."))
            readValues();
        else if (peek().isName() || peek().kind == Token::Kind::Hole)
            readNamed();
        else
            readUnknown();
        while (source_.relation && readSuffix())
            ;
        if (source_.relation)
            scope_.sources.push_back(std::move(source_));
    }

private:
    const Token& peek(int ahead = 0) const { return tokens_.peek(ahead); }
    void become(Relation relation) { source_.relation = std::make_shared<const Relation>(std::move(relation)); }

    /// These words may also name a table, with an alias after them.
    bool isAtPrefix() const {
        if (!peek().isAnyOf({"only", "stream", "unpivot"}) || !peek(1).isName() || peek(1).is("as"))
            return false;
        const bool isFunction = peek(2).is("(") && peek(1).roles == 0;
        return peek().is("only") || peek(2).is(".") || isFunction || context_.knowsColumnsOf({peek(1).text()});
    }

    void readBracket(bool isLateral) {
        Cursor inside = tokens_.bracket();
        if (startsQuery(inside) || inside.peek().isAnyOf({"values", "pivot", "unpivot"}) || startsChange(inside)) {
            const Scope between{.outer = &scope_, .seesOuterOnlyQualified = !isLateral};
            return become(readQuery(context_, inside, between));
        }
        const size_t before = scope_.sources.size();
        inside.accept("oj");
        readFrom(context_, inside, scope_);
        if (!isAtAlias() && !peek().isAnyOf({"tablesample", "sample"}))
            return;
        become(Scope{.sources = {scope_.sources.begin() + qsizetype(before), scope_.sources.end()}}.star());
        scope_.sources.resize(before);
    }

    void readValues() {
        const Token* start = tokens_.begin();
        do {
            tokens_.take();
            tokens_.skip();
        } while (peek().is(",") && !peek(1).isName());
        become(readQuery(context_, {start, tokens_.begin()}, scope_));
    }

    /// A file, a stage or a variable.
    void readUnknown() {
        const bool isKnownKind = peek().isString() || peek().isAnyOf({"@", "$", ":"});
        const Token* start = tokens_.begin();
        do
            tokens_.skip();
        while (!tokens_.atEnd() && !peek().spaceBefore && !peek().is(","));
        if (peek().is("(") && peek(2).is("="))
            tokens_.skip();
        if (!isKnownKind)
            context_.doubt({start, tokens_.begin()});
        become({.unnamed = Origins()});
    }

    void readNamed() {
        const int offset = peek().offset;
        QStringList name = tokens_.takeDottedName();
        const Token& last = peek(-1);
        if (peek().is("(") && !peek(1).is("nolock") && last.kind != Token::Kind::Hole)
            return readFunction(last, tokens_.bracket());
        if (peek().is("*") && !peek().spaceBefore)
            name.last() += tokens_.take().source;
        if (!name.isEmpty() && name.last().endsWith(u'*') && !context_.knowsColumnsOf(name))
            name = withoutWildcard(name);
        readTable(name, offset);
    }

    /// BigQuery's `orders_*` reads all tables of that start.
    QStringList withoutWildcard(const QStringList& name) const {
        QStringList plain = name;
        while (plain.last().endsWith(u'*') || plain.last().endsWith(u'_'))
            plain.last().chop(1);
        return context_.knowsColumnsOf(plain) ? plain : name;
    }

    /// What strings and `||` spell; the rest is not known.
    static QString spelledBy(Cursor argument) {
        QString text;
        while (!argument.atEnd()) {
            const Cursor part = argument.takeUntil([](const Cursor& at) { return at.peek().is("|"); });
            text += part.size() == 1 && part.peek().isString() ? part.peek().text() : QString(hole);
            argument.acceptAll({"|", "|"}) ? void() : argument.skip();
        }
        return text;
    }

    void readTable(const QStringList& name, int offset) {
        source_.name = name;
        if (name.size() == 1)
            source_.relation = scope_.commonTable(name.first());
        if (source_.relation)
            return;
        // In BigQuery and Redshift, a list of an earlier table stands where a table does.
        const Source* holder = name.size() > 1 ? scope_.sourceNamed(name.mid(0, 1)) : nullptr;
        if (holder && (holder->isAliased || holder->relation->find(name[1]))) {
            const Meaning list = scope_.resolve(name, Aliases::Hidden, context_.dialect);
            context_.use(list.origins, offset, false);
            source_.isList = true;
            return become({.unnamed = list.origins});
        }
        if (name.last() == hole)
            return become({.unnamed = Origins()});
        source_.relation = context_.readTable(name, offset);
    }

    void readFunction(const Token& function, Cursor arguments) {
        const Context::Level level(context_);
        const Cursor first = Cursor(arguments).takeUntil([](const Cursor& at) { return at.peek().is(","); });
        if (function.is("openquery") && arguments.last().isString()) {
            const Token& query = arguments.last();
            return become(readQuery(context_, Cursor(context_.tokensInside(query)), {}));
        }
        if (function.isAnyOf({"identifier", "table_changes"}) || (function.is("table") && first.peek().isString())) {
            const QString written = spelledBy(first);
            const Tokens tokens = tokensOf(written, context_.dialect);
            const QStringList name = Cursor(tokens).takeDottedName();
            return readTable(name.isEmpty() ? QStringList(QString(hole)) : name, function.offset);
        }
        if (function.isAnyOf({"table", "stream"}) && arguments.peek().isName() && !startsQuery(arguments)) {
            const QStringList name = arguments.takeDottedName();
            const Token& inner = arguments.peek(-1);
            return arguments.peek().is("(") ? readFunction(inner, arguments.bracket())
                                            : readTable(name, function.offset);
        }
        for (const Cursor& argument : arguments.items())
            if (argument.peek().isString())
                context_.noteMention(argument);
        source_.name = {function.text()};
        if (function.isAnyOf({"unnest", "explode", "explode_outer"}))
            return readLists(function, arguments);
        const Origins origins = readFunctionArguments(function, arguments);
        Relation result{.unnamed = origins};
        if (function.isAnyOf({"flatten", "split_to_table"})) {
            result = {};
            for (const char* name : {"seq", "key", "path", "index", "value", "this"})
                result.columns.push_back({name, origins, true});
        }
        become(std::move(result));
    }

    void readLists(const Token& function, const Cursor& arguments) {
        source_.isList = true;
        const std::vector<Cursor> lists = startsQuery(arguments) ? std::vector{arguments} : arguments.items();
        for (const Cursor& list : lists)
            listOrigins_.push_back(readArguments(context_, function, list, {scope_}));
        Relation result{.unnamed = Origins()};
        for (const Origins& origins : listOrigins_)
            result.addUnnamed(origins);
        become(std::move(result));
    }

    /// An argument may be a table, all of which the function is given.
    Origins readFunctionArguments(const Token& function, const Cursor& arguments) {
        if (startsQuery(arguments))
            return readQuery(context_, arguments, scope_).wholeRow();
        Origins origins;
        for (Cursor argument : arguments.items()) {
            if (argument.peek(1).is("=") && argument.peek(2).is(">"))
                argument = {argument.begin() + 3, argument.end()};
            if (argument.peek().is("table") && argument.size() > 1) {
                if (!argument.peek(1).is("("))
                    argument.take();
                Scope given{.outer = &scope_};
                readSource(context_, argument, given, false);
                origins.add(given.star().wholeRow());
            } else if (!argument.peek().is("model")) {
                const auto isAtColumns = [](const Cursor& at) { return at.peek().is("columns"); };
                origins.add(readArguments(context_, function, argument.takeUntil(isAtColumns), {scope_}));
            }
        }
        context_.use(origins, -1, false);
        return origins;
    }

    bool isAtAlias() const {
        const Token& word = peek();
        if (word.is("as"))
            return !peek(1).is("of");
        if (word.kind == Token::Kind::QuotedName)
            return true;
        const bool startsJoin = word.has(Role::Join) && (word.isAnyOf({"join", "straight_join"}) || peek(1).isName());
        return word.kind == Token::Kind::Word && !source_.isAliased && !startsJoin &&
               !word.isAnyOf({"on", "using", "lateral", "pivot", "unpivot", "match_condition", "set", "when", "with"});
    }

    bool readSuffix() {
        if (peek().isAnyOf({"pivot", "unpivot"}) && scope_.sources.empty())
            readOwnPivot();
        else if (peek().is("match_recognize"))
            readMatchRecognize();
        else if (peek().is("with") && peek(1).isAnyOf({"ordinality", "offset"}))
            readPosition();
        else if (peek().is("with") && peek(1).is("("))
            tokens_.take(), tokens_.skip();
        else if (!skipTimeTravel() && !skipSampling())
            return readAlias();
        return true;
    }

    Scope alone() const { return {.outer = &scope_, .sources = {source_}}; }

    void readOwnPivot() {
        const bool isUnpivot = tokens_.take().is("unpivot");
        tokens_.takeUntil([](const Cursor& at) { return at.peek().is("("); });
        become(readPivot(context_, isUnpivot, tokens_.bracket(), alone()));
        source_.isAliased = false;
    }

    void readMatchRecognize() {
        tokens_.take();
        Relation result = *source_.relation;
        Origins named;
        for (const Token& token : tokens_.bracket())
            if (const Column* column = token.isName() ? result.find(token.text()) : nullptr) {
                context_.use(column->origins, token.offset, true);
                named.add(column->origins);
            }
        result.addUnnamed(named);
        become(std::move(result));
        source_.isAliased = false;
    }

    void readPosition() {
        tokens_.take();
        if (!tokens_.take().is("offset"))
            return;
        const bool isAliased = std::exchange(source_.isAliased, false);
        const bool isNamed = isAtAlias();
        source_.isAliased = isAliased;
        tokens_.accept("as");
        Relation result = *source_.relation;
        result.columns.push_back({isNamed ? tokens_.take().text() : "offset", result.wholeRow(), true});
        become(std::move(result));
    }

    bool skipTimeTravel() {
        if (peek(1).is("(") && tokens_.acceptAny({"at", "before", "changes", "end", "partition", "over"})) {
            tokens_.skip();
            return true;
        }
        if (peek().is("at") && source_.isList && tokens_.accept("at"))
            return tokens_.take(), true;
        const int word = peek().is("for") ? 1 : 0;
        if (!peek(word).isAnyOf({"system_time", "version", "timestamp", "system_version"}) ||
            !peek(word + 1).isAnyOf({"as", "all", "from", "between", "contained"}) ||
            (peek(word + 1).is("as") && !peek(word + 2).is("of")))
            return false;
        tokens_.takeUntil([](const Cursor& at) {
            return at.peek().is(",") || at.peek().has(Role::Join) || at.peek().is("on") ||
                   (at.peek().is("as") && !at.peek(1).is("of")) ||
                   (at.peek().roles == 0 && at.peek().isName() && (at.peek(-1).isString() || at.peek(-1).is(")")));
        });
        return true;
    }

    bool skipSampling() {
        const bool isHint = peek().isAnyOf({"use", "force", "ignore"}) && peek(1).isAnyOf({"index", "key"});
        const bool isSample = peek().isAnyOf({"tablesample", "sample", "repeatable", "seed"}) &&
                              (peek(1).is("(") || peek(2).is("(") || peek(1).kind == Token::Kind::Number);
        if (!isHint && !isSample && !(peek().is("(") && peek(1).is("nolock")))
            return false;
        tokens_.takeUntil([](const Cursor& at) { return at.peek().is("(") || at.peek().kind == Token::Kind::Number; });
        tokens_.skip();
        tokens_.acceptAny({"%", "percent", "rows"});
        return true;
    }

    bool readAlias() {
        if (!isAtAlias())
            return false;
        tokens_.accept("as");
        if (!peek().is("("))
            source_.name = {tokens_.take().text()};
        source_.isAliased = true;
        if (peek().is("(") && !peek(1).is("nolock"))
            nameColumns(tokens_.takeNameList());
        return true;
    }

    void nameColumns(const QStringList& names) {
        Relation result = *source_.relation;
        if (source_.isList && listOrigins_.size() > 1) {
            result = {};
            for (const Origins& origins : listOrigins_)
                result.columns.push_back({{}, origins});
        }
        result.rename(names);
        source_.isList = false;
        become(std::move(result));
    }

    Context& context_;
    Cursor& tokens_;
    Scope& scope_;
    Source source_;
    std::vector<Origins> listOrigins_;
};

} // namespace

void readSource(Context& context, Cursor& tokens, Scope& scope, bool isLateral) {
    const Context::Level level(context);
    SourceReader(context, tokens, scope).read(isLateral);
}

} // namespace mw::sql
