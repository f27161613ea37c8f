#include "model/sql/tracing/context.h"

#include "model/base/cancel.h"
#include "model/base/tr.h"

namespace mw::sql {
namespace {

QString keyOfName(const QStringList& name) {
    return name.join(u'.').toLower();
}

} // namespace

TooComplex::TooComplex() : Error(Tr::tr("Its SQL nests or branches too much to be followed. Split it.")) {}

QStringList namesIn(const Token& token) {
    if (token.isName() || (token.kind == Token::Kind::Hole && token.source.count(hole) < token.source.size()))
        return {token.text()};
    if (!token.isString() && token.isClosed)
        return {};
    const QString text = token.text();
    QStringList names{text};
    const QString unquoted = QString(text).replace(u'\'', u' ');
    for (const Token& word : tokensOf(unquoted, Dialect::any()))
        if (word.isName())
            names << word.text();
    return names;
}

Context::Context(const Dialect& dialect, const Catalog& catalog, qsizetype textLength)
    : dialect(dialect), catalog_(catalog), workLeft_(20'000'000 + 200 * textLength) {}

Context::Level::Level(Context& context) : context_(context) {
    if (context.depth_ >= deepestNesting)
        throw TooComplex();
    ++context.depth_;
}

void Context::spend(qsizetype work) {
    constexpr int checkEveryBits = 16;
    const qsizetype before = std::exchange(workLeft_, workLeft_ - work);
    if (workLeft_ < 0)
        throw TooComplex();
    if (before >> checkEveryBits != workLeft_ >> checkEveryBits)
        Cancel::current().check();
}

int Context::tableNumber(const QStringList& name) {
    const QString key = keyOfName(name);
    if (const auto known = numbers_.constFind(key); known != numbers_.cend())
        return *known;
    const int number = int(script_.tables.size());
    KnownColumns known = catalog_(name);
    if (const auto own = declared_.constFind(key); own != declared_.cend() && known.names.isEmpty())
        known = *own;
    Relation relation;
    for (const QString& column : std::as_const(known.names)) {
        relation.columns.push_back({column});
        relation.columns.back().origins.add(Origin{number, column});
    }
    if (!known.isComplete)
        relation.open = {number};
    script_.tables.push_back(name);
    stored_.push_back(std::make_shared<const Relation>(std::move(relation)));
    numbers_.insert(key, number);
    return number;
}

void Context::noteTable(const TableUse& table) {
    spend(std::ssize(statement.tables));
    if (std::ranges::count(statement.tables, table.table, &TableUse::table) == 0)
        statement.tables.push_back(table);
}

RelationPtr Context::readTable(const QStringList& name, int offset) {
    const auto found = temporaries_.find(keyOfName(name));
    if (found == temporaries_.end()) {
        const int number = tableNumber(name);
        noteTable({number, offset});
        return stored_[size_t(number)];
    }
    found->second.isRead = true;
    const Statement& maker = found->second.statement;
    spend(20 * std::ssize(maker.uses) + 20 * std::ssize(maker.result.columns));
    statement.uses.insert(statement.uses.end(), maker.uses.begin(), maker.uses.end());
    for (const TableUse& table : maker.tables)
        noteTable(table);
    return std::make_shared<const Relation>(maker.result);
}

QStringList Context::declaredColumns(const QStringList& name) const {
    const KnownColumns known = declared_.value(keyOfName(name));
    return known.isComplete ? known.names : QStringList();
}

void Context::declare(const QStringList& name, const KnownColumns& columns) {
    declared_.insert(keyOfName(name), columns);
}

void Context::noteStar(const Relation& relation, int offset) {
    spend(20 * std::ssize(relation.columns));
    const Origins all = relation.wholeRow();
    for (TableUse& table : statement.tables)
        if (table.starOffset < 0 && std::ranges::count(all, table.table, &Origin::table) > 0)
            table.starOffset = offset;
}

void Context::use(const Origins& origins, int offset, bool decidesRows) {
    spend(20 * origins.size());
    for (const Origin& origin : origins)
        statement.uses.push_back({origin, offset, decidesRows});
}

void Context::suspect(const Cursor& tokens) {
    spend(tokens.size());
    suspects_.push_back(tokens);
}

void Context::doubt(const Cursor& tokens) {
    if (tokens.atEnd())
        return;
    statement.doubts.push_back(tokens.peek().offset);
    suspect(tokens);
    suspectTablesIn(tokens);
}

void Context::suspectTablesIn(Cursor tokens) {
    while (!tokens.atEnd()) {
        const bool followsKeyword = tokens.peek(-1).isAnyOf({"from", "join", "using", "pivot", "unpivot", "table"});
        const int offset = tokens.peek().offset;
        const QStringList name = tokens.takeDottedName();
        if (name.isEmpty())
            suspectTablesInside(tokens.take());
        else if (followsKeyword || (name.size() > 1 && knowsColumnsOf(name)))
            readTable(name, offset);
    }
}

/// A quote that is never closed has swallowed the rest of the statement.
void Context::suspectTablesInside(const Token& token) {
    if (token.isClosed || !token.isString())
        return;
    const Level level(*this);
    suspectTablesIn(Cursor(tokensInside(token)));
}

const Tokens& Context::tokensInside(const Token& string) {
    spend(string.source.size());
    return inside_.emplace_back(tokensOf(string.content(), dialect, string.offset + string.contentStart));
}

void Context::noteMention(const Cursor& at) {
    const Token& token = at.peek();
    if (token.isString()) {
        const Level level(*this);
        spend(token.source.size());
        const Tokens inside = tokensOf(token.content(), dialect, token.offset + token.contentStart);
        for (Cursor rest(inside); !rest.atEnd(); rest.take())
            noteMention(rest);
    } else if (token.isName() && !at.peek(-1).isAnyOf({".", "-"})) {
        constexpr qsizetype mostParts = 3;
        for (QStringList name = Cursor(at).takeDottedName().mid(0, mostParts); name.size() > 1; name.removeLast())
            if (knowsColumnsOf(name))
                return void(mentioned_.try_emplace(name, token.offset));
    }
}

void Context::readMentioned(const Cursor& script) {
    for (const Statement& each : script_.statements)
        mentioned_.erase(each.target);
    for (const auto& [name, offset] : mentioned_)
        if (!numbers_.contains(keyOfName(name)))
            readTable(name, offset);
    if (!statement.tables.empty())
        suspect(script);
    endStatement();
}

Origins Context::suspectsFor(const QString& pattern) const {
    Origins found;
    for (const TableUse& table : statement.tables)
        for (const Column& column : stored_[size_t(table.table)]->columns)
            if (fitsPattern(pattern, column.name))
                found.add(column.origins.unsure());
    return found;
}

void Context::readSuspects() {
    qsizetype columns = 1;
    for (const TableUse& table : statement.tables)
        columns += std::ssize(stored_[size_t(table.table)]->columns);
    for (const Cursor& tokens : std::exchange(suspects_, {}))
        for (const Token& token : tokens) {
            const bool isStar = token.is("*") && &token != tokens.begin() && !(&token)[-1].is("(") &&
                                (&token)[-1].isAnyOf({"select", ",", ".", "distinct"});
            for (const QString& name : isStar ? QStringList(QString(hole)) : namesIn(token)) {
                spend(columns);
                use(suspectsFor(name), token.offset, true);
            }
        }
}

/// What is put into a temporary table adds to what it holds.
void Context::keepTemporary() {
    const auto [entry, isNew] = temporaries_.try_emplace(keyOfName(statement.target));
    Temporary& kept = entry->second;
    if (!isNew && statement.kind == Statement::Kind::Change) {
        Relation merged = kept.statement.result;
        for (const Column& written : statement.result.columns) {
            const Column* column = merged.find(written.name);
            if (column && !written.name.isEmpty())
                merged.columns[size_t(column - merged.columns.data())].origins.add(written.origins);
            else
                use(written.origins, -1, true);
        }
        merged.addRestOf(statement.result);
        statement.result = std::move(merged);
    }
    if (!isNew && (statement.kind == Statement::Kind::Change || !kept.isRead))
        readTable(statement.target, statement.offset);
    // Reading a table twice would double its uses at each step.
    const auto keyOf = [](const Use& use) {
        return std::tie(use.offset, use.origin.table, use.origin.column, use.origin.member, use.decidesRows);
    };
    std::ranges::sort(statement.uses, {}, keyOf);
    statement.uses.erase(std::ranges::unique(statement.uses, {}, keyOf).begin(), statement.uses.end());
    kept = {std::move(statement)};
}

void Context::endStatement() {
    readSuspects();
    inside_.clear();
    const bool hasTarget = !statement.target.isEmpty();
    if (hasTarget && (isTemporary || statement.target.last().startsWith(u'#') ||
                      temporaries_.contains(keyOfName(statement.target)))) {
        keepTemporary();
    } else if (!statement.tables.empty() || !statement.doubts.empty() || !statement.result.columns.empty()) {
        script_.statements.push_back(std::move(statement));
    }
    statement = {};
    isTemporary = false;
}

Script Context::finish() {
    for (auto& [name, temporary] : temporaries_)
        if (!temporary.isRead && !temporary.statement.tables.empty()) {
            temporary.statement.kind = Statement::Kind::Query;
            temporary.statement.target.clear();
            script_.statements.push_back(std::move(temporary.statement));
        }
    std::ranges::stable_sort(script_.statements, {}, &Statement::offset);
    return std::move(script_);
}

} // namespace mw::sql
