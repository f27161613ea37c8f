#include "model/exchange/masking/mask_sql.h"

#include "model/base/error.h"
#include "model/base/tr.h"

namespace mw::exchange {
namespace {

using Nesting = MaskDialect::Nesting;
using TypeFamily = PhysicalType::Family;

bool isDay(const Field& field) {
    return field.type == LogicalType::Date || field.type == LogicalType::Timestamp;
}

/// Whether a text stands for its value. A hash of yes or no would hide nothing.
bool hasText(const Field& field) {
    const TypeFamily family = field.physical().family;
    return !field.isNested() && family != TypeFamily::Binary && family != TypeFamily::Json &&
           family != TypeFamily::Boolean;
}

class MaskFitter {
public:
    MaskFitter(const MaskDialect& dialect, QStringList& notes) : dialect_(dialect), notes_(notes) {}

    void fit(MaskedField& masked, int depth, bool isInList) const {
        if (masked.mask == Mask::Remove && dialect_.masksInPlace)
            masked.mask = Mask::Null;
        if (masked.mask >= Mask::Null || masked.isUntouched())
            return;
        const bool isPossible = masked.members.empty() ? canMask(masked, depth, isInList) : canRebuild(masked);
        if (!isPossible) {
            notes_ << Tr::tr("%1 is hidden wholly, since a milder mask cannot be made for its type in %2.")
                          .arg(masked.field.path, dialect_.key);
            masked.mask = Mask::Null;
            return;
        }
        for (MaskedField& member : masked.members)
            fit(member, depth + 1, isInList || masked.field.type != LogicalType::Object);
        if (masked.field.type == LogicalType::Array && !masked.members.empty() &&
            masked.members.front().mask == Mask::Null)
            masked.mask = Mask::Null;
    }

private:
    bool canMask(const MaskedField& masked, int depth, bool isInList) const {
        const Field& field = masked.field;
        if (masked.mask == Mask::Partial && isDay(field))
            return depth == 0 || !dialect_.holdsJson();
        const bool isText = field.physical().family == TypeFamily::Text || field.physical().family == TypeFamily::Uuid;
        // The key is fetched by a subquery there, which may not stand in a lambda.
        if (dialect_.masksInPlace)
            return isText && !(masked.mask == Mask::Hash && isInList);
        return masked.mask == Mask::Hash ? hasText(field) : isText || field.type == LogicalType::Integer;
    }

    bool canRebuild(const MaskedField& masked) const {
        const bool isStoredAsText = masked.field.physical().family == TypeFamily::Json ||
                                    PhysicalType::parse(masked.field.physicalType).family == TypeFamily::Text;
        if (isStoredAsText && !dialect_.holdsJson())
            return false;
        if (masked.field.type == LogicalType::Map)
            return dialect_.nesting != Nesting::BigQuery && dialect_.nesting != Nesting::Variant;
        return dialect_.nesting != Nesting::BigQuery || masked.field.type != LogicalType::Array ||
               masked.members.front().field.type != LogicalType::Array;
    }

    const MaskDialect& dialect_;
    QStringList& notes_;
};

class MaskWriter {
public:
    MaskWriter(const MaskDialect& dialect, QString key) : dialect_(dialect), key_(std::move(key)) {}

    QString write(const MaskedField& masked, const QString& value, int depth) const {
        if (masked.isUntouched())
            return value;
        // Unlike a plain NULL, this keeps the type, whatever it is.
        if (masked.mask >= Mask::Null)
            return "CASE WHEN 1 = 0 THEN " + value + " END";
        const bool isInJson = depth > 0 && dialect_.holdsJson();
        if (masked.members.empty())
            return isInJson ? asJson(scalar(masked, jsonText(value))) : scalar(masked, value);
        const QString whole = dialect_.holdsJson() && !isInJson ? asJson(value) : value;
        return masked.field.type == LogicalType::Object ? record(masked, whole, depth)
                                                        : collection(masked, whole, depth);
    }

private:
    bool is(Nesting nesting) const { return dialect_.nesting == nesting; }
    QString asJson(const QString& value) const {
        return (is(Nesting::Jsonb) ? "to_jsonb(" : "to_variant(") + value + ')';
    }
    QString jsonText(const QString& value) const { return is(Nesting::Jsonb) ? '(' + value + " #>> '{}')" : value; }

    QString scalar(const MaskedField& masked, const QString& value) const {
        if (masked.mask == Mask::Partial && isDay(masked.field))
            return dialect_.firstDayOfYear(value);
        const QString text = "CAST(" + value + " AS " + dialect_.textType + ')';
        if (masked.mask == Mask::Hash)
            return dialect_.sha256(key_ + " || " + dialect_.sha256(key_ + " || " + text));
        return quality::SqlForm{
            "CASE WHEN length(%1) > 8 THEN '***' || substr(%1, length(%1) - 3) WHEN %1 IS NOT NULL THEN '***' END"}(
            text);
    }

    QString memberOf(const QString& value, const QString& name) const {
        if (is(Nesting::Jsonb))
            return '(' + value + " -> " + dialect_.sql.literal(name) + ')';
        if (is(Nesting::Variant))
            return "get(" + value + ", " + dialect_.sql.literal(name) + ')';
        return (is(Nesting::DuckDb) ? '(' + value + ')' : value) + '.' + dialect_.name(name);
    }

    QString entry(const QString& name, const QString& value) const {
        switch (dialect_.nesting) {
        case Nesting::DuckDb:
            return dialect_.sql.literal(name) + ": " + value;
        case Nesting::Trino:
            return value;
        case Nesting::BigQuery:
            return value + " AS " + dialect_.name(name);
        case Nesting::Jsonb:
            return "jsonb_build_object(" + dialect_.sql.literal(name) + ", " + value + ')';
        default:
            return dialect_.sql.literal(name) + ", " + value;
        }
    }

    QString record(const MaskedField& masked, const QString& value, int depth) const {
        QStringList entries;
        for (const MaskedField& member : masked.members)
            if (member.mask != Mask::Remove)
                entries << entry(member.field.name, write(member, memberOf(value, member.field.name), depth + 1));
        static const std::map<Nesting, quality::SqlForm> forms{
            {Nesting::DuckDb, {"CASE WHEN %1 IS NOT NULL THEN {%2} END"}},
            {Nesting::Trino, {"CASE WHEN %1 IS NOT NULL THEN CAST(ROW(%2) AS %3) END"}},
            {Nesting::Spark, {"CASE WHEN %1 IS NOT NULL THEN named_struct(%2) END"}},
            {Nesting::BigQuery, {"CASE WHEN %1 IS NOT NULL THEN STRUCT(%2) END"}},
            {Nesting::Jsonb, {"CASE WHEN jsonb_typeof(%1) = 'object' THEN %2 END"}},
            {Nesting::Variant, {"CASE WHEN is_object(%1) THEN object_construct_keep_null(%2) END"}}};
        return forms.at(dialect_.nesting)(value, entries.join(is(Nesting::Jsonb) ? " || " : ", "),
                                          typeIn("trino", masked, true));
    }

    QString collection(const MaskedField& masked, const QString& value, int depth) const {
        // Each takes the collection, the name of its item, and what becomes of that.
        static const std::map<Nesting, quality::SqlForm> lists{
            {Nesting::DuckDb, {"[%3 FOR %2 IN %1]"}},
            {Nesting::Trino, {"transform(%1, %2 -> %3)"}},
            {Nesting::Spark, {"transform(%1, %2 -> %3)"}},
            {Nesting::BigQuery, {"ARRAY(SELECT %3 FROM UNNEST(%1) AS %2 WITH OFFSET AS %2_at ORDER BY %2_at)"}},
            {Nesting::Jsonb,
             {"CASE WHEN jsonb_typeof(%1) = 'array' THEN (SELECT coalesce(jsonb_agg(%3 ORDER BY %2_at), '[]') FROM jsonb_array_elements(%1) WITH ORDINALITY AS %2s(%2, %2_at)) END"}},
            {Nesting::Variant, {"transform(as_array(%1), %2 -> %3)"}}};
        static const std::map<Nesting, quality::SqlForm> maps{
            {Nesting::DuckDb, {"map(map_keys(%1), [%3 FOR %2 IN map_values(%1)])"}},
            {Nesting::Trino, {"transform_values(%1, (%2_key, %2) -> %3)"}},
            {Nesting::Spark, {"transform_values(%1, (%2_key, %2) -> %3)"}},
            {Nesting::Jsonb,
             {"CASE WHEN jsonb_typeof(%1) = 'object' THEN (SELECT coalesce(jsonb_object_agg(%2_key, %3), '{}') FROM jsonb_each(%1) AS %2s(%2_key, %2)) END"}}};
        const QString item = "mw_item" + QString::number(depth + 1);
        return (masked.field.type == LogicalType::Map ? maps : lists)
            .at(dialect_.nesting)(value, item, write(masked.members.back(), item, depth + 1));
    }

    const MaskDialect& dialect_;
    QString key_;
};

Field shapeOf(const MaskedField& masked, bool isMasked) {
    Field field = masked.field;
    const bool becomesText = isMasked && (masked.mask == Mask::Hash || (masked.mask == Mask::Partial && !isDay(field)));
    if (becomesText || (!field.isNested() && field.physical().family == TypeFamily::Text))
        field.takeTypeOf(scalarField("text"));
    field.description.clear();
    for (const MaskedField& member : masked.members)
        if (!isMasked || masked.mask >= Mask::Null || member.mask != Mask::Remove)
            field.children.push_back(shapeOf(member, isMasked && masked.mask < Mask::Null));
    return field;
}

} // namespace

const std::vector<MaskDialect>& MaskDialect::all() {
    static const std::vector<MaskDialect> dialects{
        {"duckdb", quality::duckDbDialect(), Nesting::DuckDb, "VARCHAR", {"sha256(%1)"}},
        // There a view cannot be replaced by one with other columns.
        {.key = "postgres",
         .sql = quality::postgresDialect(),
         .nesting = Nesting::Jsonb,
         .textType = "text",
         .sha256 = {"encode(sha256(convert_to(%1, 'UTF8')), 'hex')"},
         .createView = {"DROP VIEW IF EXISTS %1;\nCREATE VIEW %1"},
         .mostNameBytes = 63,
         .losesGrants = true},
        {"trino", quality::trinoDialect(), Nesting::Trino, "VARCHAR", {"lower(to_hex(sha256(to_utf8(%1))))"}},
        {.key = "spark",
         .sql = quality::sparkDialect(),
         .nesting = Nesting::Spark,
         .textType = "STRING",
         .sha256 = {"sha2(%1, 256)"},
         .tableOptions = " USING parquet"},
        {"snowflake",
         quality::snowflakeDialect(),
         Nesting::Variant,
         "VARCHAR",
         {"sha2(%1, 256)"},
         {"CREATE OR REPLACE SECURE VIEW %1"}},
        {.key = "bigquery",
         .sql = quality::bigQueryDialect(),
         .nesting = Nesting::BigQuery,
         .textType = "STRING",
         .sha256 = {"to_hex(sha256(%1))"},
         .firstDayOfYear = {"date_trunc(CAST(%1 AS DATE), YEAR)"}},
        {.key = "databricks",
         .sql = quality::sparkDialect(),
         .nesting = Nesting::Spark,
         .textType = "STRING",
         .sha256 = {"sha2(%1, 256)"},
         .masksInPlace = true}};
    return dialects;
}

const MaskDialect& MaskDialect::named(const QString& key) {
    const QString wanted = key.startsWith("unity", Qt::CaseInsensitive) ? "databricks" : dialectKey(key);
    QStringList keys;
    for (const MaskDialect& dialect : all()) {
        if (dialect.key == wanted)
            return dialect;
        keys << dialect.key;
    }
    throw Error(Tr::tr("“%1” is no dialect. Choose one of: %2.").arg(key, keys.join(", ")));
}

QString MaskDialect::name(const QString& identifier) const {
    return nesting == Nesting::BigQuery ? sql.quoted(identifier) : SqlTarget::named(key).name(identifier);
}

QString MaskDialect::tableName(const QString& dotted) const {
    QStringList parts = dotted.split('.', Qt::SkipEmptyParts);
    for (QString& part : parts)
        part = name(part);
    return parts.join('.');
}

void fitMasks(MaskedField& field, const MaskDialect& dialect, QStringList& notes) {
    MaskFitter(dialect, notes).fit(field, 0, false);
}

bool usesKey(const MaskedField& field) {
    return field.mask == Mask::Hash || (field.mask == Mask::Show && std::ranges::any_of(field.members, usesKey));
}

QString maskedSql(const MaskedField& field, const MaskDialect& dialect, const QString& value, const QString& key) {
    return MaskWriter(dialect, key).write(field, value, 0);
}

QString typeIn(const QString& dialect, const MaskedField& field, bool isMasked) {
    Losses untold;
    return SqlTarget::named(dialect).type(shapeOf(field, isMasked), untold);
}

} // namespace mw::exchange
