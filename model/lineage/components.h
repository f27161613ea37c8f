#pragma once

#include <utility>
#include <vector>

namespace mw::lineage {

/// For each of `count` vertices, a number that it shares exactly with those it is in a cycle with. An arc never leads
/// to a higher number. Uses no recursion, so any depth is safe.
std::vector<int> strongComponents(int count, const std::vector<std::pair<int, int>>& arcs);

} // namespace mw::lineage
