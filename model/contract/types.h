#pragma once

#include "model/base/phrase.h"

#include <QString>

#include <optional>

namespace mw {

enum class LogicalType { Unknown, String, Integer, Number, Boolean, Date, Timestamp, Time, Object, Array, Map, Vector };
LogicalType logicalTypeOf(const QString& name);
/// The standard's word; empty for Unknown.
QString logicalTypeName(LogicalType type);
/// What every view calls it, such as "Whole number"; empty for Unknown.
Phrase logicalTypePhrase(LogicalType type);
inline QString logicalTypeLabel(LogicalType type) {
    return logicalTypePhrase(type).text();
}

/// What a database's or file format's type name means, whichever dialect spells it.
struct PhysicalType {
    enum class Family {
        Unknown,
        Text,
        Uuid,
        Binary,
        Json,
        Integer,
        Decimal,
        Float,
        Boolean,
        Date,
        Timestamp,
        Time,
        Struct,
        Array,
        Map
    };
    Family family = Family::Unknown;
    QString name;                 ///< in lower case, without arguments
    QString element;              ///< what stands inside `array<...>`, `struct<...>` or `map<...>`
    int bits = 0;                 ///< of an Integer or Float
    bool isUnsigned = false;      ///< of an Integer
    bool withTimeZone = false;    ///< of a Timestamp or Time
    std::optional<int> length;    ///< of Text or Binary; none is unlimited
    std::optional<int> precision; ///< digits of a Decimal, or of a time's fraction of a second
    std::optional<int> scale;     ///< digits after the point of a Decimal

    static PhysicalType parse(const QString& spelling);
    LogicalType logicalType() const;
};

/// Splits a type's `element` at the commas that no bracket or quote holds.
QStringList splitTypeArguments(const QString& text);

/// Seconds in `amount` of `unit` (`4`, `h`). With no unit, `amount` may be `4h`, `1.5 days` or `P30D`.
std::optional<double> durationSeconds(const QString& amount, const QString& unit = {});
/// A duration in the user's words, such as "4 hours".
QString durationText(double seconds);

} // namespace mw
