#pragma once

#include "model/base/memo.h"
#include "model/code/text.h"
#include "model/sql/dialect.h"

/// What the code in a repository defines and reads. Every kind of file is turned into SQL, and none is ever run.
namespace mw::code {

enum class Kind : quint8 {
    TableName, ///< no code, only another way to name a table
    Query,
    View,
    Load,
    DbtModel,
    DbtSnapshot,
    DbtExposure,
    DbtSemanticModel,
    DbtMetric,
    SqlMeshModel,
    Notebook,
    Python,
    Looker,
    PowerBi,
    Tableau,
    Metabase,
    Superset,
    Cube
};
/// Such as `dbtModel`, in every language.
QString kindKey(Kind kind);
QString kindLabel(Kind kind);
/// Whether such a file is only a copy of what lives on a server, so that deleting it changes nothing there.
bool isExport(Kind kind);

/// How one piece of code names another in its SQL, such as dbt's `ref`. It has the form of a table's name.
enum class Handle : quint8 { Model, Source, Node, Metric, Measure, LookerView, Cube, Card, Constant, Dataset };
QStringList handleOf(Handle kind, const QStringList& name);
std::optional<Handle> kindOfHandle(const QStringList& name);

struct Owner {
    QString domain, name, contact;
    bool operator==(const Owner&) const = default;
    /// Takes from `other` what this lacks.
    void fillFrom(const Owner& other);
};

/// A table that is read in a way that shows no columns.
struct WholeRead {
    QStringList table;
    int line = 0;
    /// The text only looks like a table's name, and counts if a contract has such a table.
    bool isGuess = false;
};

/// One thing that reads data: a script, a model, a dashboard's data source.
struct Unit {
    Kind kind = Kind::Query;
    /// Empty when it is all that its file holds.
    QString name;
    int line = 1;
    /// The table that it builds or names, as far as that is known. A script's statements name their own.
    QStringList table;
    QString project; ///< of a dbt model, which tells it from others of its name
    /// A model that builds no table, such as one that is only copied into others.
    bool isEphemeral = false;
    /// Those that a SQLMesh model lists in its head, which are then all that its table has.
    std::optional<QStringList> declaredColumns;
    QList<QStringList> handles;
    Owner owner;
    /// Null when nothing in the file tells.
    const sql::Dialect* dialect = nullptr;
    /// Its queries give its columns.
    Text sql;
    /// Queries that it needs, and whose columns are not its own.
    Text sideSql;
    /// Queries of what only looks like a table, and counts if a contract has such a one.
    Text guessedSql;
    std::vector<WholeRead> wholeReads;
    /// For what others work out from it.
    std::shared_ptr<const Memo> memo = std::make_shared<Memo>();
};

/// A constant or parameter, which other files may use as the name of a table.
Unit constantOf(const QString& name, const QString& value);

struct Facts {
    std::vector<Unit> units;
    /// Why some or all of the file was not read, and the cure; empty when it was.
    QString problem;
    int problemLine = 0;
};
using FactsPtr = std::shared_ptr<const Facts>;

} // namespace mw::code
