#pragma once

#include "model/lineage/view/domain_map.h"

namespace mw::explore {

/// Producers in rows and consumers in columns, both in the same order.
struct Matrix {
    struct Line {
        QString title;
        QStringList domains;        ///< several in the last line, when not all have room
        int supplies = 0, uses = 0; ///< the sums of its row and of its column
    };
    std::vector<Line> lines;
    std::vector<int> counts;
    /// Runs of lines, from the first up to the second, whose domains depend mostly on each other.
    std::vector<std::pair<int, int>> clusters;

    int size() const { return int(lines.size()); }
    int at(int row, int column) const { return counts[row * size() + column]; }
    int total() const;
    /// A supplier comes before its customers wherever it can, so what lies below the diagonal is part of a cycle.
    bool closesCycle(int row, int column) const {
        return row > column && at(row, column) > 0 && lines[row].domains.size() == 1;
    }
};

/// The domains with the fewest dependencies share the last of `mostLines`. Unless `isOrdered`, they stay by name.
Matrix orderedMatrix(const lineage::DomainMatrix& matrix, int mostLines, bool isOrdered = true);

} // namespace mw::explore
