#include "model/contract/sla_order.h"

#include "model/contract/limit_order.h"

#include <QRegularExpression>

#include <cmath>
#include <limits>

namespace mw {
namespace {

enum class SlaScale { Unknown, LessIsBetter, MoreIsBetter };

QString foldedProperty(const Sla& sla) {
    return sla.property.toLower().removeIf([](QChar c) { return !c.isLetterOrNumber(); });
}

SlaScale scaleOf(const Sla& sla) {
    using Kind = Sla::Kind;
    static const QStringList less{"errorrate",           "er", "timeofavailability",
                                  "generalavailability", "ga", "processinglatency"};
    const QString property = foldedProperty(sla);
    if (sla.kind == Kind::Latency || sla.kind == Kind::Frequency || sla.kind == Kind::TimeToRespond ||
        less.contains(property))
        return SlaScale::LessIsBetter;
    return sla.kind != Kind::Other || property == "throughput" || property == "th" ? SlaScale::MoreIsBetter
                                                                                   : SlaScale::Unknown;
}

/// What an SLA promises. A word with several readings, such as biweekly, spans them all.
struct Amount {
    QString unit;
    double least = 0;
    double most = least;
};

std::optional<Amount> momentAmount(const QString& value) {
    static const QRegularExpression clock(R"(^(\d\d?:\d\d(?::\d\d)?)\s*(.*)$)");
    static const QRegularExpression offset(R"(^(Z|UTC|GMT|[+-](0\d|1[0-4])(:?\d\d)?)$)");
    if (const auto time = clock.match(value); time.hasMatch()) {
        const bool isZoned = time.captured(2).contains(offset);
        const QDateTime moment = momentOf({isZoned ? value : time.captured(1)});
        const QString unit = "time " + (isZoned ? "UTC" : time.captured(2));
        return moment.isValid() ? std::optional(Amount{unit, double(moment.toSecsSinceEpoch())}) : std::nullopt;
    }
    QDateTime moment = momentOf({value});
    if (!moment.isValid())
        moment = momentOf({value.left(10)});
    if (!moment.isValid())
        return std::nullopt;
    const auto start = double(moment.toSecsSinceEpoch());
    const bool isWholeDay = moment.time() == QTime(0, 0);
    return Amount{"date", start, isWholeDay ? start + 86399 : start};
}

/// Such as "4 h", "day" or "2 quarters".
std::optional<double> periodSeconds(const QString& words) {
    static const QRegularExpression counted(R"(^(\d*\.?\d+)? ?([a-z]+?)s?$)");
    static const QHash<QString, std::pair<double, const char*>> rarer{
        {"quarter", {3, "mo"}}, {"fortnight", {2, "w"}}, {"night", {1, "d"}}, {"decade", {10, "y"}}};
    const QRegularExpressionMatch match = counted.match(words);
    const double count = match.hasCaptured(1) ? match.captured(1).toDouble() : 1;
    if (const auto unit = rarer.constFind(match.captured(2)); unit != rarer.cend())
        return durationSeconds(QString::number(count * unit->first), unit->second);
    const std::optional<double> seconds = durationSeconds(words);
    return seconds ? seconds : durationSeconds("1", words);
}

/// Such as "quarterly", "every 15 minutes" or "twice a day".
std::optional<Amount> spokenAmount(const Sla& sla) {
    constexpr double day = 86400;
    constexpr double endless = std::numeric_limits<double>::max();
    struct Word {
        const char* spellings;
        double least;
        double most = least;
    };
    static constexpr Word words[] = {{" realtime continuous continuously streaming immediate immediately ", 0},
                                     {" halfhourly ", 1800},
                                     {" nightly ", day},
                                     {" biweekly ", 3.5 * day, 14 * day},
                                     {" fortnightly ", 14 * day},
                                     {" semimonthly ", 15 * day},
                                     {" bimonthly ", 15 * day, 60 * day},
                                     {" quarterly ", 90 * day},
                                     {" halfyearly semiannual semiannually ", 180 * day},
                                     {" biannual biannually ", 180 * day, 730 * day},
                                     {" annual annually ", 365 * day},
                                     {" unlimited forever indefinite indefinitely permanent ", endless}};
    static const QRegularExpression lead("^(every|each|within) ");
    static const QRegularExpression rate(R"(^(once|twice|\d+) ?(?:x|times?)? ?(?:(?:a|an|per|every) |/ ?| )(.+)$)");
    static const QRegularExpression rateSign(R"(once|twice|times?\b|\d ?x\b|\bper\b|/)");
    const QString text = (sla.value + ' ' + sla.unit).toLower().simplified().remove(lead);
    for (const auto& [spellings, least, most] : words)
        if (QString(spellings).contains(' ' + QString(text).remove(' ').remove('-').remove('_') + ' '))
            return Amount{"seconds", least, most};
    std::optional<double> seconds = periodSeconds(text);
    const QRegularExpressionMatch often = rate.match(text);
    if (sla.kind == Sla::Kind::Frequency && often.hasMatch() && text.contains(rateSign)) {
        const QString count = often.captured(1);
        const double times = count == "once" ? 1 : count == "twice" ? 2 : count.toDouble();
        seconds = periodSeconds(often.captured(2));
        seconds = seconds && times > 0 ? std::optional(*seconds / times) : std::nullopt;
    }
    return seconds ? std::optional(Amount{"seconds", *seconds}) : std::nullopt;
}

std::optional<Amount> amountOf(const Sla& sla) {
    const QString value = sla.value.trimmed();
    if (auto moment = momentAmount(value))
        return moment;
    if (sla.kind != Sla::Kind::Availability) {
        if (const auto seconds = sla.seconds())
            return Amount{"seconds", *seconds};
        if (auto spoken = spokenAmount(sla))
            return spoken;
    }
    bool isNumber = false;
    const double number = QString(value).remove('%').trimmed().toDouble(&isNumber);
    if (!isNumber)
        return {};
    if (sla.kind == Sla::Kind::Availability)
        return Amount{"%", number <= 1 && !value.contains('%') && sla.unit.isEmpty() ? number * 100 : number};
    const bool isShare = sla.unit == "%" || sla.unit.startsWith("percent", Qt::CaseInsensitive);
    return Amount{isShare ? QString() : sla.unit.toLower(), number};
}

std::partial_ordering compareAmounts(const Amount& a, const Amount& b) {
    const auto same = [](double x, double y) { return std::abs(x - y) <= 1e-12 * std::abs(x); };
    if (a.unit != b.unit)
        return std::partial_ordering::unordered;
    if (same(a.least, b.least) && same(a.most, b.most))
        return std::partial_ordering::equivalent;
    if (a.most < b.least)
        return std::partial_ordering::less;
    return a.least > b.most ? std::partial_ordering::greater : std::partial_ordering::unordered;
}

} // namespace

QString slaSubject(const Sla& sla) {
    // Detecting, notifying and repairing are different promises of one kind.
    const bool byName = sla.kind == Sla::Kind::Other || sla.kind == Sla::Kind::TimeToRespond;
    static const QHash<QString, QString> longNames{{"td", "timetodetect"}, {"tn", "timetonotify"},
                                                   {"tr", "timetorepair"}, {"er", "errorrate"},
                                                   {"th", "throughput"},   {"ga", "generalavailability"}};
    const QString name = foldedProperty(sla);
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
    const std::partial_ordering size =
        first && second ? compareAmounts(*first, *second) : std::partial_ordering::unordered;
    if (size != 0 && scaleOf(a) == SlaScale::Unknown)
        return std::partial_ordering::unordered;
    return scaleOf(a) == SlaScale::MoreIsBetter ? size : 0 <=> size;
}

} // namespace mw
