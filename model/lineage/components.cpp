#include "model/lineage/components.h"

#include <algorithm>

namespace mw::lineage {

std::vector<int> strongComponents(int count, const std::vector<std::pair<int, int>>& arcs) {
    std::vector<int> firstArc(count, -1);
    std::vector<int> nextArc(arcs.size());
    for (int i = 0; i < int(arcs.size()); ++i)
        nextArc[i] = std::exchange(firstArc[arcs[i].first], i);

    // Tarjan's algorithm, with `path` in place of the call stack.
    std::vector<int> component(count, -1), order(count, -1), low(count), open, path;
    int visited = 0;
    int components = 0;
    const auto enter = [&](int vertex) {
        order[vertex] = low[vertex] = visited++;
        open.push_back(vertex);
        path.push_back(vertex);
    };
    for (int start = 0; start < count; ++start) {
        if (order[start] < 0)
            enter(start);
        while (!path.empty()) {
            const int vertex = path.back();
            if (const int arc = firstArc[vertex]; arc >= 0) {
                firstArc[vertex] = nextArc[arc];
                const int next = arcs[arc].second;
                if (order[next] < 0)
                    enter(next);
                else if (component[next] < 0)
                    low[vertex] = std::min(low[vertex], order[next]);
                continue;
            }
            path.pop_back();
            if (!path.empty())
                low[path.back()] = std::min(low[path.back()], low[vertex]);
            if (low[vertex] != order[vertex])
                continue;
            for (; component[vertex] < 0; open.pop_back())
                component[open.back()] = components;
            ++components;
        }
    }
    return component;
}

} // namespace mw::lineage
