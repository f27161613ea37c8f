#pragma once

#include <QStringList>

/// SQL as text: tokens, dialects, types, and which columns a statement reads. It knows nothing of contracts.
namespace mw::sql {

/// Where one database's SQL differs from the standard's in what a token or a name means.
struct Dialect {
    enum Trait : quint32 {
        BackslashEscapes = 1U << 0,
        DoubleQuotedStrings = 1U << 1,
        TripleQuotes = 1U << 2,
        BracketNames = 1U << 3, ///< `[name]`, and `#name` for a temporary table
        HashComments = 1U << 4,
        SlashComments = 1U << 5,
        NestedComments = 1U << 6,
        VariantPaths = 1U << 7,      ///< `column:key`
        LateralAliases = 1U << 8,    ///< an alias can be used in its own SELECT list, and in WHERE
        Lambdas = 1U << 9,           ///< `x -> x + 1`
        WholeRows = 1U << 10,        ///< a table's alias stands for its row
        DatePartsLast = 1U << 11,    ///< `date_trunc(day, MONTH)`
        AliasByEquals = 1U << 12,    ///< `alias = expression`
        AliasByColon = 1U << 13,     ///< `alias: expression`
        ImpliedRecursion = 1U << 14, ///< WITH needs no RECURSIVE
        /// Brackets, `#`, `//` and backslashes are read as their surroundings suggest.
        Guessing = 1U << 15,
    };
    const char* key = "";
    /// What servers and dbt adapters also call it, between spaces.
    const char* otherKeys = "";
    quint32 traits = 0;
    char nameQuote = '"';

    bool has(Trait trait) const { return (traits & trait) != 0; }
    QString quoted(const QString& name) const;
    QString literal(const QString& text) const;

    /// Null when there is none of that name.
    static const Dialect* named(const QString& key);
    /// For code whose dialect nobody has told: what any of them would take it for.
    static const Dialect& any();
    static const Dialect& namedOrAny(const QString& key);
    static QStringList keys();
};

} // namespace mw::sql
