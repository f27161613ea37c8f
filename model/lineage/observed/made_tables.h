#pragma once

#include "model/lineage/observed/dataset_matcher.h"
#include "model/lineage/observed/traced_piece.h"

#include <deque>

namespace mw::lineage {

/// A table that code builds or defines, or that a manifest lists; or any unit that others can name.
struct MadeTable {
    QString name;
    QStringList parts; ///< empty for what is no table
    Naming naming = Naming::Written;
    bool isDbtModel = false;
    std::vector<size_t> writers; ///< pieces
    bool isWrittenByMany = false;
    /// As far as its writers have been traced.
    sql::KnownColumns columns;
    bool isListed = false;
    int timesMade = 0;
    Placement placement;
};

/// Tells what the names in code stand for. While nothing changes it, any thread may ask.
class MadeTables {
public:
    MadeTables(const std::vector<Piece>& pieces, const DatasetMatcher& matcher);

    NamedTable resolve(const QStringList& name, const Piece& reader) const;
    /// Null when the name stands for none of these.
    const MadeTable* find(const QStringList& name, const Piece& reader) const;
    MadeTable* named(const QString& name) const { return byName_.value(name.toLower()); }
    std::deque<MadeTable>& all() { return all_; }
    /// Those that the piece writes.
    const std::vector<MadeTable*>& writtenBy(size_t piece) const { return written_[piece]; }

private:
    struct Meaning {
        const MadeTable* made = nullptr;
        QStringList parts;
        Naming naming = Naming::Written;
        bool isSure = true;
        Placement placement;
    };
    void addPiece(size_t index);
    MadeTable& add(const QString& name, const QStringList& parts, size_t writer);
    Meaning meaningOf(const QStringList& name, const Piece& reader) const;
    Meaning meaningOfHandle(const QStringList& handle, const Piece& reader, int hops) const;
    Meaning meaningOfName(const QStringList& parts, Naming naming, const Piece& reader) const;
    const MadeTable* parentNamed(const QStringList& parts, const Piece& reader) const;

    const std::vector<Piece>& pieces_;
    const DatasetMatcher& matcher_;
    std::deque<MadeTable> all_;
    QHash<QString, MadeTable*> byName_;
    QMultiHash<QString, const MadeTable*> byLastPart_;
    QMultiHash<QString, const Piece*> byHandle_;
    std::vector<std::vector<MadeTable*>> written_;
};

/// The names that a piece reads and writes, roughly.
const sql::Outline& outlineOf(const Piece& piece);

} // namespace mw::lineage
