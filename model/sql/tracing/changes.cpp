#include "model/sql/tracing/clauses.h"

// INSERT, UPDATE, DELETE and MERGE.
namespace mw::sql {
namespace {

class ChangeReader {
public:
    ChangeReader(Context& context, const Cursor& tokens, const Scope& outer)
        : context_(context), tokens_(tokens), scope_{.outer = &outer} {}

    Relation read() {
        const Token& verb = tokens_.take();
        if (tokens_.accept("top"))
            tokens_.skip();
        if (verb.is("update"))
            readUpdate();
        else if (verb.is("delete"))
            readDelete();
        else if (verb.is("merge"))
            readMerge();
        else
            readInsert();
        return std::move(written_);
    }

private:
    Cursor takeUntilAny(std::initializer_list<std::string_view> words) {
        int cases = 0;
        return tokens_.takeUntil([&](const Cursor& at) {
            cases += at.peek().is("case") ? 1 : 0;
            cases -= at.peek().is("end") && cases > 0 ? 1 : 0;
            const bool isOperand = at.peek().is("from") && at.peek(-1).is("distinct");
            return cases == 0 && at.peek().isAnyOf(words) && standsAsKeyword(at) && !isOperand;
        });
    }

    /// With several targets, as in a WITH that changes tables, the first stands for all.
    void setTarget(const QStringList& name) {
        if (!context_.statement.target.isEmpty() || name.isEmpty() || name.last() == hole)
            return;
        context_.statement.kind = Statement::Kind::Change;
        context_.statement.target = name;
    }

    void readInsert() {
        const bool hasSeveralTargets =
            tokens_.peek().isAnyOf({"all", "first"}) || tokens_.peek(1).isAnyOf({"all", "first"});
        while (tokens_.acceptAny({"or", "replace", "ignore", "overwrite", "into", "table", "low_priority", "delayed"}))
            ;
        const QStringList target = hasSeveralTargets ? QStringList() : tokens_.takeDottedName();
        setTarget(target);
        QStringList columns = context_.declaredColumns(target);
        bool isByName = false;
        while (!tokens_.atEnd() && !isAtInsertedQuery(hasSeveralTargets)) {
            if (tokens_.peek().is("(") && !tokens_.peek(-1).isAnyOf({"partition", "with", "values", "options"}))
                columns = tokens_.takeNameList();
            else if (tokens_.acceptAll({"by", "name"}))
                isByName = true;
            else
                tokens_.skip();
        }
        const Cursor query = tokens_.takeUntil([](const Cursor& at) {
            return at.peek().is("returning") || (at.peek().is("on") && at.peek(1).isAnyOf({"conflict", "duplicate"}));
        });
        if (!query.atEnd())
            written_ = readQuery(context_, query, scope_);
        const bool hasSubquery = std::ranges::any_of(tokens_, [](const Token& token) { return token.is("select"); });
        hasSubquery ? context_.doubt(tokens_) : readAfterInsert(target);
        if (!isByName)
            nameByPlace(hasSeveralTargets ? QStringList() : columns);
    }

    /// RETURNING, and the condition of ON CONFLICT, read the target.
    void readAfterInsert(const QStringList& target) {
        takeUntilAny({"where", "returning"});
        if (!tokens_.atEnd() && !target.isEmpty())
            context_.readTable(target, tokens_.peek().offset);
        context_.suspect(tokens_);
    }

    bool isAtInsertedQuery(bool hasSeveralTargets) const {
        if (tokens_.peek().isAnyOf({"values", "value"}))
            return !hasSeveralTargets;
        return tokens_.peek().isAnyOf({"select", "from", "table"}) ||
               (tokens_.peek().isAnyOf({"with", "("}) &&
                startsQuery(Cursor(tokens_).peek().is("(") ? Cursor(tokens_).bracket() : tokens_));
    }

    /// Where the target's columns are not known, a value may go to any of them.
    void nameByPlace(const QStringList& columns) {
        if (columns.isEmpty())
            written_ = {.unnamed = written_.wholeRow()};
        else
            written_.rename(columns);
        context_.use(written_.wholeRow(), -1, false);
    }

    /// SQL Server names the target by an alias that FROM gives.
    void readTargetAndSources(const Cursor& target, const Cursor& sources) {
        Cursor rest = target;
        QStringList name = rest.takeDottedName();
        if (!sources.atEnd())
            readFrom(context_, sources, scope_);
        if (name.size() != 1 || !rest.atEnd() || !scope_.sourceNamed(name))
            readFrom(context_, target, scope_);
        else
            name = tableAliased(name.first(), sources);
        if (name.size() != 1 || !scope_.commonTable(name.first()))
            setTarget(name);
    }

    static QStringList tableAliased(const QString& alias, Cursor sources) {
        while (!sources.atEnd()) {
            const QStringList name = sources.takeDottedName();
            if (name.isEmpty())
                sources.skip();
            else if (isSameName(sources.peek(sources.peek().is("as") ? 1 : 0).text(), alias) ||
                     isSameName(name.last(), alias))
                return name;
        }
        return {};
    }

    void readUpdate() {
        tokens_.acceptAny({"only", "low_priority", "ignore"});
        const Cursor target = takeUntilAny({"set"});
        tokens_.take();
        const Cursor assignments = takeUntilAny({"from", "where", "returning", "output", "order", "limit"});
        context_.suspect(takeUntilAny({"from", "where", "returning"}));
        readTargetAndSources(target, tokens_.accept("from") ? takeUntilAny({"where", "returning"}) : Cursor());
        readAssignments(assignments);
        readCondition();
    }

    void readAssignments(const Cursor& assignments) {
        for (Cursor assignment : assignments.items()) {
            if (assignment.peek().is("*")) {
                copyAllColumns();
                continue;
            }
            Cursor left = assignment.takeUntil([](const Cursor& at) { return at.peek().is("="); });
            assignment.take();
            const Expression value = readExpression(context_, assignment, {scope_});
            for (const QString& name : left.peek().is("(") ? left.takeNameList() : QStringList(left.last().text()))
                written_.columns.push_back({name, value.origins, value.isComputed});
        }
    }

    void readCondition() {
        if (tokens_.accept("where") && !tokens_.peek().is("current"))
            readExpression(context_, takeUntilAny({"returning", "option"}), {scope_, Aliases::Hidden, true});
        context_.suspect(tokens_);
    }

    void readDelete() {
        while (tokens_.acceptAny({"low_priority", "quick", "ignore", "from", "only"}))
            ;
        const Cursor target = takeUntilAny({"from", "using", "where", "returning", "output", "order", "limit"});
        context_.suspect(takeUntilAny({"from", "using", "where", "returning"}));
        readTargetAndSources(target,
                             tokens_.acceptAny({"from", "using"}) ? takeUntilAny({"where", "returning"}) : Cursor());
        readCondition();
    }

    void readMerge() {
        tokens_.acceptAll({"with", "schema", "evolution"});
        tokens_.accept("into");
        readTargetAndSources(takeUntilAny({"using"}), {});
        tokens_.take();
        readFrom(context_, takeUntilAny({"when"}), scope_);
        while (tokens_.accept("when")) {
            Cursor condition = takeUntilAny({"then"});
            condition.takeUntil([](const Cursor& at) { return at.peek().is("and"); });
            readExpression(context_, condition, {scope_, Aliases::Hidden, true});
            tokens_.take();
            readMergeAction(takeUntilAny({"when", "output", "returning", "option"}));
        }
        context_.suspect(tokens_);
    }

    void readMergeAction(Cursor action) {
        if (action.acceptAll({"update", "set"}))
            return readAssignments(action);
        if (!action.acceptAny({"insert", "update"}))
            return;
        const QStringList columns = action.takeNameList();
        if (!action.accept("values"))
            return action.peek().is("default") ? void() : copyAllColumns();
        // The target has no row yet, so these names are the source's.
        Scope source = scope_;
        if (!source.sources.empty())
            source.sources.erase(source.sources.begin());
        const std::vector<Cursor> values = action.bracket().items();
        for (size_t i = 0; i < values.size(); ++i) {
            const Expression value = readExpression(context_, values[i], {source});
            written_.columns.push_back({columns.value(qsizetype(i)), value.origins, value.isComputed});
        }
    }

    void copyAllColumns() {
        if (scope_.sources.empty())
            return;
        const Relation& source = *scope_.sources.back().relation;
        context_.spend(20 * std::ssize(source.columns));
        written_.columns.insert(written_.columns.end(), source.columns.begin(), source.columns.end());
        written_.addRestOf(source);
    }

    Context& context_;
    Cursor tokens_;
    Scope scope_;
    Relation written_;
};

} // namespace

bool startsChange(const Cursor& tokens) {
    const Token& verb = tokens.peek();
    const Token& next = tokens.peek(1);
    if (verb.is("replace"))
        return next.is("into");
    const bool namesTable = next.isName() || next.kind == Token::Kind::Hole || next.is("@");
    return verb.isAnyOf({"insert", "update", "delete", "merge"}) && namesTable &&
           !next.isAnyOf({"on", "or", "of", "as", "statistics", "join", "cascade", "set", "no", "restrict", "to"});
}

Relation readChange(Context& context, Cursor tokens, const Scope& outer) {
    return ChangeReader(context, tokens, outer).read();
}

} // namespace mw::sql
