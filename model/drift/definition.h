#pragma once

#include "model/contract/finding.h"
#include "model/exchange/import/ddl_replay.h"

/// Holds each contract against the code that produces it.
namespace mw::drift {

/// In the order in which they are believed, where several have a table of one name.
enum class Format { Model, Migrations, Ddl, Avro, Protobuf, JsonSchema, OpenApi };
/// Such as `migrations`, in every language.
QString formatKey(Format format);
QString formatLabel(Format format);
inline bool isSql(Format format) {
    return format <= Format::Ddl;
}
inline bool isWireFormat(Format format) {
    return format == Format::Avro || format == Format::Protobuf;
}

/// What code says of one table, view, record or message.
struct Table {
    QStringList name; ///< its parts
    exchange::Entity entity;
    /// A query makes it, so nothing is known of its columns but their names.
    bool isDerived = false;
    /// False when it may have columns that the code does not show.
    bool hasAllColumns = true;
    std::vector<exchange::DdlRemoval> removedColumns;
    /// Those that only some runs of a template give.
    QStringList conditionalColumns;
    /// The statements that may have changed it, and were not followed.
    std::vector<exchange::DdlDoubt> doubts;
};

/// A file, a model or a series of migrations, and what it defines. Snapshots share unchanged ones.
struct Source {
    Format format = Format::Ddl;
    /// The file; or the folder, with a last slash.
    QString place;
    QStringList files;
    std::vector<Table> tables;
    std::vector<exchange::DdlRemoval> removedTables;
    /// Why it could not be read, and the cure; empty when it was.
    QString problem;
};
using SourcePtr = std::shared_ptr<const Source>;

/// The code that produces one object of a contract.
struct Definition {
    SourcePtr source;
    const Table* table = nullptr;

    explicit operator bool() const { return table != nullptr; }
    Format format() const { return source->format; }
};

Place placeOf(const exchange::SourceLine& line);
using exchange::foldedName;
/// In lower case; empty for none, and for a usual default one.
QString schemaOf(const QStringList& name);
/// By the name in the data, as that format compares names. Null when there is none.
const exchange::Field* fieldNamed(const std::vector<exchange::Field>& fields, const QString& name, Format format);
/// The table as the one object of a contract of its own.
std::shared_ptr<const Contract> contractOf(const Table& table);

} // namespace mw::drift
