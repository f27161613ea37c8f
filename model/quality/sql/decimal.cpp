#include "model/quality/sql/decimal.h"

#include <QRegularExpression>

#include <numeric>

namespace mw::quality {

std::optional<Decimal> Decimal::parse(const QString& written) {
    static const QRegularExpression number(R"(^([+-]?)(\d*)\.?(\d*)(?:[eE]([+-]?\d{1,4}))?\z)");
    static const QRegularExpression leadingZeros("^0+");
    const QRegularExpressionMatch match = number.match(written.trimmed());
    const QString digits = match.captured(2) + match.captured(3);
    if (digits.isEmpty())
        return std::nullopt;
    Decimal parsed{match.captured(1) == "-", QString(digits).remove(leadingZeros),
                   int(match.capturedLength(3)) - match.captured(4).toInt()};
    for (; parsed.digits.endsWith('0'); --parsed.scale)
        parsed.digits.chop(1);
    return parsed.digits.isEmpty() ? Decimal() : parsed;
}

Decimal Decimal::leastMultipleWithin(int mostScale) const {
    qint64 units = digits.toLongLong();
    if (units == 0 || scale <= mostScale)
        return *this;
    for (int left = scale; left > mostScale; --left)
        units /= std::gcd(units, 10);
    return {isNegative, QString::number(units), mostScale};
}

std::optional<QString> Decimal::literal(const Dialect& dialect, int scaleOfValues) const {
    constexpr int mostDigits = 38, digitsOfBigint = 18;
    QString text = scale > 0 ? digits.rightJustified(scale + 1, '0')
                             : digits.leftJustified(std::max<qsizetype>(digits.size() - scale, 1), '0');
    // DuckDB turns to floating point when a long whole number and the values do not both have decimals, or both none.
    const bool needsPoint =
        scale <= 0 && text.size() > digitsOfBigint && (scaleOfValues > 0 || !dialect.takesLongWholeNumbers);
    if (text.size() + (needsPoint ? 1 : 0) > mostDigits)
        return std::nullopt;
    if (scale > 0)
        text.insert(text.size() - scale, '.');
    return (isNegative ? "-" : "") + text + (needsPoint ? ".0" : "");
}

} // namespace mw::quality
