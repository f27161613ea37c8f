#pragma once

#include "model/catalog/overview.h"

#include <array>

/// What the head of the catalog shows: totals, the worst domains, and what is going.
namespace mw::catalog {

/// A number that stands for the rows of one filter.
enum class Figure { Contracts, Products, Failed, Incomplete, NotRun, WithProblems, Deprecated };
constexpr size_t figureCount = 7;
QString figureLabel(Figure figure);
/// The filter whose rows the figure counts. It keeps the search, the domain and the other facets.
Filter filterFor(Figure figure, Filter within);
Filter withoutFigure(Filter filter);

struct Figures {
    QString domain;
    std::array<int, figureCount> counts{};
    int score = 0; ///< the average of the contracts'

    int operator[](Figure figure) const { return counts[size_t(figure)]; }
};

struct Attention {
    Figures total;
    /// The worst first: by failed checks, problems, incomplete checks, and then by score.
    std::vector<Figures> domains;
    std::vector<Sunset> sunsets;

    /// Of all that the filter leaves when no figure is chosen.
    static Attention of(const Overview& overview, const Filter& filter);
};

} // namespace mw::catalog
