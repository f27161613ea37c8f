#pragma once

#include "model/base/archive.h"

#include <vector>

namespace mw {

/// Narrows a search by name in a long list, whatever the letter case. Who searches still compares what it is given.
class NameIndex {
public:
    /// A list of up to so many is as quickly searched whole.
    static constexpr size_t few = 48;

    /// Positions are added in their order.
    void add(const QString& name, int position);
    bool isEmpty() const { return positions_.isEmpty(); }
    /// In order, the positions with a name that is `path`, or begins it and is followed by `.`, `[` or `{`.
    std::vector<int> positionsFor(const QString& path) const;

    /// The first pointer that `find` gives for an entry of the list that this indexes. An empty index tries them all.
    template <class Entry, class Find>
    auto firstIn(const std::vector<Entry>& entries, const QString& path, const Find& find) const
        -> decltype(find(entries.front())) {
        const std::vector<int> positions = positionsFor(path);
        const size_t count = isEmpty() ? entries.size() : positions.size();
        for (size_t i = 0; i < count; ++i)
            if (const auto* found = find(entries[isEmpty() ? i : size_t(positions[i])]))
                return found;
        return nullptr;
    }

    friend void transfer(Archive auto& archive, NameIndex& index) { transfer(archive, index.positions_); }

private:
    QHash<QString, QList<int>> positions_;
};

} // namespace mw
