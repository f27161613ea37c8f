#pragma once

#include "model/exchange/shape/shape.h"

/// What tables a series of SQL scripts leaves behind.
namespace mw::exchange {

struct DdlText {
    QString path, text;
};

/// A table or column that a statement dropped or renamed away, and that has not come back under that name.
struct DdlRemoval {
    QStringList name;      ///< a table's parts, or the one name of a column
    QStringList renamedTo; ///< what that statement called it; empty when it was dropped
    SourceLine at;
};

struct DdlTable {
    QStringList name; ///< its parts as written, such as schema and table
    /// Its `physicalType` is `table` or `view`. It and each of its fields have their `definedAt`.
    Entity entity;
    /// Made from a query or as a part of another table. The columns of a query have no types.
    bool isDerived = false;
    /// False when it may have further columns, as after `SELECT *` from a table that the scripts do not create.
    bool hasAllColumns = true;
    std::vector<DdlRemoval> removedColumns;
};

/// A statement, or one action of an ALTER TABLE, that may change a table and was not applied, or only in part.
struct DdlDoubt {
    enum class Kind {
        Malformed,  ///< a mistake, or syntax that is not known
        Unfollowed, ///< it may have changed any column
        Constraint  ///< it concerns only a key, a check or a comment
    };
    Kind kind = Kind::Unfollowed;
    SourceLine at;
    /// The table under its last name. Empty when it could be any.
    QStringList table;
    /// Translated, with file and position.
    QString message;
};

struct DdlReplay {
    std::vector<DdlTable> tables; ///< in the order of their creation
    std::vector<DdlRemoval> removedTables;
    std::vector<DdlDoubt> doubts;
    /// What a contract has no place for, such as defaults.
    QStringList notes;
};

/// Such as `public`, which a table's name may leave out.
bool isDefaultSchema(const QString& schema);

/// Applies the statements of the texts in order. Without a dialect, each text's is guessed. What is wrong in a text
/// becomes a doubt; only cancelling throws.
DdlReplay replayDdl(const std::vector<DdlText>& texts, const QString& dialect = {});

} // namespace mw::exchange
