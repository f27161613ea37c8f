#include "model/base/tr.h"
#include "model/quality/files/csv.h"
#include "model/quality/files/csv_audit.h"
#include "model/quality/files/csv_census.h"
#include "model/quality/files/readers.h"

#include <QFileInfo>

namespace mw::quality {
namespace {

/// Files that one call of DuckDB's reader can take together.
struct CsvGroup {
    QStringList names;
    QString options;
    QString firstFile;
    std::vector<DataFile> files;
    /// Of the files as DuckDB is given them.
    char separator = ',';
    bool gzipped = false;
};

/// Cells are read as text unless `types` has theirs: sniffing types would drop leading zeros and round late values.
QString selectCells(DuckDb& engine, const CsvGroup& group, const ColumnTypes& types = {}) {
    QStringList columns;
    for (const QString& name : group.names) {
        const auto type = types.find(size_t(columns.size()));
        columns << duckDbDialect().literal(name) + ": '" + (type == types.end() ? "VARCHAR" : type->second) + '\'';
    }
    return selectFiles(engine, group.files, "read_csv",
                       "header = true, auto_detect = false, quote = '\"', escape = '\"', " + group.options +
                           ", columns = {" + columns.join(", ") + '}',
                       group.names);
}

QString selectFilledRows(DuckDb& engine, const CsvGroup& group) {
    QStringList cells;
    for (const QString& name : group.names)
        cells << duckDbDialect().quoted(name);
    const QString select = selectCells(engine, group);
    return cells.size() == 1 ? select : select + " WHERE coalesce(" + cells.join(", ") + ") IS NOT NULL";
}

/// A first row that has none of the contract's names may be data.
QStringList shownHeader(const CsvLayout& layout, const ReadRequest& request, Table& table) {
    if (layout.isHeaderKnown || !request.holdsPersonal)
        return layout.header;
    table.reading << Tr::tr("the first row is not shown, since it may be data");
    QStringList names;
    while (names.size() < layout.header.size())
        names << QString("column_%1").arg(names.size() + 1);
    return names;
}

/// The options for reading a tidied copy, which takes the file's place.
QString tidyCsv(DataFile& file, const CsvLayout& layout, DuckDb& engine, Table& table) {
    constexpr qint64 usualRowLimit = 2'000'000;
    const QString copy = engine.scratchFile();
    const CsvRewrite rewrite = rewriteCsv(file, layout, copy, engine.budget());
    table.reading << rewrite.notes;
    if (table.raggedRows == 0)
        table.raggedExample = rewrite.raggedExample;
    table.raggedRows += rewrite.raggedRows;
    file.path = copy;
    const QString options = "delim = ',', new_line = '\\n'";
    if (rewrite.longestRow < usualRowLimit)
        return options;
    return options +
           QString(", max_line_size = %1, buffer_size = %2").arg(rewrite.longestRow + 1).arg(4 * rewrite.longestRow);
}

using SniffedFiles = std::vector<std::pair<DataFile, CsvLayout>>;

QString auditAll(const SniffedFiles& files, const std::shared_future<std::optional<Census>>& census,
                 const Budget& budget) {
    const bool areRowsLines = census.valid() && census.get();
    QString first;
    for (const auto& [file, layout] : files)
        if (const QString doubt = auditCsv(file, layout, areRowsLines, budget); first.isEmpty())
            first = doubt;
    return first;
}

void beginCensus(Table& table, const CsvGroup& group, DuckDb& engine, std::launch when) {
    // Unpacking a file before DuckDB does would cost more than it gains. A column without a name is not in the table.
    if (group.gzipped || group.names.size() != std::ssize(table.columns))
        return;
    table.census =
        std::async(when, takeCensus, CsvFiles{group.files, group.separator, table.columns.size()}, engine.budget());
    table.converted = [&engine, group](const ColumnTypes& types) {
        return '(' + selectCells(engine, group, types) + ')';
    };
}

} // namespace

Table readDelimited(const ReadRequest& request) {
    Table table{.reading = {"CSV"}, .isDelimited = true};
    QMap<QString, CsvGroup> groups;
    QSet<QString> known;
    SniffedFiles sniffed;
    for (DataFile file : request.files) {
        const CsvLayout layout = sniffCsv(file, request.expected);
        sniffed.emplace_back(file, layout);
        table.reading << layout.notes;
        table.separator = layout.separator;
        QString options = QString("delim = %1, compression = '%2'")
                              .arg(duckDbDialect().literal(QChar(layout.separator)), layout.gzipped ? "gzip" : "none");
        const bool isTidied = !layout.isRegular || request.tolerant;
        if (isTidied)
            options = tidyCsv(file, layout, request.engine, table);
        QSet<QString> taken;
        QStringList names;
        for (const QString& name : shownHeader(layout, request, table)) {
            names << uniqueSqlName(name, taken);
            if (!name.trimmed().isEmpty() && !known.contains(names.last().toLower()))
                table.columns.push_back({name, names.last(), StoredType::cellText()});
            known << names.last().toLower();
        }
        const QString key = options + names.join('\n');
        if (!groups.contains(key))
            groups[key] = {
                names, options, file.name, {}, isTidied ? ',' : layout.separator, layout.gzipped && !isTidied};
        groups[key].files.push_back(file);
    }
    QStringList selects;
    for (const CsvGroup& group : std::as_const(groups)) {
        selects << selectFilledRows(request.engine, group);
        for (Column& column : table.columns)
            if (groups.size() > 1 && !group.names.contains(column.sqlName, Qt::CaseInsensitive))
                column.absentFrom = group.firstFile;
    }
    table.relation = selects.join(" UNION ALL BY NAME ");
    const std::launch when = request.isForSchemaOnly ? std::launch::deferred : std::launch::async;
    if (groups.size() == 1)
        beginCensus(table, groups.first(), request.engine, when);
    addPartitionColumns(table, request.files);
    table.audit = std::async(when, auditAll, std::move(sniffed), table.census, request.engine.budget());
    return table;
}

} // namespace mw::quality
