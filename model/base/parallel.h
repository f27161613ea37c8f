#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace mw {

/// Calls `work(i)` for every i below `count`, on all cores, and rethrows what one of the calls threw.
template <class Work>
void parallelFor(size_t count, const Work& work) {
    std::atomic_size_t next = 0;
    const auto drain = [&] {
        for (size_t i = next++; i < count; i = next++)
            work(i);
    };
    std::vector<std::future<void>> others;
    for (size_t i = 1; i < std::min<size_t>(std::thread::hardware_concurrency(), count / 8); ++i)
        others.push_back(std::async(std::launch::async, drain));
    drain();
    for (auto& other : others)
        other.get();
}

} // namespace mw
