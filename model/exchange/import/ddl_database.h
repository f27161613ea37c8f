#pragma once

#include "model/exchange/import/ddl_table.h"
#include "model/exchange/import/readers.h"

namespace mw::exchange {

/// What the statements so far have made, and what could not be followed.
class ReplayedDatabase {
public:
    /// The table of this very name. A usual default schema may be left out on either side.
    ReplayedTable* exactly(const QStringList& name) const;
    /// That one, else the only one whose name is the same as far as both are given.
    ReplayedTable* find(const QStringList& name) const;
    /// Whether several tables fit the name.
    bool isAmbiguous(const QStringList& name) const { return !exactly(name) && fitting(name).size() > 1; }
    /// It has its name only after `publish`, so that its definition can still read the table that it replaces.
    ReplayedTable& draft(const QStringList& name, const SourceLine& at);
    void publish(ReplayedTable& table);
    void drop(ReplayedTable& table, const SourceLine& at);
    /// For a table that no statement has created.
    void dropUnknown(const QStringList& name, const SourceLine& at);
    void rename(ReplayedTable& table, const QStringList& name, const SourceLine& at);
    std::vector<ReplayedTable*> tablesOfSchema(const QString& schema);

    /// Says that the statement or action at `cursor` was not applied.
    void doubt(const DdlCursor& cursor, const QStringList& table, const QString& reason,
               DdlDoubt::Kind kind = DdlDoubt::Kind::Unfollowed);
    void doubt(DdlDoubt doubt);

    DdlReplay finish() const;

    /// Of the text that is being read.
    QString dialect;
    /// These three by their names in lower case.
    QHash<QString, std::shared_ptr<Field>> types;
    QHash<QString, ReplayedConstraint*> uniqueIndexes;
    QSet<QString> routinesThatChangeTables;
    LeftOut leftOut;

private:
    /// At most two.
    std::vector<ReplayedTable*> fitting(const QStringList& name) const;
    void enter(ReplayedTable& table);
    void leave(ReplayedTable& table, const QStringList& renamedTo, const SourceLine& at);

    std::list<ReplayedTable> tables_;
    QHash<QString, ReplayedTable*> byName_, lastDropped_;
    QHash<QString, QSet<ReplayedTable*>> byLastPart_;
    QMap<QString, DdlRemoval> removed_;
    std::vector<std::pair<DdlDoubt, const ReplayedTable*>> doubts_;
};

} // namespace mw::exchange
