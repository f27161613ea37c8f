#pragma once

#include "model/contract/contract.h"
#include "model/quality/sql/dialect.h"

#include <functional>

namespace mw::quality {

/// One way of writing values of a type as text. A column has one; cells written otherwise are of the wrong type.
struct Spelling {
    /// Spellings that can read the same text as different values.
    enum class Trait { None, DayFirst, MonthFirst, DecimalPoint, DecimalComma };
    LogicalType type = LogicalType::String;
    QString label; ///< empty for the standard spelling
    QString shape; ///< a pattern that every text in this spelling matches
    Trait trait = Trait::None;
    /// SQL for the value of a text, or NULL.
    std::function<QString(const Dialect&, const QString& text)> read;
};

/// Whether the type is written with digits, and so perhaps with decimal and thousands marks.
inline bool isNumeric(LogicalType type) {
    return type == LogicalType::Integer || type == LogicalType::Number;
}

/// What the contract says: its `format`, else ISO 8601 and plain numbers. `property` may be null.
Spelling declaredSpelling(LogicalType type, const Property* property);
/// Whether the contract leaves no room for another spelling.
bool fixesSpelling(LogicalType type, const Property* property);

/// How people and spreadsheets also write the type. Only a source that `surveysSpellings` reads these.
const std::vector<Spelling>& otherSpellings(LogicalType type);

/// A pattern for the end of a time that names its zone.
QString zoneSuffixPattern();
/// The zone that times without one are in.
QString defaultZoneOf(const Property* property);

} // namespace mw::quality
