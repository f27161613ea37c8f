#include "model/lineage/observed/linker.h"

#include "model/base/parallel.h"
#include "model/contract/variables.h"
#include "model/lineage/observed/made_tables.h"

namespace mw::lineage {
namespace {

using Ground = Placement::Ground;

/// Gives the pieces in rounds, each after the writers of what it reads. A cycle is entered at its first piece.
class Rounds {
public:
    Rounds(const std::vector<Piece>& pieces, const MadeTables& tables)
        : tables_(tables), waitsFor_(pieces.size()), isGiven_(pieces.size()) {
        std::vector<QSet<const MadeTable*>> reads(pieces.size());
        parallelFor(pieces.size(), [&](size_t i) {
            const Piece& piece = pieces[i];
            for (const QStringList& name :
                 outlineOf(piece).reads + (piece.origin == Origin::Dbt ? piece.node->parents : QList<QStringList>()))
                if (const MadeTable* table = tables.find(name, piece);
                    table && std::ranges::count(tables.writtenBy(i), table) == 0)
                    reads[i].insert(table);
        });
        for (size_t i = 0; i < pieces.size(); ++i) {
            waitsFor_[i] = reads[i].size();
            for (const MadeTable* table : std::as_const(reads[i]))
                readers_[table].push_back(i);
            if (reads[i].isEmpty())
                give(i);
        }
    }

    /// Empty at the end.
    std::vector<size_t> next() {
        for (const size_t piece : std::as_const(last_))
            for (const MadeTable* table : tables_.writtenBy(piece))
                if (++writersDone_[table] == table->writers.size())
                    release(table);
        for (; ready_.empty() && firstLeft_ < isGiven_.size(); ++firstLeft_)
            give(firstLeft_);
        last_ = std::exchange(ready_, {});
        return last_;
    }

private:
    void give(size_t piece) {
        if (!isGiven_[piece])
            ready_.push_back(piece);
        isGiven_[piece] = true;
    }

    void release(const MadeTable* table) {
        for (const size_t reader : readers_.take(table))
            if (--waitsFor_[reader] == 0)
                give(reader);
    }

    const MadeTables& tables_;
    std::vector<qsizetype> waitsFor_;
    std::vector<bool> isGiven_;
    QHash<const MadeTable*, std::vector<size_t>> readers_;
    QHash<const MadeTable*, size_t> writersDone_;
    std::vector<size_t> ready_, last_;
    size_t firstLeft_ = 0;
};

bool hasHalfTheColumns(const MadeTable& table, const SchemaObject& object) {
    const auto isThere = [&](const Property& property) {
        return table.columns.names.contains(property.storedName(), Qt::CaseInsensitive);
    };
    return !object.properties.empty() &&
           2 * std::ranges::count_if(object.properties, isThere) >= std::ssize(object.properties);
}

/// dbt puts the target's schema before a model's own.
bool hasSchemaOfOtherTarget(const MadeTable& table, const Contract& contract) {
    const QString schema = table.parts.value(table.parts.size() - 2).toLower();
    return std::ranges::any_of(contract.servers, [&](const Server& server) {
        const QString own = (withDefaults(server.field("schema")) + withDefaults(server.field("dataset"))).toLower();
        return !own.isEmpty() && !schema.isEmpty() &&
               (schema == own || schema.endsWith(u'_' + own) || own.endsWith(u'_' + schema));
    });
}

void standApart(Placement& placement, bool mayStillBeIt) {
    if (mayStillBeIt)
        placement.possibly.push_back(placement.target);
    else
        placement = {.namesakes = placement.namesakes};
    placement.target = {};
}

class Linker {
public:
    Linker(const std::vector<Piece>& pieces, const DatasetMatcher& matcher)
        : pieces_(pieces), matcher_(matcher), tables_(pieces, matcher), traced_(pieces.size()) {}

    Linked run() {
        Rounds rounds(pieces_, tables_);
        for (std::vector<size_t> round = rounds.next(); !round.empty(); round = rounds.next()) {
            std::erase_if(round, [this](size_t piece) { return pieces_[piece].unit->kind == code::Kind::TableName; });
            parallelFor(round.size(), [&](size_t i) {
                const Piece& piece = pieces_[round[i]];
                traced_[round[i]] =
                    tracePiece(piece, [&](const QStringList& name) { return tables_.resolve(name, piece); });
            });
            for (const size_t piece : round)
                takeIn(piece);
        }
        settleRivals();
        for (MadeTable& table : tables_.all())
            result_.placements.insert(table.name.toLower(), std::move(table.placement));
        return std::move(result_);
    }

private:
    void takeIn(size_t piece) {
        const TracedPiece& traced = *traced_[piece];
        result_.traced.emplace_back(&pieces_[piece], traced_[piece]);
        for (const NamedTable& made : traced.made)
            if (MadeTable* table = tables_.named(made.name))
                addColumns(*table, made);
        for (const Dataset& dataset : traced.observations->datasets) {
            MadeTable* table = dataset.isBuilt ? tables_.named(dataset.name()) : nullptr;
            if (table && !built_.contains(table)) {
                built_.insert(table);
                place(*table);
            }
        }
    }

    /// What the code gives counts before what is described or listed.
    static void addColumns(MadeTable& table, const NamedTable& made) {
        const bool isOnlyWord = ++table.timesMade == 1 && !table.isWrittenByMany;
        const QStringList before =
            std::exchange(table.columns, {made.columns.names, isOnlyWord && made.columns.isComplete}).names;
        table.isListed = made.isListed || (table.isListed && (isOnlyWord || table.timesMade == 1));
        if (table.columns.isComplete || before.isEmpty())
            return;
        for (const QString& name : before)
            if (!made.columns.names.contains(name, Qt::CaseInsensitive))
                table.columns.names << name;
    }

    /// Taking a consumer for the contract that it reads would hide it, so a name alone is not enough.
    void place(MadeTable& table) {
        Placement& placement = table.placement;
        if (placement.isFirm() || placement.namesakes.empty())
            return;
        std::vector<Target> likely =
            table.isDbtModel && placement.fitting.empty() ? placement.namesakes : placement.fitting;
        std::erase_if(likely, [&](const Target& target) {
            if (hasHalfTheColumns(table, *target.object))
                return false;
            if (placement.fitting.empty())
                return !hasSchemaOfOtherTarget(table, *target.contract);
            return table.columns.isComplete && !target.object->properties.empty() && table.naming != Naming::Recorded;
        });
        if (likely.size() > 1)
            return;
        if (likely.empty())
            return standApart(placement, false);
        if (!placement.target.contract) {
            const Placement chosen = matcher_.placeAt(likely.front());
            placement = {Ground::NameAlone, chosen.target, table.isDbtModel,   placement.needsNamedColumn,
                         chosen.possibly,   likely,        placement.namesakes};
        }
        // By its name alone, a table is not the contract of another repository.
        if (repositoryOfPath(placement.target.contract->file) != pieces_[table.writers.front()].repository())
            standApart(placement, groundUpstream(table).value_or(Ground::NameAlone) == Ground::NameAlone);
        else if (const std::optional<Ground> upstream = groundUpstream(table))
            standApart(placement, upstream == Ground::NameAlone);
    }

    /// How firmly something that the table is built from, at any distance, is taken for the same contract.
    std::optional<Ground> groundUpstream(const MadeTable& start) const {
        const Target& wanted = start.placement.target;
        std::optional<Ground> found;
        QSet<QString> seen{start.name};
        for (std::vector<const MadeTable*> open{&start}; !open.empty();) {
            const MadeTable* table = open.back();
            open.pop_back();
            for (const Dataset* source : sourcesOf(*table)) {
                if (seen.contains(source->name()))
                    continue;
                seen.insert(source->name());
                const MadeTable* made = tables_.named(source->name());
                if (made)
                    open.push_back(made);
                if (!made && !source->name().endsWith(start.parts.last(), Qt::CaseInsensitive))
                    continue;
                const Placement other = made ? made->placement
                                             : matcher_.place(source->name(), source->addresses, source->naming,
                                                              pieces_[table->writers.front()].repository());
                if (std::ranges::count(other.fitting, wanted) > 0)
                    found = std::max(found.value_or(Ground::None), other.ground);
            }
        }
        return found;
    }

    std::vector<const Dataset*> sourcesOf(const MadeTable& table) const {
        std::vector<const Dataset*> sources;
        for (const size_t writer : table.writers) {
            const Observations* seen = traced_[writer] ? traced_[writer]->observations.get() : nullptr;
            for (size_t i = 0; seen && i < seen->datasets.size(); ++i) {
                const auto feedsTable = [&](const Flow& flow) {
                    return size_t(flow.from) == i && seen->datasets[size_t(flow.to)].name() == table.name;
                };
                if (table.isDbtModel || std::ranges::any_of(seen->flows, feedsTable))
                    sources.push_back(&seen->datasets[i]);
            }
        }
        return sources;
    }

    /// Only one table is a contract's. Those that have nothing but its name give way, or all stay in doubt.
    void settleRivals() {
        QHash<const SchemaObject*, std::vector<Placement*>> claims;
        for (MadeTable& table : tables_.all())
            if (built_.contains(&table) && table.placement.target.object)
                claims[table.placement.target.object].push_back(&table.placement);
        for (const std::vector<Placement*>& rivals : std::as_const(claims)) {
            const bool isTaken = std::ranges::any_of(rivals, &Placement::isFirm);
            for (Placement* placement : rivals)
                if (rivals.size() > 1 && !placement->isFirm())
                    standApart(*placement, !isTaken);
        }
    }

    const std::vector<Piece>& pieces_;
    const DatasetMatcher& matcher_;
    MadeTables tables_;
    std::vector<std::shared_ptr<const TracedPiece>> traced_;
    QSet<const MadeTable*> built_;
    Linked result_;
};

} // namespace

Linked link(const std::vector<Piece>& pieces, const DatasetMatcher& matcher) {
    return Linker(pieces, matcher).run();
}

} // namespace mw::lineage
