#include "model/compat/type_change.h"
#include "tests/support/check.h"

using namespace mw;
using namespace mw::compat;

namespace {

struct TypeFixture {
    const char *dialect, *before, *after;
    TypeChange expected;
};

void checkTypes(std::initializer_list<TypeFixture> fixtures) {
    for (const auto& [dialect, before, after, expected] : fixtures) {
        INFO(dialect << ": " << before << " => " << after);
        CHECK(comparePhysicalTypes(before, after, dialect) == expected);
        const TypeChange back = comparePhysicalTypes(after, before, dialect);
        CHECK((back == TypeChange::Same) == (expected == TypeChange::Same));
        if (expected == TypeChange::Widened)
            CHECK(back >= TypeChange::Narrowed);
    }
}

} // namespace

TEST_CASE("Physical types are understood in each dialect", "[compat]") {
    using enum TypeChange;
    checkTypes({
        {"postgres", "int4", "integer", Same},
        {"postgres", "int", "bigint", Widened},
        {"postgres", "character varying(9)", "text", Widened},
        {"postgres", "numeric(10,2)", "numeric(12,2)", Widened},
        {"postgres", "numeric", "numeric(38,9)", Narrowed},
        {"postgres", "float", "double precision", Same},
        {"postgres", "timestamp(6)", "timestamp(3)", Narrowed},
        {"postgres", "int[]", "bigint[]", Widened},
        {"postgres", "uuid", "text", Widened},
        {"postgres", "date", "timestamp", Family},
        {"postgres", "int", "numeric(9,0)", Narrowed},
        {"postgres", "int", "numeric(10,0)", Widened},
        {"databricks", "float", "double", Widened},
        {"databricks", "decimal", "decimal(10,0)", Same},
        {"databricks", "timestamp", "timestamp_ntz", TimeZone},
        {"databricks", "array<struct<a:int>>", "array<struct<a:bigint>>", Widened},
        {"databricks", "struct<a:int,b:int>", "struct<a:int>", Family},
        {"databricks", "map<string,bigint>", "map<string,int>", Narrowed},
        {"snowflake", "INT", "BIGINT", Same},
        {"snowflake", "NUMBER", "NUMBER(38,0)", Same},
        {"snowflake", "NUMBER(38,0)", "NUMBER(38,2)", Narrowed},
        {"snowflake", "TIMESTAMP_NTZ", "TIMESTAMP_TZ", TimeZone},
        {"bigquery", "INTEGER", "INT64", Same},
        {"bigquery", "NUMERIC", "BIGNUMERIC", Widened},
        {"bigquery", "DATETIME", "TIMESTAMP", TimeZone},
        {"bigquery", "STRUCT<a INT64>", "STRUCT<a STRING>", Family},
        {"sqlserver", "nvarchar(50)", "nvarchar(max)", Widened},
        {"sqlserver", "nvarchar(50)", "varchar(50)", Narrowed},
        {"sqlserver", "tinyint", "smallint", Widened},
        {"sqlserver", "datetime2", "datetimeoffset", TimeZone},
        {"kafka", "int", "long", Widened},
        {"kafka", R"(["null", "long"])", R"(["null", "int"])", Narrowed},
        {"kafka", "timestamp-millis", "timestamp-micros", Widened},
        {"kafka", "bytes", "string", Family},
        {"", "geometry", "raster", Unclear},
        {"mysql", "real", "double", Same},
        {"mysql", "int(11)", "int", Same},
        {"mysql", "decimal(12,0)", "decimal", Narrowed},
        {"mysql", "datetime(6)", "datetime", Narrowed},
        {"mysql", "datetime", "timestamp", Narrowed},
        {"mysql", "text", "mediumtext", Widened},
        {"sqlserver", "datetime2(3)", "datetime", Narrowed},
        {"sqlserver", "varchar(50)", "varchar", Narrowed},
        {"sqlserver", "money", "decimal(19,4)", Widened},
        {"snowflake", "TIMESTAMP_NTZ", "TIMESTAMP_NTZ(6)", Narrowed},
        {"snowflake", "TIMESTAMP_TZ", "TIMESTAMP_LTZ", TimeZone},
        {"snowflake", "STRING", "VARCHAR(16777216)", Same},
        {"snowflake", "CHAR(3)", "VARCHAR(3)", Same},
        {"redshift", "varchar(1000)", "text", Narrowed},
        {"redshift", "float", "real", Narrowed},
        {"oracle", "INTEGER", "NUMBER(38)", Same},
        {"oracle", "VARCHAR2(10)", "VARCHAR2(10 BYTE)", Same},
        {"oracle", "VARCHAR2(10 CHAR)", "VARCHAR2(10 BYTE)", Narrowed},
        {"trino", "timestamp(6)", "timestamp", Narrowed},
        {"duckdb", "decimal(20,3)", "decimal", Narrowed},
        {"duckdb", "timestamp", "timestamp_ms", Narrowed},
        {"clickhouse", "Int64", "Int8", Narrowed},
        {"clickhouse", "Decimal64(2)", "Decimal(18,2)", Same},
        {"clickhouse", "LowCardinality(String)", "String", Same},
    });
}

TEST_CASE("A type that holds fewer values is narrowed, whatever its spelling", "[compat]") {
    using enum TypeChange;
    checkTypes({
        {"", "longtext", "tinytext", Narrowed},
        {"", "text", "longtext", Widened},
        {"", "longblob", "blob", Narrowed},
        {"", "int", "mediumint", Narrowed},
        {"", "int", "int unsigned", Narrowed},
        {"", "decimal(2,0)", "int unsigned", Narrowed},
        {"", "decimal(9,2)", "decimal(9,2) unsigned", Narrowed},
        {"", "bignumeric", "numeric", Narrowed},
        {"", "bit(8)", "bit(1)", Narrowed},
        {"", "bit(8)", "boolean", Narrowed},
        {"", "bigint", "real", Narrowed},
        {"", "bigint", "double", Narrowed},
        {"", "int", "double", Widened},
        {"", "decimal(9,0)", "double", Widened},
        {"", "float32", "float16", Narrowed},
        {"", "float16", "bfloat16", Narrowed},
        {"", "char(10)", "char", Narrowed},
        {"", "varbinary(16)", "binary(16)", Narrowed},
        {"", "varchar(99) collate c", "varchar(9) collate c", Narrowed},
        {"", "enum('a','b')", "enum('a')", Narrowed},
        {"", "enum('a')", "enum('A')", Narrowed},
        {"", "enum('a b')", "enum('ab')", Narrowed},
        {"", "enum('a')", "enum('b','a')", Widened},
        {"", "enum('a', 'b')", "ENUM('a','b')", Same},
        {"", "enum('abc')", "varchar(2)", Narrowed},
        {"", "enum('abc')", "text", Widened},
        {"", "Nullable(Int32)", "Int32", Narrowed},
        {"kafka", "[\"null\", \"long\"]", "long", Narrowed},
        {"kafka", "[\"null\", \"long\"]", "[\"long\", \"null\"]", Same},
    });
}

TEST_CASE("Containers are compared member by member, at any depth", "[compat]") {
    using enum TypeChange;
    checkTypes({
        {"", "array<struct<a:enum('x','y')>>", "array<struct<a:enum('x')>>", Narrowed},
        {"", "map<string,array<longtext>>", "map<string,array<tinytext>>", Narrowed},
        {"", "struct<a:int not null>", "struct<a:int>", Widened},
        {"", "struct<a:int comment 'x'>", "struct<a:int comment 'y'>", Same},
        {"", "struct<`a b`:bigint>", "struct<`a b`:int>", Narrowed},
        {"", "struct<a:int,b:int>", "struct<b:int,a:integer>", Same},
        {"snowflake", "OBJECT(a NUMBER)", "OBJECT(a VARCHAR)", Family},
        {"clickhouse", "Tuple(Int32, String)", "Tuple(Int16, String)", Narrowed},
        {"duckdb", "int[]", "int[3]", Narrowed},
        {"duckdb", "int[3]", "int[2]", Family},
        {"postgres", "vector(384)", "vector(768)", Family},
        {"postgres", "vector(384)", "halfvec(384)", Narrowed},
    });
}

TEST_CASE("Two spellings are the same only where that is known", "[compat]") {
    using enum TypeChange;
    checkTypes({
        {"", "int", "integer", Same},
        {"", "decimal(9,2)", "numeric(9,2)", Same},
        {"", "varchar", "text", Same},
        {"", "timestamptz", "timestamp with time zone", Same},
        {"", "float", "real", Unclear},
        {"", "timestamp", "datetime", Unclear},
        {"", "text", "citext", Unclear},
        {"", "json", "jsonb", Unclear},
        {"", "map", "hstore", Unclear},
        {"", "enum('a','b')", "enum('b','a')", Unclear},
        {"", "float(7,4)", "float(7,2)", Unclear},
        {"", "clob(2m)", "clob(1m)", Unclear},
        {"", "varchar(9) collate a", "varchar(9) collate b", Unclear},
        {"", "geometry(point)", "geometry(polygon)", Unclear},
        {"clickhouse", "DateTime('UTC')", "DateTime('Asia/Tokyo')", Unclear},
    });
}
