#include "model/sql/tracing/clauses.h"

// WITH, set operations, and the kinds of query that they join.
namespace mw::sql {
namespace {

bool isAtSetOperator(const Cursor& at) {
    if (!at.peek().has(Role::Clause) || !standsAsKeyword(at))
        return false;
    if (at.peek().isAnyOf({"except", "minus"}))
        return !at.peek(-1).is("*") &&
               (at.peek(1).isAnyOf({"all", "distinct"}) || startsQuery({at.begin() + 1, at.end()}));
    return at.peek().isAnyOf({"union", "intersect"});
}

struct SetOperator {
    bool keepsDuplicates = false;
    bool isByName = false;
};

SetOperator takeSetOperator(Cursor& tokens) {
    const bool isUnion = tokens.take().is("union");
    SetOperator operation{isUnion && tokens.accept("all")};
    tokens.acceptAny({"all", "distinct"});
    tokens.accept("strict");
    operation.isByName = tokens.acceptAll({"by", "name"}) || tokens.accept("corresponding");
    if (operation.isByName && tokens.acceptAny({"by", "on"}))
        tokens.skip();
    return operation;
}

class QueryReader {
public:
    QueryReader(Context& context, const Scope& outer) : context_(context), scope_{.outer = &outer}, level_(context) {}

    /// `self` names the common table that this query defines, if it may read itself.
    Relation read(Cursor tokens, const QString& self = {}, const QStringList& ownColumns = {}) {
        context_.spend(tokens.size());
        if (tokens.accept("with"))
            readCommonTables(tokens);
        if (startsChange(tokens))
            return readChange(context_, tokens, scope_);
        if (Cursor(tokens).takeUntil(isAtPipe).size() < tokens.size())
            return readPipe(context_, tokens, scope_);
        const Cursor first = tokens.takeUntil(isAtSetOperator);
        Relation result = readTerm(first);
        if (!tokens.atEnd() && !self.isEmpty()) {
            Relation anchor = result;
            anchor.rename(ownColumns);
            scope_.commonTables.insert(self.toLower(), std::make_shared<const Relation>(std::move(anchor)));
        }
        while (!tokens.atEnd()) {
            const SetOperator operation = takeSetOperator(tokens);
            Cursor term = tokens.takeUntil(isAtSetOperator);
            const Cursor body = term.takeUntil([&](const Cursor& at) { return tokens.atEnd() && isAtSorting(at); });
            combine(result, readTerm(body), operation);
            sort(result, term);
        }
        return result;
    }

    Relation readOperands(Relation left, Cursor tokens) {
        const SetOperator operation = takeSetOperator(tokens);
        for (const Cursor& operand : tokens.items())
            combine(left, readTerm(operand), operation);
        return left;
    }

private:
    static bool isAtSorting(const Cursor& at) { return at.peek().is("order") && at.peek(1).is("by"); }

    void readCommonTables(Cursor& tokens) {
        const bool isRecursive = tokens.accept("recursive");
        do {
            skipHoles(tokens);
            if (!tokens.peek().isName() || tokens.peek().is("select"))
                return;
            const QString name = tokens.take().text();
            const QStringList columns = tokens.takeNameList();
            tokens.takeUntil(
                [](const Cursor& at) { return at.peek().isAnyOf({"(", ",", "select"}) && !at.peek(-1).is("key"); });
            const Cursor body = tokens.bracket();
            const bool mayRecur = isRecursive || context_.dialect.has(Dialect::ImpliedRecursion);
            Relation relation = QueryReader(context_, scope_).read(body, mayRecur ? name : QString(), columns);
            relation.rename(columns);
            scope_.commonTables.insert(name.toLower(), std::make_shared<const Relation>(std::move(relation)));
            if (tokens.peek().isAnyOf({"search", "cycle"}))
                tokens.takeUntil([](const Cursor& at) { return at.peek().is("select"); });
            skipHoles(tokens);
        } while (tokens.accept(",") || (tokens.peek(1).is("as") && tokens.peek(2).is("(")));
    }

    void skipHoles(Cursor& tokens) {
        while (tokens.peek().kind == Token::Kind::Hole && !tokens.peek(1).is("as")) {
            tokens.take();
            if (!tokens.peek().spaceBefore)
                context_.suspect(tokens.bracket());
            tokens.accept(",");
        }
    }

    Relation readTerm(Cursor tokens) {
        skipHoles(tokens);
        // BigQuery writes the kind of a set operation before it.
        while (tokens.last().has(Role::Join) && !tokens.last().is("join"))
            tokens.dropLast();
        if (tokens.peek().isAnyOf({"select", "from"}))
            return readSelect(context_, tokens, scope_);
        if (tokens.peek().is("(")) {
            Relation result = readQuery(context_, tokens.bracket(), scope_);
            if (isAtSorting(tokens))
                sort(result, tokens);
            return result;
        }
        if (startsPivotQuery(tokens))
            return readPivotQuery(context_, tokens, scope_);
        if (tokens.acceptAny({"values", "value"}))
            return readRows(tokens);
        if (tokens.accept("table")) {
            Scope table{.outer = &scope_};
            readSource(context_, tokens, table, false);
            return table.star();
        }
        context_.doubt(tokens);
        return {.unnamed = Origins()};
    }

    Relation readRows(const Cursor& rows) {
        Relation result;
        for (Cursor row : rows.items()) {
            row.accept("row");
            const std::vector<Cursor> cells = (row.peek().is("(") ? row.bracket() : row).items();
            result.columns.resize(std::max(result.columns.size(), cells.size()), {.isComputed = true});
            for (size_t i = 0; i < cells.size(); ++i)
                result.columns[i].origins.add(readExpression(context_, cells[i], {scope_}).origins);
        }
        // Each database has its own names for them, such as `column1`.
        if (result.wholeRow().isEmpty())
            result = {.unnamed = Origins()};
        return result;
    }

    void sort(const Relation& result, const Cursor& clause) {
        if (clause.atEnd())
            return;
        const Scope output{.outer = &scope_, .sources = {{.relation = std::make_shared<const Relation>(result)}}};
        readExpression(context_, clause, {output, Aliases::Hidden, true});
    }

    /// Both sides must go on having as many columns, whether or not anything reads them.
    void combine(Relation& left, const Relation& right, const SetOperator& operation) {
        context_.spend(20 * (std::ssize(left.columns) + std::ssize(right.columns)));
        const bool arePlacesKnown = left.columns.size() == right.columns.size() && !operation.isByName;
        for (size_t place = 0; place < right.columns.size(); ++place) {
            const Column& column = right.columns[place];
            const Column* partner = arePlacesKnown ? &left.columns[place] : left.find(column.name);
            if (partner)
                merge(left.columns[size_t(partner - left.columns.data())], column, operation);
            else if (operation.isByName || !left.isComplete())
                left.columns.push_back(column);
            else
                context_.use(column.origins, -1, true);
        }
        if (!arePlacesKnown)
            addUnknownPartners(left, right);
        if (!left.isComplete() || operation.isByName)
            left.addRestOf(right);
        if (!operation.keepsDuplicates)
            context_.use(left.wholeRow(), -1, true);
    }

    void merge(Column& left, const Column& right, const SetOperator& operation) {
        const bool differs = !left.origins.isSameAs(right.origins);
        left.origins.add(right.origins);
        left.isComputed = left.isComputed || right.isComputed;
        if (differs && !operation.isByName)
            context_.use(left.origins, -1, false);
    }

    /// A side whose columns are not known is taken to have those of the other.
    static void addUnknownPartners(Relation& left, const Relation& right) {
        const Source other{.relation = std::make_shared<const Relation>(right)};
        for (Column& column : left.columns)
            if (!right.find(column.name) && !column.name.isEmpty())
                column.origins.add(columnOf(other, column.name).origins.unsure());
    }

    Context& context_;
    Scope scope_;
    const Context::Level level_;
};

} // namespace

bool standsAsKeyword(const Cursor& tokens) {
    const Token& before = tokens.peek(-1);
    return !before.isAnyOf({".", "as", "@"}) && !(before.is(":") && !tokens.peek().spaceBefore) &&
           !tokens.peek(1).is(".");
}

bool startsQuery(Cursor tokens) {
    for (int depth = 0; tokens.peek().is("(") && depth < deepestNesting; ++depth) {
        const Cursor inside = tokens.bracket();
        if (!tokens.atEnd() && !isAtPipe(tokens) &&
            !tokens.peek().isAnyOf({"union", "intersect", "except", "minus", "order", "limit"}))
            return false;
        tokens = inside;
    }
    const Token& first = tokens.peek();
    if (first.is("with"))
        return !tokens.peek(1).is("(");
    if (first.is("from"))
        return !tokens.peek(1).isString() || tokens.peek(1).source.contains(u'.');
    return first.is("select") || startsPivotQuery(tokens) ||
           (first.is("values") && tokens.peek(1).isAnyOf({"(", "row"}));
}

Relation readQuery(Context& context, Cursor tokens, const Scope& outer) {
    return QueryReader(context, outer).read(tokens);
}

Relation readSetOperation(Context& context, Relation left, Cursor tokens, const Scope& outer) {
    return QueryReader(context, outer).readOperands(std::move(left), tokens);
}

} // namespace mw::sql
