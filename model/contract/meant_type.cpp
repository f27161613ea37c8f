#include "model/contract/meant_type.h"

namespace mw {

LogicalType meantType(const Property& property) {
    const LogicalType type = property.effectiveType();
    const LogicalType stored = logicalTypeOf(PhysicalType::parse(property.physicalType).family);
    if (type == LogicalType::Unknown)
        return logicalTypeOf(PhysicalType::parse(property.node["logicalType"].text()).family);
    if ((type == LogicalType::Object && stored == LogicalType::Map) ||
        (type == LogicalType::String && stored == LogicalType::Time))
        return stored;
    if (type != LogicalType::Date)
        return type;
    const QString format = property.constraints().format;
    const bool hasClock = format.contains(':') || format.contains("HH");
    if (stored == LogicalType::Time || (hasClock && !format.contains('y', Qt::CaseInsensitive)))
        return LogicalType::Time;
    return stored == LogicalType::Timestamp || hasClock ? LogicalType::Timestamp : type;
}

} // namespace mw
