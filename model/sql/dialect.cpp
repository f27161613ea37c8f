#include "model/sql/dialect.h"

namespace mw::sql {
namespace {

using enum Dialect::Trait;

// clang-format off
constexpr Dialect dialects[] = {
    {"snowflake", "", BackslashEscapes | SlashComments | VariantPaths | LateralAliases | Lambdas | ImpliedRecursion},
    {"bigquery", "", BackslashEscapes | DoubleQuotedStrings | TripleQuotes | HashComments | WholeRows | DatePartsLast, '`'},
    {"databricks", " spark sparksql hive ", BackslashEscapes | DoubleQuotedStrings | NestedComments | VariantPaths | LateralAliases | Lambdas, '`'},
    {"postgres", " postgresql greenplum materialize ", NestedComments | WholeRows},
    {"redshift", "", NestedComments | LateralAliases},
    {"trino", " presto athena ", Lambdas},
    {"duckdb", "", NestedComments | LateralAliases | Lambdas | WholeRows | AliasByColon},
    {"sqlserver", " tsql mssql synapse fabric ", BracketNames | NestedComments | AliasByEquals | ImpliedRecursion},
    {"mysql", " mariadb ", BackslashEscapes | DoubleQuotedStrings | HashComments, '`'},
};
// clang-format on

} // namespace

QString Dialect::quoted(const QString& name) const {
    const QChar quote = QLatin1Char(nameQuote);
    return quote + QString(name).replace(quote, QString(2, quote)) + quote;
}

QString Dialect::literal(const QString& text) const {
    QString content = text;
    if (has(BackslashEscapes))
        content.replace('\\', "\\\\").replace('\'', "\\'");
    else
        content.replace('\'', "''");
    return '\'' + content + '\'';
}

const Dialect* Dialect::named(const QString& key) {
    const QString wanted = key.trimmed().toLower();
    for (const Dialect& dialect : dialects)
        if (wanted == QLatin1String(dialect.key) ||
            QLatin1String(dialect.otherKeys).contains(QString(' ' + wanted + ' ')))
            return &dialect;
    return nullptr;
}

const Dialect& Dialect::any() {
    static constexpr Dialect guessing{
        "any", "", Guessing | VariantPaths | LateralAliases | Lambdas | WholeRows | ImpliedRecursion};
    return guessing;
}

const Dialect& Dialect::namedOrAny(const QString& key) {
    const Dialect* dialect = named(key);
    return dialect ? *dialect : any();
}

QStringList Dialect::keys() {
    QStringList all;
    for (const Dialect& dialect : dialects)
        all << dialect.key;
    return all;
}

} // namespace mw::sql
