#include "model/quality/plan/spelling.h"

#include "model/base/tr.h"
#include "model/quality/plan/time_format.h"
#include "model/quality/results/errors.h"

#include <QRegularExpression>
#include <QTimeZone>

namespace mw::quality {
namespace {

using Trait = Spelling::Trait;

QString cellPattern(const QString& inner) {
    return "^ *" + inner + " *$";
}

QString shapedBranch(const Dialect& sql, const QString& text, const QString& shape, const QString& value,
                     const SqlForm& isPlain = {}) {
    return (isPlain ? " WHEN " + isPlain(text) + " THEN " + value : QString()) + " WHEN " + sql.contains(text, shape) +
           " THEN " + value;
}

QString whenShaped(const Dialect& sql, const QString& text, const QString& shape, const QString& value,
                   const SqlForm& isPlain = {}) {
    return "CASE" + shapedBranch(sql, text, shape, value, isPlain) + " END";
}

QString isoDatePattern(bool exact) {
    if (!exact)
        return R"(\d{4}-\d\d-\d\d)";
    return R"((?!0000)(\d{4}-((0[1-9]|1[0-2])-(0[1-9]|1\d|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|)"
           R"((\d\d(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29))";
}

constexpr auto clockPattern = R"(([01]?\d|2[0-3]):[0-5]\d(:[0-5]\d(\.\d{1,9})?)?)";
constexpr auto midnightPattern = R"(([ T]00:00(:00(\.0+)?)?Z?)?)";
// A leading zero marks a code, such as a postcode, and not a number.
constexpr auto digitsPattern = R"((0|[1-9]\d*))";

QString castNumber(const Dialect& sql, const QString& text, LogicalType type, const std::optional<Digits>& digits) {
    const bool isShort = digits && digits->fitShortDecimal();
    if (type == LogicalType::Integer && (!digits || isShort))
        return sql.toInteger(text);
    if (!digits || !digits->fitDecimal())
        return sql.toFloat(text);
    return (isShort && sql.toShortDecimal ? sql.toShortDecimal : sql.toDecimal)(text, QString::number(digits->scale));
}

std::optional<Conversion> numberConversion(LogicalType type, const std::optional<Digits>& digits) {
    constexpr auto number = CellShape::Form::Number;
    if (digits && !digits->fitShortDecimal())
        return std::nullopt;
    if (type == LogicalType::Integer)
        return Conversion{{number, Digits::mostShort, 0}, "BIGINT"};
    if (!digits)
        return Conversion{{number, Digits::most, Digits::most}, "DOUBLE"};
    return Conversion{{number, Digits::mostShort - digits->scale, digits->scale},
                      QString("DECIMAL(%1, %2)").arg(Digits::mostShort).arg(digits->scale)};
}

Spelling withNumberReader(Spelling number) {
    if (number.label.isEmpty())
        number.conversion = numberConversion(number.type, number.digits);
    number.read = [type = number.type, shape = number.shape, withoutMarks = number.withoutMarks, digits = number.digits,
                   isStandard = number.label.isEmpty()](const Dialect& sql, const QString& text) {
        const SqlForm isPlain = type == LogicalType::Integer ? sql.isPlainInteger : sql.isPlainNumber;
        return whenShaped(sql, text, shape, castNumber(sql, withoutMarks(sql, text), type, digits),
                          isStandard ? isPlain : SqlForm());
    };
    return number;
}

/// What a declared decimal holds.
std::optional<Digits> declaredDigits(LogicalType type, const Property* property) {
    const PhysicalType physical = PhysicalType::parse(property ? property->physicalType : QString());
    if (physical.family != PhysicalType::Family::Decimal || !physical.precision || *physical.precision > Digits::most)
        return std::nullopt;
    const int scale = std::clamp(physical.scale.value_or(0), 0, *physical.precision);
    return Digits{*physical.precision - scale, type == LogicalType::Integer ? 0 : scale, Digits::most};
}

Spelling plainNumber(LogicalType type, std::optional<Digits> digits) {
    const QString shape =
        type == LogicalType::Integer
            ? QString(R"([+-]?%1(\.0*)?)").arg(digitsPattern)
            : QString(R"([+-]?(%1(\.\d*)?|\.\d+)([eE](-\d{1,3}|\+?[0-2]?\d{1,2}))?)").arg(digitsPattern);
    return withNumberReader({.type = type,
                             .shape = cellPattern(shape),
                             .trait = Trait::DecimalPoint,
                             .withoutMarks = [](const Dialect&, const QString& text) { return text; },
                             .digits = digits});
}

Spelling groupedNumber(LogicalType type, const QString& label, const QString& marks, bool decimalComma) {
    const QString shape = cellPattern(QString(R"([+-]?(%1|[1-9]\d{0,2}([%2]\d{3})+)(%3%4)?)")
                                          .arg(digitsPattern, marks, decimalComma ? "," : R"(\.)",
                                               type == LogicalType::Integer ? "0+" : R"(\d+([eE][+-]?\d\d?)?)"));
    const auto withoutMarks = [marks](const Dialect& sql, const QString& text) {
        return "replace(regexp_replace(" + text + ", " + sql.literal('[' + marks + ']') + ", '', 'g'), ',', '.')";
    };
    return withNumberReader(
        {type, label, shape, decimalComma ? Trait::DecimalComma : Trait::DecimalPoint, {}, withoutMarks});
}

Spelling truthWords(const QString& yes, const QString& no) {
    return {LogicalType::Boolean, yes == "true" ? QString() : Tr::tr("true and false as %1 and %2").arg(yes, no),
            "(?i)" + cellPattern('(' + yes + '|' + no + ')'), Trait::None,
            [=](const Dialect& sql, const QString& text) {
                return "CASE lower(trim(" + text + ")) WHEN '" + yes + "' THEN " + sql.yes + " WHEN '" + no +
                       "' THEN " + sql.no + " END";
            }};
}

/// With an empty `zone`, only what has an offset is read, as the time in UTC.
Spelling isoTime(LogicalType type, const QString& zone) {
    const auto shapeFor = [type](bool exact) {
        if (type == LogicalType::Time)
            return QString(clockPattern);
        return isoDatePattern(exact) +
               (type == LogicalType::Date ? midnightPattern : QString("([ T]%1)?").arg(clockPattern));
    };
    const QString anyZone = type == LogicalType::Date ? QString() : '(' + zoneSuffixPattern() + ")?";
    return {
        type, {}, cellPattern(shapeFor(false) + anyZone), Trait::None, [=](const Dialect& sql, const QString& text) {
            const QString shape = shapeFor(sql.castsRaise);
            if (type == LogicalType::Date)
                return whenShaped(sql, text, cellPattern(shape), sql.toDate(text), sql.isPlainDate);
            if (type == LogicalType::Time)
                return whenShaped(sql, text, cellPattern(shape + anyZone),
                                  sql.toTime("replace(" + text + ", 'Z', '')"));
            const QString tidy = "replace(replace(replace(trim(" + text + "), ' UTC', 'Z'), ' +', '+'), ' -', '-')";
            // Not every engine takes an offset straight after the minutes.
            const QString withSeconds =
                sql.joined({"substring(" + tidy + ", 1, 16)", "':00'", "substring(" + tidy + ", 17, 9)"});
            const QString whole =
                "CASE WHEN substring(" + tidy + ", 17, 1) = ':' THEN " + tidy + " ELSE " + withSeconds + " END";
            const QString zoned = isoDatePattern(sql.castsRaise) + "[ T]" + clockPattern + zoneSuffixPattern();
            const QString local = zone.isEmpty() ? QString()
                                                 : shapedBranch(sql, text, cellPattern(shape), sql.toTimestamp(text),
                                                                sql.isPlainTimestamp);
            const QString shifted = sql.wallClock(sql.toInstant(whole), sql.literal(zone.isEmpty() ? "UTC" : zone));
            return "CASE" + local + shapedBranch(sql, text, cellPattern(zoned), shifted) + " END";
        }};
}

Spelling withConversion(Spelling spelling, const CellShape& shape) {
    spelling.conversion = Conversion{shape, logicalTypeName(spelling.type).toUpper()};
    return spelling;
}

Spelling standardTime(LogicalType type, const QString& zone) {
    using enum CellShape::Form;
    if (type == LogicalType::Time || zone.isEmpty())
        return isoTime(type, zone);
    return withConversion(isoTime(type, zone), {.form = type == LogicalType::Date ? Day : Time, .hasZ = zone == "UTC"});
}

QString castTime(LogicalType type, const QString& value) {
    return "CAST(" + value + " AS " + logicalTypeName(type).toUpper() + ')';
}

Spelling calendarSpelling(LogicalType type, const QString& example, const QString& date, const QStringList& formats,
                          Trait trait = Trait::None) {
    const bool isDate = type == LogicalType::Date;
    const QStringList clocks =
        isDate ? QStringList{"", " 00:00", " 0:00", " 00:00:00"}
               : QStringList{"", " %H:%M", " %H:%M:%S", " %H:%M:%S.%f", " %I:%M %p", " %I:%M:%S %p"};
    const QString shape =
        cellPattern(date + (isDate ? "( 0?0:00(:00)?)?" : QString("( %1( [AaPp][Mm])?)?").arg(clockPattern)));
    QStringList all;
    for (const QString& format : formats)
        for (const QString& clock : clocks)
            all << '\'' + format + clock + '\'';
    return {type, Tr::tr("dates like %1").arg(example), shape, trait, [=](const Dialect& sql, const QString& text) {
                return whenShaped(
                    sql, text, shape,
                    castTime(type, sql.parseTime("replace(trim(" + text + "), '-', '/')", '[' + all.join(", ") + ']')));
            }};
}

std::vector<Spelling> calendarSpellings(LogicalType type) {
    const QString numeric = R"(\d\d?[/-]\d\d?[/-](\d\d){1,2})";
    return {
        calendarSpelling(type, "31/12/2024", numeric, {"%d/%m/%y", "%d/%m/%Y"}, Trait::DayFirst),
        calendarSpelling(type, "12/31/2024", numeric, {"%m/%d/%y", "%m/%d/%Y"}, Trait::MonthFirst),
        calendarSpelling(type, "31.12.2024", R"(\d\d?\.\d\d?\.(\d\d){1,2})", {"%d.%m.%y", "%d.%m.%Y"}),
        calendarSpelling(type, "2024/12/31", R"(\d{4}(/\d\d?/|\.\d\d?\.)\d\d?)", {"%Y/%m/%d", "%Y.%m.%d"}),
        calendarSpelling(type, "31 Dec 2024", R"(\d\d?[ -][A-Za-z]{3,9}[ -](\d\d){1,2})",
                         {"%d/%b/%y", "%d/%b/%Y", "%d %b %y", "%d %b %Y", "%d %B %Y"}),
        calendarSpelling(type, "Dec 31, 2024", R"([A-Za-z]{3,9} \d\d?,? \d{4})",
                         {"%b %d, %Y", "%B %d, %Y", "%b %d %Y", "%B %d %Y"}),
        calendarSpelling(type, "20241231", R"((19|20)\d{6})", {"%Y%m%d"}),
    };
}

std::vector<Spelling> numberSpellings(LogicalType type) {
    const QString spaces = QString::fromUtf8(" \u00a0\u202f'’");
    Spelling spaced = groupedNumber(type, Tr::tr("numbers like 1 234.5"), spaces, false);
    // 1 500 is the same whole number under either decimal mark.
    if (type == LogicalType::Integer)
        spaced.trait = Trait::None;
    return {groupedNumber(type, Tr::tr("numbers like 1,234.5"), ",", false), spaced,
            groupedNumber(type, Tr::tr("decimal commas"), '.' + spaces, true)};
}

QString readFormatted(const Dialect& sql, const QString& text, LogicalType type, const TimeFormat& format,
                      const QString& zone) {
    if (format.isFixed())
        return isoTime(type, zone).read(sql, format.asIso(sql, "trim(" + text + ')', type));
    if (zone.isEmpty() && !format.hasOffset())
        return castTime(type, "NULL");
    const QString tidy = format.hasOffset() && sql.strptimeFormats ? "regexp_replace(trim(" + text + "), 'Z$', '+00')"
                                                                   : "trim(" + text + ')';
    const QString parsed = sql.parseTime(tidy, sql.literal(sql.strptimeFormats ? format.strptime() : format.java()));
    return castTime(type,
                    format.hasOffset() ? sql.wallClock(parsed, sql.literal(zone.isEmpty() ? "UTC" : zone)) : parsed);
}

Spelling timeSpelling(LogicalType type, const Property* property, const QString& zone) {
    static const QRegularExpression namesIso(R"(^(date|time|date-?time|timestamp|iso.*|rfc.?3339)$)",
                                             QRegularExpression::CaseInsensitiveOption);
    const QString format = fixesSpelling(type, property) ? property->constraints().format : QString();
    if (format.isEmpty() || format.contains(namesIso))
        return standardTime(type, zone);
    return {type, {}, {}, Trait::None, [=](const Dialect& sql, const QString& text) {
                QString branches;
                for (const TimeFormat& variant : TimeFormat::variantsOf(format))
                    branches += shapedBranch(sql, text, cellPattern(variant.shape()),
                                             readFormatted(sql, text, type, variant, zone));
                return "CASE" + branches + " END";
            }};
}

} // namespace

bool fixesSpelling(LogicalType type, const Property* property) {
    const bool isTime = type == LogicalType::Date || type == LogicalType::Timestamp || type == LogicalType::Time;
    return isTime && property && !property->constraints().format.isEmpty();
}

Spelling Spelling::holding(const Digits& wanted) const {
    Spelling sized = *this;
    sized.digits = wanted;
    return withNumberReader(std::move(sized));
}

bool isDeclaredFloat(const Property* property) {
    return property && (PhysicalType::parse(property->physicalType).family == PhysicalType::Family::Float ||
                        QStringList{"f32", "f64"}.contains(property->constraints().format));
}

Spelling offsetSpelling(const Property* property) {
    return timeSpelling(LogicalType::Timestamp, property, {});
}

Spelling declaredSpelling(LogicalType type, const Property* property) {
    switch (type) {
    case LogicalType::Integer:
    case LogicalType::Number:
        return plainNumber(type, declaredDigits(type, property));
    case LogicalType::Boolean:
        return withConversion(truthWords("true", "false"), {CellShape::Form::Truth});
    case LogicalType::Date:
    case LogicalType::Timestamp:
    case LogicalType::Time:
        return timeSpelling(type, property, defaultZoneOf(property));
    default:
        return {.type = type, .read = [](const Dialect&, const QString& text) { return text; }};
    }
}

const std::vector<Spelling>& otherSpellings(LogicalType type) {
    static const std::map<LogicalType, std::vector<Spelling>> spellings{
        {LogicalType::Unknown, {}},
        {LogicalType::Integer, numberSpellings(LogicalType::Integer)},
        {LogicalType::Number, numberSpellings(LogicalType::Number)},
        {LogicalType::Date, calendarSpellings(LogicalType::Date)},
        {LogicalType::Timestamp, calendarSpellings(LogicalType::Timestamp)},
        {LogicalType::Time,
         {{LogicalType::Time, Tr::tr("times like 1:30 PM"), cellPattern(clockPattern + QString(" [AaPp][Mm]")),
           Trait::None,
           [](const Dialect& sql, const QString& text) {
               return castTime(LogicalType::Time, sql.parseTime(text, "['%I:%M %p', '%I:%M:%S %p']"));
           }}}},
        {LogicalType::Boolean,
         {truthWords("1", "0"), truthWords("yes", "no"), truthWords("y", "n"), truthWords("t", "f"),
          truthWords("wahr", "falsch"), truthWords("vrai", "faux"), truthWords("verdadero", "falso")}}};
    return spellings.at(spellings.contains(type) ? type : LogicalType::Unknown);
}

QString zoneSuffixPattern() {
    return R"((Z| UTC| ?[+-](0\d|1[0-4])(:?[0-5]\d)?))";
}

QString defaultZoneOf(const Property* property) {
    const QString zone = property ? property->constraints().defaultTimezone : QString();
    if (zone.isEmpty() || zone == "Etc/UTC")
        return "UTC";
    if (!QTimeZone(zone.toUtf8()).isValid())
        throw Error(Tr::tr("“%1” is no time zone. Write a name such as Europe/Berlin.").arg(zone));
    return zone;
}

} // namespace mw::quality
