#include "model/contract/types.h"

#include "model/base/tr.h"

#include <QHash>
#include <QLocale>
#include <QRegularExpression>

#include <array>
#include <cmath>

namespace mw {
namespace {

constexpr std::array logicalNames{"",          "string", "integer", "number", "boolean", "date",
                                  "timestamp", "time",   "object",  "array",  "map",     "vector"};

using Family = PhysicalType::Family;

struct TypeNames {
    Family family;
    int bits;
    const char* names;
};

/// PostgreSQL, Spark, Snowflake, BigQuery, SQL Server, MySQL, Oracle, DuckDB and Avro. A bare `float` has 32 bits in
/// Spark and Avro and 64 elsewhere; the smaller reading never hides a narrowing to it.
constexpr TypeNames typeNames[] = {
    {Family::Text, 0,
     "string,text,varchar,char,character,character varying,char varying,nchar,nvarchar,ntext,varchar2,nvarchar2,bpchar,citext,clob,nclob,tinytext,mediumtext,longtext,utf8,enum"},
    {Family::Uuid, 0, "uuid,uniqueidentifier"},
    {Family::Binary, 0, "binary,varbinary,bytea,bytes,blob,longblob,fixed,raw,image"},
    {Family::Json, 0, "json,jsonb,variant,super"},
    {Family::Integer, 8, "tinyint,byte,int1,utinyint,uint8"},
    {Family::Integer, 16, "smallint,short,int2,int16,smallserial,usmallint,uint16"},
    {Family::Integer, 32, "int,integer,int4,int32,serial,mediumint,uinteger,uint32"},
    {Family::Integer, 64, "bigint,long,int8,int64,bigserial,ubigint,uint64"},
    {Family::Integer, 128, "hugeint,int128,uhugeint"},
    {Family::Decimal, 0, "decimal,numeric,number,dec,bignumeric,bigdecimal,money,smallmoney"},
    {Family::Float, 32, "real,float,float4,float32,binary_float"},
    {Family::Float, 64, "double,double precision,float8,float64,binary_double"},
    {Family::Boolean, 0, "boolean,bool,bit"},
    {Family::Date, 0, "date"},
    {Family::Timestamp, 0,
     "timestamp,timestamptz,timestamp_tz,timestamp_ltz,timestamp_ntz,datetime,datetime2,smalldatetime,datetimeoffset,timestamp-millis,timestamp-micros,timestamp-nanos,local-timestamp-millis,local-timestamp-micros"},
    {Family::Time, 0, "time,timetz,time-millis,time-micros"},
    {Family::Struct, 0, "struct,record,row,object"},
    {Family::Array, 0, "array,list"},
    {Family::Map, 0, "map,hstore"},
};

const TypeNames* typeNamed(const QString& name) {
    static const auto index = [] {
        QHash<QString, const TypeNames*> all;
        for (const TypeNames& row : typeNames)
            for (const QString& each : QString(row.names).split(','))
                all.insert(each, &row);
        return all;
    }();
    return index.value(name);
}

void applyArguments(PhysicalType& type, const QStringList& arguments) {
    const auto argument = [&](int index) -> std::optional<int> {
        bool valid = false;
        const int number = arguments.value(index).trimmed().section(' ', 0, 0).toInt(&valid);
        return valid ? std::optional(number) : std::nullopt;
    };
    if (type.family == Family::Text || type.family == Family::Binary) {
        type.length = argument(0);
    } else if (type.family == Family::Float && argument(0)) {
        type.bits = *argument(0) > 24 ? 64 : 32;
    } else if (type.family == Family::Timestamp || type.family == Family::Time) {
        type.precision = type.name.endsWith("-millis") ? 3 : type.name.endsWith("-micros") ? 6 : argument(0);
    } else if (type.name.endsWith("money")) {
        type.precision = type.name == "money" ? 19 : 10;
        type.scale = 4;
    } else if (type.family == Family::Decimal && argument(0)) {
        type.precision = argument(0);
        type.scale = argument(1).value_or(0);
    }
}

PhysicalType parseType(const QString& spelling) {
    static const QRegularExpression nested(R"(^(array|list|struct|row|map)\s*[<(](.*)[>)]$|^(.*)\[\d*\]$)",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression arguments(R"(\s*\(([^)]*)\))");
    static const QRegularExpression qualifiers(R"( (with(out)?( local)? time zone|unsigned|not null)\b)");
    static const QRegularExpression zoned(R"(with( local)? time zone|[^n]tz$|offset$|^timestamp-)");
    PhysicalType type;
    // The standard's own examples write a length in square brackets.
    static const QRegularExpression bracketedLength(R"((char|numeric|decimal)\[(\d+)\]$)",
                                                    QRegularExpression::CaseInsensitiveOption);
    const QString text = spelling.simplified().replace(bracketedLength, "\\1(\\2)");
    if (const auto match = nested.match(text); match.hasMatch()) {
        type.name = match.capturedLength(1) > 0 ? match.captured(1).toLower() : "array";
        type.element = (match.captured(2) + match.captured(3)).trimmed();
        type.family = typeNamed(type.name)->family;
        return type;
    }
    const QString bare = text.toLower().remove(arguments);
    type.name = QString(bare).remove(qualifiers);
    const TypeNames* row = typeNamed(type.name);
    if (row == nullptr)
        return type;
    type.family = row->family;
    type.bits = row->bits;
    type.isUnsigned = type.family == Family::Integer && (bare.startsWith('u') || bare.contains("unsigned"));
    type.withTimeZone = bare.contains(zoned);
    applyArguments(type, arguments.match(text).captured(1).split(','));
    return type;
}

constexpr double secondsInDay = 86400;
constexpr double secondsInMonth = 30 * secondsInDay;
constexpr double secondsInYear = 365 * secondsInDay;

/// Twelve months make a year, although a single one has 30 days.
double secondsOf(double count, double unit) {
    if (unit != secondsInMonth && unit != secondsInYear)
        return count * unit;
    const double months = unit == secondsInYear ? count * 12 : count;
    return std::floor(months / 12) * secondsInYear + std::fmod(months, 12) * secondsInMonth;
}

std::optional<double> secondsIn(const QString& unit) {
    constexpr std::pair<const char*, double> units[] = {
        {" ms msec millis millisecond ", 0.001},
        {" s sec second ", 1},
        {" m min minute ", 60},
        {" h hr hour hourly ", 3600},
        {" d day daily ", secondsInDay},
        {" w wk week weekly ", 7 * secondsInDay},
        {" mo mon month monthly ", secondsInMonth},
        {" y yr year yearly ", secondsInYear},
    };
    const QString word = unit.trimmed().toLower();
    for (const auto& [names, seconds] : units)
        if (QString(names).contains(' ' + word + ' ') ||
            (word.endsWith('s') && QString(names).contains(' ' + word.chopped(1) + ' ')))
            return seconds;
    return std::nullopt;
}

} // namespace

LogicalType logicalTypeOf(const QString& name) {
    for (size_t i = 1; i < logicalNames.size(); ++i)
        if (QStringView(name).trimmed().compare(QLatin1String(logicalNames[i]), Qt::CaseInsensitive) == 0)
            return LogicalType(i);
    return LogicalType::Unknown;
}

QString logicalTypeName(LogicalType type) {
    return logicalNames[size_t(type)];
}

Phrase logicalTypePhrase(LogicalType type) {
    static const std::array phrases{Phrase(),
                                    Tr::phrase("Text"),
                                    Tr::phrase("Whole number"),
                                    Tr::phrase("Number"),
                                    Tr::phrase("Yes or no"),
                                    Tr::phrase("Date"),
                                    Tr::phrase("Date and time"),
                                    Tr::phrase("Time of day"),
                                    Tr::phrase("Group of fields"),
                                    Tr::phrase("List"),
                                    Tr::phrase("Map"),
                                    Tr::phrase("Vector")};
    return phrases[size_t(type)];
}

PhysicalType PhysicalType::parse(const QString& spelling) {
    // A mesh has many columns and few spellings.
    thread_local QHash<QString, PhysicalType> known;
    if (const auto found = known.constFind(spelling); found != known.cend())
        return *found;
    if (known.size() > 4096)
        known.clear();
    return known[spelling] = parseType(spelling);
}

LogicalType PhysicalType::logicalType() const {
    switch (family) {
    case Family::Text:
    case Family::Uuid:
        return LogicalType::String;
    case Family::Integer:
        return LogicalType::Integer;
    case Family::Decimal:
    case Family::Float:
        return LogicalType::Number;
    case Family::Boolean:
        return LogicalType::Boolean;
    case Family::Date:
        return LogicalType::Date;
    case Family::Timestamp:
        return LogicalType::Timestamp;
    case Family::Time:
        return LogicalType::Time;
    case Family::Struct:
        return LogicalType::Object;
    case Family::Array:
        return LogicalType::Array;
    case Family::Map:
        return LogicalType::Map;
    default:
        return LogicalType::Unknown;
    }
}

QStringList splitTypeArguments(const QString& text) {
    QStringList parts(1);
    int depth = 0;
    QChar quote;
    for (const QChar c : text) {
        if (!quote.isNull())
            quote = c == quote ? QChar() : quote;
        else if (c == '"' || c == '`' || c == '\'')
            quote = c;
        else if (c == '(' || c == '<')
            ++depth;
        else if (c == ')' || c == '>')
            --depth;
        if (c == ',' && depth == 0 && quote.isNull())
            parts << QString();
        else
            parts.last() += c;
    }
    return parts;
}

std::optional<double> durationSeconds(const QString& amount, const QString& unit) {
    static const QRegularExpression iso(
        R"(^P(?=.*\d)(?:([\d.]+)Y)?(?:([\d.]+)M)?(?:([\d.]+)W)?(?:([\d.]+)D)?(?:T(?:([\d.]+)H)?(?:([\d.]+)M)?(?:([\d.]+)S)?)?$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression spoken(R"(^(\d*\.?\d+)?\s*([A-Za-z]*)$)");
    if (const auto match = iso.match(amount.trimmed()); match.hasMatch()) {
        double seconds = 0;
        int group = 0;
        for (const char* part : {"y", "mo", "w", "d", "h", "m", "s"})
            seconds += secondsOf(match.captured(++group).toDouble(), *secondsIn(part));
        return seconds;
    }
    const auto match = spoken.match(amount.trimmed());
    const bool counted = match.capturedLength(1) > 0;
    const auto factor = secondsIn(match.capturedLength(2) > 0 ? match.captured(2) : unit);
    if (!factor || (!counted && !match.captured(2).endsWith("ly", Qt::CaseInsensitive)))
        return std::nullopt;
    return secondsOf(counted ? match.captured(1).toDouble() : 1, *factor);
}

QString durationText(double seconds) {
    struct Unit {
        double seconds;
        const char* whole;
        QString fraction;
    };
    const Unit units[] = {{secondsInYear, QT_TRANSLATE_N_NOOP("mw::Tr", "%n year(s)"), Tr::tr("%1 years")},
                          {secondsInDay, QT_TRANSLATE_N_NOOP("mw::Tr", "%n day(s)"), Tr::tr("%1 days")},
                          {3600, QT_TRANSLATE_N_NOOP("mw::Tr", "%n hour(s)"), Tr::tr("%1 hours")},
                          {60, QT_TRANSLATE_N_NOOP("mw::Tr", "%n minute(s)"), Tr::tr("%1 minutes")},
                          {1, QT_TRANSLATE_N_NOOP("mw::Tr", "%n second(s)"), Tr::tr("%1 seconds")}};
    const Unit* unit = units;
    while (unit->seconds > 1 && std::abs(seconds) < 3 * unit->seconds &&
           (seconds == 0 || std::fmod(seconds, unit->seconds) != 0))
        ++unit;
    const double amount = std::abs(seconds) < 1 ? seconds : std::round(seconds / unit->seconds * 10) / 10;
    const bool isWhole = amount == std::round(amount) && amount >= 0 && amount < 1e9;
    return isWhole ? Tr::tr(unit->whole, nullptr, int(amount)) : unit->fraction.arg(QLocale().toString(amount));
}

} // namespace mw
