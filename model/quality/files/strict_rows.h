#pragma once

#include <QtGlobal>

#include <string_view>
#include <vector>

namespace mw::quality {

/// Finds the cells of lines that every reader of CSV would split alike, without copying them.
class StrictRows {
public:
    static constexpr size_t longestText = 60 << 10;

    StrictRows(char separator, size_t columns, bool endsInCrLf)
        : separator_(separator), columns_(columns), endsInCrLf_(endsInCrLf) {}

    /// The text must end in a line feed, be no longer than that, and outlive the cells. False at a row that is blank,
    /// ragged or spans lines, at a stray quote, at another kind of line end, and at what is not UTF-8.
    bool split(std::string_view text);

    size_t size() const { return rows_; }
    /// Whether each byte of a cell is one of its characters.
    bool areBytesCharacters() const { return isAscii_ && !hasDoubledQuote_; }

    /// Gives `visit` each cell of a column, without the quotes around it.
    void forEachIn(size_t column, auto visit) const {
        for (const quint16* start = &starts_[column]; start < &starts_[rows_ * columns_]; start += columns_)
            visit(cellAt(start));
    }

private:
    std::string_view cellAt(const quint16* start) const {
        std::string_view cell(text_.data() + start[0], start[1] - 1 - start[0]);
        if (isBare_)
            return cell;
        if (cell.ends_with('\r'))
            cell.remove_suffix(1);
        return cell.starts_with('"') ? cell.substr(1, cell.size() - 2) : cell;
    }

    void findMarks();
    bool dropQuotesAndReturns();
    bool isRow(size_t row) const;

    char separator_;
    size_t columns_;
    bool endsInCrLf_;
    std::string_view text_;
    bool isAscii_ = false, hasDoubledQuote_ = false;
    /// It has neither quotes nor carriage returns.
    bool isBare_ = false;
    /// Where each cell starts, and then where the text ends. Only the first `count_` are in use.
    std::vector<quint16> starts_ = std::vector<quint16>(longestText + 16);
    size_t count_ = 0, rows_ = 0;
};

} // namespace mw::quality
