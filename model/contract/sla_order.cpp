#include "model/contract/sla_order.h"

#include <cmath>

namespace mw {
namespace {

enum class SlaScale { Unknown, LessIsBetter, MoreIsBetter };

SlaScale scaleOf(const Sla& sla) {
    using Kind = Sla::Kind;
    static const QStringList less{"errorrate", "er", "timeofavailability", "generalavailability", "ga"};
    const QString property = sla.property.toLower();
    if (sla.kind == Kind::Latency || sla.kind == Kind::Frequency || sla.kind == Kind::TimeToRespond ||
        less.contains(property))
        return SlaScale::LessIsBetter;
    return sla.kind != Kind::Other || property == "throughput" || property == "th" ? SlaScale::MoreIsBetter
                                                                                   : SlaScale::Unknown;
}

/// An amount, and what it is counted in.
std::optional<std::pair<double, QString>> amountOf(const Sla& sla) {
    const QString value = sla.value.trimmed();
    if (const QDate date = QDate::fromString(value.left(10), Qt::ISODate); date.isValid())
        return std::pair(double(date.toJulianDay()), QString("date"));
    if (const QTime time = QTime::fromString(value.left(5), "HH:mm"); time.isValid())
        return std::pair(double(time.msecsSinceStartOfDay()), "time" + value.mid(5));
    static const QHash<QString, QString> periods{
        {"hourly", "1h"}, {"daily", "1d"}, {"weekly", "7d"}, {"monthly", "30d"}, {"yearly", "1y"}};
    const auto seconds = periods.contains(value.toLower()) ? durationSeconds(periods[value.toLower()]) : sla.seconds();
    if (seconds && sla.kind != Sla::Kind::Availability)
        return std::pair(*seconds, QString("seconds"));
    bool isNumber = false;
    const double number = QString(value).remove('%').trimmed().toDouble(&isNumber);
    if (!isNumber)
        return {};
    if (sla.kind == Sla::Kind::Availability)
        return std::pair(number <= 1 && !value.contains('%') && sla.unit.isEmpty() ? number * 100 : number,
                         QString("%"));
    return std::pair(number, sla.unit.toLower());
}

} // namespace

QString slaSubject(const Sla& sla) {
    // Detecting, notifying and repairing are different promises of one kind.
    const bool byName = sla.kind == Sla::Kind::Other || sla.kind == Sla::Kind::TimeToRespond;
    static const QHash<QString, QString> longNames{{"td", "timetodetect"}, {"tn", "timetonotify"},
                                                   {"tr", "timetorepair"}, {"er", "errorrate"},
                                                   {"th", "throughput"},   {"ga", "generalavailability"}};
    const QString name = sla.property.toLower();
    return byName ? longNames.value(name, name) : QString::number(int(sla.kind));
}

QString slaText(const Sla& sla) {
    return QStringList{sla.property, sla.value, sla.unit}.join(' ').simplified();
}

std::partial_ordering compareSlas(const Sla& a, const Sla& b) {
    if (a.value == b.value && a.unit == b.unit)
        return std::partial_ordering::equivalent;
    const auto first = amountOf(a);
    const auto second = amountOf(b);
    if (!first || !second || first->second != second->second)
        return std::partial_ordering::unordered;
    if (std::abs(first->first - second->first) <= 1e-9 * std::abs(first->first))
        return std::partial_ordering::equivalent;
    if (scaleOf(a) == SlaScale::Unknown)
        return std::partial_ordering::unordered;
    return scaleOf(a) == SlaScale::MoreIsBetter ? first->first <=> second->first : second->first <=> first->first;
}

} // namespace mw
