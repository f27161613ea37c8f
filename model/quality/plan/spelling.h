#pragma once

#include "model/contract/contract.h"
#include "model/quality/engines/census.h"
#include "model/quality/sql/dialect.h"

#include <functional>

namespace mw::quality {

/// The most digits that the numbers of a column have, which decides the type that holds them all exactly.
struct Digits {
    /// Of any decimal, and of one that 64 bits hold.
    static constexpr int most = 38, mostShort = 18;
    int whole = 0, scale = 0;
    /// Without the leading zeros.
    int significant = 0;

    bool fitDecimal() const { return whole + scale <= most; }
    bool fitShortDecimal() const { return whole + scale <= mostShort; }
    /// Few digits over a range that no decimal spans are what floating point prints, and are read back as that.
    bool arePrintedFloats() const { return significant <= 17 && !fitDecimal(); }
    bool operator==(const Digits&) const = default;
};

/// DuckDB's own conversion of text, which gives what a spelling reads for the cells that `shape` covers.
struct Conversion {
    CellShape shape;
    /// In SQL. A decimal has fewer digits than the one that is read, and so leaves less room for calculations.
    QString type;
};

/// One way of writing values of a type as text. A column has one; cells written otherwise are of the wrong type.
struct Spelling {
    /// Spellings that can read the same text as different values.
    enum class Trait { None, DayFirst, MonthFirst, DecimalPoint, DecimalComma };
    LogicalType type = LogicalType::String;
    QString label; ///< empty for the standard spelling
    QString shape; ///< a pattern that every text in this spelling matches
    Trait trait = Trait::None;
    /// SQL for the value of a text, or NULL.
    using Reader = std::function<QString(const Dialect&, const QString& text)>;
    Reader read;
    /// Of a number: SQL for a text of this shape without its marks, and what it is read into. Without `digits`, that is
    /// 64 bits or floating point.
    Reader withoutMarks;
    std::optional<Digits> digits;
    std::optional<Conversion> conversion;

    Spelling holding(const Digits& wanted) const;
};

/// Whether the type is written with digits, and so perhaps with decimal and thousands marks.
inline bool isNumeric(LogicalType type) {
    return type == LogicalType::Integer || type == LogicalType::Number;
}

/// What the contract says: its `format`, else ISO 8601 and plain numbers. `property` may be null.
Spelling declaredSpelling(LogicalType type, const Property* property);
/// The same for a timestamp, but that one with an offset is read as the time in UTC, and any other as NULL.
Spelling offsetSpelling(const Property* property);
/// Whether the contract says that a number is held in floating point.
bool isDeclaredFloat(const Property* property);
/// Whether the contract leaves no room for another spelling.
bool fixesSpelling(LogicalType type, const Property* property);

/// How people and spreadsheets also write the type. Only a source that `surveysSpellings` reads these.
const std::vector<Spelling>& otherSpellings(LogicalType type);

/// A pattern for the end of a time that names its zone.
QString zoneSuffixPattern();
/// The zone that times without one are in.
QString defaultZoneOf(const Property* property);

} // namespace mw::quality
