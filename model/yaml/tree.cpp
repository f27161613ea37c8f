#include "model/yaml/tree.h"

#include <algorithm>

namespace mw::yaml {

std::string_view Tree::valueOf(int index) const {
    const Span& span = (*this)[resolve(index)];
    if (span.isCollection())
        return {};
    return {(span.pooled ? pool.data() : text.constData()) + span.value, size_t(span.count)};
}

std::vector<int> Tree::children(int index) const {
    std::vector<int> all;
    for (int child = index + 1; child < next(index); child = next(child))
        all.push_back(child);
    return all;
}

int Tree::ownValue(int map, std::string_view key) const {
    int found = -1;
    for (int child = map + 1, end = next(map); child < end; child = next(next(child))) {
        if (valueOf(child) != key)
            continue;
        found = next(child);
        // Of a key written twice the last counts, as in other readers. Such a file has a warning.
        if (warnings.empty())
            break;
    }
    return found;
}

int Tree::entryStart(int keyOrItem) const {
    const Span& span = (*this)[keyOrItem];
    return span.indicator >= 0 ? span.indicator : span.start;
}

void Tree::indexLines() {
    lineStarts = {bodyStart()};
    for (qsizetype at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1))
        lineStarts.push_back(int(at) + 1);
    lineStarts.shrink_to_fit();
}

Position Tree::positionOf(int offset) const {
    if (lineStarts.empty())
        return {};
    offset = std::clamp(offset, lineStarts.front(), size());
    const auto line = std::ranges::upper_bound(lineStarts, offset) - 1;
    const auto column =
        std::count_if(text.begin() + *line, text.begin() + offset, [](char c) { return (c & 0xC0) != 0x80; });
    return {int(line - lineStarts.begin()) + 1, int(column) + 1};
}

int Tree::lineStart(int offset) const {
    return *(std::ranges::upper_bound(lineStarts, std::max(offset, lineStarts.front())) - 1);
}

int Tree::lineEnd(int offset) const {
    const int at = int(text.indexOf('\n', offset));
    return at < 0 ? size() : at > offset && text[at - 1] == '\r' ? at - 1 : at;
}

int Tree::nextLine(int offset) const {
    const int at = int(text.indexOf('\n', offset));
    return at < 0 ? size() : at + 1;
}

int Tree::skipSpaces(int offset) const {
    while (byte(offset) == ' ' || byte(offset) == '\t')
        ++offset;
    return offset;
}

int Tree::skipFiller(int offset) const {
    while (offset < size() && (isWhite(text[offset]) || text[offset] == '#'))
        offset = text[offset] == '#' ? nextLine(offset) : offset + 1;
    return offset;
}

} // namespace mw::yaml
