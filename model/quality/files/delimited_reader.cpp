#include "model/base/tr.h"
#include "model/quality/files/csv.h"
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
};

QString selectCsvGroup(DuckDb& engine, const CsvGroup& group) {
    const Dialect& sql = duckDbDialect();
    QStringList columns, cells;
    for (const QString& name : group.names) {
        columns << sql.literal(name) + ": 'VARCHAR'";
        cells << sql.quoted(name);
    }
    // Every cell is read as text: sniffing types would drop leading zeros and round late values.
    const QString select = selectFiles(engine, group.files, "read_csv",
                                       "header = true, auto_detect = false, quote = '\"', escape = '\"', " +
                                           group.options + ", columns = {" + columns.join(", ") + '}',
                                       group.names);
    return cells.size() == 1 ? select : select + " WHERE coalesce(" + cells.join(", ") + ") IS NOT NULL";
}

} // namespace

Table readDelimited(const ReadRequest& request) {
    Table table{.reading = {"CSV"}, .isDelimited = true};
    QMap<QString, CsvGroup> groups;
    QSet<QString> known;
    for (DataFile file : request.files) {
        const QString fileName = QFileInfo(file.path).fileName();
        const CsvLayout layout = sniffCsv(file.path, request.expected);
        table.reading << layout.notes;
        table.separator = layout.separator;
        QString options = QString("delim = %1, compression = '%2'")
                              .arg(duckDbDialect().literal(QChar(layout.separator)), layout.gzipped ? "gzip" : "none");
        if (!layout.isRegular || request.tolerant) {
            const QString copy = request.engine.scratchFile();
            const CsvRewrite rewrite = rewriteCsv(file.path, layout, copy, request.engine.budget());
            table.reading << rewrite.notes;
            if (table.raggedRows == 0)
                table.raggedExample = rewrite.raggedExample;
            table.raggedRows += rewrite.raggedRows;
            file.path = copy;
            options = "delim = ',', new_line = '\\n'";
        }
        QSet<QString> taken;
        QStringList names;
        for (const QString& name : layout.header) {
            names << uniqueSqlName(name, taken);
            if (!name.trimmed().isEmpty() && !known.contains(names.last().toLower()))
                table.columns.push_back({name, names.last(), StoredType::cellText()});
            known << names.last().toLower();
        }
        const QString key = options + names.join('\n');
        if (!groups.contains(key))
            groups[key] = {names, options, fileName};
        groups[key].files.push_back(file);
    }
    QStringList selects;
    for (const CsvGroup& group : std::as_const(groups)) {
        selects << selectCsvGroup(request.engine, group);
        for (Column& column : table.columns)
            if (groups.size() > 1 && !group.names.contains(column.sqlName, Qt::CaseInsensitive))
                column.absentFrom = group.firstFile;
    }
    table.relation = selects.join(" UNION ALL BY NAME ");
    addPartitionColumns(table, request.files);
    return table;
}

} // namespace mw::quality
