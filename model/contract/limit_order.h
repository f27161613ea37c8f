#pragma once

#include <QDateTime>

#include <compare>

namespace mw {

/// A number, date or time as a contract writes it, with the options that say how to read it.
struct WrittenLimit {
    QString text;
    QString format; ///< such as `dd/MM/yyyy`
    QString zone;   ///< of a time that names none; UTC when empty
};

/// The moment that a date or time spells: by its format, else as ISO 8601, else in a way that has one reading only.
/// Invalid when it spells none. Times of day all fall on one day.
QDateTime momentOf(const WrittenLimit& limit);
/// Numbers by size, dates and times by their place in time; unordered when that cannot be told.
std::partial_ordering compareLimits(const WrittenLimit& a, const WrittenLimit& b);

} // namespace mw
