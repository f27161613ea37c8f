#include "model/quality/files/strict_rows.h"

#include <QByteArrayView>

#include <array>
#include <bit>
#include <cstring>

namespace mw::quality {
namespace {

using Sixteen = signed char __attribute__((vector_size(16)));
using EightPlaces = quint16 __attribute__((vector_size(16)));

/// By the eight bits that say which of eight bytes are marks: the places after those, and how many there are.
struct MarkTable {
    std::array<std::array<quint16, 8>, 256> placesAfter{};
    std::array<size_t, 256> count{};
};

constexpr MarkTable markTable = [] {
    MarkTable table;
    for (size_t marks = 0; marks < table.count.size(); ++marks)
        for (quint16 place = 0; place < 8; ++place)
            if ((marks >> place & 1) != 0)
                table.placesAfter[marks][table.count[marks]++] = place + 1;
    return table;
}();

/// Notes the place after each mark: a separator, a quote or part of a line end. It takes sixteen bytes at a time and
/// has no branch, since the processor would guess one wrongly at every few cells.
struct MarkFinder {
    signed char separator;
    /// Eight places beyond it may be overwritten.
    quint16* out;
    EightPlaces position{};
    Sixteen quotesAndReturns{}, allBits{};

    void take(const char* text) {
        Sixteen bytes;
        std::memcpy(&bytes, text, sizeof bytes);
        const Sixteen isQuoteOrReturn = (bytes == '"') | (bytes == '\r');
        quotesAndReturns |= isQuoteOrReturn;
        allBits |= bytes;
        constexpr Sixteen bitOfPlace{1, 2, 4, 8, 16, 32, 64, -128, 1, 2, 4, 8, 16, 32, 64, -128};
        const Sixteen marks = (isQuoteOrReturn | (bytes == separator) | (bytes == '\n')) & bitOfPlace;
        const auto [first, second] = std::bit_cast<std::array<quint64, 2>>(marks);
        note(first);
        note(second);
    }

    void note(quint64 marks) {
        constexpr quint64 sumsBytesAtTop = 0x0101'0101'0101'0101;
        const size_t bits = marks * sumsBytesAtTop >> 56;
        const EightPlaces places = std::bit_cast<EightPlaces>(markTable.placesAfter[bits]) + position;
        std::memcpy(out, &places, sizeof places);
        out += markTable.count[bits];
        position += 8;
    }
};

bool isZero(Sixteen bytes) {
    return std::bit_cast<std::array<quint64, 2>>(bytes) == std::array<quint64, 2>{};
}

} // namespace

bool StrictRows::split(std::string_view text) {
    text_ = text;
    hasDoubledQuote_ = false;
    findMarks();
    if (!isAscii_ && !QByteArrayView(text).isValidUtf8())
        return false;
    if ((!isBare_ && !dropQuotesAndReturns()) || (count_ - 1) % columns_ != 0)
        return false;
    rows_ = (count_ - 1) / columns_;
    for (size_t row = 0; row < rows_; ++row)
        if (!isRow(row))
            return false;
    return true;
}

[[gnu::flatten]] void StrictRows::findMarks() {
    const std::string_view text = text_;
    MarkFinder finder{static_cast<signed char>(separator_), &starts_[1]};
    const size_t whole = text.size() - text.size() % sizeof(Sixteen);
    for (size_t at = 0; at < whole; at += sizeof(Sixteen))
        finder.take(&text[at]);
    std::array<char, sizeof(Sixteen)> rest{};
    text.substr(whole).copy(rest.data(), rest.size());
    finder.take(rest.data());
    count_ = size_t(finder.out - starts_.data());
    isAscii_ = isZero(finder.allBits < 0);
    isBare_ = !endsInCrLf_ && isZero(finder.quotesAndReturns);
}

bool StrictRows::dropQuotesAndReturns() {
    size_t kept = 1;
    bool isQuoted = false;
    for (size_t i = 1; i < count_; ++i) {
        const size_t at = starts_[i] - 1;
        const char mark = text_[at], before = at == 0 ? '\n' : text_[at - 1];
        if (mark == '"') {
            // A doubled quote is one that closes and one that opens again.
            const char outside = isQuoted ? text_[at + 1] : before;
            if (outside != separator_ && outside != '"' && outside != '\r' && outside != '\n')
                return false;
            hasDoubledQuote_ = hasDoubledQuote_ || outside == '"';
            isQuoted = !isQuoted;
        } else if (mark == '\r') {
            if (text_[at + 1] != '\n')
                return false;
        } else if (mark == '\n' && (isQuoted || endsInCrLf_ != (before == '\r'))) {
            return false;
        } else if (!isQuoted) {
            starts_[kept++] = starts_[i];
        }
    }
    count_ = kept;
    return true;
}

bool StrictRows::isRow(size_t row) const {
    const quint16* first = &starts_[row * columns_];
    if (text_.find('\n', *first) + 1 != first[columns_])
        return false;
    for (size_t column = 0; column < columns_; ++column)
        if (!cellAt(first + column).empty())
            return true;
    return false;
}

} // namespace mw::quality
