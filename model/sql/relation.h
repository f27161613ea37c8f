#pragma once

#include <QStringList>

#include <memory>
#include <optional>
#include <vector>

namespace mw::sql {

/// A column of a stored table that a value comes from.
struct Origin {
    int table = 0;  ///< see Script::tables
    QString column; ///< empty for those of its columns that are not known
    QString member; ///< a path within it, with dots; empty for all of it
    bool isSure = true;
};

/// A set of them. One that is both sure and not is sure.
class Origins {
public:
    void add(const Origin& origin);
    void add(const Origins& others);
    Origins unsure() const;
    Origins withMember(const QString& member) const;
    bool isEmpty() const { return all_.isEmpty(); }
    qsizetype size() const { return all_.size(); }
    bool isSameAs(const Origins& other) const;
    auto begin() const { return all_.cbegin(); }
    auto end() const { return all_.cend(); }

private:
    QList<Origin> all_; ///< sorted
};

inline bool isSameName(QStringView a, QStringView b) {
    return a.size() == b.size() && a.compare(b, Qt::CaseInsensitive) == 0;
}
/// Whether `name` could be what `pattern` is once its holes are filled.
bool fitsPattern(const QString& pattern, const QString& name);

struct Column {
    QString name; ///< empty when it has none
    Origins origins;
    bool isComputed = false;
};

/// What a table or a query has.
struct Relation {
    std::vector<Column> columns;
    /// The tables whose further columns, which are not known, pass through under their own names.
    std::vector<int> open;
    /// Set when it has further columns of unknown names, as a PIVOT has: what those are made from.
    std::optional<Origins> unnamed;

    const Column* find(QStringView name) const;
    bool isComplete() const { return open.empty() && !unnamed; }
    /// Every column's origins, known or not.
    Origins wholeRow() const;
    void addUnnamed(const Origins& origins);
    /// Takes on the columns of `other` that are not known.
    void addRestOf(const Relation& other);
    /// Gives its first columns these names, as `t (a, b)` does.
    void rename(const QStringList& names);
};
using RelationPtr = std::shared_ptr<const Relation>;

} // namespace mw::sql
