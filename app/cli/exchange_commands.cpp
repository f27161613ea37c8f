#include "app/cli/command.h"

namespace mw::cli {

std::vector<Command> exchangeCommands() {
    return {};
}

} // namespace mw::cli
