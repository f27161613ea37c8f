#include "model/base/memory.h"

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
#endif
}

} // namespace mw
