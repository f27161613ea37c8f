#include "app/cli/command.h"

namespace mw::cli {

std::vector<Command> qualityCommands() {
    return {};
}

} // namespace mw::cli
