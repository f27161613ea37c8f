#include "model/yaml/difference.h"
#include "model/yaml/tree.h"

#include <algorithm>
#include <unordered_set>

namespace mw::yaml {
namespace {

/// Consecutive entries of one block collection. They start at one column and end where the next entry's line begins,
/// so they mean the same when parsed alone.
struct Region {
    int collection = 0;
    int first = 0, past = 0; ///< nodes
    int from = 0, to = 0;    ///< bytes
    int depth = 0;
};

/// Regions around the changed bytes, innermost last.
std::vector<Region> regionsAround(const Tree& tree, int changeFrom, int changeTo) {
    std::vector<Region> regions;
    int limit = tree.size();
    for (int collection = 0; tree[collection].style == Style::Block;) {
        const bool isMap = tree[collection].kind == Kind::Map;
        Region region{collection, -1, tree.next(collection), 0, limit, int(regions.size())};
        for (int child = collection + 1; child < region.past; child = tree.next(isMap ? tree.next(child) : child)) {
            const int start = tree.entryStart(child);
            if (start <= changeFrom) {
                region.first = child;
                region.from = start;
            } else if (tree.lineStart(start) > changeTo) {
                region.past = child;
                region.to = tree.lineStart(start);
            }
        }
        if (region.first < 0)
            break;
        regions.push_back(region);
        collection = isMap ? tree.next(region.first) : region.first;
        if (tree.next(collection) != region.past)
            break;
        limit = region.to;
    }
    return regions;
}

void shift(Span& span, int by) {
    span.start += by;
    span.content += by;
    span.end += by;
    if (span.indicator >= 0)
        span.indicator += by;
    if (!span.pooled && span.count > 0 && !span.isCollection())
        span.value += by;
}

bool hasOddKeys(const Tree& tree, int map) {
    std::unordered_set<std::string_view> seen;
    for (int key = map + 1; key < tree.next(map); key = tree.next(tree.next(key)))
        if (!seen.insert(tree.valueOf(key)).second || tree.valueOf(key) == "<<")
            return true;
    return false;
}

bool graftRegion(Tree& tree, const Tree& previous, const Region& region) {
    const int growth = tree.size() - previous.size();
    const int column = previous.columnOf(region.from);
    Tree part;
    part.text = QByteArray(column, ' ') + tree.slice(region.from, region.to + growth);
    if (part.text.contains("\n---") || part.text.contains("\n...") || part.text.contains("\n%") || part.bodyStart() > 0)
        return false;
    part.indexLines();
    parseInto(part, region.depth);
    const Span& old = previous[region.collection];
    if (part.spans.empty() || part.hasAnchors || part.hasExplicitKeys || !part.warnings.empty() ||
        part[0].style != Style::Block || part[0].kind != old.kind || part[0].start != column ||
        part[0].content != column || old.merges)
        return false;

    const int added = part[0].extent - 1 - (region.past - region.first);
    tree.pool = previous.pool + part.pool;
    tree.spans.clear();
    tree.spans.reserve(previous.spans.size() + size_t(std::max(added, 0)));
    tree.spans.assign(previous.spans.begin(), previous.spans.begin() + region.first);
    for (int i = 1; i < part[0].extent; ++i) {
        Span& span = tree.spans.emplace_back(part[i]);
        shift(span, region.from - column);
        span.value += span.pooled ? int(previous.pool.size()) : 0;
        span.parent = span.parent == 0 ? region.collection : span.parent + region.first - 1;
    }
    for (int i = region.past; i < int(previous.spans.size()); ++i) {
        Span& span = tree.spans.emplace_back(previous[i]);
        shift(span, growth);
        span.parent += span.parent >= region.past ? added : 0;
    }
    for (int i = region.collection; i >= 0; i = tree[i].parent) {
        Span& outer = tree.spans[size_t(i)];
        outer.end = previous.next(i) == region.past ? part[0].end + region.from - column : outer.end + growth;
        outer.extent += added;
    }
    int count = 0;
    for (const int child : tree.children(region.collection))
        tree.spans[size_t(child)].ordinal = count++;
    tree.spans[size_t(region.collection)].count = count;
    return qint64(tree.spans.size()) <= maxNodes && (old.kind == Kind::List || !hasOddKeys(tree, region.collection));
}

} // namespace

bool graftInto(Tree& tree, const Tree& previous) {
    if (previous.spans.empty() || previous.hasAnchors || previous.hasExplicitKeys || !previous.warnings.empty() ||
        qint64(previous.pool.size()) > 2 * qint64(previous.size()))
        return false;
    const auto [prefix, suffix] = commonEnds(previous.text, tree.text);
    const std::vector<Region> regions = regionsAround(previous, int(prefix), previous.size() - int(suffix));
    // A large region that fails costs as much as the full parse which then follows, so only small ones are tried.
    for (auto region = regions.rbegin(); region != regions.rend() && region->to - region->from < 1 << 16; ++region)
        if (graftRegion(tree, previous, *region))
            return true;
    tree.spans.clear();
    tree.pool.clear();
    return false;
}

} // namespace mw::yaml
