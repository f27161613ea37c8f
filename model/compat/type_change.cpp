#include "model/compat/type_change.h"

#include "model/compat/type_capacity.h"
#include "model/contract/meant_type.h"

#include <QRegularExpression>

#include <array>
#include <cmath>

namespace mw::compat {
namespace {

using Family = PhysicalType::Family;

template <class T>
TypeChange bySize(T before, T after) {
    return before == after ? TypeChange::Same : after > before ? TypeChange::Widened : TypeChange::Narrowed;
}

bool isNumeric(Family family) {
    return family == Family::Integer || family == Family::Decimal || family == Family::Float;
}

bool isContainer(Family family) {
    return family == Family::Struct || family == Family::Array || family == Family::Map;
}

/// Whether a floating-point type holds each value of an exact one.
bool fitsMantissa(const Capacity& exact, const Capacity& floating) {
    const double bits = exact.family == Family::Integer ? exact.bits : double(exact.halfDigits) / 2 * std::log2(10.0);
    return exact.fractionDigits == 0 && bits <= floating.bits;
}

TypeChange compareMagnitudes(const Capacity& a, const Capacity& b) {
    if (a.family == b.family && a.family != Family::Decimal)
        return std::max(bySize(a.bits, b.bits), bySize(a.exponentBits, b.exponentBits));
    if (a.family == Family::Float)
        return TypeChange::Narrowed;
    if (b.family == Family::Float)
        return fitsMantissa(a, b) ? TypeChange::Widened : TypeChange::Narrowed;
    return std::max(bySize(a.halfDigits, b.halfDigits), bySize(a.fractionDigits, b.fractionDigits));
}

TypeChange compareEnumerations(const Capacity& a, const Capacity& b) {
    if (!a.values)
        return TypeChange::Narrowed;
    if (!b.values)
        return std::max(TypeChange::Widened, bySize(a.length, b.length));
    if (a.values == b.values)
        return TypeChange::Same;
    if (a.values->isEmpty() || b.values->isEmpty())
        return TypeChange::Unclear;
    if (!std::ranges::all_of(*a.values, [&](const QString& value) { return b.values->contains(value); }))
        return TypeChange::Narrowed;
    // The same values in another order sort differently.
    return b.values->size() > a.values->size() ? TypeChange::Widened : TypeChange::Unclear;
}

TypeChange compareLengths(const Capacity& a, const Capacity& b) {
    if (a.countsBytes == b.countsBytes || a.length == Capacity::unlimited || b.length == Capacity::unlimited)
        return bySize(a.length, b.length);
    constexpr int mostBytesInCharacter = 4;
    const qint64 needed = b.countsBytes ? a.length * mostBytesInCharacter : a.length;
    return b.length >= needed ? TypeChange::Widened : TypeChange::Narrowed;
}

TypeChange compareTexts(const Capacity& a, const Capacity& b) {
    if (a.values || b.values)
        return compareEnumerations(a, b);
    return std::max({compareLengths(a, b), bySize(!a.isPadded, !b.isPadded), bySize(a.isNational, b.isNational)});
}

TypeChange compareMoments(const Capacity& a, const Capacity& b) {
    return std::max({bySize(a.fractionDigits, b.fractionDigits), bySize(-a.firstYear, -b.firstYear),
                     bySize(a.lastYear, b.lastYear), a.zone == b.zone ? TypeChange::Same : TypeChange::TimeZone});
}

TypeChange compareScalars(const Capacity& a, const Capacity& b) {
    constexpr int uuidLength = 36;
    if (a.family == Family::Unknown || b.family == Family::Unknown)
        return a.family == b.family && a.remark == b.remark ? TypeChange::Same : TypeChange::Unclear;
    if (isNumeric(a.family) && isNumeric(b.family))
        return std::max(compareMagnitudes(a, b), bySize(a.isSigned, b.isSigned));
    if (a.family == Family::Uuid && b.family == Family::Text)
        return b.length >= uuidLength && !b.values ? TypeChange::Widened : TypeChange::Narrowed;
    if (a.family != b.family)
        return a.family == Family::Text && b.family == Family::Uuid ? TypeChange::Narrowed : TypeChange::Family;
    return a.family == Family::Timestamp || a.family == Family::Time ? compareMoments(a, b) : compareTexts(a, b);
}

class PhysicalComparer {
public:
    PhysicalComparer(QString dialect, const ToldMembers& told) : dialect_(std::move(dialect)), told_(told) {}

    TypeChange compare(const QString& before, const QString& after, const QString& path = {}) const {
        if (foldedSpelling(before) == foldedSpelling(after))
            return TypeChange::Same;
        const QString engine = engineFor(before, after);
        const Capacity a = capacityOf(before, engine);
        const Capacity b = capacityOf(after, engine);
        const bool containers = a.family == b.family && isContainer(a.family);
        const TypeChange change =
            std::max({containers ? compareContainers(a, b, path) : compareScalars(a, b), bySize(a.nulls, b.nulls),
                      a.remark == b.remark ? TypeChange::Same : TypeChange::Unclear});
        // Engines limit text in their own ways, but a contract that names none means text of any length.
        const bool dependsOnEngine = !containers && a.family != Family::Text && a.family != Family::Binary;
        if (change == TypeChange::Same && dependsOnEngine && !knowsTypesOf(engine) && !sameEverywhere(before, after))
            return TypeChange::Unclear;
        return change;
    }

private:
    QString engineFor(const QString& before, const QString& after) const {
        if (knowsTypesOf(dialect_))
            return dialect_;
        const QString implied = engineImpliedBy(before);
        return implied.isEmpty() ? engineImpliedBy(after) : implied;
    }

    static bool sameEverywhere(const QString& before, const QString& after) {
        static constexpr std::array engines{"postgres",  "databricks", "snowflake", "bigquery",
                                            "sqlserver", "mysql",      "clickhouse"};
        return std::ranges::all_of(engines, [&](const char* engine) {
            return compareScalars(capacityOf(before, engine), capacityOf(after, engine)) == TypeChange::Same;
        });
    }

    TypeChange compareContainers(const Capacity& a, const Capacity& b, const QString& path) const {
        if (a.length != b.length && a.length != Capacity::unlimited && b.length != Capacity::unlimited)
            return TypeChange::Family;
        TypeChange worst = bySize(a.length, b.length);
        if (a.members.isEmpty() != b.members.isEmpty() || path.count('/') > yaml::maxDepth)
            return std::max(worst, TypeChange::Unclear);
        const auto note = [&](const QString& step, TypeChange change) {
            if (change > told_.value(path + step, TypeChange::Same))
                worst = std::max(worst, change);
        };
        const QMap<QString, QString>& before = a.members;
        const QMap<QString, QString>& after = b.members;
        for (const auto& [step, type] : before.asKeyValueRange())
            note(step, after.contains(step) ? compare(type, after[step], path + step) : TypeChange::Family);
        for (const auto& [step, type] : after.asKeyValueRange())
            if (!before.contains(step))
                note(step, TypeChange::Widened);
        return worst;
    }

    QString dialect_;
    const ToldMembers& told_;
};

TypeChange compareLogicalTypes(const Property& before, const Property& after) {
    const LogicalType a = meantType(before);
    const LogicalType b = meantType(after);
    if (a == b || (before.effectiveType() == after.effectiveType() && before.effectiveType() != LogicalType::Unknown))
        return TypeChange::Same;
    // A column that says nothing of its type any more could be given any type next.
    if (before.effectiveType() != LogicalType::Unknown && after.effectiveType() == LogicalType::Unknown &&
        after.physicalType.isEmpty() && !after.node["logicalType"])
        return TypeChange::Family;
    if (a == LogicalType::Unknown || b == LogicalType::Unknown)
        return TypeChange::Unclear;
    if (a == LogicalType::Integer && b == LogicalType::Number)
        return TypeChange::Widened;
    return a == LogicalType::Number && b == LogicalType::Integer ? TypeChange::Narrowed : TypeChange::Family;
}

} // namespace

ChangeKind kindOf(TypeChange change) {
    using enum ChangeKind;
    return std::array{Respelled, TypeWidened, MeaningChanged, UnknownChange, TypeNarrowed, TypeChanged}[size_t(change)];
}

QString memberStep(const Property& child) {
    if (child.role == Property::Role::Field)
        return '/' + child.storedName().toLower();
    return child.role == Property::Role::MapValue ? "/1" : "/0";
}

TypeChange comparePhysicalTypes(const QString& before, const QString& after, const QString& dialect,
                                const ToldMembers& told) {
    return PhysicalComparer(dialect, told).compare(before, after);
}

TypeChange compareTypes(const Property& before, const Property& after, const QStringList& dialects,
                        const ToldMembers& told) {
    const auto inEachDialect = [&](const QString& old, const QString& now) {
        TypeChange worst = TypeChange::Same;
        for (const QString& dialect : dialects)
            worst = std::max(worst, comparePhysicalTypes(old, now, dialect, told));
        return worst;
    };
    const TypeChange physical = inEachDialect(before.physicalType, after.physicalType);
    const bool bothPhysical = !before.physicalType.isEmpty() && !after.physicalType.isEmpty();
    TypeChange logical = compareLogicalTypes(before, after);
    if (before.logicalType == LogicalType::Unknown && after.logicalType == LogicalType::Unknown) {
        if (bothPhysical)
            return physical;
        // Words that the standard lacks are mostly those of a database.
        logical = std::max(logical, inEachDialect(before.node["logicalType"].text(), after.node["logicalType"].text()));
    }
    return !bothPhysical && logical == TypeChange::Widened ? logical : std::max(logical, physical);
}

TypeChange compareNumberFormats(const QString& before, const QString& after) {
    const auto spelledOut = [](const QString& format) {
        static const QRegularExpression brief(R"(^([iuf])(\d+)$)");
        static const QHash<QString, QString> words{{"i", "int"}, {"u", "uint"}, {"f", "float"}};
        const QRegularExpressionMatch match = brief.match(format);
        return match.hasMatch() ? words[match.captured(1)] + match.captured(2) : format;
    };
    // As in ClickHouse, the number in such a name counts bits.
    return comparePhysicalTypes(spelledOut(before), spelledOut(after), "clickhouse");
}

} // namespace mw::compat
