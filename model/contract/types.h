#pragma once

#include "model/base/phrase.h"
#include "model/sql/types.h"

#include <QString>

#include <optional>

namespace mw {

enum class LogicalType : quint8 {
    Unknown,
    String,
    Integer,
    Number,
    Boolean,
    Date,
    Timestamp,
    Time,
    Object,
    Array,
    Map,
    Vector
};
LogicalType logicalTypeOf(const QString& name);
/// The standard's word; empty for Unknown.
QString logicalTypeName(LogicalType type);
/// What every view calls it, such as "Whole number"; empty for Unknown.
Phrase logicalTypePhrase(LogicalType type);
inline QString logicalTypeLabel(LogicalType type) {
    return logicalTypePhrase(type).text();
}

using sql::PhysicalType;
LogicalType logicalTypeOf(PhysicalType::Family family);

/// Seconds in `amount` of `unit` (`4`, `h`). With no unit, `amount` may be `4h`, `1.5 days` or `P30D`.
std::optional<double> durationSeconds(const QString& amount, const QString& unit = {});
/// A duration in the user's words, such as "4 hours".
QString durationText(double seconds);

} // namespace mw
