#include "app/cli/command.h"

namespace mw::cli {

std::vector<Command> reviewCommands() {
    return {};
}

} // namespace mw::cli
