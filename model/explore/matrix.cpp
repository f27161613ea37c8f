#include "model/explore/matrix.h"

#include "model/base/tr.h"
#include "model/lineage/components.h"

#include <numeric>

namespace mw::explore {
namespace {

using Weights = std::vector<std::vector<int>>;

/// Whether it supplies most of many domains.
bool isHub(const std::vector<int>& row) {
    constexpr size_t manyDomains = 12;
    return row.size() >= manyDomains && size_t(std::ranges::count(row, 0)) * 2 < row.size();
}

/// For each domain its cluster. Two are joined for as long as they have more between them than chance would give.
/// A hub is near to all, and so is in none.
std::vector<int> clustersOf(const Weights& weights) {
    const size_t count = weights.size();
    std::vector<std::vector<double>> between(count, std::vector<double>(count));
    std::vector<double> degrees(count);
    std::vector<size_t> members;
    for (size_t a = 0; a < count; ++a)
        if (!isHub(weights[a]))
            members.push_back(a);
    for (const size_t a : members)
        for (const size_t b : members)
            degrees[a] += between[a][b] = weights[a][b] + weights[b][a];
    const double all = std::accumulate(degrees.begin(), degrees.end(), 0.0);
    std::vector<int> clusters(count);
    std::iota(clusters.begin(), clusters.end(), 0);
    while (true) {
        std::tuple<double, size_t, size_t> best;
        for (size_t a = 0; a < count; ++a)
            for (size_t b = a + 1; b < count; ++b)
                if (between[a][b] > 0)
                    best = std::max(best, {between[a][b] - degrees[a] * degrees[b] / all, a, b});
        const auto [gain, kept, joined] = best;
        if (gain <= 0)
            return clusters;
        for (size_t other = 0; other < count; ++other) {
            between[other][kept] = between[kept][other] += between[joined][other];
            between[other][joined] = between[joined][other] = 0;
        }
        degrees[kept] += degrees[joined];
        std::ranges::replace(clusters, int(joined), int(kept));
    }
}

/// Takes a domain only after its suppliers, unless they are in a cycle with it. Among those that may come next it takes
/// a hub, else stays in the cluster of the last, and else takes the one that gives the most more than it takes.
std::vector<int> flowOrder(const Weights& weights, const std::vector<int>& clusters) {
    const int count = int(weights.size());
    std::vector<std::pair<int, int>> arcs;
    std::vector<int> surplus(count), degrees(count);
    for (int from = 0; from < count; ++from)
        for (int to = 0; to < count; ++to)
            if (const int weight = weights[from][to]; weight > 0) {
                arcs.emplace_back(from, to);
                surplus[from] += weight;
                surplus[to] -= weight;
                ++degrees[from];
                ++degrees[to];
            }
    const std::vector<int> cycles = lineage::strongComponents(count, arcs);
    std::vector<int> awaited(count);
    for (const auto& [from, to] : arcs)
        awaited[cycles[to]] += cycles[from] != cycles[to] ? 1 : 0;

    std::vector<int> order, left(count);
    std::iota(left.begin(), left.end(), 0);
    while (!left.empty()) {
        const auto next = std::ranges::max_element(left, {}, [&](int domain) {
            const bool continues = !order.empty() && clusters[domain] == clusters[order.back()];
            return std::tuple(awaited[cycles[domain]] == 0, degrees[domain] > 0, isHub(weights[domain]), continues,
                              surplus[domain]);
        });
        const int taken = order.emplace_back(*next);
        left.erase(next);
        for (int other = 0; other < count; ++other) {
            surplus[other] += weights[taken][other] - weights[other][taken];
            awaited[cycles[other]] -= weights[taken][other] > 0 && cycles[other] != cycles[taken] ? 1 : 0;
        }
    }
    return order;
}

/// By their dependencies, the `most` largest, in the order of their names.
std::vector<int> largestDomains(const lineage::DomainMatrix& matrix, int most) {
    std::vector<size_t> sizes(matrix.domains.size());
    for (const auto& [pair, dependencies] : matrix.cells) {
        sizes[pair.first] += dependencies.size();
        sizes[pair.second] += dependencies.size();
    }
    std::vector<int> domains(sizes.size());
    std::iota(domains.begin(), domains.end(), 0);
    std::ranges::stable_sort(domains, std::greater(), [&](int domain) { return sizes[domain]; });
    domains.resize(most);
    std::ranges::sort(domains);
    return domains;
}

/// Reorders the domains, and gives the runs of their clusters.
std::vector<std::pair<int, int>> putInOrder(const lineage::DomainMatrix& matrix, std::vector<int>& domains) {
    const int count = int(domains.size());
    Weights weights(count, std::vector<int>(count));
    for (int from = 0; from < count; ++from)
        for (int to = 0; to < count; ++to)
            if (const auto cell = matrix.cells.find({domains[from], domains[to]});
                from != to && cell != matrix.cells.end())
                weights[from][to] = int(cell->second.size());
    const std::vector<int> clusters = clustersOf(weights);
    const std::vector<int> order = flowOrder(weights, clusters);
    std::vector<std::pair<int, int>> runs;
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && clusters[order[end]] == clusters[order[first]])
            ++end;
        if (end - first > 1 && end - first < count)
            runs.emplace_back(first, end);
    }
    const std::vector<int> before = domains;
    std::ranges::transform(order, domains.begin(), [&](int index) { return before[index]; });
    return runs;
}

} // namespace

int Matrix::total() const {
    return std::accumulate(counts.begin(), counts.end(), 0);
}

Matrix orderedMatrix(const lineage::DomainMatrix& matrix, int mostLines, bool isOrdered) {
    const int all = int(matrix.domains.size());
    std::vector<int> shown = largestDomains(matrix, all <= mostLines ? all : mostLines - 1);
    Matrix made;
    if (isOrdered)
        made.clusters = putInOrder(matrix, shown);
    std::vector<int> lineOf(all, int(shown.size()));
    for (const int domain : shown) {
        lineOf[domain] = made.size();
        made.lines.push_back({lineage::domainTitle(matrix.domains[domain]).simplified(), {matrix.domains[domain]}});
    }
    if (const int others = all - made.size(); others > 0) {
        Matrix::Line rest{Tr::tr("%Ln more domain(s)", nullptr, others)};
        for (int domain = 0; domain < all; ++domain)
            if (lineOf[domain] == made.size())
                rest.domains << matrix.domains[domain];
        made.lines.push_back(rest);
    }
    made.counts.resize(made.lines.size() * made.lines.size());
    for (const auto& [pair, dependencies] : matrix.cells) {
        const int count = int(dependencies.size());
        made.counts[lineOf[pair.first] * made.size() + lineOf[pair.second]] += count;
        made.lines[lineOf[pair.first]].supplies += count;
        made.lines[lineOf[pair.second]].uses += count;
    }
    return made;
}

} // namespace mw::explore
