#pragma once

#include "model/base/cancel.h"

#include <csignal>

/// How a program without a window meets Ctrl+C. Call these from the main thread.
namespace mw {

/// From now on, Ctrl+C and a request to terminate only request the Cancel that this gives.
Cancel cancelOnInterrupt();

/// For a helper that must tidy up when its input closes: neither Ctrl+C nor a closed output ends it.
inline void ignoreInterrupts() {
    std::signal(SIGINT, SIG_IGN);
#ifdef SIGPIPE
    std::signal(SIGPIPE, SIG_IGN);
#endif
}

} // namespace mw
