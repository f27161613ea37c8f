#include "model/sql/tracing/scope.h"

namespace mw::sql {
namespace {

constexpr qsizetype mostQualifiers = 3;

Meaning meaningOf(const Column& column) {
    return {column.origins, column.isComputed};
}

Meaning notFound() {
    return {.isFound = false};
}

Meaning memberOf(Meaning meaning, const QStringList& parts, qsizetype first) {
    if (first < parts.size() && !meaning.isComputed)
        meaning.origins = meaning.origins.withMember(parts.mid(first).join(u'.'));
    return meaning;
}

bool isCalled(const Source& source, const QStringList& parts, qsizetype count) {
    if (source.name.isEmpty() || (source.isAliased && count > 1))
        return false;
    for (qsizetype back = 1; back <= std::min(count, source.name.size()); ++back)
        if (!fitsPattern(source.name[source.name.size() - back], parts[count - back]))
            return false;
    return true;
}

const Source* ownSource(const Scope& scope, const QStringList& parts, qsizetype count) {
    const auto found = std::ranges::find_if(scope.sources.rbegin(), scope.sources.rend(),
                                            [&](const Source& source) { return isCalled(source, parts, count); });
    return found == scope.sources.rend() ? nullptr : &*found;
}

/// Looks through one scope after the other, from the innermost.
class NameSearch {
public:
    NameSearch(const QStringList& parts, const Dialect& dialect) : parts_(parts), dialect_(dialect) {}

    Meaning run(const Scope& innermost, Aliases aliases) {
        bool onlyQualified = false;
        for (const Scope* scope = &innermost; scope; scope = scope->outer) {
            if (scope->variables.contains(parts_.first(), Qt::CaseInsensitive))
                return {};
            if (Meaning meaning = qualified(*scope); meaning.isFound)
                return meaning;
            if (Meaning meaning = onlyQualified ? notFound() : bare(*scope, aliases); meaning.isFound)
                return besideNearerGuess(meaning);
            if (!onlyQualified && !guess_.isFound)
                guessAmong(*scope);
            if (!scope->sources.empty())
                aliases = Aliases::Hidden;
            onlyQualified = scope->seesOuterOnlyQualified;
        }
        return guess_;
    }

private:
    Meaning qualified(const Scope& scope) const {
        for (qsizetype count = std::min(parts_.size() - 1, mostQualifiers); count > 0; --count)
            if (const Source* source = ownSource(scope, parts_, count)) {
                const Meaning meaning = columnOf(*source, parts_[count]);
                const Column* sameName = source->relation->find(parts_[count - 1]);
                if (!meaning.isFound && sameName)
                    return memberOf(meaningOf(*sameName), parts_, count);
                if (meaning.isFound)
                    return memberOf(meaning, parts_, count + 1);
            }
        return notFound();
    }

    Meaning bare(const Scope& scope, Aliases aliases) const {
        const Column* alias =
            scope.selected && aliases != Aliases::Hidden ? scope.selected->find(parts_.first()) : nullptr;
        if (alias && aliases == Aliases::First)
            return memberOf(meaningOf(*alias), parts_, 1);
        if (const Meaning column = knownColumn(scope); column.isFound)
            return memberOf(column, parts_, 1);
        if (alias)
            return memberOf(meaningOf(*alias), parts_, 1);
        const Source* source = parts_.size() == 1 ? ownSource(scope, parts_, 1) : nullptr;
        if (source && source->isList)
            return {source->relation->wholeRow()};
        if (source && dialect_.has(Dialect::WholeRows) && (source->isAliased || !source->relation->columns.empty()))
            return {source->relation->wholeRow(), true};
        return notFound();
    }

    Meaning knownColumn(const Scope& scope) const {
        for (const Column& column : scope.shared)
            if (isSameName(column.name, parts_.first()))
                return meaningOf(column);
        Meaning meaning = notFound();
        for (const Source& source : scope.sources) {
            const Column* column = source.relation->find(parts_.first());
            if (column && !(source.onlyFilters && meaning.isFound)) {
                meaning.origins.add(column->origins);
                meaning.isComputed = meaning.isComputed || column->isComputed;
                meaning.isFound = true;
            }
        }
        return meaning;
    }

    /// No source is known to have it, so it is of those whose columns are not all known.
    void guessAmong(const Scope& scope) {
        int candidates = 0;
        for (const Source& source : scope.sources)
            if (const Meaning meaning = columnOf(source, parts_.first()); meaning.isFound) {
                ++candidates;
                guess_.origins.add(memberOf(meaning, parts_, 1).origins);
                guess_.isComputed = guess_.isComputed || meaning.isComputed;
                guessIsBlind_ = guessIsBlind_ || source.relation->columns.empty();
            }
        guess_.isFound = candidates > 0;
        if (candidates > 1)
            guess_.origins = guess_.origins.unsure();
    }

    /// A nearer table of which nothing is known may well have a column of this name too.
    Meaning besideNearerGuess(Meaning outer) const {
        if (guess_.isFound && guessIsBlind_) {
            outer.origins = outer.origins.unsure();
            outer.origins.add(guess_.origins);
        }
        return outer;
    }

    const QStringList& parts_;
    const Dialect& dialect_;
    Meaning guess_ = notFound();
    bool guessIsBlind_ = false;
};

} // namespace

Meaning columnOf(const Source& source, const QString& name) {
    const Relation& relation = *source.relation;
    if (const Column* column = relation.find(name))
        return meaningOf(*column);
    if (relation.isComplete())
        return notFound();
    Meaning meaning;
    if (relation.unnamed)
        meaning = source.isList ? Meaning{relation.unnamed->withMember(name)} : Meaning{*relation.unnamed, true};
    for (const int table : relation.open)
        meaning.origins.add(Origin{table, name, {}, relation.open.size() == 1 && !relation.unnamed});
    return meaning;
}

RelationPtr Scope::commonTable(const QString& name) const {
    const QString key = name.toLower();
    for (const Scope* scope = this; scope; scope = scope->outer)
        if (RelationPtr found = scope->commonTables.value(key))
            return found;
    return nullptr;
}

const Source* Scope::sourceNamed(const QStringList& qualifier) const {
    for (const Scope* scope = this; scope; scope = scope->outer)
        if (const Source* source = ownSource(*scope, qualifier, qualifier.size()))
            return source;
    return nullptr;
}

Relation Scope::star() const {
    Relation all{shared};
    const Relation common{shared};
    for (const Source& source : sources) {
        if (source.onlyFilters)
            continue;
        for (const Column& column : source.relation->columns)
            if (!common.find(column.name))
                all.columns.push_back(column);
        all.addRestOf(*source.relation);
    }
    return all;
}

qsizetype Scope::width() const {
    qsizetype width = 1 + (selected ? std::ssize(selected->columns) : 0) + (outer ? outer->width() : 0);
    for (const Source& source : sources)
        width += 8 + std::ssize(source.relation->columns);
    return width;
}

Meaning Scope::resolve(const QStringList& parts, Aliases aliases, const Dialect& dialect) const {
    return NameSearch(parts, dialect).run(*this, aliases);
}

Origins Scope::suspectsFor(const QString& pattern) const {
    Origins found;
    for (const Scope* scope = this; scope; scope = scope->outer)
        for (const Source& source : scope->sources)
            for (const Column& column : source.relation->columns)
                if (fitsPattern(pattern, column.name))
                    found.add(column.origins);
    return found.unsure();
}

} // namespace mw::sql
