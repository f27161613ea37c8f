#include "model/lineage/observed/made_tables.h"

#include "model/base/parallel.h"
#include "model/lineage/observed/archived_pieces.h"
#include "model/sql/tokens.h"

namespace mw::lineage {
namespace {

QString keyOfParts(const QStringList& parts) {
    return parts.join(u'.').toLower();
}

/// The parts after the last that is not known. A name that is known in part keeps a star for the rest.
QStringList knownParts(QStringList parts) {
    if (parts.isEmpty() || parts.last() == sql::hole)
        return {};
    parts.last().replace(sql::hole, u'*');
    const auto unknown = std::find_if(parts.rbegin(), parts.rend(),
                                      [](const QString& part) { return part.isEmpty() || part.contains(sql::hole); });
    return parts.last(unknown - parts.rbegin());
}

/// How many parts two names share from their ends; -1 when one differs.
qsizetype sharedParts(const QStringList& a, const QStringList& b) {
    const qsizetype count = std::min(a.size(), b.size());
    return std::equal(a.rbegin(), a.rbegin() + count, b.rbegin(), sql::isSameName) ? count : -1;
}

qsizetype sharedStart(const QString& a, const QString& b) {
    return std::ranges::mismatch(a, b).in1 - a.begin();
}

const Piece* nearest(const QList<const Piece*>& pieces, const Piece& reader) {
    const auto closeness = [&](const Piece* piece) {
        return std::pair(
            piece->repository() == reader.repository(),
            std::max(sharedStart(piece->evidence, reader.evidence), sharedStart(piece->codeFile, reader.codeFile)));
    };
    return pieces.isEmpty() ? nullptr : *std::ranges::max_element(pieces, {}, closeness);
}

/// A table that is made without a schema is known only in its own repository.
QString madeNameOf(const QStringList& parts, const Piece& piece) {
    return parts.size() == 1 ? pathInMesh(piece.repository(), parts.first()) : parts.join(u'.');
}

void addContractColumns(const Placement& placement, NamedTable& table) {
    QSet<QString> known;
    const auto addColumnsOf = [&](const Target& target) {
        if (known.isEmpty())
            for (const QString& name : std::as_const(table.columns.names))
                known.insert(name.toLower());
        for (const Property& property : target.object->properties)
            if (const QString name = property.storedName().toLower(); !known.contains(name)) {
                known.insert(name);
                table.columns.names << property.storedName();
            }
        table.matchesContract = true;
    };
    if (placement.target.contract) {
        addColumnsOf(placement.target);
        table.isListed = table.isListed || !placement.target.object->properties.empty();
    }
    std::ranges::for_each(placement.possibly, addColumnsOf);
}

} // namespace

const sql::Outline& outlineOf(const Piece& piece) {
    const code::Unit& unit = *piece.unit;
    const auto find = [&] {
        sql::Outline outline;
        for (const code::Text* text : {&unit.sql, &unit.sideSql, &unit.guessedSql}) {
            const sql::Outline part =
                sql::outlineOf(text->string(), unit.dialect ? *unit.dialect : sql::Dialect::any());
            outline.reads << part.reads;
            outline.writes << part.writes;
        }
        for (const code::WholeRead& read : unit.wholeReads)
            outline.reads << read.table;
        std::ranges::sort(outline.reads);
        outline.reads.erase(std::unique(outline.reads.begin(), outline.reads.end()), outline.reads.end());
        return outline;
    };
    const auto key = [&] { return cache::Digest::of(QByteArray("outline"), digestOf(unit)); };
    return unit.memo->get<sql::Outline>([&] { return cache::recall(piece.store, cache::Book::Lineage, key, find); });
}

MadeTables::MadeTables(const std::vector<Piece>& pieces, const DatasetMatcher& matcher)
    : pieces_(pieces), matcher_(matcher), written_(pieces.size()) {
    parallelFor(pieces.size(), [&](size_t i) { outlineOf(pieces[i]); });
    for (size_t i = 0; i < pieces.size(); ++i)
        addPiece(i);
    parallelFor(all_.size(), [&](size_t i) {
        if (MadeTable& table = all_[i]; !table.parts.isEmpty())
            table.placement = matcher.place(pathInRepository(table.name), {{{}, table.parts.join(u'.')}},
                                            table.isDbtModel ? Naming::Recorded : table.naming,
                                            pieces[table.writers.front()].repository());
    });
}

MadeTable& MadeTables::add(const QString& name, const QStringList& parts, size_t writer) {
    MadeTable*& table = byName_[name.toLower()];
    if (!table) {
        table = &all_.emplace_back(MadeTable{name, parts});
        if (!parts.isEmpty())
            byLastPart_.insert(parts.last().toLower(), table);
    }
    if (table->writers.empty() || table->writers.back() != writer) {
        table->isWrittenByMany = !table->writers.empty();
        table->writers.push_back(writer);
        written_[writer].push_back(table);
    }
    return *table;
}

void MadeTables::addPiece(size_t index) {
    const Piece& piece = pieces_[index];
    const code::Kind kind = piece.unit->kind;
    for (const QStringList& handle : piece.handles)
        byHandle_.insert(keyOfParts(handle), &piece);
    if (kind == code::Kind::TableName && !piece.node)
        return;
    if (!piece.table.isEmpty() || !piece.handles.isEmpty()) {
        MadeTable& table = add(piece.name, piece.table, index);
        table.isDbtModel = table.isDbtModel || kind == code::Kind::DbtModel || kind == code::Kind::DbtSnapshot;
        if (piece.node && table.columns.names.isEmpty()) {
            table.naming = Naming::Recorded;
            table.isListed = !piece.listedColumns.isEmpty();
            table.columns.names = table.isListed ? piece.listedColumns : piece.node->columns;
        }
    }
    for (const QStringList& name : outlineOf(piece).writes)
        if (const QStringList parts = knownParts(name); !parts.isEmpty() && !code::kindOfHandle(name))
            add(madeNameOf(parts, piece), parts, index);
}

MadeTables::Meaning MadeTables::meaningOfHandle(const QStringList& handle, const Piece& reader, int hops) const {
    constexpr int mostHops = 10;
    const Piece* piece = nearest(byHandle_.values(keyOfParts(handle)), reader);
    const code::Handle kind = *code::kindOfHandle(handle);
    // Only dbt names what another project has.
    if (piece && kind != code::Handle::Model && kind != code::Handle::Node &&
        piece->repository() != reader.repository())
        piece = nullptr;
    const Naming naming = kind == code::Handle::Source ? Naming::Recorded : Naming::Written;
    if (!piece && (kind == code::Handle::Source || kind == code::Handle::Model))
        return meaningOfName(knownParts(handle.mid(1)), naming, reader);
    if (!piece || hops > mostHops)
        return {};
    if (piece->node || piece->unit->kind != code::Kind::TableName)
        return {named(piece->name)};
    return code::kindOfHandle(piece->table) ? meaningOfHandle(piece->table, *piece, hops + 1)
                                            : meaningOfName(knownParts(piece->table), naming, reader);
}

const MadeTable* MadeTables::parentNamed(const QStringList& parts, const Piece& reader) const {
    if (reader.origin != Origin::Dbt)
        return nullptr;
    for (const QStringList& handle : QList<QStringList>{reader.handles.first()} + reader.node->parents)
        if (const Piece* parent = nearest(byHandle_.values(keyOfParts(handle)), reader);
            parent && !parent->table.isEmpty() && sharedParts(parent->table, parts) > 0 &&
            (parts.size() > 1 || parent != &reader))
            return named(parent->name);
    return nullptr;
}

/// A contract that is named exactly comes before a table whose name only ends alike.
MadeTables::Meaning MadeTables::meaningOfName(const QStringList& parts, Naming naming, const Piece& reader) const {
    if (parts.isEmpty())
        return {};
    const QString name = parts.join(u'.');
    if (const MadeTable* parent = parts.size() < 3 ? parentNamed(parts, reader) : nullptr)
        return {parent};
    if (const MadeTable* made = named(madeNameOf(parts, reader)))
        return {made};
    Meaning meaning{nullptr, parts, naming, true, matcher_.place(name, {{{}, name}}, naming, reader.repository())};
    if (meaning.placement.isFirm())
        return meaning;
    const auto likeness = [&](const MadeTable* table) {
        const qsizetype shared = sharedParts(table->parts, parts);
        if (shared < 2 && pieces_[table->writers.front()].repository() != reader.repository())
            return std::pair<qsizetype, qsizetype>(-1, 0);
        // A model's schema depends on the target that it is built for.
        const bool mayLieElsewhere = table->isDbtModel && naming == Naming::Written;
        return std::pair(mayLieElsewhere ? std::max<qsizetype>(shared, 1) : shared,
                         sharedStart(pieces_[table->writers.front()].evidence, reader.evidence));
    };
    const QList<const MadeTable*> alike = byLastPart_.values(parts.last().toLower());
    const MadeTable* best = alike.isEmpty() ? nullptr : *std::ranges::max_element(alike, {}, likeness);
    const qsizetype shared = best ? likeness(best).first : -1;
    if (shared > 1 || (shared == 1 && meaning.placement.fitting.empty() && naming == Naming::Written))
        return {.made = best, .isSure = shared > 1};
    return meaning;
}

MadeTables::Meaning MadeTables::meaningOf(const QStringList& name, const Piece& reader) const {
    if (code::kindOfHandle(name))
        return meaningOfHandle(name, reader, 0);
    return meaningOfName(knownParts(name), reader.origin == Origin::Dbt ? Naming::Recorded : Naming::Written, reader);
}

const MadeTable* MadeTables::find(const QStringList& name, const Piece& reader) const {
    const bool mayBeMade = code::kindOfHandle(name) || (!name.isEmpty() && byLastPart_.contains(name.last().toLower()));
    return mayBeMade ? meaningOf(name, reader).made : nullptr;
}

NamedTable MadeTables::resolve(const QStringList& name, const Piece& reader) const {
    const Meaning meaning = meaningOf(name, reader);
    const MadeTable* made = meaning.made;
    NamedTable table{meaning.parts.join(u'.'), meaning.naming, meaning.isSure};
    if (made)
        table = {made->name, made->naming, meaning.isSure, false, made->isWrittenByMany, made->columns, made->isListed};
    addContractColumns(made ? made->placement : meaning.placement, table);
    return table;
}

} // namespace mw::lineage
