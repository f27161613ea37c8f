#include "app/cli/command.h"

namespace mw::cli {

std::vector<Command> authoringCommands() {
    return {};
}

} // namespace mw::cli
