#include "model/contract/limit_order.h"

#include <QRegularExpression>
#include <QTimeZone>

namespace mw {
namespace {

/// The standard's formats are those of Java's DateTimeFormatter.
QString asQtFormat(const QString& format) {
    static const QRegularExpression piece(R"('[^']*'|([A-Za-z])\1*|.)");
    static const QHash<QChar, QChar> sameCount{{'u', 'y'}, {'Y', 'y'}, {'D', 'd'}};
    static const QHash<QChar, QString> anyCount{{'S', "z"}, {'a', "AP"}, {'X', "t"}, {'x', "t"}, {'Z', "t"}};
    QString translated;
    for (const auto& match : piece.globalMatch(format)) {
        const QChar letter = match.captured().front();
        if (sameCount.contains(letter))
            translated += QString(match.capturedLength(), sameCount[letter]);
        else if (letter == 'E')
            translated += match.capturedLength() > 3 ? "dddd" : "ddd";
        else
            translated += anyCount.value(letter, match.captured());
    }
    return translated;
}

QDateTime byFormat(const WrittenLimit& limit) {
    static const QRegularExpression namesTime("yy|uu|YY|HH|hh");
    return limit.format.contains(namesTime) ? QDateTime::fromString(limit.text.trimmed(), asQtFormat(limit.format))
                                            : QDateTime();
}

QDateTime asIso(const QString& written) {
    static const QRegularExpression clockOnly(R"(^\d\d?:)");
    static const QRegularExpression shortHour(R"(T(\d):)");
    static const QRegularExpression spacedZone(R"( (?=[+-]|Z$))");
    static const QRegularExpression utc(" ?(UTC|GMT)$");
    static const QRegularExpression shape(R"(^\d{4}[-/.]\d\d[-/.]\d\d(T[\d:.,]+(Z|[+-][\d:]+)?)?$)");
    QString text = written.simplified().replace(utc, "Z").remove(spacedZone).replace(' ', 'T');
    if (text.contains(clockOnly))
        text.prepend("1900-01-01T");
    text.replace(shortHour, "T0\\1:");
    return text.contains(shape) ? QDateTime::fromString(text, Qt::ISODateWithMs) : QDateTime();
}

QDateTime asUnambiguousDay(const QString& text) {
    for (const char* format : {"d.M.yyyy", "d MMM yyyy", "d MMMM yyyy", "MMM d, yyyy", "MMMM d, yyyy"})
        if (const QDate day = QDate::fromString(text, format); day.isValid())
            return day.startOfDay();
    const QDate dayFirst = QDate::fromString(text, "d/M/yyyy");
    const QDate monthFirst = QDate::fromString(text, "M/d/yyyy");
    if (dayFirst.isValid() && monthFirst.isValid() && dayFirst != monthFirst)
        return {};
    return (dayFirst.isValid() ? dayFirst : monthFirst).startOfDay();
}

std::optional<double> numberOf(const WrittenLimit& limit) {
    bool valid = false;
    const double number = limit.text.toDouble(&valid);
    return valid && !byFormat(limit).isValid() ? std::optional(number) : std::nullopt;
}

/// For two numbers that round to one double.
std::partial_ordering compareLastDigits(const QString& a, const QString& b) {
    static const QRegularExpression whole(R"(^-?\d+$)");
    if (a.size() != b.size() || !a.contains(whole) || !b.contains(whole))
        return std::partial_ordering::equivalent;
    return a.startsWith('-') ? b.compare(a) <=> 0 : a.compare(b) <=> 0;
}

} // namespace

QDateTime momentOf(const WrittenLimit& limit) {
    QDateTime moment = byFormat(limit);
    if (!moment.isValid())
        moment = asIso(limit.text);
    if (!moment.isValid())
        moment = asUnambiguousDay(limit.text.simplified());
    if (!moment.isValid() || moment.timeSpec() != Qt::LocalTime)
        return moment;
    const QTimeZone named = limit.zone.isEmpty() ? QTimeZone() : QTimeZone(limit.zone.toUtf8());
    return {moment.date(), moment.time(), named.isValid() ? named : QTimeZone::utc()};
}

std::partial_ordering compareLimits(const WrittenLimit& a, const WrittenLimit& b) {
    if (const auto first = numberOf(a), second = numberOf(b); first && second)
        return *first == *second ? compareLastDigits(a.text, b.text) : *first <=> *second;
    if (const QDateTime first = momentOf(a), second = momentOf(b); first.isValid() && second.isValid())
        return first.toMSecsSinceEpoch() <=> second.toMSecsSinceEpoch();
    return a.text == b.text ? std::partial_ordering::equivalent : std::partial_ordering::unordered;
}

} // namespace mw
