#pragma once

namespace mw {

/// For a program that runs long and makes one snapshot after another. Call it before any thread starts.
void giveBackLargeBlocks();

} // namespace mw
