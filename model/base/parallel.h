#pragma once

#include <functional>

/// Work on all cores. The caller does the work itself and idle threads of Qt's pool join in, so nothing ever waits for
/// a place in the pool. Both functions rethrow what the work threw, and throw Cancelled within a cancelled CancelScope.
namespace mw {

/// Calls `work(i)` for every i below `count`.
void parallelFor(size_t count, const std::function<void(size_t)>& work);

/// Calls both, at the same time where a core is free.
void inParallel(const std::function<void()>& first, const std::function<void()>& second);

} // namespace mw
