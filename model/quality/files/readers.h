#pragma once

#include "model/quality/engines/duckdb.h"
#include "model/quality/engines/table.h"
#include "model/quality/files/locate.h"

/// One reader a format. Each makes files readable by DuckDB and says what is in them.
namespace mw::quality {

struct ReadRequest {
    DuckDb& engine;
    std::vector<DataFile> files;
    QString tableName;    ///< in a database file
    QString schemaName;   ///< in a database file; may be empty
    QStringList expected; ///< the contract's columns
    /// DuckDB's own reader has failed on these files, so go the slow, tolerant way.
    bool tolerant = false;
    /// Throws unless the user lets this file be read.
    std::function<void(const QString& path)> admit;
};

/// In each result, `relation` is a SELECT.
Table readDelimited(const ReadRequest& request);
Table readJson(const ReadRequest& request);
Table readParquet(const ReadRequest& request);
Table readAvro(const ReadRequest& request);
Table readDuckDbFile(const ReadRequest& request);
/// The one file of the request is the table's folder.
Table readDelta(const ReadRequest& request);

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
