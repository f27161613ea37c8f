#include "model/quality/plan/physical_types.h"

#include "model/base/tr.h"
#include "model/quality/sql/decimal.h"

namespace mw::quality {
namespace {

using TypeFamily = PhysicalType::Family;

bool hasServerOfType(const Contract& contract, const QStringList& types) {
    return std::ranges::any_of(contract.servers,
                               [&](const Server& server) { return types.contains(server.type, Qt::CaseInsensitive); });
}

/// As the contract's own servers mean it.
PhysicalType declaredType(const Contract& contract, const Property& property) {
    PhysicalType type = PhysicalType::parse(property.physicalType);
    if (type.family != TypeFamily::Integer)
        return type;
    if (hasServerOfType(contract, {"snowflake", "oracle"}))
        type.bits = 0;
    else if (hasServerOfType(contract, {"bigquery", "sqlite"}))
        type.bits = 64;
    else if (type.name == "tinyint" && hasServerOfType(contract, {"sqlserver", "synapse"}))
        type.isUnsigned = true;
    return type;
}

bool hasLimit(const PhysicalType& type, LogicalType logical) {
    if (isNumeric(logical))
        return (type.family == TypeFamily::Integer && type.bits > 0 && type.bits <= 64) ||
               (type.family == TypeFamily::Decimal && type.precision) ||
               (type.family == TypeFamily::Float && type.bits == 32);
    return (type.family == TypeFamily::Text && type.length) ||
           (type.family == TypeFamily::Uuid && logical == LogicalType::String);
}

/// Whether the type that it is stored in can hold nothing that the declared one cannot.
bool isWithin(const PhysicalType& stored, const PhysicalType& declared) {
    if (stored.family != declared.family)
        return false;
    if (stored.family == TypeFamily::Text)
        return stored.length && stored.length <= declared.length;
    if (stored.family == TypeFamily::Decimal)
        return stored.precision && stored.scale.value_or(0) <= declared.scale.value_or(0) &&
               *stored.precision - stored.scale.value_or(0) <= *declared.precision - declared.scale.value_or(0);
    return stored.isUnsigned == declared.isUnsigned ? stored.bits <= declared.bits
                                                    : stored.isUnsigned && stored.bits < declared.bits;
}

QString outsideInteger(const Dialect& sql, const Cell& cell, const PhysicalType& type) {
    const quint64 most = ~quint64(0) >> (64 - type.bits + (type.isUnsigned ? 0 : 1));
    const QString least = type.isUnsigned ? "0" : '-' + QString::number(most + 1);
    const QString outside = cell.value() + " NOT BETWEEN " + least + " AND " + QString::number(most);
    return cell.type == LogicalType::Integer ? outside : outside + " OR " + isNoMultiple(sql, cell, 1);
}

QString outsideDecimal(const Dialect& sql, const Cell& cell, const PhysicalType& type) {
    const int scale = type.scale.value_or(0);
    const int whole = std::max(*type.precision - scale, 0);
    // No engine's decimal reaches further, and its literal would be floating point.
    const QString bound = whole >= Digits::most ? "1e" + QString::number(whole) : '1' + QString(whole, '0');
    const QString tooLarge = cell.value() + " >= " + bound + " OR " + cell.value() + " <= -" + bound;
    if (cell.type == LogicalType::Integer || cell.storedType.family == TypeFamily::Integer)
        return tooLarge;
    if (cell.isExact(sql))
        return tooLarge + " OR " + cell.value() + " <> round(" + cell.value() + ", " + QString::number(scale) + ')';
    return tooLarge + " OR " + isNoMultiple(sql, cell, QString("1e%1").arg(-scale).toDouble());
}

QString outsideType(const Plan& plan, const Cell& cell, const PhysicalType& type) {
    const Dialect& sql = plan.sql();
    if (!cell.storedType.untyped && isWithin(PhysicalType::parse(cell.storedType.spelling), type))
        return {};
    switch (type.family) {
    case TypeFamily::Integer:
        return '(' + outsideInteger(sql, cell, type) + ')';
    case TypeFamily::Decimal:
        return '(' + outsideDecimal(sql, cell, type) + ')';
    case TypeFamily::Float:
        return "abs(" + sql.floating(cell.value()) + ") > 3.4028235e38";
    case TypeFamily::Uuid:
        return mismatches(plan, cell, "^[0-9A-Fa-f]{8}(-?[0-9A-Fa-f]{4}){3}-?[0-9A-Fa-f]{12}$");
    default:
        return sql.length(cell.text) + " > " + QString::number(*type.length);
    }
}

/// With more decimals than the values have, DuckDB may take the remainder in floating point.
QString exactStep(const Dialect& sql, const Cell& cell, double step) {
    const QString written = numberLiteral(step);
    const Decimal exact = Decimal::parse(written).value();
    const std::optional<int> scale =
        sql.hasWideDecimal && cell.type != LogicalType::Integer ? std::nullopt : cell.scale();
    return (scale ? exact.leastMultipleWithin(*scale) : exact).literal(sql, scale.value_or(0)).value_or(written);
}

} // namespace

void planPhysicalType(Plan& plan, const Property& property) {
    const PhysicalType type = declaredType(plan.contract(), property);
    if (!hasLimit(type, judgedType(plan.contract(), property)))
        return;
    plan.addCellCheck(
        {CheckKind::PhysicalType, Tr::tr("Physical type"), "conformity", &property, property.node["physicalType"]},
        Tr::tr("fits %1").arg(property.physicalType), [&](const Cell& cell) { return outsideType(plan, cell, type); });
}

QString isNoMultiple(const Dialect& sql, const Cell& cell, double step) {
    if (cell.isExact(sql))
        return sql.remainder(cell.value(), exactStep(sql, cell, step)) + " <> 0";
    // 0.07 is no multiple of 0.01 in binary, so the last digits are let go.
    const bool isSingle =
        cell.storedType.family == TypeFamily::Float && PhysicalType::parse(cell.storedType.spelling).bits == 32;
    const QString times = '(' + sql.floating(cell.value()) + " / " + numberLiteral(step) + ')';
    return "abs(" + times + " - " + sql.rounded(times) + ") > abs(" + times + ") * " + (isSingle ? "2e-7" : "1e-14");
}

} // namespace mw::quality
