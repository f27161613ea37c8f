#pragma once

#include "model/quality/engines/connection.h"
#include "model/quality/run.h"
#include "model/quality/sql/stored_type.h"

#include <memory>

namespace mw::quality {

class DuckDb;

struct Column {
    QString name;    ///< as the data has it
    QString sqlName; ///< unique in its table
    StoredType type;
    QString absentFrom; ///< one of several files that lacks it
};

/// The data of one schema object.
struct Table {
    QString relation; ///< what stands after FROM
    std::vector<Column> columns;
    QString shownName;
    QStringList reading; ///< how it was read, in the user's words
    /// Rows whose number of cells is not the header's. Final only once the table has been scanned.
    qint64 raggedRows = 0;
    QString raggedExample;
    bool isDelimited = false;
    /// Whether its rows can be counted, and one column read, without reading the rest.
    bool isColumnar = false;
    /// The separator of a delimited file, which hints at its decimal mark.
    char separator = ',';
};

/// The positions of the exact match, else of the matches that ignore case and outer spaces.
std::vector<int> matchingNames(const QStringList& names, const QString& wanted);

/// Where a run's data lives: files through DuckDB, or a server through its own engine.
class Source {
public:
    virtual ~Source() = default;
    virtual const Dialect& dialect() const = 0;
    /// Opens the table when first asked. The contract may be another than the one being checked.
    virtual const Table& table(const Contract& contract, const SchemaObject& object) = 0;
    virtual Rows query(const QString& sql) = 0;
    /// The engine, when the data is local.
    virtual DuckDb* local() { return nullptr; }
    /// The local paths and patterns that were read.
    virtual QStringList paths() const { return {}; }
};

bool isLocalServer(const Server& server);
/// Whether Meshwright can check data on this kind of server.
bool isCheckable(const Server& server);

/// The server that `options` asks for, else the first local one; none when there is none and `options` has files.
const Server* chosenServer(const Contract& contract, const RunOptions& options);

/// The server that the user chose, if the contract still has it; else the first local one, else the first.
QString serverToOffer(const Contract& contract, const QString& chosen);

/// Connects only when the first table is asked for.
std::unique_ptr<Source> openSource(const Mesh& mesh, const Contract& contract, const RunOptions& options,
                                   const Budget& budget);

} // namespace mw::quality
