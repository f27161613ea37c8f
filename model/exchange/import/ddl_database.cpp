#include "model/exchange/import/ddl_database.h"

#include "model/base/tr.h"

namespace mw::exchange {
namespace {

QString tableKey(QStringList name) {
    if (name.size() == 2 && isDefaultSchema(name.first()))
        name.removeFirst();
    return name.join('.').toLower();
}

bool endsAlike(const QStringList& one, const QStringList& other) {
    const qsizetype count = std::min(one.size(), other.size());
    return one.last(count).join('.').compare(other.last(count).join('.'), Qt::CaseInsensitive) == 0;
}

} // namespace

bool isDefaultSchema(const QString& schema) {
    static const QStringList usual{"public", "dbo", "main", "default"};
    return usual.contains(schema, Qt::CaseInsensitive);
}

ReplayedTable* ReplayedDatabase::exactly(const QStringList& name) const {
    return byName_.value(tableKey(name));
}

ReplayedTable* ReplayedDatabase::find(const QStringList& name) const {
    if (ReplayedTable* same = exactly(name); same || name.isEmpty())
        return same;
    const std::vector<ReplayedTable*> found = fitting(name);
    return found.size() == 1 ? found.front() : nullptr;
}

std::vector<ReplayedTable*> ReplayedDatabase::fitting(const QStringList& name) const {
    std::vector<ReplayedTable*> found;
    const QSet<ReplayedTable*> namesakes = byLastPart_.value(name.last().toLower());
    for (auto table = namesakes.begin(); table != namesakes.end() && found.size() < 2; ++table)
        if (endsAlike((*table)->name, name))
            found.push_back(*table);
    return found;
}

ReplayedTable& ReplayedDatabase::draft(const QStringList& name, const SourceLine& at) {
    ReplayedTable& table = tables_.emplace_back(name, at);
    table.isDropped = true;
    return table;
}

void ReplayedDatabase::publish(ReplayedTable& table) {
    enter(table);
    if (const ReplayedTable* old = lastDropped_.take(tableKey(table.name)))
        table.succeed(*old);
}

void ReplayedDatabase::enter(ReplayedTable& table) {
    if (ReplayedTable* old = exactly(table.name))
        drop(*old, table.entity.definedAt);
    table.isDropped = false;
    byName_[tableKey(table.name)] = &table;
    byLastPart_[table.name.last().toLower()] << &table;
    removed_.remove(tableKey(table.name));
}

void ReplayedDatabase::leave(ReplayedTable& table, const QStringList& renamedTo, const SourceLine& at) {
    byName_.remove(tableKey(table.name));
    byLastPart_[table.name.last().toLower()].remove(&table);
    removed_[tableKey(table.name)] = {table.name, renamedTo, at};
}

void ReplayedDatabase::drop(ReplayedTable& table, const SourceLine& at) {
    leave(table, {}, at);
    table.isDropped = true;
    lastDropped_[tableKey(table.name)] = &table;
}

void ReplayedDatabase::dropUnknown(const QStringList& name, const SourceLine& at) {
    if (!removed_.contains(tableKey(name)))
        removed_[tableKey(name)] = {name, {}, at};
}

void ReplayedDatabase::rename(ReplayedTable& table, const QStringList& name, const SourceLine& at) {
    leave(table, name, at);
    table.name = name;
    table.entity.definedAt = at;
    publish(table);
}

std::vector<ReplayedTable*> ReplayedDatabase::tablesOfSchema(const QString& schema) {
    std::vector<ReplayedTable*> found;
    for (ReplayedTable& table : tables_)
        if (!table.isDropped &&
            tableKey({table.name.value(table.name.size() - 2, "public"), {}}) == tableKey({schema, {}}))
            found.push_back(&table);
    return found;
}

void ReplayedDatabase::doubt(const DdlCursor& cursor, const QStringList& table, const QString& reason,
                             DdlDoubt::Kind kind) {
    doubt({kind, cursor.line(), table, cursor.located(Tr::tr("“%1” was not applied. %2").arg(cursor.start(), reason))});
}

void ReplayedDatabase::doubt(DdlDoubt doubt) {
    const ReplayedTable* table = find(doubt.table);
    doubts_.emplace_back(std::move(doubt), table);
}

DdlReplay ReplayedDatabase::finish() const {
    DdlReplay replay{.removedTables = {removed_.begin(), removed_.end()}, .notes = leftOut.notes()};
    for (const ReplayedTable& table : tables_)
        if (!table.isDropped)
            replay.tables.push_back(table.finish());
    for (const auto& [each, table] : doubts_)
        replay.doubts.emplace_back(each).table = table ? table->name : each.table;
    return replay;
}

} // namespace mw::exchange
