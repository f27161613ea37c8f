#include "model/base/size_limit.h"

#include <csignal>

namespace mw {

void outliveFileSizeLimit() {
#ifdef SIGXFSZ
    // Unlike an ignored signal, a handler is not passed on to the programs that this one starts.
    [[maybe_unused]] static const auto former = std::signal(SIGXFSZ, [](int) {});
#endif
}

} // namespace mw
