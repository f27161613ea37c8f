#include "model/quality/plan/spelling.h"

#include "model/base/tr.h"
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

/// The exact type that keeps every digit the contract allows, where a double or 64 bits would not.
std::optional<int> exactScale(LogicalType type, const Property* property) {
    if (!property)
        return std::nullopt;
    const PhysicalType physical = PhysicalType::parse(property->physicalType);
    const bool isWide = physical.family == PhysicalType::Family::Decimal && physical.precision.value_or(0) > 15;
    if (type == LogicalType::Number)
        return isWide ? std::optional(physical.scale.value_or(0) + std::clamp(38 - *physical.precision, 0, 4))
                      : std::nullopt;
    const QString format = property->constraints().format;
    return isWide || format == "u64" || format.endsWith("128") || physical.bits > 64 ||
                   (physical.bits == 64 && physical.isUnsigned)
               ? std::optional(0)
               : std::nullopt;
}

Spelling plainNumber(LogicalType type, std::optional<int> scale) {
    const bool whole = type == LogicalType::Integer;
    const QString shape =
        cellPattern(whole ? QString(R"([+-]?%1(\.0*)?)").arg(digitsPattern)
                          : QString(R"([+-]?(%1(\.\d*)?|\.\d+)([eE](-\d{1,3}|\+?[0-2]?\d{1,2}))?)").arg(digitsPattern));
    return {type, {}, shape, Trait::DecimalPoint, [=](const Dialect& sql, const QString& text) {
                return whenShaped(sql, text, shape,
                                  scale && (whole || *scale > 0) ? sql.toDecimal(text, QString::number(*scale))
                                  : whole                        ? sql.toInteger(text)
                                                                 : sql.toFloat(text),
                                  whole ? sql.isPlainInteger : sql.isPlainNumber);
            }};
}

Spelling groupedNumber(LogicalType type, const QString& label, const QString& marks, bool decimalComma) {
    const QString shape = cellPattern(QString(R"([+-]?(%1|[1-9]\d{0,2}([%2]\d{3})+)(%3%4)?)")
                                          .arg(digitsPattern, marks, decimalComma ? "," : R"(\.)",
                                               type == LogicalType::Integer ? "0+" : R"(\d+([eE][+-]?\d\d?)?)"));
    return {type, label, shape, decimalComma ? Trait::DecimalComma : Trait::DecimalPoint,
            [=](const Dialect& sql, const QString& text) {
                const QString plain =
                    "replace(regexp_replace(" + text + ", " + sql.literal('[' + marks + ']') + ", '', 'g'), ',', '.')";
                return whenShaped(sql, text, shape,
                                  type == LogicalType::Integer ? sql.toInteger(plain) : sql.toFloat(plain));
            }};
}

Spelling truthWords(const QString& yes, const QString& no) {
    return {LogicalType::Boolean, yes == "true" ? QString() : Tr::tr("true and false as %1 and %2").arg(yes, no),
            "(?i)" + cellPattern('(' + yes + '|' + no + ')'), Trait::None, [=](const Dialect&, const QString& text) {
                return "CASE lower(trim(" + text + ")) WHEN '" + yes + "' THEN true WHEN '" + no + "' THEN false END";
            }};
}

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
            const QString whole = "CASE WHEN substr(" + tidy + ", 17, 1) = ':' THEN " + tidy + " ELSE substr(" + tidy +
                                  ", 1, 16) || ':00' || substr(" + tidy + ", 17) END";
            const QString zoned = isoDatePattern(sql.castsRaise) + "[ T]" + clockPattern + zoneSuffixPattern();
            return "CASE" + shapedBranch(sql, text, cellPattern(shape), sql.toTimestamp(text), sql.isPlainTimestamp) +
                   shapedBranch(sql, text, cellPattern(zoned), sql.wallClock(sql.toInstant(whole), sql.literal(zone))) +
                   " END";
        }};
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

struct FormatParts {
    QString strptime, shape;
};

/// The standard's formats are those of Java's DateTimeFormatter.
FormatParts translateFormat(const QString& format) {
    static const QRegularExpression piece(R"('([^']*)'|([A-Za-z])\2*|.)");
    static const QMap<QString, FormatParts> letters{{"yyyy", {"%Y", R"(\d{4})"}},   {"uuuu", {"%Y", R"(\d{4})"}},
                                                    {"yy", {"%y", R"(\d\d)"}},      {"MMMM", {"%B", "[A-Za-z]+"}},
                                                    {"MMM", {"%b", "[A-Za-z]+"}},   {"MM", {"%m", R"(\d\d)"}},
                                                    {"M", {"%m", R"(\d\d?)"}},      {"dd", {"%d", R"(\d\d)"}},
                                                    {"d", {"%d", R"(\d\d?)"}},      {"HH", {"%H", R"(\d\d)"}},
                                                    {"H", {"%H", R"(\d\d?)"}},      {"hh", {"%I", R"(\d\d)"}},
                                                    {"h", {"%I", R"(\d\d?)"}},      {"mm", {"%M", R"(\d\d)"}},
                                                    {"ss", {"%S", R"(\d\d)"}},      {"SSS", {"%g", R"(\d{3})"}},
                                                    {"SSSSSS", {"%f", R"(\d{6})"}}, {"SSSSSSSSS", {"%n", R"(\d{9})"}},
                                                    {"a", {"%p", "[AaPp][Mm]"}},    {"EEE", {"%a", "[A-Za-z]+"}},
                                                    {"EEEE", {"%A", "[A-Za-z]+"}},  {"T", {"T", "T"}}};
    FormatParts parts;
    for (const auto& match : piece.globalMatch(format)) {
        if (!match.hasCaptured(2)) {
            QString text = match.captured(match.hasCaptured(1) ? 1 : 0);
            parts.shape += QRegularExpression::escape(text).replace("\\ ", " ");
            parts.strptime += text.replace('%', "%%");
        } else if (QString("XxZ").contains(match.captured(2))) {
            parts.strptime += "%z";
            parts.shape += R"((Z|[+-](0\d|1[0-4])(:?[0-5]\d)?))";
        } else if (letters.contains(match.captured())) {
            parts.strptime += letters[match.captured()].strptime;
            parts.shape += letters[match.captured()].shape;
        } else {
            throw Unsupported(
                Tr::tr("The format “%1” holds “%2”, which is not known. Write it like yyyy-MM-dd HH:mm:ss.")
                    .arg(format, match.captured()));
        }
    }
    return parts;
}

Spelling formatted(LogicalType type, QString format, const QString& zone) {
    format.replace("YYYY", "yyyy").replace("YY", "yy").replace("DD", "dd");
    return {type, {}, {}, Trait::None, [=](const Dialect& sql, const QString& text) {
                static const QRegularExpression iso(
                    R"(^(yyyy-MM-dd(( |'T'|T)HH:mm(:ss(\.S+)?)?([XxZ]+|'Z')?)?|HH:mm(:ss(\.S+)?)?)$)");
                const FormatParts parts = translateFormat(format);
                if (format.contains(iso))
                    return whenShaped(sql, text, cellPattern(parts.shape), isoTime(type, zone).read(sql, text));
                const bool hasZone = parts.strptime.contains("%z");
                const QString tidy = hasZone && sql.strptimeFormats ? "regexp_replace(trim(" + text + "), 'Z$', '+00')"
                                                                    : "trim(" + text + ')';
                const QString parsed = sql.parseTime(tidy, sql.literal(sql.strptimeFormats ? parts.strptime : format));
                return whenShaped(sql, text, cellPattern(parts.shape),
                                  castTime(type, hasZone ? sql.wallClock(parsed, sql.literal(zone)) : parsed));
            }};
}

} // namespace

bool fixesSpelling(LogicalType type, const Property* property) {
    const bool isTime = type == LogicalType::Date || type == LogicalType::Timestamp || type == LogicalType::Time;
    return isTime && property && !property->constraints().format.isEmpty();
}

Spelling declaredSpelling(LogicalType type, const Property* property) {
    static const QRegularExpression namesIso(R"(^(date|time|date-?time|timestamp|iso.*|rfc.?3339)$)",
                                             QRegularExpression::CaseInsensitiveOption);
    switch (type) {
    case LogicalType::Integer:
    case LogicalType::Number:
        return plainNumber(type, exactScale(type, property));
    case LogicalType::Boolean:
        return truthWords("true", "false");
    case LogicalType::Date:
    case LogicalType::Timestamp:
    case LogicalType::Time:
        if (fixesSpelling(type, property) && !property->constraints().format.contains(namesIso))
            return formatted(type, property->constraints().format, defaultZoneOf(property));
        return isoTime(type, defaultZoneOf(property));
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
