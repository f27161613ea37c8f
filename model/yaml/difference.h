#pragma once

#include <QtGlobal>

#include <algorithm>

namespace mw::yaml {

/// How much two texts share at their start and, beyond that, at their end.
struct CommonEnds {
    qsizetype prefix;
    qsizetype suffix;
};

template <class Text>
CommonEnds commonEnds(const Text& a, const Text& b) {
    const qsizetype shorter = std::min(a.size(), b.size());
    const qsizetype prefix = std::mismatch(a.begin(), a.begin() + shorter, b.begin()).first - a.begin();
    return {prefix, std::mismatch(a.rbegin(), a.rbegin() + (shorter - prefix), b.rbegin()).first - a.rbegin()};
}

} // namespace mw::yaml
