#include "model/sql/tracing/clauses.h"

namespace mw::sql {
namespace {

bool isAtJoin(const Cursor& at) {
    if (at.peek().is("lateral") && at.peek(1).is("view"))
        return true;
    int ahead = 0;
    while (ahead < 6 && (at.peek(ahead).has(Role::Join) ||
                         (ahead > 0 && at.peek(ahead).isAnyOf({"hash", "loop", "merge", "remote"}))))
        if (at.peek(ahead++).isAnyOf({"join", "straight_join"}) || (ahead > 1 && at.peek(ahead - 1).is("apply")))
            return standsAsKeyword(at);
    return false;
}

bool endsCondition(const Cursor& at) {
    return at.peek().isAnyOf({",", "on"}) || isAtJoin(at);
}

class JoinReader {
public:
    JoinReader(Context& context, const Cursor& tokens, Scope& scope, size_t first)
        : context_(context), tokens_(tokens), scope_(scope), first_(first), level_(context) {}

    void readAll() {
        readSource(context_, tokens_, scope_, false);
        readFurther();
    }

    void readFurther() {
        while (!tokens_.atEnd()) {
            if (tokens_.accept(","))
                readSource(context_, tokens_, scope_, false);
            else if (tokens_.acceptAll({"lateral", "view"}))
                readLateralView();
            else if (isAtJoin(tokens_))
                readJoin();
            else if (tokens_.acceptAny({"on", "match_condition"}))
                readExpression(context_, tokens_.takeUntil(endsCondition), {scope_, Aliases::Hidden, true});
            else if (tokens_.accept("using"))
                readUsing();
            else if (tokens_.peek().isAnyOf({"pivot", "unpivot"}))
                readPivotOfAll();
            else
                stepOver();
        }
    }

private:
    void readJoin() {
        keepsLeft_ = keepsRight_ = false;
        bool isNatural = false;
        bool onlyFilters = false;
        while (!tokens_.acceptAny({"join", "apply", "straight_join"})) {
            const Token& word = tokens_.take();
            keepsLeft_ = keepsLeft_ || word.is("left");
            keepsRight_ = keepsRight_ || word.is("right");
            isNatural = isNatural || word.is("natural");
            onlyFilters = onlyFilters || word.isAnyOf({"semi", "anti"});
        }
        right_ = scope_.sources.size();
        readSource(context_, tokens_, scope_, tokens_.peek(-1).is("apply"));
        for (size_t i = right_; i < scope_.sources.size(); ++i)
            scope_.sources[i].onlyFilters = onlyFilters;
        if (isNatural)
            joinNaturally();
    }

    Scope side(size_t from, size_t to) const {
        const auto begin = scope_.sources.begin();
        Scope part{.sources = {begin + qsizetype(from), begin + qsizetype(std::max(from, to))}};
        for (Source& source : part.sources)
            source.onlyFilters = source.onlyFilters && from != right_;
        if (from != right_)
            part.shared = scope_.shared;
        context_.spend(part.width());
        return part;
    }

    void share(const QString& name, int offset, bool isSure) {
        const Meaning left = side(first_, right_).resolve({name}, Aliases::Hidden, context_.dialect);
        const Meaning right = side(right_, scope_.sources.size()).resolve({name}, Aliases::Hidden, context_.dialect);
        Origins both = left.origins;
        both.add(right.origins);
        context_.use(isSure ? both : both.unsure(), offset, true);
        if (!isSure)
            return;
        std::erase_if(scope_.shared, [&](const Column& column) { return isSameName(column.name, name); });
        const bool onlyFilters = scope_.sources.back().onlyFilters;
        if (keepsLeft_ || keepsRight_ || onlyFilters)
            both = keepsRight_ ? right.origins : left.origins;
        scope_.shared.push_back({name, both, left.isComputed || right.isComputed});
    }

    void readUsing() {
        for (const Cursor& name : tokens_.bracket().items())
            if (!scope_.sources.empty())
                share(name.last().text(), name.peek().offset, true);
        if (tokens_.accept("as"))
            tokens_.take();
    }

    /// A side of which no column is known may have any of the other's.
    void joinNaturally() {
        const Relation left = side(first_, right_).star();
        const Relation right = side(right_, scope_.sources.size()).star();
        for (const Column& column : left.columns)
            if (right.find(column.name) || right.columns.empty())
                share(column.name, -1, !right.columns.empty());
        for (const Column& column : left.columns.empty() ? right.columns : std::vector<Column>())
            share(column.name, -1, true);
    }

    /// `LATERAL VIEW explode(list) table AS a, b`
    void readLateralView() {
        tokens_.accept("outer");
        tokens_.takeDottedName();
        const Token& function = tokens_.peek(-1);
        const Origins origins = readArguments(context_, function, tokens_.bracket(), {scope_});
        Source source{.isAliased = true};
        if (tokens_.peek().isName() && !tokens_.peek().is("as") && !isAtJoin(tokens_))
            source.name << tokens_.take().text();
        tokens_.accept("as");
        Relation relation;
        while (tokens_.peek().isName() && !isAtJoin(tokens_)) {
            relation.columns.push_back(
                {tokens_.take().text(), origins, !function.isAnyOf({"explode", "explode_outer"})});
            if (!tokens_.accept(","))
                break;
        }
        if (relation.columns.empty())
            relation.unnamed = origins;
        source.relation = std::make_shared<const Relation>(std::move(relation));
        scope_.sources.push_back(std::move(source));
    }

    void readPivotOfAll() {
        const bool isUnpivot = tokens_.take().is("unpivot");
        const Cursor options = tokens_.takeUntil([](const Cursor& at) { return at.peek().is("("); });
        context_.suspect(options);
        Source source{.relation =
                          std::make_shared<const Relation>(readPivot(context_, isUnpivot, tokens_.bracket(), scope_))};
        tokens_.accept("as");
        if (tokens_.peek().isName() && !isAtJoin(tokens_))
            source.name << tokens_.take().text();
        scope_.sources.resize(first_);
        scope_.sources.push_back(std::move(source));
    }

    void stepOver() {
        const Token* start = tokens_.begin();
        tokens_.skip();
        const Cursor unknown(start, tokens_.takeUntil(endsCondition).end());
        start->kind == Token::Kind::Hole ? context_.suspect(unknown) : context_.doubt(unknown);
    }

    Context& context_;
    Cursor tokens_;
    Scope& scope_;
    const size_t first_;
    const Context::Level level_;
    /// Of the last join: where its right side starts among the sources, and which side keeps all its rows.
    size_t right_ = 0;
    bool keepsLeft_ = false, keepsRight_ = false;
};

} // namespace

void readFrom(Context& context, Cursor tokens, Scope& scope) {
    JoinReader(context, tokens, scope, scope.sources.size()).readAll();
}

void readJoins(Context& context, Cursor tokens, Scope& scope) {
    JoinReader(context, tokens, scope, 0).readFurther();
}

} // namespace mw::sql
