#include "model/base/memory.h"

#include <QThread>

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace mw {

void giveBackLargeBlocks() {
#ifdef __GLIBC__
    // Left alone, the allocator raises this size, and each job's thread then keeps the room of the graphs that it made.
    constexpr int largeBlock = 256 << 10;
    mallopt(M_MMAP_THRESHOLD, largeBlock);
    // What one job has freed then serves the next.
    mallopt(M_ARENA_MAX, QThread::idealThreadCount() + 1);
#endif
}

} // namespace mw
