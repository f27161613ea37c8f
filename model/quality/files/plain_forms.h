#pragma once

#include "model/quality/engines/census.h"

#include <QtEndian>

#include <bit>
#include <chrono>
#include <string_view>

/// The tests for each of `CellShape::Form`. They are inline, since a census calls them for every cell of a file.
namespace mw::quality::plain {

constexpr size_t dayLength = std::string_view("2024-12-31").size();
constexpr size_t timeLength = std::string_view("2024-12-31 23:59:59").size();
constexpr int digitsOfMicroseconds = 6;
/// So many bytes after a cell must be readable, and the first of them no digit.
constexpr size_t padding = sizeof(quint64);

/// Above 9 for what is no digit.
inline unsigned digitOf(char letter) {
    return uchar(letter - '0');
}

/// Removes the digits at its start, and counts them, eight bytes at a time.
inline int takeDigits(std::string_view& text) {
    constexpr quint64 eachByte = 0x0101'0101'0101'0101;
    size_t count = 0;
    for (size_t more = padding; more == padding; count += more) {
        const quint64 values = qFromLittleEndian<quint64>(text.data() + count) ^ '0' * eachByte;
        const quint64 areAboveNine = (values | (values + (0x7f - 9) * eachByte)) & 0x80 * eachByte;
        more = size_t(std::countr_zero(areAboveNine)) / 8;
    }
    text.remove_prefix(count);
    return int(count);
}

/// The digits of a text such as `.25`, none of an empty one, and -1 of any other.
inline int digitsOfFraction(std::string_view text) {
    if (text.empty())
        return 0;
    const bool hasPoint = text.front() == '.';
    text.remove_prefix(1);
    const int digits = takeDigits(text);
    return hasPoint && digits > 0 && text.empty() ? digits : -1;
}

/// Above 99 for what are no two digits.
inline unsigned twoDigitsAt(std::string_view text, size_t at) {
    const unsigned tens = digitOf(text[at]), ones = digitOf(text[at + 1]);
    return ones <= 9 ? tens * 10 + ones : 100;
}

/// Of a text that is long enough.
inline bool startsWithDay(std::string_view text) {
    using namespace std::chrono;
    const unsigned century = twoDigitsAt(text, 0), inCentury = twoDigitsAt(text, 2);
    const unsigned inYear = twoDigitsAt(text, 5), inMonth = twoDigitsAt(text, 8);
    if (text[4] != '-' || text[7] != '-' || century < 10 || century > 99 || inCentury > 99 || inYear < 1 || inYear > 12)
        return false;
    constexpr unsigned shortestMonth = 28;
    return inMonth >= 1 && (inMonth <= shortestMonth ||
                            inMonth <= unsigned((year(int(century * 100 + inCentury)) / month(inYear) / last).day()));
}

// Each of these says whether a cell that is not empty has its form, and makes `shape` hold it.

inline bool takeNumber(std::string_view cell, CellShape& shape) {
    if (cell.front() == '-')
        cell.remove_prefix(1);
    const bool startsWithZero = cell.starts_with('0');
    const int whole = takeDigits(cell), scale = digitsOfFraction(cell);
    shape.whole = std::max(shape.whole, whole);
    shape.scale = std::max(shape.scale, scale);
    // A leading zero marks a code, and not a number.
    return (startsWithZero ? whole == 1 : whole > 0) && scale >= 0;
}

inline bool takeTruth(std::string_view cell, CellShape&) {
    return cell == "true" || cell == "false";
}

inline bool takeDay(std::string_view cell, CellShape&) {
    return cell.size() == dayLength && startsWithDay(cell);
}

inline bool takeTime(std::string_view cell, CellShape& shape) {
    if (cell.back() == 'Z') {
        shape.hasZ = true;
        cell.remove_suffix(1);
    }
    if (cell.size() < timeLength || !startsWithDay(cell) || (cell[dayLength] != ' ' && cell[dayLength] != 'T'))
        return false;
    const int fraction = digitsOfFraction(cell.substr(timeLength));
    return twoDigitsAt(cell, 11) < 24 && cell[13] == ':' && twoDigitsAt(cell, 14) < 60 && cell[16] == ':' &&
           twoDigitsAt(cell, 17) < 60 && fraction >= 0 && fraction <= digitsOfMicroseconds;
}

} // namespace mw::quality::plain
