#pragma once

#include "model/quality/engines/duckdb.h"
#include "model/quality/engines/table.h"
#include "model/quality/files/locate.h"

/// One reader a format. Each makes files readable by DuckDB and says what is in them.
namespace mw::quality {

/// A Delta table's folder, wherever it is.
struct TableFolder {
    QString name;
    /// What is in `_delta_log`, sorted.
    QStringList logNames;
    /// Local files for paths that count from the folder, or are whole addresses; an empty one for what is not there.
    std::function<QStringList(const QStringList& paths)> fetch;
};

struct ReadRequest {
    DuckDb& engine;
    std::vector<DataFile> files;
    QString tableName;    ///< in a database file
    QString schemaName;   ///< in a database file; may be empty
    QStringList expected; ///< the contract's columns
    /// DuckDB's own reader has failed on these files, so go the slow, tolerant way.
    bool tolerant = false;
    /// Whether a row of the data must not be shown.
    bool holdsPersonal = false;
    TableFolder folder;
    /// Of a workbook; by default its only one, or the one that is named like the table.
    QString sheet;
    /// Each JSON object is a record, also when it is the only one and has a list of others.
    bool neverUnwraps = false;
    /// No look at the rows is begun before its result is asked for.
    bool isForSchemaOnly = false;
};

/// In each result, `relation` is a SELECT.
Table readDelimited(const ReadRequest& request);
Table readJson(const ReadRequest& request);
Table readParquet(const ReadRequest& request);
Table readAvro(const ReadRequest& request);
Table readWorkbook(const ReadRequest& request);
Table readDuckDbFile(const ReadRequest& request);
/// Reads the request's `folder`.
Table readDelta(const ReadRequest& request);

/// JSON Lines that were written from one schema.
struct RecordFiles {
    std::vector<DataFile> files;
    /// The name and DuckDB type of each field.
    Json columns;
};
/// As one table, with the rows in this order.
Table readRecords(DuckDb& engine, const std::vector<RecordFiles>& kinds);

/// The files as one table with all their columns, and without a look at how they differ.
Table unionOfParquet(DuckDb& engine, const std::vector<DataFile>& files);
/// The files as a list in SQL.
QString fileList(DuckDb& engine, const std::vector<DataFile>& files);
/// Notes in the table's columns which of them this file lacks, and how it stores the others.
void noteColumnsOf(const DataFile& file, const std::vector<Column>& own, Table& table);

/// The columns that a SELECT gives.
std::vector<Column> describeSelect(DuckDb& engine, const QString& select);
/// The name without outer spaces, made unlike every name in `taken`, which it joins.
QString uniqueSqlName(const QString& name, QSet<QString>& taken);

/// A SELECT of `call(list of files, options)`, with the files' partition values as further text columns.
/// Partitions that are named like one of the `own` columns are left out.
QString selectFiles(DuckDb& engine, const std::vector<DataFile>& files, const QString& call, const QString& options,
                    const QStringList& own);
/// Adds the columns that `selectFiles` makes of partitions.
void addPartitionColumns(Table& table, const std::vector<DataFile>& files);

} // namespace mw::quality
