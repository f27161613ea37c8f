#include "model/contract/types.h"

#include "model/base/tr.h"

#include <QLocale>
#include <QRegularExpression>

#include <array>
#include <cmath>

namespace mw {
namespace {

constexpr std::array logicalNames{"",          "string", "integer", "number", "boolean", "date",
                                  "timestamp", "time",   "object",  "array",  "map",     "vector"};

constexpr double secondsInDay = 86400;
constexpr double secondsInMonth = 30 * secondsInDay;
constexpr double secondsInYear = 365 * secondsInDay;

/// Twelve months make a year, although a single one has 30 days.
double secondsOf(double count, double unit) {
    if (unit != secondsInMonth && unit != secondsInYear)
        return count * unit;
    const double months = unit == secondsInYear ? count * 12 : count;
    return std::floor(months / 12) * secondsInYear + std::fmod(months, 12) * secondsInMonth;
}

std::optional<double> secondsIn(const QString& unit) {
    constexpr std::pair<const char*, double> units[] = {
        {" ms msec millis millisecond ", 0.001},
        {" s sec second ", 1},
        {" m min minute ", 60},
        {" h hr hour hourly ", 3600},
        {" d day daily ", secondsInDay},
        {" w wk week weekly ", 7 * secondsInDay},
        {" mo mon month monthly ", secondsInMonth},
        {" y yr year yearly ", secondsInYear},
    };
    const QString word = unit.trimmed().toLower();
    for (const auto& [names, seconds] : units)
        if (QString(names).contains(' ' + word + ' ') ||
            (word.endsWith('s') && QString(names).contains(' ' + word.chopped(1) + ' ')))
            return seconds;
    return std::nullopt;
}

} // namespace

LogicalType logicalTypeOf(const QString& name) {
    for (size_t i = 1; i < logicalNames.size(); ++i)
        if (QStringView(name).trimmed().compare(QLatin1String(logicalNames[i]), Qt::CaseInsensitive) == 0)
            return LogicalType(i);
    return LogicalType::Unknown;
}

QString logicalTypeName(LogicalType type) {
    return logicalNames[size_t(type)];
}

Phrase logicalTypePhrase(LogicalType type) {
    static const std::array phrases{Phrase(),
                                    Tr::phrase("Text"),
                                    Tr::phrase("Whole number"),
                                    Tr::phrase("Number"),
                                    Tr::phrase("Yes or no"),
                                    Tr::phrase("Date"),
                                    Tr::phrase("Date and time"),
                                    Tr::phrase("Time of day"),
                                    Tr::phrase("Group of fields"),
                                    Tr::phrase("List"),
                                    Tr::phrase("Map"),
                                    Tr::phrase("Vector")};
    return phrases[size_t(type)];
}

LogicalType logicalTypeOf(PhysicalType::Family family) {
    using Family = PhysicalType::Family;
    switch (family) {
    case Family::Text:
    case Family::Uuid:
        return LogicalType::String;
    case Family::Integer:
        return LogicalType::Integer;
    case Family::Decimal:
    case Family::Float:
        return LogicalType::Number;
    case Family::Boolean:
        return LogicalType::Boolean;
    case Family::Date:
        return LogicalType::Date;
    case Family::Timestamp:
        return LogicalType::Timestamp;
    case Family::Time:
        return LogicalType::Time;
    case Family::Struct:
        return LogicalType::Object;
    case Family::Array:
        return LogicalType::Array;
    case Family::Map:
        return LogicalType::Map;
    default:
        return LogicalType::Unknown;
    }
}

std::optional<double> durationSeconds(const QString& amount, const QString& unit) {
    static const QRegularExpression iso(
        R"(^P(?=.*\d)(?:([\d.]+)Y)?(?:([\d.]+)M)?(?:([\d.]+)W)?(?:([\d.]+)D)?(?:T(?:([\d.]+)H)?(?:([\d.]+)M)?(?:([\d.]+)S)?)?$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression spoken(R"(^(\d*\.?\d+)?\s*([A-Za-z]*)$)");
    if (const auto match = iso.match(amount.trimmed()); match.hasMatch()) {
        double seconds = 0;
        int group = 0;
        for (const char* part : {"y", "mo", "w", "d", "h", "m", "s"})
            seconds += secondsOf(match.captured(++group).toDouble(), *secondsIn(part));
        return seconds;
    }
    const auto match = spoken.match(amount.trimmed());
    const bool counted = match.capturedLength(1) > 0;
    const auto factor = secondsIn(match.capturedLength(2) > 0 ? match.captured(2) : unit);
    if (!factor || (!counted && !match.captured(2).endsWith("ly", Qt::CaseInsensitive)))
        return std::nullopt;
    return secondsOf(counted ? match.captured(1).toDouble() : 1, *factor);
}

QString durationText(double seconds) {
    struct Unit {
        double seconds;
        const char* whole;
        QString fraction;
    };
    const Unit units[] = {{secondsInYear, QT_TRANSLATE_N_NOOP("mw::Tr", "%n year(s)"), Tr::tr("%1 years")},
                          {secondsInDay, QT_TRANSLATE_N_NOOP("mw::Tr", "%n day(s)"), Tr::tr("%1 days")},
                          {3600, QT_TRANSLATE_N_NOOP("mw::Tr", "%n hour(s)"), Tr::tr("%1 hours")},
                          {60, QT_TRANSLATE_N_NOOP("mw::Tr", "%n minute(s)"), Tr::tr("%1 minutes")},
                          {1, QT_TRANSLATE_N_NOOP("mw::Tr", "%n second(s)"), Tr::tr("%1 seconds")}};
    const Unit* unit = units;
    while (unit->seconds > 1 && std::abs(seconds) < 3 * unit->seconds &&
           (seconds == 0 || std::fmod(seconds, unit->seconds) != 0))
        ++unit;
    const double amount = std::abs(seconds) < 1 ? seconds : std::round(seconds / unit->seconds * 10) / 10;
    const bool isWhole = amount == std::round(amount) && amount >= 0 && amount < 1e9;
    return isWhole ? Tr::tr(unit->whole, nullptr, int(amount)) : unit->fraction.arg(QLocale().toString(amount));
}

} // namespace mw
