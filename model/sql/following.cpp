#include "model/sql/following.h"

#include "model/base/tr.h"
#include "model/sql/tokens.h"

#include <QRegularExpression>

#include <map>
#include <ranges>
#include <set>

namespace mw::sql {
namespace {

constexpr size_t mostMentions = 200;

/// Whether the tokens from `first` to `last` are a whole item of a SELECT list, which has its name from them.
bool isBareItem(const Tokens& tokens, size_t first, size_t last) {
    const bool endsItem = last + 1 == tokens.size() || tokens[last + 1].isAnyOf({",", "from", "into", ")", ";"});
    if (first == 0 || !endsItem)
        return false;
    if (tokens[first - 1].isAnyOf({"select", "distinct", "all", "returning"}))
        return !tokens[first - 1].is("distinct") || (first > 1 && tokens[first - 2].is("select"));
    if (!tokens[first - 1].isAnyOf({",", ")"}) && tokens[first - 1].kind != Token::Kind::Number)
        return false;
    int depth = 0;
    for (size_t i = first; i-- > 0 && depth >= 0;) {
        depth += int(tokens[i].isAnyOf({")", "]", "}"})) - int(tokens[i].opensBracket());
        if (depth == 0 && tokens[i].isAnyOf({"select", "returning", "from", "by", "set", ";"}))
            return tokens[i].isAnyOf({"select", "returning"});
    }
    return false;
}

/// The name as the token spells its own: in the same quotes, or in capitals.
QString spelledLike(const Token& token, const QString& name, const Dialect& dialect) {
    static const QRegularExpression plain(R"(^[A-Za-z_]\w*$)");
    if (token.kind == Token::Kind::QuotedName && name.contains(plain))
        return token.source.first(token.contentStart).toString() + name +
               token.source.last(token.quoteLength).toString();
    if (!name.contains(plain) || isReserved(name))
        return dialect.quoted(name);
    return token.text() == token.text().toUpper() && token.text() != token.text().toLower() ? name.toUpper() : name;
}

class Follower {
public:
    Follower(const QString& text, const Dialect& dialect, const TableChange& change)
        : text_(text), dialect_(dialect), change_(change), tokens_(tokensOf(text, dialect)),
          as_(text.contains("SELECT") ? " AS " : " as ") {
        for (const auto& [old, now] : change.successors.asKeyValueRange())
            successors_.try_emplace(old.toCaseFolded(), now);
    }

    Following run() {
        const Script before = traced(text_, change_.name, change_.columns);
        if (const QString why = whyUncertain(before); !why.isEmpty())
            return {{}, why};
        if (!renameColumns())
            return {{}, Tr::tr("It names the columns too often.")};
        if (const QString why = whyNamesMatter(before); !why.isEmpty())
            return {{}, why};
        if (!isSameName(change_.name, change_.newName))
            renameTable(before);
        const Script after = traced(withSplices(text_, splices_), change_.newName, change_.newColumns);
        if (const QString why = whyDifferent(before, after); !why.isEmpty())
            return {{}, why};
        return {splices_};
    }

private:
    static bool isTable(const Script& script, int table, const QString& name) {
        return isSameName(script.tables[size_t(table)].last(), name);
    }

    Script traced(const QString& text, const QString& table, const QStringList& columns) const {
        return trace(text, dialect_, [&](const QStringList& name) {
            return isSameName(name.last(), table) ? KnownColumns{columns, true} : KnownColumns();
        });
    }

    QString successorOf(const QString& column) const {
        const auto found = successors_.find(column.toCaseFolded());
        return found == successors_.end() ? QString() : found->second;
    }

    QString whyUncertain(const Script& script) const {
        const auto namesakes = std::ranges::count_if(
            script.tables, [this](const QStringList& name) { return isSameName(name.last(), change_.name); });
        if (namesakes != 1)
            return namesakes == 0 ? Tr::tr("It does not name the table %1 itself.").arg(change_.name)
                                  : Tr::tr("It reads several tables called %1.").arg(change_.name);
        for (const Statement& statement : script.statements) {
            if (!statement.doubts.empty())
                return Tr::tr("The statement at %1 could not be followed.")
                    .arg(positionText(text_, statement.doubts.front()));
            for (const Use& use : statement.uses)
                if (!use.origin.isSure && isTable(script, use.origin.table, change_.name) &&
                    !successorOf(use.origin.column).isEmpty())
                    return Tr::tr("It is not certain which table's %1 it means.").arg(use.origin.column);
        }
        return {};
    }

    void add(const Splice& splice) {
        splices_.insert(std::ranges::upper_bound(splices_, splice.offset, {}, &Splice::offset), splice);
    }

    qsizetype shifted(qsizetype offset) const {
        qsizetype moved = offset;
        for (const Splice& splice : splices_)
            if (splice.offset < offset)
                moved += splice.text.size() - splice.length;
        return moved;
    }

    size_t startOfName(size_t last) const {
        size_t first = last;
        while (first >= 2 && tokens_[first - 1].is(".") && tokens_[first - 2].isName())
            first -= 2;
        return first;
    }

    /// With the edits so far, in a table that has the old columns and the new.
    bool readsColumn(size_t token, const QString& column) const {
        QStringList both = change_.columns + change_.newColumns;
        both.removeDuplicates();
        const Script script = traced(withSplices(text_, splices_), change_.name, both);
        const qsizetype from = shifted(tokens_[startOfName(token)].offset);
        const qsizetype to = shifted(tokens_[token].offset);
        return std::ranges::any_of(script.statements, [&](const Statement& statement) {
            return std::ranges::any_of(statement.uses, [&](const Use& use) {
                return use.offset >= from && use.offset <= to && isTable(script, use.origin.table, change_.name) &&
                       isSameName(use.origin.column, column);
            });
        });
    }

    /// An edit stays only where the new name then means the table's column. So a name that a subquery hands on is left
    /// alone, and comes to mean the new column once that subquery is edited.
    void tryRenaming(size_t index) {
        const Token& token = tokens_[index];
        const QString successor = successorOf(token.text());
        if (!readsColumn(index, token.text()))
            return;
        QString text = spelledLike(token, successor, dialect_);
        if (isBareItem(tokens_, startOfName(index), index))
            text += as_ + token.source.toString();
        add({token.offset, token.source.size(), text});
        if (!readsColumn(index, successor))
            std::erase_if(splices_, [&](const Splice& splice) { return splice.offset == token.offset; });
    }

    bool renameColumns() {
        std::vector<size_t> mentions;
        for (size_t i = 0; i < tokens_.size(); ++i)
            if (tokens_[i].isName() && !successorOf(tokens_[i].text()).isEmpty())
                mentions.push_back(i);
        if (mentions.size() > mostMentions)
            return false;
        std::ranges::stable_partition(mentions, [this](size_t i) { return isBareItem(tokens_, startOfName(i), i); });
        for (const size_t mention : mentions)
            tryRenaming(mention);
        return true;
    }

    /// The word before the bracket that holds this token; null outside all brackets.
    const Token* callAround(size_t index) const {
        int depth = 0;
        for (size_t i = index; i-- > 1;) {
            depth += int(tokens_[i].isAnyOf({")", "]", "}"})) - int(tokens_[i].opensBracket());
            if (depth < 0)
                return &tokens_[i - 1];
        }
        return nullptr;
    }

    bool isWholeArgument(size_t first, size_t last) const {
        return first > 0 && last + 1 < tokens_.size() && tokens_[first - 1].isAnyOf({"(", ",", "select"}) &&
               tokens_[last + 1].isAnyOf({")", ",", "from", "as", "::"});
    }

    /// Whether it stands for a table's whole row, as in `to_json(t)` or `object_construct(*)`.
    bool isWholeRow(size_t index, const Script& script) const {
        const Token& token = tokens_[index];
        const Token* call = callAround(index);
        if (token.is("*"))
            return call && call->isName() && !call->has(Role::Clause) &&
                   !call->isAnyOf({"count", "exists", "as", "join", "in"}) &&
                   isWholeArgument(startOfName(index), index) && !tokens_[startOfName(index) - 1].is("select");
        if (!token.isName() || !isWholeArgument(index, index) ||
            change_.columns.contains(token.text(), Qt::CaseInsensitive))
            return false;
        const auto isTableHere = [&](const Statement& statement) {
            return std::ranges::count(statement.tables, token.offset, &TableUse::offset) > 0;
        };
        if (std::ranges::any_of(script.statements, isTableHere))
            return false;
        for (size_t i = 1; i < tokens_.size(); ++i) {
            const Token& before = tokens_[tokens_[i - 1].is("as") && i > 1 ? i - 2 : i - 1];
            const bool namesTable = isSameName(tokens_[i].text(), change_.name) ||
                                    isSameName(before.text(), change_.name) ||
                                    (i + 1 < tokens_.size() && tokens_[i + 1].is("."));
            if (namesTable && tokens_[i].isName() && isSameName(tokens_[i].text(), token.text()))
                return true;
        }
        return false;
    }

    /// In some places a column's name becomes data, or the new name could mean another table's column.
    QString whyNamesMatter(const Script& script) const {
        const QString asData = Tr::tr("The column's name may become a part of its data there.");
        for (size_t i = 0; i < tokens_.size() && !change_.successors.isEmpty(); ++i) {
            const Token& token = tokens_[i];
            const bool isCall = i + 1 < tokens_.size() && tokens_[i + 1].is("(");
            if (token.isAnyOf({"pivot", "unpivot"}) || (token.is("columns") && isCall) || isWholeRow(i, script))
                return asData;
            if (std::ranges::count(splices_, token.offset, &Splice::offset) == 0)
                continue;
            const Token* call = callAround(i);
            if (call && call->isAnyOf({"struct", "struct_pack", "struct_insert", "xmlforest"}) &&
                isWholeArgument(startOfName(i), i) && !tokens_[i + 1].is("as"))
                return asData;
            const QString successor = successorOf(token.text());
            const auto isTheNewName = [&](const Token& other) {
                return other.isName() && isSameName(other.text(), successor);
            };
            if (startOfName(i) == i && script.tables.size() > 1 && std::ranges::any_of(tokens_, isTheNewName))
                return Tr::tr("It is not certain which table's %1 it means.").arg(successor);
        }
        return {};
    }

    /// It goes by its old name from there on.
    void renameTable(const Script& script) {
        std::set<size_t> places;
        for (const Statement& statement : script.statements)
            for (const TableUse& use : statement.tables)
                if (isTable(script, use.table, change_.name))
                    places.insert(size_t(std::ranges::find(tokens_, use.offset, &Token::offset) - tokens_.begin()));
        for (size_t last : places) {
            while (last + 2 < tokens_.size() && tokens_[last + 1].is("."))
                last += 2;
            if (last >= tokens_.size() || !isSameName(tokens_[last].text(), change_.name))
                continue;
            const Token next = last + 1 < tokens_.size() ? tokens_[last + 1] : Token();
            const bool hasAlias = next.is("as") || (next.isName() && !next.has(Role::Clause) && !next.has(Role::Join) &&
                                                    !next.isAnyOf({"on", "using"}));
            const Token& name = tokens_[last];
            add({name.offset, name.source.size(),
                 spelledLike(name, change_.newName, dialect_) + (hasAlias ? "" : ' ' + name.source.toString())});
        }
    }

    /// What is read, in words that are the same before and after a right edit.
    template <class Origins>
    std::set<QString> meaningOf(const Script& script, const Origins& origins, bool isBefore) const {
        std::set<QString> meaning;
        for (const Origin& origin : origins) {
            const bool isOurs = isTable(script, origin.table, isBefore ? change_.name : change_.newName);
            const QString successor = isOurs && isBefore ? successorOf(origin.column) : QString();
            meaning.insert(((isOurs ? QString() : script.tables[size_t(origin.table)].join('.')) + '\n' +
                            (successor.isEmpty() ? origin.column : successor) + '\n' + origin.member)
                               .toLower());
        }
        return meaning;
    }

    bool isMadeFromRenamed(const Script& script, const Column& column) const {
        return std::ranges::any_of(column.origins, [&](const Origin& origin) {
            return isTable(script, origin.table, change_.name) && !successorOf(origin.column).isEmpty();
        });
    }

    QString whyDifferent(const Script& before, const Script& after) const {
        const QString unsure = Tr::tr("With the new names it would not read just what it reads now.");
        if (before.statements.size() != after.statements.size())
            return unsure;
        const auto namedIn = [](const Statement& statement) {
            std::vector<Origin> origins;
            for (const Use& use : statement.uses)
                if (use.offset >= 0 || use.decidesRows)
                    origins.push_back(use.origin);
            return origins;
        };
        for (size_t i = 0; i < before.statements.size(); ++i) {
            const Statement& old = before.statements[i];
            const Statement& now = after.statements[i];
            for (const Column& column : old.result.columns) {
                if (!isMadeFromRenamed(before, column))
                    continue;
                const Column* twin = now.result.find(column.name);
                const bool hasStar =
                    std::ranges::any_of(old.tables, [](const TableUse& use) { return use.starOffset >= 0; });
                if (column.name.isEmpty() || (!twin && !hasStar))
                    return Tr::tr("An output without a name of its own is made from it. Name that with AS first.");
                if (!twin || meaningOf(before, column.origins, true) != meaningOf(after, twin->origins, false))
                    return Tr::
                        tr("It hands %1 on with all other columns, so its output would change. List the columns first.")
                            .arg(column.name);
            }
            if (!now.doubts.empty() || meaningOf(before, namedIn(old), true) != meaningOf(after, namedIn(now), false))
                return unsure;
        }
        return {};
    }

    const QString& text_;
    const Dialect& dialect_;
    const TableChange& change_;
    const Tokens tokens_;
    const QString as_;
    std::map<QString, QString> successors_;
    std::vector<Splice> splices_;
};

} // namespace

QString withSplices(QString text, const std::vector<Splice>& splices) {
    for (const Splice& splice : splices | std::views::reverse)
        text.replace(splice.offset, splice.length, splice.text);
    return text;
}

Following follow(const QString& text, const Dialect& dialect, const TableChange& change) {
    try {
        return Follower(text, dialect, change).run();
    } catch (const TooComplex& error) {
        return {{}, error.message()};
    }
}

} // namespace mw::sql
