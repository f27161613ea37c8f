#include "model/quality/sql/dialect.h"

namespace mw::quality {

// List comprehensions stand in for lambdas, whose syntax differs between DuckDB's versions.
const Dialect& duckDbDialect() {
    static const Dialect dialect{
        .name = "DuckDB",
        .syntax = *sql::Dialect::named("duckdb"),
        .regex = Dialect::Regex::Re2,
        .maxMeasures = 20'000,
        .foldsSubqueries = true,
        .sandboxed = true,
        .takesLongWholeNumbers = true,
        .definition = {"%1 AS NOT MATERIALIZED (%2)"},
        .part = {"split_part(%1, %2, %3)"},
        .nestedText = {"CAST(to_json(%1) AS VARCHAR)"},
        .matches = {"regexp_matches(%1, %2)"},
        .matchesGlob = {"(%1 GLOB %2)"},
        .isAmongFew = {"list_contains([%2], %1)"},
        .isFinite = {"isfinite(%1)"},
        .epochSeconds = {"epoch(CAST(%1 AS TIMESTAMP))"},
        .isNoDay = {"NOT isfinite(%1)"},
        // With all 38 digits, DuckDB would round an operand that has more decimals, as in coalesce(price, 0.005).
        .toShortDecimal = {"CAST(TRY_CAST(%1 AS DECIMAL(18, %2)) AS DECIMAL(28, %2))"},
        .toInstant = {"TRY_CAST(%1 AS TIMESTAMPTZ)"},
        .wallClock = {"timezone(%2, %1)"},
        .utcClock = {"timezone('UTC', timezone(%2, %1))"},
        .parseTime = {"try_strptime(%1, %2)"},
        .strptimeFormats = true,
        .isPlainInteger = {"CAST(TRY_CAST(%1 AS BIGINT) AS VARCHAR) = %1"},
        .isPlainNumber = {"(%1 BETWEEN '1' AND ':' OR starts_with(%1, '0.')) AND NOT contains(%1, '_')"},
        .isPlainDate = {"%1 >= '1' AND %1 LIKE '____-__-__'"},
        .isPlainTimestamp = {"%1 >= '1' AND %1 LIKE '____-__-_____:__:__'"},
        .field = {"(%1).%2"},
        .anyItem = {"len([1 FOR %2 IN %1 IF %3]) > 0"},
        .eachItem = {"CROSS JOIN unnest(%1) AS %2s(%2)"},
        .itemCount = {"len(%1)"},
        .hasRepeatedItems = {"list_count(%1) > list_unique(%1)"},
        .toJson = {"TRY_CAST(%1 AS JSON)"},
        // The characters 64976 and 64977 are those of JsonNumberGuard.
        .jsonKind =
            {"CASE json_type(%1) WHEN 'VARCHAR' THEN CASE WHEN starts_with(%1, '\"' || chr(64976)) THEN 'number' ELSE 'string' END "
             "WHEN 'BOOLEAN' THEN 'boolean' WHEN 'ARRAY' THEN 'array' WHEN 'OBJECT' THEN 'object' WHEN 'NULL' THEN 'null' "
             "WHEN 'UBIGINT' THEN 'number' WHEN 'BIGINT' THEN 'number' WHEN 'DOUBLE' THEN 'number' END"},
        .jsonText =
            {"CASE WHEN contains(%1, chr(64976)) THEN replace(replace(%1, '\"' || chr(64976), ''), chr(64977) || '\"', '') "
             "ELSE json_extract_string(%1, '$') END"},
        .jsonField = {"json_extract(%1, '/' || replace(replace(%2, '~', '~0'), '/', '~1'))"},
        .jsonItems = {"json_extract(%1, '$[*]')"},
        .jsonKeys = {"json_keys(%1)"},
        .jsonValues = {"json_extract(%1, '$.*')"},
    };
    return dialect;
}

} // namespace mw::quality
