#include "model/base/error.h"
#include "model/base/text.h"
#include "model/base/tr.h"
#include "model/exchange/import/ddl_replay.h"
#include "model/exchange/import/readers.h"

namespace mw::exchange {
namespace {

/// Leaves out views, and the tables whose columns the script does not tell.
void keepListedTables(std::vector<DdlTable>& tables, LeftOut& leftOut) {
    std::erase_if(tables, [&](const DdlTable& table) {
        const bool isUnlisted = table.entity.physicalType == "view" ||
                                (!table.hasAllColumns && (table.isDerived || table.entity.fields.empty()));
        if (isUnlisted)
            leftOut.add(table.entity.physicalType == "view" ? Tr::tr("views") : Tr::tr("tables that list no columns"),
                        table.name.last());
        else if (!table.hasAllColumns)
            leftOut.add(Tr::tr("columns that come from another table"), table.name.last());
        else if (table.isDerived)
            leftOut.add(Tr::tr("the types of columns that a query makes"), table.name.last());
        return isUnlisted;
    });
}

} // namespace

Draft readSqlDdl(const ImportRequest& request) {
    DdlReplay replay =
        replayDdl({{request.source, decodeText(sourceBytes(request, request.source, 64 << 20))}}, request.dialect);
    Draft draft{.notes = replay.notes};
    for (const DdlDoubt& doubt : replay.doubts) {
        if (doubt.kind == DdlDoubt::Kind::Malformed)
            throw Error(doubt.message);
        draft.notes << doubt.message;
    }
    LeftOut leftOut;
    keepListedTables(replay.tables, leftOut);
    QHash<QString, int> namesakes;
    for (const DdlTable& table : replay.tables)
        ++namesakes[table.name.last().toLower()];
    QStringList qualifiers;
    for (DdlTable& table : replay.tables) {
        if (table.name.last().contains('{') || table.name.last().contains("$("))
            leftOut.add(Tr::tr("the values of variables in names"), table.name.last());
        // Only tables that share a name keep their schema in it.
        if (namesakes[table.name.last().toLower()] > 1) {
            table.entity.physicalName = table.name.join('.');
            table.entity.name = table.name.join('_');
        } else if (table.name.size() > 1) {
            qualifiers << table.name.first(table.name.size() - 1).join('.');
        }
        draft.entities.push_back(std::move(table.entity));
    }
    draft.notes += leftOut.notes();
    if (!qualifiers.isEmpty())
        draft.notes << Tr::tr("Not imported: the schema that the tables are in (%1). Add it as a server.")
                           .arg(someOf(qualifiers));
    return draft;
}

} // namespace mw::exchange
