#include "model/base/interrupts.h"

namespace mw {

Cancel cancelOnInterrupt() {
    static const Cancel cancel;
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, [](int) { cancel.request(); });
    return cancel;
}

} // namespace mw
