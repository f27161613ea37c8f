#include "model/sql/types.h"

#include <QHash>
#include <QRegularExpression>

namespace mw::sql {
namespace {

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
    {Family::Binary, 0, "binary,varbinary,bytea,bytes,blob,longblob,fixed,raw,image,rowversion"},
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
    } else if (type.name == "bit" && argument(0) > 1) {
        type.family = Family::Binary;
    } else if (type.name.endsWith("money")) {
        type.precision = type.name == "money" ? 19 : 10;
        type.scale = 4;
    } else if (type.family == Family::Decimal && argument(0)) {
        type.precision = argument(0);
        type.scale = argument(1).value_or(0);
    }
}

PhysicalType parseType(const QString& spelling) {
    static const QRegularExpression arguments(R"(\s*\(([^)]*)\))");
    static const QRegularExpression qualifiers(R"( (with(out)?( local)? time zone|unsigned|not null)\b)");
    static const QRegularExpression zoned(R"(with( local)? time zone|[^n]tz$|offset$|^timestamp-)");
    PhysicalType type;
    // The standard's own examples write a length in square brackets.
    static const QRegularExpression bracketedLength(R"((char|numeric|decimal)\[(\d+)\]$)",
                                                    QRegularExpression::CaseInsensitiveOption);
    const QString text = spelling.simplified().replace(bracketedLength, "\\1(\\2)");
    const Tokens tokens = typeTokens(text);
    if (const auto nested = NestedType::of(Cursor(tokens)))
        return {nested->family, nested->name};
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

NestedType::Member memberIn(Cursor tokens, Family container) {
    const bool hasName = container == Family::Struct && tokens.peek().isName() && tokens.size() > 1 &&
                         !tokens.peek(1).isAnyOf({"(", "<", "["});
    const QString name = hasName ? tokens.take().text() : QString();
    tokens.accept(":");
    return {name, tokens};
}

} // namespace

PhysicalType PhysicalType::parse(const QString& spelling) {
    // A mesh has many columns and few spellings.
    thread_local QHash<QString, PhysicalType> known;
    if (const auto found = known.constFind(spelling); found != known.cend())
        return *found;
    if (known.size() > 4096)
        known.clear();
    return known[spelling] = parseType(spelling);
}

std::optional<NestedType> NestedType::take(Cursor& tokens) {
    if (!tokens.peek().isAnyOf({"array", "list", "map", "struct", "row", "record", "object", "tuple"}) ||
        !tokens.peek(1).isAnyOf({"<", "("}))
        return std::nullopt;
    NestedType type{.name = tokens.take().text().toLower()};
    type.family = type.name == "tuple" ? Family::Struct : typeNamed(type.name)->family;
    const Token& opening = tokens.peek();
    Cursor inside = tokens.bracket();
    type.isClosed = opening.isClosed;
    if (opening.is("<")) {
        type.isClosed = tokens.skipAngles();
        inside = {&opening + 1, tokens.begin() - (type.isClosed ? 1 : 0)};
    }
    for (const Cursor& item : inside.items())
        type.members.push_back(memberIn(item, type.family));
    return type;
}

std::optional<NestedType> NestedType::of(Cursor tokens) {
    const qsizetype count = tokens.size();
    const bool isSized = tokens.peek(count - 2).kind == Token::Kind::Number;
    const qsizetype opening = count - (isSized ? 3 : 2);
    if (opening > 0 && tokens.last().is("]") && tokens.peek(opening).is("[")) {
        NestedType list{.name = "array", .members = {{{}, {tokens.begin(), tokens.begin() + opening}}}};
        if (isSized)
            list.size = tokens.peek(count - 2).source.toLongLong();
        return list;
    }
    const std::optional<NestedType> type = take(tokens);
    return type && type->isClosed && tokens.atEnd() ? type : std::nullopt;
}

Tokens typeTokens(QStringView spelling) {
    return tokensOf(spelling, *Dialect::named("trino"));
}

QString spellingOf(const Cursor& tokens) {
    return tokens.atEnd() ? QString()
                          : QStringView(tokens.peek().source.begin(), tokens.last().source.end()).toString();
}

void skipType(Cursor& tokens) {
    if (!NestedType::take(tokens))
        tokens.takeDottedName();
    for (;;) {
        const bool continues = tokens.peek().isAnyOf({"precision", "varying"}) || tokens.peek().is("(") ||
                               (tokens.peek().is("[") && tokens.peek(1).is("]"));
        if (continues)
            tokens.skip();
        else if (!tokens.acceptAll({"with", "time", "zone"}) && !tokens.acceptAll({"without", "time", "zone"}) &&
                 !tokens.acceptAll({"with", "local", "time", "zone"}))
            return;
    }
}

} // namespace mw::sql
