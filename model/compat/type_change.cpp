#include "model/compat/type_change.h"

#include <QRegularExpression>

#include <climits>
#include <cmath>

namespace mw::compat {
namespace {

using Family = PhysicalType::Family;
constexpr int unlimited = INT_MAX;

PhysicalType inDialect(const QString& spelling, const QString& dialect) {
    static const QRegularExpression avroUnion(
        R"re(^\[\s*"?null"?\s*,\s*"?([^",\]]+)"?\s*\]$|^\[\s*"?([^",\]]+)"?\s*,\s*"?null"?\s*\]$)re");
    const QRegularExpressionMatch nullable = avroUnion.match(spelling.trimmed());
    PhysicalType type =
        PhysicalType::parse(nullable.hasMatch() ? nullable.captured(1) + nullable.captured(2) : spelling);
    const bool snowflake = dialect == "snowflake";
    const bool bigQuery = dialect == "bigquery";
    const bool sqlServer = dialect == "sqlserver" || dialect == "synapse";
    const bool spark = dialect == "databricks" || dialect == "spark" || dialect == "hive";
    const auto digits = [&](int precision, int scale) {
        type.family = Family::Decimal;
        type.precision = precision;
        type.scale = scale;
    };
    if (snowflake && (type.family == Family::Integer || (type.family == Family::Decimal && !type.precision)))
        digits(38, 0);
    else if (type.family == Family::Decimal && !type.precision && bigQuery)
        digits(type.name.startsWith("big") ? 76 : 38, type.name.startsWith("big") ? 38 : 9);
    else if (type.family == Family::Decimal && !type.precision && (sqlServer || spark))
        digits(sqlServer ? 18 : 10, 0);
    else if ((bigQuery && type.family == Family::Integer) || ((snowflake || bigQuery) && type.family == Family::Float))
        type.bits = 64;
    else if (type.name == "float" && !spelling.contains('(') && !dialect.isEmpty())
        type.bits = sqlServer || dialect.startsWith("postgres") ? 64 : 32;
    else if (sqlServer && type.name == "tinyint")
        type.isUnsigned = true;
    else if (type.name == "timestamp" && (bigQuery || spark))
        type.withTimeZone = true;
    return type;
}

TypeChange bySize(int before, int after) {
    return before == after ? TypeChange::Same : after > before ? TypeChange::Widened : TypeChange::Narrowed;
}

TypeChange compareNumbers(const PhysicalType& a, const PhysicalType& b) {
    if (a.family == Family::Float || b.family == Family::Float)
        return a.family == b.family          ? bySize(a.bits, b.bits)
               : a.family == Family::Integer ? TypeChange::Widened
                                             : TypeChange::Narrowed;
    if (a.family == Family::Integer && b.family == Family::Integer) {
        const auto positiveBits = [](const PhysicalType& t) { return t.bits - (t.isUnsigned ? 0 : 1); };
        return b.isUnsigned && !a.isUnsigned ? TypeChange::Narrowed : bySize(positiveBits(a), positiveBits(b));
    }
    // Counted in half digits, as an integer type holds only some of the numbers with its greatest count of digits.
    const auto whole = [](const PhysicalType& t) {
        if (t.family == Family::Integer)
            return 2 * int((t.bits - (t.isUnsigned ? 0 : 1)) * std::log10(2.0)) + 1;
        return t.precision ? 2 * (*t.precision - t.scale.value_or(0)) : unlimited;
    };
    const auto fraction = [](const PhysicalType& t) {
        return t.family == Family::Integer ? 0 : t.precision ? t.scale.value_or(0) : unlimited;
    };
    return std::max(bySize(whole(a), whole(b)), bySize(fraction(a), fraction(b)));
}

TypeChange compareTexts(const PhysicalType& a, const PhysicalType& b) {
    const auto varies = [](const PhysicalType& t) {
        return int(!QStringList{"char", "nchar", "character", "bpchar", "fixed"}.contains(t.name));
    };
    const auto unicode = [](const PhysicalType& t) { return int(t.name.startsWith('n')); };
    return std::max({bySize(a.length.value_or(unlimited), b.length.value_or(unlimited)), bySize(varies(a), varies(b)),
                     bySize(unicode(a), unicode(b))});
}

TypeChange compareMoments(const PhysicalType& a, const PhysicalType& b) {
    const auto digits = [](const PhysicalType& t) {
        static const QHash<QString, int> usual{{"smalldatetime", -1}, {"datetime2", 7}, {"datetimeoffset", 7}};
        return t.precision.value_or(t.name.endsWith("millis")  ? 3
                                    : t.name.endsWith("nanos") ? 9
                                                               : usual.value(t.name, 6));
    };
    return std::max(bySize(digits(a), digits(b)),
                    a.withTimeZone == b.withTimeZone ? TypeChange::Same : TypeChange::TimeZone);
}

TypeChange compareContainers(const PhysicalType& a, const PhysicalType& b, const QString& dialect) {
    const auto members = [&](const PhysicalType& type) {
        static const QRegularExpression field(R"(^\s*([^\s:]+)\s*[:\s](.*)$)");
        QMap<QString, QString> byName;
        for (const QString& part : splitTypeArguments(type.element)) {
            const QRegularExpressionMatch named = field.match(type.family == Family::Struct ? part : QString());
            byName.insert(named.hasMatch() ? named.captured(1).toLower() : QString::number(byName.size()),
                          named.hasMatch() ? named.captured(2) : part);
        }
        return byName;
    };
    if (a.element.isEmpty() != b.element.isEmpty() || a.element.count('<') > 100)
        return TypeChange::Unclear;
    const QMap<QString, QString> before = members(a);
    const QMap<QString, QString> after = members(b);
    TypeChange worst = after.size() > before.size() ? TypeChange::Widened : TypeChange::Same;
    for (auto it = before.begin(); it != before.end(); ++it)
        worst = std::max(worst, after.contains(it.key()) ? comparePhysicalTypes(*it, after[it.key()], dialect)
                                                         : TypeChange::Family);
    return worst;
}

bool isNumeric(Family family) {
    return family == Family::Integer || family == Family::Decimal || family == Family::Float;
}

TypeChange compareLogicalTypes(LogicalType a, LogicalType b) {
    if (a == b)
        return TypeChange::Same;
    if (a == LogicalType::Unknown || b == LogicalType::Unknown)
        return TypeChange::Unclear;
    if (a == LogicalType::Integer && b == LogicalType::Number)
        return TypeChange::Widened;
    return a == LogicalType::Number && b == LogicalType::Integer ? TypeChange::Narrowed : TypeChange::Family;
}

} // namespace

TypeChange comparePhysicalTypes(const QString& before, const QString& after, const QString& dialect) {
    if (before.toLower().remove(' ') == after.toLower().remove(' '))
        return TypeChange::Same;
    const PhysicalType a = inDialect(before, dialect);
    const PhysicalType b = inDialect(after, dialect);
    if (a.family == Family::Unknown || b.family == Family::Unknown)
        return TypeChange::Unclear;
    if (isNumeric(a.family) && isNumeric(b.family))
        return compareNumbers(a, b);
    if (a.family == Family::Uuid && b.family == Family::Text)
        return b.length.value_or(unlimited) >= 36 ? TypeChange::Widened : TypeChange::Narrowed;
    if (a.family != b.family)
        return a.family == Family::Text && b.family == Family::Uuid ? TypeChange::Narrowed : TypeChange::Family;
    switch (a.family) {
    case Family::Text:
    case Family::Binary:
        return compareTexts(a, b);
    case Family::Timestamp:
    case Family::Time:
        return compareMoments(a, b);
    case Family::Struct:
    case Family::Array:
    case Family::Map:
        return compareContainers(a, b, dialect);
    default:
        return a.family == Family::Json ? TypeChange::Unclear : TypeChange::Same;
    }
}

TypeChange compareTypes(const Property& before, const Property& after, const QString& dialect) {
    const TypeChange physical = comparePhysicalTypes(before.physicalType, after.physicalType, dialect);
    const bool bothPhysical = !before.physicalType.isEmpty() && !after.physicalType.isEmpty();
    if (bothPhysical && before.logicalType == LogicalType::Unknown && after.logicalType == LogicalType::Unknown)
        return physical;
    TypeChange logical = compareLogicalTypes(before.effectiveType(), after.effectiveType());
    if (before.logicalType == LogicalType::Unknown && after.logicalType == LogicalType::Unknown &&
        before.node["logicalType"].text().compare(after.node["logicalType"].text(), Qt::CaseInsensitive) != 0)
        logical = std::max(logical, TypeChange::Unclear);
    return physical == TypeChange::Unclear && logical != TypeChange::Same ? logical : std::max(logical, physical);
}

} // namespace mw::compat
