#include "app/cli/command.h"

namespace mw::cli {

std::vector<Command> lineageCommands() {
    return {};
}

} // namespace mw::cli
