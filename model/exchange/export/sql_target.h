#pragma once

#include "model/exchange/export/losses.h"
#include "model/quality/sql/dialect.h"

namespace mw::exchange {

/// How one database spells types and names, and which constraints it has.
struct SqlTarget {
    enum class Comments { Inline, Separate };
    enum class Checks { None, Inline, Altered };
    QString key;
    /// For quoting, and for patterns.
    const quality::Dialect& dialect;
    /// By the standard's name. One that is left out becomes text.
    QMap<QString, QString> types;
    /// With the holes %1 and %2. Without them, nested values become the `json` type.
    quality::SqlForm arrayForm, mapForm, structForm, memberForm;
    Comments comments = Comments::Inline;
    Checks checks = Checks::None;
    bool hasPrimaryKeys = true, hasUniqueKeys = true;
    /// Whether a name without quotes loses its capitals for good.
    bool foldsToLower = false;

    /// Throws when there is none.
    static const SqlTarget& named(const QString& key);
    /// Quoted only where it has to be.
    QString name(const QString& identifier) const;
    /// Such as `schema.table`, part by part.
    QString tableName(const QString& dotted) const;
    QString type(const Field& field, Losses& losses) const;
    /// What the field's allowed values, limits and pattern demand, as conditions on its column.
    QStringList conditions(const Field& field, Losses& losses) const;
};

} // namespace mw::exchange
