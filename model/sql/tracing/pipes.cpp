#include "model/sql/tracing/clauses.h"

// The pipe syntax of BigQuery and Spark: `FROM t |> WHERE a |> SELECT b`.
namespace mw::sql {
namespace {

Cursor withoutDirection(Cursor item) {
    return item.takeUntil([](const Cursor& at) { return at.peek().isAnyOf({"asc", "desc", "nulls"}); });
}

class PipeReader {
public:
    PipeReader(Context& context, const Scope& outer)
        : context_(context), outer_(outer), earlier_{.outer = &outer},
          row_{.outer = &earlier_, .seesOuterOnlyQualified = true} {}

    Relation read(Cursor tokens) {
        readInput(tokens.takeUntil(isAtPipe));
        while (tokens.acceptAll({"|", ">"})) {
            context_.spend(20 * row_.width());
            readStep(tokens.takeUntil(isAtPipe));
        }
        return row_.star();
    }

private:
    void readInput(Cursor input) {
        Cursor rest = input;
        rest.takeUntil([](const Cursor& at) { return at.peek().isAnyOf({"select", "where", "union"}); });
        if (rest.atEnd() && (input.accept("from") || input.peek().is("(")))
            readFrom(context_, input, row_);
        else
            restart(readQuery(context_, input, outer_));
    }

    void readStep(Cursor step) {
        const Cursor whole = step;
        if (step.peek().isAnyOf({"union", "intersect", "except"}))
            return restart(readSetOperation(context_, row_.star(), step, outer_));
        if (step.peek().has(Role::Join))
            return readJoins(context_, step, row_);
        const Token& word = step.take();
        if (word.is("select"))
            select(step);
        else if (word.is("aggregate"))
            aggregate(step);
        else if (word.isAnyOf({"extend", "window"}))
            extend(step);
        else if (word.isAnyOf({"set", "drop", "rename"}))
            changeColumns(word, step);
        else if (word.is("as"))
            restart(row_.star(), {step.take().text()});
        else if (word.isAnyOf({"where", "assert"}) || (word.is("order") && step.accept("by")))
            readExpression(context_, step, {row_, Aliases::Hidden, true});
        else if (word.is("distinct"))
            context_.use(row_.star().wholeRow(), -1, true);
        else if (word.isAnyOf({"pivot", "unpivot"}))
            restart(readPivot(context_, word.is("unpivot"), step.bracket(), row_));
        else if (!word.isAnyOf({"limit", "offset", "tablesample"}))
            readUnknownStep(whole);
    }

    void select(Cursor list) {
        const bool isDistinct = list.accept("distinct");
        list.accept("all");
        Relation result;
        readSelectList(context_, list, row_, result);
        if (isDistinct)
            context_.use(result.wholeRow(), -1, true);
        restart(std::move(result));
    }

    /// The keys come first in its result.
    void aggregate(Cursor step) {
        const Cursor measures = step.takeUntil([](const Cursor& at) { return at.peek().is("group"); });
        step.takeUntil([](const Cursor& at) { return at.peek().is("by"); });
        step.take();
        Relation result;
        for (const Cursor& key : step.items())
            readSelectList(context_, withoutDirection(key), row_, result);
        context_.use(result.wholeRow(), -1, true);
        for (const Cursor& measure : measures.items())
            readSelectList(context_, withoutDirection(measure), row_, result);
        restart(std::move(result));
    }

    void extend(const Cursor& list) {
        Relation result = row_.star();
        readSelectList(context_, list, row_, result);
        goOnWith(std::move(result));
    }

    /// `SET a = ...`, `DROP a` and `RENAME a AS b` all need the column that they name.
    void changeColumns(const Token& word, const Cursor& list) {
        Relation result = row_.star();
        for (Cursor item : list.items()) {
            const Token* start = item.begin();
            QString name = item.take().text();
            Expression value = readExpression(context_, {start, item.begin()}, {row_});
            std::erase_if(result.columns, [&](const Column& column) { return isSameName(column.name, name); });
            if (item.accept("="))
                value = readExpression(context_, item, {row_});
            else
                name = item.last().text();
            if (!word.is("drop"))
                result.columns.push_back({name, value.origins, value.isComputed});
        }
        goOnWith(std::move(result));
    }

    /// Such as CALL, which hands the table to a function.
    void readUnknownStep(const Cursor& step) {
        context_.doubt(step);
        const Origins all = row_.star().wholeRow().unsure();
        context_.use(all, step.peek().offset, true);
        restart({.unnamed = all});
    }

    /// The aliases of the tables so far keep their old columns.
    void goOnWith(Relation next) {
        std::ranges::move(row_.sources, std::back_inserter(earlier_.sources));
        row_.shared.clear();
        row_.sources = {{.relation = std::make_shared<const Relation>(std::move(next))}};
    }

    void restart(Relation next, const QStringList& alias = {}) {
        goOnWith(std::move(next));
        earlier_.sources.clear();
        row_.sources.front().name = alias;
        row_.sources.front().isAliased = !alias.isEmpty();
    }

    Context& context_;
    const Scope& outer_;
    Scope earlier_;
    Scope row_;
};

} // namespace

bool isAtPipe(const Cursor& tokens) {
    return tokens.isAt("|", ">") && !tokens.peek(2).is(">");
}

Relation readPipe(Context& context, const Cursor& tokens, const Scope& outer) {
    return PipeReader(context, outer).read(tokens);
}

} // namespace mw::sql
