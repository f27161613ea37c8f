#pragma once

#include <QtGlobal>

#include <algorithm>
#include <limits>
#include <vector>

namespace mw::quality {

/// How all the cells of a column are written, the empty ones aside. The plain forms are those in which DuckDB may be
/// left to convert them: it would also take `1.5` or `0x1F` for a whole number, and round what has too many decimals.
struct CellShape {
    enum class Form {
        Nothing, ///< all are empty
        Number,  ///< -12.5
        Truth,   ///< true or false
        Day,     ///< 2024-12-31
        Time,    ///< 2024-12-31 23:59:59.999999, or with a T
        Other,
    };
    Form form = Form::Nothing;
    /// The most digits that a number has before and after its point.
    int whole = 0, scale = 0;
    /// Some times end in Z.
    bool hasZ = false;

    /// The shape of the cells of both.
    CellShape with(const CellShape& other) const {
        const bool isOneForm = form == other.form || form == Form::Nothing || other.form == Form::Nothing;
        return {isOneForm ? std::max(form, other.form) : Form::Other, std::max(whole, other.whole),
                std::max(scale, other.scale), hasZ || other.hasZ};
    }
    bool covers(const CellShape& other) const { return with(other) == *this; }
    bool operator==(const CellShape&) const = default;
};

/// No cell of a column that is not empty has fewer characters than `least`, or more than `most`.
struct CellLengths {
    qint64 least = std::numeric_limits<qint64>::max(), most = 0;

    CellLengths with(const CellLengths& other) const {
        return {std::min(least, other.least), std::max(most, other.most)};
    }
};

/// What a look at every cell of a table of text has shown.
struct Census {
    struct Column {
        CellShape shape;
        CellLengths lengths;
        qint64 emptyCells = 0;
    };
    qint64 rows = 0;
    std::vector<Column> columns;
};

} // namespace mw::quality
