#include "model/sql/tracing/clauses.h"

namespace mw::sql {
namespace {

class ListReader {
public:
    ListReader(Context& context, const Scope& scope, Relation& result)
        : context_(context), result_(result),
          position_{scope, context.dialect.has(Dialect::LateralAliases) ? Aliases::AfterColumns : Aliases::Hidden} {}

    void readItem(Cursor item) {
        if (item.atEnd() || readStar(item))
            return;
        if (const Origins any = readWildText(context_, item, position_); !any.isEmpty())
            return result_.addUnnamed(any);
        QStringList aliases = takeAliases(item);
        const Expression expression = readExpression(context_, item, position_);
        if (aliases.isEmpty())
            aliases << (expression.alias.isEmpty() ? expression.name : expression.alias);
        const bool mayGiveSeveral = item.peek().isAnyOf({"columns", "explode", "explode_outer", "posexplode", "inline",
                                                         "unnest", "stack", "json_tuple"}) ||
                                    item.last().is("*");
        const bool isNameKnown = !aliases.first().contains(hole) && (!aliases.first().isEmpty() || !mayGiveSeveral);
        if (!isNameKnown || (expression.hasHole && aliases.first().isEmpty()))
            return result_.addUnnamed(expression.origins);
        for (const QString& alias : aliases)
            result_.columns.push_back({alias, expression.origins, expression.isComputed});
        addColumnBeforeHole(item);
    }

private:
    /// In `a as b {{ more() }}` the macro brings its own commas.
    void addColumnBeforeHole(Cursor item) {
        item.takeUntil([](const Cursor& at) { return at.peek().kind == Token::Kind::Hole; });
        if (!item.atEnd() && item.peek(-1).isName() && item.peek(-1).roles == 0)
            result_.addUnnamed(result_.columns.back().origins);
    }

    QStringList takeAliases(Cursor& item) const {
        const Dialect& dialect = context_.dialect;
        const bool hasNameFirst = (item.peek().isName() || item.peek().isString()) && item.size() > 2;
        const bool isByEquals =
            item.peek(1).is("=") && (dialect.has(Dialect::AliasByEquals) ||
                                     (dialect.has(Dialect::Guessing) && item.peek().source.startsWith(u'[')));
        const bool isByColon = dialect.has(Dialect::AliasByColon) && item.peek(1).is(":") && !item.peek(2).is(":");
        if (hasNameFirst && (isByEquals || isByColon)) {
            QString alias = item.take().text();
            item = {item.begin() + 1, item.end()};
            return {alias};
        }
        Cursor rest = item;
        const Cursor value = rest.takeUntil([](const Cursor& at) { return at.peek().is("as") && standsAsKeyword(at); });
        if (!rest.accept("as"))
            return {};
        const QStringList aliases = rest.peek().is("(") ? rest.takeNameList() : QStringList(rest.take().text());
        item = value;
        if (rest.peek().kind == Token::Kind::Hole || (aliases.value(0).contains(hole) && rest.peek().is("(")))
            result_.addUnnamed(readExpression(context_, rest, position_).origins);
        else
            context_.doubt(rest);
        return aliases;
    }

    bool readStar(Cursor item) {
        QStringList qualifier;
        while (item.peek().isName() && item.peek(1).is(".")) {
            qualifier << item.take().text().split(u'.');
            item.take();
        }
        const Token& star = item.take();
        if (!star.is("*") || item.peek().is("columns"))
            return false;
        const Source* source = qualifier.isEmpty() ? nullptr : position_.scope.sourceNamed(qualifier);
        Relation columns = source ? *source->relation : position_.scope.star();
        if (!source && !qualifier.isEmpty())
            columns = membersOf(qualifier, star.offset);
        context_.noteStar(columns, star.offset);
        while (!item.atEnd())
            readStarOption(item, columns);
        std::ranges::move(columns.columns, std::back_inserter(result_.columns));
        result_.addRestOf(columns);
        return true;
    }

    Relation membersOf(const QStringList& column, int offset) {
        const Meaning meaning = position_.scope.resolve(column, position_.aliases, context_.dialect);
        context_.use(meaning.origins, offset, false);
        return {.unnamed = meaning.origins};
    }

    void readStarOption(Cursor& item, Relation& columns) {
        const Cursor rest = item;
        const Token& option = item.take();
        if (option.kind == Token::Kind::Hole || option.isAnyOf({"ilike", "like", "glob", "similar", "not", "as"})) {
            columns.addUnnamed(option.kind == Token::Kind::Hole ? readExpression(context_, rest, position_).origins
                                                                : Origins());
            item = {};
            return;
        }
        if (option.is("without")) {
            for (const QString& name : item.takeNameList())
                std::erase_if(columns.columns, [&](const Column& column) { return isSameName(column.name, name); });
            return;
        }
        if (!option.isAnyOf({"except", "exclude", "replace", "rename"})) {
            context_.doubt(rest);
            item = {};
            return;
        }
        const auto isAtOption = [](const Cursor& at) { return at.peek().isAnyOf({"replace", "rename"}); };
        for (const Cursor& entry : (item.peek().is("(") ? item.bracket() : item.takeUntil(isAtOption)).items())
            applyOption(option, entry, columns);
    }

    /// A column that an option names has to be there, even one that it leaves out.
    void applyOption(const Token& option, Cursor entry, Relation& columns) {
        const QString alias = option.isAnyOf({"replace", "rename"}) ? takeAliases(entry).value(0) : QString();
        const Expression value = readExpression(context_, entry, {position_.scope});
        const QString name = option.is("replace") ? alias : value.name;
        const auto isNamed = [&](const Column& column) { return isSameName(column.name, name); };
        const auto found = std::ranges::find_if(columns.columns, isNamed);
        if (alias.isEmpty()) {
            std::erase_if(columns.columns, isNamed);
        } else if (found == columns.columns.end()) {
            columns.columns.push_back({alias, value.origins, value.isComputed});
        } else {
            context_.use(found->origins, entry.peek().offset, false);
            *found = {alias, value.origins, value.isComputed};
        }
    }

    Context& context_;
    Relation& result_;
    const Position position_;
};

} // namespace

void readSelectList(Context& context, const Cursor& tokens, const Scope& scope, Relation& result) {
    ListReader reader(context, scope, result);
    const std::vector<Cursor> items = tokens.items();
    for (const Cursor& item : items) {
        // Redshift leaves columns out at the end of the list.
        Cursor rest = item;
        const Cursor value = rest.takeUntil([&](const Cursor& at) {
            return at.peek().is("exclude") && at.peek(-1).isName() && at.peek(1).kind != Token::Kind::End;
        });
        reader.readItem(value);
        context.suspect(rest);
    }
}

} // namespace mw::sql
