#include "model/lineage/observed/traced_piece.h"

#include "model/base/recent.h"

#include "model/lineage/observed/archived_pieces.h"
#include <set>

namespace mw::lineage {
namespace {

using Certainty = Flow::Certainty;

QString settingOf(const Piece& piece) {
    return piece.name + u'\n' + piece.codeFile + u'\n' + piece.evidence + u'\n' + QLatin1String(piece.dialect->key) +
           QLatin1String(piece.source ? piece.source->id.toHex() : QByteArray());
}

/// Of all that a trace rests on, but for what the names in it stand for.
cache::Digest keyOf(const Piece& piece) {
    const auto& [unit, node, origin, evidence, codeFile, name, table, handles, listedColumns, source, dialect,
                 runsOnlyOnce, store] = piece;
    return cache::Digest::of(QByteArray("trace"), digestOf(*unit), node ? pack(*node) : QByteArray(), origin, evidence,
                             codeFile, name, table, handles, listedColumns, source ? source->id : QByteArray(), dialect,
                             runsOnlyOnce);
}

void addLine(QList<int>& lines, int line) {
    constexpr qsizetype mostLines = 50;
    if (line > 0 && lines.size() < mostLines && !lines.contains(line))
        lines.insert(std::ranges::lower_bound(std::as_const(lines), line), line);
}

/// Turns what the statements of one piece read into flows.
class PieceTracer {
public:
    PieceTracer(const Piece& piece, const TableResolver& resolve)
        : piece_(piece), unit_(*piece.unit), resolve_(resolve), seen_{piece.origin, piece.evidence} {}

    TracedPiece run() {
        try {
            traceText(unit_.sql, true);
            traceText(unit_.sideSql, false);
            traceGuesses();
        } catch (const sql::TooComplex& error) {
            result_.problem = result_.vagueness = error.message();
        }
        for (const code::WholeRead& read : unit_.wholeReads)
            if (const NamedTable table = tableFor(read.table); !read.isGuess || table.matchesContract)
                addTableFlow(table, own(), read.line, Certainty::Possible,
                             Tr::tr("Which columns it reads cannot be seen"));
        if (piece_.origin == Origin::Dbt)
            addUnseenParents();
        finishOwn();
        result_.setting = settingOf(piece_);
        result_.observations = std::make_shared<const Observations>(std::move(seen_));
        return std::move(result_);
    }

private:
    /// Where one statement names each column of its tables.
    using Mentions = std::map<std::pair<int, QString>, QList<int>>;
    struct Reading {
        const code::Text& text;
        const sql::Statement& statement;
        const std::vector<NamedTable>& tables;
        Mentions mentions;
    };

    NamedTable tableFor(const QStringList& name) {
        const auto [known, isNew] = askedAt_.try_emplace(name, result_.asked.size());
        if (isNew)
            result_.asked.emplace_back(name, name.isEmpty() ? NamedTable() : resolve_(name));
        return result_.asked[known->second].second;
    }

    int datasetFor(const QString& name, Naming naming) {
        const auto [known, isNew] = datasets_.try_emplace(name.toLower(), int(seen_.datasets.size()));
        if (isNew)
            seen_.datasets.push_back({.addresses = {{{}, name}}, .naming = naming});
        return known->second;
    }

    Dataset& describe(int index, code::Kind kind, int line) {
        Dataset& dataset = seen_.datasets[size_t(index)];
        if (dataset.kind)
            return dataset;
        dataset.kind = kind;
        dataset.owner = unit_.owner;
        dataset.codeFile = piece_.codeFile;
        dataset.line = line;
        return dataset;
    }

    int own() {
        if (own_ >= 0)
            return own_;
        own_ = datasetFor(piece_.name, piece_.node ? Naming::Recorded : Naming::Written);
        Dataset& dataset = describe(own_, unit_.kind, unit_.line);
        dataset.isBuilt = !piece_.table.isEmpty();
        if (!piece_.node || !dataset.isBuilt)
            dataset.title = unit_.name.isEmpty() ? piece_.name.section(u'/', -1) : unit_.name;
        if (!dataset.isBuilt)
            dataset.consumerType = unit_.kind == code::Kind::DbtExposure ? "exposure" : code::kindKey(unit_.kind);
        if (piece_.node && !piece_.node->exposureType.isEmpty())
            dataset.consumerType = piece_.node->exposureType;
        return own_;
    }

    void add(Flow flow, const NamedTable& source) {
        if (source.name.isEmpty())
            return;
        flow.from = datasetFor(source.name, source.naming);
        if (!source.isSure && flow.certainty == Certainty::Sure)
            flow.certainty = Certainty::Possible;
        if (flow.from == flow.to)
            return;
        const bool isRows = flow.certainty == Certainty::RowsOnly;
        const auto [known, isNew] = flows_.try_emplace(
            {flow.from, flow.to, isRows, flow.fromColumn.toLower(), flow.member, flow.toColumn.toLower()},
            seen_.flows.size());
        linked_.insert({flow.from, flow.to});
        if (isNew)
            return seen_.flows.push_back(std::move(flow));
        Flow& first = seen_.flows[known->second];
        first.certainty = std::min(first.certainty, flow.certainty);
        first.isNamed = first.isNamed || flow.isNamed;
        for (const int line : std::as_const(flow.lines))
            addLine(first.lines, line);
    }

    void addTableFlow(const NamedTable& source, int to, int line, Certainty certainty, const QString& note) {
        add({.to = to, .note = note, .certainty = certainty, .lines = line > 0 ? QList{line} : QList<int>()}, source);
    }

    /// Compiled SQL has other lines than its file, in which the name is looked for instead.
    QList<int> linesInSource(const QString& column) {
        if (piece_.source && wordLines_.isEmpty()) {
            static const QRegularExpression word(R"(\w+)", QRegularExpression::UseUnicodePropertiesOption);
            const code::Text source(piece_.source->text);
            for (const QRegularExpressionMatch& match : word.globalMatch(source.string()))
                addLine(wordLines_[match.captured().toLower()], source.lineAt(match.capturedStart()));
        }
        return wordLines_.value(column.toLower());
    }

    static int lineOfTable(const Reading& reading, int table) {
        const auto use = std::ranges::find(reading.statement.tables, table, &sql::TableUse::table);
        if (use == reading.statement.tables.end())
            return reading.text.lineAt(reading.statement.offset);
        return reading.text.lineAt(use->starOffset >= 0 ? use->starOffset : use->offset);
    }

    void addOrigin(const Reading& reading, const sql::Origin& origin, int to, const QString& toColumn,
                   const QString& note) {
        const NamedTable& source = reading.tables[size_t(origin.table)];
        if (origin.column.isEmpty())
            return addRest(reading, origin.table, to);
        const auto named = reading.mentions.find({origin.table, origin.column.toLower()});
        Flow flow{0,
                  to,
                  origin.column,
                  toColumn,
                  origin.isSure ? note : notes_.unsure,
                  origin.isSure ? Certainty::Sure : Certainty::Possible,
                  origin.member,
                  named != reading.mentions.end()};
        flow.lines = flow.isNamed ? named->second : QList{lineOfTable(reading, origin.table)};
        if (piece_.origin == Origin::Dbt)
            flow.lines = linesInSource(origin.column);
        add(std::move(flow), source);
    }

    void addRest(const Reading& reading, int table, int to) {
        if (const NamedTable& source = reading.tables[size_t(table)]; !source.isListed)
            addTableFlow(source, to, lineOfTable(reading, table), Certainty::Possible,
                         Tr::tr("Table-level only: select * from a table whose columns are not all known"));
    }

    void addFlows(const Reading& reading, int to, bool givesColumns) {
        const sql::Statement& statement = reading.statement;
        std::set<std::tuple<int, QString, QString>> passedOn;
        for (const sql::Column& column : statement.result.columns)
            for (const sql::Origin& origin : column.origins) {
                addOrigin(reading, origin, to, givesColumns ? column.name : QString(),
                          column.isComputed ? notes_.computed : notes_.copied);
                passedOn.insert({origin.table, origin.column.toLower(), origin.member});
            }
        for (const sql::Origin& origin : statement.result.unnamed.value_or(sql::Origins()))
            addOrigin(reading, origin, to, {}, notes_.computed);
        for (const int table : statement.result.open)
            addRest(reading, table, to);
        for (const sql::Use& use : statement.uses) {
            const sql::Origin& origin = use.origin;
            // A column that is only on its way to one of its members is not read as a whole.
            const auto next = passedOn.lower_bound({origin.table, origin.column.toLower(), origin.member});
            const bool isPassedOn = next != passedOn.end() && std::get<0>(*next) == origin.table &&
                                    sql::isSameName(std::get<1>(*next), origin.column) &&
                                    (origin.member.isEmpty() || std::get<2>(*next) == origin.member);
            if (use.decidesRows || !isPassedOn)
                addOrigin(reading, origin, to, {}, use.decidesRows ? notes_.decidesRows : notes_.needed);
        }
        addTables(reading, to);
    }

    void addTables(const Reading& reading, int to) {
        for (const sql::TableUse& use : reading.statement.tables) {
            const NamedTable& source = reading.tables[size_t(use.table)];
            const int line = reading.text.lineAt(use.offset);
            if (!reading.statement.doubts.empty() && !source.isListed && !source.columns.isComplete) {
                result_.vagueness = Tr::tr("a part of its SQL could not be followed");
                addTableFlow(source, to, reading.text.lineAt(reading.statement.doubts.front()), Certainty::Possible,
                             notes_.unsure);
            } else if (!source.name.isEmpty() && !linked_.contains({datasetFor(source.name, source.naming), to})) {
                addTableFlow(source, to, line, Certainty::RowsOnly,
                             Tr::tr("It needs the table, and none of its columns"));
            }
        }
    }

    static void addColumns(NamedTable& table, const Reading& reading, bool isFirst) {
        const sql::Relation& result = reading.statement.result;
        const auto isListed = [&](int open) { return reading.tables[size_t(open)].isListed; };
        table.isListed = (isFirst || table.isListed) && !result.unnamed && std::ranges::all_of(result.open, isListed);
        table.columns.isComplete =
            (isFirst || table.columns.isComplete) && result.isComplete() && !result.columns.empty();
        for (const sql::Column& column : result.columns)
            if (!column.name.isEmpty() && (isFirst || !table.columns.names.contains(column.name, Qt::CaseInsensitive)))
                table.columns.names << column.name;
    }

    /// Makes the piece itself a reader of the columns that the statement names in these tables.
    void addUsesOf(const Reading& reading, const std::function<bool(const NamedTable&)>& isWanted) {
        for (const sql::Use& use : reading.statement.uses)
            if (use.offset >= 0 && isWanted(reading.tables[size_t(use.origin.table)]))
                addOrigin(reading, use.origin, own(), {}, use.decidesRows ? notes_.decidesRows : notes_.needed);
    }

    void addWriting(const Reading& reading) {
        const sql::Statement& statement = reading.statement;
        const NamedTable target = tableFor(statement.target);
        if (target.name.isEmpty())
            return addFlows(reading, own(), false);
        NamedTable& made = result_.made.emplace_back(NamedTable{target.name});
        addColumns(made, reading, true);
        // Other statements may have added columns since.
        const bool isChange = statement.kind == sql::Statement::Kind::Change;
        made.columns.isComplete = made.columns.isComplete && !isChange && !statement.tables.empty();
        if (statement.tables.empty())
            return;
        const int to = datasetFor(target.name, target.naming);
        Dataset& dataset =
            describe(to, statement.kind == sql::Statement::Kind::View ? code::Kind::View : code::Kind::Load,
                     reading.text.lineAt(statement.offset));
        dataset.isBuilt = true;
        dataset.columns << made.columns.names;
        addFlows(reading, to, true);
        if (target.matchesContract)
            addUsesOf(reading, [&](const NamedTable& table) { return table.name == target.name; });
        // Each of a table's writers has an owner of its own.
        const auto isOther = [&](const sql::TableUse& use) {
            return reading.tables[size_t(use.table)].name != target.name;
        };
        if (target.isWrittenByMany && !target.matchesContract && std::ranges::any_of(statement.tables, isOther))
            addFlows(reading, own(), false);
    }

    sql::Script traced(const code::Text& text) {
        return sql::trace(text.string(), *piece_.dialect,
                          [this](const QStringList& name) { return tableFor(name).columns; });
    }

    std::vector<NamedTable> tablesOf(const sql::Script& script) {
        std::vector<NamedTable> tables;
        tables.reserve(script.tables.size());
        for (const QStringList& name : script.tables)
            tables.push_back(tableFor(name));
        return tables;
    }

    static Reading readingOf(const code::Text& text, const sql::Statement& statement,
                             const std::vector<NamedTable>& tables) {
        Reading reading{text, statement, tables};
        for (const sql::Use& use : statement.uses)
            if (use.offset >= 0)
                addLine(reading.mentions[{use.origin.table, use.origin.column.toLower()}], text.lineAt(use.offset));
        return reading;
    }

    void traceText(const code::Text& text, bool givesColumns) {
        if (text.isEmpty())
            return;
        const sql::Script script = traced(text);
        const std::vector<NamedTable> tables = tablesOf(script);
        for (const sql::Statement& statement : script.statements) {
            if (piece_.runsOnlyOnce && statement.kind != sql::Statement::Kind::View)
                continue;
            const Reading reading = readingOf(text, statement, tables);
            if (!statement.target.isEmpty()) {
                addWriting(reading);
                continue;
            }
            if (givesColumns)
                addColumns(ownTable_, reading, !std::exchange(hasQuery_, true));
            if (!statement.tables.empty())
                addFlows(reading, own(), givesColumns);
        }
    }

    void traceGuesses() {
        if (unit_.guessedSql.isEmpty())
            return;
        const sql::Script script = traced(unit_.guessedSql);
        const std::vector<NamedTable> tables = tablesOf(script);
        for (const sql::Statement& statement : script.statements)
            addUsesOf(readingOf(unit_.guessedSql, statement, tables), &NamedTable::matchesContract);
    }

    /// The compiled SQL shows nothing of what a macro has read, and has the text of an ephemeral parent in its place.
    void addUnseenParents() {
        const bool isUncompiled = unit_.sql.isEmpty() && !piece_.table.isEmpty() && !piece_.node->parents.isEmpty();
        if (isUncompiled)
            result_.vagueness = Tr::tr("the manifest has no compiled SQL; run dbt compile");
        for (const QStringList& parent : piece_.node->parents) {
            const NamedTable table = tableFor(parent);
            if (table.name.isEmpty() || linked_.contains({datasetFor(table.name, table.naming), own()}))
                continue;
            const bool isInlined = unit_.sql.string().contains(QString("__dbt__cte__" + table.name.section(u'.', -1)),
                                                               Qt::CaseInsensitive);
            addTableFlow(table, own(), 0, isInlined ? Certainty::RowsOnly : Certainty::Possible,
                         isInlined ? Tr::tr("Its SQL is copied in") : Tr::tr("Which columns it reads cannot be seen"));
        }
    }

    void finishOwn() {
        if (unit_.kind == code::Kind::DbtSnapshot)
            ownTable_.columns.names << "dbt_scd_id" << "dbt_updated_at" << "dbt_valid_from" << "dbt_valid_to"
                                    << "dbt_is_deleted";
        if (piece_.table.isEmpty() && own_ < 0)
            return;
        seen_.datasets[size_t(own())].columns = ownTable_.columns.names;
        ownTable_.name = piece_.name;
        result_.made.push_back(ownTable_);
    }

    struct Notes {
        QString copied = Tr::tr("copied");
        QString computed = Tr::tr("computed");
        QString decidesRows = Tr::tr("Decides the rows, in a join, filter or grouping");
        QString needed = Tr::tr("Named, though no output comes from it");
        QString unsure = Tr::tr("It may read this, where the code could not be followed");
    };

    const Piece& piece_;
    const code::Unit& unit_;
    const TableResolver& resolve_;
    const Notes notes_;
    TracedPiece result_;
    Observations seen_;
    std::map<QStringList, size_t> askedAt_;
    std::map<QString, int> datasets_;
    std::map<std::tuple<int, int, bool, QString, QString, QString>, size_t> flows_;
    std::set<std::pair<int, int>> linked_;
    QHash<QString, QList<int>> wordLines_;
    int own_ = -1;
    NamedTable ownTable_;
    bool hasQuery_ = false;
};

} // namespace

std::shared_ptr<const TracedPiece> tracePiece(const Piece& piece, const TableResolver& resolve) {
    const QString setting = settingOf(piece);
    const auto stillHolds = [&](const TracedPiece& known) {
        return known.setting == setting && std::ranges::all_of(known.asked, [&](const auto& question) {
                   return question.first.isEmpty() || resolve(question.first) == question.second;
               });
    };
    const auto key = [&] { return keyOf(piece); };
    const auto trace = [&] { return PieceTracer(piece, resolve).run(); };
    return Recent<TracedPiece>::in(*piece.unit->memo, stillHolds, [&] {
        return cache::recall(piece.store, cache::Book::Lineage, key, trace, stillHolds);
    });
}

} // namespace mw::lineage
