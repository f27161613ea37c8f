#pragma once

#include "model/contract/types.h"

#include <QStringList>

namespace mw::quality {

/// A piece of SQL with the holes %1, %2 and %3. One without text is something that the engine cannot do.
struct SqlForm {
    const char* text = nullptr;

    explicit operator bool() const { return text != nullptr; }
    /// Throws Unsupported when there is no text.
    QString operator()(const QString& first, const QString& second = {}, const QString& third = {}) const;
};

/// How one engine spells what the planner needs. The defaults are standard SQL.
struct Dialect {
    /// `Plain` is POSIX with `\d` and its like, and none of the groups that start with `(?`.
    enum class Regex { Re2, Posix, Java, Plain };
    const char* name = "";
    const sql::Dialect& syntax;
    Regex regex = Regex::Java;
    /// How many results one SELECT may have.
    int maxMeasures = 1000;
    /// Whether a correlated subquery may stand inside an aggregate.
    bool foldsSubqueries = false;
    /// Whether the engine is locked in so tightly that a contract's SQL may call any function.
    bool sandboxed = false;
    /// A backslash escapes in its literals, whatever `syntax` says.
    bool doublesBackslashes = false;
    /// It fills in `${name}`, even within quotes.
    bool fillsVariables = false;
    /// Even text goes through `text`, which gives it a collation that tells letter case.
    bool recastsText = false;
    bool hasGroupingSets = true;
    /// Each column of a subquery needs a name.
    bool namesColumns = false;
    /// Its `toFloat` is exact at any length.
    bool hasWideDecimal = false;
    /// It takes a literal without a point that 64 bits do not hold.
    bool takesLongWholeNumbers = false;
    bool decimalsMayBeNaN = false;
    const char* textPrefix = "";
    const char* yes = "true";
    const char* no = "false";

    SqlForm definition{"%1 AS (%2)"};
    SqlForm countIf{"count_if(%1)"};
    SqlForm tuple{"ROW(%1)"}; ///< that DISTINCT takes; optional
    SqlForm firstRows{"%1 LIMIT %2"};
    SqlForm concat{"(%1 || %2)"};
    SqlForm length{"length(%1)"};
    SqlForm part; ///< text, mark, number; optional
    /// Text as it is compared, where the engine would ignore its last spaces.
    SqlForm comparable{"%1"};
    SqlForm remainder{"(%1 % %2)"};
    SqlForm rounded{"round(%1)"};
    SqlForm dayOf{"date_trunc('day', %1)"};
    SqlForm timeLiteral{"%1 '%2'"}; ///< DATE or TIME; its text
    SqlForm timestampLiteral{"TIMESTAMP '%1'"};
    SqlForm text{"CAST(%1 AS VARCHAR)"};
    SqlForm nestedText{"CAST(%1 AS TEXT)"}; ///< of a struct, list or map
    SqlForm bytesText{"CAST(%1 AS TEXT)"};
    SqlForm floating{"CAST(%1 AS DOUBLE)"};
    SqlForm matches; ///< text, pattern literal
    /// Optional, and quicker than `matches` and IN: text and a glob literal; text and a few text literals.
    SqlForm matchesGlob, isAmongFew;
    SqlForm isFinite;
    SqlForm epochSeconds;
    /// Optional conditions that a stored date or timestamp, or a boolean, is none: infinity, a zero day, a 7.
    SqlForm isNoDay, isNoTruth;
    /// Optional, where a number would otherwise be compared with a 4-byte float as a double.
    SqlForm asSingle;

    /// Each reads text that already has the right shape, and gives NULL where it is out of range.
    SqlForm toInteger{"TRY_CAST(%1 AS BIGINT)"};
    SqlForm toDecimal{"TRY_CAST(%1 AS DECIMAL(38, %2))"};
    SqlForm toShortDecimal; ///< optional, and quicker for up to 18 digits
    SqlForm toFloat{"TRY_CAST(%1 AS DOUBLE)"};
    SqlForm toDate{"TRY_CAST(%1 AS DATE)"};
    SqlForm toTimestamp{"TRY_CAST(%1 AS TIMESTAMP)"};
    SqlForm toInstant; ///< text with an offset
    SqlForm toTime{"TRY_CAST(%1 AS TIME)"};
    SqlForm wallClock; ///< instant, zone literal
    SqlForm utcClock;  ///< the time on a zone's clock, zone literal
    /// Text and a format literal: in Java's letters, or strptime's where `strptimeFormats` says so.
    SqlForm parseTime;
    bool strptimeFormats = false;
    /// Optional conditions that the usual text of a type can go straight to its cast, which then judges it rightly.
    /// They spare most cells a regular expression.
    SqlForm isPlainInteger, isPlainNumber, isPlainDate, isPlainTimestamp;
    /// For engines whose casts raise an error: ISO text is first held against the calendar.
    bool castsRaise = false;

    SqlForm field{"%1.%2"};
    SqlForm anyItem;  ///< list, variable, condition
    SqlForm eachItem; ///< list, variable: a join that gives one row an item
    SqlForm itemCount{"cardinality(%1)"};
    SqlForm hasRepeatedItems{"cardinality(%1) > cardinality(array_distinct(%1))"};
    SqlForm mapKeys{"map_keys(%1)"};
    SqlForm mapValues{"map_values(%1)"};

    SqlForm toJson;
    SqlForm jsonKind; ///< `string`, `number`, `boolean`, `array`, `object` or `null`
    SqlForm jsonText;
    SqlForm jsonField; ///< object, key literal
    SqlForm jsonItems, jsonKeys, jsonValues;

    QString quoted(const QString& identifier) const;
    /// At least one text.
    QString joined(const QStringList& texts) const;
    QString firstRowsOf(const QString& select, qint64 count) const { return firstRows(select, QString::number(count)); }
    QString literal(const QString& content) const;
    /// Whether the engine's regular expressions can run this ECMA-262 pattern.
    bool canMatch(const QString& pattern) const;
    /// A condition that the text contains a match of the ECMA-262 pattern.
    QString contains(const QString& expression, const QString& pattern) const;
};

const Dialect& duckDbDialect();
const Dialect& postgresDialect();
const Dialect& trinoDialect();
const Dialect& sparkDialect();
const Dialect& snowflakeDialect();
const Dialect& bigQueryDialect();
const Dialect& redshiftDialect();
const Dialect& sqlServerDialect();
const Dialect& mySqlDialect();

/// Conditions that every engine takes.
constexpr auto always = "1 = 1";
constexpr auto never = "1 = 0";

/// An ECMA-262 pattern as another family of regular expressions spells it. Java's spelling also suits PCRE.
QString translatePattern(const QString& pattern, Dialect::Regex target);

/// A number as SQL reads it, whatever the locale.
QString numberLiteral(double value);

} // namespace mw::quality
