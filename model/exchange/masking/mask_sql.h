#pragma once

#include "model/exchange/export/sql_target.h"
#include "model/exchange/masking/mask_plan.h"

namespace mw::exchange {

/// How one engine spells masks.
struct MaskDialect {
    /// How a view takes a nested value apart, and puts it together again.
    enum class Nesting { DuckDb, Trino, Spark, BigQuery, Jsonb, Variant };
    QString key;
    const quality::Dialect& sql;
    Nesting nesting;
    const char* textType;
    /// Of a text, in hexadecimal and lower case.
    quality::SqlForm sha256;
    quality::SqlForm createView{"CREATE OR REPLACE VIEW %1"};
    quality::SqlForm firstDayOfYear{"CAST(date_trunc('year', %1) AS DATE)"};
    /// It masks columns in their table, which must keep their types.
    bool masksInPlace = false;
    /// After so many bytes it cuts a name off; 0 where it refuses a long one.
    qsizetype mostNameBytes = 0;
    /// What follows the columns of a new table.
    const char* tableOptions = "";
    /// Its views are dropped and made anew, and their grants go with them.
    bool losesGrants = false;

    static const std::vector<MaskDialect>& all();
    /// Throws when there is none.
    static const MaskDialect& named(const QString& key);
    QString name(const QString& identifier) const;
    QString tableName(const QString& dotted) const;
    bool holdsJson() const { return nesting == Nesting::Jsonb || nesting == Nesting::Variant; }
};

/// Makes stricter each mask that the engine or the field's type rules out, and says why.
void fitMasks(MaskedField& field, const MaskDialect& dialect, QStringList& notes);
bool usesKey(const MaskedField& field);

/// The masked value of `value`. `key` is the SQL for the secret of the hashes.
QString maskedSql(const MaskedField& field, const MaskDialect& dialect, const QString& value, const QString& key);
/// The field's type in a dialect of the DDL export, with no limit on its texts. With `isMasked`, that of its masked
/// value.
QString typeIn(const QString& dialect, const MaskedField& field, bool isMasked);

} // namespace mw::exchange
