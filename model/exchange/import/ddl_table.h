#pragma once

#include "model/exchange/import/ddl_cursor.h"
#include "model/exchange/import/ddl_replay.h"

#include <list>

namespace mw::exchange {

struct ReplayedColumn {
    Field field;
    /// The enum, domain or composite type of it or of its items, which later statements may alter.
    std::shared_ptr<const Field> userType;
    bool isDropped = false;
};

class ReplayedTable;

/// It points at its columns, so it follows their renames and goes when one of them does.
struct ReplayedConstraint {
    enum class Kind { PrimaryKey, Unique, ForeignKey, Check, Other };
    /// A token of a check's condition.
    struct Piece {
        QString text; ///< with the space before it
        const ReplayedColumn* column = nullptr;
        QString writtenName;
    };
    Kind kind = Kind::Other;
    QString name;
    std::vector<ReplayedColumn*> columns;
    std::vector<Piece> condition;
    /// Of a foreign key: as written, and as far as the scripts create them.
    ForeignKey written;
    const ReplayedTable* target = nullptr;
    std::vector<const ReplayedColumn*> targetColumns;
    bool isDropped = false;
};

/// A table while statements change it. No change costs more for a wider table.
class ReplayedTable {
public:
    ReplayedTable(QStringList parts, const SourceLine& at);
    Q_DISABLE_COPY_MOVE(ReplayedTable)
    ~ReplayedTable() = default;

    /// Exactly, else ignoring case.
    ReplayedColumn* column(const QString& columnName) const;
    bool hasExactly(const QString& columnName) const;
    /// In their order.
    std::vector<const ReplayedColumn*> columns() const;
    ReplayedColumn& add(ReplayedColumn column);
    void drop(ReplayedColumn& column, const SourceLine& at);
    void rename(ReplayedColumn& column, const QString& newName, const SourceLine& at);
    /// Without `other`, to the front.
    void moveAfter(const ReplayedColumn& column, const ReplayedColumn* other);
    /// Takes note of the columns that a table had which this one replaces.
    void succeed(const ReplayedTable& old);

    /// One without a name is known by those that PostgreSQL and MySQL would give it.
    ReplayedConstraint& constrain(ReplayedConstraint constraint);
    /// Its primary and unique keys, for columns that were copied from it.
    void copyKeysOf(const ReplayedTable& model);
    ReplayedConstraint* constraint(const QString& constraintName) const;
    void nameConstraint(ReplayedConstraint& constraint, const QString& constraintName);
    ReplayedConstraint* primaryKey() const { return key_ && !key_->isDropped ? key_ : nullptr; }

    DdlTable finish() const;

    QStringList name;
    /// Without its fields and constraints.
    Entity entity;
    bool isDerived = false, hasAllColumns = true, isDropped = false;
    /// The views that read it.
    std::vector<ReplayedTable*> readers;

private:
    using Columns = std::list<ReplayedColumn>;
    Columns columns_;
    QHash<const ReplayedColumn*, Columns::iterator> places_;
    QMultiHash<QString, ReplayedColumn*> byName_;
    std::list<ReplayedConstraint> constraints_;
    QHash<QString, ReplayedConstraint*> constraintsByName_;
    ReplayedConstraint* key_ = nullptr;
    QMap<QString, DdlRemoval> removed_;
};

} // namespace mw::exchange
