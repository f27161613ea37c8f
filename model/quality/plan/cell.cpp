#include "model/quality/plan/cell.h"

#include "model/base/tr.h"
#include "model/contract/meant_type.h"
#include "model/quality/results/errors.h"
#include "model/quality/sources/source.h"
#include "model/quality/sql/decimal.h"

#include <QRegularExpression>
#include <QTimeZone>

namespace mw::quality {
namespace {

using Family = StoredType::Family;

bool isContainer(LogicalType type) {
    return type == LogicalType::Object || type == LogicalType::Map || type == LogicalType::Array ||
           type == LogicalType::Vector;
}

QString jsonKindOf(LogicalType type) {
    switch (type) {
    case LogicalType::Integer:
    case LogicalType::Number:
        return "'number'";
    case LogicalType::Boolean:
        return "'boolean'";
    case LogicalType::Object:
    case LogicalType::Map:
        return "'object'";
    case LogicalType::Array:
    case LogicalType::Vector:
        return "'array'";
    default:
        return "'string'";
    }
}

Family declaredFamily(const Cell& cell) {
    return cell.property ? PhysicalType::parse(cell.property->physicalType).family : Family::Unknown;
}

/// What makes a value of a typed column wrong; nothing when every value is.
std::optional<QString> nativeFault(const Cell& cell, const Dialect& sql, const QString& source) {
    const Family family = cell.storedType.family;
    const auto isOneOf = [&](std::initializer_list<Family> families) {
        return std::ranges::count(families, family) > 0 ? std::optional(QString()) : std::nullopt;
    };
    const bool mayBeNaN = family == Family::Float || (family == Family::Decimal && sql.decimalsMayBeNaN);
    const QString fraction = source + " <> floor(" + source + ')';
    switch (cell.type) {
    case LogicalType::Unknown:
        return QString();
    case LogicalType::String:
        if (family == Family::Binary && cell.property &&
            (declaredFamily(cell) == family ||
             QStringList{"byte", "binary"}.contains(cell.property->constraints().format)))
            return QString();
        return isOneOf({Family::Text, Family::Uuid, Family::Unknown});
    case LogicalType::Integer:
        if (mayBeNaN || family == Family::Decimal)
            return mayBeNaN ? '(' + fraction + " OR NOT " + sql.isFinite(source) + ')' : fraction;
        return isOneOf({Family::Integer});
    case LogicalType::Number:
        return mayBeNaN ? "NOT " + sql.isFinite(source) : isOneOf({Family::Integer, Family::Decimal});
    case LogicalType::Boolean:
        return isOneOf({Family::Boolean});
    case LogicalType::Date:
        return family == Family::Timestamp ? source + " <> " + sql.dayOf(source) : isOneOf({Family::Date});
    case LogicalType::Timestamp:
        // Before ODCS 3.1 one type stood for both.
        return cell.property && cell.property->effectiveType() == LogicalType::Date
                   ? isOneOf({Family::Timestamp, Family::Date})
                   : isOneOf({Family::Timestamp});
    case LogicalType::Time:
        return isOneOf({Family::Time});
    case LogicalType::Object:
    case LogicalType::Map:
        return isOneOf({Family::Struct, Family::Map});
    default:
        return isOneOf({Family::Array});
    }
}

void bindNative(Cell& cell, const Dialect& sql, const QString& source) {
    const std::optional<QString> fault = nativeFault(cell, sql, source);
    cell.wrongType = fault.value_or(source + " IS NOT NULL");
    cell.typed = cell.type == LogicalType::String ? cell.text : source;
    if (!fault && cell.type != LogicalType::String)
        throw NotApplicable(Tr::tr("The column is stored as %1, so its values cannot be taken as %2.")
                                .arg(cell.storedType.spelling, logicalTypeName(cell.type)));
}

QString readJsonCell(Cell& cell, const Dialect& sql, const QString& json) {
    cell.holdsJson = isContainer(cell.type);
    if (cell.type == LogicalType::String || cell.type == LogicalType::Unknown)
        return cell.text;
    cell.isParsed = jsonKindOf(cell.type) == "'string'";
    return "CASE WHEN " + sql.jsonKind(json) + " = " + jsonKindOf(cell.type) + " THEN " +
           (cell.holdsJson ? json : cell.spelling.read(sql, cell.text)) + " END";
}

/// Nothing for one that is finer than the values, since comparing with it could take more digits than there are.
std::optional<QString> withoutExponent(const Dialect& sql, const QString& written, int scaleOfValues) {
    const std::optional<Decimal> number = Decimal::parse(written);
    return number && number->scale <= scaleOfValues ? number->literal(sql, scaleOfValues) : std::nullopt;
}

QString timeLiteral(const Cell& cell, const Dialect& sql, const QString& written) {
    static const QRegularExpression hasZone(R"(:\d\d(\.\d+)?\s*(Z|[+-]\d\d(:?\d\d)?)$)");
    if (cell.type == LogicalType::Time) {
        const QTime time = QTime::fromString(written.trimmed().remove('Z'), Qt::ISODateWithMs);
        return time.isValid() ? sql.timeLiteral("TIME", time.toString("HH:mm:ss.zzz")) : QString();
    }
    // Qt keeps milliseconds, so the digits after them are carried past it.
    static const QRegularExpression finer(R"((?<=:\d\d\.\d{3})(\d{1,3})\d*)");
    QDateTime time =
        QDateTime::fromString(written.trimmed().remove(finer).replace(" +", "+").replace(' ', 'T'), Qt::ISODateWithMs);
    if (!time.isValid() && fixesSpelling(cell.type, cell.property))
        time = QDateTime::fromString(written, cell.property->constraints().format);
    if (!time.isValid())
        return {};
    if (cell.type == LogicalType::Date)
        return sql.timeLiteral("DATE", time.date().toString(Qt::ISODate));
    if (!written.contains(hasZone))
        time = QDateTime(time.date(), time.time(), QTimeZone(defaultZoneOf(cell.property).toUtf8()));
    return sql.timestampLiteral(time.toTimeZone(QTimeZone(cell.zone().toUtf8())).toString("yyyy-MM-dd HH:mm:ss.zzz") +
                                finer.match(written).captured(1));
}

} // namespace

const QString& Cell::value() const {
    if (valueProblem)
        std::rethrow_exception(valueProblem);
    return typed;
}

QString Cell::inRow(const Dialect& dialect, const QString& condition) const {
    QString result = hasParent.isEmpty() ? condition : hasParent + " AND (" + condition + ')';
    for (auto list = lists.rbegin(); list != lists.rend(); ++list)
        result = dialect.anyItem(list->first, list->second, result);
    return result;
}

QString Cell::joins(const Dialect& dialect) const {
    QString text;
    for (const auto& [list, item] : lists)
        text += ' ' + dialect.eachItem(list, item);
    return text;
}

std::optional<QString> Cell::literal(const Dialect& dialect, const QString& written) const {
    static const QRegularExpression plain(R"(^-?\d+(\.\d+)?\z)");
    bool isNumber = false;
    const double number = written.toDouble(&isNumber);
    switch (type) {
    case LogicalType::Integer:
    case LogicalType::Number:
        if (!isNumber || !std::isfinite(number))
            return std::nullopt;
        if (storedType.family == Family::Float && dialect.asSingle &&
            PhysicalType::parse(storedType.spelling).bits == 32 && std::abs(number) < 3e38)
            return dialect.asSingle(numberLiteral(number));
        if (written.contains(plain))
            return written;
        return (isExact(dialect) ? withoutExponent(dialect, written, scale().value_or(0)) : std::nullopt)
            .value_or(numberLiteral(number));
    case LogicalType::Boolean:
        return QStringList{"true", "false"}.contains(written.toLower())
                   ? std::optional<QString>(written.toLower() == "true" ? dialect.yes : dialect.no)
                   : std::nullopt;
    case LogicalType::Date:
    case LogicalType::Timestamp:
    case LogicalType::Time: {
        const QString time = timeLiteral(*this, dialect, written);
        return time.isEmpty() ? std::nullopt : std::optional(time);
    }
    default:
        return dialect.literal(written);
    }
}

bool Cell::mayBeSpelledOtherwise() const {
    return isParsed && !storedType.hasTypedCells && !fixesSpelling(type, property);
}

QString Cell::isImpossible(const Dialect& dialect) const {
    const bool isDay = storedType.family == Family::Date || storedType.family == Family::Timestamp;
    if (isDay && dialect.isNoDay)
        return dialect.isNoDay(stored);
    return storedType.family == Family::Boolean && dialect.isNoTruth ? dialect.isNoTruth(stored) : QString();
}

QString Cell::zone() const {
    return storedType.withTimeZone ? "UTC" : defaultZoneOf(property);
}

Cell Cell::asInstant(const Dialect& dialect) const {
    if (type != LogicalType::Timestamp || !isParsed || zone() == "UTC")
        return *this;
    Cell instant = *this;
    instant.typed = "coalesce(" + offsetSpelling(property).read(dialect, text) + ", " +
                    dialect.utcClock(value(), dialect.literal(zone())) + ')';
    instant.storedType.withTimeZone = true;
    return instant;
}

bool Cell::isExact(const Dialect& dialect) const {
    if (storedType.family != Family::Text && storedType.family != Family::Json)
        return storedType.family != Family::Float;
    return dialect.hasWideDecimal || (spelling.digits ? spelling.digits->fitDecimal() : type == LogicalType::Integer);
}

std::optional<int> Cell::scale() const {
    if (storedType.family == Family::Decimal)
        return PhysicalType::parse(storedType.spelling).scale;
    if (storedType.family == Family::Float)
        return std::nullopt;
    if (type == LogicalType::Integer || storedType.family == Family::Integer)
        return 0;
    return spelling.digits ? std::optional(spelling.digits->scale) : std::nullopt;
}

bool Cell::rulesOut(const StoredType& other, const Dialect& dialect) const {
    Cell supposed = *this;
    supposed.storedType = other;
    bindCell(supposed, dialect, "mw_value");
    return supposed.wrongType == supposed.stored + " IS NOT NULL";
}

LogicalType judgedType(const Contract& contract, const Property& property) {
    const LogicalType type = property.effectiveType();
    if (type != LogicalType::Date)
        return type;
    if (const LogicalType meant = meantType(property); meant != type)
        return meant;
    const Family family = PhysicalType::parse(property.physicalType).family;
    const QString format = property.constraints().format;
    // Before ODCS 3.1, `date` also stood for timestamps.
    const bool mayBeTimestamp = contract.format == Format::Odcs3 && contract.apiVersion.major == 3 &&
                                contract.apiVersion.minor == 0 && family != Family::Date && format.isEmpty();
    return mayBeTimestamp ? LogicalType::Timestamp : type;
}

QString bindCell(Cell& cell, const Dialect& dialect, const QString& source, const QString& typedName) {
    const Family family = cell.storedType.family;
    const bool isScalarText = cell.type == LogicalType::String || cell.type == LogicalType::Unknown;
    cell.stored = source;
    cell.text = family == Family::Text && !cell.storedType.spelling.startsWith("ENUM") && !dialect.recastsText
                    ? source
                    : dialect.text(source);
    if (family == Family::Binary || !cell.storedType.children.empty())
        cell.text = (family == Family::Binary ? dialect.bytesText : dialect.nestedText)(source);
    cell.wrongType.clear();
    cell.valueProblem = cell.typeProblem = nullptr;
    try {
        if (family != Family::Json && (family != Family::Text || isScalarText)) {
            bindNative(cell, dialect, source);
            return {};
        }
        QString reading;
        if (family == Family::Json) {
            cell.stored = cell.text = dialect.jsonText(source);
            reading = readJsonCell(cell, dialect, source);
        } else if (isContainer(cell.type)) {
            reading = readJsonCell(cell, dialect, dialect.toJson(source));
        } else {
            cell.isParsed = true;
            reading = cell.spelling.read(dialect, cell.text);
        }
        cell.typed = typedName.isEmpty() ? reading : typedName;
        // A format with types that holds text where the contract promises something else has the wrong type, however
        // the text reads.
        const bool mayBeText = family == Family::Json || cell.storedType.untyped ||
                               (cell.storedType.mayBeJson && isContainer(cell.type)) ||
                               declaredFamily(cell) == Family::Text || declaredFamily(cell) == Family::Json ||
                               fixesSpelling(cell.type, cell.property);
        if (!isScalarText)
            cell.wrongType = (mayBeText ? cell.typed + " IS NULL AND " : QString()) + cell.stored + " IS NOT NULL";
        else if (cell.type == LogicalType::String && declaredFamily(cell) != Family::Json)
            cell.wrongType = dialect.jsonKind(source) + " NOT IN ('string', 'null')";
        cell.isParsed = cell.isParsed && mayBeText;
        if (const auto& digits = cell.spelling.digits; digits && !digits->fitDecimal() && !digits->arePrintedFloats())
            cell.valueProblem = std::make_exception_ptr(Unsupported(
                Tr::tr("Its numbers need more than %1 digits, so they cannot be compared exactly. Declare the column "
                       "as double, or as text.")
                    .arg(Digits::most)));
        return reading;
    } catch (const Error&) {
        cell.valueProblem = std::current_exception();
        if (cell.wrongType.isEmpty())
            cell.typeProblem = cell.valueProblem;
        cell.isParsed = false;
        return {};
    }
}

Cell childCell(const Cell& parent, const Contract& contract, const Property& child, const Dialect& dialect,
               const std::optional<Digits>& digits) {
    using Role = Property::Role;
    Cell cell{.property = &child, .column = parent.column, .type = judgedType(contract, child), .lists = parent.lists};
    cell.spelling = declaredSpelling(cell.type, &child);
    if (digits)
        cell.spelling = cell.spelling.holding(*digits);
    const QString& container = parent.value();
    const StoredType& outer = parent.storedType;
    const Family wanted = child.role == Role::Field   ? Family::Struct
                          : child.role == Role::Items ? Family::Array
                                                      : Family::Map;
    if (!parent.holdsJson && outer.family != wanted)
        throw Unsupported(
            Tr::tr("Its parent is stored as %1, which cannot be looked into this way.").arg(outer.spelling));

    QString source;
    if (child.role != Role::Field) {
        const SqlForm& ofJson = child.role == Role::Items    ? dialect.jsonItems
                                : child.role == Role::MapKey ? dialect.jsonKeys
                                                             : dialect.jsonValues;
        const SqlForm ofNative = child.role == Role::Items    ? SqlForm{"%1"}
                                 : child.role == Role::MapKey ? dialect.mapKeys
                                                              : dialect.mapValues;
        source = QString("mw_item%1").arg(cell.lists.size() + 1);
        cell.lists.emplace_back((parent.holdsJson ? ofJson : ofNative)(container), source);
        cell.storedType = !parent.holdsJson            ? outer.children.at(child.role == Role::MapValue ? 1 : 0)
                          : child.role == Role::MapKey ? StoredType::cellText()
                                                       : StoredType::parse("JSON");
    } else if (parent.holdsJson) {
        source = dialect.jsonField(container, dialect.literal(child.storedName()));
        cell.hasKey = source + " IS NOT NULL";
        cell.storedType = StoredType::parse("JSON");
    } else if (const std::vector<int> found = matchingNames(outer.fieldNames, child.storedName()); found.size() == 1) {
        source = dialect.field(container, dialect.quoted(outer.fieldNames[found.front()]));
        cell.storedType = outer.children[found.front()];
    } else {
        cell.absence = Tr::tr("The data has no field “%1”.").arg(child.storedName());
        return cell;
    }
    if (child.role == Role::Field)
        cell.hasParent = container + " IS NOT NULL";
    bindCell(cell, dialect, source);
    return cell;
}

} // namespace mw::quality
