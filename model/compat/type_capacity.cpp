#include "model/compat/type_capacity.h"

#include <QHash>
#include <QRegularExpression>

#include <cmath>

namespace mw::compat {
namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

/// What some engines mean by some names. Arguments in `means` stand in where none are written.
struct EngineReading {
    const char* engines; ///< empty for all
    const char* names;   ///< `@integer` and `@float` are whole families
    const char* means;
    int firstYear = 1;
    int lastYear = 9999;
};

/// Every row that fits is applied, in this order.
// clang-format off
constexpr EngineReading engineReadings[] = {
    {"", "numeric,number,dec", "decimal"},
    {"", "character", "char"},
    {"", "character varying,char varying,varchar2", "varchar"},
    {"", "nvarchar2", "nvarchar"},
    {"", "timestamp_tz", "timestamptz"},
    {"", "bit varying", "varbit"},
    {"", "enum8,enum16", "enum"},

    {"postgres,postgresql,redshift,sqlserver,synapse", "float", "float(53)"},

    {"databricks,spark,hive,mysql,clickhouse", "decimal", "decimal(10,0)"},
    {"databricks,spark,hive", "timestamp,timestamptz", "timestamp_ltz"},

    {"snowflake", "@integer,byteint,decimal", "decimal(38,0)"},
    {"snowflake,bigquery", "@float", "double"},
    {"snowflake", "char,nchar", "varchar(1)"},
    {"snowflake", "varchar,nvarchar,string,text", "varchar(16777216)"},
    {"snowflake", "binary", "varbinary"},
    {"snowflake", "timestamp,timestamp_ntz,datetime", "timestamp(9)"},
    {"snowflake", "timestamptz", "timestamptz(9)"},
    {"snowflake", "timestamp_ltz", "timestamp_ltz(9)"},
    {"snowflake", "time", "time(9)"},

    {"bigquery", "@integer,byteint", "bigint"},
    {"bigquery", "decimal", "decimal(38,9)"},
    {"bigquery", "bignumeric,bigdecimal", "decimal(76,38)"},
    {"bigquery", "timestamp", "timestamptz"},

    {"sqlserver,synapse,redshift", "decimal", "decimal(18,0)"},
    {"sqlserver,synapse", "tinyint", "utinyint"},
    {"sqlserver,synapse", "varchar", "varchar(1)"},
    {"sqlserver,synapse", "nvarchar", "nvarchar(1)"},
    {"sqlserver,synapse", "varbinary", "varbinary(1)"},
    {"sqlserver,synapse,mysql", "binary", "binary(1)"},
    {"sqlserver,synapse", "time", "time(7)"},
    {"sqlserver,synapse", "datetime", "datetime(3)", 1753, 9999},

    {"redshift", "varchar,nvarchar,text", "varchar(256)"},
    {"redshift", "nchar", "char"},

    {"mysql", "real", "double"},
    {"mysql", "text", "varchar(65535 byte)"},
    {"mysql", "blob", "varbinary(65535)"},
    {"mysql", "timestamp", "timestamp_ltz(0)", 1970, 2038},
    {"mysql", "datetime", "datetime(0)"},
    {"mysql", "time", "time(0)"},

    {"oracle", "int,integer,smallint", "decimal(38,0)"},
    {"oracle", "float,double precision", "float(126)"},
    {"oracle", "real", "float(63)"},

    {"trino,presto,athena", "timestamp,timestamp_ntz", "timestamp(3)"},
    {"trino,presto,athena", "timestamptz", "timestamptz(3)"},
    {"trino,presto,athena", "time", "time(3)"},

    {"duckdb", "decimal", "decimal(18,3)"},

    {"clickhouse", "int8", "tinyint"},
    {"clickhouse", "datetime", "datetime(0)", 1970, 2106},

    {"", "char,fixedstring", "char(1)"},
    {"", "nchar", "nchar(1)"},
    {"", "bit", "bit(1)"},
    {"", "tinytext", "varchar(255 byte)"},
    {"", "mediumtext", "varchar(16777215 byte)"},
    {"", "longtext", "varchar(4294967295 byte)"},
    {"", "tinyblob", "varbinary(255)"},
    {"", "mediumblob", "varbinary(16777215)"},
    {"", "longblob", "varbinary(4294967295)"},
    {"", "smalldatetime", "datetime(-1)", 1900, 2079},
    {"", "datetime2", "datetime(7)"},
    {"", "datetimeoffset", "timestamptz(7)"},
    {"", "timestamp_s", "timestamp(0)"},
    {"", "timestamp_ms,datetime64,local-timestamp-millis", "timestamp(3)"},
    {"", "timestamp_ns,local-timestamp-nanos", "timestamp(9)"},
    {"", "timestamp-millis", "timestamptz(3)"},
    {"", "timestamp-nanos", "timestamptz(9)"},
    {"", "time-millis", "time(3)"},
};
// clang-format on

bool isListed(const char* list, const QString& word) {
    return (',' + QString(list) + ',').contains(',' + word + ',');
}

/// A type that contains no other, taken apart.
struct Scalar {
    QString name;
    QStringList arguments;
    bool isUnsigned = false;

    /// The next argument, when it is a whole number.
    std::optional<qint64> takeNumber() {
        bool valid = false;
        const qint64 number = arguments.value(0).toLongLong(&valid);
        if (!valid)
            return std::nullopt;
        arguments.removeFirst();
        return std::clamp(number, -Capacity::unlimited, Capacity::unlimited);
    }
};

Scalar scalarOf(const QString& spelling) {
    static const QRegularExpression parts(R"(^([^(\[]*)(?:[(\[](.*)[)\]])?(.*)$)");
    static const QHash<QString, QString> zoned{{"timestamp with time zone", "timestamptz"},
                                               {"timestamp with local time zone", "timestamp_ltz"},
                                               {"timestamp without time zone", "timestamp_ntz"},
                                               {"time with time zone", "timetz"},
                                               {"time without time zone", "time"}};
    const QRegularExpressionMatch match = parts.match(spelling);
    QStringList words = (match.captured(1) + ' ' + match.captured(3)).toLower().split(' ', Qt::SkipEmptyParts);
    Scalar scalar;
    scalar.isUnsigned = words.removeAll("unsigned") > 0;
    words.removeAll("signed");
    scalar.name = zoned.value(words.join(' '), words.join(' '));
    const sql::Tokens arguments = sql::typeTokens(match.capturedView(2));
    for (const sql::Cursor& argument : sql::Cursor(arguments).items())
        scalar.arguments << foldedSpelling(sql::spellingOf(argument));
    return scalar;
}

void applyEngine(Scalar& scalar, Capacity& capacity, const QString& engine) {
    for (const EngineReading& row : engineReadings) {
        if (*row.engines != '\0' && !isListed(row.engines, engine))
            continue;
        const Capacity::Family family = PhysicalType::parse(scalar.name).family;
        const bool byFamily = (family == Capacity::Family::Integer && isListed(row.names, "@integer")) ||
                              (family == Capacity::Family::Float && isListed(row.names, "@float"));
        if (!byFamily && !isListed(row.names, scalar.name))
            continue;
        const Scalar meant = scalarOf(row.means);
        scalar.name = meant.name;
        if (byFamily || scalar.arguments.isEmpty())
            scalar.arguments = meant.arguments;
        capacity.firstYear = std::max(capacity.firstYear, row.firstYear);
        capacity.lastYear = std::min(capacity.lastYear, row.lastYear);
    }
}

Capacity::Family familyOf(const QString& name) {
    using enum Capacity::Family;
    static const QHash<QString, Capacity::Family> rarer{
        {"set", Text},          {"varbit", Boolean},     {"float16", Float},     {"bfloat16", Float},
        {"int256", Integer},    {"uint128", Integer},    {"uint256", Integer},   {"decimal32", Decimal},
        {"decimal64", Decimal}, {"decimal128", Decimal}, {"decimal256", Decimal}};
    return rarer.value(name, PhysicalType::parse(name).family);
}

void readInteger(Scalar& scalar, Capacity& capacity, const QString& engine) {
    static const QHash<QString, int> rarer{{"mediumint", 24}, {"uint128", 128}, {"int256", 256}, {"uint256", 256}};
    capacity.isSigned = capacity.isSigned && !scalar.name.startsWith('u');
    capacity.bits = rarer.value(scalar.name, PhysicalType::parse(scalar.name).bits) - (capacity.isSigned ? 1 : 0);
    capacity.halfDigits = 2 * qint64(capacity.bits * std::log10(2.0)) + 1;
    capacity.fractionDigits = 0;
    // There, the 11 of int(11) is only a width for display.
    if (engine == "mysql")
        scalar.takeNumber();
}

void readDecimal(Scalar& scalar, Capacity& capacity) {
    static const QHash<QString, qint64> fixedPrecisions{
        {"decimal32", 9}, {"decimal64", 18}, {"decimal128", 38}, {"decimal256", 76}};
    if (scalar.name.endsWith("money")) {
        capacity.halfDigits = scalar.name == "money" ? 29 : 11;
        capacity.fractionDigits = 4;
        return;
    }
    if (scalar.arguments.value(0) == "*" && scalar.arguments.size() == 2)
        scalar.arguments[0] = "38";
    const auto precision = fixedPrecisions.contains(scalar.name) ? fixedPrecisions[scalar.name] : scalar.takeNumber();
    if (!precision)
        return;
    capacity.fractionDigits = scalar.takeNumber().value_or(0);
    capacity.halfDigits = 2 * (*precision - capacity.fractionDigits);
}

void readFloat(Scalar& scalar, Capacity& capacity, const QString& engine) {
    const auto asked = scalar.name == "float" && scalar.arguments.size() == 1 ? scalar.takeNumber() : std::nullopt;
    const bool isDouble = asked ? *asked > 24 : PhysicalType::parse(scalar.name).bits == 64;
    capacity.bits = isDouble ? 53 : 24;
    capacity.exponentBits = isDouble ? 11 : 8;
    if (scalar.name == "float16") {
        capacity.bits = 11;
        capacity.exponentBits = 5;
    } else if (scalar.name == "bfloat16") {
        capacity.bits = 8;
    } else if (asked && engine == "oracle") {
        capacity.bits = int(std::clamp<qint64>(*asked, 1, 126));
    }
}

void readEnumeration(Scalar& scalar, Capacity& capacity) {
    capacity.values = std::exchange(scalar.arguments, {});
    if (scalar.name == "set") {
        capacity.remark += scalar.name;
    } else if (!capacity.values->isEmpty()) {
        const qsizetype quotes = 2;
        capacity.length = std::ranges::max(*capacity.values, {}, &QString::size).size() - quotes;
    }
}

void readLength(Scalar& scalar, Capacity& capacity, const QString& engine) {
    static const QRegularExpression withUnit(R"(^(\d+)(byte|char)$)");
    capacity.isNational = scalar.name.startsWith('n');
    capacity.countsBytes = engine == "oracle" && capacity.family == Capacity::Family::Text && !capacity.isNational;
    if (const auto match = withUnit.match(scalar.arguments.value(0)); match.hasMatch()) {
        scalar.arguments[0] = match.captured(1);
        capacity.countsBytes = match.captured(2) == "byte";
    }
    scalar.arguments.removeAll("max");
    const std::optional<qint64> length = scalar.takeNumber();
    const bool isTruth = isListed("boolean,bool", scalar.name);
    capacity.length = length.value_or(isTruth ? 1 : Capacity::unlimited);
    capacity.isPadded =
        isTruth || isListed("char,nchar,bpchar,fixed,bit", scalar.name) || (scalar.name == "binary" && length);
    if (scalar.name == "citext")
        capacity.remark += scalar.name;
}

void readClock(Scalar& scalar, Capacity& capacity) {
    capacity.fractionDigits = scalar.takeNumber().value_or(6);
    if (scalar.name == "timestamp_ltz")
        capacity.zone = Capacity::Zone::Local;
    else if (PhysicalType::parse(scalar.name).withTimeZone)
        capacity.zone = Capacity::Zone::Kept;
}

void readScalar(const QString& spelling, Capacity& capacity, const QString& engine) {
    using enum Capacity::Family;
    Scalar scalar = scalarOf(spelling);
    applyEngine(scalar, capacity, engine);
    capacity.family = familyOf(scalar.name);
    capacity.isSigned = !scalar.isUnsigned;
    if (capacity.family == Integer)
        readInteger(scalar, capacity, engine);
    else if (capacity.family == Decimal)
        readDecimal(scalar, capacity);
    else if (capacity.family == Float)
        readFloat(scalar, capacity, engine);
    else if (scalar.name == "enum" || scalar.name == "set")
        readEnumeration(scalar, capacity);
    else if (capacity.family == Text || capacity.family == Binary || capacity.family == Boolean)
        readLength(scalar, capacity, engine);
    else if (capacity.family == Timestamp || capacity.family == Time)
        readClock(scalar, capacity);
    else if (capacity.family == Json || capacity.family == Unknown || scalar.name == "hstore")
        capacity.remark += scalar.name;
    capacity.remark += scalar.arguments.join(',');
}

bool readContainer(const QString& spelling, Capacity& capacity) {
    const sql::Tokens all = sql::typeTokens(spelling);
    sql::Cursor tokens(all);
    if (tokens.peek(1).is("(") && tokens.peek(tokens.size() - 2).kind == sql::Token::Kind::Number &&
        tokens.acceptAny({"vector", "halfvec"})) {
        const char* usual = all.front().is("vector") ? "float32" : "float16";
        const std::vector<sql::Cursor> arguments = tokens.bracket().items();
        capacity.family = Capacity::Family::Array;
        capacity.members["/0"] = arguments.size() > 1 ? sql::spellingOf(arguments.front()) : usual;
        capacity.length = all.end()[-2].source.toLongLong();
        capacity.remark += "vector";
        return true;
    }
    const std::optional<sql::NestedType> nested = sql::NestedType::of(tokens);
    if (!nested || PhysicalType::parse(spelling).family != nested->family)
        return false;
    capacity.family = nested->family;
    capacity.length = nested->size.value_or(Capacity::unlimited);
    for (const auto& [name, type] : nested->members)
        capacity.members.insert('/' + (name.isEmpty() ? QString::number(capacity.members.size()) : name.toLower()),
                                sql::spellingOf(type));
    return true;
}

/// Notes what is said around the type itself, and gives the rest.
QString withoutWrapping(const QString& spelling, Capacity& capacity) {
    static const QRegularExpression comment(R"( comment '[^']*'$)", anyCase);
    static const QRegularExpression remark(R"( (collate|character set|charset|zerofill)\b[^<>()]*$)", anyCase);
    static const QRegularExpression notNull(" not null$", anyCase);
    static const QRegularExpression encoded(R"(^lowcardinality\((.*)\)$)", anyCase);
    static const QRegularExpression nullable(
        R"re(^(?|\[ ?"?null"? ?, ?"?([^",\]]+)"? ?\]|\[ ?"?([^",\]]+)"? ?, ?"?null"? ?\]|nullable\((.*)\))$)re",
        anyCase);
    QString text = spelling.simplified().remove(comment);
    capacity.remark = foldedSpelling(remark.match(text).captured());
    text.remove(remark).replace(encoded, "\\1");
    if (text.contains(notNull))
        capacity.nulls = Capacity::Nulls::Refused;
    else if (text.contains(nullable))
        capacity.nulls = Capacity::Nulls::Admitted;
    return text.remove(notNull).replace(nullable, "\\1").trimmed();
}

} // namespace

Capacity capacityOf(const QString& spelling, const QString& engine) {
    Capacity capacity;
    const QString bare = withoutWrapping(spelling, capacity);
    if (!readContainer(bare, capacity))
        readScalar(bare, capacity, engine);
    return capacity;
}

bool knowsTypesOf(const QString& engine) {
    // Avro's names have the shared reading.
    return engine == "kafka" || (!engine.isEmpty() && std::ranges::any_of(engineReadings, [&](const auto& row) {
               return isListed(row.engines, engine);
           }));
}

QString engineImpliedBy(const QString& spelling) {
    static const std::pair<const char*, QRegularExpression> signs[] = {
        {"mysql", QRegularExpression(R"(^((tiny|medium|long)(text|blob)|mediumint)\b)", anyCase)},
        {"bigquery", QRegularExpression(R"(^bignumeric\b)", anyCase)},
        {"sqlserver", QRegularExpression(R"(^(datetime2|smalldatetime|datetimeoffset)\b)", anyCase)},
        {"oracle", QRegularExpression(R"(\d (byte|char) ?\)$)", anyCase)},
        {"clickhouse", QRegularExpression(R"(^(nullable|lowcardinality|datetime64)\b)", anyCase)}};
    for (const auto& [engine, sign] : signs)
        if (spelling.simplified().contains(sign))
            return engine;
    return {};
}

QString foldedSpelling(const QString& spelling) {
    QString folded;
    bool quoted = false;
    for (const QChar c : spelling) {
        quoted = quoted != (c == '\'');
        if (quoted)
            folded += c;
        else if (!c.isSpace())
            folded += c.toLower();
    }
    return folded;
}

} // namespace mw::compat
